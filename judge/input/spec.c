#include "judge/input/spec.h"

#include <string.h>

void spec_free(struct spec *spec)
{
    arena_free(&spec->arena);
    memset(spec, 0, sizeof *spec);
}

int spec_find_group(const struct spec *spec, const char *name)
{
    for (size_t i = 0; i < spec->group_count; i++)
        if (spec->groups[i] && strcmp(spec->groups[i], name) == 0)
            return (int)i;
    return EVERY_GROUP;
}

int spec_find_variable(const struct spec *spec, struct span name)
{
    for (size_t i = 0; i < spec->variable_count; i++)
        if (spec->variables[i].name && span_is(name, spec->variables[i].name))
            return (int)i;
    return NO_VARIABLE;
}

bool scope_is_within(const struct spec *spec, int scope, int outer)
{
    while (scope > outer)
        scope = spec->scopes[scope].parent;
    return scope == outer;
}

bool expr_mentions(const struct expr *expr, int variable)
{
    if ((expr->kind == EXPR_NAME || expr->kind == EXPR_LOOKUP) && expr->variable == variable)
        return true;
    for (size_t i = 0; i < expr->arg_count; i++)
        if (expr_mentions(expr->args[i], variable))
            return true;
    for (size_t i = 0; i < expr->piece_count; i++)
        if (expr_mentions(expr->pieces[i].least, variable) ||
            expr_mentions(expr->pieces[i].most, variable))
            return true;
    return false;
}

bool expr_is_constant(const struct expr *expr)
{
    bool is_constant = expr->kind != EXPR_NAME && expr->kind != EXPR_LOOKUP &&
                       expr->kind != EXPR_INDEX && !is_aggregate(expr->kind) && !expr->piece_count;
    for (size_t i = 0; is_constant && i < expr->arg_count; i++)
        is_constant = expr_is_constant(expr->args[i]);
    return is_constant;
}

void spec_error(struct error *error, const struct spec_line *line, const char *at,
                const char *format, ...)
{
    va_list values;
    va_start(values, format);
    AUTO_FREE char *cause = xvformat(format, values);
    va_end(values);
    AUTO_FREE char *shown = text_printable(line->text, false);
    AUTO_FREE char *before = xstrndup(line->text, (size_t)(at - line->text));
    AUTO_FREE char *shown_before = text_printable(before, false);
    int column = 1;
    for (const char *byte = shown_before; *byte; byte++)
        column += (*byte & 0xC0) != 0x80;
    AUTO_FREE char *place = line->number ? xformat("%s:%d:%d", line->file, line->number, column)
                                         : xformat("%s, column %d", line->file, column);
    error_set(error, STATUS_USAGE, "%s: %s\n  %s\n  %*s", place, cause, shown, column, "^");
}

char *condition_text(const struct spec *spec, const struct condition *condition)
{
    const struct expr *written = spec->clauses[condition->clause].written;
    const struct spec_line *line = written->line;
    AUTO_FREE char *text = xstrndup(written->text.start, written->text.size);
    AUTO_FREE char *shown = text_printable(text, false);
    return line->number ? xformat("%s (%s:%d)", shown, line->file, line->number)
                        : xformat("%s (%s)", shown, line->file);
}
