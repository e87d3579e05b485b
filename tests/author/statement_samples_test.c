/* What a statement and an export show of a sample. */
#include "tests/support/support.h"

static const char *page_of(const char *problem)
{
    sh_ok("assize statement %s -o out.html", problem);
    return get_file("out.html");
}

START_TEST(one_answer_is_shown_and_the_solvers_judges)
{
    put_file("p/assize.yaml", "format: 1\nname: t\nsolver: s.py\nstatement: s.md\n"
                              "compare: {kind: tokens, tolerance: 1e-3}\n"
                              "tests: [{file: s.in, answer: s.ok, sample: true}, {file: t.in}]\n");
    put_file("p/s.py", "print(2 / 3)\n");
    put_file("near.py", "print(0.6659)\n");
    sh_ok("cd p && echo Divide. >s.md && echo 2 3 >s.in && echo 4 6 >t.in && echo 0.667 >s.ok");
    sh_ok("assize gen p -o pack && assize judge pack near.py");
    assert_contains(page_of("pack"), "<pre>\n0.667\n");
    sh_ok(
        "assize export pack --to contestants -o hand && cmp hand/samples/0-t.ok p/s.ok && "
        "assize export pack --to icpc-2025 -o out && cd out/data/sample && grep 0.6666 0-t.ans && "
        "grep -x 0.667 0-t.ans.statement && grep -x 0.667 0-t.ans.download");

    put_file("p/check.sh", "#!/bin/sh\ngrep -q 0.6666 \"$2\"\n");
    sh_ok("chmod +x p/check.sh");
    edit_file("p/assize.yaml", "compare: {kind: tokens, tolerance: 1e-3}", "checker: check.sh");
    assert_contains(sh_expect(1, "assize gen p -o pack").err, "s.ok would fail");
}

static void put_icpc_package(const char *statement)
{
    put_file("p/problem.yaml", "problem_format_version: 2025-09\nname: T\nlimits: {time_limit: 1}\n"
                               "constants: {max_n: 1000, k: {value: 5000, tex: '5\\,000'}}\n");
    put_file("p/statement/problem.en.md", statement);
    sh_ok("mkdir -p p/data/sample p/data/secret && cd p/data && "
          "for t in sample/1 sample/2 sample/3 secret/4; do "
          "echo in${t#*/} >$t.in; echo ans${t#*/} >$t.ans; done && cd sample && "
          "echo shown1 >1.in.statement && echo handed1 >1.in.download && echo out1 >1.out && "
          "echo shown2 >2.ans.statement && echo handed2 >2.ans.download");
}

START_TEST(an_icpc_statement_follows_its_format)
{
    need_katex();
    put_icpc_package("At most {{max_n}}, ${{k.tex}}$.\n{{nextsample}}\nThat was one.\n\n"
                     "{{nextsample}}\n\nEnd.\n");
    page_of("p");
    ck_assert_str_eq(
        sh_ok("sed -n '/^<article/,/^<.article/s/<[^>]*>/ /gp; /^[a-z]*[0-9]$/p' out.html "
              "| grep -oE 'At most.*|[a-z]+[0-9]|That|End' | xargs -d '\\n'")
            .out,
        "At most 1000,  5\\,000 . shown1 out1 That in2 shown2 End in3 ans3\n");
    sh_ok("assize export p --to contestants -o hand && assize export p --to kilonova -o kn && "
          "assize export p --to icpc-2025 -o out");
    ck_assert_str_eq(sh_ok("cat $(find hand -name '*.in' -o -name '*.ok' | sort) | xargs").out,
                     "handed1 out1 in2 handed2 in3 ans3\n");
    assert_contains(get_file("kn/attachments/statement-en.md"), "```\nout1\n```\n\nThat was one.");
    assert_contains(get_file("kn/attachments/statement-en.md"), "### Example 3");
    assert_contains(get_file("out/statement/problem.en.tex"), "\\nextsample{}\n\n\nThat was one.");

    put_file("p/statement/problem.en.md", "A\n${{max_m}}$\n");
    assert_contains(sh_expect(2, "assize statement p -o out.html").err,
                    "md:2: the package has no constant {{max_m}}");
    put_file("p/statement/problem.en.tex", "$n \\le \\constant{k.tex}$\n");
    sh_ok("rm p/statement/*.md && assize export p --to icpc-legacy -o out");
    assert_contains(get_file("out/problem_statement/problem.en.tex"), "$n \\le {5\\,000}$");

    sh_ok("echo 'name: T' >p/problem.yaml && assize export p --to contestants -o hand && "
          "grep -rx ans1 hand");
}

