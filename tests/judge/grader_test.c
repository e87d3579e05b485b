/* Submissions that are built with the problem's grader. */
#include "tests/support/support.h"

#include "core/alloc.h"

#define MANIFEST_START                                                                             \
    "format: 1\nname: add\nlimits: {time: 0.3s}\ntests: [{file: 1.in, answer: 1.ok}]\n"
#define RIGHT_C "#include \"add.h\"\nlong long add(int a, int b) { return (long long)a + b; }\n"

static void make_problem(const char *grader)
{
    put_file("add/assize.yaml", MANIFEST_START);
    sh_ok("echo 'grader: %s' >>add/assize.yaml", grader);
    put_file("add/1.in", "2000000000 2000000000\n");
    put_file("add/1.ok", "4000000000\n");
    put_file("add/add.h", "long long add(int a, int b);\n");
    put_file("add/grader.c",
             "#include \"add.h\"\n#include <stdio.h>\n"
             "int main(void) { int a, b; if (scanf(\"%d %d\", &a, &b) != 2) return 1;\n"
             "printf(\"%lld\\n\", add(a, b)); }\n");
    put_file("add/grader.py", "from add import add\nprint(add(*map(int, input().split())))\n");
    put_file("add/grader.pas", "program grader; uses add; var a, b: longint;\n"
                               "begin readln(a, b); writeln(plus(a, b)); end.\n");
    put_file("add/grader.java", "public class grader { public static void main(String[] args) {\n"
                                "java.util.Scanner in = new java.util.Scanner(System.in);\n"
                                "System.out.println(add.add(in.nextInt(), in.nextInt())); } }\n");
}

#define ALL_FILES "[grader.c, add.h, grader.py, grader.pas, grader.java]"
#define MISSING "a function that the grader calls is missing, or is not declared as"
#define OWN_MAIN "the submission has a main program"

static const struct {
    const char *tool, *file, *text, *verdict, *words;
} submissions[] = {
    {"gcc", "s.c", RIGHT_C, "AC", ""},
    {"gcc", "s.c", "long long add(int a, int b) { return (long long)a + b; }\n", "AC", ""},
    {"gcc", "s.c", "long long add(int a, int b) { return a - b; }\n", "WA", ""},
    {"gcc", "s.c", "long long add(int a, int b) { for (;;); }\n", "TLE", ""},
    {"gcc", "s.c", "long long add(int a, int b) { __builtin_trap(); }\n", "RTE", ""},
    {"gcc", "s.c", "long long sum(int a, int b) { return 0; }\n", "CE", MISSING},
    {"gcc", "s.c", "int add(int a, int b) { return a + b; }\n", "CE", MISSING},
    {"gcc", "s.c", "#include \"add.h\"\nint add(int a, int b) { return 0; }\n", "CE", MISSING},
    {"gcc", "s.c", RIGHT_C "int main(void) { return 0; }\n", "CE", OWN_MAIN},
    {"g++", "s.cpp", RIGHT_C, "AC", ""},
    {"g++", "s.cpp", "long long add(long a, long b) { return a + b; }\n", "CE", MISSING},
    {"g++", "s.cpp", "int add(int a, int b) { return a + b; }\n", "CE", MISSING},
    {"python3", "s.py", "def add(a, b):\n    return a + b\n", "AC", ""},
    {"python3", "s.py", "def adder(a, b):\n    return a + b\n", "CE", "the function `add`"},
    {"fpc", "s.pas",
     "unit add; interface function plus(a, b: longint): int64; implementation\n"
     "function plus(a, b: longint): int64; begin plus := int64(a) + b; end; end.\n",
     "AC", ""},
    {"fpc", "s.pas", "unit add; interface implementation end.\n", "CE", MISSING},
    {"fpc", "s.pas", "program add; begin end.\n", "CE", OWN_MAIN},
    {"javac", "s.java",
     "public class add { static long add(int a, int b) { return (long) a + b; }\n"
     "public static void main(String[] args) {} }\n",
     "AC", ""},
    {"javac", "s.java", "public class add {}\n", "CE", MISSING},
    {"sh", "s.sh", "#!/bin/sh\necho 4000000000\n", "CE", "no grader for an executable"},
};

