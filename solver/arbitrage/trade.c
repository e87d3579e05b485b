/* A dynamic programme over (exchanges, from, to), with a predecessor for each layer. It runs in
 * doubles, and again in exact decimals for a start where doubles come too close to call.
 *
 * Any rotation of a closed trade gains the same, so a search from one currency leaves out those
 * below it. Nor does it exchange a currency for itself: dropping that step gives a shorter trade.
 */
#include "solver/arbitrage/trade.h"

/* Twenty rounded rates and their product are off by less than 2e-14 in all. */
#define ROUNDING_DOUBT 1e-12

/* before[k][c] precedes c on the best way to reach c in k exchanges. */
struct trail {
    unsigned char before[MARKET_MAX_SIZE + 1][MARKET_MAX_SIZE];
};

struct amount trade_amount(const struct market *market, const struct trade *trade)
{
    struct amount amount = amount_one();
    const int *at = trade->currencies;
    for (int i = 0; i < trade->length; i++)
        amount = amount_times(&amount, market->rates[at[i]][at[i + 1]]);
    return amount;
}

static struct trade follow_trail(const struct trail *trail, int start, int length)
{
    struct trade trade = {length, {start}};
    for (int at = start; length > 0; length--) {
        trade.currencies[length] = at;
        at = trail->before[length][at];
    }
    return trade;
}

static struct trade search_exactly(const struct market *market, int start, int longest)
{
    struct trail trail = {{{0}}};
    struct amount held[2][MARKET_MAX_SIZE];
    struct amount one = amount_one();
    for (int to = start; to < market->size; to++)
        held[1][to] = amount_times(&one, to == start ? rate_of_whole(0) : market->rates[start][to]);
    for (int length = 2; length <= longest; length++) {
        const struct amount *last = held[(length - 1) % 2];
        struct amount *next = held[length % 2];
        for (int to = start; to < market->size; to++) {
            next[to] = amount_times(&last[to], rate_of_whole(0));
            for (int from = start; from < market->size; from++) {
                struct amount offer = amount_times(&last[from], market->rates[from][to]);
                if (from != to && amount_exceeds(&offer, &next[to])) {
                    next[to] = offer;
                    trail.before[length][to] = (unsigned char)from;
                }
            }
        }
        if (amount_against_threshold(&next[start]) > 0)
            return follow_trail(&trail, start, length);
    }
    return follow_trail(&trail, start, 0);
}

static struct trade search_roughly(const struct market *market, int start, int longest)
{
    struct trail trail = {{{0}}};
    double held[MARKET_MAX_SIZE + 1][MARKET_MAX_SIZE] = {{0}};
    held[0][start] = 1;
    for (int length = 1; length <= longest; length++) {
        for (int from = start; from < market->size; from++) {
            for (int to = start; to < market->size; to++) {
                double offer = held[length - 1][from] * market->rough[from][to];
                if (from != to && offer > held[length][to]) {
                    held[length][to] = offer;
                    trail.before[length][to] = (unsigned char)from;
                }
            }
        }
        if (held[length][start] > TRADE_THRESHOLD + ROUNDING_DOUBT)
            return follow_trail(&trail, start, length);
        if (held[length][start] > TRADE_THRESHOLD - ROUNDING_DOUBT)
            return search_exactly(market, start, longest);
    }
    return follow_trail(&trail, start, 0);
}

struct trade trade_find_shortest(const struct market *market)
{
    struct trade best = {0, {0}};
    for (int start = 0; start < market->size; start++) {
        struct trade found =
            search_roughly(market, start, best.length ? best.length - 1 : market->size);
        if (found.length)
            best = found;
    }
    return best;
}
