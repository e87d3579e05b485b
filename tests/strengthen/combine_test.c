/* Mutants that share a build must do what each does when it is built alone. */
#include "core/file.h"
#include "judge/strengthen/combine.h"
#include "judge/strengthen/statements.h"
#include "tests/support/support.h"

#include <string.h>

/* A source, a part of it, and the statement around that; NULL if it cannot be copied. */
static const char *const statements[][3] = {
    {"int n = 5; void f() { g(); }", "5", NULL},
    {"void f() { a = 1; b = 2; c = 3; }", "2", "b = 2;"},
    {"void f() { a = 1; T b = 2; c = b; }", "2", "T b = 2; c = b;"},
    {"void f() { std::vector<int> b(2); g(b); }", "2", "std::vector<int> b(2); g(b);"},
    {"void f() { auto [a, b] = g(2); h(a); }", "2", "auto [a, b] = g(2); h(a);"},
    {"void f() { if (2) a(); else if (b) c(); else d(); e(); }", "2",
     "if (2) a(); else if (b) c(); else d();"},
    {"void f() { do a(); while (2); b(); }", "2", "do a(); while (2);"},
    {"void f() { rep(i, n) rep(j, 2) { a(); } b(); }", "2", "rep(j, 2) { a(); }"},
    {"void f() { switch (a) { case 1: b = 2; default: c(); } }", "2", "b = 2;"},
    {"void f() { switch (a) { case 1: int b = 2; default: c(); } }", "2",
     "switch (a) { case 1: int b = 2; default: c(); }"},
    {"void f() { while (2) { again: a(); } }", "2", NULL},
    {"void f() { static int a[2]; }", "2", NULL},
    {"auto f = [&](int a) -> std::pair<int, int> { return {a, 2}; };", "2", "return {a, 2};"},
    {"struct S { bool operator<(S b) const { return 2; } };", "2", "return 2;"},
    {"constexpr int f() { return 2; }", "2", NULL},
    {"void f() { p = (struct point){1, 2}; }", "2", "p = (struct point){1, 2};"},
    {"void f() { try { a = 2; } catch (...) { b(); } }", "2", "a = 2;"},
    {"void f() {\n#if A\nif (2)\n#endif\na(); }", "2", NULL},
    {"void f() { if (2) {\n#if A\na();\n#endif\n} }", "2", "if (2) {\n#if A\na();\n#endif\n}"},
    {"void f() { if (2", "2", NULL},
};

START_TEST(a_copy_holds_the_whole_scope_of_what_it_declares)
{
    struct arena arena = {0};
    const char *text = statements[_i][0];
    struct statements found = list_statements(text, false, &arena);
    const struct span *around =
        statement_around(&found, (struct span){strstr(text, statements[_i][1]), 1});
    AUTO_FREE char *copy = around ? xstrndup(around->start, around->size) : NULL;
    ck_assert_pstr_eq(copy, statements[_i][2]);
    arena_free(&arena);
}
END_TEST

/* Every mutant of these compiles and ends, and none is undefined. */
static const char *const programs[][3] = {
    {"gcc", "a.c",
     "int printf(const char *, ...);\n#define twice(x) x; x\nunsigned total;\n"
     "unsigned f(unsigned a) { if (a > 4u) if (a & 1u) return a; else total += a; return a * 3u; "
     "}\n"
     "int main(void) { unsigned b = f(6u); twice(total += f(b)); printf(\"%u %u\", b, total); }\n"},
    {"g++", "a.cpp",
     "extern \"C\" int printf(const char *, ...);\n"
     "template <class T> T f(T a) { return a + 2; }\n"
     "struct Early { int v; Early(int a) : v(a) { v += f(a); printf(\"%d \", v); } };\nEarly early "
     "= Early(f(7));\n"
     "int main() { auto g = [&](int a) { return a > early.v; }; printf(\"%d\", g(20)); }\n"},
};

