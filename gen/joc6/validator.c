/* Says whether the joc6 input on stdin is legal, and if not, where and why. */
#include "core/options.h"
#include "core/overview.h"
#include "gen/joc6/reader.h"

#include <stdio.h>
#include <unistd.h>

struct joc6_overview {
    struct overview_variable size, tax;
    int sets;
};

static void note_set(const struct joc6_matrix *matrix, void *context)
{
    struct joc6_overview *overview = (struct joc6_overview *)context;
    overview->sets++;
    overview_note(&overview->size, matrix->size);
    for (int i = 0; i < matrix->size; i++)
        overview_note(&overview->tax, matrix->cell[i][i]);
}

static bool read_and_log(struct joc6_rules rules, const char *log, struct error *error)
{
    struct joc6_overview overview = {overview_variable_of("N", rules.min_size, rules.max_size),
                                     overview_variable_of("a crossing's tax", 0, JOC6_MAX_TAX), 0};
    struct overview_variable sets = overview_variable_of("the number of sets", 1, rules.max_sets);
    if (!joc6_read_fd(STDIN_FILENO, rules, log ? note_set : NULL, &overview, error))
        return false;
    overview_note(&sets, overview.sets);
    const struct overview_variable variables[] = {overview.size, overview.tax, sets};
    return overview_write(log, variables, COUNT_OF(variables), error);
}

static bool validate(int argc, char **argv, struct error *error)
{
    struct joc6_rules rules = joc6_statement_rules();
    long long min_size = rules.min_size;
    long long max_size = rules.max_size;
    long long max_sets = rules.max_sets;
    const char *log = NULL;
    const struct option_spec specs[] = {
        {OVERVIEW_OPTION, OPTION_TEXT, &log, 0, 0, NULL},
        {"--strict", OPTION_FLAG, &rules.strict, 0, 0, NULL},
        {"--min-n", OPTION_NUMBER, &min_size, JOC6_MIN_SIZE, JOC6_MAX_SIZE, NULL},
        {"--max-n", OPTION_NUMBER, &max_size, JOC6_MIN_SIZE, JOC6_MAX_SIZE, NULL},
        {"--max-sets", OPTION_NUMBER, &max_sets, 1, JOC6_MAX_SETS, NULL},
    };
    if (!options_parse(argc, argv, specs, COUNT_OF(specs), NULL, error))
        return false;
    if (min_size > max_size)
        return fail(error, STATUS_USAGE, "--min-n is above --max-n");
    rules.min_size = (int)min_size;
    rules.max_size = (int)max_size;
    rules.max_sets = (int)max_sets;
    return read_and_log(rules, log, error);
}

int main(int argc, char **argv)
{
    struct error error;
    if (validate(argc, argv, &error))
        return STATUS_OK;
    fprintf(stderr, "%s\n", error.text);
    return error.status;
}
