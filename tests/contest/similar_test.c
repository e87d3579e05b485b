#include "tests/contest/fixture.h"

#include "core/pcg32.h"
#include "judge/source/similarity.h"

#include <stdlib.h>

#define DOUBLE                                                                                     \
    "long long twice(long long left) {\n"                                                          \
    "long long right = left;\n"                                                                    \
    "while (right) { long long carry = (left & right) * 2; left ^= right; right = carry; }\n"      \
    "return left; }\n"
#define SHOW                                                                                       \
    "void show(long long n) {\n"                                                                   \
    "for (; n > 0; n /= 10) digits[used++] = n % 10;\n"                                            \
    "for (int i = used; i > 0; i--) putchar('0' + digits[i - 1]);\n"                               \
    "puts(\"\"); }\n"
static const char original[] =
    "#include <stdio.h>\nint digits[20], used;\n" DOUBLE SHOW
    "int main(void) { long long x; scanf(\"%lld\", &x); show(twice(x)); return 0; }\n";

static void put_edited(const char *pupil, const char *text, const char *from, const char *to)
{
    AUTO_FREE char *path = xformat("class/%s/twice.c", pupil);
    AUTO_FREE char *edited = text_replace(text, from, to);
    ck_assert_ptr_nonnull(strstr(text, from));
    put_file(path, edited);
}

/* Such as " ann-bob ann-cat ". The caller frees it. */
static char *listed_pairs(void)
{
    struct buffer text = {0};
    json_t *pairs = json_at(scoreboard(), "similar");
    buffer_add_char(&text, ' ');
    for (size_t i = 0; i < json_array_size(pairs); i++)
        buffer_format(&text, "%s-%s ", text_at(json_array_get(pairs, i), "contestants.0"),
                      text_at(json_array_get(pairs, i), "contestants.1"));
    return buffer_take(&text);
}

START_TEST(every_disguised_copy_is_paired_with_its_original)
{
    static const char *const disguises[][3] = {
        {"renamed", "digits", "d"},
        {"semicolon", "return left;", "return left;;"},
        {"braces", "putchar('0' + digits[i - 1]);", "{ putchar('0' + digits[i - 1]); }"},
        {"size", "[20]", "[21]"},
        {"decrement", "i--", "--i"},
        {"unused", "used;\n", "used, spare;\n"},
        {"return", "return 0;", ""},
        {"order", DOUBLE SHOW, SHOW DOUBLE},
        {"macro", "long long", "\n#define ll long long\nll"},
    };
    put_doubling_pack("pack", "twice", 1, "");
    put_file("class/zoe/twice.c", original);
    for (size_t i = 0; i < COUNT_OF(disguises); i++)
        put_edited(disguises[i][0], original, disguises[i][1], disguises[i][2]);
    assert_contains(sh_ok(GRADE).err, "100% alike");
    AUTO_FREE char *pairs = listed_pairs();
    for (size_t i = 0; i < COUNT_OF(disguises); i++) {
        AUTO_FREE char *pair = xformat(" %s-zoe ", disguises[i][0]);
        assert_contains(pairs, pair);
    }
    sh_ok("test -f out/similar/45.html && cd class && rm -r b* d* m* o* r* s*");
    sh_ok(GRADE);
    ck_assert_str_eq(sh_ok("ls out/similar").out, "1.html\n");
}
END_TEST

