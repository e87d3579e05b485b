/* The validator of Arbitrage: says whether stdin is a legal input, and if not, where and why. */
#include "core/options.h"
#include "core/overview.h"
#include "gen/arbitrage/ties.h"
#include "solver/arbitrage/filter.h"

#include <limits.h>
#include <string.h>

struct constraints {
    bool strict;
    bool no_ties;
    long long max_size;
    long long max_tables;
    const char *log;
};

static const char *spelling_flaw(struct span token)
{
    if (token.size > 1 && token.start[0] == '0' && token.start[1] != '.')
        return "a number has a needless leading zero";
    return token.start[token.size - 1] == '.' ? "a number ends with its point" : NULL;
}

/* What keeps a line, without its newline, from the canonical layout; or NULL. */
static const char *layout_flaw(const char *at, const char *end)
{
    if (at == end)
        return "the line is empty";
    for (const char *byte = at; byte < end; byte++) {
        if (*byte == '\r')
            return "the line has a carriage return; end lines with LF alone";
        if (*byte != ' ' && *byte != '.' && (*byte < '0' || *byte > '9'))
            return "the line has a tab, a byte order mark or another stray character";
    }
    while (at <= end) {
        struct span token = {at, strcspn(at, " \n")};
        if (token.size == 0)
            return "numbers must be parted by single spaces, with none at either end";
        if (spelling_flaw(token))
            return spelling_flaw(token);
        at += token.size + 1;
    }
    return NULL;
}

static bool check_layout(const struct buffer *input, struct error *error)
{
    const char *at = buffer_text(input);
    const char *end = at + input->size;
    for (int line = 1; at < end; line++) {
        const char *newline = (const char *)memchr(at, '\n', (size_t)(end - at));
        const char *flaw = newline ? layout_flaw(at, newline) : "the last line has no newline";
        if (flaw)
            return fail(error, STATUS_FINDING, "line %d: %s", line, flaw);
        at = newline + 1;
    }
    return true;
}

static bool meets_constraints(const struct market *market, long long number,
                              const struct constraints *constraints, struct error *error)
{
    if (number > constraints->max_tables)
        return fail(error, STATUS_FINDING, "this is table %lld, but the most allowed is %lld",
                    number, constraints->max_tables);
    if (market->size > constraints->max_size)
        return fail(error, STATUS_FINDING, "n is %d, but the most allowed is %lld", market->size,
                    constraints->max_size);
    return !constraints->no_ties || ties_rule_out(market, error);
}

static bool check_markets(const struct buffer *input, const struct constraints *constraints,
                          struct error *error)
{
    AUTO_BUFFER struct buffer tidy = {NULL, 0, 0};
    buffer_add(&tidy, buffer_text(input), input->size);
    text_tidy(&tidy);
    struct scanner scanner;
    scan_start(&scanner, buffer_text(&tidy), tidy.size);
    struct overview_variable variables[] = {
        overview_variable_of("n", MARKET_MIN_SIZE, constraints->max_size),
        overview_variable_of("the number of tables", 1, constraints->max_tables)};
    long long number = 1;
    for (; number == 1 || market_follows(&scanner); number++) {
        struct market market;
        if (!market_read(&scanner, &market, error))
            return false;
        if (!meets_constraints(&market, number, constraints, error))
            return fail_within(error, "line %d", market.line);
        overview_note(&variables[0], market.size);
    }
    overview_note(&variables[1], number - 1);
    /* The statement sets no limit on the number of tables. */
    return overview_write(constraints->log, variables, constraints->max_tables == INT_MAX ? 1 : 2,
                          error);
}

static bool validate_input(int argc, char **argv, struct error *error)
{
    struct constraints constraints = {false, false, MARKET_MAX_SIZE, INT_MAX, NULL};
    const struct option_spec specs[] = {
        {OVERVIEW_OPTION, OPTION_TEXT, &constraints.log, 0, 0, NULL},
        {"--strict", OPTION_FLAG, &constraints.strict, 0, 0, NULL},
        {"--no-ties", OPTION_FLAG, &constraints.no_ties, 0, 0, NULL},
        {"--max-size", OPTION_NUMBER, &constraints.max_size, MARKET_MIN_SIZE, MARKET_MAX_SIZE,
         NULL},
        {"--max-tables", OPTION_NUMBER, &constraints.max_tables, 1, INT_MAX, NULL},
    };
    AUTO_BUFFER struct buffer input = {NULL, 0, 0};
    if (!options_parse(argc, argv, specs, COUNT_OF(specs), NULL, error))
        return false;
    if (!filter_read(&input, error)) {
        error->status = STATUS_FINDING;
        return fail_within(error, "line 1");
    }
    return check_markets(&input, &constraints, error) &&
           (!constraints.strict || check_layout(&input, error));
}

int main(int argc, char **argv)
{
    struct error error;
    return filter_finish(validate_input(argc, argv, &error), &error);
}
