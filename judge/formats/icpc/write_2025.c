/* The ICPC package of September 2025. */
#include "core/clock.h"
#include "judge/formats/icpc/write.h"

#include "judge/formats/export/statements.h"

#include <math.h>
#include <string.h>

static void add_group(struct icpc_writer *icpc, const char *group, const struct test_list *tests,
                      const struct subtask *subtask, const char *scores)
{
    struct export_plan *plan = icpc->plan;
    const char *usual = icpc_argument_keys(icpc, tests->items[0], subtask);
    bundle_add_text(plan->bundle, plan_format(plan, "data/%s/test_group.yaml", group),
                    plan_format(plan, "%s%s", scores, usual));
    for (size_t i = 0; i < tests->count; i++) {
        size_t test = tests->items[i];
        const char *keys = icpc_argument_keys(icpc, test, subtask);
        icpc_add_test(icpc, group, test);
        if (strcmp(keys, usual) != 0)
            bundle_add_text(plan->bundle,
                            plan_format(plan, "data/%s/%s.yaml", group, icpc_test_name(icpc, test)),
                            keys);
    }
}

static size_t cover(const struct test_list *tests, bool *is_covered)
{
    size_t added = 0;
    for (size_t i = 0; i < tests->count; i++) {
        added += !is_covered[tests->items[i]];
        is_covered[tests->items[i]] = true;
    }
    return added;
}

/* Only earlier pass-fail groups can be required. For any other need, one is made of copies. */
static const char *required_groups(struct icpc_writer *icpc, size_t index)
{
    struct export_plan *plan = icpc->plan;
    const struct test_list *needs = &icpc->secret.items[index].needs;
    AUTO_WORDS struct words names = {0};
    AUTO_FREE bool *is_covered = xcalloc(plan->task->test_count, sizeof *is_covered);
    size_t covered = 0;
    struct test_list samples = icpc_samples(icpc);
    if (samples.count > 0 && test_list_shared(needs, &samples) == samples.count)
        words_add(&names, "sample");
    for (size_t i = 0; names.count > 0 && i < plan->subtasks.count; i++)
        if (plan->subtasks.items[i].samples)
            covered += cover(&plan->subtasks.items[i].tests, is_covered);
    for (size_t i = 0; i < index; i++) {
        const struct subtask *other = &icpc->secret.items[i];
        if (other->scoring == AGGREGATE_ALL &&
            test_list_shared(needs, &other->tests) == other->tests.count &&
            test_list_shared(needs, &other->needs) == other->needs.count) {
            words_add(&names, icpc_group_name(icpc, i));
            covered += cover(&other->tests, is_covered);
        }
    }
    if (covered == needs->count)
        return arena_keep(plan->arena, words_join(&names, ", "));
    const char *name = icpc_group_name(icpc, index) + strlen("secret/");
    const char *copies = plan_format(plan, "secret/0-before-%s", name);
    add_group(icpc, copies, needs, NULL, "max_score: 0\nscore_aggregation: pass-fail\n");
    plan_note(plan, "groups: %s holds copies of the tests that %s depends on", copies, name);
    return copies;
}

static bool add_subtask(struct icpc_writer *icpc, size_t index, struct error *error)
{
    static const char *const aggregations[] = {"sum", "pass-fail", "min"};
    const struct subtask *subtask = &icpc->secret.items[index];
    const char *group = icpc_group_name(icpc, index);
    AUTO_BUFFER struct buffer scores = {0};
    if (icpc->scoring && fabs(subtask->points - round(subtask->points)) > 1e-6)
        return refuse(error,
                      "%s would be worth %s points, and the format takes whole numbers; change "
                      "them, or use icpc-legacy or --type pass-fail",
                      group, plan_number(icpc->plan, subtask->points));
    if (icpc->scoring)
        buffer_format(&scores, "max_score: %.0f\nscore_aggregation: %s\n", subtask->points,
                      aggregations[subtask->scoring]);
    if (icpc->scoring && subtask->needs.count > 0)
        buffer_format(&scores, "require_pass: [%s]\n", required_groups(icpc, index));
    struct test_list tests = icpc_own_tests(icpc, subtask);
    add_group(icpc, group, &tests, subtask, buffer_text(&scores));
    return true;
}

static bool add_data(struct icpc_writer *icpc, struct error *error)
{
    struct export_plan *plan = icpc->plan;
    struct test_list samples = icpc_samples(icpc);
    if (samples.count > 0)
        add_group(icpc, "sample", &samples, icpc_sample_subtask(icpc), "");
    for (size_t i = 0; i < icpc->secret.count; i++)
        if (!add_subtask(icpc, i, error))
            return false;
    if (icpc->scoring && !bundle_has(plan->bundle, "data/secret/test_group.yaml"))
        bundle_add_text(plan->bundle, "data/secret/test_group.yaml",
                        plan_format(plan, "max_score: %.0f\nscore_aggregation: sum\n",
                                    task_max_score(plan->task)));
    return true;
}

/* The time limit must be a multiple of it. */
static double time_resolution(int64_t time)
{
    int64_t step = SECOND;
    while (time % step != 0)
        step /= 10;
    return (double)step / SECOND;
}

bool icpc_add_2025(struct icpc_writer *icpc, struct error *error)
{
    struct export_plan *plan = icpc->plan;
    AUTO_BUFFER struct buffer yaml = {0};
    buffer_format(&yaml, "problem_format_version: 2025-09\ntype: [%s%s%s]\nname:\n",
                  icpc->scoring ? "scoring" : "pass-fail", icpc->interactive ? ", interactive" : "",
                  plan->task->running.passes ? ", multi-pass" : "");
    for (size_t i = 0; i < plan->statement_count; i++)
        buffer_format(&yaml, "  %s: %s\n", plan_language_key(&plan->statements[i]),
                      plan_quote(plan, plan_statement_title(plan, &plan->statements[i])));
    icpc_add_common_keys(icpc, &yaml);
    buffer_format(&yaml, "  time_limit: %s\n  time_resolution: %s\n",
                  plan_number(plan, (double)plan->limits.time / SECOND),
                  plan_number(plan, time_resolution(plan->limits.time)));
    bundle_add_text(plan->bundle, "problem.yaml", yaml.data);
    return icpc_add_statement(icpc, "statement", error) && add_data(icpc, error);
}
