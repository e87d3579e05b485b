/* The legacy ICPC package, as problemtools and DOMjudge read it. */
#include "core/clock.h"
#include "core/text.h"
#include "judge/formats/icpc/write.h"
#include "judge/task/units.h"

#include <string.h>

enum { MOST_COPIES = TASK_MOST_TESTS };

/* A rejected submission has no score there, so one that earns anything must count as accepted. */
#define ADD_UP "on_reject: continue\ngrader_flags: first_error accept_if_any_accepted\n"
#define TAKE_LEAST "on_reject: break\ngrader_flags: first_error min\n"
#define STOP_AT_REJECTION "on_reject: break\ngrader_flags: first_error accept_if_any_accepted\n"
#define RUN_ALL "on_reject: continue\ngrader_flags: first_error\n"

static void add_group_file(struct icpc_writer *icpc, const char *group, const char *text)
{
    bundle_add_text(icpc->plan->bundle, plan_format(icpc->plan, "data/%s/testdata.yaml", group),
                    text);
}

static const char *score_keys(struct icpc_writer *icpc, const char *rule, double each, double most)
{
    struct export_plan *plan = icpc->plan;
    return !icpc->scoring ? ""
                          : plan_format(plan, "%saccept_score: %s\nrange: 0 %s\n", rule,
                                        plan_number(plan, each), plan_number(plan, most));
}

/* Arguments are set by folder, so a test whose own differ gets a folder to itself. */
static void add_tests(struct icpc_writer *icpc, const char *group, const struct test_list *tests,
                      const struct subtask *subtask, const char *usual)
{
    for (size_t i = 0; i < tests->count; i++) {
        size_t test = tests->items[i];
        const char *keys = icpc_argument_keys(icpc, test, subtask);
        const char *home = group;
        if (strcmp(keys, usual) != 0) {
            home = plan_format(icpc->plan, "%s/%s", group, icpc_test_name(icpc, test));
            add_group_file(icpc, home, keys);
        }
        icpc_add_test(icpc, home, test);
    }
}

static void add_group(struct icpc_writer *icpc, const char *group, const struct test_list *tests,
                      const struct subtask *subtask, const char *scores)
{
    const char *keys = icpc_argument_keys(icpc, tests->items[0], subtask);
    add_group_file(icpc, group, plan_format(icpc->plan, "%s%s", scores, keys));
    add_tests(icpc, group, tests, subtask, keys);
}

static void add_subtask(struct icpc_writer *icpc, const char *group, const struct subtask *subtask)
{
    struct export_plan *plan = icpc->plan;
    struct test_list tests = icpc_own_tests(icpc, subtask);
    double points = subtask->points;
    bool depends = icpc->scoring && subtask->needs.count > 0;
    if (subtask->scoring != AGGREGATE_SUM) {
        add_group(icpc, group, &tests, subtask, score_keys(icpc, TAKE_LEAST, points, points));
        struct subtask whole = {.scoring = AGGREGATE_ALL, .points = points};
        if (depends)
            add_group(icpc, plan_format(plan, "%s/required", group), &subtask->needs, &whole,
                      score_keys(icpc, TAKE_LEAST, points, points));
        return;
    }
    if (depends) {
        add_group_file(icpc, group, score_keys(icpc, STOP_AT_REJECTION, 0, points));
        add_group(icpc, plan_format(plan, "%s/1-required", group), &subtask->needs, NULL,
                  score_keys(icpc, TAKE_LEAST, 0, 0));
        group = plan_format(plan, "%s/2-scored", group);
    }
    add_group(icpc, group, &tests, subtask,
              score_keys(icpc, ADD_UP, points / (double)tests.count, points));
}

