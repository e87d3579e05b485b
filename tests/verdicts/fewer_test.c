/* The flags that run fewer tests: --test, --group, --lazy, and verify without --grid. */
#include "tests/verdicts/quarters.h"

#include "core/buffer.h"
#include "core/words.h"

enum { TESTS = 7 };

/* Two tests in each of three groups, and one in none. */
static void put_groups(const char *more)
{
    static const char *const groups[TESTS] = {"a", "a", "b", "b", "c", "c"};
    AUTO_BUFFER struct buffer manifest = {0};
    buffer_format(&manifest,
                  "format: 1\nname: task\n" ROOMY_LIMITS "%s%sgroups:\n"
                  "  - {name: a, scoring: all}\n  - {name: b, scoring: sum, depends: [a]}\n  - "
                  "{name: c, scoring: min}\ntests:\n",
                  put_quarters_checker("pack", CMS_SHARE), more);
    for (int i = 0; i < TESTS; i++) {
        AUTO_FREE char *path = xformat("pack/%d.in", i);
        AUTO_FREE char *input = xformat("%d 1\n", i);
        put_file(path, input);
        buffer_format(&manifest, "  - {name: t%d, input: %d.in, answer: ok, points: 10%s%s}\n", i,
                      i, groups[i] ? ", group: " : "", groups[i] ? groups[i] : "");
    }
    put_file("pack/ok", "4\n");
    put_file("pack/pack.yaml", manifest.data);
    put_quarters_program("class/pupil.sh", (int[]){0, WHOLE, WHOLE, CRASH, 2, WHOLE, WHOLE}, TESTS);
}

static void assert_result(json_t *result, const char *verdicts, double score)
{
    AUTO_WORDS struct words names = {0};
    for (size_t i = 0; i < json_array_size(json_at(result, "tests")); i++)
        words_add(&names, text_at(json_array_get(json_at(result, "tests"), i), "verdict"));
    AUTO_FREE char *got = words_join(&names, " ");
    ck_assert_str_eq(got, verdicts);
    ck_assert_double_eq(number_at(result, "score"), score);
}

#define LAZY_VERDICTS "WA SKIP SKIP SKIP PA AC AC"

START_TEST(lazy_judging_skips_the_same_tests_with_any_workers)
{
    put_groups("");
    for (int jobs = 1; jobs <= 4; jobs += 3)
        assert_result(parse_json(sh_expect(1, JUDGE " --lazy --json -j%d", jobs).out),
                      LAZY_VERDICTS, 20);
    assert_contains(sh_expect(1, JUDGE " --lazy").out, "t1    SKIP         0/10\n");
}

START_TEST(a_lazy_journal_serves_any_later_grading)
{
    put_groups("");
    assert_contains(sh_ok(GRADE " --lazy -j1").err, "ran 4 tests");
    assert_result(graded_result(), LAZY_VERDICTS, 20);
    assert_contains(page_at(0), "<b class=SKIP>SKIP</b>");
    assert_contains(get_file("out/index.html"), "skipped for all");
    assert_contains(sh_ok(GRADE " --lazy").err, "built 0 submissions, ran 0 tests");

    edit_file("pack/pack.yaml", "scoring: all", "scoring: sum");
    assert_contains(sh_ok(GRADE " --lazy -j1").err, "ran 1 test,");
    assert_result(graded_result(), "WA AC SKIP SKIP PA AC AC", 30);
    assert_contains(sh_ok(GRADE).err, "ran 2 tests");
    assert_result(graded_result(), "WA AC AC RTE PA AC AC", 30);
    sh_ok(GRADE " --lazy");
    assert_result(graded_result(), "WA AC SKIP SKIP PA AC AC", 30);
}

START_TEST(a_needed_test_that_repeats_a_skipped_one_is_run)
{
    put_groups("");
    edit_file("pack/pack.yaml", "input: 6.in", "input: 1.in");
    sh_ok(GRADE " --lazy");
    assert_result(graded_result(), LAZY_VERDICTS, 20);
}

START_TEST(chosen_tests_are_scored_alone)
{
    put_groups("");
    json_t *result = parse_json(sh_expect(1, JUDGE " --json --group b --test t6").out);
    assert_result(result, "AC RTE AC", 20);
    ck_assert_double_eq(number_at(result, "max_score"), 30);
    assert_contains(sh_ok(JUDGE " --test t1").out, "AC  score 10/10\n");
    assert_contains(sh_expect(2, JUDGE " --test t9").err, "no test 't9'; it has t0, t1,");
    assert_contains(sh_expect(2, JUDGE " --group d").err, "no group 'd'; it has a, b");
    assert_contains(sh_expect(2, JUDGE " --with a").err, "--with is for a problem");
}