START_TEST(each_mutant_of_a_batch_does_what_it_does_alone)
{
    enum { MOST_CHECKED = 8 };
    AUTO_MUTATION_RULES struct mutation_rules rules = {0};
    AUTO_LANGUAGES struct languages languages = {0};
    AUTO_SOURCES struct sources sources = {0};
    AUTO_BUFFER struct buffer text = {0}, program = {0};
    struct error error;
    const char *compiler = programs[_i][0], *name = programs[_i][1];
    need_program(compiler);
    ck_assert(mutation_rules_load(&rules, &error) && languages_load(&languages, NULL, &error));
    buffer_add_text(&text, programs[_i][2]);
    sources_of_text(&sources, language_of(&languages, name), &text);
    struct mutations all = list_mutations(&rules, &sources, &sources.arena);
    struct statements found = list_statements(sources.files->text, false, &sources.arena);
    struct combined_mutant *mutants = NULL;
    size_t count = 0;
    for (size_t i = 0; i < all.count; i++) {
        const struct span *around = statement_around(&found, mutation_extent(&all.items[i]));
        if (around)
            *ARENA_APPEND(&sources.arena, mutants, count) =
                (struct combined_mutant){&all.items[i], *around};
    }
    ck_assert_uint_ge(count, MOST_CHECKED);
    buffer_resize(&text, 0);
    combine_mutants(mutants, count, &text);
    put_file(name, text.data);
    sh_ok("%s -O2 -o batch %s", compiler, name);
    ck_assert(file_read("batch", GIB, &program, &error));
    char *mark = memmem(program.data, program.size, CHOICE_MARK, sizeof CHOICE_MARK);
    ck_assert_ptr_nonnull(mark);
    for (uint32_t number = 0; number <= count; number += count / MOST_CHECKED + 1) {
        memcpy(mark + sizeof CHOICE_MARK, &number, sizeof number);
        ck_assert(file_write("batch", program.data, program.size, &error));
        buffer_resize(&text, 0);
        if (number)
            mutation_apply(mutants[number - 1].mutation, &text);
        put_file(name, number ? text.data : programs[_i][2]);
        ck_assert_str_eq(sh_ok("./batch").out, sh_ok("%s -o one %s && ./one", compiler, name).out);
    }
}
END_TEST

/* The compiler refuses `if` for the `while`, and nothing calls `unused`. In the second, a macro
 * declares a name. */
#define SOLVER(opening)                                                                            \
    "#include <stdio.h>\n#define READ(a, f) int a; scanf(f, &a)\n"                                 \
    "static int unused(int a) { return a + 1; }\nint main(void) {\n" opening "\n"                  \
    "do { a *= a; } while (getchar() != EOF && !a);\nprintf(\"%d\\n\", a); }\n"
static const char *const solvers[] = {SOLVER("int a; scanf(\"%d\", &a);"),
                                      SOLVER("READ(a, \"%d\");")};

START_TEST(mutants_that_do_not_compile_or_cannot_run_cost_no_others)
{
    put_file("p/assize.yaml", "format: 1\nname: p\nsolver: solver.c\ngenerator: generator\n"
                              "stress: ['3']\ntests: [{file: a.in}]\n");
    put_file("p/generator", "#!/bin/sh\necho $1\n");
    put_file("p/a.in", "3\n");
    put_file("p/solver.c", solvers[_i]);
    json_t *found = parse_json(sh_ok("assize strengthen p --json --unproven").out);
    ck_assert_double_ge(number_at(found, "caught"), 4);
    ck_assert_double_eq(number_at(found, "untried"), 0);
    json_t *unproven = json_at(found, "unproven_mutants");
    ck_assert_uint_gt(json_array_size(unproven), 0);
    for (size_t i = 0; i < json_array_size(unproven); i++) {
        ck_assert_double_ne(number_at(json_array_get(unproven, i), "line"), 3);
        ck_assert_str_ne(text_at(json_array_get(unproven, i), "from"), "while");
    }
}
END_TEST

SUITE(combine)
{
    ADD_TABLE_TEST(tests, a_copy_holds_the_whole_scope_of_what_it_declares, statements);
    ADD_TABLE_TEST(tests, each_mutant_of_a_batch_does_what_it_does_alone, programs);
    ADD_TABLE_TEST(tests, mutants_that_do_not_compile_or_cannot_run_cost_no_others, solvers);
}
