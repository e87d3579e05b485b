#include "tests/support/support.h"

static const char *const bundled[] = {"joc6", "arbitrage", "walls"};

START_TEST(a_bundled_problem_passes)
{
    const char *report = sh_ok("assize verify %s", bundled[_i]).out;
    assert_contains(report, "ok    validator");
    assert_lacks(report, "skip  bounds");
    assert_contains(report, "ok    generator");
    assert_contains(report, "got what is declared");
}
END_TEST

SUITE(verify_bundled)
{
    ADD_TABLE_TEST(tests, a_bundled_problem_passes, bundled);
}
