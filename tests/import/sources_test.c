/* Packages whose tests are yet to be made, and Python programs that import their neighbours. */
#include "tests/pack/summary.h"

#define ECHO "#!/bin/sh\necho \"$1\"\n"
#define TWICE "n = int(input())\nprint(2 * n)\n"
#define SMALL_ONLY "#!/bin/sh\nread n; [ $n -lt 100 ] && echo $((2 * n)) || echo 0\n"
#define TASK "--- task.yaml\nname: sum\ninfile: ''\noutfile: ''\ntime_limit: 5\n"

static const char task_maker[] =
    TASK "--- gen/GEN\n#ST: 30\n#COPY: one.txt\n7 # small\n#ST: 70\n500\n"
         "--- one.txt\n1\n--- gen/generator\n" ECHO "--- sol/solution.py\n" TWICE
         "--- gen/limits.py\nMOST = {1: 99, 2: 999}\n"
         "--- gen/validator.py\nimport sys\nfrom limits import *\n"
         "assert int(open(sys.argv[1]).read()) <= MOST[int(sys.argv[2])]\n";

#define POLYGON(last)                                                                              \
    "--- tests/01\n1\n--- files/gen.sh\n" ECHO "--- solutions/a.py\n" TWICE                        \
    "--- problem.xml\n<problem short-name='sum'><judging><testset name='tests'>"                   \
    "<time-limit>5000</time-limit><input-path-pattern>tests/%02d</input-path-pattern>"             \
    "<answer-path-pattern>tests/%02d.a</answer-path-pattern><tests>"                               \
    "<test method='manual' points='10'/><test cmd='gen 7' points='20'/><test points='70' " last    \
    "/></tests></testset></judging><files><executables><executable>"                               \
    "<source path='files/gen.sh'/></executable></executables></files><assets><solutions>"          \
    "<solution tag='main'><source path='solutions/a.py'/></solution></solutions></assets>"         \
    "</problem>\n"

static const char *const packages[] = {task_maker, POLYGON("cmd='gen 500'")};

START_TEST(every_command_makes_the_tests)
{
    need_program("python3");
    put_bundle(packages[_i]);
    put_file("a.sh", SMALL_ONLY);
    put_file("room/ana/sum.py", TWICE);
    struct outcome judged = sh_expect(1, "assize judge sum a.sh --json");
    assert_contains(judged.err, "made from the sources");
    ck_assert_double_eq(number_at(parse_json(judged.out), "score"), 30);
    assert_contains(sh_ok("assize verify sum").out, "made 3 tests");
    sh_ok("assize grade sum --submissions room -o results");
    assert_contains(get_file("results/scoreboard.csv"), "100");
    assert_contains(sh_expect(2, "assize export sum --to cms -o out").err, "run `assize gen`");
    sh_ok("assize gen sum -o pack && rm -r sum && assize verify pack");
    ck_assert_str_eq(sh_ok("cat pack/*.ok").out, "2\n14\n1000\n");
}
END_TEST

START_TEST(a_validator_learns_its_subtask)
{
    need_program("python3");
    put_bundle(task_maker);
    edit_file("sum/gen/GEN", "7 #", "100 #");
    const char *said = sh_expect(1, "assize gen sum").err;
    assert_contains(said, "illegal in group subtask-1");
    assert_contains(said, "\"validator.py\", line 3, in <module>\n    assert int(");
    assert_lacks(said, "meta_path");
}
END_TEST

/* The last keys of task.yaml, and tests that each hold the number due to the validator. */
static const char *const unnumbered[] = {
    "--- gen/GEN\n1\n",
    "--- gen/cases.gen\n: GEN default gen/generator\n: VAL default gen/validator\n0\n",
    "n_input: 2\nscore_type: GroupMin\nscore_type_parameters: [[5, 1], [9, 1]]\n"
    "--- gen/GEN\n#ST: 5\n1\n#ST: 9\n2\n",
    "n_input: 2\nscore_type: Sum\nscore_type_parameters: 50\n--- gen/GEN\n#ST: 5\n0\n#ST: 9\n0\n",
};

START_TEST(a_validator_always_gets_a_number)
{
    AUTO_FREE char *bundle =
        xformat(TASK "%s--- gen/generator\n" ECHO
                     "--- sol/solution.c\nint main(void) { __builtin_puts(\"1\"); }\n"
                     "--- gen/validator\n#!/bin/sh\nread n <$1; [ \"$n $#\" = \"$2 2\" ]\n",
                unnumbered[_i]);
    put_bundle(bundle);
    sh_ok("assize gen sum -o pack");
    edit_file("sum/gen/validator", " = ", " != ");
    assert_contains(sh_expect(1, "assize gen sum -o pack").err, "illegal");
}
END_TEST

