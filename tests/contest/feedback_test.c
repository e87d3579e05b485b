#include "tests/contest/fixture.h"

/* Adds up a line of digits. The wrong program prints markup for a line with a 7 in it. */
static void put_adding_contest(void)
{
    put_file("sum/assize.yaml", "format: 1\nname: sum\nlimits: {time: 5s}\ngenerator: gen\n"
                                "validator: valid\nsolver: solve\ntests: [{generate: '1'}]\n");
    put_file("sum/gen", "#!/bin/sh\necho 3 9 7 4 8\n");
    put_file("sum/valid", "#!/bin/sh\nread line\ncase $line in ''|*[!0-9\\ ]*) exit 1;; esac\n");
    put_file("sum/solve", "#!/bin/sh\nread line\nfor n in $line; do s=$((s+n)); done\necho $s\n");
    put_file("class/wrong/sum", "#!/bin/sh\nread line\nfor n in $line; do s=$((s+n)); done\n"
                                "case $line in *7*) echo '<i>';; *) echo $s;; esac\n");
    sh_ok("mkdir class/right && cp sum/solve class/right/sum && assize gen ./sum -o pack");
}

START_TEST(a_page_shows_the_smallest_failing_input_and_no_score_changes)
{
    put_adding_contest();
    sh_ok(GRADE);
    const char *scores = get_file("out/scoreboard.csv");
    assert_contains(sh_ok(GRADE " --explain-for 0").err, "time ran out with 1 left");
    assert_lacks(page_at(1), "this program fails");
    assert_contains(sh_ok(GRADE " --explain").err, "1 of 1 program; 1 searched now");
    const char *page = page_at(1);
    assert_contains(page, "The input:</p><pre>\n7\n</pre>");
    assert_contains(page, "The right answer:</p><pre>\n7\n</pre>");
    assert_contains(page, "answer:</p><pre>\n&#60;i&#62;\n</pre>");
    assert_lacks(page_at(0), "this program fails");
    ck_assert_str_eq(get_file("out/scoreboard.csv"), scores);
    sh_expect(1, "grep -r 'this program fails' out/public");

    assert_contains(sh_ok(GRADE " --explain").err, "1 of 1 program; 0 searched now");
    ck_assert_str_eq(page_at(1), page);
    sh_ok("truncate -s 30 out/explanations/*");
    assert_contains(sh_ok(GRADE " --explain").err, "1 of 1 program; 1 searched now");
    edit_file("class/wrong/sum", "*7*", "*9*");
    sh_ok(GRADE " --explain");
    assert_contains(page_at(1), "The input:</p><pre>\n9\n</pre>");
}
END_TEST

START_TEST(a_pack_that_cannot_make_inputs_is_still_graded)
{
    put_contest(2);
    assert_contains(sh_ok(GRADE " --explain").err,
                    "no failing input for twice: making inputs takes a solver");
    assert_contains(sh_expect(2, GRADE " --explain-for soon").err, "--explain-for");
}
END_TEST

SUITE(feedback)
{
    tcase_add_test(tests, a_page_shows_the_smallest_failing_input_and_no_score_changes);
    tcase_add_test(tests, a_pack_that_cannot_make_inputs_is_still_graded);
}
