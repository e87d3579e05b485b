#include "judge/strengthen/constants.h"

#include "judge/strengthen/pattern.h"

#include <math.h>

#define LARGEST 1e18L

static void add_constant(struct edit_constants *constants, long double value)
{
    if (!(value > 2 && value <= LARGEST) || constants->count == MOST_EDIT_CONSTANTS)
        return;
    for (size_t i = 0; i < constants->count; i++)
        if (constants->numbers[i] == (int64_t)value)
            return;
    constants->numbers[constants->count++] = (int64_t)value;
}

void add_source_constants(struct edit_constants *constants, const char *text, enum syntax syntax)
{
    struct arena arena = {0};
    struct source_tokens tokens = tokenize(text, syntax, &arena);
    for (size_t i = 0; i < tokens.count; i++) {
        const struct source_token *token = &tokens.items[i];
        if (token->kind != TOKEN_NUMBER)
            continue;
        long double value = literal_value(token->text);
        /* Such as 10**9, 1 << 20 and 2 * 100000. */
        if (i + 2 < tokens.count && token[2].kind == TOKEN_NUMBER) {
            long double other = literal_value(token[2].text);
            value = span_is(token[1].text, "**")   ? powl(value, other)
                    : span_is(token[1].text, "<<") ? value * powl(2, other)
                    : span_is(token[1].text, "*")  ? value * other
                                                   : value;
        }
        add_constant(constants, value);
    }
    arena_free(&arena);
}
