/* Finds tables on which a right program in doubles could be unlucky. */
#ifndef GEN_ARBITRAGE_TIES_H
#define GEN_ARBITRAGE_TIES_H

#include "solver/arbitrage/market.h"

/* Succeeds if no closed trade that decides the answer lies within 1e-6 of 1.01. Those are the
 * trades no longer than the answer, or all of up to n exchanges if there is none. Otherwise, or if
 * too many trades straddle 1.01 to try them all, the error is a STATUS_FINDING that says so. */
bool ties_rule_out(const struct market *market, struct error *error);

#endif
