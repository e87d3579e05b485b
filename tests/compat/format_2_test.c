/* Holds today's assize to what commit c66abb8 wrote and printed. See README.md here. */
#include "tests/compat/alike.h"

#define GRADE "assize grade round.yaml -o out"

static const char *const problems[] = {"sum",   "twice", "near",  "graded",
                                       "guess", "relay", "again", "given"};

static void copy_fixtures(void)
{
    sh_ok("cp -R \"$SOURCE\"/tests/compat/format-2/. . && chmod -R u+w .");
}

static void assert_judged_alike(const char *pack, const char *problem)
{
    AUTO_FREE char *path = xformat("expected/%s.json", problem);
    AUTO_FREE char *files = strcmp(problem, "graded") == 0
                                ? xstrdup("problems/graded/solver.c functions/half.c")
                                : xformat("class/*/%s", problem);
    const char *now = sh_expect(1, "assize judge %s %s --json", pack, files).out;
    for (const char *old = get_file(path); *old; old = strchr(old, '\n') + 1) {
        assert_holds(parse_json(now), parse_json(old), false, path);
        now = strchr(now, '\n') + 1;
    }
    ck_assert_str_eq(now, "");
}

static void assert_same_scoreboard(void)
{
    assert_holds(parse_json(get_file("out/scoreboard.json")),
                 parse_json(get_file("results/scoreboard.json")), false, "scoreboard.json");
    ck_assert_str_eq(get_file("out/scoreboard.csv"), get_file("results/scoreboard.csv"));
}

START_TEST(a_stored_pack_judges_alike)
{
    AUTO_FREE char *pack = xformat("packs/%s", problems[_i]);
    assert_judged_alike(pack, problems[_i]);
}

START_TEST(a_stored_problem_makes_the_same_pack)
{
    AUTO_FREE char *old = xformat("packs/%s", problems[_i]);
    sh_ok("assize gen problems/%s -o pack", problems[_i]);
    assert_same_tests(old, "pack");
    assert_judged_alike("pack", problems[_i]);
}

START_TEST(an_optional_group_adds_its_points)
{
    sh_ok("assize gen problems/sum --with huge -o packs/sum");
    json_t *result = parse_json(sh_ok("assize judge packs/sum class/ana/sum --json").out);
    ck_assert_double_eq(number_at(result, "score"), 120);
}

START_TEST(a_scoring_package_judges_alike)
{
    assert_judged_alike("packages/tree", "tree");
}

/* Even the times and the addresses of the contestants' pages are the stored ones. */
static void assert_stored_results_of_packs(void)
{
    json_t *now = json_at(parse_json(get_file("out/scoreboard.json")), "contestants");
    json_t *old = json_at(parse_json(get_file("results/scoreboard.json")), "contestants");
    for (size_t i = 0; i < json_array_size(old); i++)
        json_object_del(json_at(json_array_get(old, i), "results"), "tree");
    assert_holds(now, old, true, "contestants");
}

/* Only the ICPC package's tests run again, since that release let a byte order mark pass there. */
START_TEST(stored_records_stand)
{
    sh_ok("cp -R results out && rm out/scoreboard.* out/handout.csv");
    for (int round = 0; round < 2; round++) {
        struct outcome graded = sh_ok(GRADE);
        assert_contains(graded.err, round ? "built 0 submissions, ran 0 tests" : "ran 15 tests");
        assert_lacks(graded.out, "Changed scores");
        assert_same_scoreboard();
        assert_stored_results_of_packs();
    }
    ck_assert_str_eq(get_file("out/handout.csv"), get_file("results/handout.csv"));
    sh_ok("for file in results/journal/*.journal; do cmp $file out/${file#*/} || exit; done");
}

START_TEST(a_new_submission_adds_to_stored_results)
{
    sh_ok("cp -R results out && echo '# Mended.' | cat class/ana/sum - >class/eve/sum");
    struct outcome graded = sh_ok(GRADE);
    assert_contains(graded.err, "ran 22 tests"); /* 15 are the package's */
    assert_contains(graded.out, "Changed scores:\n  eve, sum: 50 -> 110\n\n");
}

/* Edits to a pack, and the runs that each repeats, whether the journal is stored or new. */
static const struct {
    const char *pack, *from, *to;
    int runs;
} changes[] = {
    {"sum", "time: 5s", "time: 6s", 21},
    {"twice", "mode: files", "mode: either", 4},
    {"twice", "kind: tokens", "kind: tokens\n  by_line: true", 4},
    {"near", "    input: 1-near.in", "    checker_args: x\n    input: 1-near.in", 2},
    {"guess", "move: 10s", "move: 11s", 6},
    {"relay", "\ntests:", "\nfifos: false\ntitle: Another\ntests:", 0},
    {"again", "passes: 2", "passes: 3", 4},
    {"given", "compare: diff", "compare: exact", 6},
};

START_TEST(a_changed_setting_repeats_the_runs_of_its_problem)
{
    sh_ok("%s" GRADE, _i ? "" : "cp -R results out && ");
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        AUTO_FREE char *path = xformat("packs/%s/pack.yaml", changes[i].pack);
        AUTO_FREE char *ran = xformat("ran %d tests", changes[i].runs);
        edit_file(path, changes[i].from, changes[i].to);
        assert_contains(sh_ok(GRADE).err, ran);
    }
    assert_contains(sh_ok(GRADE " --allow-fork").err, "took 0 from the journal");
}

START_TEST(grading_afresh_gives_the_stored_scoreboard)
{
    sh_ok(GRADE);
    assert_same_scoreboard();
}

SUITE(compat_2)
{
    tcase_add_checked_fixture(tests, copy_fixtures, NULL);
    ADD_TABLE_TEST(tests, a_stored_pack_judges_alike, problems);
    ADD_TABLE_TEST(tests, a_stored_problem_makes_the_same_pack, problems);
    tcase_add_test(tests, an_optional_group_adds_its_points);
    tcase_add_test(tests, a_scoring_package_judges_alike);
    tcase_add_test(tests, stored_records_stand);
    tcase_add_test(tests, a_new_submission_adds_to_stored_results);
    tcase_add_loop_test(tests, a_changed_setting_repeats_the_runs_of_its_problem, 0, 2);
    tcase_add_test(tests, grading_afresh_gives_the_stored_scoreboard);
}
