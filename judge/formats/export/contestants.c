/* What may be handed out before a round. Each kind of file is added by name, so nothing that a task
 * gains later reaches the contestants by accident. */
#include "judge/formats/export/statements.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/statement/printing.h"

/* Never as its source, whose comments may hold the setter's notes. */
static bool add_statement(struct export_plan *plan, const struct statement *statement,
                          struct error *error)
{
    struct handout handout = {.statements = statement, .count = 1, .language = statement->language};
    AUTO_BUFFER struct buffer page = {0};
    const char *stem = plan->statement_count > 1
                           ? plan_format(plan, "statement-%s", statement->language)
                           : "statement";
    if (statement->kind == STATEMENT_PDF)
        bundle_add_file(plan->bundle, plan_format(plan, "%s.pdf", stem), statement->path);
    if (statement->kind == STATEMENT_LATEX)
        plan_note(plan, "statement: %s is LaTeX, and is left out; typeset it, and add the PDF",
                  path_name(statement->path));
    if (statement->kind != STATEMENT_MARKDOWN)
        return true;
    if (!print_html(&handout, &page, error))
        return false;
    bundle_add_text(plan->bundle, plan_format(plan, "%s.html", stem), buffer_text(&page));
    return true;
}

/* The contestants of an output-only task work on its inputs. */
static void add_tests(struct export_plan *plan)
{
    const struct task *task = plan->task;
    for (const struct test *test = task->tests; test < task->tests + task->test_count; test++) {
        const char *name =
            plan_format(plan, "%s/%s", test->sample ? "samples" : "inputs", test->name);
        if (!test->sample && traits_of(task)->takes_program)
            continue;
        const char *files[][2] = {
            {"in", sample_to_hand_out(task, test, false)},
            {"ok", test->sample ? sample_to_hand_out(task, test, true) : NULL},
            {"interaction", test->public_files[SHOWN_DIALOGUE]},
        };
        for (size_t i = 0; i < COUNT_OF(files); i++)
            if (files[i][1])
                bundle_add_file(plan->bundle, plan_format(plan, "%s.%s", name, files[i][0]),
                                files[i][1]);
    }
}

bool plan_contestants(struct export_plan *plan, struct error *error)
{
    const char *attachments = plan->task->showing.attachments, *starter = plan->request->starter;
    if (!plan_read_statements(plan, error))
        return false;
    for (size_t i = 0; i < plan->statement_count; i++)
        if (!add_statement(plan, &plan->statements[i], error))
            return false;
    add_tests(plan);
    if (plan->task->running.grader.count && !attachments)
        plan_note(plan, "grader: it may hold secrets, and is left out; name a sample grader under "
                        "`attachments` in the manifest");
    if (attachments &&
        !bundle_add_tree(plan->bundle,
                         is_folder(attachments)
                             ? "attachments"
                             : plan_format(plan, "attachments/%s", path_name(attachments)),
                         attachments, error))
        return false;
    if (starter &&
        !bundle_add_tree(plan->bundle, plan_format(plan, "starter/%s", path_name(starter)), starter,
                         error))
        return false;
    return plan->bundle->count > 0 || refuse(error, "it has no statement, sample or attachment");
}
