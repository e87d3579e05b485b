/* What the tests of export share. */
#ifndef TESTS_EXPORT_EXPORTS_H
#define TESTS_EXPORT_EXPORTS_H

#include "tests/support/support.h"

/* Makes `pack` from a problem whose test K, from 0 to 6, has K as its input and its answer. Test 0
 * is the sample, 1 and 2 are in the group `a`, 3 and 4 in `b`, and 5 and 6 in `c`. `keys` are more
 * lines of the manifest, and `groups` the three groups' own keys. Writes wrong_at_K.c beside it. */
void make_echo_pack(const char *keys, const char *const groups[3]);

/* One line for each submission: its score, and then each test's verdict. */
const char *verdict_lines(const char *pack, const char *arguments);
/* The scores alone. */
const char *score_lines(const char *pack, const char *arguments);

#endif
