#include "gen/joc6/streets.h"

#include <string.h>

enum { DENSE_PERCENT = 50, CLUSTER_PERCENT = 60 };

/* Shapes are laid out on places, which a shuffle maps to crossings, so that the numbering gives
 * nothing away. */
struct roadworks {
    struct pcg32 *random;
    struct range taxes;
    struct joc6_town *town;
    int size;
    int crossing_at[JOC6_MAX_SIZE];
};

static void lay_street(struct roadworks *works, int from, int to)
{
    int tax = pcg32_between(works->random, works->taxes.low, works->taxes.high);
    works->town->street_tax[works->crossing_at[from]][works->crossing_at[to]] = (uint8_t)tax;
}

static void lay_both_ways(struct roadworks *works, int one, int other)
{
    lay_street(works, one, other);
    lay_street(works, other, one);
}

/* A one-way path from `from`, through places first..end-1, to `to`. */
static void lay_path(struct roadworks *works, int from, int first, int end, int to)
{
    for (int place = first; place < end; from = place++)
        lay_street(works, from, place);
    lay_street(works, from, to);
}

/* Each path leaves the part built so far and returns to it. Every network with no street to spare
 * can arise this way. */
static void lay_ears(struct roadworks *works)
{
    for (int built = 1, end = 0; built < works->size; built = end) {
        int left = works->size - built;
        end = built + pcg32_between(works->random, 1, left < 8 ? left : 8);
        int from = pcg32_between(works->random, 0, built - 1);
        int to = pcg32_between(works->random, 0, built - 1);
        lay_path(works, from, built, end, to);
    }
}

static int root_rounded_up(int number)
{
    int root = 1;
    while (root * root < number)
        root++;
    return root;
}

static void lay_grid(struct roadworks *works, int width)
{
    for (int place = 1; place < works->size; place++) {
        if (place % width != 0)
            lay_both_ways(works, place - 1, place);
        if (place >= width)
            lay_both_ways(works, place - width, place);
    }
}

static void lay_hub(struct roadworks *works)
{
    for (int place = 1; place < works->size; place++)
        lay_both_ways(works, 0, place);
}

/* Dense clusters, each with one street to the next. */
static void lay_clusters(struct roadworks *works)
{
    int count = pcg32_between(works->random, 2, root_rounded_up(works->size));
    for (int cluster = 0; cluster < count; cluster++) {
        int first = cluster * works->size / count;
        int end = (cluster + 1) * works->size / count;
        lay_path(works, first, first + 1, end, first);
        for (int from = first; from < end; from++)
            for (int to = first; to < end; to++)
                if (pcg32_below(works->random, 100) < CLUSTER_PERCENT)
                    lay_street(works, from, to);
        lay_street(works, end - 1, end % works->size);
    }
}

/* Gives each pair a street with the given chance. One draw decides both that and the tax. */
static void scatter_streets(struct roadworks *works, int percent)
{
    uint8_t outcomes[100 * (JOC6_MAX_TAX + 1)];
    int kinds = works->taxes.high - works->taxes.low + 1;
    memset(outcomes, JOC6_NO_STREET, sizeof outcomes);
    for (int kind = 0; kind < kinds; kind++)
        memset(outcomes + kind * percent, works->taxes.low + kind, percent);

    struct pcg32 random = *works->random;
    for (int from = 0; from < works->size; from++)
        for (int to = 0; to < works->size; to++)
            works->town->street_tax[from][to] = outcomes[pcg32_below(&random, 100 * kinds)];
    *works->random = random;
}

static void lay_shape(struct roadworks *works, int family)
{
    switch (family) {
    case JOC6_RING:
        lay_path(works, 0, 1, works->size, 0);
        break;
    case JOC6_CHAIN:
        lay_grid(works, works->size);
        break;
    case JOC6_GRID:
        lay_grid(works, root_rounded_up(works->size));
        break;
    case JOC6_HUB:
        lay_hub(works);
        break;
    case JOC6_CLUSTERS:
        lay_clusters(works);
        break;
    default:
        lay_ears(works);
    }
}

void joc6_draw_streets(struct pcg32 *random, int family, int density, struct range taxes,
                       struct joc6_town *town)
{
    struct roadworks works = {random, taxes, town, town->size, {0}};
    for (int place = 0; place < town->size; place++)
        works.crossing_at[place] = place;
    pcg32_shuffle(random, works.crossing_at, town->size);

    if (family >= JOC6_MIXED)
        family = (int)pcg32_below(random, JOC6_MIXED);
    if (family == JOC6_COMPLETE)
        density = 100;
    if (family == JOC6_DENSE && density == JOC6_USUAL_DENSITY)
        density = DENSE_PERCENT;
    if (density > 0)
        scatter_streets(&works, density);
    lay_shape(&works, family);
}
