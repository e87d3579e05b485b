#include "tests/judge/fixture.h"

#include <stdlib.h>
#include <unistd.h>

#define SUM_IN_C                                                                                   \
    "#include <stdio.h>\nint main(void) { int a, b; return scanf(\"%d %d\", &a, &b) != 2 || "      \
    "printf(\"%d\\n\", a + b) < 0; }\n"
#define JAVA_MAIN(body)                                                                            \
    "public class Main { public static void main(String[] args) throws Exception { " body " } }\n"

static const struct {
    const char *name, *source, *verdict, *words;
} sources[] = {
    {"sum.c", SUM_IN_C, "AC", ""},
    {"-Ștefan's sum $(x).C", "\xEF\xBB\xBF// caf\xE9\r\n" SUM_IN_C "\x1A", "AC", ""},
    {"SUM.CPP",
     "#include <iostream>\nint main() { int a, b; std::cin >> a >> b; std::cout << a + b; }", "AC",
     ""},
    {"sum.Pas",
     "program sum;\r\nuses math;\r\nvar a, b: integer;\r\nbegin read(a, b); writeln(max(a + b, 0)) "
     "end.",
     "AC", ""},
    {"random.PY",
     "# \xBAir\r\nimport random\r\nprint(sum(map(int, open('/dev/stdin').read().split())))", "AC",
     ""},
    {"sum.java",
     "package school.nine; // public class Wrong \xBA\nclass Helper { String s = \"}\"; }\n"
     "public final class Suma { public static void main(String[] args) { java.util.Scanner in = "
     "new java.util.Scanner(System.in);\n"
     "System.out.println(in.nextInt() + in.nextInt()); } }",
     "AC", ""},
    {"nested.java",
     "public class Outer { static class Before {} Object o = Outer.class; static class Inner { "
     "public static void main(String[] args) { System.out.println(3); } } }",
     "AC", ""},
    {"both.java",
     "class Outer { static class Inner { public static void main(String[] args) {} } "
     "public static void main(String[] args) { System.out.println(3); } "
     "static class Last { public static void main(String[] args) {} } }",
     "AC", ""},
    {"channels.java",
     JAVA_MAIN(
         "var path = java.nio.file.Path.of(\"note\"); java.nio.file.Files.writeString(path, \"3\");"
         "System.out.println(java.nio.file.Files.readString(path));"),
     "AC", ""},
    {"garbage.java",
     JAVA_MAIN("int[] kept = new int[26 << 18]; for (int i = 0; i < 2000; i++) kept[i] = new int[1 "
               "<< 16].length;"
               "System.out.println(3);"),
     "AC", ""},
    {"script", "#!/bin/sh\r\nread a b\r\necho $((a + b))\r\n", "AC", ""},
    {"marked", "\xEF\xBB\xBF#!/bin/sh\necho 3\n", "AC", ""},
    {"old.cpp",
     "#include <iostream>\nchar s[9]; int main() { std::cin >> (s + 1); std::cout << 3; }", "AC",
     ""},
    {"new.cpp",
     "#include <bit>\n#include <cstdio>\nint main() { std::printf(\"%d\", std::popcount(7U)); }",
     "AC", ""},
    {"delphi.dpr", "function f: integer; begin Result := 3 end; begin writeln(f) end.", "AC", ""},
    {"coded.py", "# coding: cp1251\nprint(len('\xE0\xE1\xE2'))", "AC", ""},

    {"broken.c", "int main(void) { return x; }", "CE", "undeclared"},
    {"broken.pas", "begin writeln(x) end.", "CE", "Identifier not found"},
    {"broken.py", "print(", "CE", "SyntaxError"},
    {"broken.java", JAVA_MAIN("int x = ;"), "CE", "illegal start"},
    {"unit.pas", "unit submission; interface implementation end.", "CE", "made no program"},
    {"random.c", "#include \"/dev/random\"\n", "CE", "No such file"},
    {"zero.c", "#include \"/dev/zero\"\n", "CE", "No such file"},
    {"empty.cpp", "", "CE", "the file is empty"},
    {"sum.cpp.txt", SUM_IN_C, "CE", "does not end as a source file's does (.c, .cpp"},

    {"huge.c",
     "char a[1L << 33], b[1L << 33]; int main(int n, char **v) { return a[n]++ + b[n]++; }", "MLE",
     "static data"},
    {"huger.c", "char a[1L << 45]; int main(int n, char **v) { return a[n]++; }", "MLE",
     "static data"},
    {"greedy.cpp", "#include <vector>\nint main() { std::vector<char> v(1L << 46); return v[9]; }",
     "MLE", "memory limit"},
    {"greedy.py", "x = [0] * 10**13", "MLE", "memory limit of 48 MiB"},
    {"greedy.java", JAVA_MAIN("System.out.println(new int[1 << 26].length);"), "MLE",
     "memory limit"},
    {"deep.java", JAVA_MAIN("main(args);"), "RTE", "stack limit of 1 MiB"},
    {"deep.pas",
     "function f(n: longint): longint; begin f := f(n + 1) + 1 end; begin writeln(f(0)) end.",
     "RTE", "stack limit of 1 MiB"},
    {"divides.pas", "var a, b: integer; begin read(a, b); writeln(a div (b - 2)) end.", "RTE",
     "code 200: a division by zero"},
    {"void.c", "int main(void) { return 5; }", "RTE", "main must return 0"},
    {"thread.py", "import threading\nthreading.Thread(target=lambda: [][1]).start()", "WA",
     "File \"submission.py\", line 2"},
    {"thread.java",
     JAVA_MAIN("new Thread(() -> System.out.println(new int[1 << 26].length)).start();"), "WA",
     "OutOfMemoryError"},
    {"raises.py", "print(3)\n1 // 0", "RTE", "ZeroDivisionError"},
    {"floods.py",
     "import os\nfor _ in range(500):\n    try: os.write(1, b'x' * 2**20)\n    except OSError: "
     "pass",
     "OLE", "output limit"},
};

