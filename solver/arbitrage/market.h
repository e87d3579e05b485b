/* One table of exchange rates, and the text that holds such tables. Currencies count from 0 here
 * and from 1 in text. */
#ifndef SOLVER_ARBITRAGE_MARKET_H
#define SOLVER_ARBITRAGE_MARKET_H

#include "core/scan.h"
#include "solver/arbitrage/rate.h"

enum { MARKET_MIN_SIZE = 2, MARKET_MAX_SIZE = 20, MARKET_INPUT_LIMIT = 8 << 20 };

struct market {
    int size;
    int line;         /* where the table starts, if it was read */
    bool bare_points; /* spelled .89 rather than 0.89 */
    struct rate rates[MARKET_MAX_SIZE][MARKET_MAX_SIZE];
    double rough[MARKET_MAX_SIZE][MARKET_MAX_SIZE]; /* the same rates, rounded */
};

/* A market in which nothing can be exchanged: 1 on the diagonal and 0 elsewhere. */
void market_start(struct market *market, int size);
void market_set(struct market *market, int from, int to, struct rate rate);

/* Passes white space, and says whether any text is left. */
bool market_follows(struct scanner *scanner);
/* Reads the next table. An illegal one, or none, is STATUS_FINDING with a text from "line N: ". */
bool market_read(struct scanner *scanner, struct market *market, struct error *error);
/* Appends the table in the canonical layout. */
void market_write(const struct market *market, struct buffer *into);

#endif
