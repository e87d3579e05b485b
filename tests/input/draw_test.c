/* Inputs are drawn from descriptions. */
#include "tests/support/support.h"

#include "core/pcg32.h"
#include "judge/input/check.h"
#include "judge/input/draw.h"
#include "judge/input/print.h"
#include "tests/input/random_spec.h"

static void parse(struct spec *spec, const char *text)
{
    struct error error = {0};
    ck_assert_msg(spec_parse(spec, "s", span_of(text), &error), "%s in\n%s", error.text, text);
}

static bool is_legal(const struct input_value *input, struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    AUTO_INPUT struct input_value again = {0};
    input_print(input, &text);
    return input_check(&again, input->spec, span_of(buffer_text(&text)), true, NULL, error);
}

/* Gives one value, of a name that is no kind of line, something that no random description allows.
 */
static bool break_a_value(struct input_value *input, uint64_t seed)
{
    const struct spec *spec = input->spec;
    struct pcg32 random;
    pcg32_seed(&random, seed, 1);
    int variable = (int)pcg32_below(&random, (uint32_t)spec->variable_count);
    size_t count = input->scopes[spec->variables[variable].scope].count;
    size_t row = count ? pcg32_below(&random, (uint32_t)count) : 0;
    if (!count || !input->columns[variable].has[row] || spec->variables[variable].is_kind)
        return false;
    if (spec->variables[variable].type == TYPE_WORD)
        input_set_word(input, variable, row, span_of("?"));
    else
        input_set_number(input, variable, row, seed % 2 ? 1000000000001 : -1000000000001);
    return true;
}

START_TEST(what_is_drawn_is_legal_until_a_value_is_broken)
{
    int broken = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        AUTO_BUFFER struct buffer text = {0};
        AUTO_SPEC struct spec spec;
        random_spec(seed, &text);
        parse(&spec, text.data);
        for (size_t k = 0; k < 4; k++) {
            AUTO_INPUT struct input_value input = {0};
            struct error error = {0};
            struct draw_request request = {.seed = seed,
                                           .mixes_families = k == 1,
                                           .size = k == 1 ? seed % (DRAW_LARGE + 1) : DRAW_ANY_SIZE,
                                           .cover_count = k > 1 ? 25 : 0,
                                           .cover_index = (seed + 3 * k) % 6};
            ck_assert_msg(input_draw(&input, &spec, &request, &error) && is_legal(&input, &error),
                          "seed %d: %s\n%s", (int)seed, error.text, text.data);
            if (break_a_value(&input, 4 * seed + k)) {
                ck_assert_msg(!is_legal(&input, &error), "seed %d:\n%s", (int)seed, text.data);
                broken++;
            }
        }
    }
    ck_assert_int_gt(broken, 1000);
}
END_TEST

#define LIST "N\nA[N]\nwhere:\n "
#define EDGES "N M\nrepeat M:\n a b\nwhere:\n graph(N, a, b)\n "
#define TREE "N\nrepeat N - 1:\n a b\nwhere:\n tree(N, a, b)\n "

