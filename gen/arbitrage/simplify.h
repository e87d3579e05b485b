/* Simpler versions of one table, for shrinking a counterexample. */
#ifndef GEN_ARBITRAGE_SIMPLIFY_H
#define GEN_ARBITRAGE_SIMPLIFY_H

#include "solver/arbitrage/market.h"

/* Gives the version that follows *skip others, boldest first. If there is none, returns false and
 * takes from *skip the number passed. A version has fewer currencies or plainer rates, so any chain
 * of them ends. One that would bring a tie into a table that had none gives way to the next. */
bool simplify_market(const struct market *market, long long *skip, struct market *simpler);

#endif
