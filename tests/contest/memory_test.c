/* What a results folder remembers from one grading to the next. */
#include "tests/contest/fixture.h"

#define ROUND "assize grade round.yaml -o out"

static void put_round(const char *problem, const char *more)
{
    AUTO_FREE char *text =
        xformat("format: 1\nsubmissions: class\nproblems: [%s]\n%s\n", problem, more);
    put_file("round.yaml", text);
}

static const char *address_of(const char *id)
{
    return sh_ok("grep '^%s,' out/handout.csv | grep -o 'handout/[0-9a-f]*.html' | tr -d '\\n'", id)
        .out;
}

static const char *handout_of(const char *id)
{
    return sh_ok("cat out/%s", address_of(id)).out;
}

static const char *const flags[] = {"--time 5s",
                                    "--compare exact",
                                    "--define LOCAL",
                                    "--allow-fork",
                                    "--roster r.csv",
                                    "--public-ids",
                                    "--layout {contestant}/{problem}"};

START_TEST(a_flag_that_is_left_out_stops_the_grading)
{
    put_contest(1);
    put_file("r.csv", "id,name\npupil-1,Ana\n");
    sh_ok(GRADE " %s --shard 1/2", flags[_i]);
    assert_contains(sh_expect(2, GRADE).err, flags[_i]);
    sh_ok(GRADE " %s && cp -r out first", flags[_i]);
    assert_contains(sh_expect(2, GRADE " --rejudge pupil-1").err, flags[_i]);
    sh_ok("diff -r first out && " GRADE " --forget && " GRADE);
}

START_TEST(a_changed_setting_is_said_and_recorded)
{
    put_contest(1);
    sh_ok(GRADE " --time 5s --public-ids");
    /* A flag may move into a contest file. */
    put_round("{path: pack, limits: {time: 5s}}", "public_ids: true");
    assert_lacks(sh_ok(ROUND).out, "changed");
    put_round("{path: pack, limits: {time: 6s}, points: [40, 20, 20, 20]}", "public_ids: false");
    const char *said = sh_ok(ROUND).out;
    assert_contains(said, "twice: time limit changed from 5 s to 6 s");
    assert_contains(said, "25 -> 40, points changed from 4 × 25 to 40, 3 × 20");
    assert_contains(said, "public ranking changed from ids to names");
    assert_lacks(sh_ok(ROUND).out, "changed");
    assert_contains(get_file("out/index.html"), "time limit changed from 5 s to 6 s");
    assert_contains(sh_expect(2, GRADE).err, "rulings or settings of a contest file");
}

START_TEST(a_key_that_is_left_out_stops_the_grading)
{
    put_contest(1);
    put_round("{path: pack, limits: {memory: 64M}}", "feedback: verdicts");
    sh_ok(ROUND);
    put_round("{path: pack, limits: {memory: 64M}}", "");
    assert_contains(sh_expect(2, ROUND).err, "last graded with 'feedback: verdicts'");
    put_round("pack", "feedback: full");
    assert_contains(sh_expect(2, ROUND).err, "the memory limit of twice (64 MiB)");
    put_file("out/journal/choices.json", "{");
    assert_contains(sh_expect(2, ROUND).err, "choices.json is damaged");
    assert_contains(sh_ok(ROUND " --forget").out, "feedback changed from verdicts to full");
}

START_TEST(a_dropped_test_is_tied_to_its_input)
{
    put_contest(1);
    put_round("pack", "rulings: [{problem: twice, drop_test: t2, reason: faulty}]");
    sh_ok(ROUND " && cp out/scoreboard.csv first.csv");
    sh_ok("sed -i 's/t2,/x,/; s/t1,/t2,/; s/x,/t1,/' pack/pack.yaml");
    assert_contains(sh_expect(2, ROUND).err, "round.yaml:4: the test t2 now has another input");
    sh_ok("cmp first.csv out/scoreboard.csv");
    put_round("pack", "rulings: [{problem: twice, drop_test: t2, reason: faulty too}]");
    sh_ok(ROUND " && " ROUND);
}

