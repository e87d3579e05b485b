#include "judge/formats/export/statements.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/statement/printing.h"
#include "judge/statement/samples.h"
#include "judge/task/install.h"

#include <string.h>

bool plan_read_statements(struct export_plan *plan, struct error *error)
{
    const char *language = plan->request->language;
    if (!statements_read(plan->task, language, plan->arena, &plan->statements,
                         &plan->statement_count, error))
        return false;
    /* One problem of a contest may lack it. */
    if (!statements_demand(plan->statements, plan->statement_count, language, error))
        plan_note(plan, "statement: %s", error->text);
    bool is_own = plan->task->origin.kind != ORIGIN_PACKAGE;
    bool is_icpc = text_starts_with(plan->task->origin.format, "icpc");
    for (size_t i = 0; i < plan->statement_count; i++) {
        struct statement *statement = &plan->statements[i];
        if (statement->kind == STATEMENT_NONE)
            plan_note(plan, "statement: the pack has none, so add one");
        /* Another system's Markdown may be right for that system, and it has its own samples. */
        bool is_ours = statement->kind == STATEMENT_MARKDOWN && (is_own || is_icpc);
        if (statement->fault && is_ours)
            return refuse(error, "%s", statement->fault);
        if (statement->fault)
            plan_note(plan, "statement: %s", statement->fault);
        if (is_ours)
            (is_own ? statement_complete : statement_place_samples)(statement);
    }
    return true;
}

const char *plan_statement_title(struct export_plan *plan, const struct statement *statement)
{
    return statement->path == plan->task->showing.statement &&
                   (plan->task->showing.title || !statement->title)
               ? plan_title(plan)
               : plan_one_line(plan, statement_title(statement));
}

const char *plan_language_key(const struct statement *statement)
{
    return strcmp(statement->language, "no") == 0 ? "\"no\"" : statement->language;
}

static bool holds_another(const struct bundle *bundle, const char *name, const char *source)
{
    for (size_t i = 0; i < bundle->count; i++)
        if (strcmp(bundle->files[i].name, name) == 0)
            return !bundle->files[i].source || strcmp(bundle->files[i].source, source) != 0;
    return false;
}

void plan_add_pictures(struct export_plan *plan, const struct statement *statement,
                       const char *folder)
{
    for (size_t i = 0; i < statement->picture_count; i++) {
        const struct picture_file *picture = &statement->pictures[i];
        const char *name =
            picture->element ? plan_safe_name(plan, path_name(picture->name)) : picture->name;
        const char *place = plan_format(plan, "%s/%s", folder, name);
        for (int copy = 2; picture->element && holds_another(plan->bundle, place, picture->path);
             copy++)
            place = plan_format(plan, "%s/%d-%s", folder, copy, name);
        if (picture->element)
            picture->element->rename = path_name(place);
        if (!bundle_has(plan->bundle, place))
            bundle_add_file(plan->bundle, place, picture->path);
    }
}

bool plan_add_statement(struct export_plan *plan, const struct statement *statement,
                        const char *stem, enum picture_style style, struct error *error)
{
    static const char *const extensions[] = {"", ".md", ".tex", ".pdf"};
    const char *name = plan_format(plan, "%s%s", stem, extensions[statement->kind]);
    AUTO_BUFFER struct buffer text = {0};
    if (statement->kind == STATEMENT_PDF)
        bundle_add_file(plan->bundle, name, statement->path);
    if (statement->kind == STATEMENT_PDF || statement->kind == STATEMENT_NONE)
        return true;
    if (!statement_rewrite(statement, style, &text, error))
        return false;
    bundle_add_text(plan->bundle, name, buffer_text(&text));
    return true;
}

bool plan_print_statement(struct export_plan *plan, const struct statement *statement,
                          const char *name, struct error *error)
{
    struct handout handout = {.statements = statement, .count = 1, .language = statement->language};
    struct temp_folder *folder = &plan->bundle->made;
    AUTO_BUFFER struct buffer pdf = {0};
    if (!print_pdf(handout, false, &pdf, error))
        return false;
    AUTO_FREE char *scratch = install_scratch_path();
    if (!folder->path && !temp_folder_make(folder, scratch, "assize-export-", error))
        return false;
    const char *path = plan_format(plan, "%s/%zu.pdf", folder->path, plan->bundle->count);
    if (!file_write(path, pdf.data, pdf.size, error))
        return false;
    bundle_add_file(plan->bundle, name, path);
    return true;
}

const char *sample_to_hand_out(const struct task *task, const struct test *sample, bool is_answer)
{
    const char *const *files = sample->public_files;
    if (is_answer)
        return files[HANDED_ANSWER] ?: files[SHOWN_ANSWER] ?: shows_answers(task) ? sample->answer : NULL;
    /* In ICPC's formats, a dialogue hides the input behind it. */
    bool is_hidden = files[SHOWN_DIALOGUE] && text_starts_with(task->origin.format, "icpc");
    return files[HANDED_INPUT] ?: files[SHOWN_INPUT] ?: is_hidden ? NULL : sample->input;
}

void plan_note_translations(struct export_plan *plan)
{
    if (plan->statement_count > 1)
        plan_note(plan, "statement: only the one in %s is exported; --language chooses another",
                  plan->statements->language);
}
