/* Where DOMjudge 8.3 and 9.0 part from the legacy format. They read no testdata.yaml and no scores,
 * and give an interactor no flags. */
#include "judge/formats/export/extras.h"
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
    struct statement statement;
    if (!statement_load(plan, &statement, error))
        return false;
    if (statement.kind == STATEMENT_MARKDOWN) {
        bundle_add_text(plan->bundle, "problem.txt",
                        plan_format(plan, "%s%s",
                                    plan->task->io == IO_STDIO ? "" : ICPC_STREAMS_REMARK "\n\n",
                                    statement.text));
        plan_note(plan,
                  "statement: DOMjudge shows the Markdown as plain text; a problem.pdf beside "
                  "it would be shown instead");
        return true;
    }
    if (statement.kind == STATEMENT_LATEX)
        plan_note(plan,
                  "statement: DOMjudge shows no LaTeX, so typeset problem.tex as problem.pdf");
    statement_add(plan, &statement, "problem");
    return true;
}
