#include "gen/joc6/taxes.h"

static bool holds_xor(unsigned xors, int value)
{
    return xors >> value & 1;
}

static unsigned xors_with_one_more(unsigned xors, struct range taxes)
{
    unsigned more = 0;
    for (int value = 0; value <= JOC6_MAX_XOR; value++)
        for (int tax = taxes.low; holds_xor(xors, value) && tax <= taxes.high; tax++)
            more |= 1U << (value ^ tax);
    return more;
}

void joc6_tax_table_fill(struct joc6_tax_table *table, struct range sizes, struct range taxes)
{
    unsigned *xors_of = table->xors_of;
    table->sizes = sizes;
    table->taxes = taxes;
    table->xors = 0;
    xors_of[0] = 1;
    for (int size = 1; size <= sizes.high; size++) {
        bool repeats = size >= 3 && xors_of[size - 1] == xors_of[size - 3];
        xors_of[size] = repeats ? xors_of[size - 2] : xors_with_one_more(xors_of[size - 1], taxes);
        if (size >= sizes.low)
            table->xors |= xors_of[size];
    }
}

void joc6_draw_crossings(struct pcg32 *random, const struct joc6_tax_table *table, unsigned wanted,
                         struct joc6_town *town)
{
    int size = 0;
    do
        size = pcg32_between(random, table->sizes.low, table->sizes.high);
    while (!(table->xors_of[size] & wanted));

    int owed = 0;
    do
        owed = pcg32_between(random, 0, JOC6_MAX_XOR);
    while (!holds_xor(table->xors_of[size] & wanted, owed));

    int taxes[JOC6_MAX_SIZE];
    for (int left = size - 1; left >= 0; left--) {
        do
            taxes[left] = pcg32_between(random, table->taxes.low, table->taxes.high);
        while (!holds_xor(table->xors_of[left], owed ^ taxes[left]));
        owed ^= taxes[left];
    }
    /* The last draws were forced, and must not always fall on the same crossings. */
    pcg32_shuffle(random, taxes, size);

    joc6_town_clear(town, size);
    for (int i = 0; i < size; i++)
        town->crossing_tax[i] = (uint8_t)taxes[i];
}
