#include "tests/contest/fixture.h"

START_TEST(several_problems_add_up_and_ties_share_a_rank)
{
    put_doubling_pack("pack", "twice", 4, "");
    put_doubling_pack("second", "again", 2, "");
    put_solution("class/Zed/twice", 4, 0);
    put_solution("class/Ăla/twice", 2, 0);
    put_solution("class/Ăla/again", 1, 0);
    put_solution("class/top/twice", 3, 0);
    put_solution("class/top/again/again", 2, 0);
    sh_ok("mkdir class/absent");
    ck_assert_str_eq(sh_ok("assize grade pack second --submissions class -o out").out,
                     "rank  contestant   twice   again   total\n"
                     "   1  top             75     100     175\n"
                     "   2  Ăla             50      50     100\n"
                     "   2  Zed            100       -     100\n"
                     "   4  absent           -       -       0\n"
                     "\nReport: out/index.html\n");
    ck_assert_str_eq(get_file("out/scoreboard.csv"),
                     "\xEF\xBB\xBFrank,contestant,twice,again,total\r\n1,top,75,100,175\r\n"
                     "2,Ăla,50,50,100\r\n2,Zed,100,,100\r\n4,absent,,,0\r\n");
    json_t *board = scoreboard();
    ck_assert_double_eq(number_at(board, "format"), 1);
    ck_assert_double_eq(number_at(board, "contestants.2.rank"), 2);
    ck_assert(json_is_null(json_at(board, "contestants.2.results.again")));
    ck_assert_str_eq(text_at(board, "contestants.0.results.again.submission"), "top/again/again");
    ck_assert_str_eq(text_at(board, "contestants.0.results.twice.tests.3.verdict"), "WA");
    assert_contains(page_at(0), "expected &#39;8&#39;, got &#39;0&#39;");
}

static const struct {
    const char *name, *cell;
} cells[] = {
    {"=1+1", "'=1+1"},
    {"+x", "'+x"},
    {"-x", "'-x"},
    {"@x", "'@x"},
    {" =x", "' =x"},
    {"a;=x", "\"a;'=x\""},
    {"a, \"b\"", "\"a, \"\"b\"\"\""},
    {"\t=x\n", "\\x09=x\\x0a"},
    {"caf\xe9", "caf\\xe9"},
};

START_TEST(a_name_stays_text_in_a_spreadsheet)
{
    AUTO_FREE char *path = xformat("class/%s/twice", cells[_i].name);
    AUTO_FREE char *table = xformat(CSV_HEADER "1,%s,100,100\r\n", cells[_i].cell);
    put_doubling_pack("pack", "twice", 1, "");
    put_solution(path, 1, 0);
    sh_ok(GRADE);
    ck_assert_str_eq(get_file("out/scoreboard.csv"), table);
    assert_contains(page_at(0), "Total: <b>100</b>");
}

START_TEST(a_page_has_a_safe_name_and_nothing_of_others)
{
    put_doubling_pack("pack", "twice", 1, "");
    put_file("class/Pupil Ă/twice.c", "#error twins\n");
    put_file("class/pupil-a/twice.c", "#error twins\n");
    put_solution("class/学生/twice", 0, 0);
    sh_ok(GRADE);
    ck_assert_str_eq(sh_ok("ls out/contestants | sed -E 's/[0-9a-f]{16}/N/' | sort").out,
                     "N.html\npupil-a-N.html\npupil-a-N.html\n");
    const char *names[] = {"学生", "Pupil Ă", "pupil-a"};
    for (int page = 0; page < 3; page++) {
        for (int name = 0; name < 3; name++)
            assert_search(page_at(page), names[name], page == name, __FILE__, __LINE__);
        assert_lacks(page_at(page), "href");
        assert_lacks(page_at(page), "<script");
    }
}

START_TEST(stale_pages_go_and_other_files_stay)
{
    put_contest(2);
    sh_ok(GRADE " && rm -r class/pupil-1 && touch out/notes.txt out/contestants/letter.html");
    sh_ok(GRADE " && test -e out/notes.txt");
    ck_assert_str_eq(sh_ok("ls out/contestants | cut -c-7").out, "letter.\npupil-2\n");
}

static const struct {
    const char *arguments, *why;
} refusals[] = {
    {"pack --submissions class", "-o OUT"},
    {"--submissions class -o out", "a PACK"},
    {"pack --submissions class -o mine", "mine holds index.html and was not made by assize grade"},
    {"pack --submissions class -o class", "was not made by assize grade"},
    {"pack --submissions class -o mine/index.html", "cannot make the folder"},
    {"pack --submissions nowhere -o out", "nowhere: No such file"},
    {"pack --submissions mine -o out", "mine holds no contestants"},
    {"pack --submissions mine/index.html -o out", "neither a folder nor a zip"},
    {"pack pack --submissions class -o out", "both the problem twice"},
    {"pack --submissions class -o out --shard 0/2", "I from 1 to N"},
    {"pack --submissions class -o out --shard 3/2", "I from 1 to N"},
    {"pack --submissions class -o out --shard 3", "I from 1 to N"},
};

START_TEST(bad_usage_is_refused_and_writes_nothing)
{
    put_contest(1);
    put_file("mine/index.html", "mine");
    const char *before = sh_ok("find . -type f -ls").out;
    assert_contains(sh_expect(2, "assize grade %s", refusals[_i].arguments).err, refusals[_i].why);
    ck_assert_str_eq(sh_ok("test ! -e out && find . -type f -ls").out, before);
}

START_TEST(a_terminal_shows_progress_and_time_left)
{
    need_program("script");
    put_doubling_pack("pack", "twice", 4, "");
    put_file("class/slow/twice.py", "import time\ntime.sleep(0.15)\n");
    const char *shown = sh_ok("NO_COLOR= TERM=xterm script -qec '" GRADE " -j1' /dev/null").out;
    assert_contains(shown, "[###############...............] 2 of 4 runs, 0:");
    assert_contains(shown, " left");
    assert_lacks(sh_ok(GRADE " --memory 99M 2>&1 -j4").out, "\033");
}

SUITE(contest_report)
{
    tcase_add_test(tests, several_problems_add_up_and_ties_share_a_rank);
    ADD_TABLE_TEST(tests, a_name_stays_text_in_a_spreadsheet, cells);
    tcase_add_test(tests, a_page_has_a_safe_name_and_nothing_of_others);
    tcase_add_test(tests, stale_pages_go_and_other_files_stay);
    ADD_TABLE_TEST(tests, bad_usage_is_refused_and_writes_nothing, refusals);
    tcase_add_test(tests, a_terminal_shows_progress_and_time_left);
}