START_TEST(judges_sources_as_people_hand_them_in)
{
    put_pack(ROOMY_TIME, 1, "1 2\n", "3\n");
    AUTO_FREE char *path = xformat("in/%s", sources[_i].name);
    put_file(path, sources[_i].source);
    assert_verdict(judged("in/*"), sources[_i].verdict, sources[_i].words);
}

static const struct {
    const char *making, *verdict, *words;
} binaries[] = {
    {"gcc -o file sum.c && chmod 400 file", "AC", ""},
    {"printf 'MZ\\220\\0\\3\\0' >file", "CE", "Windows program"},
    {"gcc -c -o file sum.c", "CE", "object file"},
    {"gcc -static -o whole sum.c && head -c 9000 whole >file", "CE", "cut short"},
    {"gcc -o file sum.c && printf '\\53' | dd of=file bs=1 seek=18 conv=notrunc", "CE",
     "another kind of processor"},
    {"gcc -o file sum.c -Wl,--dynamic-linker=/lib/no-such-loader", "RTE", "could not start"},
    {": >file", "CE", "empty"},
};

START_TEST(names_what_is_wrong_with_a_binary)
{
    put_pack(ROOMY_TIME, 1, "1 2\n", "3\n");
    put_file("sum.c", SUM_IN_C);
    sh_ok("%s", binaries[_i].making);
    assert_verdict(judged("file"), binaries[_i].verdict, binaries[_i].words);
}

START_TEST(reads_a_source_saved_as_utf16)
{
    put_pack(ROOMY_TIME, 1, "1 2\n", "3\n");
    put_file("plain.c", SUM_IN_C);
    sh_ok("iconv -t UTF-16 plain.c >sum.c");
    assert_verdict(judged("sum.c"), "AC", "");
}

START_TEST(builds_a_folder_of_sources)
{
    put_pack(ROOMY_TIME, 1, "1 2\n", "3\n");
    put_file("c/main.c", "#include <stdio.h>\n#include \"lib/three.h\"\nint main(void) { "
                         "printf(\"%d\", three()); }");
    put_file("c/lib/three.h", "int three(void);");
    put_file("c/lib/three.c", "int three(void) { return 3; }");
    put_file("python/main.py", "import three\nprint(three.value)");
    put_file("python/three.py", "value = 3");
    assert_verdict(judged("c"), "AC", "");
    assert_verdict(judged("python"), "AC", "");
}

static void use_table(const char *table)
{
    put_file("assize/languages.yaml", table);
    put_pack(ROOMY_TIME, 1, "1 2\n", "3\n");
    put_file("sum.c", SUM_IN_C);
}

START_TEST(the_compiler_cannot_read_the_pack)
{
    AUTO_FREE char *here = getcwd(NULL, 0);
    AUTO_FREE char *source = xformat(
        "#include <stdio.h>\nint main(void) { printf(\"%%d\",\n#include \"%s/pack/task.ok\"\n); }",
        here);
    put_pack(ROOMY_TIME, 1, "1 2\n", "3\n");
    put_file("cheat.c", source);
    assert_verdict(judged("cheat.c"), "CE", "No such file");
}

