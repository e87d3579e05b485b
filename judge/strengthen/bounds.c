#include "judge/strengthen/bounds.h"

#include "judge/strengthen/pattern.h"

#include <math.h>

#define LARGEST 1e18L

static size_t place_of(const struct table *table, size_t line, size_t column)
{
    size_t width = table_width(table, line);
    return width > WIDEST_PLACE ? PLACES - 1
                                : (line < 2 ? line : 1 + width) * WIDEST_PLACE + column;
}

static void widen(struct extremes *extremes, long long value)
{
    if (!extremes->seen || value < extremes->least)
        extremes->least = value;
    if (!extremes->seen || value > extremes->most)
        extremes->most = value;
    extremes->seen = true;
}

void bounds_learn_input(struct known_bounds *bounds, const struct table *table)
{
    for (size_t line = 0; line < table->line_count; line++)
        for (size_t column = 0; column < table_width(table, line); column++)
            if (table_line(table, line)[column].is_number)
                widen(&bounds->places[place_of(table, line, column)],
                      table_line(table, line)[column].value);
}

static void add_constant(struct known_bounds *bounds, long double value)
{
    if (!(value > 2 && value <= LARGEST) || bounds->constant_count == MOST_CONSTANTS)
        return;
    for (size_t i = 0; i < bounds->constant_count; i++)
        if (bounds->constants[i] == (long long)value)
            return;
    bounds->constants[bounds->constant_count++] = (long long)value;
}

void bounds_learn_source(struct known_bounds *bounds, const char *text, enum syntax syntax)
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
        add_constant(bounds, value);
    }
    arena_free(&arena);
}

struct extremes bounds_at(const struct known_bounds *bounds, const struct table *table, size_t line,
                          size_t column)
{
    struct extremes extremes = bounds->places[place_of(table, line, column)];
    widen(&extremes, table_line(table, line)[column].value);
    return extremes;
}

/* 149873 gives 200000, as a limit is mostly round. */
static long long rounded_up(long long value)
{
    long long unit = 1;
    while (value / unit >= 10)
        unit *= 10;
    return (value + unit - 1) / unit * unit;
}

long long bounds_draw_constant(const struct known_bounds *bounds, struct pcg32 *random)
{
    if (bounds->constant_count == 0)
        return 0;
    long long constant = bounds->constants[pcg32_below(random, (uint32_t)bounds->constant_count)];
    return constant + (pcg32_below(random, 2) ? 0 : pcg32_between(random, -1, 1));
}

long long bounds_draw(const struct known_bounds *bounds, struct extremes own, struct pcg32 *random)
{
    struct extremes wide = bounds->places[PLACES - 1];
    if (wide.seen && pcg32_below(random, 5) == 0)
        own = wide;
    switch (bounds->is_focused && pcg32_below(random, 2) ? 6 : pcg32_below(random, 10)) {
    case 0:
    case 1:
        return own.least;
    case 2:
    case 3:
        return own.most;
    case 4:
        return rounded_up(own.most);
    case 5:
        return own.least < 0 ? -rounded_up(-own.least) : own.least - 1;
    case 6:
    case 7:
        if (bounds->constant_count > 0)
            return bounds_draw_constant(bounds, random) *
                   (own.least < 0 && pcg32_below(random, 2) ? -1 : 1);
        return own.most;
    default:
        return pcg32_between(random, own.least < 0 ? -2 : 0, 2);
    }
}
