#include "tests/support/support.h"

#define FILES "io: {mode: files, input: sum.in, output: sum.out}\n"
#define EITHER "io: {mode: either, input: sum.in, output: sum.out}\n"
#define MAIN(body) "#include <stdio.h>\nint main(void) {\n" body "\nreturn 0; }\n"
#define WITH_FILES(in, out, sum)                                                                   \
    MAIN("FILE *f = fopen(\"" in "\", \"r\"), *g = fopen(\"" out "\", \"w\"); long long n = 0;\n"  \
         "if (fscanf(f, \"%lld\", &n) == 1) fprintf(g, \"%lld\\n\", " sum ");")
#define WITH_I64(sum)                                                                              \
    MAIN("long long n = 0; if (scanf(\"%I64d\", &n) == 1) printf(\"%I64d\\n\", " sum ");")

static void put_task(const char *settings, const char *input, const char *answer)
{
    AUTO_FREE char *manifest =
        xformat("format: 1\nname: sum\nlimits: {time: 5s}\n%s"
                "tests: [{name: t, input: t.in, answer: t.ok, points: 100}]\n",
                settings);
    put_file("pack/pack.yaml", manifest);
    put_file("pack/t.in", input);
    put_file("pack/t.ok", answer);
}

/* A hint of NULL means that there must be none. */
static const struct {
    const char *settings, *input, *answer, *source, *verdict, *hint;
} runs[] = {
    {FILES, "1", "2", WITH_FILES("SUM.IN", "sum.out", "2 * n"), "RTE",
     "the input file is sum.in, not 'SUM.IN': letter case matters"},
    {FILES, "1", "2", WITH_FILES("C:\\\\my work\\\\sum.in", "sum.out", "2 * n"), "RTE",
     "give the name alone"},
    {FILES, "1", "2", WITH_FILES("sum.in", "C:/work/sum.out", "2 * n"), "RTE",
     "the output file is sum.out, not 'C:/work/sum.out'"},
    {EITHER, "1", "2", WITH_FILES("sum.in", "Sum.out", "2 * n"), "WA",
     "the output file is sum.out, not 'Sum.out'"},
    {"", "1", "2", MAIN("if (!freopen(\"D:\\\\a.txt\", \"r\", stdin)) return 1;"), "RTE",
     "the input is on stdin"},
    {"", "3000000000", "6000000000", WITH_I64("2 * n"), "WA", "write %lld"},
    {"compare: exact\n", "1", "2\n", WITH_I64("2 * n"), "WA", "write %lld"},
    {"", "1", "2", WITH_FILES("sum.in", "sum.out", "2 * n"), "RTE", "the program opens files"},
    {"", "1", "2", MAIN("getchar(); fputs(\"2\", fopen(\"result\", \"w\"));"), "WA",
     "the program opens files"},
    /* The habit is there, and is not the cause. */
    {"", "1", "2", WITH_I64("2 * n"), "AC", NULL},
    {"", "1", "3", WITH_I64("2 * n"), "WA", NULL},
    {FILES, "1", "3", "const char *mine = \"SUM.IN\";\n" WITH_FILES("sum.in", "sum.out", "2 * n"),
     "WA", NULL},
    {"", "1", "3", MAIN("fopen(\"C:\\\\a.txt\", \"r\"); putchar(getchar());"), "WA", NULL},
    {"", "1", "3", MAIN("#ifdef HOME\nfopen(\"C:\\\\a.txt\", \"r\");\n#endif\n// \"C:/b.in\""),
     "WA", NULL},
};

START_TEST(a_hint_is_given_only_for_the_likely_cause)
{
    put_task(runs[_i].settings, runs[_i].input, runs[_i].answer);
    put_file("sum.c", runs[_i].source);
    const char *out = sh("assize judge pack sum.c --json").out;
    json_t *result = parse_json(out);
    ck_assert_str_eq(text_at(result, "verdict"), runs[_i].verdict);
    if (runs[_i].hint) {
        assert_contains(text_at(result, "tests.0.message"), runs[_i].hint);
    } else {
        assert_lacks(out, "Windows");
        assert_lacks(out, "another computer");
        assert_lacks(out, "opens files");
    }
}
END_TEST

static const struct {
    const char *name, *source, *start;
} refusals[] = {
    {"sum.c", "#include <conio.h>\n", "conio.h exists only on Windows"},
    {"sum.cpp", "#include <bits\\stdc++.h>\n",
     "only Windows takes a backslash in #include; write bits/stdc++.h"},
    {"sum.c", "#include <iostream>\n", "this is C++"},
    {"sum.c", "#include <stdio.h>\nusing namespace std;\n", "this is C++"},
    {"sum.c", "#ifdef _WIN32\n#include <conio.h>\n#endif\n// std::cout\nwrong\n", "submission.c"},
};

