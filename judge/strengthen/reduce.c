#include "judge/strengthen/reduce.h"

#include "core/clock.h"
#include "core/file.h"
#include "judge/strengthen/candidates.h"
#include "judge/stress/shrink.h"

struct candidate *reduce_input(struct strengthening *state, const struct judging *judging,
                               struct candidate *candidate, enum verdict verdict)
{
    struct stress *stress = &state->stress;
    AUTO_TRIAL struct trial best = {.verdict = verdict};
    struct shrinkage shrinkage;
    struct error ignored;
    if (!task_validates(state->task) ||
        !file_read(candidate->test.input, GIB, &best.input, &ignored))
        return candidate;
    stress->submission = *judging->program;
    stress->args = judging->args;
    stress->most_time = judging->most_time;
    stress->like = candidate->like;
    shrink(stress, &best, SECOND + state->duration / 60, &shrinkage);
    stress->submission = (struct runnable){0};
    struct candidate *smaller =
        shrinkage.steps > 0 ? candidate_of_trial(state, candidate->like, &best) : NULL;
    return smaller ? smaller : candidate;
}