START_TEST(a_problem_is_judged_on_the_tests_that_it_needs)
{
    put_file("sum/assize.yaml",
             "format: 1\nname: sum\n" ROOMY_LIMITS "generator: make.sh\nsolver: sum.sh\n"
             "tests:\n  - {generate: '1'}\n  - {generate: 'x'}\n");
    put_file("sum/make.sh", "#!/bin/sh\n[ $1 != x ] && echo $1 2\n");
    put_file("sum/sum.sh", "#!/bin/sh\nread a b\necho $((a + b))\n");
    assert_contains(sh_ok("assize judge sum sum/sum.sh --test 1-sum").out, "AC  score 50/50\n");
    assert_contains(sh_expect(2, "assize judge sum sum/sum.sh").err, "test 2-sum");
    edit_file("sum/assize.yaml", "'x'", "'5'");
    assert_contains(sh_ok("assize judge sum sum/sum.sh").out, "AC  score 100/100\n");
}

static const struct {
    const char *declared, *row;
} declarations[] = {
    {"verdict: WA", "W. .R -- -  WA       -\n"},
    {"verdict: AC", "W- -- -- -  WA       -  FAIL"},
    {"required: PA", "W. .R P- -  WA       -\n"},
    {"required: TLE", "W. .R P. .  WA      20  FAIL"},
    {"score: 20", "W. .R P. .  WA      20\n"},
    {"permitted: [AC, WA, RTE]", "W. .R P- -  WA       -  FAIL"},
    {"permitted: [AC, WA, RTE, PA]", "W. .R P. .  WA      20\n"},
};

START_TEST(verify_stops_once_a_declaration_is_decided)
{
    AUTO_FREE char *list =
        xformat("submissions:\n  - {file: pupil.sh, %s}\n", declarations[_i].declared);
    put_groups(list);
    sh_ok("cp class/pupil.sh pack");
    struct outcome stopped = sh("assize verify pack"), whole = sh("assize verify pack --grid");
    assert_contains(stopped.out, declarations[_i].row);
    assert_contains(whole.out, "W. .R P. .  WA      20");
    ck_assert_int_eq(stopped.status, whole.status);
}

START_TEST(an_unchanged_verify_runs_ahead_into_no_skipped_test)
{
    put_groups("submissions:\n  - {file: pupil.sh, verdict: WA}\n");
    sh("cp class/pupil.sh pack && assize verify pack -j1");
    char *counts = strstr(sh("assize verify pack -j8").out, "reused ");
    ck_assert_ptr_nonnull(counts);
    long reused = strtol(counts + strlen("reused "), &counts, 10);
    ck_assert_int_eq(reused, strtol(counts + strlen(" of "), NULL, 10));
}

START_TEST(verify_judges_only_the_named_submissions)
{
    put_groups("submissions:\n  - {file: a.sh, verdict: WA}\n  - {file: b.sh, verdict: AC}\n");
    sh_ok("cp class/pupil.sh pack/a.sh && cp class/pupil.sh pack/b.sh");
    const char *report =
        sh("assize verify pack --submission ./pack/a.sh --submission class/pupil.sh").out;
    assert_contains(report, "2 of 2 got what is declared");
    assert_contains(report, "class/pupil.sh  W. .R P. .  WA      20\n");
    assert_lacks(report, "b.sh");
    assert_contains(sh_expect(1, "assize verify pack --submission b.sh").out, "1 of 1 did not get");
    assert_contains(sh_expect(2, "assize verify pack --submission c.sh").err,
                    "neither a file nor a known");
}

SUITE(verdicts_fewer)
{
    tcase_add_test(tests, lazy_judging_skips_the_same_tests_with_any_workers);
    tcase_add_test(tests, a_lazy_journal_serves_any_later_grading);
    tcase_add_test(tests, a_needed_test_that_repeats_a_skipped_one_is_run);
    tcase_add_test(tests, chosen_tests_are_scored_alone);
    tcase_add_test(tests, a_problem_is_judged_on_the_tests_that_it_needs);
    ADD_TABLE_TEST(tests, verify_stops_once_a_declaration_is_decided, declarations);
    tcase_add_test(tests, an_unchanged_verify_runs_ahead_into_no_skipped_test);
    tcase_add_test(tests, verify_judges_only_the_named_submissions);
}
