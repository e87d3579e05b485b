/* The generator's arguments, and the towns that they describe. */
#ifndef GEN_JOC6_RECIPE_H
#define GEN_JOC6_RECIPE_H

#include "core/options.h"
#include "gen/joc6/town.h"

enum joc6_winner { JOC6_ANY_WINNER, JOC6_FIRST_WINS, JOC6_SECOND_WINS, JOC6_BOTH_WIN };

/* A run of sets that are drawn alike. */
struct joc6_part {
    struct range sets;
    struct range size;
    struct range crossing_tax;
    struct range street_tax;
    struct range tax_xor;
    long long density;
    int family; /* enum joc6_family */
    int winner; /* enum joc6_winner */
};

struct joc6_recipe {
    long long seed;
    int part_count;
    struct joc6_part parts[JOC6_MAX_SETS];
};

/* Reads argv[1] on, where "+" starts another part. Refuses what no legal input can meet. */
bool joc6_recipe_parse(int argc, char **argv, struct joc6_recipe *recipe, struct error *error);

typedef void joc6_town_visitor(const struct joc6_town *town, void *context);
/* Draws each set's town in turn. */
void joc6_recipe_draw(const struct joc6_recipe *recipe, joc6_town_visitor *visit, void *context);

#endif
