#include "tests/support/support.h"

#include "core/words.h"
#include "judge/source/flatten.h"

#include <stdlib.h>

/* Also leaves the result in `target`, and checks that flattening it again changes nothing. */
static const char *flattened(const char *source, const char *target)
{
    AUTO_BUFFER struct buffer once = {0};
    AUTO_BUFFER struct buffer twice = {0};
    struct error error;
    ck_assert_msg(flatten(source, &once, &error), "%s", error.text);
    put_file(target, buffer_text(&once));
    ck_assert_msg(flatten(target, &twice, &error), "%s", error.text);
    ck_assert(strcmp(buffer_text(&once), buffer_text(&twice)) == 0);
    return get_file(target);
}

START_TEST(library_programs_build_as_c_and_cpp)
{
    AUTO_WORDS struct words mains = {0};
    const char *list = sh_ok("cd \"$SOURCE\" && grep -rl '^int main' gen solver").out;
    words_split(&mains, list);
    ck_assert_uint_gt(mains.count, 10);
    for (size_t i = 0; i < mains.count; i++) {
        AUTO_FREE char *source = xformat("assize:%s", mains.items[i]);
        assert_lacks(flattened(source, "flat.c"), getenv("SOURCE"));
        sh_ok("cc -std=c11 -Werror flat.c -lm && c++ -x c++ -fsyntax-only flat.c");
    }
}

START_TEST(a_header_is_inlined_once)
{
    put_file("src/sub/one.h", "\xef\xbb\xbf#pragma once\r\nint one = 1;");
    put_file("src/testlib.h", "// guarded\n#ifndef T\n#define T\n#include \"sub/one.h\"\n#endif\n");
    put_file("src/main.cpp", "#include <testlib.h>\n  # include \"sub/../sub/one.h\" /* a\nb */\n"
                             "#include \"core/pcg32.h\"\n#include \"testlib.h\"\n"
                             "#include \"stdio.h\"\n"
                             "int main() { pcg32 r; pcg32_seed(&r, 42, 54);\n"
                             "printf(\"%x %d %s:%d\", pcg32_next(&r), one, __FILE__, __LINE__); }");
    const char *text = flattened("src/main.cpp", "flat.cpp");
    assert_lacks(strstr(text, "int one") + 1, "int one");
    assert_lacks(text, "\r");
    ck_assert_str_eq(sh_ok("c++ -Werror flat.cpp && ./a.out").out, "a15c02b7 1 main.cpp:8");
}

#define MARK "\xef\xbb\xbf"

START_TEST(every_byte_order_mark_goes)
{
    put_file("a.h", MARK MARK "int a;\n");
    put_file("main.c", MARK MARK MARK "#include \"a.h\"\r\n");
    assert_contains(flattened("main.c", "flat.c"), "\nint a;\n");
    assert_lacks(get_file("flat.c"), MARK);
    sh_ok("printf '\\377\\376\\377\\376\\377\\376;\\0' >wide.c");
    ck_assert_str_eq(flattened("wide.c", "flat.c"), ";\n");
}

START_TEST(only_real_includes_count)
{
    static const char text[] = "/*\n#include \"a.h\"\n*/\n// \\\n#include \"a.h\"\n"
                               "int n = 1'000; auto s = R\"x(\n#include \"a.h\"\n)\")x\";\n"
                               "auto t = \"\\\n#include \\\"a.h\\\"\";\n#include <a.h>\n";
    put_file("a.h", "int a;\n");
    put_file("main.cpp", text);
    ck_assert_str_eq(flattened("main.cpp", "flat.cpp"), text);
}

START_TEST(conditions_and_lists_keep_their_meaning)
{
    put_file("once.h", "#pragma once\nint once = 4;\n");
    put_file("list.h", "X(1) X(2)\n");
    put_file("main.c", "#if 0\n#include \"once.h\"\n#include \"core/pcg32.h\"\n#endif\n"
                       "int line = __LINE__;\n#include \"once.h\"\n#define X(n) +n\n"
                       "int main(void) { return line * 10 + once\n#include \"list.h\"\n"
                       "#include \"list.h\"\n; }\n");
    flattened("main.c", "flat.c");
    sh_expect(60, "cc flat.c && ./a.out");
}

START_TEST(endless_includes_are_refused)
{
    sh_ok("for i in $(seq 100); do for j in $(seq %d); do echo \"#include \\\"$((i + 1)).c\\\"\"; "
          "done >$i.c; done",
          _i + 1);
    AUTO_BUFFER struct buffer text = {0};
    struct error error;
    ck_assert(!flatten(_i ? "60.c" : "1.c", &text, &error));
    assert_contains(error.text, ".c:1: ");
    assert_contains(error.text, "more than 64 deep, or number more than 4096");
}

SUITE(flatten)
{
    tcase_add_test(tests, library_programs_build_as_c_and_cpp);
    tcase_add_test(tests, a_header_is_inlined_once);
    tcase_add_test(tests, every_byte_order_mark_goes);
    tcase_add_test(tests, only_real_includes_count);
    tcase_add_test(tests, conditions_and_lists_keep_their_meaning);
    tcase_add_loop_test(tests, endless_includes_are_refused, 0, 2);
}
