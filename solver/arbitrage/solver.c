/* The reference solution of Arbitrage. */
#include "solver/arbitrage/filter.h"

static bool find_by_layers(const struct market *market, struct trade *trade, struct error *error)
{
    (void)error;
    *trade = trade_find_shortest(market);
    return true;
}

int main(void)
{
    struct error error;
    return filter_finish(filter_answer_all(find_by_layers, &error), &error);
}
