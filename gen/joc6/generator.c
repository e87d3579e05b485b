/* Writes one joc6 input on stdout. */
#include "gen/joc6/recipe.h"
#include "gen/joc6/trips.h"
#include "gen/joc6/writer.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char generator_help[] =
    "Writes one joc6 input on stdout. Examples of arguments:\n"
    "  --seed 7 --sets 20 --size 90..100 --family grid --winner both\n"
    "  --seed 7 --family zeros + --sets 9 --size 2..5\n"
    "\n"
    "R is a number or LOW..HIGH. A + starts more sets, with arguments of their own.\n"
    "  --seed N        for the whole input (0)\n"
    "  --sets R        how many sets (1)\n"
    "  --size R        crossings in each (2..100)\n"
    "  --family NAME   sparse, dense, complete, ring, chain, grid, hub, clusters,\n"
    "                  mixed, zeros or tens (mixed)\n"
    "  --density N     percentage of other pairs with a street (50 if dense, else 0)\n"
    "  --tax R         crossing taxes (0..10)\n"
    "  --street-tax R  street taxes (0..10)\n"
    "  --winner WHO    1, 2, both or any (any)\n"
    "  --xor R         the XOR of the crossing taxes (0..15)\n";

static void write_town(const struct joc6_town *town, void *writer)
{
    struct joc6_matrix matrix;
    joc6_trips(town, &matrix);
    joc6_write_set((struct joc6_writer *)writer, &matrix);
}

static bool generate(int argc, char **argv, struct error *error)
{
    struct joc6_recipe recipe;
    if (!joc6_recipe_parse(argc, argv, &recipe, error))
        return false;
    struct joc6_writer writer;
    joc6_write_start(&writer, STDOUT_FILENO);
    joc6_recipe_draw(&recipe, write_town, &writer);
    return joc6_write_end(&writer, error);
}

int main(int argc, char **argv)
{
    struct error error;
    if (argc == 2 && strcmp(argv[1], "--help") == 0)
        return fputs(generator_help, stdout) < 0;
    if (generate(argc, argv, &error))
        return STATUS_OK;
    fprintf(stderr, "%s\n", error.text);
    return error.status;
}