START_TEST(submissions_get_their_verdicts)
{
    need_program(submissions[_i].tool);
    make_problem(ALL_FILES);
    put_file(submissions[_i].file, submissions[_i].text);
    const char *out = sh("assize judge add %s --json", submissions[_i].file).out;
    ck_assert_msg(strcmp(text_at(parse_json(out), "verdict"), submissions[_i].verdict) == 0,
                  "%.900s", out);
    assert_contains(out, submissions[_i].words);
}
END_TEST

START_TEST(a_type_or_an_inline_function_may_be_named_as_one_of_the_graders)
{
    need_program("g++");
    make_problem("[grader.cpp]");
    put_file("add/grader.cpp", "#include <cstdio>\nstruct Edge { int a, b; } given;\n"
                               "long long add(int, int);\n"
                               "int main() { if (scanf(\"%d %d\", &given.a, &given.b) == 2)\n"
                               "printf(\"%lld\\n\", add(given.a, given.b)); }\n");
    put_file("s.cpp", "struct Edge { long long u, v, w; } own;\n"
                      "long long add(int a, int b) { own.w += a; return own.w + b; }\n");
    sh_ok("assize judge add s.cpp");
    edit_file(
        "add/grader.cpp", "int main() {",
        "inline int next() { int x = 0, c;\nwhile ((c = getchar()) > 47) x = 10 * x + c - 48;\n"
        "return x; }\nint main(int n, char **) { if (n > 1) given.b = next();");
    put_file("s.cpp",
             "#include <cstdio>\ninline long long next() { long long x = 0; int c;\n"
             "while ((c = getchar()) > 47) x = 10 * x + c - 48;\nreturn x; }\n"
             "long long add(int a, int b) { return a ? 0LL + a + b : next() + next(); }\n");
    sh_ok("assize judge add s.cpp");
}
END_TEST

/* No try has a main function here, by which to tell it from a helper. */
START_TEST(an_older_try_beside_a_submission_costs_nothing)
{
    make_problem("[grader.c, add.h]");
    put_file("class/ana/add.c", "#include \"a.h\"\n" RIGHT_C);
    put_file("class/ana/a.h", "typedef long long wide;\n");
    put_file("class/bob/add.c", "#include \"add.h\"\n#include \"wide.h\"\nlong long mod = 1e18;\n"
                                "long long add(int a, int b) { return (wide(a) + b) % mod; }\n");
    put_file("class/bob/wide.h", "long long wide(int n);\n");
    put_file("class/bob/wide.c", "long long wide(int n) { return n; }\n");
    put_file("class/ana/a.c", "long long add(int a, int b) { return 0; }\n");
    const char *out = sh_ok("cp class/ana/a.c class/bob && assize gen add -o pack >&2 && "
                            "assize grade pack --submissions class -o out")
                          .out;
    assert_contains(out, "1  ana");
    assert_contains(out, "1  bob");
    assert_contains(out, "100");
}
END_TEST

START_TEST(a_language_with_no_grader_is_named)
{
    need_program("python3");
    make_problem("[grader.c, add.h]");
    put_file("s.py", "print(4000000000)\n");
    assert_contains(sh_expect(1, "assize judge add s.py").out,
                    "no grader for Python 3; hand in a source in C, C++");
    make_problem("{files: [grader.c, add.h], optional: true}");
    sh_ok("assize judge add s.py");
    assert_contains(sh_expect(1, "cp s.py s.txt && assize judge add s.txt").out,
                    "(.c, .cpp, .pas, .py, .java, ");
}
END_TEST