static void add_data(struct icpc_writer *icpc)
{
    struct export_plan *plan = icpc->plan;
    double total = task_max_score(plan->task);
    struct test_list samples = icpc_samples(icpc);
    if (samples.count > 0)
        add_group(icpc, "sample", &samples, icpc_sample_subtask(icpc),
                  score_keys(icpc, RUN_ALL, 0, 0));
    for (size_t i = 0; i < icpc->secret.count; i++)
        add_subtask(icpc, icpc_group_name(icpc, i), &icpc->secret.items[i]);
    if (!icpc->scoring)
        return;
    if (!bundle_has(plan->bundle, "data/secret/testdata.yaml"))
        add_group_file(icpc, "secret", score_keys(icpc, ADD_UP, 0, total));
    bundle_add_text(plan->bundle, "data/testdata.yaml",
                    plan_format(plan,
                                "on_reject: continue\ngrader_flags: ignore_sample\nrange: 0 %s\n",
                                plan_number(plan, total)));
}

/* The format has no quotes: blanks part arguments. */
static bool check_arguments(struct icpc_writer *icpc, struct error *error)
{
    const struct task *task = icpc->plan->task;
    AUTO_WORDS struct words all = {0};
    words_split(&all, icpc->validator_args);
    for (size_t i = 0; icpc->validator_args && i < task->scoring.group_count; i++)
        words_split(&all, task->scoring.groups[i].validate);
    for (size_t i = 0; !icpc->domjudge && i < task->test_count; i++)
        checking_arguments(icpc->plan, &icpc->checking, &task->tests[i], &all);
    for (size_t i = 0; i < all.count; i++)
        if (!all.items[i][0] || strpbrk(all.items[i], " \t\n"))
            return refuse(error,
                          "the argument '%s' is empty or holds a blank; icpc-2025 takes such",
                          excerpt(span_of(all.items[i])).text);
    return true;
}

/* The format has no dependencies, so a group holds copies of all the tests that it depends on. */
static bool check_copies(struct icpc_writer *icpc, struct error *error)
{
    size_t copies = 0;
    for (size_t i = 0; icpc->scoring && i < icpc->secret.count; i++)
        copies += icpc->secret.items[i].needs.count;
    if (copies > MOST_COPIES)
        return refuse(
            error,
            "'depends' would take %zu copies of tests, past the limit of %d; icpc-2025 needs none",
            copies, MOST_COPIES);
    if (copies)
        plan_note(icpc->plan,
                  "groups: one that depends on others now holds copies of their tests, %zu in all",
                  copies);
    return true;
}

bool icpc_add_legacy(struct icpc_writer *icpc, struct error *error)
{
    struct export_plan *plan = icpc->plan;
    if (!check_copies(icpc, error) || !check_arguments(icpc, error) ||
        !(icpc->domjudge ? domjudge_add_statement(icpc, error)
                         : icpc_add_statement(icpc, "problem_statement", error)))
        return false;
    AUTO_BUFFER struct buffer yaml = {0};
    buffer_format(&yaml, "name: %s\n", plan_quote(plan, plan_title(plan)));
    if (icpc->scoring)
        buffer_add_text(&yaml, "type: scoring\ngrading:\n  show_test_data_groups: true\n");
    if (icpc->checking.by_program)
        buffer_format(&yaml, "validation: custom%s%s%s\n", icpc->interactive ? " interactive" : "",
                      plan->task->running.passes ? " multi-pass" : "",
                      icpc->writes_scores ? " score" : "");
    if (icpc->validator_flags)
        buffer_format(&yaml, "validator_flags: %s\n", plan_quote(plan, icpc->validator_flags));
    icpc_add_common_keys(icpc, &yaml);
    bundle_add_text(plan->bundle, "problem.yaml", yaml.data);
    bundle_add_text(
        plan->bundle, ".timelimit",
        plan_format(plan, "%s\n", plan_number(plan, (double)plan->limits.time / SECOND)));
    if (!icpc->domjudge) {
        plan_note(plan,
                  "time: problemtools and Kattis derive a limit from the accepted submissions, in "
                  "place of %s",
                  time_words(plan->limits.time).text);
        plan_note(plan,
                  "DOMjudge would lose this package's checker or its flags; use --to domjudge");
    }
    add_data(icpc);
    return true;
}
