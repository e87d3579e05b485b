/* A setter's own problem: assize new, and programs in each language. */
#include "tests/author/problem.h"

START_TEST(a_new_problem_works_at_once)
{
    assert_contains(sh_ok("assize new round/my-task_1/").out, "assize verify round/my-task_1\n");
    assert_contains(sh_ok("assize verify round/my-task_1").out, "my-task_1 passed: 14 ok\n");
    sh_ok("assize gen round/my-task_1 && test -f my-task_1-pack/10-my-task_1.ok");
    sh_ok("cd round/my-task_1 && assize stress . solver.c --for 0.3s");
}
END_TEST

START_TEST(the_commented_lines_work_too)
{
    sh_ok("assize new runs");
    edit_manifest("# compare:", "compare:");
    edit_manifest("# io:", "io:");
    sh_ok("assize gen runs -o pack && assize judge pack runs/solver.c --io either");
    assert_contains(get_file("pack/pack.yaml"), "output: runs.out");
}
END_TEST

START_TEST(new_overwrites_nothing)
{
    put_file("mine/assize.yaml", "mine\n");
    assert_contains(sh_expect(2, "assize new mine").err, "mine already exists");
    assert_contains(sh_expect(2, "assize new 'my task'").err, "letters, digits");
    sh_expect(2, "assize new .");
    sh_expect(2, "assize new");
    ck_assert_str_eq(sh_ok("find . -mindepth 1 && cat mine/*").out,
                     "./mine\n./mine/assize.yaml\nmine\n");
}
END_TEST

/* The generator prints its argument, the validator wants at most 5, and the solver doubles. */
static const struct {
    const char *extension, *generator, *validator, *solver;
} languages[] = {
    {"c", "#include <stdio.h>\nint main(int n, char **v) { puts(v[1]); }",
     "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); return n > 5; }",
     "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", 2 * n); }"},
    {"cpp", "#include <cstdio>\nint main(int, char **v) { std::puts(v[1]); }",
     "#include <cstdio>\nint main() { int n; std::scanf(\"%d\", &n); return n > 5; }",
     "#include <cstdio>\nint main() { int n; scanf(\"%d\", &n); std::printf(\"%d\\n\", n + n); }"},
    {"pas", "begin writeln(paramstr(1)) end.",
     "var n: longint; begin read(n); if n > 5 then halt(1) end.",
     "var n: longint; begin read(n); writeln(2 * n) end."},
    {"py", "import sys\nprint(sys.argv[1])", "import sys\nsys.exit(int(input()) > 5)",
     "print(2 * int(input()))"},
    {"java",
     "public class Make { public static void main(String[] a) { System.out.println(a[0]); } }",
     "public class Check { public static void main(String[] a) throws Exception {\n"
     "    System.exit(System.in.read() > '5' ? 1 : 0); } }",
     "public class Solve { public static void main(String[] a) throws Exception {\n"
     "    System.out.println(2 * (System.in.read() - '0')); } }"},
};

static void put_program(const char *stem, const char *extension, const char *text)
{
    AUTO_FREE char *path = xformat("twice/%s.%s", stem, extension);
    put_file(path, text);
}

START_TEST(programs_may_be_in_any_language)
{
    const char *extension = languages[_i].extension;
    AUTO_FREE char *manifest =
        xformat("format: 1\nname: twice\ninvalid: invalid\n"
                "generator: Make.%s\nvalidator: Check.%s\nsolver: Solve.%s\n"
                "tests: [{file: one.in, sample: true}, {generate: '{4..5}'}]\n",
                extension, extension, extension);
    put_file("twice/assize.yaml", manifest);
    put_file("twice/one.in", "1\n");
    put_file("twice/invalid/six.in", "6\n");
    put_program("Make", extension, languages[_i].generator);
    put_program("Check", extension, languages[_i].validator);
    put_program("Solve", extension, languages[_i].solver);
    sh_ok("assize gen twice -o pack && rm -r twice");
    ck_assert_str_eq(sh_ok("cat pack/*.in pack/*.ok").out, "1\n4\n5\n2\n8\n10\n");
    assert_contains(sh_ok("assize verify pack").out, "rejects 1 illegal input\n");
}
END_TEST