/* Chance alone would meet none of these. Some have only one input. */
static const char *const tight[][2] = {
    {LIST "N == 3000\n permutation(A)\n A[i] != i\n", NULL},
    {LIST "N == 3000\n 1 <= A <= 3001\n A[i] < A[i + 1]\n", NULL},
    {LIST "N == 3000\n 0 <= A <= 10^9\n sum(A) == 10^9\n", NULL},
    {LIST "N == 3000\n 0 <= A <= 10^9\n A[i] == A[i + 1]\n A % 99991 == 5\n", NULL},
    {LIST "1 <= N <= 4\n 1 <= A <= 9\n sum(A) >= 36\n", "4\n9 9 9 9\n"},
    {EDGES "N == 80\n M == 3160\n simple(N, a, b)\n connected(N, a, b)\n", NULL},
    {EDGES "N == 80\n M == 3160\n simple(N, a, b)\n acyclic(N, a, b)\n a > b\n", NULL},
    {EDGES "N == 80\n M == 1600\n simple(N, a, b)\n bipartite(N, a, b)\n", NULL},
    {EDGES "N == 10^15\n M == 100\n forest(N, a, b)\n", NULL},
    {TREE "N == 2000\n a == 1 or b == 1\n", NULL},
    {TREE "N == 4\n a[i] == i\n b[i] == i + 1\n", "4\n1 2\n2 3\n3 4\n"},
    {"N\nrepeat N:\n x y\nwhere:\n N == 900\n 1 <= x, y <= 30\n distinct(x, y)\n", NULL},
    {"N\nrepeat N:\n l r\nwhere:\n N == 500\n 1 <= l < r <= 1000\n r[i] < l[i + 1]\n", NULL},
    {"N\nA[N]\nB[N]\nwhere:\n N == 500\n 1 <= A, B <= 10^9\n sum(A) == sum(B)\n", NULL},
    {"N\nrepeat N:\n S\nwhere:\n N == 600\n S in [a-z]{1,5}\n S[i] < S[i + 1]\n", NULL},
    {"S\nwhere:\n S in [a-z]{900}\n alphabet(S) == 9\n different_letters(S) == 3\n", NULL},
    {"R C\nrepeat R:\n G\nwhere:\n 1 <= R, C <= 9\n R * C <= 2\n R < C\n G in [.ST]{C}\n"
     " count(G, 'S') == 1\n count(G, 'T') == 1\n letter(G[1], 1) != 'S'\n",
     "1 2\nTS\n"},
    {"x y z\nwhere:\n x == 1 - 2^63\n y == 10^16\n decimals(z, 9)\n z == -0.05\n",
     "-9223372036854775807 10000000000000000 -0.050000000\n"},
};

START_TEST(tight_conditions_are_met_by_construction)
{
    AUTO_SPEC struct spec spec;
    parse(&spec, tight[_i][0]);
    for (size_t k = 0; k < 3; k++) {
        AUTO_INPUT struct input_value input = {0};
        AUTO_BUFFER struct buffer text = {0};
        struct error error = {0};
        struct draw_request request = {.cover_count = 3, .cover_index = k};
        ck_assert_msg(input_draw(&input, &spec, &request, &error) && is_legal(&input, &error), "%s",
                      error.text);
        input_print(&input, &text);
        if (tight[_i][1])
            ck_assert_str_eq(text.data, tight[_i][1]);
    }
}
END_TEST

static const char *const refusals[][2] = {
    {LIST "N <= 99\n 1 <= A <= 5\n N >= 10\n A != 3\n distinct(A)\n",
     "together:\n  1 <= A <= 5 (s:5)\n  N >= 10 (s:6)\n  distinct(A) (s:8)"},
    {EDGES "N <= 5\n M > 10\n simple(N, a, b)\n",
     "together:\n  N <= 5 (s:6)\n  M > 10 (s:7)\n  simple("},
    {LIST "1 <= N <= 3\n 1 <= A <= 4\n A % 2 == 0\n sum(A) % 2 == 1\n", "found no way to draw A"},
    {LIST "1 <= N <= 5\n A >= 1\n", "A has no upper bound"},
    {LIST "1 <= N <= 5\n A <= 1\n", "A has no lower bound"},
    {LIST "N == 10^9\n 1 <= A <= 9\n", "at most 20000000 values"},
    {"S\nwhere:\n S in [a-z]{1000000000}\n", "200000000 letters"},
};

START_TEST(what_cannot_be_drawn_is_named)
{
    AUTO_SPEC struct spec spec;
    AUTO_INPUT struct input_value input = {0};
    struct error error = {0};
    parse(&spec, refusals[_i][0]);
    ck_assert(!input_draw(&input, &spec, &(struct draw_request){0}, &error));
    ck_assert_int_eq(error.status, STATUS_USAGE);
    assert_contains(error.text, refusals[_i][1]);
}
END_TEST

SUITE(input_draw)
{
    tcase_add_test(tests, what_is_drawn_is_legal_until_a_value_is_broken);
    ADD_TABLE_TEST(tests, tight_conditions_are_met_by_construction, tight);
    ADD_TABLE_TEST(tests, what_cannot_be_drawn_is_named, refusals);
}
