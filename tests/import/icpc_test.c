#include "tests/pack/summary.h"

#define HAS(set, verdict) (((set)&VERDICT_BIT(VERDICT_##verdict)) != 0)

START_TEST(legacy_groups_nest)
{
    AUTO_TASK struct task task = {0};
    put_seed("icpc/legacy");
    expect_pack("sum", &task);
    ck_assert_str_eq(task.origin.format, "icpc-legacy");
    ck_assert_str_eq(tests_summary(&task),
                     "sample-1@sample=1 secret-a-1@secret/a=30 secret-a-2@secret/a=30 "
                     "secret-b-1@secret/b=70 secret-b-x-1@secret/b/x=35 "
                     "secret-b-x-2@secret/b/x=35");
    ck_assert_str_eq(groups_summary(&task), "sample:sum secret:sum secret/a:least^secret "
                                            "secret/b:average^secret secret/b/x:sum^secret/b");
    ck_assert_double_eq(task_max_score(&task), 100);
    ck_assert(task.running.limits.time == 500000 && task.running.limits.output == 2 << 20);
    ck_assert(task.running.comparison.ignore_case && task.running.comparison.absolute == 1e-6);
    ck_assert(!task.tests[1].comparison && !task.tests[4].comparison->ignore_case);
    ck_assert(task.tests[4].comparison->has_relative);
    ck_assert_str_eq(task.scoring.groups[2].validate, "n=5");
    ck_assert_int_eq(task.making.validator.protocol, PROTOCOL_ICPC);
    ck_assert_int_eq(task.making.submissions[0].permitted, VERDICT_BIT(VERDICT_AC));
    ck_assert(HAS(task.making.submissions[2].required, MLE) &&
              !HAS(task.making.submissions[2].required, WA));
    assert_contains(notes_summary(&task), "check.viva is not used");
}
END_TEST

START_TEST(the_2025_format_has_dependencies_and_rules_for_submissions)
{
    AUTO_TASK struct task task = {0};
    put_seed("icpc/2025");
    expect_pack("sum", &task);
    ck_assert_str_eq(task.origin.format, "icpc-2025");
    ck_assert_str_eq(task.showing.title, "A sum");
    ck_assert_str_eq(tests_summary(&task),
                     "sample-1@sample=sample secret-a-1@secret/a=20 secret-b-1@secret/b=15 "
                     "secret-b-2@secret/b=15 secret-c-1@secret/c=25 secret-c-deep-1@secret/c=25");
    assert_contains(groups_summary(&task),
                    "secret/a:all^secret secret/b:min^secret<sample<secret/a");
    ck_assert(task.running.limits.time == 1500000 && task.tests[2].full_marks == 30);
    ck_assert_str_eq(task.running.checker.source, "sum/output_validator");
    ck_assert_str_eq(task.tests[2].checker_args, "mode 'two words'");
    ck_assert_str_eq(task.tests[5].checker_args, "own");
    ck_assert_str_eq(task.making.invalid, "sum/data/invalid_input");
    ck_assert(task.making.submissions[1].score == 20 &&
              HAS(task.making.submissions[1].required, RTE));
    ck_assert(HAS(task.making.submissions[2].permitted, TLE) &&
              !HAS(task.making.submissions[2].permitted, RTE));
    assert_contains(notes_summary(&task), "not checked: other/{o,p}.* (secret/a)");
}
END_TEST

START_TEST(an_interactive_task_needs_no_answers)
{
    AUTO_TASK struct task task = {0};
    put_seed("icpc/interactive");
    expect_pack("sum", &task);
    ck_assert_str_eq(tests_summary(&task), "secret-1@secret=50 secret-2@secret=50");
    ck_assert_str_eq(task.running.interactor.source, "sum/output_validators/talk");
    ck_assert(task.running.limits.time == 3000000 && !task.tests[0].answer);
}
END_TEST

#define TESTS "--- data/secret/10.in data/secret/10.ans data/secret/9.in data/secret/9.ans\n"

