/* What both dialects say about the problem: keys of problem.yaml, and the statement. */
#include "judge/formats/icpc/write.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/formats/export/statements.h"
#include "judge/statement/latex.h"

/* Made from the name and the inputs, so that the same pack always gets the same. */
static const char *make_uuid(struct export_plan *plan)
{
    AUTO_BUFFER struct buffer key = {0};
    buffer_add_text(&key, plan->task->name);
    for (size_t i = 0; i < plan->task->test_count; i++)
        buffer_add_text(&key, plan->task->tests[i].input_digest.hex);
    struct digest digest = digest_of(key.data, key.size);
    const char *hex = digest.hex;
    return plan_format(plan, "%.8s-%.4s-8%.3s-8%.3s-%.12s", hex, hex + 8, hex + 12, hex + 15,
                       hex + 18);
}

void icpc_add_common_keys(struct icpc_writer *icpc, struct buffer *yaml)
{
    enum { USUAL_VALIDATION_OUTPUT_MIB = 8 };
    struct export_plan *plan = icpc->plan;
    long long output = (long long)((plan->limits.output + MIB - 1) / MIB);
    buffer_format(yaml, "uuid: %s\n", make_uuid(plan));
    if (plan->task->showing.credit)
        buffer_format(yaml, "source: %s\n",
                      plan_quote(plan, plan_one_line(plan, plan->task->showing.credit)));
    buffer_format(yaml, "limits:\n  memory: %lld\n  output: %lld\n", plan_memory_mib(plan), output);
    /* The adapter copies the contestant's output into the feedback folder. */
    if (icpc->adapted && !icpc->interactive)
        buffer_format(yaml, "  validation_output: %lld\n", output + USUAL_VALIDATION_OUTPUT_MIB);
    if (plan->task->running.passes)
        buffer_format(yaml, "  validation_passes: %d\n", plan->task->running.passes);
}

bool icpc_add_statement(struct icpc_writer *icpc, const char *folder, struct error *error)
{
    struct export_plan *plan = icpc->plan;
    bool converted = false;
    for (size_t i = 0; i < plan->statement_count; i++) {
        const struct statement *statement = &plan->statements[i];
        const char *stem = plan_format(plan, "%s/problem.%s", folder, statement->language);
        if (statement->kind == STATEMENT_PDF) {
            if (!plan_add_statement(plan, statement, stem, PICTURES_MARKDOWN, error))
                return false;
            continue;
        }
        plan_add_pictures(plan, statement, folder);
        const char *remark = statement_word(statement, "use_streams");
        remark = plan->task->running.io == IO_STDIO ? NULL : remark;
        AUTO_BUFFER struct buffer text = {0};
        bool is_latex =
            statement_latex(statement, plan_statement_title(plan, statement), remark, &text, error);
        if (!is_latex && icpc->legacy)
            return refuse(error,
                          "%s; change that, give a .tex statement, or export to icpc-2025, "
                          "which takes Markdown",
                          arena_copy(plan->arena, error->text));
        if (!is_latex) {
            plan_note(plan, "statement: %s, so it stays Markdown", error->text);
            buffer_resize(&text, 0);
            if (remark)
                buffer_format(&text, "**%s**\n\n", remark);
            if (!statement_rewrite(statement, MARKDOWN_ICPC, &text, error))
                return false;
        }
        converted |= is_latex && statement->kind == STATEMENT_MARKDOWN;
        bundle_add_text(plan->bundle, plan_format(plan, "%s.%s", stem, is_latex ? "tex" : "md"),
                        buffer_text(&text));
    }
    for (size_t i = 0; i < plan->task->showing.dialogue_count; i++) {
        const char *path = plan->task->showing.dialogues[i];
        const char *name =
            plan_format(plan, "data/sample/%s", plan_safe_name(plan, path_name(path)));
        if (!bundle_has(plan->bundle, name))
            bundle_add_file(plan->bundle, name, path);
    }
    if (converted)
        plan_note(plan, "statement: it is converted from Markdown to LaTeX, so proofread it");
    return true;
}
