#include "gen/arbitrage/simplify.h"

#include "gen/arbitrage/ties.h"
#include "solver/arbitrage/trade.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_KEPT_DIGITS = 8 };

/* Each edit changes `draft`, a copy of the original, in the way numbered `choice`. */
struct editing {
    const struct market *original;
    struct trade answer;
    struct market *draft;
};

/* The nearest rate with so many significant digits, or 0 if that is out of range. */
static struct rate rate_near(double value, int digits)
{
    char text[32];
    uint64_t mantissa = 0;
    if (!isfinite(value))
        return rate_of_whole(0);
    snprintf(text, sizeof text, "%.*e", digits - 1, value);
    const char *at = text;
    for (; *at != 'e'; at++)
        mantissa = *at == '.' ? mantissa : mantissa * 10 + (uint64_t)(*at - '0');
    int exponent = (int)strtol(at + 1, NULL, 10);
    if (exponent >= RATE_WHOLE_DIGITS)
        return rate_of_whole(0);
    return rate_of_ratio(mantissa, 1, exponent - (digits - 1), digits);
}

/* Keeps the currencies whose bits are set. */
static void keep_currencies(struct market *market, unsigned kept)
{
    int old[MARKET_MAX_SIZE];
    int size = 0;
    for (int i = 0; i < market->size; i++) {
        if (kept >> i & 1)
            old[size++] = i;
    }
    for (int from = 0; from < size; from++) {
        for (int to = 0; to < size; to++)
            market_set(market, from, to, market->rates[old[from]][old[to]]);
    }
    market->size = size;
}

static void keep_answer_currencies(const struct editing *editing, int choice)
{
    unsigned kept = 0;
    (void)choice;
    for (int i = 0; i < editing->answer.length; i++)
        kept |= 1U << editing->answer.currencies[i];
    keep_currencies(editing->draft, kept);
}

static void keep_half(const struct editing *editing, int upper)
{
    unsigned lower = (1U << editing->original->size / 2) - 1;
    keep_currencies(editing->draft, upper ? ~lower : lower);
}

static void drop_currency(const struct editing *editing, int currency)
{
    keep_currencies(editing->draft, ~(1U << currency));
}

/* Drops a currency but keeps what trading through it gave, which shortens a cycle. */
static void bypass_currency(const struct editing *editing, int currency)
{
    const struct market *market = editing->original;
    for (int from = 0; from < market->size; from++) {
        for (int to = 0; to < market->size; to++) {
            double through = market->rough[from][currency] * market->rough[currency][to];
            if (from != to && through > market->rough[from][to])
                market_set(editing->draft, from, to, rate_near(through, MOST_KEPT_DIGITS));
        }
    }
    drop_currency(editing, currency);
}

/* Choice 0 leaves no rate. 1 leaves the answer's cycle, as 2, 1, 1... and 2 leaves it as it is. */
static void keep_answer_rates(const struct editing *editing, int choice)
{
    market_start(editing->draft, editing->original->size);
    editing->draft->bare_points = editing->original->bare_points;
    for (int i = 0; choice > 0 && i < editing->answer.length; i++) {
        int from = editing->answer.currencies[i];
        int to = editing->answer.currencies[i + 1];
        market_set(editing->draft, from, to,
                   choice == 1 ? rate_of_whole(1 + (i == 0)) : editing->original->rates[from][to]);
    }
}

/* Changes the unit of each currency, which changes no closed trade, and rounds. */
static void rescale_rates(const struct editing *editing, const double *units, int digits)
{
    const struct market *market = editing->original;
    for (int from = 0; from < market->size; from++) {
        for (int to = 0; to < market->size; to++) {
            double value = market->rough[from][to] * units[from] / units[to];
            if (from != to && value > 0)
                market_set(editing->draft, from, to, rate_near(value, digits));
        }
    }
}

