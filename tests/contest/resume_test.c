/* Nothing lost, nothing done twice. */
#include "tests/contest/fixture.h"

#include "core/clock.h"
#include "core/pcg32.h"

#include <signal.h>

enum { PUPILS = 12, RUNS = 4 * PUPILS };

/* Returns how long the clean run took. */
static int64_t grade_cleanly(void)
{
    put_contest(PUPILS);
    int64_t start = clock_now();
    sh_ok("assize grade pack --submissions class -o clean");
    return clock_now() - start;
}

static void assert_same_as_clean(const char *results)
{
    sh_ok("cmp clean/scoreboard.csv %s/scoreboard.csv && for out in clean %s; do "
          "sed -E 's/\"(cpu_ms|wall_ms|memory_kib)\":[0-9.]+//g' $out/scoreboard.json >$out.json; "
          "done && cmp clean.json %s.json",
          results, results, results);
    ck_assert_str_eq(sh_ok("find %s -name '*.partial'", results).out, "");
}

START_TEST(kills_at_random_moments_end_in_the_same_scoreboard)
{
    struct pcg32 random;
    int64_t whole = grade_cleanly();
    int kills = 0;
    pcg32_seed(&random, 6, _i);
    for (int round = 0; round < 8; round++) {
        double delay = 0.001 + (double)pcg32_below(&random, whole / 2) / SECOND;
        kills += sh("TMPDIR=$PWD timeout --foreground -s KILL %f " GRADE, delay).status != 0;
    }
    ck_assert_int_gt(kills, 0);
    sh_ok(GRADE);
    assert_same_as_clean("out");
    ck_assert_int_eq(journalled_runs("out"), RUNS);
}

START_TEST(an_interrupt_keeps_what_was_done_and_publishes_nothing)
{
    put_contest(1);
    put_file("class/pupil-1/twice", "#!/bin/sh\nread n\nwhile [ $n = 4 ]; do :; done\necho 0\n");
    sh_expect(128 + SIGTERM,
              GRADE " -j2 & until [ \"$(cat out/journal/*.journal | wc -l)\" = 4 ]; do "
                    "sleep 0.02; done; kill $!; wait $!");
    ck_assert_int_eq(journalled_runs("out"), 3);
    ck_assert_str_eq(sh_ok("ls out").out, "journal\n");
}

START_TEST(a_torn_or_damaged_record_is_run_again)
{
    grade_cleanly();
    sh_ok("cp -r clean out && truncate -s -20 out/journal/*.journal && touch "
          "out/index.html.1.partial");
    struct outcome torn = sh_ok(GRADE);
    assert_contains(torn.err, "built 1 submission, ran 1 test,");
    assert_lacks(torn.err, "damaged");
    assert_same_as_clean("out");

    sh_ok("sed -i '0,/\tWA\t/s//\tAC\t/' $(ls out/journal/*.journal | head -1)");
    struct outcome damaged = sh_ok(GRADE);
    assert_contains(damaged.err, "ran 1 test,");
    assert_contains(damaged.err, "skipped 1 damaged line");
    assert_same_as_clean("out");
}

START_TEST(shards_share_the_work_whatever_the_listing)
{
    grade_cleanly();
    sh_ok(GRADE " --shard 1/3 && test ! -e out/scoreboard.csv");
    ck_assert(journalled_runs("out") > 0 && journalled_runs("out") < RUNS);
    sh_ok("cp -r class/pupil-1 class/a-latecomer");
    sh_ok(GRADE " --shard 2/3 & " GRADE " --shard 3/3 && wait $! && rm -r class/a-latecomer");
    ck_assert_int_eq(journalled_runs("out"), RUNS);
    assert_contains(sh_ok(GRADE).err, "built 0 submissions, ran 0 tests");
    assert_same_as_clean("out");
}

START_TEST(the_manuals_parallel_commands_work)
{
    need_program("parallel");
    grade_cleanly();
    /* A colon is this machine, without ssh. */
    put_file("hosts", "2/:\n");
    struct outcome graded = sh_ok("sed -n '/^parallel /,/^assize /p' \"$SOURCE/docs/results.md\" "
                                  ">commands && HOME=$PWD sh -e commands");
    assert_contains(graded.err, "shard 8/8 has ended");
    assert_contains(graded.err, "ran 0 tests, and took 48 from the journal");
    assert_same_as_clean("results");
}

