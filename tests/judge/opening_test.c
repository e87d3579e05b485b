#include "tests/support/support.h"

#include "core/pcg32.h"
#include "judge/build/opening.h"

#include <string.h>

#define A "#include <a.h>\n"
#define B "#include <b.h>\n"
#define C "#include <c.h>\n"
#define INLINED(body) "#line 1 \"lib/c.h\"\n// c\n#ifndef C\n#define C\n" body "#endif\n"

struct opening_case {
    const char *own, *opening;
    const char *grader_name, *grader, *flags;
    bool for_setter;
};

static char *opening_of_program(const struct opening_case *program)
{
    char *listed[] = {"a.h", "b.h", "c.h"};
    struct language language = {.precompile = {listed, COUNT_OF(listed)}};
    struct source_file files[] = {
        {.name = "own.c", .text = program->own, .compiled = true},
        {.name = program->grader_name,
         .text = program->grader,
         .compiled = program->grader_name && text_ends_with(program->grader_name, ".c"),
         .of_grader = true}};
    struct sources sources = {
        .language = &language, .files = files, .count = program->grader_name ? 2 : 1};
    struct source_opening opening = opening_of(
        &(struct compilation){.sources = &sources, .command = "cc -pipe", .flags = program->flags},
        program->for_setter);
    return opening_text(&opening, opening.count);
}

static const struct opening_case programs[] = {
    {.own = B A "int x;\n" C, .opening = B A},
    {.own = "// a\n\n # include\"a.h\" /* b\n*/\n#include<b.h>;", .opening = A B},
    {.own = A "#define N 5\n" B, .opening = A},
    {.own = A "#include <unlisted.h>\n" B, .opening = A},
    {.own = A "// C:\\ \n" B C, .opening = A C},
    {.own = A "// what?\?/\n" B, .opening = A},
    {.own = "#pragma pack(1)\n" A, .opening = ""},
    {.own = "/* *\\\n/\n#pragma pack(1)\n// */\n" A, .opening = ""},
    {.own = A A A A A A A A A A A A A A A A B, .opening = A A A A A A A A A A A A A A A A},

    {.own = A B C, .grader_name = "grader.c", .grader = A B, .opening = A B},
    {.own = A, .grader_name = "grader.c", .grader = A B, .opening = A},
    {.own = A B, .grader_name = "grader.c", .grader = C A, .opening = A B},
    {.own = "int x;", .grader_name = "grader.c", .grader = A B, .opening = A B},
    {.own = "#define N\n" A, .grader_name = "grader.c", .grader = A B, .opening = ""},
    {.own = A "#include \"b.h\"\n", .grader_name = "b.h", .grader = "", .opening = A},
    {.own = A, .grader_name = "stdio.h", .grader = "", .flags = "-O1 -I.", .opening = ""},
    {.own = A, .grader_name = "stdio.h", .grader = "", .flags = "-iquote .", .opening = ""},
    {.own = A, .flags = "-I.", .opening = A},

    {.own = "#line 1 \"own.c\"\n" A INLINED("int c;\n") B,
     .for_setter = true,
     .opening = A INLINED("int c;\n")},
    {.own = A INLINED("int c;\n"), .opening = A},
    {.own = A INLINED("#pragma pack(1)\n"), .for_setter = true, .opening = A},
    {.own = A "#line 1 \"c.h\"\nint unguarded;\n", .for_setter = true, .opening = A},
};

START_TEST(is_what_certainly_comes_first)
{
    for (size_t i = 0; i < COUNT_OF(programs); i++) {
        AUTO_FREE char *found = opening_of_program(&programs[i]);
        ck_assert_msg(strcmp(found, programs[i].opening) == 0, "program %zu: %s", i, found);
    }
}

START_TEST(compiling_it_first_changes_nothing_that_gcc_sees)
{
    static const char *const pieces[] = {
        A,     B, C, A, B, C, "\n", "// ", "/* ", "*/", "\\\n", "\\ \n", "?\?/\n", "#define N 1\n",
        "x;\n"};
    struct pcg32 random;
    pcg32_seed(&random, 1, 1);
    size_t shared = 0;
    for (const char *name = "abc"; *name; name++) {
        AUTO_FREE char *path = xformat("%c.h", *name);
        AUTO_FREE char *text = xformat("#ifndef H%1$c\n#define H%1$c\n%1$c N\n#endif\n", *name);
        put_file(path, text);
    }
    for (int i = 0; i < 40; i++) {
        AUTO_BUFFER struct buffer text = {0};
        for (int count = 0; count < 6; count++)
            buffer_add_text(&text, pieces[pcg32_next(&random) % COUNT_OF(pieces)]);
        buffer_add_text(&text, "\n/* */\nend\n");
        AUTO_FREE char *opening = opening_of_program(&(struct opening_case){.own = text.data});
        AUTO_FREE char *both = xformat("%s%s", opening, text.data);
        AUTO_FREE char *plain_path = xformat("plain/%d.c", i);
        AUTO_FREE char *both_path = xformat("both/%d.c", i);
        if (!*opening)
            continue;
        shared++;
        put_file(plain_path, text.data);
        put_file(both_path, both);
    }
    ck_assert_uint_ge(shared, 10);
    const char *plain = sh("gcc -E -P -trigraphs -I. plain/*.c | tr -d ' \\n'").out;
    assert_contains(plain, "bN");
    ck_assert_str_eq(plain, sh("gcc -E -P -trigraphs -I. both/*.c | tr -d ' \\n'").out);
}

SUITE(opening)
{
    tcase_add_test(tests, is_what_certainly_comes_first);
    tcase_add_test(tests, compiling_it_first_changes_nothing_that_gcc_sees);
}