START_TEST(a_refusal_opens_with_its_cause_in_judge_and_grade)
{
    AUTO_FREE char *path = xformat("class/ann/%s", refusals[_i].name);
    put_task("", "1", "2");
    put_file(path, refusals[_i].source);
    const char *message =
        text_at(parse_json(sh("assize judge pack %s --json", path).out), "message");
    ck_assert_ptr_eq(strstr(message, refusals[_i].start), message);
    sh_ok("assize grade pack --submissions class -o out");
    assert_contains(get_file("out/scoreboard.json"), refusals[_i].start);
}
END_TEST

#define GBK_WORD "\xC4\xE3\xBA\xC3"
#define CP1250_NAME "ca\xB3o\x9C\xE6"
#define JAVA(body) "public class Main { public static void main(String[] x) { " body " } }\r\n"

static const struct {
    const char *tool, *name, *source, *answer, *verdict, *hint;
} code_pages[] = {
    {"gcc", "a.c", MAIN("puts(\"" GBK_WORD "\");"), GBK_WORD, "AC", NULL},
    {"gcc", "a.c", MAIN("puts(\"" GBK_WORD "\");"), "你好", "WA", "the source is not"},
    {"gcc", "a.c", MAIN("puts(\"" GBK_WORD "\");"), "2", "WA", NULL},
    {"gcc", "a.c", MAIN("puts(\"\\xC4\\xE3\");"), "你好", "WA", "the program's output is not"},
    {"gcc", "a.c", MAIN("puts(\"你好\");"), GBK_WORD, "WA", "the tests should be saved"},
    {"gcc", "a.c", MAIN("puts(\"你\");"), "你好", "WA", NULL},
    {"python3", "a.py", "print('" GBK_WORD "')\n", GBK_WORD, "WA", "neither the answer nor"},
    {"python3", "a.py", "print(1) # " GBK_WORD "\n", GBK_WORD, "WA", NULL},
    {"javac", "a.java", JAVA("int " CP1250_NAME " = 2; System.out.println(" CP1250_NAME ");"), "2",
     "AC", NULL},
    {"gcc", "a.c", MAIN("int " CP1250_NAME " = 2;"), "2", "CE", "old code page"},
    {"gcc", "a.c", MAIN("// \x95\\\r\nputs(\"2\");"), "2", "WA", "line 4 is part of the comment"},
    {"gcc", "a.c", MAIN("// \x95\\\r\nint a;\na++;"), "2", "CE", "line 4 is part of the comment"},
    {"gcc", "a.c", MAIN("// \x95\\\r\n\r\nputs(\"1\");"), "2", "WA", NULL},
};

START_TEST(an_old_code_page_works_or_is_named)
{
    need_program(code_pages[_i].tool);
    put_task("", "1", code_pages[_i].answer);
    put_file(code_pages[_i].name, code_pages[_i].source);
    const char *report = sh("assize judge pack %s --json", code_pages[_i].name).out;
    ck_assert_str_eq(text_at(parse_json(report), "verdict"), code_pages[_i].verdict);
    if (code_pages[_i].hint)
        assert_contains(report, code_pages[_i].hint);
    else
        assert_lacks(report, "UTF-8");
}
END_TEST

START_TEST(what_an_older_compiler_forgave_is_named)
{
    need_program("g++");
    put_task("", "1", "2");
    put_file("a.cpp", "#include <cstdio>\nint n;\n"
                      "int sign(int x) { if (x) return 1; else { return 0; } }\n"
                      "bool odd(int x) { x %= 2; if (x) return true; else return false; }\n"
                      "int load() { if (n) return 0; n = getchar(); }\n"
                      "int main() { load(); }\n");
    put_file("b.cpp", "#include <array>\nusing namespace std;\nint size;\n"
                      "int main() { return size; }\n");
    assert_contains(sh_expect(1, "assize judge pack a.cpp").out, "without a return (line 5)");
    assert_contains(sh_expect(1, "assize judge pack b.cpp").out, "standard library's; rename it");
}
END_TEST

SUITE(windows)
{
    tcase_add_test(tests, what_an_older_compiler_forgave_is_named);
    ADD_TABLE_TEST(tests, an_old_code_page_works_or_is_named, code_pages);
    ADD_TABLE_TEST(tests, a_hint_is_given_only_for_the_likely_cause, runs);
    ADD_TABLE_TEST(tests, a_refusal_opens_with_its_cause_in_judge_and_grade, refusals);
}