START_TEST(two_graders_take_turns)
{
    grade_cleanly();
    sh_ok(GRADE " & " GRADE " && wait $!");
    assert_same_as_clean("out");
    ck_assert_int_eq(journalled_runs("out"), RUNS);
    sh_ok("exec 9<out/.assize-grade && flock 9 && { " GRADE " 9<&- 2>messages & } && "
          "until grep -q 'waiting for another grader' messages; do sleep 0.02; done && "
          "flock -u 9 && wait $!");
}

START_TEST(two_writers_of_the_same_runs_do_no_harm)
{
    grade_cleanly();
    sh_ok(GRADE " --shard 1/1 & " GRADE " --shard 1/1 && wait $!");
    struct outcome merged = sh_ok(GRADE);
    assert_contains(merged.err, "ran 0 tests");
    assert_lacks(merged.err, "damaged");
    assert_same_as_clean("out");
}

/* Pupils 1 to 3 solve 1 to 3 tests of 4. */
static const struct {
    const char *edit, *flags, *work, *changes;
} regradings[] = {
    {"touch class/*/* pack/*", "", "built 0 submissions, ran 0 tests", NULL},
    {"echo 7 >pack/3.ok", "", "built 3 submissions, ran 3 tests", "  pupil-3, twice: 75 -> 50\n"},
    {"sed -i 's/<= 1/<= 4/' class/pupil-1/twice", "", "built 1 submission, ran 4 tests",
     "  pupil-1, twice: 25 -> 100\n"},
    {"sed -i '/t3/s/25/5/' pack/pack.yaml", "", "built 0 submissions, ran 0 tests",
     "  twice: points changed from 4 × 25 to 2 × 25, 5, 25\n"
     "  pupil-3, twice: 75 -> 55, points changed from 4 × 25 to 2 × 25, 5, 25\n"},
    {"true", "--memory 100M", "ran 12 tests",
     "  twice: memory limit changed from 256 MiB to 100 MiB\n"},
    {"true", "--compare tokens", "ran 12 tests", "  twice: checking changed from diff to tokens\n"},
    {"mv class/pupil-2 class/moved", "", "ran 0 tests", NULL},
    {"mv class/pupil-2 class/other && echo >>class/other/twice", "", "ran 4 tests",
     "  other, twice: no submission -> 50\n  pupil-2, twice: 50 -> no submission\n"},
};

START_TEST(only_affected_runs_repeat_and_changes_are_listed)
{
    put_contest(3);
    assert_lacks(sh_ok(GRADE).out, "Changed");
    struct outcome again = sh_ok("%s && " GRADE " %s", regradings[_i].edit, regradings[_i].flags);
    assert_contains(again.err, regradings[_i].work);
    if (!regradings[_i].changes) {
        assert_lacks(again.out, "Changed");
        return;
    }
    AUTO_FREE char *list = xformat("Changed scores:\n%s\nReport", regradings[_i].changes);
    assert_contains(again.out, list);
    /* The terminal tells of a change once, and the report keeps it. */
    assert_lacks(sh_ok(GRADE " %s", regradings[_i].flags).out, "Changed");
    assert_contains(get_file("out/index.html"), "<summary>Changed scores");
    ck_assert_str_eq(text_at(scoreboard(), "changes.0.problem"), "twice");
}

START_TEST(identical_submissions_and_tests_run_once)
{
    put_contest(1);
    sh_ok("cp -r class/pupil-1 class/twin && cp pack/1.in pack/4.in && cp pack/1.ok pack/4.ok");
    assert_contains(sh_ok(GRADE).err, "built 1 submission, ran 3 tests");
    ck_assert_str_eq(get_file("out/scoreboard.csv"),
                     CSV_HEADER "1,pupil-1,50,50\r\n1,twin,50,50\r\n");
    sh_ok("cp -r out first && " GRADE " && diff -r first out");
}

