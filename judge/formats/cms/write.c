/* A CMS task in the italy_yaml format. */
#include "core/clock.h"
#include "core/text.h"
#include "judge/formats/cms/order.h"
#include "judge/formats/export/checking.h"
#include "judge/formats/export/extras.h"
#include "judge/formats/export/statements.h"
#include "judge/statement/pdf.h"
#include "judge/task/install.h"

#include <math.h>
#include <string.h>

/* CMS numbers tests from 0, subtask by subtask. */
struct numbering {
    struct subtasks subtasks;
    size_t *numbers; /* by the task's index */
};

static struct numbering add_tests(struct export_plan *plan)
{
    struct numbering layout = {
        subtasks_split(&plan->subtasks, plan->arena),
        arena_keep(plan->arena, xcalloc(plan->task->test_count, sizeof(size_t))),
    };
    AUTO_FREE size_t *order = cms_test_order(plan->task->test_count);
    AUTO_FREE bool *placed = xcalloc(plan->task->test_count, sizeof *placed);
    size_t place = 0;
    for (size_t i = 0; i < layout.subtasks.count; i++) {
        const struct test_list *tests = &layout.subtasks.items[i].tests;
        for (size_t j = 0; j < tests->count; j++) {
            if (placed[tests->items[j]])
                continue;
            placed[tests->items[j]] = true;
            size_t number = order[place++];
            layout.numbers[tests->items[j]] = number;
            plan_add_test(plan, &plan->task->tests[tests->items[j]],
                          plan_format(plan, "input/input%zu.txt", number),
                          plan_format(plan, "output/output%zu.txt", number));
        }
    }
    return layout;
}

static void add_gen_file(struct export_plan *plan, const struct numbering *layout)
{
    AUTO_BUFFER struct buffer text = {0};
    for (size_t i = 0; i < layout->subtasks.count; i++) {
        const struct subtask *subtask = &layout->subtasks.items[i];
        buffer_format(&text, "# ST: %.0f\n", subtask->points);
        for (size_t j = 0; j < subtask->tests.count; j++)
            buffer_format(&text, "#COPY: input/input%zu.txt\n",
                          layout->numbers[subtask->tests.items[j]]);
    }
    bundle_add_text(plan->bundle, "gen/GEN", buffer_text(&text));
}

static void add_names(const struct numbering *layout, const struct test_list *tests,
                      struct buffer *names)
{
    for (size_t i = 0; i < tests->count; i++)
        buffer_format(names, "%s%03zu", names->size ? "|" : "", layout->numbers[tests->items[i]]);
}

/* A subtask takes the next so many tests, or else all those whose names match a pattern. */
static void add_score_parameters(struct export_plan *plan, const struct numbering *layout,
                                 bool by_pattern, struct buffer *yaml)
{
    buffer_add_text(yaml, "score_type: GroupMin\nscore_type_parameters:\n");
    for (size_t i = 0; i < layout->subtasks.count; i++) {
        const struct subtask *subtask = &layout->subtasks.items[i];
        AUTO_BUFFER struct buffer names = {0};
        add_names(layout, &subtask->needs, &names);
        add_names(layout, &subtask->tests, &names);
        buffer_format(yaml, "  - [%s, ", plan_number(plan, subtask->points));
        if (by_pattern)
            buffer_format(yaml, "\"^(%s)$\"]\n", buffer_text(&names));
        else
            buffer_format(yaml, "%zu]\n", subtask->tests.count);
    }
}

