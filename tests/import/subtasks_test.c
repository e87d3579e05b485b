/* Kilonova and CMS, which score subtasks alike. */
#include "core/pcg32.h"
#include "tests/pack/summary.h"

#include "judge/task/score.h"

#include <math.h>

START_TEST(kilonova_has_subtasks_and_named_files)
{
    AUTO_TASK struct task task = {0};
    put_seed("kilonova/subtasks");
    expect_pack("sum", &task);
    ck_assert_str_eq(task.origin.format, "kilonova");
    ck_assert_str_eq(tests_summary(&task), "1-sum@subtask-1=10@subtask-2=10 2-sum@subtask-2=10 "
                                           "3-sum@subtask-2=10@subtask-3=25 4-sum@subtask-3=25");
    ck_assert_str_eq(groups_summary(&task), "subtask-1:min subtask-2:min subtask-3:min");
    ck_assert(task.running.limits.time == 100000 && task.running.limits.memory == 32 << 20 &&
              task.running.io == IO_FILES);
    ck_assert_str_eq(task.running.input_name, "suma.in");
    ck_assert_str_eq(task.showing.statement, "sum/attachments/statement-ro.md");
}
END_TEST

START_TEST(kilonova_has_a_checker_and_points)
{
    AUTO_TASK struct task task = {0};
    put_seed("kilonova/checker");
    expect_pack("sum", &task);
    ck_assert_str_eq(tests_summary(&task), "1-sum=30 2-sum=70");
    ck_assert_str_eq(task.running.checker.source, "sum/attachments/checker.cpp");
    ck_assert(task.running.checker.protocol == PROTOCOL_CMS && task.running.io == IO_STDIO);
}
END_TEST

START_TEST(kilonova_names_the_standard_in_a_checkers_extension)
{
    put_bundle("--- 1.in 1.ok\n--- idle.c\nint main(void) { return 0; }\n"
               "--- attachments/_share.h\n#define SHARE \"0.25\"\n"
               "--- attachments/checker.cpp17\n#include <cstdio>\n#include \"_share.h\"\n"
               "int main() { std::puts(SHARE); }\n");
    struct outcome judged = sh("assize judge sum sum/idle.c");
    assert_contains(judged.err, "the checker is attachments/checker.cpp17");
    assert_contains(judged.out, "score 25/100");
    sh_ok("assize export sum --to cms -o out && grep -q 0.25 out/check/checker.cpp");
}
END_TEST

START_TEST(kilonova_runs_only_a_checker_that_is_marked)
{
    AUTO_TASK struct task task = {0};
    put_bundle("--- 1.in 1.ok attachments/checker_legacy.cpp\n"
               "--- attachments/checker.cpp\n#include \"testlib.h\"\n"
               "--- attachments/checker.cpp.att_props attachments/checker_legacy.cpp.att_props\n");
    put_file("sum/attachments/checker_legacy.cpp.att_props", "{\"exec\": false}");
    put_file("sum/attachments/checker.cpp.att_props", "{\"exec\": false}");
    expect_pack("sum", &task);
    ck_assert(!task_has(&task, ROLE_CHECKER));
    assert_contains(notes_summary(&task), "attachments/checker.cpp is not used");
    put_file("sum/attachments/checker.cpp.att_props", "{\"exec\": true}");
    expect_pack("sum", &task);
    ck_assert(task_has(&task, ROLE_CHECKER));
    assert_contains(notes_summary(&task), "put Kilonova's own testlib.h in attachments/");
}
END_TEST

START_TEST(kilonova_joins_two_keys_on_a_line)
{
    AUTO_TASK struct task task = {0};
    put_bundle("--- 1.in 1.ok\n--- grader.properties\nsource_size=5000console_input=false\n");
    expect_pack("sum", &task);
    ck_assert_int_eq(task.running.io, IO_FILES);
    ck_assert_int_eq(task.running.source_size, 5000);
}
END_TEST

enum { TESTS = 5, SUBTASKS = 4 };

