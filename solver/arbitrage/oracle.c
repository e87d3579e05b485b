/* The oracle of Arbitrage: tries every sequence, shortest first, in exact arithmetic alone. */
#include "solver/arbitrage/filter.h"

/* Enough for every table of 8 currencies. */
enum { MOST_SEQUENCES = 10000000 };

/* Whether the first `done` exchanges, which gave `held`, can be completed to a profit. */
static bool complete_trade(const struct market *market, struct trade *trade, int done,
                           const struct amount *held)
{
    if (done == trade->length)
        return amount_against_threshold(held) > 0;
    int from = trade->currencies[done];
    for (int to = 0; to < market->size; to++) {
        if (to == from || (done + 1 == trade->length && to != trade->currencies[0]))
            continue;
        struct amount next = amount_times(held, market->rates[from][to]);
        trade->currencies[done + 1] = to;
        if (complete_trade(market, trade, done + 1, &next))
            return true;
    }
    return false;
}

static bool find_by_trying_all(const struct market *market, struct trade *trade,
                               struct error *error)
{
    struct amount one = amount_one();
    long long sequences = market->size;
    for (trade->length = 2; trade->length <= market->size; trade->length++) {
        sequences *= market->size - 1;
        if (sequences > MOST_SEQUENCES)
            return fail(error, STATUS_USAGE,
                        "line %d: too large for the oracle, which solves tables up to n = 8",
                        market->line);
        for (int start = 0; start < market->size; start++) {
            trade->currencies[0] = start;
            if (complete_trade(market, trade, 0, &one))
                return true;
        }
    }
    trade->length = 0;
    return true;
}

int main(void)
{
    struct error error;
    return filter_finish(filter_answer_all(find_by_trying_all, &error), &error);
}
