#include "judge/statement/places.h"

#include "judge/statement/faults.h"
#include "judge/task/constants.h"

#include <ctype.h>
#include <string.h>

enum { MOST_FILLINGS = 20 };

struct place_finder {
    struct statement *statement;
    unsigned samples, fillings;
    struct error *error;
};

static unsigned footnote_number(const struct statement *statement, struct span label)
{
    for (size_t i = 0; i < statement->footnote_count; i++)
        if (span_equals(statement->footnotes[i]->text, label))
            return statement->footnotes[i]->number;
    return 0;
}

static bool add_footnote(struct statement *statement, struct element *footnote, struct error *error)
{
    if (footnote_number(statement, footnote->text) || statement->footnote_count == MOST_FOOTNOTES)
        return fail_in_statement(statement, footnote->text.start, error,
                                 "the footnote %s is given twice, or is past the limit of %d",
                                 excerpt(footnote->text).text, MOST_FOOTNOTES);
    statement->footnotes[statement->footnote_count++] = footnote;
    footnote->number = (unsigned)statement->footnote_count;
    /* Its list is only a disguise, unless it joined one of the setter's. */
    if (footnote->parent->first == footnote && footnote->parent->last->kind == ELEMENT_FOOTNOTE)
        footnote->parent->kind = ELEMENT_GROUP;
    return true;
}

/* Ends a text at this point, and returns a new element for the rest. */
static struct element *split(struct arena *arena, struct element *text, const char *at)
{
    struct element *rest = arena_keep(arena, xcalloc(1, sizeof *rest));
    *rest = *text;
    text->text.size = (size_t)(at - text->text.start);
    rest->text = (struct span){at, rest->text.size - text->text.size};
    if (!text->next)
        text->parent->last = rest;
    return text->next = rest;
}

static bool name_place(struct place_finder *finder, struct element *place)
{
    static const char *const names[ELEMENT_KIND_COUNT] = {
        [ELEMENT_SUBTASKS] = "{{subtasks}}",       [ELEMENT_SAMPLES] = "{{samples}}",
        [ELEMENT_NEXT_SAMPLE] = "{{nextsample}}",  [ELEMENT_LAYOUT] = "{{input}}",
        [ELEMENT_CONSTRAINTS] = "{{constraints}}",
    };
    const char *fault = NULL;
    for (int kind = ELEMENT_SUBTASKS; kind < ELEMENT_KIND_COUNT; kind++)
        place->kind = span_is(place->text, names[kind]) ? (enum element_kind)kind : place->kind;
    if (span_is(place->text, "{{remainingsamples}}"))
        place->kind = ELEMENT_SAMPLES;
    place->number = finder->samples;
    if (place->kind == ELEMENT_TEXT)
        fault = "is no place or constant that assize knows; if it is text, put it in backticks";
    else if (place->parent->kind != ELEMENT_PARAGRAPH)
        fault = "must be in a paragraph of its own";
    else if (place->kind == ELEMENT_SAMPLES || place->kind == ELEMENT_NEXT_SAMPLE)
        finder->samples = place->kind == ELEMENT_SAMPLES ? TASK_MOST_TESTS : finder->samples + 1;
    else if (place->kind != ELEMENT_SUBTASKS && !finder->statement->task->making.spec)
        fault = "needs a description of the input; add 'input: FILE' to the manifest";
    else if (++finder->fillings > MOST_FILLINGS)
        fault = "is past the limit of 20 places";
    if (!fault && place->parent->first == place->parent->last)
        place->parent->kind = ELEMENT_GROUP;
    return !fault || fail_in_statement(finder->statement, place->text.start, finder->error, "%s %s",
                                       excerpt(place->text).text, fault);
}

static bool name_mark(struct place_finder *finder, struct element *mark)
{
    mark->kind = ELEMENT_FOOTNOTE_MARK;
    mark->number = footnote_number(finder->statement, mark->text);
    return mark->number > 0 ||
           fail_in_statement(finder->statement, mark->text.start, finder->error,
                             "no line starts with %s: to give this footnote; if it is text, put it "
                             "in backticks",
                             excerpt(mark->text).text);
}

/* Splits off the first place or mark. The caller comes to it, and to the rest, next. */
static bool look_into(struct place_finder *finder, struct element *text)
{
    const struct statement *statement = finder->statement;
    const char *end = text->text.start + text->text.size;
    for (const char *at = text->text.start; at < end; at++) {
        size_t size = footnote_mark_size(at) ?: placeholder_size(at);
        /* {{1}} is a set of sets. */
        if (size == 0 || at + size > end || (*at == '{' && isdigit((unsigned char)at[2])) ||
            (at > statement->text && at[-1] == '\\'))
            continue;
        if (at > text->text.start)
            return split(statement->arena, text, at);
        if (at + size < end)
            split(statement->arena, text, at + size);
        return *at == '[' ? name_mark(finder, text) : name_place(finder, text);
    }
    return true;
}

bool find_places(struct statement *statement, struct error *error)
{
    struct place_finder finder = {.statement = statement, .error = error};
    struct element *body = statement->body;
    for (struct element *at = body; at; at = element_after(at, body))
        if (at->kind == ELEMENT_FOOTNOTE && !add_footnote(statement, at, error))
            return false;
    for (struct element *at = body; at; at = element_after(at, body))
        if (is_prose(at) && is_in_text(statement, at->text.start) && !look_into(&finder, at))
            return false;
    return true;
}
