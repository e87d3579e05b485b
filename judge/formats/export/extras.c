#include "judge/formats/export/extras.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/formats/export/source.h"

#include <string.h>
#include <strings.h>

bool statement_load(struct export_plan *plan, struct statement *statement, struct error *error)
{
    const char *path = plan->task->statement;
    const char *extension = path ? path_extension(path) : "";
    *statement = (struct statement){STATEMENT_NONE, ""};
    if (strcasecmp(extension, ".pdf") == 0) {
        statement->kind = STATEMENT_PDF;
        return true;
    }
    if (!path) {
        plan_note(plan, "statement: the pack has none, so add one");
        return true;
    }
    AUTO_BUFFER struct buffer text = {0};
    if (!file_read(path, 4 * MIB, &text, error))
        return false;
    text_tidy(&text);
    if (strlen(buffer_text(&text)) != text.size)
        return refuse(error, "the statement %s is not Markdown, LaTeX or PDF: it holds a NUL byte",
                      path);
    if (text.size > 0 && text.data[text.size - 1] != '\n')
        buffer_add_char(&text, '\n');
    statement->kind = strcasecmp(extension, ".tex") == 0 ? STATEMENT_LATEX : STATEMENT_MARKDOWN;
    statement->text = arena_copy(plan->arena, buffer_text(&text));
    if (strstr(statement->text, "![") || strstr(statement->text, "\\includegraphics") ||
        strstr(statement->text, "\\illustration"))
        plan_note(plan, "statement: its pictures are not carried, so copy them beside it");
    return true;
}

void statement_add(struct export_plan *plan, const struct statement *statement, const char *stem)
{
    static const char *const extensions[] = {"", ".md", ".tex", ".pdf"};
    const char *name = plan_format(plan, "%s%s", stem, extensions[statement->kind]);
    if (statement->kind == STATEMENT_NONE)
        return;
    if (statement->kind == STATEMENT_PDF)
        bundle_add_file(plan->bundle, name, plan->task->statement);
    else
        bundle_add_text(plan->bundle, name, statement->text);
}

static bool has_optional_group(const struct task *task)
{
    for (size_t i = 0; i < task->group_count; i++)
        if (task->groups[i].optional)
            return true;
    return false;
}

struct known_list known_submissions(struct export_plan *plan)
{
    const struct task *task = plan->task;
    struct known_list list = {0};
    AUTO_WORDS struct words files = {0};
    for (size_t i = 0; i < task->submission_count; i++) {
        const struct known_submission *known = &task->submissions[i];
        /* What is due without an optional group says nothing of a pack that has it. */
        bool applies = known->with ? task_find_group(task, known->with) != NO_GROUP
                                   : !has_optional_group(task);
        if (!applies || words_contain(&files, known->file))
            continue;
        words_add(&files, known->file);
        *ARENA_APPEND(plan->arena, list.items, list.count) = *known;
    }
    return list;
}

const char *free_name(struct export_plan *plan, const char *folder, const char *name)
{
    const char *safe = plan_safe_name(plan, name);
    const char *place = plan_format(plan, "%s/%s", folder, safe);
    for (int copy = 2; bundle_has(plan->bundle, place); copy++)
        place = plan_format(plan, "%s/%d/%s", folder, copy, safe);
    return place;
}

static bool add_plain_program(struct export_plan *plan, enum role role, const char *stem,
                              struct error *error)
{
    struct source source;
    return !task_has(plan->task, role) ||
           (source_load(plan, &plan->task->programs[role], &source, error) &&
            source_add(plan, &source, stem, error));
}

bool add_plain_programs(struct export_plan *plan, const char *stem, const char *folder,
                        struct error *error)
{
    if (!add_plain_program(plan, ROLE_VALIDATOR, stem, error) ||
        (task_own_solver(plan->task) &&
         !add_plain_program(plan, ROLE_SOLVER, plan_format(plan, "%s/solution", folder), error)))
        return false;
    struct known_list list = known_submissions(plan);
    for (size_t i = 0; i < list.count; i++) {
        const char *file = list.items[i].file, *name = path_name(file);
        /* CMS would link these into every contestant's program. */
        if (text_starts_with(name, "grader.") || text_starts_with(name, "stub."))
            name = plan_format(plan, "known-%s", name);
        if (!bundle_add_tree(plan->bundle, free_name(plan, folder, name), file, error))
            return false;
    }
    return true;
}
