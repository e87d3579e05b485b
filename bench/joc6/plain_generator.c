/* The generator's baseline: the same towns and the same bytes, by a triple loop and printf. */
#include "gen/joc6/recipe.h"

#include <stdio.h>

enum { FAR = 1000000 };

static void print_town(const struct joc6_town *town, void *unused)
{
    static int cost[JOC6_MAX_SIZE][JOC6_MAX_SIZE];
    int n = town->size;
    (void)unused;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            int street = town->street_tax[i][j];
            cost[i][j] = street == JOC6_NO_STREET ? FAR : street + town->crossing_tax[j];
        }
        cost[i][i] = 0;
    }
    for (int k = 0; k < n; k++)
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (cost[i][k] + cost[k][j] < cost[i][j])
                    cost[i][j] = cost[i][k] + cost[k][j];
    printf("%d\n", n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            printf(j + 1 < n ? "%d " : "%d\n", town->crossing_tax[i] + cost[i][j]);
}

int main(int argc, char **argv)
{
    struct joc6_recipe recipe;
    struct error error;
    if (!joc6_recipe_parse(argc, argv, &recipe, &error))
        return error.status;
    joc6_recipe_draw(&recipe, print_town, NULL);
    return puts("0") < 0;
}