START_TEST(compiler_messages_come_back_without_a_build)
{
    put_doubling_pack("pack", "twice", 2, "");
    put_file("class/a/twice.c", "#error the cause\n");
    put_file("class/b/twice.c", "#warning a doubt\nint main(void) { return 0; }\n");
    sh_ok(GRADE " && cp -r out first");
    assert_contains(sh_ok(GRADE " && diff -r first out").err, "built 0 submissions, ran 0 tests");
    ck_assert_str_eq(text_at(scoreboard(), "contestants.0.results.twice.verdict"), "CE");
    assert_contains(text_at(scoreboard(), "contestants.0.results.twice.message"), "the cause");
    assert_contains(page_at(0), "the cause");

    put_file("assize/languages.yaml", "c: {compile: 'gcc -O1 -o program {sources}'}\n");
    assert_contains(sh_ok(GRADE).err, "built 2 submissions, ran 2 tests");
}

START_TEST(a_checkers_fault_is_loud_and_retried)
{
    put_contest(2);
    put_doubling_pack("pack", "twice", 4, "checker: check\n");
    put_file("pack/check", "#!/bin/sh\nread got <$2\n[ $got = 4 ] && exit 3\n[ $got != 0 ]\n");
    struct outcome graded = sh_expect(3, GRADE);
    assert_contains(graded.err, "JE: pupil-2, twice");
    assert_contains(graded.err, "INCOMPLETE");
    assert_contains(graded.out, "pupil-2         JE  incomplete\n");
    ck_assert_str_eq(get_file("out/scoreboard.csv"),
                     CSV_HEADER "1,pupil-1,25,25\r\n,pupil-2,JE,incomplete\r\n");
    json_t *board = scoreboard();
    ck_assert(json_is_false(json_at(board, "complete")));
    ck_assert(json_is_null(json_at(board, "contestants.1.total")));
    ck_assert(json_is_null(json_at(board, "contestants.1.rank")));
    ck_assert(json_is_null(json_at(board, "contestants.1.results.twice.score")));
    assert_contains(page_at(1), "Total: <b>incomplete</b>");
    assert_contains(get_file("out/index.html"), "The scoreboard is incomplete");
    ck_assert_int_eq(journalled_runs("out"), 7);

    assert_contains(sh_expect(3, GRADE " --shard 1/1").err, "ran 1 test,");
    assert_contains(sh_ok("sed -i /exit/d pack/check && " GRADE).out, "pupil-2, twice: JE -> 50");
}

START_TEST(a_missing_compiler_stops_nobody_else)
{
    put_contest(1);
    put_file("class/other/twice.rare", "text\n");
    put_file("assize/languages.yaml",
             "rare: {extensions: [.rare], compile: 'no-such-compiler {source}'}\n");
    for (int round = 0; round < 2; round++) {
        assert_contains(sh_expect(3, GRADE).err, "no-such-compiler");
        ck_assert_str_eq(get_file("out/scoreboard.csv"),
                         CSV_HEADER "1,pupil-1,25,25\r\n,other,JE,incomplete\r\n");
    }
}

SUITE(contest_resume)
{
    tcase_add_loop_test(tests, kills_at_random_moments_end_in_the_same_scoreboard, 0, 3);
    tcase_add_test(tests, an_interrupt_keeps_what_was_done_and_publishes_nothing);
    tcase_add_test(tests, a_torn_or_damaged_record_is_run_again);
    tcase_add_test(tests, shards_share_the_work_whatever_the_listing);
    tcase_add_test(tests, the_manuals_parallel_commands_work);
    tcase_add_test(tests, two_graders_take_turns);
    tcase_add_test(tests, two_writers_of_the_same_runs_do_no_harm);
    ADD_TABLE_TEST(tests, only_affected_runs_repeat_and_changes_are_listed, regradings);
    tcase_add_test(tests, identical_submissions_and_tests_run_once);
    tcase_add_test(tests, compiler_messages_come_back_without_a_build);
    tcase_add_test(tests, a_checkers_fault_is_loud_and_retried);
    tcase_add_test(tests, a_missing_compiler_stops_nobody_else);
}
