/* What the Arbitrage programs share: tables come in on stdin, and text goes out on stdout. */
#ifndef SOLVER_ARBITRAGE_FILTER_H
#define SOLVER_ARBITRAGE_FILTER_H

#include "solver/arbitrage/trade.h"

/* Reads stdin as it is. More than MARKET_INPUT_LIMIT bytes are refused. */
bool filter_read(struct buffer *input, struct error *error);
bool filter_write(const struct buffer *output, struct error *error);
/* The exit status of a program. Unless it succeeded, prints the error. */
int filter_finish(bool succeeded, const struct error *error);

typedef bool trade_finder(const struct market *market, struct trade *trade, struct error *error);
/* Prints the answer to every table on stdin, or nothing if one of them is illegal. */
bool filter_answer_all(trade_finder *find, struct error *error);

#endif
