/* The scores of legacy ICPC packages, custom graders among them. */
#include "tests/pack/summary.h"

/* An input is the score that the validator gives for it, or "no" for a rejection. The answer, which
 * is the only output that has a line, gets 10. */
static void put_package(const char *settings, const char *scores)
{
    put_bundle("--- problem.yaml\ntype: scoring\nvalidation: custom score\n"
               "--- output_validators/v/run\n"
               "read got && { echo 10 >$3/score.txt; exit 42; }\n"
               "read n <$1; test $n = no && exit 43; echo $n >$3/score.txt; exit 42\n"
               "--- submissions/accepted/idle.sh\n#!/bin/sh\n--- .timelimit\n5\n");
    sh_ok("cd sum && mkdir -p data/secret/a data/secret/b data/sample && cd data && set -- %s && "
          "for t in sample/1 secret/a/1 secret/a/2 secret/b/1 secret/b/2; do "
          "echo $1 >$t.in; echo >$t.ans; shift; done",
          scores);
    put_bundle(settings);
}

#define IDLE "sum/submissions/accepted/idle.sh"
#define ROOT "--- data/testdata.yaml\non_reject: continue\n"
#define PLAIN_ROOT ROOT "grader_flags: ignore_sample\nrange: 0 10\n"
#define SECRET "--- data/secret/testdata.yaml\n"
#define EACH(settings)                                                                             \
    "--- data/secret/a/testdata.yaml\n" settings "\n--- data/secret/b/testdata.yaml\n" settings "\n"
/* The least of its parts, times its argument. */
#define RESCALED                                                                                   \
    PLAIN_ROOT EACH("{grading: custom, grader_flags: 3, accept_score: 10, range: 0 30, "           \
                    "on_reject: break}") "--- graders/g.sh\n#!/bin/sh\n"                           \
                                         "sort -k2n | { read v n; echo $v $((n * $1)); }\n"

#define PASS_OR_FAIL "--- problem.yaml\ntype: scoring\nvalidation: custom\n" PLAIN_ROOT
#define FOR_DOMJUDGE                                                                               \
    "--- problem.yaml\ntype: scoring\nvalidation: custom\n--- submissions/partial/a.sh\n# "        \
    "@EXPECTED_SCORE@: 1\n"

static const struct {
    const char *settings, *scores;
    double score, most;
} packages[] = {
    {PLAIN_ROOT EACH("grader_flags: max"), "1 3 7 no 2", 9, 20},
    {PLAIN_ROOT EACH("{grader_flags: max, on_reject: break}"), "1 3 7 2 no", 9, 20},
    {PLAIN_ROOT SECRET "grader_flags: max\n" EACH("grader_flags: avg"), "1 3 7 10 2", 6, 10},
    {PLAIN_ROOT SECRET "grader_flags: min\n" EACH("grader_flags: avg"), "1 3 7 10 2", 5, 10},
    {PLAIN_ROOT EACH("{grader_flags: always_accept, on_reject: break}"), "1 3 no no 5", 3, 20},
    {PLAIN_ROOT EACH("{grader_flags: sum, on_reject: break}"), "1 3 no 4 5", 12, 20},
    {PLAIN_ROOT EACH("{grader_flags: always_accept, reject_score: -1}"), "1 3 no 4 5", 11, 20},
    /* Only a rejected sample ends the judging, and not one with a low score. */
    {EACH("{grader_flags: min, range: 0 10}") SECRET "on_reject: continue\n", "0 3 7 4 5", 7, 30},
    {EACH("{grader_flags: min, range: 0 10}") SECRET "on_reject: continue\n", "no 3 7 4 5", 0, 30},
    {RESCALED, "1 3 7 10 10", 39, 60},
    {RESCALED, "1 no 7 4 10", 12, 60},
    /* Scores above the best count in full, until the grader caps their sum. */
    {ROOT "grading: custom\nrange: 0 20\n" SECRET "grading: default\n" EACH(
         "{grader_flags: min, range: 0 10}") "--- graders/g.sh\n#!/bin/sh\n"
                                             "read v n; read v n; echo AC $((n < 20 ? n : 20))\n",
     "0 12 13 5 6", 17, 20},
    /* With no range, a test is worth the 10 of its answer, and a higher score counts in full. So
     * does a sample, unless it is ignored. */
    {ROOT, "1 3 7 no 2", 13, 50},
    {ROOT, "1 13 10 10 10", 44, 50},
    {ROOT EACH("grader_flags: min"), "1 3 7 10 2", 6, 30},
    {ROOT SECRET "grader_flags: max\n" EACH("grader_flags: avg"), "1 3 7 10 2", 7, 20},
    {ROOT "--- data/secret/a/testdata.yaml\naccept_score: 20\n", "1 3 7 10 2", 23, 70},
    {"--- problem.yaml\ntype: scoring\nvalidation: custom\n"
     "grading: {accept_score: 25, on_reject: continue}\n" EACH("accept_score: 3"),
     "1 0 7 no 99", 100, 125},
    /* A range caps no test's score. */
    {PLAIN_ROOT EACH("range: 0 100"), "1 80 20 0 0", 100, 200},
    /* What was earned before a rejection is kept, and a group that forgives stops nothing. */
    {PASS_OR_FAIL EACH("{on_reject: break, accept_score: 25}"), "1 1 no 1 1", 75, 100},
    {PASS_OR_FAIL SECRET "on_reject: break\n" EACH(
         "{on_reject: continue, grader_flags: always_accept, accept_score: 25}"),
     "1 1 no 1 1", 75, 100},
    {PASS_OR_FAIL SECRET "on_reject: break\n" EACH(
         "{on_reject: continue, grader_flags: always_accept first_error, accept_score: 25}"),
     "1 1 no 1 1", 25, 100},
    /* DOMjudge gives accept_score once, and otherwise takes the validator's scores unasked. */
    {FOR_DOMJUDGE EACH("{range: 0 20, grader_flags: avg}"), "9 3 7 no 2", 6, 40},
};

