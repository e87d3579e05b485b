/* Covers and families: what they say, what they draw, and that it never changes. */
#include "tests/support/support.h"

#include "judge/input/draw.h"
#include "judge/input/print.h"

#define TOLL                                                                                       \
    "N Q\nrepeat N - 1:\n a b w\nrepeat Q:\n u v\nwhere:\n 2 <= N <= 64\n 1 <= Q <= 50\n"          \
    " 1 <= w <= 10^9\n 1 <= u, v <= N\n tree(N, a, b)\n"
#define CASES                                                                                      \
    "T\nrepeat T:\n N M\n repeat M:\n  a b w\nwhere:\n 1 <= T <= 50\n 2 <= N <= 100\n"             \
    " M <= 200\n sum(N) <= 100\n sum(M) <= 200\n 1 <= w <= 999\n simple(N, a, b)\n"                \
    " connected(N, a, b)\n"
#define QUERIES                                                                                    \
    "N K\nA[N]\nrepeat N:\n one of:\n  1 p x\n  2 l r\nwhere:\n 1 <= N <= 60\n 1 <= K <= 10^12\n"  \
    " -10^9 <= A, x <= 10^9\n 1 <= p <= N\n 1 <= l <= r <= N\n"
#define MAZE                                                                                       \
    "H W\nrepeat H:\n row\nwhere:\n 1 <= H, W <= 25\n H * W <= 25\n row in [.#ST]{W}\n"            \
    " count(row, 'S') == 1\n count(row, 'T') == 1\n"
#define WORDS "S\nP\nwhere:\n S in [a-z]{1,13}\n P in [a-z]{1,8}\n"

static void draw_into(const char *description, struct draw_request request, struct buffer *into)
{
    AUTO_SPEC struct spec spec;
    AUTO_INPUT struct input_value input = {0};
    struct error error = {0};
    ck_assert_msg(spec_parse(&spec, "s", span_of(description), &error) &&
                      input_draw(&input, &spec, &request, &error),
                  "%s", error.text);
    input_print(&input, into);
}

/* Each is the start of what is drawn at the greatest size. */
static const char *const families[][3] = {
    {MAZE, "winding-rows", "5 5\nS....\n####.\n.....\n.####\n....T\n"},
    {MAZE, "wide", "1 25\n"},
    {WORDS, "fibonacci", "abaababaabaab\nabaababa\n"},
    {WORDS, "thue-morse", "abbabaabbaaba\nabbabaab\n"},
    {CASES, "most-cases", "50\n2 1\n"},
    {CASES, "dense", "1\n21 200\n"},
    {QUERIES, "least", "60 1\n-1000000000 -1000000000 "},
};

START_TEST(a_family_can_be_drawn_by_itself)
{
    AUTO_BUFFER struct buffer text = {0};
    draw_into(families[_i][0], (struct draw_request){.size = DRAW_LARGE, .family = families[_i][1]},
              &text);
    ck_assert_msg(text_starts_with(text.data, families[_i][2]), "%s", text.data);
}
END_TEST

START_TEST(a_plan_names_no_shape_that_the_conditions_overrule)
{
    AUTO_SPEC struct spec spec;
    AUTO_COVER_PLAN struct cover_plan plan = {0};
    struct error error = {0};
    struct draw_request request = {.groups = (bool[]){true}, .cover_count = 4};
    ck_assert(spec_parse(&spec, "s", span_of(TOLL), &error));
    ck_assert(spec_add_group(&spec, "star", "a == 1 or b == 1", &error));
    ck_assert(cover_plan(&plan, &spec, &request, &error));
    ck_assert_str_eq(plan.words[1],
                     "greatest N and Q, edges as the conditions have them, greatest w, far pairs");
}
END_TEST

START_TEST(a_plan_says_what_its_tests_are)
{
    AUTO_SPEC struct spec spec;
    AUTO_COVER_PLAN struct cover_plan plan = {0};
    AUTO_INPUT struct input_value input = {0};
    struct error error = {0};
    struct draw_request request = {.cover_count = 25, .cover_index = 1};
    ck_assert(spec_parse(&spec, "s", span_of(TOLL), &error));
    ck_assert(cover_plan(&plan, &spec, &request, &error));
    ck_assert_uint_eq(plan.count, 25);
    ck_assert_str_eq(plan.words[1],
                     "greatest N and Q, a path, rooted at an end, greatest w, far pairs");
    ck_assert(input_draw(&input, &spec, &request, &error));
    int degrees[65] = {0};
    for (size_t row = 0; row < 63; row++) {
        ck_assert_int_le(++degrees[input.columns[2].numbers[row]], 2);
        ck_assert_int_le(++degrees[input.columns[3].numbers[row]], 2);
        ck_assert_int_eq(input.columns[4].numbers[row], 1000000000);
    }
    ck_assert_int_eq(degrees[1], 1);
    ck_assert_int_eq(input.columns[1].numbers[0], 50);
}
END_TEST

/* Stored packs are made again from these bytes. Never change a digest: add a version. */
static const struct {
    const char *description;
    uint64_t digest;
} first_version[] = {
    {TOLL, 0xDB54690276060679},
    {CASES, 0xA819FA6A8E7646C7},
    {QUERIES, 0x6FD348B3EC08F03B},
    {MAZE, 0xEC9570FFDEA527C9},
    {WORDS, 0xF49DBFDECB0645C4},
    {"N\nP[N]\nrepeat until x == 0:\n x y\nwhere:\n 1 <= N <= 40\n permutation(P)\n P[i] != i\n"
     " 1 <= x, y <= 999\n x[i] < x[i + 1]\n y % 3 == 0 or y < x\n sum(y) >= 500\n",
     0xFA20210718160AD5},
};

START_TEST(a_version_always_draws_the_same_bytes)
{
    AUTO_BUFFER struct buffer text = {0};
    const char *description = first_version[_i].description;
    for (size_t k = 0; k < 40; k++) {
        draw_into(
            description,
            (struct draw_request){.version = 1, .seed = 7, .cover_count = 40, .cover_index = k},
            &text);
        draw_into(
            description,
            (struct draw_request){.version = 1, .seed = k, .size = k % 5, .mixes_families = k % 2},
            &text);
    }
    uint64_t digest = UINT64_C(14695981039346656037);
    for (size_t i = 0; i < text.size; i++)
        digest = (digest ^ (unsigned char)text.data[i]) * UINT64_C(1099511628211);
    ck_assert_msg(digest == first_version[_i].digest, "digest %d is 0x%016llX", _i,
                  (unsigned long long)digest);
}
END_TEST

SUITE(input_cover)
{
    ADD_TABLE_TEST(tests, a_family_can_be_drawn_by_itself, families);
    tcase_add_test(tests, a_plan_names_no_shape_that_the_conditions_overrule);
    tcase_add_test(tests, a_plan_says_what_its_tests_are);
    ADD_TABLE_TEST(tests, a_version_always_draws_the_same_bytes, first_version);
}
