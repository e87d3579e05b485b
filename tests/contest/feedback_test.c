#include "core/clock.h"
#include "judge/feedback/passage.h"
#include "judge/feedback/smallest.h"
#include "tests/contest/fixture.h"
#include "tests/support/browser.h"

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
    assert_contains(page, "sum.in</a></p><pre><span>7</span>\n</pre>");
    assert_contains(page, "sum.ok</a></p><pre><span><mark>7</mark></span>");
    assert_contains(page, "answer:</p><pre><span><mark>&#60;i&#62;</mark></span>");
    assert_lacks(page_at(0), "this program fails");
    ck_assert_str_eq(get_file("out/scoreboard.csv"), scores);
    sh_expect(1, "grep -r 'this program fails' out/public");

    assert_contains(sh_ok(GRADE " --explain").err, "1 of 1 program; 0 searched now");
    ck_assert_str_eq(page_at(1), page);
    sh_ok("truncate -s 30 out/explanations/*.json");
    assert_contains(sh_ok(GRADE " --explain").err, "1 of 1 program; 1 searched now");
    sh_ok("truncate -s 1 out/explanations/*.in");
    assert_contains(sh_ok(GRADE " --explain").err, "1 of 1 program; 1 searched now");
    edit_file("class/wrong/sum", "*7*", "*9*");
    sh_ok(GRADE " --explain");
    assert_contains(page_at(1), "<pre><span>9</span>\n</pre>");
}
END_TEST

/* Without a validator, the input stays as it was generated. */
START_TEST(a_pupil_can_save_all_of_a_long_input_and_run_it)
{
    browser_start();
    put_file("copy/assize.yaml", "format: 1\nname: copy\nlimits: {time: 5s}\ngenerator: gen\n"
                                 "solver: solve\ntests: [{generate: '1'}]\n");
    put_file("copy/gen", "#!/bin/sh\nseq 400000\n");
    put_file("copy/solve", "#!/bin/sh\ncat\n");
    put_file("class/ana/copy", "#!/bin/sh\nexec sed 's/^54321$/oops/'\n");
    put_file("round.yaml", "format: 1\nproblems: [pack]\nsubmissions: [class]\nlanguage: ro\n");
    sh_ok("assize gen ./copy -o pack && assize grade round.yaml -o out --explain && "
          "cp out/contestants/* mailed.html && mv out elsewhere");
    browser_open("mailed.html", 360);
    ck_assert_str_eq(browser_value("texts('mark')"), "54321,oops");
    assert_contains(browser_value("$('.answers pre').style.counterReset"), "line 54315");
    assert_contains(browser_value("$('.answers pre span').textContent"), "54316");
    assert_contains(browser_value("texts('.source p')"), "Datele de intrare: copy.in 2.6 MiB");
    ck_assert_str_eq(browser_value("document.documentElement.scrollWidth <= 360"), "true");
    browser_download("$('a[download]')", "copy.in");
    browser_download("$('.answers a')", "copy.ok");
    sh_ok("seq 400000 | cmp - copy.in && cmp copy.in copy.ok && "
          "sh class/ana/copy <copy.in | grep -q oops");

    browser_open("elsewhere/index.html", 1200);
    browser_click("$('.board a')", 1);
    sh_ok("cmp copy.in elsewhere/%s", browser_value("$('a[download]').getAttribute('href')"));
    browser_stop();
}
END_TEST

/* It is longer than a transcript may be. */
START_TEST(a_long_dialogue_is_shown_at_its_end)
{
    put_file("talk/assize.yaml", "format: 1\nname: talk\nlimits: {time: 5s}\ngenerator: gen\n"
                                 "solver: solve\ninteractor: {source: ask, protocol: icpc}\n"
                                 "tests: [{generate: '1'}]\n");
    put_file("talk/gen", "#!/bin/sh\necho 1\n");
    put_file("talk/ask",
             "#!/bin/sh\nseq 200000\nread word\n[ $word = right ] && exit 42\nexit 43\n");
    put_file("talk/solve", "#!/bin/sh\nexec sed -n '/^200000$/{s/.*/right/p;q}'\n");
    put_file("class/ana/talk", "#!/bin/sh\nexec sed -n '/^200000$/{s/.*/wrong/p;q}'\n");
    sh_ok("assize gen ./talk -o pack && " GRADE " --explain");
    assert_contains(page_at(0), "<pre class=dialogue>…\n&#60; 199962\n");
    assert_contains(page_at(0), "&#60; 200000\n&#62; wrong\n</pre>");
    assert_contains(page_at(0), "The program wrote the lines with &#62;, and was sent those");
    sh_ok("head -1 out/explanations/*.txt | grep -x '< 1' && grep -Fx ... out/explanations/*.txt");
}
END_TEST

