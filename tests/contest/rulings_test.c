#include "tests/contest/fixture.h"

#include "core/file.h"

#define ROUND "assize grade round.yaml -o out"

static void put_round(const char *more)
{
    AUTO_FREE char *text = xformat("format: 1\nproblems: [pack]\nsubmissions: [class]\n%s\n", more);
    put_file("round.yaml", text);
}

/* Pupils 1 to 3 solve 1 to 3 tests of 4. */
static const struct {
    const char *ruling, *rows, *change;
} rulings[] = {
    {"contestant: pupil-1, problem: twice, score: 80", "1,pupil-1,80,80\r\n2,pupil-3,75,75\r\n",
     "pupil-1, twice: 25 -> 80, score set to 80 (the cause)\n"},
    {"contestant: PUPIL-1, problem: pack, score: 25", "3,pupil-1,25,25\r\n",
     "pupil-1, twice: 25 -> 25, score set to 25 (the cause)\n"},
    {"contestant: pupil-3, disqualified: true",
     "1,pupil-2,50,50,,,,\r\n2,pupil-1,25,25,,,,\r\n,pupil-3,75,75,,,,disqualified\r\n",
     "pupil-3: disqualified (the cause)\n"},
    {"contestant: pupil-1, problem: twice, file: class/pupil-1/a/b/final", "1,pupil-1,100,100\r\n",
     "pupil-1, twice: 25 -> 100, file class/pupil-1/a/b/final chosen (the cause)\n"},
    {"contestant: pupil-1, problem: twice, file: stick/late", "1,pupil-1,100,100\r\n",
     "25 -> 100, file stick/late chosen (the cause)\n"},
    {"problem: twice, drop_test: t4", "1,pupil-3,100,100\r\n2,pupil-2,66.67,66.67\r\n",
     "twice: test t4 dropped (the cause)\n  pupil-3, twice: 75 -> 100, test t4 dropped"},
};

START_TEST(a_ruling_is_recorded_survives_and_can_be_withdrawn)
{
    AUTO_FREE char *list = xformat("rulings:\n  - {%s, reason: the cause}", rulings[_i].ruling);
    put_contest(3);
    put_solution("class/pupil-1/a/b/final", 4, 0);
    put_solution("stick/late", 4, 0);
    put_round("");
    sh_ok(ROUND);
    const char *plain = get_file("out/scoreboard.csv");
    put_round(list);
    assert_contains(sh_ok(ROUND).out, rulings[_i].change);
    assert_contains(sh_expect(2, GRADE).err, "/round.yaml -o out`");
    struct outcome again = sh_ok(ROUND);
    assert_lacks(again.out, "Changed");
    assert_contains(again.err, "ran 0 tests");
    assert_contains(get_file("out/scoreboard.csv"), rulings[_i].rows);
    ck_assert_str_eq(sh_ok("grep -c 'the cause' out/contestants/* | cut -d: -f2 | sort | tail -1; "
                           "grep -v ^contestantDetails out/index.html | grep -c 'the cause'")
                         .out,
                     "1\n1\n");
    ck_assert_str_eq(text_at(scoreboard(), "changes.0.reason"), "the cause");
    put_round("");
    assert_contains(sh_ok(ROUND).out, "withdrawn: ");
    ck_assert_str_eq(get_file("out/scoreboard.csv"), plain);
    ck_assert_str_eq(text_at(scoreboard(), "changes.0.reason"), "the cause");
}

START_TEST(the_lists_of_the_report_give_a_name_with_its_id_and_link)
{
    put_contest(2);
    put_file("class/pupil-1/notes.c", "");
    put_file("roster.csv", "id,name\npupil-1,Ana\npupil-2,Ana\n");
    put_round("roster: roster.csv\n"
              "rulings: [{contestant: pupil-1, problem: twice, score: 80, reason: r}]");
    sh_ok(ROUND);
    const char *lists = sh_ok("grep '^<li><span class=person><a href=\"contestants/pupil-1' "
                              "out/index.html | cut -d'>' -f4-")
                            .out;
    assert_contains(lists, "Ana</a> <small>pupil-1</small></span>: graded pupil-1/twice");
    assert_contains(lists, "Ana</a> <small>pupil-1</small></span>, twice: 25 → 80, score set to");
}

#define RULING(text) "rulings:\n  - {" text "}"
#define RULING_WITH_REASON(text) RULING(text ", reason: r")

