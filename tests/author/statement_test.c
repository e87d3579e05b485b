#include "tests/support/support.h"

#include <stdlib.h>

#define PACK_IT "assize gen p -o pack >/dev/null 2>&1"

/* Its sample is written by hand, so nothing is built for a statement. */
static void put_problem(const char *keys, const char *statement)
{
    AUTO_FREE char *manifest = xformat(
        "format: 1\nname: echo\nlimits: {time: 0.25s, memory: 48M, stack: 2M}\nsolver: echo.c\n"
        "groups:\n  - {name: a_b, points: 30, scoring: all, description: {en: few, ro: puține}}\n"
        "  - {name: rest, points: 70, scoring: all, depends: [a_b], description: a | b}\n"
        "tests:\n  - {file: 0.in, answer: 0.in, sample: true}\n"
        "  - {file: 1.in, group: a_b}\n  - {file: 2.in, group: rest}\n%s\n",
        keys);
    put_file("p/assize.yaml", manifest);
    put_file("p/echo.c", "#include <stdio.h>\nint main(void)\n{\n"
                         "    for (int c; (c = getchar()) != EOF;)\n        putchar(c);\n}\n");
    put_file("p/0.in", "<b>*x*</b> $y$\n```\n");
    put_file("p/1.in", "1\n");
    put_file("p/2.in", "2\n");
    put_file("p/s.md", statement);
    put_file("p/art/a tree.png", "tree");
}

static const char *page_of(const char *arguments)
{
    sh_ok("assize statement %s -o out.html", arguments);
    return get_file("out.html");
}

START_TEST(the_facts_come_from_the_manifest)
{
    put_problem("statement: s.md\nio: {input: e.in, output: e.out}",
                "# Echo\n\nCopy.\n\n{{samples}}\n\nSee?\n");
    const char *page = page_of("p");
    assert_contains(page, "<h1>Echo</h1>");
    assert_contains(page, "<dt>Time limit</dt><dd>0.25 s</dd>");
    assert_contains(page, "<dd>48 MiB</dd></div><div><dt>Stack</dt><dd>2 MiB</dd>");
    assert_contains(page, "<dt>Output</dt><dd>e.out</dd>");
    assert_contains(page, "<td>a_b</td><td class=\"right\">30</td><td>few</td><td></td>");
    assert_contains(page, "<td>rest</td><td class=\"right\">70</td><td>a | b</td><td>a_b</td>");
    assert_contains(page, "only if all its tests pass");
    assert_contains(page, "&#60;b&#62;*x*&#60;/b&#62; $y$\n```\n</pre></figure></div>\n<p>See?");
    assert_lacks(page, "<script");
    sh_ok(PACK_IT);
    ck_assert_str_eq(page_of("pack"), page);
    sh_ok("sed -i 's/$/\\r/; 1s/^/\\xef\\xbb\\xbf/' p/s.md p/0.in");
    ck_assert_str_eq(page_of("p"), page);
}

START_TEST(markup_runs_and_fetches_nothing)
{
    put_problem(
        "statement: s.md\ntitle: </title><script>",
        "<script>alert(1)</script>\n\n<!-- the\nsecret -->\n\nA <img src=x> <!-- secret --> "
        "[b](javascript:c) <file:///d>\n\n![\"><i>](art/a%20tree.png)\n");
    const char *page = page_of("p");
    static const char *const absent[] = {"<script", "secret", "<img src", "href", "<i>"};
    for (size_t i = 0; i < COUNT_OF(absent); i++)
        assert_lacks(page, absent[i]);
    assert_contains(page, "&#60;script&#62;alert(1)");
    assert_contains(page, "b (javascript:c)");
    assert_contains(page, "src=\"data:image/png;base64,dHJlZQ==\"");
    assert_contains(page, "default-src 'none'");
}

static const char *const bad_pictures[][2] = {
    {"../private.png", "without .."},   {"%2e%2e/private.png", "without .."},
    {"$PWD/private.png", "without .."}, {"file://$PWD/private.png", "is an address"},
    {"link.png", "leads out"},          {"up/private.png", "leads out"},
    {"2.in", "must be a .png"},         {"none.png", "is missing"},
};