START_TEST(an_exploding_compiler_is_stopped)
{
    use_table("c: {compile_memory: 100M, compile_output: 8M}\n");
    put_file("macros.c", "#define A(x) x+x+x+x+x+x+x+x\nint n = A(A(A(A(A(A(A(A(A(A(1))))))))));");
    put_file("data.c", "char a[1 << 28] = {1}; int main(void) { return a[9]; }");
    assert_verdict(judged("macros.c"), "CE",
                   "the compiler used more than the memory limit of 100 MiB");
    assert_verdict(judged("data.c"), "CE", "limit");
    use_table("slow: {extensions: .slow, compile: sh -c 'while true; do true; done', compile_time: "
              "0.2s}\n");
    put_file("a.slow", "text");
    assert_verdict(judged("a.slow"), "CE", "the compiler ran past the time limit of 0.2 s");
}

START_TEST(a_missing_or_broken_compiler_is_our_fault)
{
    use_table("c: {compile: 'no-such-cc {sources}', package: some-package}\n");
    assert_contains(sh_expect(3, "assize judge pack sum.c").err,
                    "install the package some-package");
    use_table("c: {compile: 'gcc -o program {sources} -lno-such-library'}\n");
    assert_contains(sh_expect(3, "assize judge pack sum.c").err,
                    "cannot build even an empty program");
}

START_TEST(a_user_can_add_and_change_languages)
{
    use_table("\xEF\xBB\xBFshell:\r\n  extensions: [.sh]\r\n  run: sh {folder}/{source}\r\n"
              "c:\r\n  compile: gcc -DTHREE=3 -o program {sources}\r\n");
    put_file("sum.SH", "read a b; echo $((a + b))");
    put_file("three.c", "#include <stdio.h>\nint main(void) { printf(\"%d\", THREE); }");
    ck_assert_str_eq(text_at(judged("sum.SH"), "language"), "shell");
    assert_verdict(judged("three.c"), "AC", "");
    use_table("c:\n  compil: gcc\n");
    assert_contains(sh_expect(2, "assize judge pack sum.c").err, "languages.yaml:2");
}

START_TEST(a_pack_can_change_an_allowance)
{
    put_file("slow.py", "import time\nwhile time.process_time() < 1: pass\nprint(3)");
    put_pack(TIGHT_LIMITS, 1, "1 2\n", "3\n");
    assert_verdict(judged("slow.py"), "TLE", "time limit of 0.5 s");
    put_pack(TIGHT_LIMITS "allowances: {python: {extra_time: 5s}}\n", 1, "1 2\n", "3\n");
    assert_verdict(judged("slow.py"), "AC", "");
}

START_TEST(builds_are_cached_by_content)
{
    AUTO_FREE char *here = getcwd(NULL, 0);
    const char *listing = "ls -i assize/builds/*/program";
    setenv("XDG_CACHE_HOME", here, 1);
    put_pack(ROOMY_TIME, 1, "1 2\n", "3\n");
    put_file("sum.c", SUM_IN_C);
    put_file("renamed.c", SUM_IN_C);
    judged("sum.c");
    const char *first = sh_ok("%s", listing).out;
    judged("renamed.c");
    ck_assert_str_eq(sh_ok("%s", listing).out, first);
    /* A damaged build is made again. */
    sh_ok("for program in assize/builds/*/program; do : >$program; done");
    assert_verdict(judged("sum.c"), "AC", "");
    put_file("sum.c", "int main(void) { return 0; }");
    assert_verdict(judged("sum.c"), "WA", "an empty output");
    /* With nowhere to keep builds, judging still works. */
    setenv("XDG_CACHE_HOME", "/dev/null", 1);
    assert_verdict(judged("renamed.c"), "AC", "");
}

SUITE(languages)
{
    ADD_TABLE_TEST(tests, judges_sources_as_people_hand_them_in, sources);
    ADD_TABLE_TEST(tests, names_what_is_wrong_with_a_binary, binaries);
    tcase_add_test(tests, reads_a_source_saved_as_utf16);
    tcase_add_test(tests, builds_a_folder_of_sources);
    tcase_add_test(tests, the_compiler_cannot_read_the_pack);
    tcase_add_test(tests, an_exploding_compiler_is_stopped);
    tcase_add_test(tests, a_missing_or_broken_compiler_is_our_fault);
    tcase_add_test(tests, a_user_can_add_and_change_languages);
    tcase_add_test(tests, a_pack_can_change_an_allowance);
    tcase_add_test(tests, builds_are_cached_by_content);
}
