/* Tokens, and the mutants that the table makes of them. */
#include "core/pcg32.h"
#include "judge/strengthen/constants.h"
#include "judge/strengthen/mutate.h"
#include "tests/support/support.h"

static const char *const tokenizings[][3] = {
    {"cpp", "a<<=1'000LL/*x*/+1e-9; // y \\\n z\nR\"m(\")m\"'\\''",
     "a <<= 1'000LL + 1e-9 ; R\"m(\")m\" '\\''"},
    {"c", "#define N \\\n 0x1e+2\nf(\"//\")", "# define N 0x1e + 2  f ( \"//\" )"},
    {"java", "a>>>=2;\"\"\"\n\" /*\"\"\" b", "a >>>= 2 ; \"\"\"\n\" /*\"\"\" b"},
    {"pascal", "a[1..$FF]{<}:='\\'(*>*)<>2 //x", "a [ 1 .. $FF ] := '\\' <> 2"},
    {"python", "f(1,\n 2)//3 # <\n\n'''#'''", "f ( 1 , 2 ) // 3  '''#''' "},
    {"c", "\"open\n/* never closed", "\"open"},
};

START_TEST(a_source_splits_into_tokens)
{
    struct arena arena = {0};
    AUTO_BUFFER struct buffer text = {0};
    struct source_tokens tokens =
        tokenize(tokenizings[_i][1], syntax_of(tokenizings[_i][0]), &arena);
    for (size_t i = 0; i < tokens.count; i++)
        buffer_format(&text, "%s%.*s", i ? " " : "", (int)tokens.items[i].text.size,
                      tokens.items[i].text.start);
    ck_assert_str_eq(text.data, tokenizings[_i][2]);
    arena_free(&arena);
}
END_TEST

/* Every mutant's whole text, each between bars. A slow one has "slow" after them. */
static char *mutants_of(const char *name, const char *source)
{
    AUTO_MUTATION_RULES struct mutation_rules rules = {0};
    AUTO_LANGUAGES struct languages languages = {0};
    AUTO_SOURCES struct sources sources = {0};
    struct buffer text = {0};
    struct error error;
    ck_assert(mutation_rules_load(&rules, &error) && languages_load(&languages, NULL, &error));
    buffer_add_text(&text, source);
    sources_of_text(&sources, language_of(&languages, name), &text);
    struct mutations mutations = list_mutations(&rules, &sources, &sources.arena);
    for (size_t i = 0; i < mutations.count; i++) {
        buffer_add_char(&text, '|');
        mutation_apply(&mutations.items[i], &text);
        buffer_add_text(&text, mutations.items[i].is_slow ? "|slow" : "|");
    }
    return buffer_take(&text);
}

