/* Sequences of exchanges, and the search for a shortest one that gains more than 1%. */
#ifndef SOLVER_ARBITRAGE_TRADE_H
#define SOLVER_ARBITRAGE_TRADE_H

#include "solver/arbitrage/market.h"

#define TRADE_THRESHOLD 1.01
#define TRADE_NONE_TEXT "no arbitrage sequence exists"

struct trade {
    int length; /* exchanges; 0 stands for "none exists" */
    int currencies[MARKET_MAX_SIZE + 1];
};

/* The exact product of the rates along a trade. */
struct amount trade_amount(const struct market *market, const struct trade *trade);
/* A shortest profitable closed trade of at most n exchanges, decided exactly. */
struct trade trade_find_shortest(const struct market *market);

#endif
