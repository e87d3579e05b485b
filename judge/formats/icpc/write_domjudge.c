/* Where DOMjudge 8.3 and 9.0 part from the legacy format. They read no testdata.yaml and no scores,
 * and give an interactor no flags. */
#include "judge/formats/export/statements.h"
#include "judge/formats/icpc/write.h"

#include <string.h>

enum { LONGEST_FLAGS = 255 };

/* They pass through a shell, unquoted. */
static bool fit_validator_flags(const struct words *arguments, const char *joined)
{
    for (size_t i = 0; i < arguments->count; i++)
        if (!*arguments->items[i] || strpbrk(arguments->items[i], " \t\n*?["))
            return false;
    return strlen(joined) <= LONGEST_FLAGS;
}

bool domjudge_settle_arguments(struct icpc_writer *icpc, struct words *fixed, struct error *error)
{
    struct export_plan *plan = icpc->plan;
    if (!checking_common_arguments(plan, &icpc->checking, fixed, error))
        return false;
    const char *joined = arena_keep(plan->arena, words_join(fixed, " "));
    icpc->adapted |= fixed->count > 0 && (icpc->interactive || !fit_validator_flags(fixed, joined));
    if (!icpc->adapted)
        icpc->validator_flags = fixed->count ? joined : NULL;
    return !icpc->checking.gives_points || checking_add_worth(plan, &icpc->checking, fixed, error);
}

bool domjudge_add_statement(struct icpc_writer *icpc, struct error *error)
{
    struct export_plan *plan = icpc->plan;
    const struct statement *statement = plan->statements;
    AUTO_BUFFER struct buffer text = {0};
    plan_note_translations(plan);
    plan_add_pictures(plan, statement, "attachments");
    if (statement->kind == STATEMENT_LATEX)
        plan_note(plan,
                  "statement: DOMjudge shows no LaTeX, so typeset problem.tex as problem.pdf");
    if (statement->kind != STATEMENT_MARKDOWN)
        return plan_add_statement(plan, statement, "problem", PICTURES_MARKDOWN, error);
    if (plan->task->running.io != IO_STDIO)
        buffer_format(&text, "%s\n\n", statement_word(statement, "use_streams"));
    if (!statement_rewrite(statement, PICTURES_MARKDOWN, &text, error))
        return false;
    bundle_add_text(plan->bundle, "problem.txt", buffer_text(&text));
    plan_note(plan, "statement: DOMjudge shows the Markdown as plain text; a problem.pdf beside "
                    "it, from `assize statement`, would be shown instead");
    return true;
}