static const char *const mistakes[][3] = {
    {"a.c", "x = i < n;", "|x = i <= n;|"},
    {"a.c", "int a[200000];", "|int a[100000];|"},
    {"a.c", "x = 5LL;", "|x = 4LL;|"},
    {"a.c", "{ sum = 0; }", "|{ ; }|"},
    {"a.c", "{ if (f(a) == 1) return; }", "|{ if (0) return; }|"},
    {"a.c", "x = (a && b[i]) % MOD;", "|x = (a && b[i]) ;|"},
    {"a.c", "x = (a && b[i]) % MOD;", "|x = (a ) % MOD;|"},
    {"a.cpp", "long long a;\nvector<long long> b;", "|int a;\nvector<int> b;|"},
    {"a.cpp", "#define N 1000\nint a[N];", "|#define N 900\nint a[N];|"},
    {"a.cpp", "double a = max(b, c);", "|float a = max(b, c);|"},
    {"a.cpp", "double a = max(b, c);", "|double a = min(b, c);|"},
    {"a.pas", "var a: INT64;", "|var a: longint;|"},
    {"a.pas", "begin IF a > b THEN c := 0 end", "|begin if false then c := 0 end|"},
    {"a.py", "a = 1\nif a in b[1:]:\n  c += 1\n", "|a = 1\nif False:\n  c += 1\n|"},
    {"a.py", "a = 1\nif a:\n  c += 1\n", "|a = 1\nif a:\n  pass\n|"},
    {"a.java", "long a = (long) b * c;", "|int a = (int) b * c;|"},
    {"a.c", "{ if (m[a][b] != -1)\n return m[a][b]; }", "|{ if (0)\n return m[a][b]; }|slow"},
    {"a.c", "{ if (r != -1) { return r; } }", "|{ if (0) { return r; } }|slow"},
    {"a.c", "{ if (seen[v]) continue; }", "|{ if (0) continue; }|slow"},
    {"a.c", "{ if (d > best[v]) continue; }", "|{ if (0) continue; }|slow"},
    {"a.c", "{ if (i * i > n) break; }", "|{ if (0) break; }|slow"},
    {"a.c", "return p[x] == x ? x : p[x] = f(p[x]);", "|return p[x] == x ? x :  f(p[x]);|slow"},
    {"a.c", "{ if (p[x] != x) p[x] = f(p[x]); }", "|{ if (p[x] != x) return f(p[x]); }|slow"},
    {"a.py", "@lru_cache(None)\ndef f(): pass\n", "|\ndef f(): pass\n|slow"},
    {"a.py", "@cache\ndef f(): pass\n", "|\ndef f(): pass\n|slow"},
    {"a.py", "f()\nif a in m:\n  return m[a]\n", "|f()\nif False:\n  return m[a]\n|slow"},
};

START_TEST(the_usual_mistakes_are_made)
{
    AUTO_FREE char *mutants = mutants_of(mistakes[_i][0], mistakes[_i][1]);
    assert_contains(mutants, mistakes[_i][2]);
}
END_TEST

static const char *const untouched[][2] = {
    {"a.cpp", "#include <set>\n#define UNUSED 5\nmap<int, set<int>> a; // 1 < 2\nint b; /* 3 */"},
    {"a.c", "char *s = \"1 < 2\";\nassert(n <= 100);"},
    {"a.py", "# 1 < 2\nimport sys\n"},
    {"a.pas", "{ 1 < 2 } (* 3 *)"},
};

START_TEST(comments_strings_and_templates_are_left_alone)
{
    AUTO_FREE char *mutants = mutants_of(untouched[_i][0], untouched[_i][1]);
    ck_assert_str_eq(mutants, "");
}
END_TEST

START_TEST(any_text_can_be_mutated)
{
    static const char *const names[] = {"a.c", "a.cpp", "a.pas", "a.py", "a.java"};
    static const char *const pieces[] = {"#", "line", "define", "\n",    "\\", "\"", "'",  "(",
                                         ")", "<",    ">",      "1e999", "$",  "0",  "if", "R",
                                         ";", " ",    "{",      ".",     "/*", "&&", "max"};
    struct pcg32 random;
    pcg32_seed(&random, 1, 0);
    for (int round = 0; round < 50; round++) {
        AUTO_BUFFER struct buffer source = {0};
        for (int i = 0; i < 60; i++)
            buffer_add_text(&source, pieces[pcg32_below(&random, COUNT_OF(pieces))]);
        AUTO_FREE char *mutants = mutants_of(names[round % 5], source.data);
        AUTO_FREE char *unchanged = xformat("|%s|", source.data);
        assert_lacks(mutants, unchanged);
    }
}
END_TEST

START_TEST(the_constants_of_a_source_are_worked_out)
{
    struct edit_constants constants = {0};
    add_source_constants(&constants, "assert 1 <= a <= 10**6", SYNTAX_PYTHON);
    ck_assert_int_eq(constants.numbers[0], 1000000);
}
END_TEST

SUITE(mutate)
{
    ADD_TABLE_TEST(tests, a_source_splits_into_tokens, tokenizings);
    ADD_TABLE_TEST(tests, the_usual_mistakes_are_made, mistakes);
    tcase_add_loop_test(tests, comments_strings_and_templates_are_left_alone, 0,
                        COUNT_OF(untouched));
    tcase_add_test(tests, any_text_can_be_mutated);
    tcase_add_test(tests, the_constants_of_a_source_are_worked_out);
}
