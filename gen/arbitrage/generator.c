/* The generator of Arbitrage. The families take turns, and each deals its sizes and lengths from a
 * shuffled deck, so that none comes twice before all have come once. */
#include "core/options.h"
#include "gen/arbitrage/families.h"
#include "solver/arbitrage/filter.h"

#include <limits.h>
#include <string.h>

enum { MOST_TABLES = 100000, CARD_BASE = MARKET_MAX_SIZE + 1 };

struct table_request {
    long long seed;
    long long tables;
    struct range sizes;
    struct range lengths;
    const char *families; /* parted by commas; NULL for all that fit and have no ties */
};

struct deck {
    int family;
    int count;
    int dealt;
    int cards[CARD_BASE * CARD_BASE]; /* size * CARD_BASE + length */
};

struct decks {
    int count;
    struct deck items[FAMILY_COUNT];
};

/* False, and no deck, if the family has no table for the request. */
static bool add_deck(struct decks *decks, int family, const struct table_request *request)
{
    struct deck *deck = &decks->items[decks->count];
    int longest = family_has_length(family) ? request->lengths.high : request->lengths.low;
    deck->family = family;
    deck->count = deck->dealt = 0;
    for (int size = request->sizes.low; size <= request->sizes.high; size++) {
        for (int length = request->lengths.low; length <= longest; length++) {
            if (family_allows(family, size, length))
                deck->cards[deck->count++] = size * CARD_BASE + length;
        }
    }
    decks->count += deck->count > 0;
    return deck->count > 0;
}

static bool add_named_deck(struct decks *decks, const char *name,
                           const struct table_request *request, struct error *error)
{
    const char *names[FAMILY_COUNT + 1] = {NULL};
    int family = 0;
    for (int i = 0; i < FAMILY_COUNT; i++)
        names[i] = family_name(i);
    if (!options_choose(name, names, &family, error))
        return false;
    for (int i = 0; i < decks->count; i++) {
        if (decks->items[i].family == family)
            return fail(error, STATUS_USAGE, "'%s' is named twice", name);
    }
    return add_deck(decks, family, request) ||
           fail(error, STATUS_USAGE, "'%s' has no table with --size %d..%d and --length %d..%d",
                name, request->sizes.low, request->sizes.high, request->lengths.low,
                request->lengths.high);
}

static bool make_decks(const struct table_request *request, struct decks *decks,
                       struct error *error)
{
    decks->count = 0;
    if (!request->families) {
        for (int family = 0; family < FAMILY_COUNT; family++) {
            if (!family_is_tied(family))
                add_deck(decks, family, request);
        }
        return true;
    }
    for (const char *rest = request->families;; rest++) {
        AUTO_FREE char *name = xstrndup(rest, strcspn(rest, ","));
        if (!add_named_deck(decks, name, request, error))
            return fail_within(error, "--family");
        rest += strlen(name);
        if (*rest == '\0')
            return true;
    }
}

static void deal_market(struct deck *deck, struct pcg32 *random, struct market *market)
{
    int place = deck->dealt++ % deck->count;
    if (place == 0)
        pcg32_shuffle(random, deck->cards, deck->count);
    int card = deck->cards[place];
    family_draw(deck->family, card / CARD_BASE, card % CARD_BASE, random, market);
}

static bool write_markets(const struct table_request *request, struct decks *decks,
                          struct error *error)
{
    AUTO_BUFFER struct buffer output = {NULL, 0, 0};
    struct pcg32 random;
    int turns[FAMILY_COUNT];
    pcg32_seed(&random, (uint64_t)request->seed, 0);
    for (int i = 0; i < FAMILY_COUNT; i++)
        turns[i] = i;
    for (int table = 0; table < request->tables; table++) {
        struct market market;
        if (table % decks->count == 0)
            pcg32_shuffle(&random, turns, decks->count);
        deal_market(&decks->items[turns[table % decks->count]], &random, &market);
        market_write(&market, &output);
        if (output.size > MARKET_INPUT_LIMIT)
            return fail(error, STATUS_USAGE, "--tables: only %d fit in an input of %d MiB", table,
                        MARKET_INPUT_LIMIT >> 20);
    }
    return filter_write(&output, error);
}

static bool generate_input(int argc, char **argv, struct error *error)
{
    struct table_request request = {
        0, 1, {MARKET_MIN_SIZE, MARKET_MAX_SIZE}, {2, MARKET_MAX_SIZE}, NULL};
    const struct option_spec specs[] = {
        {"--seed", OPTION_NUMBER, &request.seed, 0, LLONG_MAX - 1, NULL},
        {"--tables", OPTION_NUMBER, &request.tables, 1, MOST_TABLES, NULL},
        {"--size", OPTION_RANGE, &request.sizes, MARKET_MIN_SIZE, MARKET_MAX_SIZE, NULL},
        {"--length", OPTION_RANGE, &request.lengths, 2, MARKET_MAX_SIZE, NULL},
        {"--family", OPTION_TEXT, (void *)&request.families, 0, 0, NULL},
    };
    struct decks decks;
    if (!options_parse(argc, argv, specs, COUNT_OF(specs), NULL, error))
        return false;
    if (request.lengths.low > request.sizes.high)
        return fail(error, STATUS_USAGE, "--length: %d exchanges need a --size of at least %d",
                    request.lengths.low, request.lengths.low);
    return make_decks(&request, &decks, error) && write_markets(&request, &decks, error);
}

int main(int argc, char **argv)
{
    struct error error;
    return filter_finish(generate_input(argc, argv, &error), &error);
}