START_TEST(a_plain_package_runs_in_byte_order_under_assumed_limits)
{
    AUTO_TASK struct task task = {0};
    put_bundle(TESTS "--- problem.yaml output_validators/v.c\n");
    expect_pack("sum", &task);
    ck_assert_str_eq(tests_summary(&task), "secret-10=50 secret-9=50");
    ck_assert(task.running.limits.time == 2000000 && !task_has(&task, ROLE_CHECKER));
    ck_assert(task.making.time_rule.factor == 5 && task.making.time_rule.step == 1000000);
    assert_contains(notes_summary(&task), "does not say 'validation: custom'");
    sh_ok("ln -s . sum/data/secret/again");
    expect_refusal("sum", "a link that leads in a circle");
}
END_TEST

START_TEST(verify_builds_a_validator_of_several_files_and_checks_submissions)
{
    put_bundle("--- problem.yaml\nvalidation: custom\nvalidator_flags: 2\n"
               "--- data/secret/1.in\n3\n--- data/secret/1.ans\n6\n"
               "--- output_validators/even/code.c\nint code(int right) { return 43 - right; }\n"
               "--- output_validators/even/main.c\n#include <stdio.h>\n#include <stdlib.h>\n"
               "int code(int right);\nint main(int argc, char **argv) { int n, more;\n"
               "  return code(scanf(\"%d %d\", &n, &more) == 1 && n % atoi(argv[4]) == 0); }\n"
               "--- submissions/accepted/four.c\n#include <stdio.h>\nint main() { puts(\"4\"); }\n"
               "--- submissions/wrong_answer/five.c\n#include <stdio.h>\n"
               "int main() { puts(\"5\"); }\n"
               "--- submissions/run_time_error/exit.c\nint main() { return 1; }\n");
    assert_contains(sh("assize verify sum").out, "3 of 3 got what is declared");
    struct outcome judged = sh_ok("assize judge sum sum/submissions/accepted/four.c --json");
    ck_assert_str_eq(text_at(parse_json(judged.out), "verdict"), "AC");
    assert_contains(judged.err, "icpc-legacy");
}
END_TEST

START_TEST(only_sources_that_can_be_built_are_submissions)
{
    AUTO_TASK struct task task = {0};
    put_bundle("--- problem.yaml data/secret/1.in data/secret/1.ans submissions/accepted/keep\n"
               "--- submissions/accepted/a.c submissions/accepted/b.hs submissions/accepted/in\n1\n"
               "--- submissions/accepted/script\n#!/bin/sh\n"
               "--- submissions/accepted/old.py\nprint 1\n");
    sh_ok("cd sum/submissions/accepted && cp /bin/true a.c.bin && "
          "printf '\\312\\376\\272\\276\\0' > A.class");
    expect_pack("sum", &task);
    ck_assert_uint_eq(task.making.submission_count, 4);
    assert_contains(notes_summary(&task), "no source, not checked: accepted/A.class, "
                                          "accepted/a.c.bin, accepted/in, accepted/keep");
    assert_contains(task.making.submissions[2].file, "/submissions/accepted/old.py2");
}
END_TEST

#define SCORED "--- problem.yaml\nproblem_format_version: 2025-09\ntype: scoring\n"
#define TWO_GROUPS                                                                                 \
    "--- data/secret/a/1.in data/secret/a/1.ans data/secret/a/2.in data/secret/a/2.ans\n"          \
    "--- data/secret/b/1.in data/secret/b/1.ans data/secret/b/2.in data/secret/b/2.ans\n"
static const char *const drafts[] = {
    SCORED TWO_GROUPS
    "--- data/secret/testdata.yaml\nscoring: {aggregation: sum}\n"
    "--- data/secret/a/testdata.yaml\nscoring: {score: 20, aggregation: min}\n"
    "--- data/secret/b/testdata.yaml\nscoring: {score: 80, require_pass: secret/a}\n",
    SCORED TWO_GROUPS "--- data/secret/testdata.yaml\nmax_score: 100\n"
                      "--- data/secret/a/testdata.yaml\n{max_score: 20, score_aggregation: min}\n"
                      "--- data/secret/b/testdata.yaml\n{max_score: 80, require_pass: secret/a}\n",
};

