#include "judge/strengthen/find.h"

#include "core/clock.h"
#include "judge/strengthen/candidates.h"
#include "judge/strengthen/slow.h"
#include "judge/strengthen/subtasks.h"
#include "judge/strengthen/suspects.h"

int64_t time_for_candidate(const struct suspect *suspect, const struct candidate *candidate)
{
    return is_suspect_for_time(suspect)
               ? 0
               : 5 * (suspect->origin->slowest + candidate->solving) + 100 * MILLISECOND;
}

/* A suspect that wins only some subtasks may fail a test of another that they allow too. NULL if it
 * has none left to try. */
static struct candidate *next_test(const struct strengthening *state, const struct suspect *suspect)
{
    const struct candidate_list *tests =
        suspect->origin ? &state->candidates->small_tests : &state->candidates->tests;
    return suspect->subtasks && suspect->next_test < tests->count ? tests->items[suspect->next_test]
                                                                  : NULL;
}

static bool has_candidate(const struct strengthening *state, const struct suspect *suspect,
                          enum input_size size)
{
    return (!suspect->solution && suspect->next_witness < state->witness_count) ||
           next_test(state, suspect) ||
           suspect->next_candidate[size] < state->candidates->made[size].count;
}

static enum input_size size_due(const struct strengthening *state, const struct suspect *suspect)
{
    if (suspect->solution)
        return INPUT_LARGE;
    if (is_subtask_mutant(suspect))
        return INPUT_SMALL;
    if (state->candidates->is_exhausted)
        return has_candidate(state, suspect, INPUT_SMALL) ? INPUT_SMALL : INPUT_LARGE;
    int64_t share = small_inputs_share(state->candidates) / (is_suspect_for_time(suspect) ? 2 : 1);
    return suspect->searched[INPUT_LARGE] * share < suspect->searched[INPUT_SMALL] ? INPUT_LARGE
                                                                                   : INPUT_SMALL;
}

/* It may be someone's full score, so it gets the time of several mutants. */
static int64_t time_had(const struct suspect *suspect)
{
    return (suspect->searched[INPUT_SMALL] + suspect->searched[INPUT_LARGE]) /
           (comes_first(suspect) ? 8 : 1);
}

static struct suspect *choose_suspect(struct strengthening *state, bool can_draw, size_t *open)
{
    struct suspect *next = NULL;
    for (size_t i = 0; i < state->suspect_count; i++) {
        struct suspect *one = state->suspects[i];
        bool may_draw = can_draw && deserves_inputs(state, one);
        *open += one->state == SUSPECT_OPEN && !one->solution;
        if (!one->busy && one->state == SUSPECT_OPEN && !one->lead &&
            (one->origin || one->tests_left == 0) &&
            (may_draw || has_candidate(state, one, size_due(state, one))) &&
            (!next || time_had(one) < time_had(next)))
            next = one;
    }
    return next;
}

bool can_find_lead(struct strengthening *state)
{
    return choose_suspect(state, !state->candidates->is_exhausted, &(size_t){0}) != NULL;
}

/* The witnesses come first: one that closes another gap costs no new test. */
static struct candidate *take_candidate(struct strengthening *state, struct suspect *suspect,
                                        enum input_size size)
{
    if (!suspect->solution && suspect->next_witness < state->witness_count)
        return state->witnesses[suspect->next_witness++];
    struct candidate *test = next_test(state, suspect);
    if (test) {
        suspect->next_test++;
        return test;
    }
    while (has_candidate(state, suspect, size)) {
        struct candidate *one =
            state->candidates->made[size].items[suspect->next_candidate[size]++];
        if (!one->is_gone && one->agreement != AGREEMENT_REFUSED)
            return one;
    }
    return NULL;
}

static enum verdict try_candidate(struct worker *worker, struct strengthening *state,
                                  struct suspect *suspect, struct candidate *candidate)
{
    struct judging judging = {.test = &candidate->test,
                              .most_time = time_for_candidate(suspect, candidate)};
    /* A mutant costs less than a validator, and a slow program far more. */
    if (suspect->subtasks && !suspect->origin &&
        subtask_allowing(worker, state, suspect, candidate) == NO_GROUP)
        return VERDICT_NONE;
    enum verdict verdict = judge_suspect(worker, state, suspect, judging);
    if (is_subtask_mutant(suspect) && is_failure(verdict) &&
        subtask_allowing(worker, state, suspect, candidate) == NO_GROUP)
        return VERDICT_NONE;
    if (verdict == VERDICT_AC)
        note_time(worker, state, suspect, candidate);
    return verdict;
}

enum step find_lead(struct worker *worker, size_t job, size_t step, void *context,
                    struct error *error)
{
    struct strengthening *state = context;
    size_t open = 0;
    int64_t started = clock_now();
    (void)job, (void)step, (void)error;
    pthread_mutex_lock(&state->lock);
    bool can_draw = !state->candidates->is_exhausted;
    struct suspect *suspect = choose_suspect(state, can_draw, &open);
    enum input_size size = suspect ? size_due(state, suspect) : INPUT_SMALL;
    struct candidate *candidate = suspect ? take_candidate(state, suspect, size) : NULL;
    if (candidate)
        suspect->busy = true;
    pthread_mutex_unlock(&state->lock);
    if (!suspect && (open == 0 || !can_draw))
        return STEP_LAST;

    enum verdict verdict = VERDICT_NONE;
    if (candidate)
        verdict = try_candidate(worker, state, suspect, candidate);
    else
        draw_candidate(worker, state, size, suspect);
    pthread_mutex_lock(&state->lock);
    bool is_lead = is_failure(verdict) && suspect->false_leads < MOST_FALSE_LEADS;
    if (suspect)
        suspect->searched[size] += clock_now() - started;
    if (candidate) {
        suspect->lead = is_lead ? candidate : NULL;
        suspect->busy = false;
    }
    pthread_mutex_unlock(&state->lock);
    return is_lead ? STEP_LAST : STEP_DONE;
}
