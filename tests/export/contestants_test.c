#include "tests/support/support.h"

#define SCRIPT "#!/bin/sh\n# SECRET\n"

START_TEST(only_statements_samples_and_attachments_are_handed_out)
{
    put_file("echo/assize.yaml",
             "format: 1 # SECRET\nname: echo\nlimits: {time: 5s}\ncredit: The committee\n"
             "statement: {en: en.md, ro: ro.tex}\nattachments: public\ngrader: [grader.c]\n"
             "generator: gen\nvalidator: valid\nchecker: check\ninvalid: invalid\n"
             "submissions: [{file: known.c, verdict: AC}]\n"
             "tests: [{file: a.in, answer: a.ok, sample: true}, {file: b.in, answer: b.ok},\n"
             "        {generate: SECRET, answer: b.ok}]\n");
    put_file("echo/en.md", "# Echo\n\nPrint it. <!-- SECRET -->\n\n<!--\nSECRET\n-->\n");
    put_file("echo/ro.tex", "Scrie. % SECRET\n");
    put_file("echo/a.in", "shown input\n");
    put_file("echo/a.ok", "shown answer\n");
    put_file("echo/public/c/grader.c", "/* a sample grader */\n");
    put_file("echo/gen", SCRIPT "echo SECRET\n");
    put_file("echo/valid", SCRIPT);
    put_file("echo/check", SCRIPT);
    put_file("start.c", "/* a starter */\n");
    sh_ok("cd echo && mkdir invalid && for file in b.in b.ok grader.c known.c notes.txt "
          "invalid/c.in public/.grader.c.swp; do echo '/* SECRET */' >$file; done");
    put_file("c.yaml", "format: 1\nproblems: [{path: ./echo, starter: start.c}]\n");
    assert_contains(sh_ok("assize export c.yaml --to contestants -o out").err, "is LaTeX");
    ck_assert_str_eq(sh_ok("cd out/echo && find . -type f | LC_ALL=C sort").out,
                     "./assize-export.sha256\n./attachments/c/grader.c\n./samples/0-echo.in\n"
                     "./samples/0-echo.ok\n./starter/start.c\n./statement-en.html\n");
    sh_expect(1, "grep -r SECRET out");
    ck_assert_str_eq(get_file("out/echo/samples/0-echo.ok"), "shown answer\n");
    assert_contains(get_file("out/echo/statement-en.html"), "shown input");

    edit_file("echo/assize.yaml", "attachments: public\n", "");
    assert_contains(sh_ok("assize export c.yaml --to contestants -o out").err, "may hold secrets");
    sh_expect(1, "grep -r 'SECRET\\|sample grader' out");
    edit_file("echo/assize.yaml", "grader:", "attachments: .\ngrader:");
    assert_contains(sh_expect(2, "assize export c.yaml --to contestants -o out").err,
                    "the whole problem");
}
END_TEST

START_TEST(an_output_only_task_gives_its_inputs_and_no_answer)
{
    put_file("pack/pack.yaml", "format: 1\nname: tiles\ntype: output-only\n"
                               "tests: [{name: t, input: t.in, answer: t.ok, points: 100}]\n");
    put_file("pack/t.in", "1\n");
    put_file("pack/t.ok", "SECRET\n");
    sh_ok("assize export pack --to contestants -o out");
    ck_assert_str_eq(get_file("out/inputs/t.in"), "1\n");
    sh_expect(1, "grep -r SECRET out");
    edit_file("pack/pack.yaml", "type: output-only\n", "");
    assert_contains(sh_expect(2, "assize export pack --to contestants -o more").err,
                    "no statement, sample or attachment");
}
END_TEST

SUITE(export_contestants)
{
    tcase_add_test(tests, only_statements_samples_and_attachments_are_handed_out);
    tcase_add_test(tests, an_output_only_task_gives_its_inputs_and_no_answer);
}
