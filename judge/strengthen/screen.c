#include "judge/strengthen/screen.h"

#include "core/clock.h"
#include "judge/sandbox/interrupt.h"
#include "judge/strengthen/accepted.h"
#include "judge/strengthen/batch.h"
#include "judge/strengthen/subtasks.h"
#include "judge/strengthen/suspects.h"

#define TURN (SECOND / 5)
/* A mutant that takes this many times as long as its original, and a little more, is stopped. */
#define TIME_FACTOR 3
#define SPARE_TIME (30 * MILLISECOND)
/* The tests hardly reach a line whose mutant passes them, and lean on one whose mutant fails at
 * once. */
#define SURVIVED_FACTOR 1.3
#define CAUGHT_FACTOR 0.85

/* The one with the most catches for its cost. A whole program has mostly passed the easy tests
 * already, so it starts from the last, where the hard ones tend to be. Once it has failed, it goes
 * on from the first, since a failure there loses several subtasks at once. */
static size_t choose_test(struct strengthening *state, const struct suspect *suspect)
{
    const struct task *task = state->task;
    size_t best = 0;
    double best_worth = 0;
    pthread_mutex_lock(&state->lock);
    for (size_t i = 0; i < task->test_count; i++) {
        int64_t known = suspect->origin ? suspect->origin->times[i] : 0;
        /* Programs get through about ten bytes in a microsecond. */
        int64_t cost = known ? known : task->tests[i].input_version.size / 10;
        double worth = suspect->origin
                           ? (0.5 + (double)state->catches[i]) / (double)(2 * MILLISECOND + cost)
                       : suspect->subtasks ? (double)(task->test_count - i)
                                           : (double)(i + 1);
        if (!suspect->passed[i] && worth > best_worth) {
            best = i;
            best_worth = worth;
        }
    }
    pthread_mutex_unlock(&state->lock);
    return best;
}

static enum verdict run_test(struct worker *worker, struct strengthening *state,
                             struct suspect *suspect, size_t test)
{
    int64_t time = suspect->origin ? accepted_time(worker, state, suspect->origin, test) : 1;
    if (time && suspect->batch) {
        int64_t shared = batch_time(worker, state, suspect->batch, test);
        if (shared)
            time = shared;
        else
            build_alone(worker, state, suspect);
    }
    struct judging judging = {.test = &state->task->tests[test],
                              .most_time = TIME_FACTOR * time + SPARE_TIME,
                              .once = suspect->kind == SUSPECT_KNOWN};
    return time && suspect->state == SUSPECT_OPEN ? judge_suspect(worker, state, suspect, judging)
                                                  : VERDICT_NONE;
}

void screen_suspect(struct worker *worker, struct strengthening *state, struct suspect *suspect,
                    int64_t until)
{
    while (suspect->tests_left > 0) {
        size_t test = choose_test(state, suspect);
        enum verdict verdict = run_test(worker, state, suspect, test);
        if (interrupt_signal())
            return;
        pthread_mutex_lock(&state->lock);
        suspect->passed[test] = verdict == VERDICT_AC;
        suspect->tests_left -= verdict == VERDICT_AC;
        state->catches[test] += suspect->origin && verdict_falls_short(verdict);
        const struct test *failed = &state->task->tests[test];
        bool goes_on =
            verdict == VERDICT_AC ||
            (verdict && (!suspect->origin || may_win_subtasks(suspect, failed, verdict)) &&
             lose_subtasks(state, suspect, failed));
        pthread_mutex_unlock(&state->lock);
        if (!goes_on)
            close_suspect(state, suspect, verdict ? SUSPECT_CAUGHT : SUSPECT_VOID);
        if (!goes_on || clock_now() >= until)
            return;
    }
}

static void release(struct strengthening *state, struct suspect *suspect, int64_t started)
{
    count_time(state, suspect, started);
    pthread_mutex_lock(&state->lock);
    suspect->screened += clock_now() - started;
    suspect->busy = false;
    pthread_mutex_unlock(&state->lock);
}

enum step screen_new_suspect(struct worker *worker, size_t job, size_t step, void *context,
                             struct error *error)
{
    struct strengthening *state = context;
    struct suspect *suspect = state->mutants_are_due ? take_mutant(worker, state) : NULL;
    (void)job, (void)step, (void)error;
    if (!suspect)
        suspect = take_program(worker, state);
    if (!suspect)
        return STEP_LAST;
    int64_t started = clock_now();
    if (suspect->state == SUSPECT_OPEN)
        screen_suspect(worker, state, suspect, started + TURN);
    if (suspect->origin && suspect->state != SUSPECT_VOID)
        reweigh_line(state, suspect,
                     suspect->state == SUSPECT_OPEN && !suspect->subtasks ? SURVIVED_FACTOR
                                                                          : CAUGHT_FACTOR);
    release(state, suspect, started);
    return STEP_DONE;
}

/* The least goes next. A whole program cannot be searched until it has met all its tests. */
static int64_t screening_cost(const struct suspect *suspect)
{
    if (suspect->origin)
        return 1 + suspect->origin->slowest + suspect->screened;
    return comes_first(suspect) ? 0 : suspect->screened / 8;
}

enum step screen_further(struct worker *worker, size_t job, size_t step, void *context,
                         struct error *error)
{
    struct strengthening *state = context;
    struct suspect *next = NULL;
    int64_t started = clock_now();
    (void)job, (void)step, (void)error;
    pthread_mutex_lock(&state->lock);
    for (size_t i = 0; i < state->suspect_count; i++) {
        struct suspect *one = state->suspects[i];
        if (!one->busy && one->state == SUSPECT_OPEN && one->tests_left > 0 &&
            !is_subtask_mutant(one) && (!next || screening_cost(one) < screening_cost(next)))
            next = one;
    }
    if (next)
        next->busy = true;
    pthread_mutex_unlock(&state->lock);
    next = next ?: take_program(worker, state);
    if (!next)
        return STEP_LAST;
    if (next->state == SUSPECT_OPEN)
        screen_suspect(worker, state, next, started + TURN);
    release(state, next, started);
    return STEP_DONE;
}
