/* Says whether the joc6 input on stdin is legal, and if not, where and why. */
#include "core/options.h"
#include "gen/joc6/reader.h"

#include <stdio.h>
#include <unistd.h>

static bool validate(int argc, char **argv, struct error *error)
{
    struct joc6_rules rules = joc6_statement_rules();
    long long min_size = rules.min_size;
    long long max_size = rules.max_size;
    long long max_sets = rules.max_sets;
    const struct option_spec specs[] = {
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
    return joc6_read_fd(STDIN_FILENO, rules, NULL, NULL, error);
}

int main(int argc, char **argv)
{
    struct error error;
    if (validate(argc, argv, &error))
        return STATUS_OK;
    fprintf(stderr, "%s\n", error.text);
    return error.status;
}
