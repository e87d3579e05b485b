/* Compares what assize writes today with what an earlier release wrote. */
#ifndef TESTS_COMPAT_ALIKE_H
#define TESTS_COMPAT_ALIKE_H

#include "tests/support/support.h"

/* `now` must hold all that `old` does, and may have more keys. Unless the match is to be exact,
 * a key such as a time or a message only has to be there. */
void assert_holds(json_t *now, json_t *old, bool exact, const char *place);
/* Each input and answer in the first folder must be the same in the second. */
void assert_same_tests(const char *old, const char *now);

#endif
