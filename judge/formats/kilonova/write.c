/* A Kilonova archive. A subtask there earns the least share of its tests, and once there is any,
 * every test must be in one. */
#include "core/clock.h"
#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/formats/export/checking.h"
#include "judge/formats/export/extras.h"
#include "judge/formats/export/statements.h"
#include "judge/task/units.h"

#include <math.h>
#include <string.h>

enum { MOST_DECIMALS = 4, USUAL_DECIMALS = 2 };

/* Rounds each number of a series so that the errors do not add up. */
struct rounding {
    double scale, exact, given;
};

static double round_next(struct rounding *rounding, double points)
{
    rounding->exact += points * rounding->scale;
    double step = round(rounding->exact) - rounding->given;
    rounding->given += step;
    return step / rounding->scale;
}

static int choose_decimals(struct export_plan *plan, const struct checking *checking,
                           const struct subtasks *subtasks)
{
    for (int decimals = checking->gives_part ? USUAL_DECIMALS : 0; decimals <= MOST_DECIMALS;
         decimals++) {
        bool exact = true;
        for (size_t i = 0; i < subtasks->count; i++) {
            double scaled = subtasks->items[i].points * pow(10, decimals);
            exact &= fabs(scaled - round(scaled)) < 1e-4;
        }
        if (exact)
            return decimals;
    }
    plan_note(plan, "points: they are rounded to %d decimals, and keep their sum", USUAL_DECIMALS);
    return USUAL_DECIMALS;
}

static void add_test_numbers(struct export_plan *plan, const struct test_list *tests,
                             struct buffer *text)
{
    for (size_t first = 0, last = 0; first < tests->count; first = ++last) {
        while (last + 1 < tests->count && tests->items[last + 1] == tests->items[last] + 1)
            last++;
        buffer_format(text, "%s%zu", first ? ";" : "", plan_test_number(plan, tests->items[first]));
        if (last > first)
            buffer_format(text, "-%zu", plan_test_number(plan, tests->items[last]));
    }
}

static size_t count_unneeded(const struct subtask *subtask, const struct test_list *tests)
{
    size_t count = 0;
    for (size_t i = 0; i < tests->count; i++)
        count += !test_list_has(&subtask->needs, tests->items[i]) &&
                 !test_list_has(&subtask->tests, tests->items[i]);
    return count;
}

static bool add_dependencies(const struct task *task, const struct subtasks *subtasks,
                             const struct subtask *subtask, struct buffer *text,
                             struct error *error)
{
    const char *separator = "";
    AUTO_FREE bool *missing = xcalloc(task->test_count, sizeof *missing);
    for (size_t i = 0; i < subtask->needs.count; i++)
        missing[subtask->needs.items[i]] = !test_list_has(&subtask->tests, subtask->needs.items[i]);
    for (size_t i = 0; subtask->needs.count > 0 && i < subtasks->count; i++) {
        const struct test_list *tests = &subtasks->items[i].tests;
        bool helps = false;
        if (count_unneeded(subtask, tests) > 0)
            continue;
        for (size_t k = 0; k < tests->count; k++) {
            helps |= missing[tests->items[k]];
            missing[tests->items[k]] = false;
        }
        if (!helps)
            continue;
        buffer_format(text, "%s%zu", separator, i + 1);
        separator = ";";
    }
    return !memchr(missing, true, task->test_count) ||
           refuse(error, "a group depends on only a part of one that scores as a whole");
}

static bool add_subtasks(struct export_plan *plan, const struct subtasks *subtasks, double scale,
                         struct buffer *properties, struct error *error)
{
    AUTO_BUFFER struct buffer groups = {0};
    AUTO_BUFFER struct buffer weights = {0};
    AUTO_BUFFER struct buffer dependencies = {0};
    struct rounding rounding = {scale, 0, 0};
    bool needed = false, depends = false;
    for (size_t i = 0; i < subtasks->count; i++) {
        const struct subtask *subtask = &subtasks->items[i];
        const char *comma = i ? "," : "";
        depends |= subtask->needs.count > 0;
        needed |= depends || subtask->tests.count > 1;
        buffer_add_text(&groups, comma);
        add_test_numbers(plan, &subtask->tests, &groups);
        buffer_format(&weights, "%s%s", comma,
                      plan_number(plan, round_next(&rounding, subtask->points)));
        buffer_add_text(&dependencies, comma);
        if (!add_dependencies(plan->task, subtasks, subtask, &dependencies, error))
            return false;
    }
    if (needed)
        buffer_format(properties, "groups=%s\nweights=%s\n", groups.data, weights.data);
    if (depends)
        buffer_format(properties, "dependencies=%s\n", dependencies.data);
    if (!needed && plan->task->scoring.group_count > 0)
        plan_note(plan, "groups: they are left out, since each test earns its own points");
    return true;
}

static void add_tests(struct export_plan *plan, const char *stem, double scale)
{
    AUTO_BUFFER struct buffer scores = {0};
    struct rounding rounding = {scale, 0, 0};
    for (size_t i = 0; i < plan->task->test_count; i++) {
        const struct test *test = &plan->task->tests[i];
        size_t number = plan_test_number(plan, i);
        plan_add_test(plan, test, plan_format(plan, "%zu-%s.in", number, stem),
                      plan_format(plan, "%zu-%s.ok", number, stem));
        buffer_format(&scores, "%zu %s\n", number,
                      plan_number(plan, round_next(&rounding, test->points)));
    }
    bundle_add_text(plan->bundle, "tests.txt", buffer_text(&scores));
}

