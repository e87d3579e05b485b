/* Holds today's assize to what release 1.0.0 wrote and printed. See README.md here. */
#include "tests/compat/alike.h"

#define GRADE "assize grade packs/sum packs/twice packs/near packs/guess --submissions class"

static const char *const problems[] = {"sum", "twice", "near", "guess"};
/* The checker of `near` accepts words after the answer, which is a finding. */
static const int verify_statuses[] = {0, 0, 1, 0};

static void copy_fixtures(void)
{
    sh_ok("cp -R \"$SOURCE\"/tests/compat/format-1/. . && chmod -R u+w .");
}

/* Judges the class's three programs for the problem: a right one, and two that are not. */
static void assert_judged_alike(const char *pack, const char *problem, const char *expected)
{
    AUTO_FREE char *path = xformat("expected/%s.json", expected);
    const char *old = get_file(path);
    const char *now = sh_expect(1,
                                "assize judge %1$s 'class/pupil A/%2$s' class/pupil-a/%2$s "
                                "'class/Școala 2/%2$s' --json",
                                pack, problem)
                          .out;
    for (int line = 0; line < 3; line++) {
        assert_holds(parse_json(now), parse_json(old), false, path);
        now = strchr(now, '\n') + 1;
        old = strchr(old, '\n') + 1;
    }
    ck_assert_str_eq(now, "");
    sh_ok("assize judge %s 'class/pupil A/%s'", pack, problem);
}

static void assert_same_scoreboard(const char *folder)
{
    AUTO_FREE char *path = xformat("%s/scoreboard.json", folder);
    assert_holds(parse_json(get_file(path)), parse_json(get_file("results/scoreboard.json")), false,
                 path);
    sh_ok("cut -d, -f1-7 %s/scoreboard.csv | tr -d '\\r' >now.csv && "
          "tr -d '\\r' <results/scoreboard.csv | cmp - now.csv",
          folder);
    ck_assert_str_eq(sh_ok("ls %s/contestants", folder).out, sh_ok("ls results/contestants").out);
}

START_TEST(a_stored_pack_judges_alike)
{
    AUTO_FREE char *pack = xformat("packs/%s", problems[_i]);
    assert_judged_alike(pack, problems[_i], problems[_i]);
    sh_expect(verify_statuses[_i], "assize verify %s", pack);
}

START_TEST(a_stored_problem_makes_the_same_pack)
{
    AUTO_FREE char *old = xformat("packs/%s", problems[_i]);
    sh_ok("assize gen problems/%s -o pack", problems[_i]);
    assert_same_tests(old, "pack");
    assert_judged_alike("pack", problems[_i], problems[_i]);
    sh_expect(verify_statuses[_i], "assize verify problems/%s", problems[_i]);
}

START_TEST(gen_replaces_a_stored_pack_and_adds_an_optional_group)
{
    sh_ok("cp -R packs/sum pack && assize gen problems/sum --with huge -o pack");
    assert_same_tests("packs/sum", "pack");
    assert_same_tests("expected/tests/huge", "pack");
    json_t *result = parse_json(sh_ok("assize judge pack 'class/pupil A/sum' --json").out);
    ck_assert_double_eq(number_at(result, "score"), 120);
}

START_TEST(library_programs_make_the_same_tests)
{
    sh_ok("assize gen problems/town -o pack");
    assert_same_tests("expected/tests/town", "pack");
}

START_TEST(a_stored_counterexample_judges_alike)
{
    assert_judged_alike("counterexample", "sum", "counterexample");
}

START_TEST(stress_replaces_a_stored_counterexample)
{
    sh_ok("rm counterexample/failure.out");
    sh_expect(1, "assize stress problems/sum class/pupil-a/sum --inputs 50 -o counterexample");
    ck_assert_str_eq(get_file("counterexample/failure.out"), "0\n");
    sh_expect(1, "assize judge counterexample class/pupil-a/sum");
}

