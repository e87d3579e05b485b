#include "judge/statement/faults.h"

#include "judge/task/constants.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define REFUSE(place, ...) fail_in_statement(statement, place, error, __VA_ARGS__)

bool is_in_text(const struct statement *statement, const char *place)
{
    return (uintptr_t)place - (uintptr_t)statement->text < statement->size;
}

const char *element_source(const struct statement *statement, const struct element *element)
{
    for (const struct element *at = element; at; at = element_after(at, element))
        if (is_in_text(statement, at->text.start))
            return at->text.start;
    const char *before = NULL;
    for (const struct element *at = statement->body; at; at = element_after(at, statement->body)) {
        if (at == element)
            return before;
        before = is_in_text(statement, at->text.start) ? at->text.start : before;
    }
    return NULL;
}

bool fail_in_statement(const struct statement *statement, const char *place, struct error *error,
                       const char *format, ...)
{
    char why[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(why, sizeof why, format, arguments);
    va_end(arguments);
    if (!is_in_text(statement, place))
        return fail(error, STATUS_USAGE, "%s, in what the manifest adds: %s", statement->path, why);
    size_t line = 1;
    for (const char *at = statement->text; at < place; at++)
        line += *at == '\n';
    return fail(error, STATUS_USAGE, "%s:%zu: %s", statement->path, line, why);
}

static bool check_formula(const struct statement *statement, const struct element *formula,
                          struct error *error)
{
    AUTO_FREE char *tex = element_text(formula);
    const char *end = formula->last ? formula->last->text.start + formula->last->text.size : NULL;
    if (end && is_in_text(statement, end) && isdigit((unsigned char)end[1]) &&
        text_ends_with(tex, " "))
        return REFUSE(end, "'%s' is read as a formula; write a dollar sign as \\$",
                      excerpt(span_of(tex)).text);
    for (const char *at = tex; *at; at += at[0] == '\\' && at[1] ? 2 : 1) {
        size_t size = statement->task->showing.constants ? placeholder_size(at) : 0;
        if (size > strlen("{{n}}") && !isdigit((unsigned char)at[2]))
            return REFUSE(element_source(statement, formula), "the package has no constant %s",
                          excerpt((struct span){at, size}).text);
        if (*at == '%')
            return REFUSE(element_source(statement, formula),
                          "a %% hides the rest of the formula '%s'; write \\%%",
                          excerpt(span_of(tex)).text);
    }
    return true;
}

/* As in 2*3*4, which would read 234. */
static bool is_product(const struct statement *statement, const struct element *emphasis)
{
    const char *start = emphasis->first ? emphasis->first->text.start : NULL;
    if (!is_in_text(statement, start) || !is_in_text(statement, emphasis->last->text.start))
        return false;
    const char *end = emphasis->last->text.start + emphasis->last->text.size;
    size_t stars = strspn(end, "*");
    return stars > 0 && start > statement->text + stars && *(start - 1) == '*' &&
           isalnum((unsigned char)*(start - stars - 1)) && isalnum((unsigned char)end[stars]);
}

/* The line of dashes under a table's head, where no table was found. */
static bool is_underline(const struct statement *statement, struct span text)
{
    return is_in_text(statement, text.start) && text.start > statement->text &&
           text.start[-1] == '\n' && text.start[strspn(text.start, "|:- \t")] == '\n' &&
           memchr(text.start, '|', text.size) && memchr(text.start, '-', text.size);
}

static bool check_element(const struct statement *statement, const struct element *element,
                          struct error *error)
{
    const char *place = element->text.start;
    if (is_formula(element))
        return check_formula(statement, element, error);
    if (element->kind == ELEMENT_COMMENT && !strstr(place + 2, "-->"))
        return REFUSE(place, "this comment has no -->, so it hides all that follows");
    if ((element->kind == ELEMENT_EMPHASIS || element->kind == ELEMENT_STRONG) &&
        is_product(statement, element))
        return REFUSE(element->first->text.start,
                      "stars within a word would vanish; write \\*, or a formula");
    if (is_prose(element) && is_underline(statement, element->text))
        return REFUSE(place, "a table needs an empty line above its head, and three dashes under "
                             "each column");
    return true;
}

bool demand_faithful(const struct statement *statement, const struct element *root,
                     struct error *error)
{
    for (const struct element *at = root; at; at = element_after(at, root))
        if (!check_element(statement, at, error))
            return false;
    return true;
}
