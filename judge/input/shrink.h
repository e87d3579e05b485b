/* Numbers the inputs that are a step smaller than a given one, the boldest first. */
#ifndef JUDGE_INPUT_SHRINK_H
#define JUDGE_INPUT_SHRINK_H

#include "judge/input/items.h"

struct shrink_plan {
    struct arena arena;
    const struct input_model *model;
    struct input_value input;
    struct shrink_batch *batches;
    size_t batch_count;
    size_t count;   /* of candidates */
    size_t longest; /* that one may be */
};

#define AUTO_SHRINK_PLAN __attribute__((cleanup(shrink_plan_free)))
/* False, and with no candidates, if the text does not have the model's layout. The text and the
 * model must outlive the plan. Free it in any case. */
bool shrink_plan_make(struct shrink_plan *plan, const struct input_model *model, struct span text);
/* Does nothing to a zeroed one. */
void shrink_plan_free(struct shrink_plan *plan);
/* Appends a candidate, or returns false if that one would break the model. Some repeat, or equal
 * the input. Threads may share the plan. */
bool shrink_propose(const struct shrink_plan *plan, size_t index, struct buffer *into);

#endif
