#include "judge/strengthen/strengthen.h"

#include "core/clock.h"
#include "judge/make/open_tests.h"
#include "judge/sandbox/interrupt.h"
#include "judge/strengthen/accepted.h"
#include "judge/strengthen/agree.h"
#include "judge/strengthen/batch.h"
#include "judge/strengthen/candidates.h"
#include "judge/strengthen/contestants.h"
#include "judge/strengthen/find.h"
#include "judge/strengthen/prove.h"
#include "judge/strengthen/screen.h"
#include "judge/strengthen/slow.h"
#include "judge/strengthen/suspects.h"

#include <string.h>

/* Each keeps a build of a few megabytes, mostly in memory. */
enum { MOST_OPEN_MUTANTS = 120 };

/* A mutant that the tests catch is mostly right in the subtasks that it wins. */
enum { MOST_INPUTS_IN_SUBTASKS = 150 };

/* Short at first, so that the first gap comes soon. */
#define FIRST_TURN (SECOND / 5)
#define LONGEST_TURN (3 * SECOND / 2)

static void show_shrinking(void *context, size_t tried, size_t best_size)
{
    const struct strengthening *state = context;
    (void)tried, (void)best_size;
    state->progress.show(state->progress.context);
}

static bool check_task(const struct task *task, struct error *error)
{
    if (!traits_of(task)->takes_program)
        return fail(error, STATUS_USAGE,
                    "%s is output-only, so no contestant's program meets its tests", task->name);
    if (task->making.validator_left_out)
        return fail(error, STATUS_USAGE,
                    "one of the validators of %s cannot be used, so no new input is known to be "
                    "legal; install its tool, or put one in C, C++ or Python in its place",
                    task->name);
    bool generates = task_has(task, ROLE_GENERATOR);
    for (size_t i = 0; i < task->test_count; i++)
        generates |= task->tests[i].generator != NULL;
    return task_validates(task) || generates ||
           fail(error, STATUS_USAGE,
                "%s has neither a validator nor a generator, so no new input is known to be legal",
                task->name);
}

/* One that cannot run, or is for another version of its language, refuses everything. */
static bool check_validators(struct strengthening *state, struct error *error)
{
    const struct task *task = state->task;
    const struct test *test = NULL;
    AUTO_TOOLSET struct toolset toolset = {0};
    struct legality legality;
    for (size_t i = 0; i < task->test_count; i++)
        if ((!state->wanted || state->wanted[i]) && (!test || test->sample))
            test = &task->tests[i];
    return !test ||
           (toolset_open(&toolset, state->pool, task, ROLE_BIT(ROLE_VALIDATOR), error) &&
            validate_input(&state->pool->workers[0], &toolset, test, true, &legality, error) &&
            (legality.legal ||
             fail(error, STATUS_USAGE, "the validator refuses even the test %s: %s", test->name,
                  legality.message)));
}

bool strengthening_prepare(struct strengthening *state, const struct words *paths,
                           struct error *error)
{
    if (!check_task(state->task, error) || !mutation_rules_load(&state->rules, error))
        return false;
    for (size_t i = 0; i < paths->count; i++)
        if (!holds_results(paths->items[i]))
            add_program(state, SUSPECT_NAMED, paths->items[i], paths->items[i]);
    for (size_t i = 0; i < paths->count; i++)
        if (holds_results(paths->items[i]) && !add_graded_programs(state, paths->items[i], error))
            return false;
    add_known_submissions(state);
    if (state->has_no_mutants && state->suspect_count == 0)
        return fail(error, STATUS_USAGE,
                    "--no-mutants leaves nothing to suspect; name a program or a results folder");
    return open_tests(state->pool, state->task, state->wanted, error) &&
           check_validators(state, error);
}

/* The user waits for a word on each named program, however short the time. */
static bool screen_named(struct worker *worker, size_t index, void *context, struct error *error)
{
    struct strengthening *state = context;
    struct suspect *suspect = state->suspects[index];
    if (suspect->kind != SUSPECT_NAMED)
        return true;
    if (!build_program(worker, state, suspect, error))
        return false;
    if (suspect->state == SUSPECT_OPEN)
        screen_suspect(worker, state, suspect, INT64_MAX);
    return true;
}

