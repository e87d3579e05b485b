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

SUITE(input_draw)
{
    tcase_add_test(tests, what_is_drawn_is_legal_until_a_value_is_broken);
}