/* An AC keeps even its time and its host. The 16 other results are run again, once. */
START_TEST(stored_records_stand_if_accepted)
{
    sh_ok("cp -R results out && rm -r out/contestants out/scoreboard.*");
    for (int round = 0; round < 2; round++) {
        assert_contains(sh_ok(GRADE " -o out").err, round ? "ran 0 tests" : "ran 16 tests");
        assert_same_scoreboard("out");
    }
    json_t *now = parse_json(get_file("out/scoreboard.json"));
    json_t *old = parse_json(get_file("results/scoreboard.json"));
    assert_holds(json_at(now, "contestants.0"), json_at(old, "contestants.0"), true, "the best");
    assert_holds(json_at(now, "changes"), json_at(old, "changes"), true, "changes");
    sh_ok("for file in results/journal/*.journal; do cmp $file out/${file#*/} || exit; done");
}

START_TEST(no_stored_record_stands_under_a_newer_setting)
{
    sh_ok("cp -R results out");
    assert_contains(sh_ok(GRADE " -o out --allow-fork").err, "took 0 from the journal");
}

START_TEST(a_new_submission_adds_to_stored_results)
{
    sh_ok("cp -R results out && " GRADE " -o out");
    sh_ok("echo '# Mended.' | cat problems/sum/solver.sh - >class/pupil-a/sum");
    assert_contains(sh_ok(GRADE " -o out").err, "ran 9 tests");
    json_t *changes = json_at(parse_json(get_file("out/scoreboard.json")), "changes");
    json_t *old = parse_json(get_file("results/scoreboard.json"));
    ck_assert_int_eq(json_array_size(changes), 2);
    assert_holds(json_at(changes, "0"), json_at(old, "changes.0"), true, "changes.0");
    ck_assert_double_eq(number_at(changes, "1.before"), 65);
    ck_assert_double_eq(number_at(changes, "1.after"), 100);
}

START_TEST(stored_results_take_a_ruling_and_a_rejudging)
{
    put_file("round.yaml", "format: 1\nproblems: [packs/sum]\nsubmissions: class\n"
                           "rulings: [{contestant: pupil-a, problem: sum, score: 1, reason: r}]\n");
    struct outcome ruled = sh_ok("cp -R results out && assize grade round.yaml -o out");
    assert_contains(ruled.err, "ran 3 tests");
    assert_contains(ruled.out, "Changed scores:\n  pupil-a, sum: 65 -> 1, score set to 1 (r)\n\n");
    assert_contains(sh_ok("assize grade round.yaml -o out --rejudge pupil-a").err, "ran 9 tests");
}

START_TEST(grading_afresh_gives_the_stored_scoreboard)
{
    sh_ok(GRADE " -o out");
    assert_same_scoreboard("out");
}

/* That release compared Kilonova's outputs with `diff`, so only then do its ACs still hold. */
START_TEST(results_on_copies_of_a_shared_test_regrade_alike)
{
    sh_ok("cp -R \"$SOURCE\"/tests/compat/overlap . && chmod -R u+w overlap");
    struct outcome graded = sh_ok("cd overlap && cp -R results out && "
                                  "assize grade echo --submissions class -o out %s",
                                  _i ? "--compare diff" : "");
    assert_contains(graded.err, _i ? "ran 3 tests" : "ran 12 tests");
    assert_lacks(graded.out, "Changed scores");
    sh_ok("cd overlap && cut -d, -f1-4 out/scoreboard.csv | tr -d '\\r' >now.csv && "
          "tr -d '\\r' <results/scoreboard.csv | cmp - now.csv");
}

SUITE(compat)
{
    tcase_add_checked_fixture(tests, copy_fixtures, NULL);
    ADD_TABLE_TEST(tests, a_stored_pack_judges_alike, problems);
    ADD_TABLE_TEST(tests, a_stored_problem_makes_the_same_pack, problems);
    tcase_add_test(tests, gen_replaces_a_stored_pack_and_adds_an_optional_group);
    tcase_add_test(tests, library_programs_make_the_same_tests);
    tcase_add_test(tests, a_stored_counterexample_judges_alike);
    tcase_add_test(tests, stress_replaces_a_stored_counterexample);
    tcase_add_test(tests, stored_records_stand_if_accepted);
    tcase_add_test(tests, no_stored_record_stands_under_a_newer_setting);
    tcase_add_test(tests, a_new_submission_adds_to_stored_results);
    tcase_add_test(tests, stored_results_take_a_ruling_and_a_rejudging);
    tcase_add_test(tests, grading_afresh_gives_the_stored_scoreboard);
    tcase_add_loop_test(tests, results_on_copies_of_a_shared_test_regrade_alike, 0, 2);
}