/* Picks units that make a spanning forest of the rates 1, the answer's first. */
static void level_rates(const struct editing *editing, int choice)
{
    const struct market *market = editing->original;
    const int *cycle = editing->answer.currencies;
    double units[MARKET_MAX_SIZE] = {0};
    units[cycle[0]] = 1;
    for (int i = 1; i < editing->answer.length; i++) {
        if (units[cycle[i]] == 0)
            units[cycle[i]] = units[cycle[i - 1]] * market->rough[cycle[i - 1]][cycle[i]];
    }
    for (int round = 0; round < market->size; round++) {
        for (int cell = 0; cell < market->size * market->size; cell++) {
            int from = cell / market->size;
            int to = cell % market->size;
            if (units[to] == 0)
                units[to] = units[from] * market->rough[from][to];
        }
    }
    for (int i = 0; i < market->size; i++)
        units[i] = units[i] > 0 ? units[i] : 1;
    rescale_rates(editing, units, choice + 1);
}

static void round_rates(const struct editing *editing, int choice)
{
    double units[MARKET_MAX_SIZE];
    for (int i = 0; i < MARKET_MAX_SIZE; i++)
        units[i] = 1;
    rescale_rates(editing, units, choice + 1);
}

static void clear_row(const struct editing *editing, int from)
{
    for (int to = 0; to < editing->original->size; to++)
        market_set(editing->draft, from, to, rate_of_whole(from == to));
}

/* The choice runs through the cells, and then again with the next value: 0, 1, and rounded. */
static void change_one_rate(const struct editing *editing, int choice)
{
    int size = editing->original->size;
    int from = choice / size % size;
    int to = choice % size;
    int value = choice / (size * size);
    if (from != to)
        market_set(editing->draft, from, to,
                   value < 2 ? rate_of_whole((uint32_t)value)
                             : rate_near(editing->original->rough[from][to], value - 1));
}

/* 0 is plainest, then 1, then the shorter spelling. */
static int rate_clutter(struct rate rate)
{
    struct rate_text spelled = rate_spell(rate);
    int size = (int)strlen(spelled.text);
    return size == 1 && spelled.text[0] <= '1' ? spelled.text[0] - '0' : 2 * size;
}

static bool is_simpler(const struct market *draft, const struct market *original)
{
    if (draft->size != original->size)
        return draft->size >= MARKET_MIN_SIZE;
    int change = 0;
    for (int from = 0; from < draft->size; from++) {
        for (int to = 0; to < draft->size; to++) {
            const struct rate *now = &draft->rates[from][to];
            const struct rate *before = &original->rates[from][to];
            if (memcmp(now, before, sizeof *now) != 0)
                change += rate_clutter(*now) - rate_clutter(*before);
        }
    }
    return change < 0;
}

static bool brings_tie(const struct market *draft, const struct market *original)
{
    struct error tie;
    return !ties_rule_out(draft, &tie) && ties_rule_out(original, &tie);
}

bool simplify_market(const struct market *market, long long *skip, struct market *simpler)
{
    int size = market->size;
    const struct editing editing = {market, trade_find_shortest(market), simpler};
    const struct {
        void (*apply)(const struct editing *editing, int choice);
        int choices;
    } edits[] = {
        {keep_answer_currencies, 1},
        {keep_half, 2},
        {drop_currency, size},
        {bypass_currency, size},
        {keep_answer_rates, editing.answer.length ? 3 : 1},
        {level_rates, MOST_KEPT_DIGITS},
        {round_rates, MOST_KEPT_DIGITS},
        {clear_row, size},
        {change_one_rate, size * size * (2 + MOST_KEPT_DIGITS)},
    };
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        for (int choice = 0; choice < edits[i].choices; choice++) {
            *simpler = *market;
            edits[i].apply(&editing, choice);
            if (!is_simpler(simpler, market))
                continue;
            if (*skip > 0)
                --*skip;
            else if (!brings_tie(simpler, market))
                return true;
        }
    }
    return false;
}
