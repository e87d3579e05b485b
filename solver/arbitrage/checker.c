/* The checker of Arbitrage, in the testlib protocol. It solves each table itself, and holds the
 * jury's answer to the same rules as the contestant's output. */
#include "core/file.h"
#include "solver/arbitrage/trade.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { CHECKER_ACCEPTED = 0, CHECKER_REJECTED = 1, CHECKER_FAILED = 3 };

/* A right output is smaller than its input, so this leaves room for any stray blanks. */
#define REPLY_LIMIT (2 * (size_t)MARKET_INPUT_LIMIT)
#define wrong_reply(error, ...) fail(error, STATUS_FINDING, __VA_ARGS__)

static bool says_none(struct scanner line)
{
    struct scanner due;
    struct span word;
    struct span token;
    scan_start(&due, TRADE_NONE_TEXT, sizeof TRADE_NONE_TEXT - 1);
    while (scan_token(&due, &word)) {
        if (!scan_token_in_line(&line, &token) || token.size != word.size ||
            memcmp(token.start, word.start, word.size) != 0)
            return false;
    }
    return !scan_token_in_line(&line, &token);
}

/* Reads one line, on which the scanner stands. */
static bool read_reply(struct scanner *reply, int size, struct trade *trade, struct error *error)
{
    struct span token;
    trade->length = 0;
    if (says_none(*reply))
        return scan_line(reply, &token);
    int count = 0;
    for (; scan_token_in_line(reply, &token); count++) {
        long long currency = 0;
        bool is_number = span_to_integer(token, &currency);
        if (!is_number && count == 0)
            return wrong_reply(error, "a line that starts with '%s' is neither a sequence nor '%s'",
                               excerpt(token).text, TRADE_NONE_TEXT);
        if (!is_number || token.start[0] == '0' || currency < 1 || currency > size)
            return wrong_reply(error, "'%s' is not a currency from 1 to %d", excerpt(token).text,
                               size);
        if (count <= size)
            trade->currencies[count] = (int)currency - 1;
    }
    if (count == 1)
        return wrong_reply(error, "not profitable: one currency alone makes no exchange");
    if (count - 1 > size)
        return wrong_reply(error, "too long: %d exchanges, but at most n = %d are allowed",
                           count - 1, size);
    trade->length = count - 1;
    return true;
}

static bool check_profit(const struct market *market, const struct trade *trade,
                         struct error *error)
{
    struct amount amount = trade_amount(market, trade);
    int order = amount_against_threshold(&amount);
    if (order > 0)
        return true;
    if (order == 0)
        return wrong_reply(error, "not profitable: 1 becomes exactly 1.01, and must exceed it");
    double rough = 1;
    for (int i = 0; i < trade->length; i++)
        rough *= market->rough[trade->currencies[i]][trade->currencies[i + 1]];
    if (rough > TRADE_THRESHOLD - 1e-9)
        return wrong_reply(error, "not profitable: 1 becomes a little less than 1.01");
    return wrong_reply(error, "not profitable: 1 becomes %.10g, and must exceed 1.01", rough);
}

static bool check_reply(struct scanner *reply, const struct market *market, int shortest,
                        struct error *error)
{
    struct trade trade = {0, {0}};
    if (!market_follows(reply))
        return wrong_reply(error, "the output ends before this table's line");
    if (!read_reply(reply, market->size, &trade, error))
        return false;
    if (trade.length == 0)
        return shortest == 0 ||
               wrong_reply(error, "missed: a sequence of %d exchanges gains over 1%%", shortest);
    if (trade.currencies[0] != trade.currencies[trade.length])
        return wrong_reply(error, "not closed: it starts at %d and ends at %d",
                           trade.currencies[0] + 1, trade.currencies[trade.length] + 1);
    if (!check_profit(market, &trade, error))
        return false;
    if (shortest == 0 || trade.length < shortest)
        return fail(error, STATUS_FAULT, "the sequence beats the checker's own");
    return trade.length == shortest ||
           wrong_reply(error, "not shortest: %d exchanges, but %d are enough", trade.length,
                       shortest);
}

static bool check_reply_ends(struct scanner *reply, struct error *error)
{
    struct span token;
    return !scan_token(reply, &token) ||
           wrong_reply(error, "'%s' follows the last table's line", excerpt(token).text);
}

/* Turns an error into a failure of the checker, so that it never counts against the contestant. */
static bool blame_jury(const char *file, struct error *error)
{
    error->status = STATUS_FAULT;
    return fail_within(error, "the jury's %s", file);
}

static bool check_tables(struct scanner *input, struct scanner *output, struct scanner *answer,
                         struct error *error)
{
    int table = 1;
    do {
        struct market market;
        if (!market_read(input, &market, error))
            return blame_jury("input", error);
        int shortest = trade_find_shortest(&market).length;
        if (!check_reply(answer, &market, shortest, error)) {
            error_prefix(error, "table %d", table);
            return blame_jury("answer", error);
        }
        if (!check_reply(output, &market, shortest, error))
            return fail_within(error, "table %d", table);
        table++;
    } while (market_follows(input));
    if (!check_reply_ends(answer, error))
        return blame_jury("answer", error);
    return check_reply_ends(output, error);
}

static struct scanner scanner_over(const struct buffer *text)
{
    struct scanner scanner;
    scan_start(&scanner, buffer_text(text), text->size);
    return scanner;
}

static bool check_files(char **paths, struct error *error)
{
    AUTO_BUFFER struct buffer input = {NULL, 0, 0};
    AUTO_BUFFER struct buffer output = {NULL, 0, 0};
    AUTO_BUFFER struct buffer answer = {NULL, 0, 0};
    if (!file_read(paths[0], MARKET_INPUT_LIMIT, &input, error))
        return blame_jury("input", error);
    if (!file_read(paths[2], REPLY_LIMIT, &answer, error))
        return blame_jury("answer", error);
    struct stat status;
    if (stat(paths[1], &status) == 0 && (size_t)status.st_size > REPLY_LIMIT)
        return wrong_reply(error, "the output is larger than %zu MiB", REPLY_LIMIT / MIB);
    if (!file_read(paths[1], REPLY_LIMIT, &output, error))
        return false;
    text_tidy(&input);
    text_tidy(&answer);
    struct scanner scanners[] = {scanner_over(&input), scanner_over(&output),
                                 scanner_over(&answer)};
    return check_tables(&scanners[0], &scanners[1], &scanners[2], error);
}

int main(int argc, char **argv)
{
    struct error error;
    if (argc < 4) {
        fputs("usage: checker INPUT OUTPUT ANSWER\n", stderr);
        return CHECKER_FAILED;
    }
    if (check_files(argv + 1, &error))
        return CHECKER_ACCEPTED;
    fprintf(stderr, "%s\n", error.text);
    return error.status == STATUS_FINDING ? CHECKER_REJECTED : CHECKER_FAILED;
}
