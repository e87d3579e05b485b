#include "gen/joc6/recipe.h"

#include "gen/joc6/streets.h"
#include "gen/joc6/taxes.h"

#include <limits.h>
#include <string.h>

static const char *const family_names[] = {"sparse", "dense", "complete", "ring",
                                           "chain",  "grid",  "hub",      "clusters",
                                           "mixed",  "zeros", "tens",     NULL};
static const char *const winner_names[] = {"any", "1", "2", "both", NULL};

enum { SECOND_WINS_XORS = 1, FIRST_WINS_XORS = 0xfffe };

/* Fills the table, and returns the XOR values that meet all of a part's arguments. */
static unsigned possible_xors(const struct joc6_part *part, struct joc6_tax_table *table)
{
    joc6_tax_table_fill(table, part->size, part->crossing_tax);
    unsigned xors = table->xors & ((2U << part->tax_xor.high) - (1U << part->tax_xor.low));
    if (part->winner == JOC6_FIRST_WINS)
        return xors & FIRST_WINS_XORS;
    return part->winner == JOC6_SECOND_WINS ? xors & SECOND_WINS_XORS : xors;
}

static bool lets_both_win(unsigned xors)
{
    return (xors & FIRST_WINS_XORS) && (xors & SECOND_WINS_XORS);
}

static bool check_winner(const struct joc6_part *part, struct error *error)
{
    struct joc6_tax_table table;
    unsigned xors = possible_xors(part, &table);
    if (part->winner == JOC6_BOTH_WIN && part->sets.low < 2)
        return fail(error, STATUS_USAGE, "--winner both needs --sets of at least 2");
    if (part->winner == JOC6_BOTH_WIN ? lets_both_win(xors) : xors != 0)
        return true;
    return fail(error, STATUS_USAGE,
                "%d..%d crossings with taxes %d..%d cannot give --winner %s with --xor %d..%d",
                part->size.low, part->size.high, part->crossing_tax.low, part->crossing_tax.high,
                winner_names[part->winner], part->tax_xor.low, part->tax_xor.high);
}

static bool narrow_taxes(struct range *taxes, int tax)
{
    bool allowed = taxes->low <= tax && tax <= taxes->high;
    taxes->low = taxes->high = tax;
    return allowed;
}

static bool apply_family_taxes(struct joc6_part *part, struct error *error)
{
    if (part->family != JOC6_ZEROS && part->family != JOC6_TENS)
        return true;
    int tax = part->family == JOC6_TENS ? JOC6_MAX_TAX : 0;
    if (narrow_taxes(&part->crossing_tax, tax) && narrow_taxes(&part->street_tax, tax))
        return true;
    return fail(error, STATUS_USAGE, "--family %s needs the tax %d, which a tax range leaves out",
                family_names[part->family], tax);
}

static bool parse_part(int argc, char **argv, long long *seed, struct joc6_part *part,
                       struct error *error)
{
    const struct joc6_part usual = {
        {1, 1},
        {JOC6_MIN_SIZE, JOC6_MAX_SIZE},
        {0, JOC6_MAX_TAX},
        {0, JOC6_MAX_TAX},
        {0, JOC6_MAX_XOR},
        JOC6_USUAL_DENSITY,
        JOC6_MIXED,
        JOC6_ANY_WINNER,
    };
    const struct option_spec specs[] = {
        {"--seed", OPTION_NUMBER, seed, 0, LLONG_MAX - 1, NULL},
        {"--sets", OPTION_RANGE, &part->sets, 1, JOC6_MAX_SETS, NULL},
        {"--size", OPTION_RANGE, &part->size, JOC6_MIN_SIZE, JOC6_MAX_SIZE, NULL},
        {"--family", OPTION_CHOICE, &part->family, 0, 0, family_names},
        {"--density", OPTION_NUMBER, &part->density, 0, 100, NULL},
        {"--tax", OPTION_RANGE, &part->crossing_tax, 0, JOC6_MAX_TAX, NULL},
        {"--street-tax", OPTION_RANGE, &part->street_tax, 0, JOC6_MAX_TAX, NULL},
        {"--winner", OPTION_CHOICE, &part->winner, 0, 0, winner_names},
        {"--xor", OPTION_RANGE, &part->tax_xor, 0, JOC6_MAX_XOR, NULL},
    };
    *part = usual;
    return options_parse(argc, argv, specs, COUNT_OF(specs), NULL, error) &&
           apply_family_taxes(part, error) && check_winner(part, error);
}

bool joc6_recipe_parse(int argc, char **argv, struct joc6_recipe *recipe, struct error *error)
{
    int most_sets = 0;
    recipe->seed = 0;
    recipe->part_count = 0;
    for (int start = 0, end = 1; start < argc; start = end++) {
        while (end < argc && strcmp(argv[end], "+") != 0)
            end++;
        struct joc6_part part;
        if (!parse_part(end - start, argv + start, &recipe->seed, &part, error))
            return start > 0 && fail_within(error, "part %d", recipe->part_count + 1);
        most_sets += part.sets.high;
        if (most_sets > JOC6_MAX_SETS)
            return fail(error, STATUS_USAGE, "the parts add up to more than %d sets",
                        JOC6_MAX_SETS);
        recipe->parts[recipe->part_count++] = part;
    }
    return true;
}

/* Left to chance, the second player would win fewer than one game in ten. So each set tosses a
 * coin, and two sets are kept back to give each player a win. */
static void draw_wanted_xors(struct pcg32 *random, unsigned possible, int sets, int *wanted)
{
    for (int set = 0; set < sets; set++) {
        bool first_wins = sets >= 2 && set < 2 ? set == 0 : pcg32_below(random, 2) == 0;
        unsigned winning = possible & (first_wins ? FIRST_WINS_XORS : SECOND_WINS_XORS);
        wanted[set] = (int)(winning ? winning : possible);
    }
    pcg32_shuffle(random, wanted, sets);
}

void joc6_recipe_draw(const struct joc6_recipe *recipe, joc6_town_visitor *visit, void *context)
{
    for (int index = 0; index < recipe->part_count; index++) {
        const struct joc6_part *part = &recipe->parts[index];
        struct pcg32 random;
        pcg32_seed(&random, (uint64_t)recipe->seed, (uint64_t)index);

        struct joc6_tax_table table;
        int wanted[JOC6_MAX_SETS];
        int sets = pcg32_between(&random, part->sets.low, part->sets.high);
        draw_wanted_xors(&random, possible_xors(part, &table), sets, wanted);
        for (int set = 0; set < sets; set++) {
            struct joc6_town town;
            joc6_draw_crossings(&random, &table, (unsigned)wanted[set], &town);
            joc6_draw_streets(&random, part->family, (int)part->density, part->street_tax, &town);
            visit(&town, context);
        }
    }
}