/* The second time, the record is as an earlier release wrote it. */
START_TEST(a_ruled_score_does_not_hold_down_the_one_that_it_raised)
{
    put_contest(2);
    put_round("pack",
              "rulings:\n- {contestant: pupil-1, problem: twice, score: 40, reason: appeal}\n"
              "- {contestant: pupil-2, problem: twice, score: 10, reason: penalty}");
    sh_ok(ROUND " && " ROUND " && echo 0 >pack/3.ok");
    if (_i)
        sh_ok("sed -i 's/,\"tests_gave\":[0-9.]*//g' out/journal/scores.json");
    assert_contains(sh_expect(2, ROUND).err,
                    "raised pupil-1 from 25 to 40, but the tests now give 50");
    sh_ok("sed -i /appeal/d round.yaml && " ROUND);
    assert_contains(get_file("out/scoreboard.csv"), "1,pupil-1,50,50\r\n2,pupil-2,10,10\r\n");
}

#define RULED "rulings: [{contestant: pupil-1, problem: twice, score: 5, reason: had a phone}]"

START_TEST(a_new_holder_of_an_id_gets_a_new_address_and_no_old_reason)
{
    put_contest(2);
    put_file("r.csv", "id,name\npupil-1,Ana\npupil-2,Dan\n");
    put_round("pack", "roster: r.csv\n" RULED);
    sh_ok(ROUND);
    const char *first = address_of("pupil-1");
    const char *second = address_of("pupil-2");
    put_file("r.csv", "id,name\npupil-1,Eva\npupil-2,Dan\n");
    put_solution("class/pupil-1/twice", 4, 7);
    put_solution("class/pupil-2/twice", 4, 8);
    assert_contains(sh_expect(2, ROUND).err, "pupil-1 seems to be another person");
    put_round("pack", "roster: r.csv");
    assert_contains(sh_ok(ROUND).err, "the id pupil-1, so handout.csv gives");
    sh_ok("test ! -e out/%s && grep -rq phone out/earlier/1", first);
    ck_assert_str_eq(address_of("pupil-2"), second);
    assert_lacks(handout_of("pupil-1"), "phone");
    const char *third = address_of("pupil-1");
    sh_ok(ROUND);
    ck_assert_str_eq(address_of("pupil-1"), third);
    assert_lacks(handout_of("pupil-1"), "phone");
}

START_TEST(without_names_other_work_under_old_ids_gets_new_addresses)
{
    put_contest(3);
    sh_ok(GRADE);
    const char *first = address_of("pupil-1");
    put_solution("class/pupil-1/twice", 4, 7);
    sh_ok(GRADE " && test -e out/%s", first);
    put_solution("class/pupil-1/twice", 4, 8);
    put_solution("class/pupil-2/twice", 4, 9);
    sh_ok(GRADE " && test ! -e out/%s", first);
    const char *last = address_of("pupil-3");
    sh_ok("rm -r class/pupil-3 && " GRADE);
    put_solution("class/pupil-3/twice", 4, 10);
    sh_ok(GRADE " && test ! -e out/%s", last);
}

START_TEST(a_reason_does_not_follow_a_folder_to_another_person)
{
    put_contest(1);
    put_file("r.csv", "id\npupil-1\npupil-2\n");
    put_round("pack", "roster: r.csv\n" RULED);
    sh_ok(ROUND " && mv class/pupil-1 class/pupil-2");
    put_round("pack", "roster: r.csv");
    assert_lacks(sh_ok(ROUND).err, "for the new name of");
    assert_lacks(handout_of("pupil-2"), "phone");
}

SUITE(contest_memory)
{
    ADD_TABLE_TEST(tests, a_flag_that_is_left_out_stops_the_grading, flags);
    tcase_add_test(tests, a_changed_setting_is_said_and_recorded);
    tcase_add_test(tests, a_key_that_is_left_out_stops_the_grading);
    tcase_add_test(tests, a_dropped_test_is_tied_to_its_input);
    tcase_add_loop_test(tests, a_ruled_score_does_not_hold_down_the_one_that_it_raised, 0, 2);
    tcase_add_test(tests, a_new_holder_of_an_id_gets_a_new_address_and_no_old_reason);
    tcase_add_test(tests, without_names_other_work_under_old_ids_gets_new_addresses);
    tcase_add_test(tests, a_reason_does_not_follow_a_folder_to_another_person);
}
