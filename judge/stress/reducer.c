#include "judge/stress/reducer.h"

#include <string.h>

/* Up to this size a second guess costs little. */
enum { SMALL_INPUT = 4096 };

static bool has_bare_lines(const struct spec *spec)
{
    for (size_t i = 0; i < spec->variable_count; i++)
        if (spec->variables[i].has_spaces)
            return true;
    return false;
}

void reducer_open(struct reducer *reducer, const struct input_model *model, struct span input)
{
    struct shrink_plan *plans = reducer->plans;
    memset(reducer, 0, sizeof *reducer);
    bool is_read = model && shrink_plan_make(&plans[0], model, input);
    if (!model || !model->is_binding) {
        bool is_poor = !is_read || has_bare_lines(model->spec);
        if (is_poor || input.size <= SMALL_INPUT) {
            input_infer(&reducer->own, &input, 1, INFER_GUIDE);
            shrink_plan_make(&plans[1], &reducer->own.model, input);
        }
        if (is_poor && reducer->own.is_explained) {
            struct shrink_plan better = plans[1];
            plans[1] = plans[0];
            plans[0] = better;
        }
        input_infer(&reducer->lines, NULL, 0, INFER_GUIDE);
        shrink_plan_make(&plans[2], &reducer->lines.model, input);
    }
    for (size_t i = 0; i < MOST_SHRINK_PLANS; i++)
        reducer->candidate_count += plans[i].count;
}

void reducer_close(struct reducer *reducer)
{
    for (size_t i = 0; i < MOST_SHRINK_PLANS; i++)
        shrink_plan_free(&reducer->plans[i]);
    inference_free(&reducer->own);
    inference_free(&reducer->lines);
    reducer->candidate_count = 0;
}

bool reducer_propose(const struct reducer *reducer, size_t index, struct buffer *into)
{
    if (index >= reducer->candidate_count)
        return false;
    const struct shrink_plan *plan = reducer->plans;
    for (; index >= plan->count; plan++)
        index -= plan->count;
    shrink_propose(plan, index, into);
    return true;
}