START_TEST(no_file_comes_from_outside)
{
    put_problem("statement: s.md", "");
    sh_ok("echo classified >private.png && ln -s ../private.png p/link.png && ln -s .. p/up");
    for (size_t i = 0; i < COUNT_OF(bad_pictures); i++) {
        sh_ok("printf 'A\\n\\n![](%%s)\\n' \"%s\" >p/s.md", bad_pictures[i][0]);
        const char *message = sh_expect(2, "assize statement p -o out.html").err;
        assert_contains(message, "s.md:3: the picture");
        assert_contains(message, bad_pictures[i][1]);
    }
    put_file("p/s.md", "![](link.png) ![](../private.png) $\\input{private.png}$\n");
    sh_ok(PACK_IT " && ! grep -r classified pack && ln -s ../private.png pack/link.png");
    assert_contains(sh_expect(2, "assize export pack --to icpc-legacy -o out").err, "leads out");
    put_file("pack/statement.md", "$\\input{private.png}$\n");
    assert_contains(sh_expect(2, "assize export pack --to icpc-legacy -o out").err,
                    "a formula with '\\input'");
    sh_ok("ln -sf ../private.png pack/statement.md && test ! -e out.html");
    assert_contains(sh_expect(2, "assize statement pack -o out.html").err, "lies outside");
}

START_TEST(every_language_and_picture_is_exported)
{
    put_problem("statement: {ro: s.md, en: en/s.md}", "# Ecou\n\nȚară. ![x](art/a%20tree.png)\n");
    put_file("p/en/s.md", "# Echo\n\n![](art/a%20tree.png) <!-- secret -->\n");
    put_file("p/en/art/a tree.png", "other");
    sh_ok(PACK_IT
          " && for to in icpc-2025 kilonova cms; do assize export pack --to $to -o $to; done");
    assert_contains(page_of("pack"), "<dt>Limită de timp</dt><dd>0,25 s</dd>");
    assert_contains(page_of("pack"), "<td>puține</td>");
    assert_contains(page_of("pack --language en"), "base64,b3RoZXI=");
    assert_contains(sh_expect(2, "assize statement p --language hu -o a.html").err,
                    "only in ro, en");

    assert_contains(get_file("icpc-2025/problem.yaml"), "  en: \"Echo\"\n");
    assert_contains(get_file("icpc-2025/statement/problem.ro.tex"), "]{a_tree.png}");
    assert_contains(get_file("icpc-2025/statement/problem.en.tex"), "]{2-a_tree.png}");
    ck_assert_str_eq(get_file("icpc-2025/statement/2-a_tree.png"), "other");
    const char *markdown = get_file("kilonova/attachments/statement-ro.md");
    assert_contains(markdown, "Țară. ~[a_tree.png]\n\n## Subtaskuri");
    assert_contains(markdown, "````\n<b>*x*</b> $y$\n```\n````\n");
    sh_ok("cd kilonova/attachments && test -f a_tree.png -a ! -e a_tree.png.att_props && "
          "! grep -r secret .");
    assert_contains(get_file("cms/task.yaml"), "primary_language: ro\n");
    assert_contains(sh_ok("assize export pack --to cms --language en -o cms").err,
                    "a PDF needs Chromium");
    assert_contains(get_file("cms/task.yaml"), "primary_language: en\n");
}

START_TEST(markdown_becomes_latex)
{
    put_problem("statement: s.md",
                "# T\n\nIs `a_1` **big**, 2 * 3 ≤ $x^2$?\n\n## Date de intrare \n- one\n  more\n"
                "- $5\n\n```\n#\n```\n\n| a | b |\n|---|--:|\n| 1 & 2 | $\\le$ |\n");
    sh_ok(PACK_IT " && assize export pack --to icpc-legacy -o out");
    const char *latex = get_file("out/problem_statement/problem.ro.tex");
    assert_contains(latex,
                    "Is \\texttt{a\\_1} \\textbf{big}, 2 * 3 \\(\\le\\) \\(x^2\\)?\n\n"
                    "\\section*{Date de intrare}\n\\begin{itemize}\n\\item one\nmore\n"
                    "\\item \\$5\n\\end{itemize}\n\n\\begin{flushleft}\n\\mbox{\\texttt{\\#}}\n");
    assert_contains(latex, "{|l|r|}\n\\hline\n\\textbf{a} & \\textbf{b} \\\\ \\hline\n"
                           "1 \\& 2 & \\(\\le\\) \\\\ \\hline\n");
    assert_lacks(latex, "\\section*{T}");
}