static const struct {
    const char *more, *message;
} bad_rounds[] = {
    {"rooster: a.csv", "round.yaml:4: unknown key 'rooster'; did you mean 'roster'?"},
    {"bonus: -1", "round.yaml:4: bonus: '-1' is not a number"},
    {"classes: {9: [sum]}", "round.yaml:4: the contest has no problem 'sum'; it has twice"},
    {"classes: {9: [twice]}", "round.yaml:4: classes need a roster"},
    {RULING("contestant: pupil-1, disqualified: true"), "round.yaml:5: every ruling needs a"},
    {RULING("contestant: pupil-1, disqualified: true, reason: ' '"), "needs a reason"},
    {RULING("contestant: pupil-1, disqualified: true, reason: a, b"), "with a comma in quotes"},
    {RULING_WITH_REASON("contestant: pupil-1"), "exactly one of"},
    {RULING_WITH_REASON("contestant: pupil-1, score: 1"), "'score' needs a 'problem'"},
    {RULING_WITH_REASON("contestant: pupil-1, problem: twice, disqualified: yes"), "takes no"},
    {RULING_WITH_REASON("contestant: nobody, disqualified: true"), ":5: there is no contestant"},
    {RULING_WITH_REASON("contestant: pupil-1, problem: twice, score: 101"), "at most 100"},
    {RULING_WITH_REASON("contestant: pupil-1, problem: twice, file: lost.c"), "no file lost.c"},
    {RULING_WITH_REASON("problem: twice, drop_test: t9"), ":5: twice has no test 't9'"},
    {RULING_WITH_REASON(
         "contestant: pupil-1, problem: twice, score: 1") "\n  - {contestant: pupil-1, problem: "
                                                          "pack, score: 2, reason: r}",
     "round.yaml:6: line 5 rules on the same"},
};

START_TEST(a_bad_contest_file_is_refused_with_its_line)
{
    put_contest(1);
    put_round(bad_rounds[_i].more);
    assert_contains(sh_expect(2, ROUND).err, bad_rounds[_i].message);
    ck_assert(!is_folder("out"));
}

/* The pupil passes t1 and t2 alone. */
static const struct {
    const char *drops;
    double score;
} drops[] = {
    {"t3", 40},        /* its group takes the points, and is now passed */
    {"t1", 0},         /* the group is still failed */
    {"t3 t4", 100},    /* a group with no test left gives its points to all */
    {"t4 t3 t1", 100}, /* in any order */
};

START_TEST(a_group_keeps_the_points_of_a_dropped_test)
{
    put_contest(0);
    put_solution("class/a/twice", 2, 0);
    put_file("pack/pack.yaml",
             "format: 1\nname: twice\nlimits: {time: 10s}\n"
             "groups: [{name: small, scoring: all}, {name: large}]\ntests:\n"
             "  - {name: t1, input: 1.in, answer: 1.ok, points: 10, group: small}\n"
             "  - {name: t2, input: 2.in, answer: 2.ok, points: 10, group: small}\n"
             "  - {name: t3, input: 3.in, answer: 3.ok, points: 20, group: small}\n"
             "  - {name: t4, input: 4.in, answer: 4.ok, points: 60, group: large}\n");
    put_round("rulings:");
    sh_ok(
        "for t in %s; do echo \"- {problem: twice, drop_test: $t, reason: r}\"; done >>round.yaml",
        drops[_i].drops);
    sh_ok(ROUND);
    ck_assert_double_eq(number_at(scoreboard(), "contestants.0.total"), drops[_i].score);
    ck_assert_double_eq(number_at(scoreboard(), "problems.0.max_score"), 100);
}

START_TEST(a_checker_counts_out_of_the_points_before_the_drop)
{
    put_doubling_pack("pack", "twice", 2, "checker: check\n");
    put_file("pack/check", "#!/bin/sh\necho points 25 >&2\nexit 7\n");
    put_solution("class/a/twice", 2, 0);
    put_round(RULING_WITH_REASON("problem: twice, drop_test: t1"));
    sh_ok("chmod +x pack/check && " ROUND);
    ck_assert_double_eq(number_at(scoreboard(), "contestants.0.total"), 50);
}

START_TEST(a_test_that_had_no_points_is_still_measured_against_its_answer)
{
    put_doubling_pack("pack", "twice", 3, "");
    put_file("pack/pack.yaml", "format: 1\nname: twice\nlimits: {time: 10s}\nchecker: check\n"
                               "groups: [{name: g, scoring: min}]\ntests:\n"
                               "  - {name: t1, input: 1.in, answer: 1.ok, points: 10, group: g}\n"
                               "  - {name: t2, input: 2.in, answer: 2.ok, points: 0, group: g}\n"
                               "  - {name: t3, input: 3.in, answer: 3.ok, points: 0, group: g}\n");
    put_file("pack/check", "#!/bin/sh\ncmp -s $2 $3 && n=10 || n=5\necho points $n >&2\nexit 7\n");
    put_solution("class/a/twice", 0, 0);
    put_round(RULING_WITH_REASON("problem: twice, drop_test: t1"));
    sh_ok("chmod +x pack/check && " ROUND);
    ck_assert_double_eq(number_at(scoreboard(), "contestants.0.total"), 5);
}

START_TEST(outputs_keep_their_numbers_after_a_drop)
{
    put_doubling_pack("pack", "twice", 4, "type: output-only\n");
    put_file("class/a/twice/output_001.txt", "4\n");
    put_file("class/a/twice/output_002.txt", "6\n");
    put_file("class/a/twice/output_003.txt", "8\n");
    put_round(RULING_WITH_REASON("problem: twice, drop_test: t1"));
    sh_ok(ROUND);
    ck_assert_double_eq(number_at(scoreboard(), "contestants.0.total"), 100);
}