START_TEST(judge_and_grade_give_the_formats_score_lazily_or_not)
{
    put_package(packages[_i].settings, packages[_i].scores);
    json_t *result = parse_json(sh("assize judge sum " IDLE " --json").out);
    ck_assert_double_eq(number_at(result, "score"), packages[_i].score);
    ck_assert_double_eq(number_at(result, "max_score"), packages[_i].most);
    sh_ok("assize grade sum --submissions sum/submissions/accepted -o out --lazy");
    ck_assert_double_eq(
        number_at(parse_json(get_file("out/scoreboard.json")), "contestants.0.total"),
        packages[_i].score);
}
END_TEST

/* A score counts queries, and at most 5 earn all of a subtask's points. */
#define FEWER_IS_BETTER                                                                            \
    PLAIN_ROOT EACH("{grading: custom, range: 0 30}") "--- graders/g.sh\n#!/bin/sh\n"              \
                                                      "sort -k2nr | { read v n; echo $v $((n <= "  \
                                                      "5 ? 30 : 10)); }\n"

static const struct {
    const char *settings, *scores, *verdicts;
} graded[] = {
    {FEWER_IS_BETTER, "0 0 5 3 3", "AC AC AC AC AC 60"},
    {FEWER_IS_BETTER, "0 5 40 40 40", "PA AC PA PA PA 20"},
    {RESCALED, "0 10 10 9 10", "PA AC AC PA AC 57"},
};

START_TEST(only_the_grader_knows_which_scores_are_full)
{
    put_package(graded[_i].settings, graded[_i].scores);
    json_t *result = parse_json(sh("assize judge sum " IDLE " --json").out);
    AUTO_FREE char *verdicts =
        xformat("%s %s %s %s %s %g", text_at(result, "verdict"), text_at(result, "tests.1.verdict"),
                text_at(result, "tests.2.verdict"), text_at(result, "tests.3.verdict"),
                text_at(result, "tests.4.verdict"), number_at(result, "score"));
    ck_assert_str_eq(verdicts, graded[_i].verdicts);
}
END_TEST

START_TEST(unbounded_scores_are_measured_against_the_answers)
{
    put_package(ROOT, "10 10 9 10 11");
    struct outcome judged = sh_expect(1, "assize judge sum " IDLE " --json");
    json_t *result = parse_json(judged.out);
    assert_contains(judged.err, "5 tests, points not given");
    ck_assert_str_eq(text_at(result, "tests.1.verdict"), "AC");
    ck_assert_str_eq(text_at(result, "tests.2.verdict"), "PA");
    ck_assert_str_eq(text_at(result, "tests.4.verdict"), "AC");
    edit_file("sum/output_validators/v/run", "echo 10", "echo 0");
    assert_contains(sh_expect(2, "assize judge sum " IDLE " -j1").err,
                    "best score for test sample-1 is not known, since its answer earns nothing");
}
END_TEST

START_TEST(a_group_after_the_end_of_judging_shows_no_points)
{
    put_package("--- data/testdata.yaml\non_reject: break\n", "no 3 7 4 5");
    const char *out = sh_expect(1, "assize judge sum " IDLE).out;
    assert_contains(out, "group secret: 0/40");
    assert_contains(out, "group secret/b: 0/20");
    assert_contains(out, "WA  score 0/50");
}
END_TEST

START_TEST(a_changed_grader_changes_the_verdicts_that_were_kept)
{
    const char *grade = "assize grade sum --submissions sum/submissions/accepted -o out";
    put_package(FEWER_IS_BETTER, "0 1 2 3 4");
    sh_ok("%s", grade);
    assert_contains(sh_ok("%s", grade).err, "ran 0 tests");
    assert_lacks(get_file("out/scoreboard.json"), "\"PA\"");
    edit_file("sum/graders/g.sh", "<= 5", "<= 3");
    sh_ok("%s", grade);
    assert_contains(get_file("out/scoreboard.json"), "\"PA\"");
}
END_TEST