bool strengthening_open(struct strengthening *state, struct error *error)
{
    struct task *task = state->task;
    state->catches = arena_keep(&state->arena, xcalloc(task->test_count, sizeof(size_t)));
    for (size_t i = 0; i < state->suspect_count; i++)
        forget_tests(state, state->suspects[i]);
    /* No later run will ever be asked for again. */
    state->pool->reuse = REUSE_NOTHING;
    if (!list_accepted(state, error) || !choose_reference(state, error) ||
        !stress_open(&state->stress, state->pool, task, NULL,
                     (struct stress_progress){show_shrinking, state}, error))
        return false;
    for (size_t i = 0; i < state->accepted_count; i++)
        plan_batches(state, &state->accepted[i]);
    add_accepted_suspects(state);
    state->stress.most_solving = 10 * state->accepted->slowest + SECOND / 4;
    return candidates_open(state, error) &&
           schedule_each(state->pool, state->suspect_count, screen_named, state, error) &&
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
    if (state->most_gaps &&
        count_suspects(state, SUSPECT_MUTANT).gaps + state->fault_count >= state->most_gaps)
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

/* Whether a suspect waits, has tests left, or can be tried on a new input. */
static bool has_open_work(struct strengthening *state)
{
    for (size_t i = 0; i < state->suspect_count; i++) {
        const struct suspect *one = state->suspects[i];
        if (one->state == SUSPECT_WAITING ||
            (one->state == SUSPECT_OPEN && one->tests_left > 0 && !is_subtask_mutant(one)))
            return true;
    }
    return can_find_lead(state);
}

/* How long whole programs have to themselves. Most known submissions turn out to fail, slowly, so
 * those get less until they have passed. */
static int64_t time_for_programs(const struct strengthening *state)
{
    int64_t time = 0;
    for (size_t i = 0; i < state->suspect_count; i++) {
        const struct suspect *one = state->suspects[i];
        if (!comes_first(one) || (one->state != SUSPECT_WAITING && one->state != SUSPECT_OPEN))
            continue;
        if (one->kind != SUSPECT_KNOWN || one->tests_left == 0)
            return state->duration / 2;
        time = state->duration / 6;
    }
    return time;
}

static bool has_work(struct strengthening *state)
{
    return has_open_work(state) || count_suspects(state, SUSPECT_MUTANT).untried > 0;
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
            if (one->state == SUSPECT_OPEN && is_subtask_mutant(one) &&
                one->next_candidate[INPUT_SMALL] > MOST_INPUTS_IN_SUBTASKS)
                close_suspect(state, one, SUSPECT_CAUGHT);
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

enum activity { START_SUSPECTS, SEARCH, FINISH_TESTS, ACTIVITIES };

/* A build or a slow run outlasts any turn, so the shares hold over the whole run instead. */
static void take_turn(struct strengthening *state, int64_t *spent, int64_t turn)
{
    const int shares[] = {
        [START_SUSPECTS] = 9, [SEARCH] = 8, [FINISH_TESTS] = state->mutants_are_due ? 3 : 9};
    enum activity next = START_SUSPECTS;
    int64_t started = clock_now();
    for (enum activity other = SEARCH; other < ACTIVITIES; other++)
        next = spent[other] < spent[next] ? other : next;
    if (next == SEARCH)
        search_until(state, started + turn);
    else
        run_steps(state, next == START_SUSPECTS ? screen_new_suspect : screen_further,
                  started + turn);
    /* One that had nothing to do saves up no time for later. */
    int64_t taken = clock_now() - started;
    spent[next] += (taken > turn ? taken : turn) / shares[next];
}

void strengthening_run(struct strengthening *state)
{
    int64_t spent[ACTIVITIES] = {0};
    state->started = clock_now();
    state->deadline = state->started + state->duration;
    while (has_time(state) && has_work(state)) {
        int64_t elapsed = clock_now() - state->started, turn = FIRST_TURN + elapsed / 10;
        if (!state->mutants_are_due &&
            (elapsed >= time_for_programs(state) || !has_open_work(state))) {
            state->mutants_are_due = true;
            memset(spent, 0, sizeof spent);
        }
        take_turn(state, spent, turn < LONGEST_TURN ? turn : LONGEST_TURN);
        retire_mutants(state);
    }
    try_witnesses(state);
    drop_spare_witnesses(state);
    if (state->candidates->unsolved)
        add_fault(state, state->accepted->name, state->candidates->unsolved, "gives no answer: %s",
                  state->candidates->unsolved_why);
    state->ended = clock_now();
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