/* Takes the plainest of CMS's three ways that gives the same scores. */
static void add_scoring(struct export_plan *plan, const struct numbering *layout,
                        struct buffer *yaml)
{
    const struct subtasks *subtasks = &layout->subtasks;
    bool equal = true, whole = true, overlap = subtasks->overlap, summed = false;
    for (size_t i = 0; i < subtasks->count; i++) {
        const struct subtask *subtask = &subtasks->items[i];
        equal &= fabs(subtask->points - subtasks->items[0].points) < 1e-6;
        whole &= fabs(subtask->points - round(subtask->points)) < 1e-6;
        overlap |= subtask->needs.count > 0;
        summed |= subtask->scoring == AGGREGATE_SUM && !subtask->samples;
    }
    double total = task_max_score(plan->task);
    buffer_format(yaml, "total_value: %s\nscore_precision: 2\n", plan_number(plan, total));
    if (equal && !overlap && subtasks->count == plan->task->test_count) {
        if (plan->task->scoring.group_count > 0)
            plan_note(plan, "groups: they are left out, since each test earns its own points");
        return;
    }
    if (summed)
        plan_note(plan, "groups: each test that earns its own points is now a subtask");
    if (whole && !overlap && total == 100 && plan->task->test_count <= CMS_TESTS_IN_ORDER)
        add_gen_file(plan, layout);
    else
        add_score_parameters(plan, layout, overlap, yaml);
}

static void add_settings(struct export_plan *plan, const struct numbering *layout,
                         struct buffer *yaml)
{
    const struct task *task = plan->task;
    bool files = task->running.io != IO_STDIO;
    if (task->running.io == IO_EITHER)
        plan_note(plan, "files: programs may no longer use the standard streams instead");
    buffer_format(yaml, "name: %s\ntitle: %s\nprimary_language: %s\n",
                  plan_quote(plan, plan_safe_name(plan, task->name)),
                  plan_quote(plan, plan_title(plan)), plan_language_key(plan->statements));
    buffer_format(
        yaml, "time_limit: %s\nmemory_limit: %lld\ninfile: %s\noutfile: %s\n",
        plan_number(plan, (double)plan->limits.time / SECOND), plan_memory_mib(plan),
        plan_quote(plan, files && task->running.input_name ? task->running.input_name : ""),
        plan_quote(plan, files && task->running.output_name ? task->running.output_name : ""));
    AUTO_BUFFER struct buffer samples = {0};
    for (size_t i = 0; i < task->test_count; i++)
        if (task->tests[i].sample)
            buffer_format(&samples, "%s%zu", samples.size ? "," : "", layout->numbers[i]);
    buffer_format(yaml, "n_input: %zu\npublic_testcases: \"%s\"\n", task->test_count,
                  buffer_text(&samples));
    if (checking_by_manager(task))
        buffer_format(yaml, "num_processes: %d\nuser_io: %s\n", task->running.processes ?: 1,
                      task->running.fifos ? "fifo_io" : "std_io");
    if (task->running.type == TASK_OUTPUT_ONLY)
        buffer_add_text(yaml, "output_only: true\n");
    buffer_add_text(yaml, "token_mode: disabled\nscore_mode: max\n");
    plan_note(plan,
              "contest rules: the best submission counts, there are no tokens, and contestants see "
              "the results of %s; change score_mode, token_mode and public_testcases in task.yaml",
              samples.size ? "the samples alone" : "no test");
}

static bool add_checker(struct export_plan *plan, struct checking *checking, struct error *error)
{
    struct source *program = &checking->program;
    if (!checking->by_program)
        return true;
    /* An imported task's ready-made checker is the one kind that needs no source. */
    bool ready = program->kind == SOURCE_OTHER && text_starts_with(program->text, "\177ELF");
    if (!ready && !checking_require_adaptable(checking, error))
        return false;
    if (program->kind == SOURCE_PYTHON && program->protocol == PROTOCOL_CMS &&
        !text_starts_with(program->text, "#!"))
        program->text = plan_format(plan, "#!/usr/bin/env python3\n%s", program->text);
    if (!checking_add_standalone(
            plan, checking, checking_by_manager(plan->task) ? "check/manager" : "check/checker",
            error))
        return false;
    if (ready)
        return true;
    AUTO_FREE char *makefile = install_data_path("judge/formats/export/adapters/checker.mk");
    bundle_add_file(plan->bundle, "check/Makefile", makefile);
    plan_note(plan,
              "%s: run make in check/ before importing, or CMS will silently use its "
              "own comparison",
              checking_by_manager(plan->task) ? "manager" : "checker");
    return true;
}

