#include "tests/pack/summary.h"

#define HEAD "format: 1\nname: sum\ngenerator: gen.py\n"
#define ONE_TEST "tests: [{file: a.in}]\n"

static bool load_text(const char *text, const char *with, struct task *task, struct error *error)
{
    AUTO_WORDS struct words groups = {0};
    words_split(&groups, with);
    if (text) {
        put_bundle("--- gen.py a.in\n");
        put_file("sum/assize.yaml", text);
    }
    return load_problem("sum", &groups, task, error);
}

START_TEST(a_full_manifest_is_read)
{
    AUTO_TASK struct task task = {0};
    struct error error = {0};
    put_seed("manifest/problem");
    ck_assert(load_text(NULL, NULL, &task, &error));
    ck_assert_str_eq(tests_summary(&task), "0-pairs=sample 1-pairs@small=20 2-pairs@small=20 "
                                           "3-pairs@large=5 4-pairs@large=5 5-pairs@huge=50");
    ck_assert_str_eq(groups_summary(&task), "small:sum large:all<small huge:min^large");
    ck_assert_str_eq(task.tests[2].generate, "--size 3 --seed {seed}");
    ck_assert_str_eq(task.tests[0].answer, "sum/sample.ok");
    ck_assert_uint_eq(task.making.seed, UINT64_MAX);
    ck_assert(task.running.limits.time == 100000 && task.running.limits.stack == 1 << 20 &&
              !task.running.limits.wall);
    ck_assert(task.running.allowances[0].time_factor == 5 &&
              task.running.allowances[0].extra_time == 500000);
    ck_assert(task.running.io == IO_FILES && task.running.comparison.kind == COMPARE_TOKENS);
    ck_assert(task.running.comparison.has_absolute && task.running.comparison.relative == 1e-6);
    ck_assert_int_eq(task.making.validator.protocol, PROTOCOL_ICPC);
    ck_assert_int_eq(task.making.submissions[0].verdicts,
                     VERDICT_BIT(VERDICT_TLE) | VERDICT_BIT(VERDICT_MLE));
    ck_assert_str_eq(task.making.submissions[1].with, "extra");
    ck_assert_int_eq(task.making.stress.count, 3);
    ck_assert_str_eq(task.making.oracle_inputs.items[0], "--size 2 --seed {seed}");
    ck_assert_ptr_null(task.origin.bundled);
}
END_TEST

START_TEST(an_optional_group_comes_only_when_asked_for)
{
    AUTO_TASK struct task task = {0};
    struct error error = {0};
    put_seed("manifest/problem");
    ck_assert(load_text(NULL, "extra", &task, &error));
    assert_contains(tests_summary(&task), "3-pairs@extra=20 4-pairs@large=5");
    assert_contains(groups_summary(&task), "large:all<small<extra");
    ck_assert_str_eq(task.tests[3].generator, "sum/other.py");
    task_free(&task);
    ck_assert(!load_text(NULL, "extr", &task, &error));
    assert_contains(error.text, "did you mean 'extra'");
}
END_TEST

START_TEST(ranges_multiply_and_unnamed_points_share_100)
{
    AUTO_TASK struct task task = {0};
    struct error error = {0};
    ck_assert(load_text(HEAD "groups: [{name: x, optional: true, points: 7}]\n"
                             "tests: [{generate: '{1..2} {0..-1} {a}'}, {file: a.in, group: x}]",
                        "x", &task, &error));
    ck_assert_str_eq(tests_summary(&task), "1-sum=25 2-sum=25 3-sum=25 4-sum=25 5-sum@x=7");
    ck_assert_str_eq(task.tests[1].generate, "1 -1 {a}");
    ck_assert_str_eq(task.tests[2].generate, "2 0 {a}");
}
END_TEST

