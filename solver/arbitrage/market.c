#include "solver/arbitrage/market.h"

#include <string.h>

void market_start(struct market *market, int size)
{
    memset(market, 0, sizeof *market);
    market->size = size;
    for (int i = 0; i < size; i++)
        market_set(market, i, i, rate_of_whole(1));
}

void market_set(struct market *market, int from, int to, struct rate rate)
{
    market->rates[from][to] = rate;
    market->rough[from][to] = rate_to_double(rate);
}

bool market_follows(struct scanner *scanner)
{
    struct scanner ahead = *scanner;
    struct span token;
    if (!scan_token(&ahead, &token))
        return false;
    scanner->next = token.start;
    scanner->line = ahead.line;
    return true;
}

static bool read_market_size(struct scanner *scanner, struct market *market, struct error *error)
{
    struct span token;
    long long size = 0;
    if (!market_follows(scanner) || !scan_token(scanner, &token))
        return fail(error, STATUS_FINDING, "the input has no table");
    if (!span_to_integer(token, &size) || size < MARKET_MIN_SIZE || size > MARKET_MAX_SIZE)
        return fail(error, STATUS_FINDING, "a table starts with n from %d to %d, not '%s'",
                    MARKET_MIN_SIZE, MARKET_MAX_SIZE, excerpt(token).text);
    if (scan_token_in_line(scanner, &token))
        return fail(error, STATUS_FINDING, "n must be alone on its line, but '%s' follows it",
                    excerpt(token).text);
    market_start(market, (int)size);
    market->line = scanner->line;
    return true;
}

static bool read_market_row(struct scanner *scanner, struct market *market, int from,
                            struct error *error)
{
    int due = market->size - 1;
    int count = 0;
    if (!market_follows(scanner))
        return fail(error, STATUS_FINDING, "the input ends after %d of the table's %d rows", from,
                    market->size);
    for (struct span token; scan_token_in_line(scanner, &token); count++) {
        struct rate rate;
        if (!rate_parse(token, &rate, error))
            return false;
        if (count < due)
            market_set(market, from, count + (count >= from), rate);
        if (token.start[0] == '.')
            market->bare_points = true;
    }
    if (count != due)
        return fail(error, STATUS_FINDING, "row %d has %d rate%s, not %d%s", from + 1, count,
                    count == 1 ? "" : "s", due, count == due + 1 ? "; leave the diagonal out" : "");
    return true;
}

bool market_read(struct scanner *scanner, struct market *market, struct error *error)
{
    bool legal = read_market_size(scanner, market, error);
    for (int from = 0; legal && from < market->size; from++)
        legal = read_market_row(scanner, market, from, error);
    return legal || fail_within(error, "line %d", scanner->line);
}

void market_write(const struct market *market, struct buffer *into)
{
    buffer_format(into, "%d\n", market->size);
    for (int from = 0; from < market->size; from++) {
        for (int to = 0; to < market->size; to++) {
            if (to == from)
                continue;
            struct rate_text rate = rate_spell(market->rates[from][to]);
            bool bare = market->bare_points && text_starts_with(rate.text, "0.");
            buffer_add_text(into, rate.text + bare);
            buffer_add_char(into, ' ');
        }
        into->data[into->size - 1] = '\n';
    }
}
