#include "tests/contest/fixture.h"

#include <unistd.h>

#define MARKUP "<img src=x onerror=document.title=7>"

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

/* Loads a page with a script after it, and returns what the script's function returned. */
static json_t *ask_browser(const char *page, const char *script)
{
    AUTO_FREE char *probe =
        xformat("<script>const $ = s => document.querySelector(s);"
                "const texts = s => [...document.querySelectorAll(s)].map(e => e.textContent);"
                "addEventListener('load', () => { const answer = (() => {%s})();"
                "document.body.textContent = '\\nANSWER ' + JSON.stringify(answer)"
                ".replace(/[<>&]/g, c => '\\\\u00' + c.charCodeAt(0).toString(16)) + '\\n'; });"
                "</script>",
                script);
    put_file("probe", probe);
    return parse_json(
        sh_ok(
            "cat %s probe >probed.html && HOME=$PWD timeout 300 chromium --headless --disable-gpu "
            "--disable-quic --no-first-run --disable-background-networking "
            "--disable-component-update --disable-sync --user-data-dir=$(mktemp -dp \"$PWD\") %s "
            "--dump-dom \"file://$PWD/probed.html\" | sed -n 's/^ANSWER //p'",
            page, geteuid() ? "" : "--no-sandbox")
            .out);
}

START_TEST(markup_and_escapes_stay_text)
{
    put_doubling_pack("pack", "twice", 1, "title: '" MARKUP "'\n");
    put_file("class/a" MARKUP "\033[2J/twice.c", "#error </script>" MARKUP "\033[2J\n");
    put_file("class/b/twice", "#!/bin/sh\necho '</script><img src=x>\033[2J'\n");
    put_file("class/b/" MARKUP "\033[2J.c", "");
    put_file("class/b/<!--<script>.c", "");
    sh_ok(GRADE " >printed 2>&1 && ! grep -r -e '\033' -e '\\\\u001[bB]' printed out");
    assert_contains(get_file("printed"), "a" MARKUP "\\x1b[2J");
    sh_ok("! grep '<img' out/index.html out/contestants/*");
    need_program("chromium");
    json_t *seen = ask_browser(
        "out/index.html", "let images = 0;"
                          "const details = [...document.querySelectorAll('#board a')].map(a => {"
                          "  a.click(); images += document.images.length;"
                          "  const text = $('#details').textContent; $('#sheet').close();"
                          "  return text; });"
                          "return {images, details, title: document.title,"
                          "        names: texts('#board a'), notices: texts('#notices')};");
    ck_assert_double_eq(number_at(seen, "images"), 0);
    ck_assert_str_eq(text_at(seen, "title"), "Scoreboard");
    ck_assert_str_eq(text_at(seen, "names.0"), "a" MARKUP "\\x1b[2J");
    assert_contains(text_at(seen, "details.0"), "</script>" MARKUP);
    assert_contains(text_at(seen, "details.1"), "</script><img src=x>\\x1b[2J");
    assert_contains(text_at(seen, "notices.0"), "<!--<script>.c");
}

START_TEST(the_report_sorts_and_searches_1000_contestants)
{
    need_program("chromium");
    put_doubling_pack("pack", "twice", 4, "");
    for (int i = 1; i <= 1000; i++) {
        AUTO_FREE char *path = xformat("class/%s %d", i == 777 ? "Școlar" : "pupil", i);
        put_solution(path, i % 5, 0);
    }
    sh_ok(GRADE);
    json_t *seen = ask_browser(
        "out/index.html",
        "const shown = () => texts('#board tr:not([hidden]) a');"
        "const sortBy = n => { $(`#board th:nth-child(${n}) button`).click(); return shown()[0]; };"
        "const colour = row => getComputedStyle($('#board').rows[row].cells[2]).backgroundColor;"
        "const answer = {rows: shown().length, coloured: colour(1) != colour(1000),"
        "  bins: texts('.histogram b').join(), rates: texts('.rates b').join(),"
        "  firsts: [2, 2, 3, 3, 1].map(sortBy).join()};"
        "$('#search').value = 'SCOLAR'; $('#search').dispatchEvent(new Event('input'));"
        "$('#board tr:not([hidden]) a').click();"
        "return {...answer, found: shown().join(), open: $('#sheet').open,"
        "  verdicts: texts('#details td b').join()};");
    ck_assert_double_eq(number_at(seen, "rows"), 1000);
    ck_assert(json_is_true(json_at(seen, "coloured")) && json_is_true(json_at(seen, "open")));
    ck_assert_str_eq(text_at(seen, "bins"), "200,0,200,0,0,200,0,200,0,0,200");
    ck_assert_str_eq(text_at(seen, "rates"), "80%,60%,40%,20%");
    ck_assert_str_eq(text_at(seen, "firsts"), "pupil 1,Școlar 777,pupil 4,pupil 5,pupil 4");
    ck_assert_str_eq(text_at(seen, "found"), "Școlar 777");
    ck_assert_str_eq(text_at(seen, "verdicts"), "AC,AC,WA,WA");
}

SUITE(contest_report)
{
    tcase_add_test(tests, several_problems_add_up_and_ties_share_a_rank);
    ADD_TABLE_TEST(tests, a_name_stays_text_in_a_spreadsheet, cells);
    tcase_add_test(tests, a_page_has_a_safe_name_and_nothing_of_others);
    tcase_add_test(tests, stale_pages_go_and_other_files_stay);
    ADD_TABLE_TEST(tests, bad_usage_is_refused_and_writes_nothing, refusals);
    tcase_add_test(tests, a_terminal_shows_progress_and_time_left);
    tcase_add_test(tests, markup_and_escapes_stay_text);
    tcase_add_test(tests, the_report_sorts_and_searches_1000_contestants);
}