START_TEST(drafts_give_scores_in_testdata_yaml)
{
    AUTO_TASK struct task task = {0};
    put_bundle(drafts[_i]);
    expect_pack("sum", &task);
    ck_assert_str_eq(tests_summary(&task), "secret-a-1@secret/a=10 secret-a-2@secret/a=10 "
                                           "secret-b-1@secret/b=40 secret-b-2@secret/b=40");
    ck_assert_str_eq(groups_summary(&task),
                     "secret:sum secret/a:min^secret secret/b:all^secret<secret/a");
}
END_TEST

#define BY_VALIDATOR                                                                               \
    "--- problem.yaml\ntype: scoring\nvalidation: custom score\n--- data/secret/testdata.yaml\n"
/* The validator gives the two tests 10 and 30. */
static const char *const aggregations[][2] = {
    {BY_VALIDATOR "{accept_score: 40, grader_flags: min}\n", "score 10/40"},
    {BY_VALIDATOR "{accept_score: 40, grader_flags: avg}\n", "score 20/40"},
    {BY_VALIDATOR "{range: 0 100, grader_flags: avg}\n", "score 20/100"},
    {BY_VALIDATOR "{accept_score: 40}\n", "score 40/80"},
    {SCORED "--- data/secret/test_group.yaml\nscore_aggregation: min\n", "score 10/100"},
    {SCORED, "score 40/100"},
};

START_TEST(a_validators_scores_are_aggregated)
{
    put_bundle("--- data/secret/1.in\n10\n--- data/secret/2.in\n30\n"
               "--- data/secret/1.ans data/secret/2.ans\n--- idle.c\nint main(void) { return 0; }\n"
               "--- output_validators/v.py\nimport shutil, sys\n"
               "shutil.copyfile(sys.argv[1], sys.argv[3] + 'score.txt')\nsys.exit(42)\n");
    put_bundle(aggregations[_i][0]);
    assert_contains(sh("assize judge sum sum/idle.c").out, aggregations[_i][1]);
}
END_TEST

START_TEST(the_last_of_a_repeated_key_counts)
{
    AUTO_TASK struct task task = {0};
    put_bundle(TESTS "--- problem.yaml\ntype: pass-fail\ntype: scoring\n"
                     "--- data/secret/testdata.yaml\naccept_score: 1\naccept_score: 7\n");
    expect_pack("sum", &task);
    ck_assert_str_eq(tests_summary(&task), "secret-10@secret=7 secret-9@secret=7");
    assert_contains(notes_summary(&task),
                    "problem.yaml (type), data/secret/testdata.yaml (accept_score)");
}
END_TEST

START_TEST(domjudges_ini_comes_before_its_other_file)
{
    AUTO_TASK struct task task = {0};
    put_bundle(TESTS "--- .timelimit\n1\n--- domjudge-problem.ini\ntimelimit='3'\n"
                     "special_compare=compare\nspecial_compare_args=\"float_tolerance 0.5\"\n");
    expect_pack("sum", &task);
    ck_assert(task.running.limits.time == 3000000 && task.making.time_rule.factor == 0);
    ck_assert(task.running.comparison.absolute == 0.5);
}
END_TEST

#define ONE_TEST "--- data/secret/1.in data/secret/1.ans\n--- six.sh\n#!/bin/sh\necho 6\n"
#define WANTS_SIX "read n; test $n = 6 && exit 42; exit 43\n"
#define LATER "--- problem.yaml\nproblem_format_version: 2025-09\n"
static const char *const validators[] = {
    ONE_TEST LATER "--- output_validator/run\n" WANTS_SIX,
    ONE_TEST LATER "--- output_validator/v.txt\n#!/bin/sh\n" WANTS_SIX
                   "--- output_validator/build\n#!/bin/sh\ncp v.txt run && chmod +x run\n",
    ONE_TEST LATER "--- output_validator/build\ncc -o v v.c\n"
                   "--- output_validator/run\n#!/bin/sh\n\"$(dirname \"$0\")/v\" \"$@\"\n"
                   "--- output_validator/v.c\nint getchar(void);\n"
                   "int main(void) { return getchar() == '6' ? 42 : 43; }\n",
    ONE_TEST LATER "constants: {six: 6, code: {value: 42, bad: 43}}\n"
                   "--- data/secret/test_group.yaml\noutput_validator_args: ['{{six.value}}']\n"
                   "--- output_validator/run\n"
                   "read n; test $n$4 = {{six}}6 && exit {{code}}; exit {{code.bad}} # {{other}}\n",
};

