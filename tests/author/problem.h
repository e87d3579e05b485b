/* The tests here edit the problem that `assize new runs` writes. */
#ifndef TESTS_AUTHOR_PROBLEM_H
#define TESTS_AUTHOR_PROBLEM_H

#include "core/text.h"
#include "tests/support/support.h"

/* The test fails unless the file holds `from`. */
static inline void edit_file(const char *path, const char *from, const char *to)
{
    const char *old = get_file(path);
    assert_contains(old, from);
    AUTO_FREE char *text = text_replace(old, from, to);
    put_file(path, text);
}

static inline void edit_manifest(const char *from, const char *to)
{
    edit_file("runs/assize.yaml", from, to);
}

/* With small tests only, so that each command is quick. */
static inline void new_runs(void)
{
    sh_ok("assize new runs");
    edit_manifest("\"100000 ", "\"1000 ");
}

#endif