static const struct refusal mistakes[] = {
    {"", ":1: 'format' is missing"},
    {"format: 2\nnovelty: 1\n", ":1: this is format 2"},
    {"format: 1\nname: a b\n", ":2: name: use up to 64 letters"},
    {HEAD, ":1: the problem has no tests"},
    {HEAD "groups: [{name: a, description: $N, M < 9$}]\n",
     ":4: unknown key 'M < 9$'; within braces a comma ends a value"},
    {HEAD "groups: [{name: a, description: \"$N \\times M$\"}]\n",
     ":4: description: write it on one line"},
    {HEAD "groups: [{name: a, description: {ro: \"$N \\ne M$\"}}]\n",
     ":4: description: write it on one line"},
    {HEAD "limts: {time: 1s}\n", ":4: unknown key 'limts'; did you mean 'limits'?"},
    {HEAD "limits: {time:1s}\n", ":4: unknown key 'time:1s'; put a space"},
    {HEAD "limits:\n  time: 0,1s\n", ":5: time: '0,1s' is not a time"},
    {HEAD "limits: {memory: 0}\n", ":4: memory: a limit must be more than 0"},
    {HEAD "seed: -1\n", ":4: seed: '-1' is not a whole number"},
    {HEAD "solver: gen.pi\n", ":4: there is no sum/gen.pi; did you mean 'gen.py'?"},
    {HEAD "solver: assize:../x.c\n", ":4: 'assize:../x.c' leads out of the library"},
    {HEAD "io: {input: ../a, output: b}\n", ":4: input: '../a' must be a plain file name"},
    {HEAD "io: {mode: files}\n", ":4: 'input' is missing"},
    {HEAD "compare: token\n", ":4: compare: 'token' is not known; did you mean 'tokens'?"},
    {HEAD "compare: {kind: exact, tolerance: 1}\n", ":4: compare: 'exact' takes no options"},
    {HEAD "tests: {file: a.in}\n", ":4: tests: expected a list"},
    {HEAD "tests: [{points: 1}]\n", ":4: a test needs either 'file' or 'generate'"},
    {HEAD "tests:\n- generate: {seed}\n", ":5: expected a generator's arguments; quote them"},
    {HEAD "tests: [{generate: '{sead}'}]\n", ":4: '{sead}' is not known; did you mean '{seed}'?"},
    {HEAD "tests: [{generate: '{1..x}'}]\n", ":4: '{1..x}' is not a range"},
    {HEAD "tests: [{generate: '{1..999999999999}'}]\n", ":4: this makes more than the limit"},
    {HEAD "tests: [{generate: '{1..2}', count: 9000}]\n", ":4: this makes more than the limit"},
    {HEAD "tests: [{file: a.in, points: 5}, {generate: x}]\n", ":4: the test 'x' has no points"},
    {HEAD "groups: [{name: big}]\ntests: [{file: a.in, group: bug}]\n",
     ":5: the group 'bug' is not known; did you mean 'big'?"},
    {HEAD "groups: [{name: a, depends: b}, {name: b}]\n", ":4: depends: 'b' must be listed before"},
    {HEAD "groups: [{name: a, parent: a}]\n", ":4: parent: 'a' must be listed before"},
    {HEAD "groups: [{name: a, points: 5}]\n" ONE_TEST, ":4: no test earns these points"},
    {HEAD "groups: [{name: a, points: 5}]\ntests: [{file: a.in, group: a, points: 6}]\n",
     ":4: the group has 5 points, but its tests name 6"},
    {HEAD "submissions: [{file: gen.py, verdict: TL}]\n", ":4: verdict: 'TL' is not known"},
};

START_TEST(a_mistake_gets_file_line_and_suggestion)
{
    AUTO_TASK struct task task = {0};
    struct error error = {0};
    AUTO_FREE char *message = xformat("sum/assize.yaml%s", mistakes[_i].message);
    ck_assert(!load_text(mistakes[_i].bundle, NULL, &task, &error));
    ck_assert_int_eq(error.status, STATUS_USAGE);
    assert_contains(error.text, message);
}
END_TEST

START_TEST(a_bundled_name_yields_to_tests_of_that_name)
{
    AUTO_TASK struct task task = {0};
    struct error error = {0};
    ck_assert(names_a_problem("joc6") && !names_a_problem("joc7") && !names_a_problem(""));
    expect_refusal("joc6", "run `assize gen joc6` first");
    sh_ok("mkdir joc6 && touch joc6/1.in joc6/1.ok");
    ck_assert(!names_a_problem("joc6"));
    ck_assert(load_problem("joc6", NULL, &task, &error));
    ck_assert_str_eq(task.origin.bundled, "joc6");
    task_free(&task);
    ck_assert(!load_problem("joc7", NULL, &task, &error));
    assert_contains(error.text, "did you mean 'joc6'?");
}
END_TEST

START_TEST(defines_are_names_of_macros)
{
    static const char *const wrong[] = {"'A=1'", "1A", "'-DA'", "'A B'", "''"};
    AUTO_TASK struct task task = {0};
    struct error error = {0};
    ck_assert(load_text(HEAD ONE_TEST "defines: [EVAL, _a1]\n", NULL, &task, &error));
    ck_assert(task.running.defines.count == 2);
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        AUTO_FREE char *text = xformat(HEAD ONE_TEST "defines: [%s]\n", wrong[i]);
        task_free(&task);
        ck_assert(!load_text(text, NULL, &task, &error));
        assert_contains(error.text, "assize.yaml:5: defines");
    }
}
END_TEST

SUITE(manifest)
{
    tcase_add_test(tests, defines_are_names_of_macros);
    tcase_add_test(tests, a_full_manifest_is_read);
    tcase_add_test(tests, an_optional_group_comes_only_when_asked_for);
    tcase_add_test(tests, ranges_multiply_and_unnamed_points_share_100);
    ADD_TABLE_TEST(tests, a_mistake_gets_file_line_and_suggestion, mistakes);
    tcase_add_test(tests, a_bundled_name_yields_to_tests_of_that_name);
}
