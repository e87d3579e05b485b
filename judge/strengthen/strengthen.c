#include "judge/strengthen/strengthen.h"

#include "core/clock.h"
#include "judge/make/open_tests.h"
#include "judge/sandbox/interrupt.h"
#include "judge/strengthen/accepted.h"
#include "judge/strengthen/agree.h"
#include "judge/strengthen/batch.h"
#include "judge/strengthen/candidates.h"
#include "judge/strengthen/find.h"
#include "judge/strengthen/prove.h"
#include "judge/strengthen/screen.h"
#include "judge/strengthen/suspects.h"

/* Each keeps a build of a few megabytes, mostly in memory. */
enum { MOST_OPEN_MUTANTS = 120 };

/* Short at first, so that the first gap comes soon. */
#define FIRST_ROUND (SECOND / 2)
#define LONGEST_ROUND (4 * SECOND)

static void show_shrinking(void *context, size_t tried, size_t best_size)
{
    const struct strengthening *state = context;
    (void)tried, (void)best_size;
    state->progress.show(state->progress.context);
}

static bool screen_given(struct worker *worker, size_t index, void *context, struct error *error)
{
    struct strengthening *state = context;
    (void)error;
    if (state->suspects[index]->state == SUSPECT_OPEN)
        screen_suspect(worker, state, state->suspects[index], INT64_MAX);
    return true;
}

bool strengthening_open(struct strengthening *state, const struct words *programs,
                        struct error *error)
{
    struct task *task = state->task;
    if (!traits_of(task)->takes_program)
        return fail(error, STATUS_USAGE,
                    "%s is output-only, so no contestant's program meets its tests", task->name);
    state->catches = arena_keep(&state->arena, xcalloc(task->test_count, sizeof(size_t)));
    if (!mutation_rules_load(&state->rules, error) ||
        !open_tests(state->pool, task, state->wanted, error))
        return false;
    /* No later run will ever be asked for again. */
    state->pool->reuse = REUSE_NOTHING;
    if (!list_accepted(state, error) || !choose_reference(state, error) ||
        !stress_open(&state->stress, state->pool, task, NULL,
                     (struct stress_progress){show_shrinking, state}, error))
        return false;
    for (size_t i = 0; i < state->accepted_count; i++)
        plan_batches(state, &state->accepted[i]);
    state->stress.most_solving = 10 * state->accepted->slowest + SECOND / 4;
    return candidates_open(state, error) && add_given_suspects(state, programs, error) &&
           schedule_each(state->pool, programs->count, screen_given, state, error) &&
           interrupt_check(error);
}

typedef enum step step_function(struct worker *worker, size_t job, size_t step, void *context,
                                struct error *error);

/* Until that time, or a step that is the last. */
static void run_steps(struct strengthening *state, step_function *step, int64_t until)
{
    struct schedule schedule = {.job_count = 1,
                                .step_count = SIZE_MAX,
                                .deadline = until < state->deadline ? until : state->deadline,
                                .step = step,
                                .context = state};
    struct error ignored; /* only Ctrl-C */
    if (clock_now() < state->deadline)
        schedule_run(state->pool, &schedule, &ignored);
}

static void follow_leads(struct strengthening *state)
{
    for (size_t i = 0; i < state->suspect_count && !interrupt_signal(); i++)
        if (state->suspects[i]->state == SUSPECT_OPEN && state->suspects[i]->lead)
            follow_lead(state, state->suspects[i]);
    if (state->most_gaps && count_mutants(state).gaps + state->fault_count >= state->most_gaps)
        state->deadline = clock_now();
}

static bool has_time(const struct strengthening *state)
{
    return clock_now() < state->deadline && !interrupt_signal();
}

static void search_until(struct strengthening *state, int64_t until)
{
    while (has_time(state) && clock_now() < until && can_find_lead(state)) {
        run_steps(state, find_lead, until);
        follow_leads(state);
        make_room_for_candidates(state);
    }
}

static bool has_work(struct strengthening *state)
{
    for (size_t i = 0; i < state->suspect_count; i++)
        if (state->suspects[i]->state == SUSPECT_OPEN && state->suspects[i]->tests_left > 0)
            return true;
    return count_mutants(state).untried > 0 || can_find_lead(state);
}

static void retire_mutants(struct strengthening *state)
{
    for (;;) {
        struct suspect *oldest = NULL;
        size_t open = 0;
        for (size_t i = 0; i < state->suspect_count; i++) {
            struct suspect *one = state->suspects[i];
            if (one->state == SUSPECT_OPEN && one->origin && one->origin->is_left_out)
                close_suspect(state, one, SUSPECT_VOID);
            if (one->state != SUSPECT_OPEN || !one->origin)
                continue;
            open++;
            oldest =
                !oldest || one->next_candidate[INPUT_SMALL] > oldest->next_candidate[INPUT_SMALL]
                    ? one
                    : oldest;
        }
        if (open <= MOST_OPEN_MUTANTS)
            return;
        close_suspect(state, oldest, SUSPECT_RETIRED);
    }
}

void strengthening_run(struct strengthening *state)
{
    state->started = clock_now();
    state->deadline = state->started + state->duration;
    for (int64_t round = FIRST_ROUND; has_time(state) && has_work(state);) {
        run_steps(state, screen_new_mutant, clock_now() + round * 11 / 20);
        search_until(state, clock_now() + round * 7 / 20);
        run_steps(state, screen_further, clock_now() + round / 10);
        retire_mutants(state);
        round = round * 3 / 2 < LONGEST_ROUND ? round * 3 / 2 : LONGEST_ROUND;
    }
    try_witnesses(state);
    drop_spare_witnesses(state);
    if (state->candidates->unsolved)
        add_fault(state, state->accepted->name, state->candidates->unsolved, "gives no answer: %s",
                  state->candidates->unsolved_why);
}

void strengthening_free(struct strengthening *state)
{
    for (size_t i = 0; i < state->suspect_count; i++) {
        runnable_free(&state->suspects[i]->runnable);
        test_result_free(&state->suspects[i]->result);
    }
    for (size_t i = 0; i < state->accepted_count; i++)
        accepted_free(&state->accepted[i]);
    for (struct batch *batch = state->batches; batch; batch = batch->next)
        runnable_free(&batch->runnable);
    runnable_free(&state->sanitized);
    candidates_close(state->candidates);
    stress_close(&state->stress);
    mutation_rules_free(&state->rules);
    words_free(&state->builds);
    words_free(&state->notes);
    arena_free(&state->arena);
}