START_TEST(a_problem_keeps_its_seeds_and_loses_its_illegal_test)
{
    put_file("pack/assize.yaml", "format: 1\nname: twice\nlimits: {time: 10s}\ngenerator: gen\n"
                                 "validator: check\nsolver: solve\n"
                                 "tests: [{generate: '{seed}'}, {generate: '{seed}'}]\n");
    put_file("pack/gen", "#!/bin/sh\necho $1\n");
    put_file("pack/check", "#!/bin/sh\n");
    put_file("pack/solve", "#!/bin/sh\ncat\n");
    sh_ok("chmod +x pack/gen pack/check pack/solve && assize gen pack -o made && "
          "mkdir -p class/a && printf '#!/bin/sh\\necho %%s\\n' $(cat $(find made -name '2-*.in')) "
          ">class/a/twice && echo \"! grep -qx $(cat $(find made -name '1-*.in'))\" >>pack/check");
    put_round("");
    sh_expect(2, ROUND);
    put_round(RULING_WITH_REASON("problem: twice, drop_test: 1-twice"));
    sh_ok(ROUND);
    ck_assert_double_eq(number_at(scoreboard(), "contestants.0.total"), 100);
}

START_TEST(a_ruling_can_score_someone_whose_folder_was_lost)
{
    put_contest(1);
    put_file("roster.csv", "id\npupil-1\nlost\n");
    put_round("roster: roster.csv\nbonus: 10\n" RULING_WITH_REASON(
        "contestant: lost, problem: twice, score: 40"));
    assert_lacks(sh_ok(ROUND).out, "Absent");
    assert_contains(get_file("out/scoreboard.csv"), "1,lost,40,40,,,,\r\n2,pupil-1,35,35,,,,\r\n");
}

START_TEST(a_rejudging_replaces_results_for_good)
{
    put_contest(2);
    put_file("class/pupil-1/twice", "#!/bin/sh\necho 2\n");
    sh_ok(GRADE " && cp -r out first");
    assert_contains(sh_ok(GRADE " --rejudge pupil-1/twice").err, "ran 4 tests, and took 4");
    /* With the first results gone, only the other pupil's are missed. */
    sh_ok("for f in first/journal/*.journal; do rm out/journal/${f##*/}; done");
    assert_contains(sh_ok(GRADE).err, "ran 4 tests, and took 4");
    assert_contains(sh_ok(GRADE " --rejudge pupil-1").err, "ran 4 tests, and took 4");
    assert_contains(sh_ok(GRADE " --rejudge twice").err, "ran 8 tests, and took 0");
    assert_contains(sh_ok(GRADE).err, "ran 0 tests");
    assert_contains(sh_expect(2, GRADE " --rejudge pupil-9").err, "no contestant 'pupil-9'");
    assert_contains(sh_expect(2, GRADE " --rejudge pupil-1/sum").err, "no problem 'sum'");
}

START_TEST(kills_and_shards_end_in_one_scoreboard)
{
    put_contest(6);
    put_file("roster.csv", "id,class\npupil-1,9\npupil-2,9\npupil-3,9\npupil-4,10\npupil-5,10\n");
    put_round("roster: roster.csv\nrulings:\n- {problem: twice, drop_test: t2, reason: r}\n"
              "- {contestant: pupil-2, disqualified: true, reason: r}");
    sh_ok("assize grade round.yaml -o clean");
    sh("for t in 0.02 0.05 0.1; do timeout -s KILL $t " ROUND " --rejudge twice; done");
    sh_ok(ROUND " --rejudge twice --shard 1/2 & " ROUND " --rejudge twice --shard 2/2 && wait $!");
    assert_contains(sh_ok(ROUND).err, "ran 0 tests");
    sh_ok("cmp clean/scoreboard.csv out/scoreboard.csv");
    ck_assert_int_eq(json_array_size(json_at(scoreboard(), "changes")), 2);
}

SUITE(contest_rulings)
{
    ADD_TABLE_TEST(tests, a_ruling_is_recorded_survives_and_can_be_withdrawn, rulings);
    ADD_TABLE_TEST(tests, a_bad_contest_file_is_refused_with_its_line, bad_rounds);
    ADD_TABLE_TEST(tests, a_group_keeps_the_points_of_a_dropped_test, drops);
    tcase_add_test(tests, a_checker_counts_out_of_the_points_before_the_drop);
    tcase_add_test(tests, a_test_that_had_no_points_is_still_measured_against_its_answer);
    tcase_add_test(tests, outputs_keep_their_numbers_after_a_drop);
    tcase_add_test(tests, a_problem_keeps_its_seeds_and_loses_its_illegal_test);
    tcase_add_test(tests, a_ruling_can_score_someone_whose_folder_was_lost);
    tcase_add_test(tests, a_rejudging_replaces_results_for_good);
    tcase_add_test(tests, kills_and_shards_end_in_one_scoreboard);
    tcase_add_test(tests, the_lists_of_the_report_give_a_name_with_its_id_and_link);
}
