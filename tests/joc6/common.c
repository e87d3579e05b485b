#include "tests/joc6/common.h"

#include "gen/joc6/reader.h"

static void append_set(const struct joc6_matrix *matrix, void *input)
{
    struct joc6_input *all = input;
    all->sets[all->count++] = *matrix;
}

void read_sets(const char *text, struct joc6_input *input)
{
    struct error error = {0};
    struct joc6_rules rules = joc6_statement_rules();
    rules.strict = true;
    input->count = 0;
    bool legal = joc6_read(span_of(text), rules, append_set, input, &error);
    ck_assert_msg(legal, "%s", error.text);
}

void generate_sets(struct joc6_input *input, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    AUTO_FREE char *arguments = xvformat(format, values);
    va_end(values);
    read_sets(sh_ok(GENERATOR " %s", arguments).out, input);
}

int diagonal_xor(const struct joc6_matrix *matrix)
{
    int total = 0;
    for (int i = 0; i < matrix->size; i++)
        total ^= matrix->cell[i][i];
    return total;
}

int highest_entry(const struct joc6_matrix *matrix)
{
    int highest = 0;
    for (int i = 0; i < matrix->size; i++)
        for (int j = 0; j < matrix->size; j++)
            highest = matrix->cell[i][j] > highest ? matrix->cell[i][j] : highest;
    return highest;
}

static bool extend_trips(const struct joc6_town *town, int16_t *trips)
{
    bool changed = false;
    for (int from = 0; from < town->size; from++)
        for (int to = 0; trips[from] != JOC6_NO_TRIP && to < town->size; to++) {
            int cost = trips[from] + town->street_tax[from][to] + town->crossing_tax[to];
            if (town->street_tax[from][to] != JOC6_NO_STREET && cost < trips[to]) {
                trips[to] = (int16_t)cost;
                changed = true;
            }
        }
    return changed;
}

void slow_trips(const struct joc6_town *town, struct joc6_matrix *matrix)
{
    matrix->size = town->size;
    for (int start = 0; start < town->size; start++) {
        for (int to = 0; to < town->size; to++)
            matrix->cell[start][to] = to == start ? town->crossing_tax[start] : JOC6_NO_TRIP;
        while (extend_trips(town, matrix->cell[start])) {
        }
    }
}

bool same_matrix(const struct joc6_matrix *one, const struct joc6_matrix *other)
{
    bool same = one->size == other->size;
    for (int row = 0; same && row < one->size; row++)
        same = memcmp(one->cell[row], other->cell[row], one->size * sizeof(int16_t)) == 0;
    return same;
}
