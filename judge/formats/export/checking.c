#include "judge/formats/export/checking.h"

#include "core/path.h"
#include "core/text.h"
#include "judge/formats/export/adapt.h"
#include "judge/task/install.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool is_native(enum export_format format, const struct comparison *comparison)
{
    bool tokens = comparison->kind == COMPARE_TOKENS;
    if (format == EXPORT_KILONOVA)
        return comparison->kind == COMPARE_STRICT_DIFF;
    if (format == EXPORT_CMS)
        return comparison->kind == COMPARE_WHITE_DIFF ||
               (tokens && comparison->by_line && !comparison->ignore_case &&
                !comparison->exact_space && !comparison->has_absolute && !comparison->has_relative);
    return tokens && !comparison->by_line;
}

static bool choose_comparison(struct export_plan *plan, struct checking *checking,
                              struct error *error)
{
    const struct task *task = plan->task;
    checking->by_comparison = true;
    for (size_t i = 0; i < task->test_count; i++)
        checking->by_program |=
            !is_native(plan->request->format, comparison_of(task, &task->tests[i]));
    enum export_format format = plan->request->format;
    if (format == EXPORT_KILONOVA && task->running.comparison.kind == COMPARE_DIFF)
        plan_note(plan, "comparison: Kilonova's own rejects a blank at the start of a line, so "
                        "ours goes as a checker; --compare strict-diff leaves it to Kilonova");
    if (format == EXPORT_CMS && !checking->by_program &&
        task->running.comparison.kind == COMPARE_TOKENS && !task->running.comparison.reject_bom)
        plan_note(plan, "comparison: an output that opens with a byte order mark is now wrong");
    char *path = install_data_path("judge/formats/export/adapters/compare.c");
    struct program program = {.source = arena_keep(plan->arena, path)};
    return !checking->by_program || source_load(plan, &program, &checking->program, error);
}

static void look_for_partial_credit(const struct task *task, struct checking *checking)
{
    const struct source *program = &checking->program;
    if (program->protocol == PROTOCOL_ICPC) {
        checking->gives_points =
            source_mentions(program, "score.txt") || source_mentions(program, "accept_with_score");
        checking->gives_part = source_mentions(program, "score_multiplier");
    } else if (program->protocol == PROTOCOL_TESTLIB) {
        checking->gives_points = source_mentions(program, "quitp") ||
                                 source_mentions(program, "\"points ") ||
                                 source_mentions(program, "'points ");
        checking->gives_part =
            source_mentions(program, "_pc(") || source_mentions(program, "partially correct");
    } else {
        checking->gives_part = true;
    }
    checking->gives_part |= checking->gives_points;
    for (size_t i = 0; i < task->making.submission_count; i++)
        checking->gives_part |= task->making.submissions[i].verdicts == VERDICT_BIT(VERDICT_PA);
}

bool checking_choose(struct export_plan *plan, struct checking *checking, struct error *error)
{
    const struct task *task = plan->task;
    bool interactive = task_has(task, ROLE_INTERACTOR);
    *checking = (struct checking){0};
    if (task_has(task, ROLE_MANAGER)) {
        checking->by_program = checking->gives_part = true;
        return source_load(plan, &task->running.manager, &checking->program, error);
    }
    if (!interactive && !task_has(task, ROLE_CHECKER))
        return choose_comparison(plan, checking, error);
    if (interactive && task_has(task, ROLE_CHECKER))
        return refuse(error, "it has both an interactor and a checker, and that system runs only "
                             "one program; let the interactor give the verdict");
    if (!source_load(plan, task_program(task, interactive ? ROLE_INTERACTOR : ROLE_CHECKER),
                     &checking->program, error))
        return false;
    adapt_undo(plan, &checking->program);
    checking->by_program = true;
    look_for_partial_credit(task, checking);
    return true;
}

static void add_tolerance(struct words *into, const char *name, double tolerance)
{
    char *text = xformat("%.15g", tolerance);
    if (strtod(text, NULL) != tolerance) {
        free(text);
        text = xformat("%.17g", tolerance);
    }
    words_add(into, name);
    words_take(into, text);
}

/* As flags of ICPC's default validator, which adapters/compare.c extends. */
static void add_comparison(const struct comparison *comparison, struct words *into)
{
    if (comparison->kind != COMPARE_TOKENS) {
        words_add(into, comparison_names[comparison->kind]);
        return;
    }
    if (comparison->by_line)
        words_add(into, "by_line");
    if (!comparison->ignore_case)
        words_add(into, "case_sensitive");
    if (comparison->exact_space)
        words_add(into, "space_change_sensitive");
    if (comparison->has_absolute)
        add_tolerance(into, "float_absolute_tolerance", comparison->absolute);
    if (comparison->has_relative)
        add_tolerance(into, "float_relative_tolerance", comparison->relative);
}

