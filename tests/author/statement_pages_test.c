/* Statements in Chromium: on a phone, and on paper. */
#include "tests/support/browser.h"

#include "core/alloc.h"

#include <stdlib.h>

/* Its sample has lines of 79 and 60 columns, and its answer one of 291. */
static void put_pack(const char *folder, const char *statement)
{
    AUTO_FREE char *path = xformat("%s/s.md", folder);
    put_file(path, statement);
    sh_ok("cd %1$s && (seq -s ' ' 101 120; yes '#.' | head -30 | tr -d '\\n'; echo) >in && "
          "seq -s ' ' 100 >ok && echo 'format: 1\nname: %1$s\nstatement: s.md\ntests:\n"
          "- {name: a, input: in, answer: ok, sample: true}\n"
          "- {name: b, input: in, answer: ok, points: 100}' >pack.yaml",
          folder);
}

static void put_round(void)
{
    put_pack(
        "a_problem_with_a_long_name",
        "# Supercalifragilistic permutations\n\n$$a + b + c + d + e + f + g + h + i + j + k + l "
        "+ m + n + o + p + q + r + s + t + u + v + w + x + y + z + 42$$\n");
    put_pack("he", "# שני מספרים\n\nהדפיסו את $a - b$.\n\n- אחד\n\nOnly this.\n");
    put_file("round.yaml", "format: 1\ntitle: Round\nproblems: [a_problem_with_a_long_name, he]\n");
}

START_TEST(a_booklet_fits_a_phone)
{
    need_katex();
    put_round();
    sh_ok("assize statement round.yaml -o out.html");
    browser_start();
    browser_open("out.html", 360);
    browser_await("[document.documentElement, ...$$('article, .cover table')]"
                  ".every(e => e.scrollWidth <= e.clientWidth)");
    browser_await("seen($('.cover table'))");
    ck_assert_str_eq(
        browser_value(
            "[...$$('pre')].map(e => Math.round((e.clientHeight - 0.6 * parseFloat("
            "getComputedStyle(e).fontSize)) / parseFloat(getComputedStyle(e).lineHeight)))"
            ".join()"),
        "2,1,2,1");
    browser_await("($('pre').scrollLeft = 50, $('pre').scrollLeft == 50)");
    ck_assert_str_eq(browser_value("[...$$('[dir=rtl] :is(h1, p:not(.number), li, .math, pre)')]"
                                   ".map(e => getComputedStyle(e).direction).join()"),
                     "rtl,rtl,ltr,rtl,ltr,ltr,ltr");
    browser_stop();
}

static void need_printer(void)
{
    need_katex();
    need_program("chromium");
    need_program("pdftotext");
    unsetenv("ASSIZE_BROWSER");
}

START_TEST(paper_keeps_lines_whole_and_starts_new_sheets)
{
    need_printer();
    put_round();
    sh_ok("assize statement round.yaml --duplex -o out.pdf");
    const char *text = sh_ok("pdftotext -layout -f 3 -l 3 out.pdf -").out;
    assert_contains(text, sh_ok("head -1 he/in").out);
    assert_contains(text, sh_ok("tail -1 he/in").out);
    assert_contains(text, " 36 ↩\n");
    assert_contains(text, "↩ marks a line that goes on");
    assert_contains(text, "42");
    ck_assert_str_eq(sh_ok("pdftotext out.pdf - | tr '\\n\\f' ' \\n' | "
                           "grep -noE 'Round|left blank|Problem . ·' | xargs")
                         .out,
                     "1:Round 2:left blank 3:Problem 1 · 4:left blank 5:Problem 2 ·\n");
}

static const char *const faults[][3] = {
    {"$\\frac{1}$", "html", "a formula has a mistake"},
    {"\U00030001", "pdf", "no font here has the letter"},
    {"$$\\rule{50em}{1pt}\\rule{50em}{1pt}$$", "pdf", "this is too wide"},
};

START_TEST(the_browser_refuses_what_it_cannot_show)
{
    need_printer();
    AUTO_FREE char *text = xformat("# T\n\n$x$\n\n%s\n", faults[_i][0]);
    AUTO_FREE char *message = xformat("s.md:5: %s", faults[_i][2]);
    put_pack("p", text);
    assert_contains(sh_expect(2, "assize statement p -o out.%s", faults[_i][1]).err, message);
    sh_ok("test ! -e out.%s", faults[_i][1]);
}

SUITE(statement_pages)
{
    tcase_add_test(tests, a_booklet_fits_a_phone);
    tcase_add_test(tests, paper_keeps_lines_whole_and_starts_new_sheets);
    ADD_TABLE_TEST(tests, the_browser_refuses_what_it_cannot_show, faults);
}
