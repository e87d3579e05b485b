/* The tests here edit the problem that `assize new runs` writes, with the generator and the
 * validator of programs/ in place of its description. */
#ifndef TESTS_AUTHOR_PROBLEM_H
#define TESTS_AUTHOR_PROBLEM_H

#include "core/text.h"
#include "tests/support/support.h"

static inline void edit_manifest(const char *from, const char *to)
{
    edit_file("runs/assize.yaml", from, to);
}

/* With small tests only, so that each command is quick. */
static inline void new_runs(void)
{
    sh_ok("assize new runs && rm runs/input.spec && cd runs &&"
          " cp --no-preserve=mode \"$SOURCE\"/tests/author/programs/* "
          "\"$SOURCE/templates/testlib/statement.md\" .");
    edit_manifest("\"100000 ", "\"1000 ");
}

#endif
