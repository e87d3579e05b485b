#include "gen/joc6/legality.h"

#include "gen/joc6/trips.h"

#include <string.h>

/* A test that fails says why. */
typedef bool cell_test(const struct joc6_matrix *matrix, int from, int to, struct error *error);

static bool every_cell(const struct joc6_matrix *matrix, cell_test *passes, struct joc6_cell *cell,
                       struct error *error)
{
    for (cell->row = 0; cell->row < matrix->size; cell->row++)
        for (cell->column = 0; cell->column < matrix->size; cell->column++)
            if (!passes(matrix, cell->row, cell->column, error))
                return false;
    return true;
}

static bool pays_both_ends(const struct joc6_matrix *matrix, int from, int to, struct error *error)
{
    if (from == to || joc6_excess(matrix, from, to) >= 0)
        return true;
    return fail(error, STATUS_FINDING, "%d is less than the taxes of the trip's two ends, %d + %d",
                matrix->cell[from][to], matrix->cell[from][from], matrix->cell[to][to]);
}

static bool has_no_shortcut(const struct joc6_matrix *matrix, int from, int to, struct error *error)
{
    for (int stop = 0; stop < matrix->size; stop++)
        if (joc6_cost_through(matrix, from, stop, to) < matrix->cell[from][to])
            return fail(error, STATUS_FINDING,
                        "%d is not the cheapest trip: going through crossing %d costs %d",
                        matrix->cell[from][to], stop + 1,
                        joc6_cost_through(matrix, from, stop, to));
    return true;
}

static bool same_trips(const struct joc6_matrix *given, const struct joc6_matrix *found)
{
    for (int row = 0; row < given->size; row++)
        if (memcmp(given->cell[row], found->cell[row], given->size * sizeof(int16_t)) != 0)
            return false;
    return true;
}

/* One wrong cell spoils every trip that builds on it. The cheapest of them is the cause. */
static struct joc6_cell cheapest_difference(const struct joc6_matrix *given,
                                            const struct joc6_matrix *found)
{
    struct joc6_cell cheapest = {0, 0};
    int least = JOC6_NO_TRIP;
    for (int row = 0; row < given->size; row++)
        for (int column = 0; column < given->size; column++) {
            int trip = given->cell[row][column];
            if (trip != found->cell[row][column] && trip < least) {
                least = trip;
                cheapest.row = row;
                cheapest.column = column;
            }
        }
    return cheapest;
}

bool joc6_check_matrix(const struct joc6_matrix *matrix, struct joc6_cell *fault,
                       struct error *error)
{
    for (int i = 0; i < matrix->size; i++)
        if (matrix->cell[i][i] > JOC6_MAX_TAX) {
            fault->row = fault->column = i;
            return fail(error, STATUS_FINDING, "the crossing tax %d is above %d",
                        matrix->cell[i][i], JOC6_MAX_TAX);
        }

    struct joc6_town town;
    struct joc6_matrix found;
    joc6_town_recover(matrix, &town);
    joc6_trips(&town, &found);
    if (same_trips(matrix, &found))
        return true;

    /* The matrix is illegal. The rest only looks for the plainest reason. */
    if (!every_cell(matrix, pays_both_ends, fault, error) ||
        !every_cell(matrix, has_no_shortcut, fault, error))
        return false;
    *fault = cheapest_difference(matrix, &found);
    return fail(error, STATUS_FINDING,
                "no trip costs %d: a direct street would need the tax %d, above %d, and no route "
                "through other crossings gives it",
                matrix->cell[fault->row][fault->column],
                joc6_excess(matrix, fault->row, fault->column), JOC6_MAX_TAX);
}
