#include "judge/strengthen/slow.h"

#include "core/clock.h"
#include "judge/strengthen/candidates.h"
#include "judge/strengthen/suspects.h"

/* Less than this is noise. */
#define LEAST_EXCESS (5 * MILLISECOND)
/* How many inputs in a row may gain nothing, for an accepted solution. */
enum { FEW_VAIN_DRAWS = 4, MOST_VAIN_DRAWS = 40 };

void add_accepted_suspects(struct strengthening *state)
{
    for (struct accepted *one = state->accepted; one < state->accepted + state->accepted_count;
         one++) {
        struct suspect *suspect = add_program(state, SUSPECT_ACCEPTED, one->name, one->source);
        suspect->solution = one;
        suspect->state = SUSPECT_OPEN;
    }
}

static int64_t reference_time(struct worker *worker, struct strengthening *state,
                              struct candidate *candidate)
{
    AUTO_TEST_RESULT struct test_result result = {0};
    struct judging judging = {.program = &state->accepted->runnable,
                              .args = state->accepted->args,
                              .test = &candidate->test};
    if (!candidate->reference_time && judge_once(worker, state, &judging, &result))
        candidate->reference_time = result.cpu + 1;
    return candidate->reference_time;
}

void note_time(struct worker *worker, struct strengthening *state, struct suspect *suspect,
               struct candidate *candidate)
{
    int64_t excess = suspect->result.cpu, needed = suspect->excess * 9 / 8 + LEAST_EXCESS;
    if (suspect->solution == state->accepted)
        candidate->reference_time = excess + 1;
    else if (is_suspect_for_time(suspect) && excess > needed)
        excess -= reference_time(worker, state, candidate) * 3 / 2;
    if (!is_suspect_for_time(suspect) || excess <= needed)
        return;
    pthread_mutex_lock(&state->lock);
    suspect->slowest = candidate;
    suspect->excess = excess;
    suspect->vain_draws = 0;
    pthread_mutex_unlock(&state->lock);
}

bool deserves_inputs(const struct strengthening *state, const struct suspect *suspect)
{
    return !suspect->solution || is_in_opening(state->candidates, INPUT_LARGE) ||
           suspect->vain_draws < (suspect->slowest ? MOST_VAIN_DRAWS : FEW_VAIN_DRAWS);
}