START_TEST(a_test_may_have_its_own_generator)
{
    new_runs();
    put_file("runs/lib/ones.h", "#define ONES \"2\\n1 1\"\n");
    put_file("runs/ones.c",
             "#include \"lib/ones.h\"\n#include <stdio.h>\nint main() { puts(ONES); }");
    edit_manifest("sample: true}", "sample: true}\n"
                                   "  - {generator: ones.c, generate: x, sample: true}");
    sh_ok("assize gen runs -o pack && rm -r runs");
    ck_assert_str_eq(get_file("pack/1-runs.in"), "2\n1 1\n");
    assert_contains(sh_ok("assize verify pack").out, "the same bytes again for 11 tests");
}
END_TEST

/* A program that prints the moment of its build shows whether it was built again. */
START_TEST(only_changed_programs_are_rebuilt)
{
    put_file("stamp/assize.yaml", "format: 1\nname: stamp\ngenerator: make.c\nsolver: solve.c\n"
                                  "tests: [{generate: x}]\n");
    put_file("stamp/make.c", "#include <stdio.h>\nint main() { puts(__TIME__); }\n");
    put_file("stamp/solve.c",
             "#include \"word.h\"\n#include <stdio.h>\nint main() { puts(WORD); }\n");
    put_file("stamp/word.h", "#define WORD \"old\"\n");
    sh_ok("assize gen stamp -o first && sleep 1.1 && touch stamp/make.c");
    put_file("stamp/word.h", "#define WORD \"new\"\n");
    sh_ok("assize gen stamp -o second && cmp first/1-stamp.in second/1-stamp.in");
    ck_assert_str_eq(get_file("second/1-stamp.ok"), "new\n");
    sh_ok("echo 'int changed;' >>stamp/make.c && assize gen stamp -o third");
    sh_expect(1, "cmp first/1-stamp.in third/1-stamp.in");
}
END_TEST

START_TEST(an_interactors_result_becomes_the_answer)
{
    put_file("talk/assize.yaml", "format: 1\nname: talk\ninteractor: ask.py\nchecker: same.py\n"
                                 "solver: twice.py\ntests: [{file: 1.in}]\n");
    put_file("talk/1.in", "21\n");
    put_file("talk/ask.py", "import sys\nprint(int(open(sys.argv[1]).read()), flush=True)\n"
                            "print('heard', input(), file=open(sys.argv[2], 'w'))\n");
    put_file("talk/same.py",
             "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())\n");
    put_file("talk/twice.py", "print(2 * int(input()))\n");
    put_file("once.py", "print(input())\n");
    sh_ok("assize gen talk -o pack && assize judge pack talk/twice.py");
    ck_assert_str_eq(get_file("pack/1-talk.ok"), "heard 42\n");
    assert_contains(sh_expect(1, "assize judge pack once.py").out, "WA");
}
END_TEST

START_TEST(an_interactive_solver_gets_its_arguments_in_every_command)
{
    put_file("talk/assize.yaml",
             "format: 1\nname: talk\ninteractor: ask.py\ngenerator: make.py\n"
             "solver: {source: times.py, args: '2'}\ntests: [{generate: '21'}]\n");
    put_file("talk/make.py", "import sys\nprint(sys.argv[1])\n");
    put_file("talk/ask.py", "import sys\nn = int(open(sys.argv[1]).read())\nprint(n, flush=True)\n"
                            "sys.exit(int(input()) != 2 * n)\n");
    put_file("talk/times.py", "import sys\nprint(int(sys.argv[1]) * int(input()))\n");
    put_file("once.py", "print(input())\n");
    sh_ok("assize verify talk");
    assert_contains(sh_expect(1, "assize stress talk once.py").out, "WA");
}
END_TEST

SUITE(own)
{
    tcase_add_test(tests, an_interactive_solver_gets_its_arguments_in_every_command);
    tcase_add_test(tests, an_interactors_result_becomes_the_answer);
    tcase_add_test(tests, a_new_problem_works_at_once);
    tcase_add_test(tests, the_commented_lines_work_too);
    tcase_add_test(tests, new_overwrites_nothing);
    ADD_TABLE_TEST(tests, programs_may_be_in_any_language, languages);
    tcase_add_test(tests, a_test_may_have_its_own_generator);
    tcase_add_test(tests, only_changed_programs_are_rebuilt);
}
