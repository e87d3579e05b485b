/* Adds an entry to the `tests` of a manifest's text, and changes no other byte. */
#ifndef JUDGE_STRESS_APPEND_H
#define JUDGE_STRESS_APPEND_H

#include "core/text.h"
#include "core/words.h"

/* Each of `fields` is "key: value". The entry copies the indent, style and line ends of the last
 * one. False if the text is not UTF-8, or `tests` is not a list written in place. */
bool append_test_entry(struct span manifest, const struct words *fields, struct buffer *into);
/* The value of that `points` key of the list, counting from 0. Empty if there are fewer. */
struct span find_test_points(struct span manifest, size_t number);

#endif