/* Each subtask is a set of tests, as bits, and the Nth is worth 10 to the Nth. */
static void put_subtasks(const unsigned *sets)
{
    AUTO_BUFFER struct buffer text = {0};
    buffer_add_text(&text, "weights=1,10,100,1000\ngroups=");
    for (int i = 0; i < SUBTASKS; i++) {
        for (int test = 0; test < TESTS; test++)
            if (sets[i] >> test & 1)
                buffer_format(&text, "%d;", test);
        buffer_add_char(&text, i + 1 < SUBTASKS ? ',' : '\n');
    }
    put_file("sum/grader.properties", text.data);
}

START_TEST(overlapping_subtasks_score_their_worst_test)
{
    AUTO_TASK struct task task = {0};
    struct pcg32 random;
    pcg32_seed(&random, 3, 3);
    put_bundle("--- 0.in 0.ok 1.in 1.ok 2.in 2.ok 3.in 3.ok 4.in 4.ok\n");
    put_bundle(_i ? "--- attachments/checker.cpp\n" : "");
    for (int round = 0; round < 300; round++) {
        unsigned sets[SUBTASKS];
        double shares[TESTS];
        double due = 0;
        for (int test = 0; test < TESTS; test++)
            shares[test] = pcg32_next(&random) % 4 ? 1 : 0.5 * _i;
        for (int i = 0; i < SUBTASKS; i++) {
            double worst = 1;
            sets[i] = 1 + pcg32_next(&random) % ((1 << TESTS) - 1);
            for (int test = 0; test < TESTS; test++)
                worst = sets[i] >> test & 1 ? fmin(worst, shares[test]) : worst;
            due += floor(worst * pow(10, i) + 0.5);
        }
        put_subtasks(sets);
        expect_pack("sum", &task);
        AUTO_FREE struct test_result *results = xcalloc(task.test_count, sizeof *results);
        for (size_t i = 0; i < task.test_count; i++) {
            double share = shares[task.tests[i].name[0] - '0'];
            results[i].credit = share;
            results[i].verdict = share == 1 ? VERDICT_AC : share > 0 ? VERDICT_PA : VERDICT_WA;
        }
        AUTO_SCORE struct score score = score_of(&task, results, NULL, NULL);
        ck_assert_double_eq_tol(score.points, due, 1e-4);
    }
}
END_TEST

#define CMS_HALF                                                                                   \
    "--- input/input0.txt input/input1.txt output/output0.txt output/output1.txt\n1\n--- "         \
    "task.yaml\nname: sum\nn_input: 2\ninfile: ''\noutfile: ''\n"

/* Every test earns half of its points. */
static const struct {
    const char *package;
    double score;
} halves[] = {
    {CMS_HALF "score_type: GroupMin\nscore_type_parameters: [[40, '000'], [60, '000|001']]\n--- "
              "check/manager.c\n",
     50},
    {CMS_HALF "total_value: 0.75\nscore_precision: 2\n--- check/checker.c\n", 0.38},
    {"--- config.yml\nsinol_task_id: abc\nscores: {1: 25, 2: 75}\n--- in/abc1a.in out/abc1a.out "
     "in/abc2a.in out/abc2a.out prog/abcchk.c\n",
     51},
    /* Kilonova shares 100 as 33, 33 and 34. */
    {"--- 0.in 0.ok 1.in 1.ok 2.in 2.ok attachments/checker.cpp\n--- grader.properties\ntime=1\n",
     51},
    {"--- 0.in 0.ok 1.in 1.ok attachments/checker.cpp\n--- "
     "grader.properties\ngroups=0,1\nweights=25,75\nscore_precision=1\n",
     50},
};

START_TEST(partial_points_are_counted_and_rounded_as_the_system_does)
{
    AUTO_TASK struct task task = {0};
    struct test_result half = {.verdict = VERDICT_PA, .credit = 0.5};
    put_bundle(halves[_i].package);
    expect_pack("sum", &task);
    AUTO_SCORE struct score score =
        score_of(&task, (struct test_result[]){half, half, half}, NULL, NULL);
    ck_assert_double_eq_tol(score.points, halves[_i].score, 1e-9);
}
END_TEST

