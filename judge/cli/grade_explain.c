#include "judge/cli/grade_explain.h"

#include "core/clock.h"
#include "judge/feedback/feedback.h"
#include "judge/report/terminal.h"
#include "judge/task/units.h"

enum { MOST_TROUBLES = 10 };

bool explain_options_settle(struct explain_options *options, struct error *error)
{
    options->wanted |= options->time != NULL;
    options->allowance = 120 * SECOND;
    return !options->time || time_parse(options->time, &options->allowance, error) ||
           fail_within(error, "--explain-for");
}

static void show_searches(void *line, size_t done, size_t total)
{
    if (status_line_is_due(line))
        status_line_show("Looking for a small failing input: program %zu of %zu", done + 1, total);
}

static void print_feedback(const struct feedback *feedback)
{
    const struct words *troubles = &feedback->troubles;
    for (size_t i = 0; i < troubles->count && i < MOST_TROUBLES; i++)
        print_message("no failing input for %s", troubles->items[i]);
    if (troubles->count > MOST_TROUBLES)
        print_message("nor for %zu more", troubles->count - MOST_TROUBLES);
    print_message("a failing input is shown for %zu of %zu program%s; %zu searched now",
                  feedback->shown, feedback->wanted, plural_s(feedback->wanted),
                  feedback->searched);
    if (feedback->left)
        print_message("time ran out with %zu left; grade again to go on, or allow more with "
                      "--explain-for",
                      feedback->left);
}

bool explain_failures(const struct explain_options *options, struct contest *contest,
                      struct pool *pool, const char *results, struct error *error)
{
    if (!options->wanted)
        return true;
    struct status_line line = {0};
    struct feedback feedback = {.results = results,
                                .allowance = options->allowance,
                                .progress = show_searches,
                                .context = &line};
    bool explained = contest_explain(contest, pool, &feedback, error);
    status_line_clear(&line);
    if (explained)
        print_feedback(&feedback);
    words_free(&feedback.troubles);
    return explained;
}