START_TEST(a_grader_that_fails_is_a_judge_error)
{
    put_package(RESCALED, "1 1 1 1 1");
    assert_contains(sh_expect(2, "assize export sum --to cms -o out").err, "ICPC graders");
    put_file("sum/graders/g.sh", "#!/bin/sh\necho fine\n");
    assert_contains(sh_expect(3, "assize judge sum " IDLE).out, "not a verdict and a score");
    put_file("sum/graders/g.sh", "#!/bin/sh\necho AC 1; exit 4\n");
    sh_expect(3, "assize grade sum --submissions sum/submissions/accepted -o out");
}
END_TEST

START_TEST(an_accepted_answer_may_score_nothing)
{
    put_package(PLAIN_ROOT, "0 0 0 0 5");
    assert_contains(sh("assize verify sum").out, "1 of 1 got what is declared");
    edit_file("sum/problem.yaml", "custom score", "custom");
    struct outcome judged = sh_ok("assize judge sum " IDLE);
    assert_contains(judged.err, "score.txt from the validator is not used");
    assert_contains(judged.out, "score 4/4");
}
END_TEST

START_TEST(points_that_a_pass_fail_package_cannot_have_are_named)
{
    put_package(EACH("accept_score: 50"), "1 1 1 1 1");
    assert_lacks(sh("assize judge sum " IDLE).err, "type: scoring");
    put_file("sum/problem.yaml", "validation: custom\n");
    assert_contains(sh("assize judge sum " IDLE).err, "no problem.yaml says 'type: scoring'");
}
END_TEST

START_TEST(domjudge_gives_a_group_its_accept_score_once)
{
    put_bundle(
        "--- problem.yaml\ntype: scoring\n--- .timelimit\n5\n"
        "--- submissions/partial/two.sh\n#!/bin/sh\n# @EXPECTED_SCORE@: 30\necho 2\n"
        "--- data/sample/1.in data/sample/1.ans data/secret/a/1.in data/secret/a/1.ans\n2\n"
        "--- data/secret/a/2.in data/secret/a/2.ans data/secret/b/1.in data/secret/b/1.ans\n2\n"
        "--- data/secret/b/2.in data/secret/b/2.ans\n3\n" EACH("accept_score: 30"));
    assert_contains(sh("assize judge sum sum/submissions/partial/two.sh").out, "score 30/60");
    sh_ok("rm sum/data/secret/b/testdata.yaml");
    expect_refusal("sum", "its scores for data/secret/b are not known");
}
END_TEST

START_TEST(a_saved_failure_is_judged_as_its_package_is)
{
    put_bundle(
        "--- problem.yaml\nvalidation: custom\n--- .timelimit\n5\n"
        "--- output_validators/v/run\n"
        "read got; read due <$2; test $got = $due || exit 43; echo 0 >$3/score.txt; exit 42\n"
        "--- input_validators/v.c\nint main(void) { return 42; }\n"
        "--- submissions/accepted/right.sh\n#!/bin/sh\necho 2\n"
        "--- wrong.sh\n#!/bin/sh\necho 3\n--- data/secret/1.in data/secret/1.ans\n2\n");
    sh_expect(1, "assize stress sum sum/wrong.sh --shrink-for 0 -o saved");
    assert_contains(sh_ok("assize judge saved sum/submissions/accepted/right.sh").out,
                    "score 100/100");
}
END_TEST

START_TEST(an_empty_python_file_is_a_wrong_answer)
{
    need_program("python3");
    put_bundle("--- problem.yaml submissions/wrong_answer/nothing.py\n"
               "--- data/secret/1.in data/secret/1.ans\n2\n");
    assert_contains(sh("assize verify sum").out, "1 of 1 got what is declared");
}
END_TEST

SUITE(import_icpc_scores)
{
    ADD_TABLE_TEST(tests, judge_and_grade_give_the_formats_score_lazily_or_not, packages);
    ADD_TABLE_TEST(tests, only_the_grader_knows_which_scores_are_full, graded);
    tcase_add_test(tests, unbounded_scores_are_measured_against_the_answers);
    tcase_add_test(tests, a_group_after_the_end_of_judging_shows_no_points);
    tcase_add_test(tests, a_changed_grader_changes_the_verdicts_that_were_kept);
    tcase_add_test(tests, a_grader_that_fails_is_a_judge_error);
    tcase_add_test(tests, an_accepted_answer_may_score_nothing);
    tcase_add_test(tests, points_that_a_pass_fail_package_cannot_have_are_named);
    tcase_add_test(tests, domjudge_gives_a_group_its_accept_score_once);
    tcase_add_test(tests, a_saved_failure_is_judged_as_its_package_is);
    tcase_add_test(tests, an_empty_python_file_is_a_wrong_answer);
}
