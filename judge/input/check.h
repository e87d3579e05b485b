/* Holds an input against the conditions of its description. `groups` has a flag for each group
 * whose conditions are added to those of `where`, and may be NULL. */
#ifndef JUDGE_INPUT_CHECK_H
#define JUDGE_INPUT_CHECK_H

#include "judge/input/work_out.h"

/* Where a condition does not hold. */
struct breach {
    const struct condition *condition;
    bool is_undefined; /* it overflows there, or divides by 0 */
    size_t rows[SPEC_MOST_SCOPES];
};

/* Whether one condition holds in all its rows. */
bool condition_holds(struct input_cursor *cursor, const struct condition *condition,
                     struct breach *breach);
/* Whether all do. It takes the layout on trust, so lists must have the lengths that their counts
 * give. */
bool input_holds(const struct input_value *input, const bool *groups, struct breach *breach);

/* Reads and checks. An illegal input is STATUS_FINDING, and the error names the line, the value and
 * the condition. One that cannot be judged, as after an overflow, is STATUS_USAGE. Free the value
 * in any case. */
bool input_check(struct input_value *input, const struct spec *spec, struct span text, bool strict,
                 const bool *groups, struct error *error);

#endif