START_TEST(a_packages_own_dialogues_hide_their_inputs)
{
    put_icpc_package("Talk.\n");
    put_file("p/output_validator/v.py", "exit(42)\n");
    sh_ok("echo 'type: [interactive, multi-pass]' >>p/problem.yaml && cd p/data/sample && "
          "rm 1.* 3.* 2.ans.* && printf '<a\\n>b\\n---\\n<c\\n' >1.interaction && "
          "echo '>d' >2.interaction");
    const char *page = page_of("p");
    assert_contains(page, "<pre>\nb\n</pre></figure><p>Your program starts again</p>");
    assert_contains(page, "Example 2</h4>\n<div class=\"dialogue\">");
    assert_lacks(page, "\nin2\n");
    sh_ok("assize export p --to contestants -o hand && ! grep -rx in2 hand && "
          "assize export p --to icpc-2025 -o out && ls out/data/sample/1.interaction");
}

START_TEST(a_dialogue_comes_from_a_real_run)
{
    put_file("p/assize.yaml", "format: 1\nname: t\nsolver: s.py\nstatement: s.md\n"
                              "interactor: {source: talk.py, protocol: icpc}\n"
                              "tests: [{file: s.in, sample: true}, {file: t.in}]\n");
    put_file("p/talk.py", "import sys\nn = int(open(sys.argv[1]).read().split()[0])\n"
                          "print(n, flush=True)\nok = int(sys.stdin.read(2)) % n == 0\n"
                          "print('bye', flush=True)\nexit(42 if ok else 43)\n");
    put_file("p/s.py", "print(2 * int(input()), end='', flush=True)\ninput()\n");
    sh_ok("cd p && echo Talk. >s.md && echo 7 hidden >s.in && echo 8 >t.in");
    const char *page = page_of("p");
    assert_contains(page, "class=\"written\" style=\"--columns: 2\"><pre>\n14\n");
    assert_lacks(page, "7 hidden");

    sh_ok("sed s/2/3/ p/s.py >p/other.py");
    edit_file("p/assize.yaml", "sample: true", "sample: true, player: other.py");
    sh_ok("assize gen p -o pack && assize export pack --to icpc-legacy -o out && "
          "assize export pack --to domjudge -o dj");
    ck_assert_str_eq(get_file("out/data/sample/0-t.interaction"), "<7\n>21\n<bye\n");
    assert_contains(get_file("dj/problem.txt"), "```\n< 7\n> 21\n< bye\n```\n");
    edit_file("p/other.py", "3 *", "10 +");
    assert_contains(sh_expect(2, "assize statement p -o out.html").err, "other.py gets WA");
}

START_TEST(a_pass_shows_its_input_and_its_output)
{
    sh_ok("assize new p --type multi-pass");
    page_of("p");
    ck_assert_str_eq(
        sh_ok("sed -n '/\"dialogue\"/,/<.div>$/{s/<figure class=.\\([a-z]*\\)[^>]*>/ \\1/g; "
              "s/<[^>]*>/ /g; p}' out.html | xargs")
            .out,
        "Your program reads Your program writes read 5 2 -3 4 -1 3 written 6 6 "
        "Your program starts again read 0 6 6 2 written 8\n");
}

SUITE(statement_samples)
{
    tcase_add_test(tests, one_answer_is_shown_and_the_solvers_judges);
    tcase_add_test(tests, an_icpc_statement_follows_its_format);
    tcase_add_test(tests, a_packages_own_dialogues_hide_their_inputs);
    tcase_add_test(tests, a_dialogue_comes_from_a_real_run);
    tcase_add_test(tests, a_pass_shows_its_input_and_its_output);
}
