/* The roster and the contest file. */
#include "tests/fuzz/fuzz.h"

#include "judge/contest/find/classes.h"
#include "judge/contest/find/roster.h"

#include <string.h>

static bool is_printable(const char *text)
{
    AUTO_FREE char *printable = text ? text_printable(text, false) : NULL;
    return !text || strcmp(printable, text) == 0;
}

void fuzz_roster(struct span input)
{
    AUTO_CONTEST struct contest contest = {0};
    struct error error;
    fuzz_write("roster.csv", input);
    if (!roster_read(&contest, "roster.csv", &error) || !contest_make_classes(&contest, &error)) {
        DEMAND(error.status == STATUS_USAGE && text_starts_with(error.text, "roster.csv"));
        return;
    }
    for (size_t i = 0; i < contest.roster_count; i++) {
        const struct person *person = &contest.roster[i];
        DEMAND(*person->id && roster_find(&contest, person->id) == person);
        DEMAND(is_printable(person->id) && is_printable(person->name) &&
               is_printable(person->school) && is_printable(person->class_name));
    }
    DEMAND_SUCCESS(contest_enrol(&contest, &error));
    DEMAND(contest.absentee_count == contest.roster_count);
}

void fuzz_contest(struct span input)
{
    AUTO_CONTEST_FILE struct contest_file file = {0};
    struct error error;
    fuzz_write("contest.yaml", input);
    if (!contest_file_read("contest.yaml", &file, &error)) {
        DEMAND(error.status == STATUS_USAGE && text_starts_with(error.text, "contest.yaml"));
        return;
    }
    DEMAND(file.problem_count > 0 && file.bonus >= 0 && is_printable(file.title));
    for (size_t i = 0; i < file.ruling_count; i++) {
        const struct ruling *ruling = &file.rulings[i];
        DEMAND(*ruling->reason && is_printable(ruling->reason) && is_printable(ruling->summary));
        DEMAND(!ruling->contestant == (ruling->kind == RULING_DROP_TEST));
        DEMAND(!ruling->problem == (ruling->kind == RULING_DISQUALIFY));
    }
}