START_TEST(validators_may_have_scripts_and_constants)
{
    put_bundle(validators[_i]);
    put_file("five.sh", "#!/bin/sh\necho 5\n");
    assert_contains(sh_ok("assize judge sum sum/six.sh").out, "score 100/100");
    assert_contains(sh_expect(1, "assize judge sum five.sh").out, "WA");
}
END_TEST

START_TEST(a_build_script_is_confined_and_must_leave_a_program)
{
    put_bundle(ONE_TEST LATER);
    sh_ok("mkdir sum/output_validator && echo \"echo >$PWD/outside; true\" "
          ">sum/output_validator/build");
    assert_contains(sh_expect(2, "assize judge sum sum/six.sh").err, "leave a file named run");
    sh_ok("test ! -e outside");
}
END_TEST

START_TEST(every_output_validator_must_accept)
{
    put_bundle("--- data/secret/1.in\n1\n--- data/secret/1.ans\n6\n"
               "--- problem.yaml\ntype: scoring\nvalidation: custom score\n"
               "--- data/testdata.yaml\naccept_score: 16\n"
               "--- output_validators/a/run\nread n; echo 1 >$3score.txt; test $n = 4 && exit 43; "
               "exit 42\n"
               "--- output_validators/b/run\n"
               "read n; echo 1$n >$3score.txt; test $n = 5 && exit 43; exit 42\n"
               "--- input_validators/v/run\nexit 42\n"
               "--- submissions/accepted/six.py\nprint(6)\n");
    sh_ok("for n in 3 4 5 6; do printf '#!/bin/sh\\necho %%s\\n' $n >$n.sh; done");
    assert_contains(sh_expect(1, "assize judge sum 3.sh --time 2s").out, "PA  score 13/16");
    assert_contains(sh_expect(1, "assize judge sum 4.sh --time 2s").out, "WA  score 0/16");
    assert_contains(sh_expect(1, "assize judge sum 5.sh --time 2s").out, "WA  score 0/16");
    assert_contains(sh_ok("assize judge sum 6.sh --time 2s").out, "AC  score 16/16");
    assert_contains(sh_expect(2, "assize export sum --to cms -o out --time 2s").err,
                    "several checkers");
    sh_ok("assize judge sum 6.sh --time 2s --compare tokens");

    /* The saved failure is a pack, which needs both. */
    sh_expect(1, "assize stress sum 4.sh --time 2s -o failure");
    assert_contains(sh_expect(1, "assize judge failure 4.sh").out, "WA");
    sh_ok("assize judge failure 6.sh");

    sh_ok("assize verify sum --time 2s --submission sum/submissions/accepted/six.py | grep '^ok "
          "*submissions'");
    put_file("sum/output_validators/a/run", "exit 43\n");
    sh_ok("assize verify sum --time 2s | grep '^FAIL *submissions'");
}
END_TEST

