/* The problems that `assize new --type` writes. */
#include "tests/support/support.h"

#include "core/alloc.h"

static const char *const types[] = {"grader", "interactive", "communication", "multi-pass",
                                    "output-only"};

static void expect_clean_verification(void)
{
    const char *report = sh_ok("assize verify my-task").out;
    assert_lacks(report, "warn ");
    assert_contains(report, "got what is declared");
}

START_TEST(each_type_verifies_cleanly)
{
    const char *advice = sh_ok("assize new my-task --type %s", types[_i]).out;
    expect_clean_verification();
    if (!strstr(advice, "assize stress"))
        return;
    sh_expect(1, "assize stress my-task my-task/submissions/empty_run.c -o found");
    sh_ok("assize judge found my-task/solver.c");
}
END_TEST

START_TEST(the_testlib_template_says_where_to_get_it)
{
    assert_contains(sh_ok("assize new my-task --type testlib").out,
                    "github.com/MikeMirzayanov/testlib");
    assert_contains(sh_expect(2, "assize new other --type interactiv").err, "interactive");
    sh_ok("test ! -e my-task/testlib.h && test ! -e other");
}
END_TEST

START_TEST(the_testlib_template_verifies_cleanly)
{
    if (sh("test -f /usr/include/testlib.h || test -f /usr/local/include/testlib.h").status != 0)
        skip_test("testlib.h is not installed");
    sh_ok("assize new my-task --type testlib");
    expect_clean_verification();
}
END_TEST

SUITE(templates)
{
    ADD_TABLE_TEST(tests, each_type_verifies_cleanly, types);
    tcase_add_test(tests, the_testlib_template_says_where_to_get_it);
    tcase_add_test(tests, the_testlib_template_verifies_cleanly);
}