/* Kilonova's files are always NAME.in and NAME.out. */
static const char *choose_test_name(struct export_plan *plan)
{
    const struct task *task = plan->task;
    const char *input = task->running.input_name ?: "stdin",
               *output = task->running.output_name ?: "stdout";
    if (task->running.io == IO_STDIO)
        return plan_safe_name(plan, task->name);
    AUTO_FREE char *stem = path_stem(input);
    const char *name = plan_safe_name(plan, text_ends_with(input, ".in") ? stem : task->name);
    if (strcmp(input, plan_format(plan, "%s.in", name)) != 0 ||
        strcmp(output, plan_format(plan, "%s.out", name)) != 0)
        plan_note(plan,
                  "files: programs must use %s.in and %s.out instead of %s and %s, so correct the "
                  "statement and the submissions",
                  name, name, input, output);
    if (task->running.io == IO_EITHER)
        plan_note(plan, "files: programs may no longer use the standard streams instead");
    return name;
}

/* An archive that asks for more than the site allows is refused whole. */
static int64_t choose_memory(struct export_plan *plan)
{
    const int64_t usual_cap = 640 * MIB;
    if (plan->limits.memory <= usual_cap)
        return plan->limits.memory;
    plan_note(plan,
              "memory: %s is lowered to %s, the most that Kilonova allows unless its administrator "
              "has raised that",
              size_words(plan->limits.memory).text, size_words(usual_cap).text);
    return usual_cap;
}

static void add_settings(struct export_plan *plan, const char *name, struct buffer *properties)
{
    const struct task *task = plan->task;
    buffer_format(properties, "problem_name=%s\n", plan_title(plan));
    if (task->showing.credit)
        buffer_format(properties, "source=%s\n", plan_one_line(plan, task->showing.credit));
    buffer_format(properties, "time=%s\nmemory=%s\nconsole_input=%s\ntest_name=%s\n",
                  plan_number(plan, (double)plan->limits.time / SECOND),
                  plan_number(plan, (double)choose_memory(plan) / MIB),
                  task->running.io == IO_STDIO && !task->running.fifos ? "true" : "false", name);
    if (checking_by_manager(task))
        buffer_format(properties, "task_type=communication\ncommunication_processes=%d\n",
                      task->running.processes ?: 1);
}

/* Without these properties, Kilonova shows an attachment to anyone and never runs it. */
static void set_attachment_rights(struct export_plan *plan)
{
    for (size_t i = 0, count = plan->bundle->count; i < count; i++) {
        const char *name = plan->bundle->files[i].name;
        if (!text_starts_with(name, "attachments/"))
            continue;
        bundle_add_text(plan->bundle, plan_format(plan, "%s.att_props", name),
                        plan_format(plan, "{\"visible\": false, \"private\": true, \"exec\": %s}\n",
                                    text_starts_with(name, "attachments/checker") ||
                                            text_starts_with(name, "attachments/manager")
                                        ? "true"
                                        : "false"));
    }
}

static bool add_attachments(struct export_plan *plan, struct checking *checking,
                            struct error *error)
{
    if (checking->by_program && !checking_require_adaptable(checking, error))
        return false;
    if (!checking_add_standalone(plan, checking,
                                 checking_by_manager(plan->task) ? "attachments/manager"
                                                                 : "attachments/checker",
                                 error) ||
        !add_plain_programs(plan, "attachments/validator", "submissions", error))
        return false;
    /* Before the statements and their pictures, which are public. */
    set_attachment_rights(plan);
    for (size_t i = 0; i < plan->statement_count; i++) {
        const struct statement *statement = &plan->statements[i];
        const char *stem = plan_format(plan, "attachments/statement-%s", statement->language);
        plan_add_pictures(plan, statement, "attachments");
        if (!plan_add_statement(plan, statement, stem, PICTURES_KILONOVA, error))
            return false;
        if (statement->kind == STATEMENT_LATEX)
            plan_note(plan, "statement: Kilonova shows Markdown or PDF, so convert the LaTeX");
    }
    return true;
}

bool plan_kilonova(struct export_plan *plan, struct error *error)
{
    struct checking checking;
    if (!checking_choose(plan, &checking, error))
        return false;
    struct subtasks subtasks = subtasks_split(&plan->subtasks, plan->arena);
    int decimals = choose_decimals(plan, &checking, &subtasks);
    const char *name = choose_test_name(plan);
    AUTO_BUFFER struct buffer properties = {0};
    add_settings(plan, name, &properties);
    buffer_format(&properties, "score_precision=%d\n", decimals);
    if (!add_subtasks(plan, &subtasks, pow(10, decimals), &properties, error) ||
        !add_attachments(plan, &checking, error))
        return false;
    checking_note_least_credit(plan, &checking);
    bundle_add_text(plan->bundle, "grader.properties", properties.data);
    add_tests(plan, name, pow(10, decimals));
    return true;
}
