/* Names and arguments of tests, for both dialects. */
#include "judge/formats/icpc/write.h"

#include "core/path.h"
#include "judge/formats/export/adapt.h"
#include "judge/formats/export/statements.h"

#include <stdio.h>

/* Judges take names in the order of their bytes, so all numbers get the same width. */
static int width_of(size_t largest)
{
    return snprintf(NULL, 0, "%zu", largest);
}

const char *icpc_group_name(struct icpc_writer *icpc, size_t subtask)
{
    struct export_plan *plan = icpc->plan;
    int group = icpc->secret.items[subtask].group;
    if (icpc->secret.count == 1 && icpc->secret.items[0].needs.count == 0)
        return "secret";
    return plan_format(
        plan, "secret/%0*zu-%s", width_of(icpc->secret.count), subtask + 1,
        group == NO_GROUP ? "tests" : plan_safe_name(plan, plan->task->scoring.groups[group].name));
}

const char *icpc_test_name(struct icpc_writer *icpc, size_t test)
{
    struct export_plan *plan = icpc->plan;
    return plan_format(plan, "%0*zu-%s", width_of(plan->task->test_count),
                       plan_test_number(plan, test), plan_safe_name(plan, plan->task->name));
}

/* The legacy format has only the dialogue. In the other, what is shown in place of a file must
 * replace its download too. */
static void add_public_files(struct icpc_writer *icpc, const char *stem, const struct test *sample)
{
    static const char *const sides[] = {"in", "ans"};
    struct export_plan *plan = icpc->plan;
    const char *dialogue = sample->public_files[SHOWN_DIALOGUE];
    if (dialogue)
        bundle_add_file(plan->bundle, plan_format(plan, "%s.interaction", stem), dialogue);
    for (size_t side = 0; side < COUNT_OF(sides); side++) {
        const char *shown = dialogue ? NULL : sample->public_files[SHOWN_INPUT + side];
        const char *handed = sample_to_hand_out(plan->task, sample, side);
        const char *download = plan_format(plan, "%s.%s.download", stem, sides[side]);
        if (icpc->legacy && shown)
            plan_note(plan, "samples: the judge shows %s.%s itself, and not %s", stem, sides[side],
                      path_name(shown));
        if (icpc->legacy || !(dialogue || shown || sample->public_files[HANDED_INPUT + side]))
            continue;
        if (shown)
            bundle_add_file(plan->bundle, plan_format(plan, "%s.%s.statement", stem, sides[side]),
                            shown);
        if (handed)
            bundle_add_file(plan->bundle, download, handed);
        else
            bundle_add_text(plan->bundle, download, "");
    }
}

void icpc_add_test(struct icpc_writer *icpc, const char *group, size_t test)
{
    struct export_plan *plan = icpc->plan;
    const char *name = icpc_test_name(icpc, test);
    plan_add_test(plan, &plan->task->tests[test], plan_format(plan, "data/%s/%s.in", group, name),
                  plan_format(plan, "data/%s/%s.ans", group, name));
    if (text_starts_with(group, "sample"))
        add_public_files(icpc, plan_format(plan, "data/%s/%s", group, name),
                         &plan->task->tests[test]);
}

struct test_list icpc_samples(struct icpc_writer *icpc)
{
    struct test_list samples = {0};
    for (size_t i = 0; i < icpc->plan->task->test_count; i++)
        if (icpc->plan->task->tests[i].sample)
            *ARENA_APPEND(icpc->plan->arena, samples.items, samples.count) = i;
    return samples;
}

const struct subtask *icpc_sample_subtask(struct icpc_writer *icpc)
{
    static const struct subtask worthless = {.group = NO_GROUP, .samples = true};
    struct test_list samples = icpc_samples(icpc);
    for (size_t i = 0; i < icpc->secret.count; i++)
        if (test_list_shared(&icpc->secret.items[i].needs, &samples) > 0)
            return NULL;
    return &worthless;
}

struct test_list icpc_own_tests(struct icpc_writer *icpc, const struct subtask *subtask)
{
    struct test_list own = {0};
    for (size_t i = 0; i < subtask->tests.count; i++)
        if (icpc->scoring || !icpc->plan->task->tests[subtask->tests.items[i]].sample)
            *ARENA_APPEND(icpc->plan->arena, own.items, own.count) = subtask->tests.items[i];
    return own.count ? own : subtask->tests;
}

static void add_constraints(const struct icpc_writer *icpc, int index, struct words *into)
{
    if (index == NO_GROUP)
        return;
    const struct group *group = task_group(icpc->plan->task, index);
    add_constraints(icpc, group->parent, into);
    if (icpc->validator_args)
        words_split(into, group->validate);
    /* A blank would part the argument. */
    AUTO_FREE char *name = text_replace(group->name, " ", "%20");
    if (group->has_conditions && !icpc->has_bare_validator)
        words_take(into, xformat(GROUP_FLAG "%s", name));
}

static void add_adapter_flags(struct icpc_writer *icpc, const struct test *test,
                              const struct subtask *subtask, struct words *into)
{
    struct export_plan *plan = icpc->plan;
    if (icpc->checking.gives_points)
        words_take(into,
                   xformat(ADAPTER_FLAG_PREFIX "worth=%s", plan_number(plan, test_worth(test))));
    if (!icpc->writes_scores)
        return;
    bool whole = !subtask || subtask->scoring == AGGREGATE_ALL;
    double full = !subtask || subtask->samples ? 0
                  : subtask->scoring == AGGREGATE_SUM
                      ? subtask_membership(plan->task, subtask, test).points
                      : subtask->points;
    if (icpc->legacy)
        words_take(into, xformat(ADAPTER_FLAG_PREFIX "%s=%s", whole ? "whole-score" : "score",
                                 plan_number(plan, full)));
    else if (!whole)
        words_add(into, ADAPTER_FLAG_PREFIX "multiplier");
}

static const char *key_line(struct icpc_writer *icpc, const char *kind,
                            const struct words *arguments)
{
    struct export_plan *plan = icpc->plan;
    AUTO_WORDS struct words quoted = {0};
    for (size_t i = 0; i < arguments->count; i++)
        words_add(&quoted, plan_quote(plan, arguments->items[i]));
    AUTO_FREE char *list = icpc->legacy ? words_join(arguments, " ") : words_join(&quoted, ", ");
    return icpc->legacy
               ? plan_format(plan, "%s_validator_flags: %s\n", kind, plan_quote(plan, list))
               : plan_format(plan, "%s_validator_args: [%s]\n", kind, list);
}

const char *icpc_argument_keys(struct icpc_writer *icpc, size_t index,
                               const struct subtask *subtask)
{
    struct export_plan *plan = icpc->plan;
    const struct test *test = &plan->task->tests[index];
    AUTO_WORDS struct words input = {0};
    AUTO_WORDS struct words output = {0};
    words_split(&input, icpc->validator_args);
    add_constraints(
        icpc, subtask ? subtask_membership(plan->task, subtask, test).group : test->group, &input);
    if (icpc->domjudge)
        return key_line(icpc, "input", &input);
    checking_arguments(plan, &icpc->checking, test, &output);
    add_adapter_flags(icpc, test, subtask, &output);
    return plan_format(plan, "%s%s", key_line(icpc, "input", &input),
                       key_line(icpc, "output", &output));
}
