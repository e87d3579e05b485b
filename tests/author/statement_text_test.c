/* A statement's text is shown as it was written, or is refused with its line. */
#include "tests/support/support.h"

#include "core/pcg32.h"
#include "core/text.h"
#include "judge/statement/statement.h"

/* A pack, so that nothing is built. */
static void put_pack(const char *keys, const char *statement)
{
    AUTO_FREE char *manifest =
        xformat("format: 1\nname: t\nstatement: s.md\n%s\n",
                keys ?: "tests: [{name: a, input: a, answer: a, points: 1}]");
    put_file("p/pack.yaml", manifest);
    put_file("p/a", "1\n");
    put_file("p/s.md", statement);
}

static const char *page_of(const char *statement)
{
    put_pack(NULL, statement);
    sh_ok("assize statement p -o out.html");
    return get_file("out.html");
}

static const char *latex_of(const char *statement)
{
    put_pack(NULL, statement);
    sh_ok("assize export p --to icpc-legacy -o out");
    return get_file("out/problem_statement/problem.en.tex");
}

START_TEST(a_bar_in_a_cell_stays_a_bar)
{
    need_katex();
    const char *page =
        page_of("> | $|s|$ | b |\n> |---|---|\n> | $|a| \\le 9$ and more | `x\\|y` |\n"
                "> | $\\|a\\|$ | \\| |\n\n$\\|v\\|$\n\n```\n| $|a|$ |\n|---|\n```\n");
    assert_contains(page, "\\vert a\\vert \\le 9</span> and more</td><td><code>x|y</code>");
    assert_contains(page, "\\vert a\\vert</span></td><td>|</td>");
    assert_contains(page, "\\vert s\\vert</span></th><th>b</th>");
    assert_contains(page, ">\\|v\\|<");
    assert_contains(page, "| $|a|$ |\n");
    sh_ok("assize export p --to kilonova -o out && grep -F '$\\vert a\\vert \\le 9$' -r out");
}

/* Whatever a row holds, its last word is shown, or the row is refused. */
START_TEST(no_row_loses_a_cell)
{
    static const char *const pieces[] = {"|",  " | ", "$", "$a|b$", "`",  "`|`", "\\|",
                                         "\\", "x",   " ", "5",     "$$", "\\$"};
    struct pcg32 random;
    int shown = 0;
    pcg32_seed(&random, 24, 1);
    for (int round = 0; round < 400; round++) {
        AUTO_TASK struct task task = {.origin.folder = ".", .showing.statement = "s.md"};
        AUTO_BUFFER struct buffer text = {0};
        struct statement statement;
        struct error error;
        buffer_add_text(&text, "| a | b |\n|---|---|\n| c ");
        for (uint32_t count = pcg32_below(&random, 8); count > 0; count--)
            buffer_add_text(&text, pieces[pcg32_below(&random, COUNT_OF(pieces))]);
        buffer_add_text(&text, " last |\n");
        put_file("s.md", text.data);
        ck_assert(statement_read(&task, 0, &task.arena, &statement, &error));
        AUTO_FREE char *words = element_text(statement.body);
        ck_assert_msg(statement.fault ? strstr(statement.fault, "s.md:3: ") : strstr(words, "last"),
                      "%s", text.data);
        shown += !statement.fault;
    }
    ck_assert_int_gt(shown, 200);
}

static const char *const faults[][2] = {
    {"| a | b |\n|---|---|\n| 1 | 2 | 3 |", "5: this row has 3 cells"},
    {"| a | b |\n|---|---|\n| 1 | $ |a| $ |", "5: this row has 4 cells"},
    {"| a | b | c |\n|---|---|\n| 1 | 2 |", "3: this row has 3 cells"},
    {"| a | b |\n|-|-|\n| 1 | 2 |", "4: a table needs"},
    {"Limits:\n| a | b |\n|---|---|", "5: a table needs"},
    {"<!-- a note\n\nThe rest.", "3: this comment has no -->"},
    {"It is 2*3*4.", "3: stars within a word"},
    {"Pay $5 or $6.", "3: '5 or ' is read as a formula"},
    {"At most\n$50% + x$.", "4: a % hides"},
    {"{{sample}}", "3: {{sample}} is no place"},
    {"## {{samples}}", "3: {{samples}} must be in a paragraph"},
    {"{{nextsample}}", "3: no sample is left"},
    {"A word.[^a]\n\n[^b]: Another.", "3: no line starts with [^a]:"},
    {"[^a]: One.\n[^a]: Two.", "4: the footnote [^a] is given twice"},
};

START_TEST(what_would_be_misread_is_refused)
{
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        AUTO_FREE char *text = xformat("# T\n\n%s\n", faults[i][0]);
        AUTO_FREE char *message = xformat("s.md:%s", faults[i][1]);
        put_pack(NULL, text);
        assert_contains(sh_expect(2, "assize statement p -o out.html").err, message);
        assert_contains(sh_expect(2, "assize export p --to kilonova -o out").err, message);
    }
    const char *page = page_of("`{{a}}` \\[^a] {{1}} \\$5 or \\$6, 2\\*3\\*4 *b* [^a-z]+\n"
                               "\n[^a-z]: Small.\n");
    assert_contains(page,
                    "<code>{{a}}</code> [^a] {{1}} $5 or $6, 2*3*4 <em>b</em> <sup>[1]</sup>+");
}

