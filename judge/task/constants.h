/* The constants of an ICPC package: a map from each name to a value, or to a map of variants. */
#ifndef JUDGE_TASK_CONSTANTS_H
#define JUDGE_TASK_CONSTANTS_H

#include "core/text.h"
#include "judge/task/yaml_tree.h"

/* Appends the text with a value for each {{name}} and {{name.variant}}, and returns whether it met
 * any. Past `most` bytes, they are left as they are. The constants may be NULL. */
bool constants_fill(const struct node *constants, struct span text, size_t most,
                    struct buffer *into);
/* The value of `name` or `name.variant`, or NULL. */
const char *constant_value(const struct node *constants, struct span name);
/* The size of the {{name}} that starts here, or 0. */
size_t placeholder_size(const char *at);

#endif