START_TEST(a_user_adds_a_language)
{
    put_problem("statement: {hu: s.md}", "Szia.\n");
    assert_contains(sh_ok("assize statement p -o out.html").err, "no headings in hu");
    put_file("assize/headings.yaml", "hu: {time: Időkorlát}\n");
    assert_contains(page_of("p"), "<dt>Időkorlát</dt><dd>0.25 s</dd></div><div><dt>Memory limit");
    put_file("assize/headings.yaml", "hu: {tme: x}\n");
    assert_contains(sh_expect(2, "assize statement p -o out.html").err, "'time'");
}

START_TEST(what_is_missing_is_named)
{
    put_problem("statement: s.md", "$x$\n");
    assert_contains(sh_expect(2, "ASSIZE_KATEX=$PWD assize statement p -o a.html").err,
                    "install libjs-katex");
    assert_contains(sh_expect(2, "assize statement p -o a.doc").err, ".html or .pdf");
    put_file("p/s.md", "x\n");
    assert_contains(sh_expect(2, "ASSIZE_BROWSER= PATH=$BUILD assize statement p -o a.pdf").err,
                    "install chromium");
    assert_contains(sh_expect(3, "ASSIZE_BROWSER=false assize statement p -o a.pdf").err,
                    "made no PDF");
    put_file("p/s.md", "x\n\xba\n");
    assert_contains(sh_expect(2, "assize statement p -o a.html").err, "s.md:2: this is not UTF-8");
    sh_ok("yes '>' | head -n 5000 | tr -d '\\n' >p/s.md");
    assert_contains(sh_expect(2, "assize statement p -o a.html").err, "nest more than");
    put_problem("statement: {Romanian: s.md}", "x\n");
    assert_contains(sh_expect(2, "assize statement p -o a.html").err, "not a language's code");
    put_problem("", "x\n");
    assert_contains(sh_expect(2, "assize statement p -o a.html").err, "has no statement");
    sh_ok("test ! -e a.html -a ! -e a.pdf");
}

START_TEST(a_contest_becomes_a_booklet)
{
    need_katex();
    put_problem("statement: s.md", "# Echo\n");
    put_file("round.yaml", "format: 1\ntitle: Etapa județeană\nproblems: [joc6, p, walls]\n"
                           "classes: {9: [joc6, echo], 10: [walls]}\n");
    sh_ok(
        "assize statement round.yaml --class 10 -o out.html && grep -q '<h2>Class 10' out.html && "
        "test $(grep -c '^<article' out.html) = 1");
    need_program("chromium");
    need_program("pdftotext");
    unsetenv("ASSIZE_BROWSER");
    assert_contains(sh_ok("assize statement round.yaml --class 9 --language ro -o out.pdf").err,
                    "echo has no statement in 'ro'");
    const char *cover = sh_ok("pdftotext -l 1 out.pdf -").out;
    assert_contains(cover, "Etapa județeană");
    assert_lacks(cover, "Gică");
    const char *text = sh_ok("pdftotext -f 2 out.pdf -").out;
    assert_contains(text, "Gică și Petrică");
    assert_contains(text, "≤");
    assert_lacks(text, "\\le");
    assert_contains(text, "<b>*x*</b> $y$");
}

/* A stand-in for the browser, which prints the page as it is. */
START_TEST(cms_gets_a_pdf)
{
    put_problem("statement: s.md", "# Echo\n");
    put_file("browser",
             "#!/bin/sh\nfor page; do :; done\n"
             "{ echo '%PDF /ModDate (D:20260102030405'; cat \"$page\"; } >\"${page%.*}.pdf\"\n");
    sh_ok(PACK_IT
          " && chmod +x browser && ASSIZE_BROWSER=./browser assize export pack --to cms -o out");
    assert_contains(get_file("out/statement/statement.pdf"), "(D:20000101000000\n");
    assert_contains(get_file("out/statement/statement.pdf"), "<h1>Echo</h1>");
}

START_TEST(a_link_that_crosses_a_picture_is_no_crash)
{
    put_problem("statement: s.md", "[d](![e)f](x.png )\n\nLast.\n");
    put_file("p/x.png", "picture");
    assert_contains(page_of("p"), "<p>Last.</p>");
}
END_TEST