/* Contestants need the files' names, which differ in CMS because it numbers tests by subtask. */
static void note_output_names(struct export_plan *plan, const struct numbering *layout)
{
    for (size_t i = 0; i < plan->task->test_count; i++) {
        if (layout->numbers[i] == i)
            continue;
        plan_note(plan,
                  "outputs: CMS numbers the tests subtask by subtask, so that of %s is now "
                  "output_%03zu.txt",
                  plan->task->tests[i].name, layout->numbers[i]);
        return;
    }
}

/* CMS has no dependencies, so a subtask also gets the tests of those that it depends on. */
static void note_illegal_tests(struct export_plan *plan)
{
    const struct task *task = plan->task;
    const struct toolchain *tools = &plan->request->toolchain;
    AUTO_FREE bool *checked = xcalloc(task->scoring.group_count + 1, sizeof *checked);
    for (size_t i = 0; task_validates(task) && i < plan->subtasks.count; i++) {
        const struct subtask *subtask = &plan->subtasks.items[i];
        AUTO_WORDS struct words illegal = {0};
        if (subtask->needs.count == 0 || checked[subtask->group])
            continue;
        checked[subtask->group] = true;
        const char *name = task->scoring.groups[subtask->group].name;
        for (size_t k = 0; k < subtask->needs.count; k++) {
            const struct test *test = &task->tests[subtask->needs.items[k]];
            struct error error;
            bool legal = true;
            if (!tools->validate(tools->context, test, subtask->group, &legal, &error)) {
                plan_note(plan, "groups: %s takes in the tests that it depends on, unchecked: %s",
                          name, error.text);
                return;
            }
            if (!legal)
                words_add(&illegal, test->name);
        }
        AUTO_FREE char *names = words_join(&illegal, ", ");
        if (illegal.count)
            plan_note(plan,
                      "warning: CMS has no 'depends', so the group %s now holds tests that are "
                      "illegal in it: %s. Scores stay the same, but the statement must say so",
                      name, names);
    }
}

static bool add_statement(struct export_plan *plan, struct error *error)
{
    const struct statement *statement = plan->statements;
    struct error why = {0};
    plan_note_translations(plan);
    if (statement->kind == STATEMENT_MARKDOWN && !statement->fault && pdf_check_browser(&why)) {
        if (plan_print_statement(plan, statement, "statement/statement.pdf", &why))
            return true;
        if (why.status == STATUS_USAGE && plan->task->origin.kind != ORIGIN_PACKAGE)
            return refuse(error, "%s", why.text);
    }
    if (why.text[0])
        plan_note(plan, "statement: %s", why.text);
    if (statement->kind != STATEMENT_PDF)
        plan_note(plan, "statement: CMS wants statement/statement.pdf; make one, or import with "
                        "--no-statement");
    plan_add_pictures(plan, statement, "statement");
    return plan_add_statement(plan, statement, "statement/statement", PICTURES_MARKDOWN, error);
}

bool plan_cms(struct export_plan *plan, struct error *error)
{
    struct checking checking;
    if (!checking_choose(plan, &checking, error) || !add_checker(plan, &checking, error) ||
        !add_plain_programs(plan, "gen/validator", "sol", error) || !add_statement(plan, error))
        return false;
    if (checking_by_manager(plan->task) && !bundle_has(plan->bundle, "sol"))
        bundle_add_text(plan->bundle, "sol/README",
                        "CMS cannot import a communication task without this folder.\n");
    struct numbering layout = add_tests(plan);
    AUTO_BUFFER struct buffer yaml = {0};
    if (plan->task->running.type == TASK_OUTPUT_ONLY)
        note_output_names(plan, &layout);
    add_settings(plan, &layout, &yaml);
    add_scoring(plan, &layout, &yaml);
    note_illegal_tests(plan);
    checking_note_least_credit(plan, &checking);
    bundle_add_text(plan->bundle, "task.yaml", yaml.data);
    return true;
}
