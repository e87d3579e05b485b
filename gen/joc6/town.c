#include "gen/joc6/town.h"

#include <string.h>

void joc6_town_clear(struct joc6_town *town, int size)
{
    town->size = size;
    memset(town->crossing_tax, 0, sizeof town->crossing_tax);
    memset(town->street_tax, JOC6_NO_STREET, size * sizeof town->street_tax[0]);
}

int joc6_town_xor(const struct joc6_town *town)
{
    int total = 0;
    for (int i = 0; i < town->size; i++)
        total ^= town->crossing_tax[i];
    return total;
}

static void recover_streets(uint8_t *__restrict streets, const int16_t *__restrict trips,
                            const uint8_t *__restrict crossing_taxes, int first_tax)
{
    for (int to = 0; to < JOC6_ROW; to++) {
        uint16_t excess = (uint16_t)(trips[to] - first_tax - crossing_taxes[to]);
        streets[to] = (uint8_t)(excess <= JOC6_MAX_TAX ? excess : (uint16_t)JOC6_NO_STREET);
    }
}

void joc6_town_recover(const struct joc6_matrix *matrix, struct joc6_town *town)
{
    int size = matrix->size;
    joc6_town_clear(town, size);
    for (int i = 0; i < size; i++)
        town->crossing_tax[i] = (uint8_t)matrix->cell[i][i];
    for (int from = 0; from < size; from++) {
        uint8_t *streets = town->street_tax[from];
        recover_streets(streets, matrix->cell[from], town->crossing_tax, town->crossing_tax[from]);
        memset(streets + size, JOC6_NO_STREET, JOC6_ROW - size);
        streets[from] = JOC6_NO_STREET;
    }
}
