/* Branch and bound. The most and the least that the remaining exchanges can give are known, so
 * only trades that might end near 1.01 are followed. */
#include "gen/arbitrage/ties.h"

#include "solver/arbitrage/trade.h"

#include <float.h>

/* A shade over 1e-6, so that rounding never decides about a product right on the edge. */
#define TIE_MARGIN (1e-6 + 1e-12)
enum { TIE_MOST_STEPS = 20000000 };

struct tie_search {
    const struct market *market;
    struct trade trade;
    long steps_left;
    /* What k exchanges can make of one unit of a currency, ending at the start. */
    double most[MARKET_MAX_SIZE + 1][MARKET_MAX_SIZE];
    double least[MARKET_MAX_SIZE + 1][MARKET_MAX_SIZE];
};

/* Trades that give nothing are left out of `least`, which stays at DBL_MAX if all are. */
static void bound_returns(struct tie_search *search, int left)
{
    const struct market *market = search->market;
    int start = search->trade.currencies[0];
    for (int from = start; from < market->size; from++) {
        double most = left == 0 && from == start;
        double least = most > 0 ? most : DBL_MAX;
        for (int to = start; left > 0 && to < market->size; to++) {
            double high = market->rough[from][to] * search->most[left - 1][to];
            if (to == from || high == 0)
                continue;
            double low = market->rough[from][to] * search->least[left - 1][to];
            most = high > most ? high : most;
            least = low < least ? low : least;
        }
        search->most[left][from] = most;
        search->least[left][from] = least;
    }
}

/* True also when the steps run out. */
static bool may_end_in_tie(struct tie_search *search, int done, double held)
{
    int left = search->trade.length - done;
    int from = search->trade.currencies[done];
    if (--search->steps_left < 0)
        return true;
    if (held * search->most[left][from] < TRADE_THRESHOLD - TIE_MARGIN ||
        held * search->least[left][from] > TRADE_THRESHOLD + TIE_MARGIN)
        return false;
    if (left == 0)
        return true;
    for (int to = search->trade.currencies[0]; to < search->market->size; to++) {
        search->trade.currencies[done + 1] = to;
        if (to != from && may_end_in_tie(search, done + 1, held * search->market->rough[from][to]))
            return true;
    }
    return false;
}

static bool report_tie(const struct tie_search *search, struct error *error)
{
    if (search->steps_left < 0)
        return fail(error, STATUS_FINDING,
                    "too many sequences of %d exchanges lie around 1.01 to rule out a tie",
                    search->trade.length);
    AUTO_BUFFER struct buffer sequence = {NULL, 0, 0};
    for (int i = 0; i <= search->trade.length; i++)
        buffer_format(&sequence, " %d", search->trade.currencies[i] + 1);
    return fail(error, STATUS_FINDING, "a tie: the sequence%s ends within 1e-6 of 1.01",
                buffer_text(&sequence));
}

bool ties_rule_out(const struct market *market, struct error *error)
{
    int shortest = trade_find_shortest(market).length;
    int longest = shortest ? shortest : market->size;
    struct tie_search search = {market, {0, {0}}, TIE_MOST_STEPS, {{0}}, {{0}}};
    for (int start = 0; start < market->size; start++) {
        search.trade.currencies[0] = start;
        for (int length = 0; length <= longest; length++) {
            bound_returns(&search, length);
            search.trade.length = length;
            if (may_end_in_tie(&search, 0, 1))
                return report_tie(&search, error);
        }
    }
    return true;
}