START_TEST(the_starter_does_not_count_and_only_the_committee_sees_a_pair)
{
    AUTO_FREE char *starter = text_replace(original, DOUBLE, "int twice(int n) { return 0; }\n");
    put_doubling_pack("pack", "twice", 1, "");
    put_file("start.c", starter);
    put_file("class/p1/twice.c", starter);
    put_file("class/p2/twice.c", starter);
    put_edited("p3", starter, "{ return 0; }", "{ return n + n; }");
    put_edited("p4", starter, "{ return 0; }", "{ return n + n; }");
    put_edited(
        "p5", starter, "{ return 0; }",
        "{ int s = n; for (int i = 0; i < n; i++) { s += 1; if (s < 0) break; } return s; }");
    put_edited("p6", starter, "{ return 0; }",
               "{ int t = n, u = 0; /* <script> */\n"
               "for (int j = 0; j < n; j++) { t += 1; if (t < 0) break; } return t; }");
    put_file("roster.csv",
             "id,name,class\np1,A,9\np2,B,9\np3,C,9\np4,D,9\np5,<u>Pop,9\np6,Pop,10\n");
    put_file("c.yaml", "format: 1\nproblems: [{path: pack, starter: start.c}]\nroster: roster.csv\n"
                       "submissions: class\n");
    sh_ok("assize grade c.yaml -o out");
    AUTO_FREE char *pairs = listed_pairs();
    ck_assert_str_eq(pairs, " p5-p6 ");
    ck_assert(json_is_false(json_at(scoreboard(), "similar.0.same_text")));
    assert_contains(get_file("out/index.html"), "<a href=similar/1.html>");
    const char *page = get_file("out/similar/1.html");
    assert_contains(page, "Pop</a> <small>p5 · Class 9</small>");
    assert_contains(page, "Pop</a> <small>p6 · Class 10</small>");
    assert_contains(page, "t += 1; if (t &#60; 0) break; } return t</mark>");
    assert_contains(page, "<i>puts(");
    assert_lacks(page, "<script>");
    assert_lacks(page, "<u>");
    ck_assert_str_eq(sh_ok("grep -rl '%% alike' out | sort").out,
                     "out/index.html\nout/similar/1.html\n");

    sh_ok("mv start.c start.doc && sed -i s/start.c/start.doc/ c.yaml");
    assert_contains(sh_expect(2, "assize grade c.yaml -o out").err, "start.doc is not a source");
}
END_TEST

static void add_statements(struct buffer *text, struct pcg32 *random, int count)
{
    for (int i = 0; i < count; i++)
        buffer_format(text, "v%u = v%u %c %u;\n", pcg32_next(random) % 5, pcg32_next(random) % 5,
                      "+-*/"[pcg32_next(random) % 4], pcg32_next(random) % 1000);
}

/* Everyone has a long common part. Program 1 is an edit of program 0, and 10 to 39 are equal. */
START_TEST(a_large_class_gives_only_its_copies_and_few_pairs_for_a_large_group)
{
    enum { COUNT = 400 };
    static struct fingerprints programs[COUNT];
    for (size_t i = 0; i < COUNT; i++) {
        AUTO_BUFFER struct buffer text = {0};
        struct pcg32 common, edit, own;
        pcg32_seed(&common, _i, 1);
        pcg32_seed(&edit, _i, 2);
        pcg32_seed(&own, _i, 3 + (i == 1 ? 0 : i >= 10 && i < 40 ? 10 : i));
        add_statements(&text, &common, 100);
        add_statements(&text, &own, 10);
        add_statements(&text, &edit, i == 1);
        add_statements(&text, &own, 10);
        programs[i] = fingerprints_of(text.data, SYNTAX_C);
    }
    struct run_index *index = run_index_make(programs, COUNT, &(struct fingerprints){0});
    size_t count = 0;
    const struct program_match *matches = run_index_matches(index, &count);
    ck_assert_uint_eq(count, 1 + 29);
    for (size_t i = 0; i < count; i++) {
        bool is_edit = matches[i].second == 1;
        ck_assert_uint_eq(matches[i].first, is_edit ? 0 : 10);
        ck_assert_uint_eq(matches[i].alike, is_edit ? 2 : 30);
        ck_assert_int_eq(matches[i].percent < 100, is_edit);
    }
    run_index_free(index);
    for (size_t i = 0; i < COUNT; i++)
        fingerprints_free(&programs[i]);
}
END_TEST

SUITE(similar)
{
    tcase_add_test(tests, every_disguised_copy_is_paired_with_its_original);
    tcase_add_test(tests, the_starter_does_not_count_and_only_the_committee_sees_a_pair);
    tcase_add_loop_test(tests, a_large_class_gives_only_its_copies_and_few_pairs_for_a_large_group,
                        0, 3);
}