START_TEST(a_generator_gets_the_files_that_its_line_names)
{
    need_program("python3");
    put_bundle(TASK "--- gen/GEN\ntesto/a.txt testo/a.txt\n../secret\nlink\n--- "
                    "testo/a.txt\n4\n--- testo/it.tex\n0\n"
                    "--- sol/solution.py\n" TWICE "--- att/hint.txt\n"
                    "--- gen/generator\n#!/bin/sh\ncat $1 || cat testo/it.tex\n");
    put_file("secret", "9\n");
    sh_ok("ln -s ../secret sum/link && ln -s ../input/input0.txt sum/att/input.txt");
    assert_contains(sh_ok("assize gen sum -o pack").err, "links to nothing, left out: input.txt");
    ck_assert_str_eq(sh_ok("cat pack/*.ok; ls pack/attachments").out, "8\n0\n0\nhint.txt\n");
    put_file("sum/testo/a.txt", "5\n");
    sh_ok("assize gen sum -o pack && rm -r sum");
    ck_assert_str_eq(sh_ok("cat pack/*.ok").out, "10\n0\n0\n");
    sh_ok("assize verify pack");
}
END_TEST

START_TEST(a_pack_knows_that_its_package_lacked_a_validator)
{
    need_program("python3");
    put_bundle(POLYGON("cmd='gen 500'"));
    put_file("sum/files/any.sh", "#!/bin/sh\n");
    edit_file("sum/problem.xml", "<solutions>",
              "<validators><validator><source path='files/any.sh'/></validator>"
              "<validator><source path='files/gone.cpp'/></validator></validators><solutions>");
    sh_ok("assize gen sum -o pack");
    assert_contains(sh_expect(2, "assize strengthen pack").err, "validators of sum cannot be used");
}
END_TEST

START_TEST(cases_gen_is_read)
{
    AUTO_TASK struct task task = {0};
    put_seed("cms/cases");
    expect_pack("sum", &task);
    ck_assert(task.making.is_unmade);
    ck_assert_int_eq(task.running.io, IO_STDIO);
    ck_assert_str_eq(tests_summary(&task),
                     "000@examples=0 001@aline=30@all=23.33 002@all=23.33 003@all=23.33");
    ck_assert_str_eq(groups_summary(&task), "examples:min aline:min all:min");
    ck_assert_str_eq(task.tests[1].generate, "4 'x y'");
    ck_assert_str_eq(task.tests[1].generator, "sum/gen/b.py");
    ck_assert_str_eq(task.tests[2].generator, "sum/gen/a.py");
    ck_assert_str_eq(task.tests[3].generator, "sum/gen/b.py");
    ck_assert_str_eq(task.scoring.groups[2].validate, "2");
}
END_TEST

#define ONE_TEST TASK "--- sol/solution.c\n--- gen/GEN\n1\n"

static const struct refusal refusals[] = {
    {ONE_TEST, "has no generator"},
    {TASK "--- gen/generator.c\n--- gen/GEN\n1\n", "no main solution"},
    {TASK "--- gen/GEN\n#COPY: ../secret\n", "has no file to copy"},
    {TASK "--- gen/GEN\n#ST: 5\n#STDEP: other\n1\n", "GEN:2: there is no subtask called 'other'"},
    {TASK "--- gen/cases.gen\n: RUN line 1\n", "cases.gen:1: no program was declared as 'line'"},
    {TASK "--- gen/cases.gen\n: FLY away\n", "cases.gen:1: expected GEN"},
    {POLYGON("cmd='other 1'"), "no generator 'other'"},
    {POLYGON("cmd='gen' from-file='3'"), "writes several tests"},
    {POLYGON("method='manual'"), "tests/03 is missing"},
};
REFUSAL_TEST(what_cannot_be_made_is_refused, refusals)

START_TEST(python_programs_import_the_files_beside_them)
{
    need_program("python3");
    put_bundle(
        "--- assize.yaml\nformat: 1\nname: sum\ngenerator: gen.py\nsolver: solve.py\n"
        "checker: {source: check.py, protocol: cms}\ntests: [{generate: '1'}]\n"
        "--- gen.py\nfrom __future__ import annotations\nimport random, lib.shapes as s\n"
        "if __name__ == '__main__': print(s.SIDE + random.randint(0, 0))\n"
        "--- random.py\nraise SystemExit('this is not the module')\n"
        "--- lib/shapes.py\nfrom . import base\nimport bounds\nSIDE = base.ONE * bounds.MOST\n"
        "--- lib/base.py\nONE = len('\\\\') * len('ă')\n"
        "--- bounds.py\nMOST = 7\n--- solve.py\n" TWICE
        "--- check.py\nimport sys; from bounds import MOST\n"
        "print(int(open(sys.argv[3]).read().split() == [str(2 * MOST)]))\n");
    put_file("a.sh", SMALL_ONLY);
    sh_ok("assize gen sum -o pack && rm -r sum && assize verify pack");
    ck_assert_str_eq(sh_ok("cat pack/*.in").out, "7\n");
    sh_ok("assize export pack --to icpc-2025 -o out && assize judge out a.sh");
}
END_TEST

SUITE(import_sources)
{
    ADD_TABLE_TEST(tests, every_command_makes_the_tests, packages);
    tcase_add_test(tests, a_validator_learns_its_subtask);
    ADD_TABLE_TEST(tests, a_validator_always_gets_a_number, unnumbered);
    tcase_add_test(tests, a_generator_gets_the_files_that_its_line_names);
    tcase_add_test(tests, a_pack_knows_that_its_package_lacked_a_validator);
    tcase_add_test(tests, cases_gen_is_read);
    ADD_TABLE_TEST(tests, what_cannot_be_made_is_refused, refusals);
    tcase_add_test(tests, python_programs_import_the_files_beside_them);
}