/* The reducer proposes nothing, so what a search finds is what it started from. */
START_TEST(a_search_starts_from_the_smaller_input_and_goes_on_where_it_stopped)
{
    put_adding_contest();
    put_file("sum/gen", "#!/bin/sh\nyes 7 | head -$1 | xargs\n");
    put_file("sum/cut", "#!/bin/sh\n");
    edit_file("sum/assize.yaml", "tests: [{generate: '1'}]",
              "tests: [{generate: '2100'}]\nstress: ['3000']\nreducer: cut");
    sh_ok("rm -r pack && assize gen ./sum -o pack && " GRADE " --explain");
    ck_assert_str_eq(sh_ok("wc -w <$(ls out/explanations/*.in)").out, "2100\n");

    sh_ok("cd out/explanations && echo 7 7 >$(ls *.in) && sed -i 's/\"size\": 4200/\"size\": 4/; "
          "s/\"unfinished\": false/\"unfinished\": true/' *.json");
    assert_contains(sh_ok(GRADE " --explain").err, "0 searched now");
    assert_contains(sh_ok(GRADE " --explain-for 3m").err, "1 searched now");
    assert_contains(page_at(1), "<pre><span>7 7</span>");
}
END_TEST

START_TEST(a_program_that_hangs_on_a_large_test_is_explained_and_a_slow_one_is_not)
{
    struct test test = {.input_version.size = 1 << 20};
    struct task task = {.tests = &test, .test_count = 1, .running.limits.time = SECOND};
    struct test_result run = {.verdict = VERDICT_TLE, .cpu = SECOND};
    struct test_score score = {.verdict = VERDICT_TLE, .counted = true};
    struct submission_result result = {.tests = &run, .test_count = 1, .score.tests = &score};
    ck_assert_ptr_null(test_to_explain(&task, &result));
    run.cpu = MILLISECOND;
    ck_assert_ptr_eq(test_to_explain(&task, &result), &test);
}
END_TEST

static const struct comparison roughly = {
    .kind = COMPARE_TOKENS, .has_absolute = true, .absolute = 0.01};

static const struct {
    const struct comparison *how;
    const char *common, *answer, *output; /* both texts start with 1,000 of `common` */
    size_t line;
    const char *right, *wrong, *before;
} differences[] = {
    {&roughly, "1\n", "0.5 2\n", "0.501 3\n", 996, "2", "3", "1\n1\n1\n1\n1\n0.501 "},
    {&roughly, "1\n", "2\n", "", 996, "2", "", "1\n1\n1\n1\n1\n"},
    {&roughly, "1\n", "", "2\n", 996, "", "2", "1\n1\n1\n1\n1\n"},
    {&roughly, "1\n", "2 3\n", "2  3\n", 996, "", "", "1\n1\n1\n1\n1\n2 "},
    {&roughly, "șș ", "ă", "â", 1, "ă", "â", "…șș șș"},
    {NULL, "1\n", "2\n", "3\n", 996, "", "", "1\n1\n1\n1\n1\n"},
};

START_TEST(long_answers_are_shown_where_they_first_differ)
{
    AUTO_BUFFER struct buffer answer = {0};
    AUTO_BUFFER struct buffer output = {0};
    struct arena arena = {0};
    struct failing_input shown;
    for (int i = 0; i < 1000; i++)
        buffer_add_text(&answer, differences[_i].common);
    buffer_format(&output, "%s%s", answer.data, differences[_i].output);
    buffer_add_text(&answer, differences[_i].answer);
    passages_at_difference(differences[_i].how, &answer, &output, &shown, &arena);
    ck_assert_uint_eq(shown.output.line, differences[_i].line);
    ck_assert_str_eq(shown.answer.marked, differences[_i].right);
    ck_assert_str_eq(shown.output.marked, differences[_i].wrong);
    ck_assert(text_starts_with(shown.output.before, differences[_i].before));
    arena_free(&arena);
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
    tcase_add_test(tests, a_pupil_can_save_all_of_a_long_input_and_run_it);
    tcase_add_test(tests, a_long_dialogue_is_shown_at_its_end);
    tcase_add_test(tests, a_search_starts_from_the_smaller_input_and_goes_on_where_it_stopped);
    tcase_add_test(tests, a_program_that_hangs_on_a_large_test_is_explained_and_a_slow_one_is_not);
    tcase_add_loop_test(tests, long_answers_are_shown_where_they_first_differ, 0,
                        COUNT_OF(differences));
    tcase_add_test(tests, a_pack_that_cannot_make_inputs_is_still_graded);
}