static void put_described_problem(void)
{
    put_file(
        "p/assize.yaml",
        "format: 1\nname: echo\nsolver: echo.c\ninput: in.spec\nstatement: {en: s.md, ro: s.md}\n"
        "groups: [{name: few, points: 30}, {name: own, points: 30, description: mine},\n"
        "         {name: rest, points: 40}]\n"
        "tests: [{file: 1.in, group: few}, {file: 2.in, group: own}, {file: 3.in, group: rest}]\n");
    put_file("p/echo.c", "int puts(const char *);\nint main(void) { puts(\"1\"); }\n");
    put_file("p/s.md", "# Echo\n\n{{input}}\n\n{{constraints}}\n");
    put_file("p/in.spec",
             "N x\nrepeat N - 1:\n  a b\nrepeat N:\n  one of:\n    1 K A[K]\n    2 S\n"
             "where:\n  1 <= N <= 2e5\n  decimals(x, 1)\n  0.5 <= x <= (N + 1) * 10000\n"
             "  tree(N, a, b)\n  A[i] < A[i + 1] or A == 0\n  S in [a-z$^#]{1,9}\n"
             "group few:\n  N <= 5\n  abs(x) < 3\ngroup own:\n  N <= 7\n");
    sh_ok("for x in 1 2 3; do printf '1 %%s.5\\n2 a\\n' $x >p/$x.in; done");
}

START_TEST(the_input_comes_from_its_description)
{
    need_katex();
    put_described_problem();
    sh_ok(PACK_IT " && assize export pack --to icpc-legacy -o out");
    const char *latex = get_file("out/problem_statement/problem.en.tex");
    static const char *const printed[] = {
        "\\(a_{1} \\quad b_{1}\\)\\newline{}\\(\\vdots\\)\\newline{}",
        "\\(\\vdots\\)\\newline{}\\(a_{N - 1} \\quad b_{N - 1}\\)",
        "\\(\\texttt{1} \\quad K \\quad A_{1} \\quad \\dots \\quad A_{K}\\)",
        "\\item \\(1 \\le N \\le 2 \\cdot 10^{5}\\)",
        "\\(0{.}5 \\le x \\le (N + 1) \\cdot 10\\,000\\)",
        "the edges \\((a_{i}, b_{i})\\) form a tree on the vertices \\(1, \\dots, N\\)",
        "\\(A_{i} < A_{i + 1}\\) or \\(A_{i} = 0\\)",
        "\\texttt{\\#}, \\texttt{\\textdollar{}}, \\texttt{\\textasciicircum{}}, \\texttt{a}, ",
        "\\texttt{a}, \\dots",
        "few & 30 & \\(N \\le 5\\); \\(\\lvert x\\rvert < 3\\)",
        "own & 30 & mine",
        "rest & 40 & No further constraints"};
    for (size_t i = 0; i < COUNT_OF(printed); i++)
        assert_contains(latex, printed[i]);
    const char *page = page_of("p --language ro");
    assert_contains(page, "formează un arbore");
    assert_contains(page, "<span class=\"math\">0{,}5 \\le x");
    sh_ok("sed -i /^input:/d p/assize.yaml");
    assert_contains(sh_expect(2, "assize statement p -o out.html").err, "add 'input: FILE'");
}
END_TEST

START_TEST(the_usual_name_replaces_only_a_statement)
{
    put_problem("statement: s.md", "Copy.\n");
    sh_ok("assize statement p && assize statement p && grep Copy. echo.html");
    assert_contains(sh_expect(2, "echo mine >echo.html; assize statement p").err, "give -o");
    ck_assert_str_eq(get_file("echo.html"), "mine\n");
}

SUITE(statement)
{
    tcase_add_test(tests, the_usual_name_replaces_only_a_statement);
    tcase_add_test(tests, the_input_comes_from_its_description);
    tcase_add_test(tests, a_link_that_crosses_a_picture_is_no_crash);
    tcase_add_test(tests, the_facts_come_from_the_manifest);
    tcase_add_test(tests, markup_runs_and_fetches_nothing);
    tcase_add_test(tests, no_file_comes_from_outside);
    tcase_add_test(tests, every_language_and_picture_is_exported);
    tcase_add_test(tests, markdown_becomes_latex);
    tcase_add_test(tests, a_user_adds_a_language);
    tcase_add_test(tests, what_is_missing_is_named);
    tcase_add_test(tests, a_contest_becomes_a_booklet);
    tcase_add_test(tests, cms_gets_a_pdf);
}