void checking_arguments(struct export_plan *plan, const struct checking *checking,
                        const struct test *test, struct words *into)
{
    if (checking->by_comparison) {
        add_comparison(comparison_of(plan->task, test), into);
        /* ICPC's own validator always rejects one, and has no such flag. */
        if (checking->by_program && comparison_of(plan->task, test)->reject_bom)
            words_add(into, "reject_bom");
        return;
    }
    AUTO_WORDS struct words given = {0};
    words_split(&given, checking->program.args);
    words_split(&given, test->checker_args);
    for (size_t i = 0; i < given.count; i++)
        if (!text_starts_with(given.items[i], ADAPTER_FLAG_PREFIX))
            words_add(into, given.items[i]);
}

bool checking_require_adaptable(const struct checking *checking, struct error *error)
{
    return checking->program.kind != SOURCE_OTHER ||
           refuse(error,
                  "%s must be adapted to that system's protocol, which takes one source file in "
                  "C, C++ or Python",
                  path_name(checking->program.path));
}

bool checking_common_arguments(struct export_plan *plan, const struct checking *checking,
                               struct words *common, struct error *error)
{
    const struct task *task = plan->task;
    checking_arguments(plan, checking, &task->tests[0], common);
    AUTO_FREE char *first = words_join(common, "\n");
    for (size_t i = 1; i < task->test_count; i++) {
        AUTO_WORDS struct words arguments = {0};
        checking_arguments(plan, checking, &task->tests[i], &arguments);
        AUTO_FREE char *these = words_join(&arguments, "\n");
        if (strcmp(first, these) != 0)
            return refuse(error,
                          "tests %s and %s are checked with different settings, and that system "
                          "checks all alike",
                          task->tests[0].name, task->tests[i].name);
    }
    return true;
}

/* The points of every test that has any, or -1 if they differ. */
static double common_worth(const struct task *task)
{
    double worth = 0;
    for (size_t i = 0; i < task->test_count; i++) {
        double points = test_worth(&task->tests[i]);
        if (points > 0 && worth > 0 && fabs(points - worth) > 1e-9)
            return -1;
        worth = points > 0 ? points : worth;
    }
    return worth;
}

bool checking_add_worth(struct export_plan *plan, const struct checking *checking,
                        struct words *fixed, struct error *error)
{
    double worth = common_worth(plan->task);
    if (checking->gives_points && worth < 0)
        return refuse(error, "the checker names points, but that system wants a share and does "
                             "not tell it what a test is worth; give all tests equal points");
    if (worth >= 0)
        words_take(fixed, xformat(ADAPTER_FLAG_PREFIX "worth=%s", plan_number(plan, worth)));
    return true;
}

/* A manager gets the input and its FIFOs, and nothing else. */
static bool check_fit_for_manager(struct export_plan *plan, const struct words *arguments,
                                  struct error *error)
{
    const struct task *task = plan->task;
    if (task_has(task, ROLE_MANAGER) && arguments->count > 0)
        return refuse(error, "the manager has arguments, and that system passes it none");
    for (size_t i = 0; task_has(task, ROLE_INTERACTOR) && i < task->test_count; i++) {
        struct stat answer;
        if (task->tests[i].answer && stat(task->tests[i].answer, &answer) == 0 &&
            answer.st_size > 0)
            return refuse(error,
                          "test %s has an answer file, which that system would not give the "
                          "interactor; move what it needs into the input, and empty the answers",
                          task->tests[i].name);
    }
    if (task_has(task, ROLE_INTERACTOR))
        plan_note(plan, "interactor: it becomes the manager of a communication task");
    return true;
}

bool checking_add_standalone(struct export_plan *plan, struct checking *checking, const char *stem,
                             struct error *error)
{
    struct source *program = &checking->program;
    AUTO_WORDS struct words fixed = {0};
    if (!checking->by_program)
        return true;
    if (!checking_common_arguments(plan, checking, &fixed, error) ||
        !check_fit_for_manager(plan, &fixed, error))
        return false;
    if (program->protocol != PROTOCOL_CMS || fixed.count > 0) {
        if (!checking_add_worth(plan, checking, &fixed, error) ||
            !checking_require_adaptable(checking, error) ||
            !adapt_checker(plan, program, &fixed, error))
            return false;
    }
    source_prefer_cpp(plan, program);
    return source_add(plan, program, stem, error);
}

void checking_note_least_credit(struct export_plan *plan, const struct checking *checking)
{
    for (size_t i = 0; checking->gives_part && i < plan->subtasks.count; i++) {
        const struct subtask *subtask = &plan->subtasks.items[i];
        if (subtask->needs.count > 0 || subtask->scoring == AGGREGATE_ALL) {
            plan_note(plan, "partial credit: where a group demands AC of a test, that test's share "
                            "now scales the group's points instead of cancelling them");
            return;
        }
    }
}