START_TEST(cms_has_subtasks_in_gen)
{
    AUTO_TASK struct task task = {0};
    put_seed("cms/gen");
    expect_pack("sum", &task);
    ck_assert_str_eq(task.origin.format, "cms");
    ck_assert_str_eq(tests_summary(&task), "000@subtask-1=30 001@subtask-2=35 002@subtask-2=35");
    ck_assert(task.running.limits.time == 500000 && task.running.limits.memory == 64 << 20 &&
              task.running.io == IO_STDIO);
    ck_assert_str_eq(task.running.checker.source, "sum/check/checker.cpp");
    sh_ok("rm -r sum/check/checker.cpp sum/gen && echo 'total_value: 30' >>sum/task.yaml");
    expect_pack("sum", &task);
    ck_assert_str_eq(task.running.checker.source, "sum/check/checker");
    ck_assert_str_eq(tests_summary(&task), "000=10 001=10 002=10");
}
END_TEST

START_TEST(cms_has_subtasks_by_pattern)
{
    AUTO_TASK struct task task = {0};
    put_seed("cms/patterns");
    expect_pack("sum", &task);
    ck_assert_str_eq(
        tests_summary(&task),
        "000@subtask-1=20@subtask-2=15 001@subtask-2=15@subtask-3=25 002@subtask-3=25");
    ck_assert(task.running.io == IO_FILES && task.running.comparison.kind == COMPARE_WHITE_DIFF);
    ck_assert_str_eq(task.running.output_name, "output.txt");
}
END_TEST

#define KILONOVA "--- 1.in 1.ok 2.in 2.ok\n--- grader.properties\n"
#define CMS "--- input/input0.txt output/output0.txt\n--- task.yaml\nname: a\n"
#define CMS_GROUPS CMS "n_input: 1\nscore_type: GroupMin\nscore_type_parameters: "
static const struct refusal refusals[] = {
    {KILONOVA "tme=1\n", "grader.properties:1: unknown key 'tme'; did you mean 'time'?"},
    {KILONOVA "time 1\n", "grader.properties:1: expected key=value"},
    {KILONOVA "time=0\n", "time: '0' is not a number from"},
    {KILONOVA "groups=1-3\nweights=100\n", "'1-3' names one that is missing"},
    {KILONOVA "groups=1,2\nweights=100\n", "2 groups but 1 weights"},
    {KILONOVA "test_name=../a\n", "must be two plain file names"},
    {KILONOVA "task_type=ai\n", "a task_type other than batch"},
    {KILONOVA "--- attachments/checker_legacy.cpp\n", "legacy protocol"},
    {KILONOVA "--- attachments/.output_only\n", "output-only"},
    {KILONOVA "--- attachments/checker.cpp attachments/checker.py\n", "are both checkers"},
    {CMS "n_input: 2\n", "sum/input/input1.txt is missing"},
    {CMS "--- input/input1.txt\n", "input1.txt has no answer"},
    {CMS "n_input: 1\n--- gen/GEN\n1\n2\n", "lists 2 tests, but n_input in task.yaml is 1"},
    {CMS "output_only_testcases: \"0\"\n", "output-only"},
    {CMS "--- sol/grader.hs\n", "a grader in this language"},
    {CMS "n_input: 1\nscore_type: GroupThreshold\nscore_type_parameters: []", "this score_type"},
    {CMS_GROUPS "[[100, 2]]", "do not fit n_input"},
    {CMS_GROUPS "[[100, '((0+)+)+']]", "is not supported; list the tests"},
    {CMS_GROUPS "[[100, '5']]", "subtask 1 has no tests"},
};

REFUSAL_TEST(what_cannot_be_judged_is_refused, refusals)

SUITE(import_subtasks)
{
    tcase_add_test(tests, kilonova_has_subtasks_and_named_files);
    tcase_add_test(tests, kilonova_has_a_checker_and_points);
    tcase_add_test(tests, kilonova_names_the_standard_in_a_checkers_extension);
    tcase_add_test(tests, kilonova_runs_only_a_checker_that_is_marked);
    tcase_add_test(tests, kilonova_joins_two_keys_on_a_line);
    tcase_add_loop_test(tests, overlapping_subtasks_score_their_worst_test, 0, 2);
    ADD_TABLE_TEST(tests, partial_points_are_counted_and_rounded_as_the_system_does, halves);
    tcase_add_test(tests, cms_has_subtasks_in_gen);
    tcase_add_test(tests, cms_has_subtasks_by_pattern);
    ADD_TABLE_TEST(tests, what_cannot_be_judged_is_refused, refusals);
}
