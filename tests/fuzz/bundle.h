/* Several files as one text, so that a package can be a fuzzer's input or a row of a test's table.
 * A line "--- a b" opens the content of the files a and b. */
#ifndef TESTS_FUZZ_BUNDLE_H
#define TESTS_FUZZ_BUNDLE_H

#include "core/text.h"

/* Writes the files into a folder. Leaves out those that cannot be, or would lie outside it. */
void unbundle(struct span bundle, const char *folder);

#endif