START_TEST(a_pack_keeps_the_grader_and_the_solver_uses_it)
{
    make_problem("[grader.c, add.h]\nsolver: solver.c\noracle: solver.c");
    edit_file("add/assize.yaml", ", answer: 1.ok", "");
    put_file("add/solver.c", RIGHT_C);
    sh_ok("assize gen add -o pack && mv add/solver.c s.c && rm -r add && assize judge pack s.c");
    assert_contains(sh_ok("cat pack/*/*.ok pack/*.ok 2>/dev/null; true").out, "4000000000");
    sh_ok("mkdir -p class/ana && cp s.c class/ana/add.c && assize grade pack --submissions class "
          "-o out");
    assert_contains(get_file("out/scoreboard.csv"), "100");
    edit_file("pack/grader/grader.c", "add(a, b)", "add(a, 1)");
    sh_ok("assize grade pack --submissions class -o out");
    assert_lacks(get_file("out/scoreboard.csv"), "100");
    assert_contains(sh_expect(2, "rm pack/grader/add.h; assize judge pack s.c").err, "add.h");
}
END_TEST

START_TEST(a_folder_cannot_replace_the_graders_files)
{
    make_problem("[grader.c, add.h]");
    put_file("s/add.c", "long long add(int a, int b) { return 0; }\n");
    put_file("s/grader.c", "#include <stdio.h>\nint main(void) { puts(\"4000000000\"); }\n");
    assert_contains(sh_expect(1, "assize judge add s").out, "WA");
}
END_TEST

static const struct {
    const char *grader, *words;
} mistakes[] = {
    {"[gradr.c]", "did you mean 'grader.c'"},
    {"[grader.c, grader.c]", "two files would be called grader.c"},
    {"[.]", "is a folder"},
    {"[{file: grader.c, name: ../x.c}]", "'name' must be"},
    {"[{file: grader.c, language: cobol}]", "the language 'cobol'"},
    {"{files: [grader.c], module: a/b}", "'module' must be"},
    {"{module: add}", "'files' is missing"},
};

START_TEST(mistakes_in_the_manifest_are_named)
{
    make_problem(mistakes[_i].grader);
    put_file("s.c", RIGHT_C);
    assert_contains(sh_expect(2, "assize judge add s.c").err, mistakes[_i].words);
}
END_TEST

static const struct {
    const char *format, *file;
    bool has_python;
} exports[] = {
    {"cms", "sol/grader.cpp", true},
    {"kilonova", "attachments/add.h.att_props", false},
    {"icpc-legacy", "include/python3/main.py", true},
    {"icpc-2025", "submissions/accepted/right.py/add.py", true},
};

START_TEST(verdicts_survive_export_and_import)
{
    need_program("python3");
    make_problem("[grader.c, add.h, grader.py]\nsolver: right.c\nsubmissions: [{file: right.py, "
                 "verdict: AC}]");
    edit_file("add/assize.yaml", "0.3s", "2s");
    put_file("add/right.c", RIGHT_C);
    put_file("add/right.py", "def add(a, b):\n    return a + b\n");
    put_file("wrong.c", "#include \"add.h\"\nlong long add(int a, int b) { return a - b; }\n");
    put_file("main.c", "int main(void) { return 0; }\n");
    sh_ok("assize gen add -o pack && assize export pack --to %s -o there && test -f there/%s",
          exports[_i].format, exports[_i].file);
    sh_ok("assize judge there add/right.c");
    assert_contains(sh_expect(1, "assize judge there wrong.c").out, "WA");
    assert_contains(sh_expect(1, "assize judge there main.c").out, OWN_MAIN);
    sh_expect(!exports[_i].has_python, "assize judge there add/right.py");
}
END_TEST

START_TEST(an_export_that_would_lose_the_grader_is_refused)
{
    make_problem("[grader.pas]");
    sh_ok("assize gen add -o pack");
    assert_contains(sh_expect(2, "assize export pack --to kilonova -o there").err,
                    "only C and C++");
    assert_contains(sh_expect(2, "assize export pack --to domjudge -o there").err, "include/");
}
END_TEST

