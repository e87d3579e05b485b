#include "core/text.h"
#include "tests/pack/summary.h"

START_TEST(a_package_has_groups_programs_and_solutions)
{
    AUTO_TASK struct task task = {0};
    put_seed("polygon/groups");
    expect_pack("sum", &task);
    ck_assert_str_eq(task.origin.format, "polygon");
    ck_assert_str_eq(task.name, "a-sum");
    ck_assert_str_eq(task.showing.title, "A & B");
    ck_assert_str_eq(tests_summary(&task), "01@0=sample 02@2=30 03@2=30 04@1=40");
    ck_assert_str_eq(groups_summary(&task), "0:sum 1:sum 2:all<1");
    ck_assert(task.running.limits.time == 1500000 && task.running.limits.memory == 64 << 20 &&
              task.running.io == IO_FILES);
    ck_assert_str_eq(task.running.checker.source, "sum/files/check.cpp");
    ck_assert_str_eq(task.making.validator.source, "sum/files/v.cpp");
    ck_assert_str_eq(task.showing.statement, "sum/statements/problem.pdf");
    ck_assert(task.running.defines.count == 1);
    ck_assert_str_eq(task.running.defines.items[0], "ONLINE_JUDGE");
    ck_assert_int_eq(task.making.submission_count, 2);
    ck_assert_int_eq(task.making.submissions[1].required, VERDICT_BIT(VERDICT_TLE));
    assert_contains(notes_summary(&task), "other test sets, not used: pretests");
    assert_contains(notes_summary(&task), "solutions/n.cpp");
}
END_TEST

/* What <judging> says, each test's points, what the checker gives, the score, and the note. */
static const char *const scorings[][5] = {
    {"treat-points-from-checker-as-percent='true'", "20", "25", "score 10/40", "a percentage"},
    {"treat-points-from-checker-as-percent='true'", "200", "100", "score 400/400", "a percentage"},
    {"treat-points-from-checker-as-percent='false'", "20", "15", "score 30/40", "polygon"},
    {"", "0.0", "10", "score 20/100", "assumed to be out of the test's share"},
};

START_TEST(a_checker_gives_points_or_a_percentage)
{
    const char *const *row = scorings[_i];
    AUTO_FREE char *bundle =
        xformat("--- problem.xml\n<problem><judging %s><testset name='tests'>"
                "<input-path-pattern>%%d</input-path-pattern>"
                "<answer-path-pattern>%%d.a</answer-path-pattern>"
                "<tests><test points='%s'/><test points='%s'/></tests></testset></judging>"
                "<assets><checker><source path='check.py'/></checker></assets></problem>\n"
                "--- check.py\nimport sys\nprint('points %s', file=sys.stderr)\nsys.exit(7)\n"
                "--- 1 1.a 2 2.a\n--- idle.c\nint main(void) { return 0; }\n",
                row[0], row[1], row[1], row[2]);
    put_bundle(bundle);
    struct outcome judged = sh("assize judge sum sum/idle.c");
    assert_contains(judged.out, row[3]);
    assert_contains(judged.err, row[4]);
}
END_TEST

#define FOUR_DEEP "<a><a><a><a>"
/* What to change in problem.xml, what into, and the refusal that follows. */
static const char *const damage[][3] = {
    {"%02d<", "%03d<", "tests/001 is missing, and no command makes it"},
    {"%02d<", "%s<", "expected a pattern such as tests/%02d"},
    {"files/check.cpp", "../check.cpp", "is not a path in the package"},
    {"files/check.cpp", "check.cpp", "the checker sum/check.cpp is missing"},
    {"run-count=\"1\"", "run-count=\"2\"", "several runs"},
    {"dependency group=\"1\"", "dependency group=\"2\"", "depends on itself"},
    {"dependency group=\"1\"", "dependency group=\"9\"", "names '9', which is not a group"},
    {"dependency group=", "dependency name=", "names '', which is not a group"},
    {"testlib.h\"/>", "a.cpp\"><assets><asset name=\"solution\"/></assets></file>",
     "a.cpp is missing"},
    {"</names>", "", "problem.xml:37: mismatched tag"},
    {"<problem ", "<!DOCTYPE p [<!ENTITY a \"b\">]><problem ", "problem.xml:2: a DOCTYPE"},
    {"<names>", FOUR_DEEP FOUR_DEEP FOUR_DEEP FOUR_DEEP FOUR_DEEP FOUR_DEEP FOUR_DEEP FOUR_DEEP,
     "at most 32 deep"},
};

START_TEST(what_cannot_be_judged_is_refused)
{
    put_seed("polygon/groups");
    edit_file("sum/problem.xml", damage[_i][0], damage[_i][1]);
    expect_refusal("sum", damage[_i][2]);
}
END_TEST

SUITE(import_polygon)
{
    tcase_add_test(tests, a_package_has_groups_programs_and_solutions);
    ADD_TABLE_TEST(tests, a_checker_gives_points_or_a_percentage, scorings);
    ADD_TABLE_TEST(tests, what_cannot_be_judged_is_refused, damage);
}