#define LEGACY TESTS "--- problem.yaml\n"
#define NEWER LEGACY "problem_format_version: 2025-09\n"
#define GRADED LEGACY "type: scoring\n--- data/secret/testdata.yaml\n"
#define TWO_VALIDATORS "--- output_validators/a.c output_validators/b.c\n"
static const struct refusal refusals[] = {
    {LEGACY "--- data/secret/3.in\n", "3.in has no answer"},
    {LEGACY "validaton: custom\n", "problem.yaml:1: unknown key 'validaton'"},
    {LEGACY "validation: custom\n", "needs a validator in output_validators/"},
    {LEGACY "validation: custom interactive\n" TWO_VALIDATORS, "than one"},
    {LEGACY "validation: custom multi-pass\n" TWO_VALIDATORS, "than one"},
    {NEWER TWO_VALIDATORS, "than one"},
    {LEGACY "validator_flags: float_tolerance\n", "problem.yaml:1: float_tolerance needs a number"},
    {LEGACY "validator_flags: loose\n", "has no flag 'loose'"},
    {LEGACY "problem_format_version: 2099-01\n", "'2099-01' is not known"},
    {LEGACY "grading: {objective: min}\n", "better when lower"},
    {LEGACY "--- .timelimit\nsoon\n", ".timelimit: expected a time limit"},
    {GRADED "grading: custom\n", "a custom grader"},
    {LEGACY "type: scoring\nvalidation: custom score interactive\n--- output_validators/a.c\n",
     "unbounded"},
    {GRADED "max_score: 40\n", "testdata.yaml:1: 'max_score' is of another version"},
    {SCORED TESTS "--- data/secret/test_group.yaml\naccept_score: 5\n", "of another version"},
    {SCORED TESTS "--- data/secret/testdata.yaml\nscoring: {max_score: 5}\n", "'max_score'"},
    {NEWER "type: [multi-pass]\n", "needs an output validator"},
    {NEWER "--- data/secret/9.yaml\nargs: [fast]\n", "command-line arguments"},
    {NEWER "--- data/secret/9.files/a\n", "extra files"},
    {NEWER "type: scoring\n--- data/secret/test_group.yaml\nmax_score: unbounded\n", "unbounded"},
    {NEWER "type: scoring\n--- data/secret/test_group.yaml\nrequire_pass: x\n", "not an earlier"},
    {"--- problem.yaml\n", "has no tests"},
    {"--- problem.yaml data/sample/1.in data/sample/1.ans\n", "has no tests in secret/"},
    {GRADED "--- data/secret/b/testdata.yaml\naccept_score: 5\n", "b has points but no tests"},
    {LEGACY "--- data/secret/3.ans\n", "3.ans has no input"},
    {LEGACY "--- domjudge-problem.ini\nspecial_compare='float'\n", "ini:1: special_compare names"},
    {LEGACY "--- domjudge-problem.ini\nspecial_compare_args=x\n", "ini:1: the default validator"},
    {LEGACY "--- domjudge-problem.ini\nTIMELIMIT=3\n", "did you mean 'timelimit'"},
    {LEGACY "--- domjudge-problem.ini\nspecial_run=talk\n", "ini:1: special_run names"},
};

REFUSAL_TEST(what_cannot_be_judged_is_refused, refusals)

SUITE(import_icpc)
{
    tcase_add_test(tests, legacy_groups_nest);
    tcase_add_test(tests, the_2025_format_has_dependencies_and_rules_for_submissions);
    tcase_add_test(tests, an_interactive_task_needs_no_answers);
    tcase_add_test(tests, a_plain_package_runs_in_byte_order_under_assumed_limits);
    tcase_add_test(tests, only_sources_that_can_be_built_are_submissions);
    tcase_add_test(tests, verify_builds_a_validator_of_several_files_and_checks_submissions);
    ADD_TABLE_TEST(tests, drafts_give_scores_in_testdata_yaml, drafts);
    ADD_TABLE_TEST(tests, a_validators_scores_are_aggregated, aggregations);
    tcase_add_test(tests, the_last_of_a_repeated_key_counts);
    tcase_add_test(tests, domjudges_ini_comes_before_its_other_file);
    ADD_TABLE_TEST(tests, validators_may_have_scripts_and_constants, validators);
    tcase_add_test(tests, every_output_validator_must_accept);
    tcase_add_test(tests, a_build_script_is_confined_and_must_leave_a_program);
    ADD_TABLE_TEST(tests, what_cannot_be_judged_is_refused, refusals);
}
