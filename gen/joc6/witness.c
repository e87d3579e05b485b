#include "gen/joc6/witness.h"

/* Crossings with free trips to each other act as one, and the first of them leads the rest. */
static void find_leaders(const struct joc6_matrix *matrix, int *leader)
{
    for (int i = 0; i < matrix->size; i++) {
        int first = 0;
        while (first < i && (matrix->cell[i][first] != 0 || matrix->cell[first][i] != 0))
            first++;
        leader[i] = first;
    }
}

/* Among leaders no round trip is free, so two streets can never stand in for each other. */
static bool needs_street(const struct joc6_matrix *matrix, const int *leader, int from, int to)
{
    if (leader[from] == to || leader[to] == from)
        return true;
    if (leader[from] != from || leader[to] != to)
        return false;
    for (int stop = 0; stop < matrix->size; stop++)
        if (leader[stop] != from && leader[stop] != to &&
            joc6_cost_through(matrix, from, stop, to) == matrix->cell[from][to])
            return false;
    return true;
}

void joc6_cheapest_witness(const struct joc6_matrix *matrix, struct joc6_town *town)
{
    int leader[JOC6_MAX_SIZE];
    find_leaders(matrix, leader);
    joc6_town_recover(matrix, town);
    for (int from = 0; from < matrix->size; from++)
        for (int to = 0; to < matrix->size; to++)
            if (town->street_tax[from][to] != JOC6_NO_STREET &&
                !needs_street(matrix, leader, from, to))
                town->street_tax[from][to] = JOC6_NO_STREET;
}

static void remove_tree(const struct joc6_town *whole, bool leads_out, struct joc6_town *town)
{
    bool reached[JOC6_MAX_SIZE] = {true};
    int queue[JOC6_MAX_SIZE] = {0};
    for (int done = 0, count = 1; done < count; done++)
        for (int other = 0; other < whole->size; other++) {
            int from = leads_out ? queue[done] : other;
            int to = leads_out ? other : queue[done];
            if (reached[other] || whole->street_tax[from][to] == JOC6_NO_STREET)
                continue;
            town->street_tax[from][to] = JOC6_NO_STREET;
            reached[other] = true;
            queue[count++] = other;
        }
}

void joc6_keep_spare_streets(struct joc6_town *town)
{
    const struct joc6_town whole = *town;
    remove_tree(&whole, true, town);
    remove_tree(&whole, false, town);
}