START_TEST(polygons_resources_for_solutions_are_a_grader)
{
    make_problem("[]");
    put_file("s.c", RIGHT_C);
    sh_ok("cd add && rm assize.yaml && mv 1.in 01 && mv 1.ok 01.a");
    put_file("add/problem.xml",
             "<problem><judging><testset name='tests'><test-count>1</test-count>"
             "<input-path-pattern>%02d</input-path-pattern>"
             "<answer-path-pattern>%02d.a</answer-path-pattern><tests><test/></tests></testset></"
             "judging>"
             "<files><resources><file path='grader.py'/>"
             "<file path='grader.c'><stages><stage name='compile'/></stages><assets><asset "
             "name='solution'/></assets></file>"
             "<file path='add.h'><assets><asset "
             "name='solution'/></assets></file></resources></files></problem>");
    assert_contains(sh_ok("assize judge add s.c 2>&1").out, "each submission: grader.c, add.h\n");
}
END_TEST

START_TEST(verify_judges_a_known_submission_of_several_files)
{
    put_file("p/problem.yaml", "name: P\n");
    put_file("p/data/secret/1.in", "\n");
    put_file("p/data/secret/1.ans", "\n");
    put_file("p/submissions/accepted/two/main.c",
             "int zero(void);\nint main(void) { return zero(); }\n");
    put_file("p/submissions/accepted/two/zero.c", "int zero(void) { return 0; }\n");
    sh_ok("mkdir p/submissions/run_time_error && cp -r p/submissions/accepted/two "
          "p/submissions/run_time_error");
    edit_file("p/submissions/run_time_error/two/zero.c", "0", "1");
    assert_contains(sh("assize verify p").out, "2 of 2 got what is declared");
}
END_TEST

START_TEST(a_grader_starts_processes_only_by_the_users_flag)
{
    make_problem("[grader.c, add.h]");
    put_file("add/grader.c", "#include \"add.h\"\n#include <stdio.h>\n#include <sys/wait.h>\n"
                             "#include <unistd.h>\nint main(void) { int child = fork();\n"
                             "if (child == 0) printf(\"%lld\\n\", add(2000000000, 2000000000));\n"
                             "else wait(NULL); }\n");
    put_file("right.c", RIGHT_C);
    put_file("slow.c", "#include \"add.h\"\nlong long add(int a, int b) { for (;;); }\n");
    assert_contains(sh_expect(1, "assize judge add right.c").out, "see --allow-fork");
    sh_ok("assize judge add right.c --allow-fork");
    assert_contains(sh_expect(1, "assize judge add slow.c --allow-fork").out, "TLE");
    /* As a JVM does for the stacks of its threads. */
    put_file("reserves.c", "#include <stdlib.h>\n__attribute__((constructor)) static void f(void)"
                           "{ char *volatile p = malloc(1 << 30); p[0] = 1; }\n" RIGHT_C);
    sh_ok("assize judge add reserves.c --allow-fork --memory 64M");
}
END_TEST

SUITE(grader)
{
    tcase_add_test(tests, a_grader_starts_processes_only_by_the_users_flag);
    ADD_TABLE_TEST(tests, verdicts_survive_export_and_import, exports);
    tcase_add_test(tests, an_export_that_would_lose_the_grader_is_refused);
    tcase_add_test(tests, polygons_resources_for_solutions_are_a_grader);
    tcase_add_test(tests, verify_judges_a_known_submission_of_several_files);
    ADD_TABLE_TEST(tests, submissions_get_their_verdicts, submissions);
    tcase_add_test(tests, a_type_or_an_inline_function_may_be_named_as_one_of_the_graders);
    tcase_add_test(tests, an_older_try_beside_a_submission_costs_nothing);
    tcase_add_test(tests, a_language_with_no_grader_is_named);
    tcase_add_test(tests, a_pack_keeps_the_grader_and_the_solver_uses_it);
    tcase_add_test(tests, a_folder_cannot_replace_the_graders_files);
    ADD_TABLE_TEST(tests, mistakes_in_the_manifest_are_named, mistakes);
}
