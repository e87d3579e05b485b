/* Python 2: which programs are taken for it, and what happens with and without it. */
#include "tests/judge/fixture.h"
#include "tests/pack/summary.h"

#include "judge/task/install.h"

#define TASK "--- task.yaml\nname: sum\ninfile: ''\noutfile: ''\ntime_limit: 5\n"
#define ONE_TEST TASK "--- sol/solution.c\n--- gen/GEN\n1\n"
#define ICPC "--- problem.yaml\nname: Sum\n--- data/secret/1.in\n7\n--- data/secret/1.ans\n3\n"
#define HALF "print input() / 2\n"

/* A shim on PATH does not show that it is installed. */
static void need_python_2(void)
{
    AUTO_FREE char *tool = install_find_tool("python2");
    if (!tool)
        skip_test("it needs python2");
}

static void hide_python_2(void)
{
    sh_ok("mkdir -p \"$XDG_CONFIG_HOME\"/assize && echo 'python2: {run: no-python2}' "
          "> \"$XDG_CONFIG_HOME\"/assize/languages.yaml");
}

static const struct {
    const char *text;
    bool is_python_2;
} generators[] = {
    {"#!/usr/bin/env pypy\n", true},
    {"\xEF\xBB\xBF#!/usr/bin/python2.7\r\nprint(1)\r\n", true},
    {"#!/usr/bin/env python\nif 1: print 5\n", true},
    {"print'a'\n", true},
    {"print >>f, 1\n", true},
    {"#!/usr/bin/env pypy3\n", false},
    {"#!/usr/bin/env python\nprint (1)\n", false},
    {"'''\nprint the answer\n'''\n# print x\n", false},
    {"say = print if 1 else None\nsay = print\nx = 1\n", false},
};

START_TEST(a_package_is_refused_only_if_it_needs_python_2)
{
    AUTO_TASK struct task task = {0};
    hide_python_2();
    put_bundle(ONE_TEST);
    put_file("sum/gen/generator.py", generators[_i].text);
    if (generators[_i].is_python_2)
        expect_refusal("sum", "sum: gen/generator.py needs Python 2, which is not installed; "
                              "install the package python=2.7 with conda");
    else
        expect_pack("sum", &task);
}
END_TEST

START_TEST(without_it_validators_and_submissions_are_left_out)
{
    AUTO_TASK struct task task = {0};
    hide_python_2();
    put_bundle(ONE_TEST "--- gen/generator.c\n--- gen/valida.py\nprint 1\n");
    expect_pack("sum", &task);
    assert_contains(notes_summary(&task), "the validator gen/valida.py needs Python 2");
    ck_assert(!task_has(&task, ROLE_VALIDATOR) && task.making.validator_left_out);
    sh_ok("rm -r sum");
    put_bundle(ICPC "--- submissions/accepted/a.py\n" HALF
                    "--- submissions/accepted/b.sh\n#!/bin/sh\necho 3\n");
    assert_contains(sh("assize verify sum").out, "a.py2: SKIPPED: Python 2 needs");
    put_bundle("--- problem.yaml\ntype: scoring\n--- data/testdata.yaml\ngrading: custom\n"
               "--- graders/g.py\nprint 'AC 1'\n");
    expect_refusal("sum", "graders/g.py needs Python 2");
}
END_TEST

START_TEST(a_package_in_python_2_is_made_and_judged)
{
    need_python_2();
    put_bundle(TASK
               "--- gen/GEN\n14\n--- gen/limiti.py\nMOST = 7\n"
               "--- gen/lib/__init__.py\n--- gen/lib/a.py\nimport b\n--- gen/lib/b.py\nTWO = 2\n"
               "--- gen/generatore.py\n#!/usr/bin/env pypy\nimport sys, random, lib.a\n"
               "print(int(sys.argv[1]) / lib.a.b.TWO)\n"
               "--- gen/valida.py\nimport sys\nfrom limiti import *\n"
               "assert int(open(sys.argv[1]).read()) <= MOST\nprint 'ok'\n"
               "--- cor/correttore.py\nimport sys\n"
               "print float(open(sys.argv[2]).read() == open(sys.argv[3]).read())\n"
               "--- sol/soluzione.py\n" HALF);
    sh_ok("assize gen sum -o pack && assize verify pack");
    ck_assert_str_eq(sh_ok("cat pack/*.in pack/*.ok").out, "7\n3\n");
    put_file("sum/gen/GEN", "16\n");
    assert_contains(sh_expect(1, "assize gen sum -o other").err,
                    "\"valida.py\", line 3, in <module>\n    assert int(");
}
END_TEST

START_TEST(settings_may_say_that_a_program_is_in_python_2)
{
    need_python_2();
    put_bundle(_i ? ICPC "--- submissions/accepted/a.py\nprint(input() / 2)\n"
                         "--- submissions/submissions.yaml\naccepted/a.py: {language: python2}\n"
                  : "--- tests/01\n7\n--- a.py\nprint(input() / 2)\n--- problem.xml\n"
                    "<problem><judging><testset name='tests'><input-path-pattern>tests/%02d"
                    "</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>"
                    "<tests><test/></tests></testset></judging><assets><solutions>"
                    "<solution tag='main'><source path='a.py' type='python.2'/></solution>"
                    "</solutions></assets></problem>\n");
    ck_assert_str_eq(sh_ok("echo 9 > in && assize solve sum in").out, "4\n");
}
END_TEST

START_TEST(a_submission_is_in_python_2_only_when_that_is_stated)
{
    need_python_2();
    need_program("python3");
    put_pack(ROOMY_TIME, 1, "7\n", "3\n");
    put_file("a.py", "#!/usr/bin/python2\n" HALF);
    put_file("a.py2", "\xEF\xBB\xBF# \xC4\x83\r\n" HALF);
    put_file("b.py2", "print(1, end='')\n");
    put_file("c/main.py2", "import half\n");
    put_file("c/half.py", HALF);
    put_file("c/py_compile.py", "raise SystemExit(1)\n");
    assert_verdict(judged("a.py"), "CE", "");
    assert_verdict(judged("a.py --prefer python2"), "AC", "");
    assert_verdict(judged("a.py2"), "AC", "");
    assert_verdict(judged("b.py2"), "CE", "");
    assert_verdict(judged("c"), "AC", "");
}
END_TEST

SUITE(python_2)
{
    ADD_TABLE_TEST(tests, a_package_is_refused_only_if_it_needs_python_2, generators);
    tcase_add_test(tests, without_it_validators_and_submissions_are_left_out);
    tcase_add_test(tests, a_package_in_python_2_is_made_and_judged);
    tcase_add_loop_test(tests, settings_may_say_that_a_program_is_in_python_2, 0, 2);
    tcase_add_test(tests, a_submission_is_in_python_2_only_when_that_is_stated);
}