START_TEST(footnotes_come_last)
{
    static const char text[] = "A[^x] b[^y].\n\n[^x]: word\n[^y]: Two <!-- secret -->\n\n"
                               "    paragraphs.\n\nEnd.\n";
    const char *page = page_of(text);
    assert_contains(page,
                    "A<sup>[1]</sup> b<sup>[2]</sup>.</p>\n<p>End.</p>\n<ol class=\"footnotes\">");
    assert_contains(page, "<p> word</p>\n</li><li><p> Two </p>\n<p>paragraphs.</p>");
    assert_contains(latex_of(text), "\\noindent{[2]}  Two \n\nparagraphs.");
    sh_ok("assize export p --to kilonova -o out && ! grep -r secret out");
}

START_TEST(a_short_statement_cannot_make_a_huge_page)
{
    static const char *const makers[] = {
        "yes '|a' | head -4000 | tr -d '\\n'; echo; yes '|---' | head -4000 | tr -d '\\n'; echo; "
        "yes '|b' | head -4000",
        "printf '[a]: '; yes x | head -20000 | tr -d '\\n'; printf '\\n\\n'; yes '[a]' | head "
        "-5000",
        "yes '{{subtasks}}\n' | head -9000",
    };
    put_pack(NULL, "");
    for (size_t i = 0; i < COUNT_OF(makers); i++)
        assert_contains(sh_expect(2, "(%s) >p/s.md; assize statement p -o out.html", makers[i]).err,
                        " past ");
}

START_TEST(each_rule_of_scoring_is_said)
{
    put_pack("groups: [{name: a, scoring: min}, {name: b, scoring: min}]\ntests:\n"
             "- {name: a, input: a, answer: a, group: a, points: 30}\n"
             "- {name: b, input: a, answer: a, group: b, points: 70}",
             "Text.\n");
    sh_ok("assize statement p -o min.html && sed -i 's/b, scoring: min/b/' p/pack.yaml && "
          "assize statement p -o mixed.html");
    assert_contains(get_file("min.html"), "<p>A subtask is scored by its worst test");
    assert_contains(get_file("mixed.html"), "<strong>a</strong>: A subtask is scored by its worst");
    assert_contains(get_file("mixed.html"), "<strong>b</strong>: Each test earns its own");
}

static const char *const conversions[][2] = {
    {"$1 ≤ n ≠ a⊕b ∈ S$", "\\(1 \\le  n \\ne  a\\oplus b \\in  S\\)"},
    {"x ∈ ⌊√n⌋", "x \\(\\in\\) \\(\\lfloor\\)\\(\\surd\\)n\\(\\rfloor\\)"},
    {"2³¹ a₁ $10⁻⁶$", "2\\({}^{31}\\) a\\({}_{1}\\) \\(10^{-6}\\)"},
    {"$a \\lt ș \\text{ș ≤ 1}$", "\\(a <  \\text{ș} \\text{ș \\(\\le\\) 1}\\)"},
    {"`a--b  'x'`", "\\texttt{a-\\mbox{}-b\\ \\ \\textquotesingle{}x\\textquotesingle{}}"},
    {"\"no\" &le;", "\\textquotedbl{}no\\textquotedbl{} \\(\\le\\)"},
    {"## Вход", "\\section*{\\rmfamily Вход}"},
    {"a<<π **ķ**", "a\\textless{}\\mbox{}\\textless{}\\(\\pi\\) \\textbf{\\textnormal{ķ}}"},
    {"3. third\n4. fourth", "\\item[3.] third\n\\item[4.] fourth"},
    {"```\n≤ я\n```", "\\texttt{\\(\\le\\)\\ \\textrm{я}}"},
    {"| a |\n|---|\n| 1<br>2 |", "{|p{"},
};

START_TEST(latex_keeps_every_sign)
{
    AUTO_BUFFER struct buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(conversions); i++)
        buffer_format(&text, "%s\n\n", conversions[i][0]);
    const char *latex = latex_of(text.data);
    for (size_t i = 0; i < COUNT_OF(conversions); i++)
        assert_contains(latex, conversions[i][1]);
}

START_TEST(what_latex_would_drop_is_refused_or_stays_markdown)
{
    static const char *const lost[][2] = {{"两", "'两'"},         {"`☃`", "'☃'"},
                                          {"$⊞$", "'⊞'"},         {"$\\cancel x$", "'\\cancel'"},
                                          {"&sect;", "'&sect;'"}, {"$a}{$", "'}'"}};
    for (size_t i = 0; i < COUNT_OF(lost); i++) {
        AUTO_FREE char *text = xformat("# Title\n\nA\n%s\n", lost[i][0]);
        put_pack(NULL, text);
        const char *message = sh_expect(2, "assize export p --to icpc-legacy -o out").err;
        assert_contains(message, "s.md:4: the judge's LaTeX cannot show");
        assert_contains(message, lost[i][1]);
    }
    assert_contains(sh_ok("assize export p --to icpc-2025 -o out").err, "stays Markdown");
    ck_assert_str_eq(get_file("out/statement/problem.en.md"),
                     "\nA\n$a}{$\n\n\n{{remainingsamples}}\n");
}

SUITE(statement_text)
{
    tcase_add_test(tests, a_bar_in_a_cell_stays_a_bar);
    tcase_add_test(tests, no_row_loses_a_cell);
    tcase_add_test(tests, what_would_be_misread_is_refused);
    tcase_add_test(tests, footnotes_come_last);
    tcase_add_test(tests, a_short_statement_cannot_make_a_huge_page);
    tcase_add_test(tests, each_rule_of_scoring_is_said);
    tcase_add_test(tests, latex_keeps_every_sign);
    tcase_add_test(tests, what_latex_would_drop_is_refused_or_stays_markdown);
}
