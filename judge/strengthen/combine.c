#include "judge/strengthen/combine.h"

#include "judge/source/flatten_lines.h"

#include <stdlib.h>
#include <string.h>

#define CHOICE "assize_choice.assize_number"

/* By where they start, and the outer one first. */
static int compare_places(const void *left, const void *right)
{
    const struct combined_mutant *a = left, *b = right;
    if (a->statement.start != b->statement.start)
        return a->statement.start < b->statement.start ? -1 : 1;
    if (a->statement.size != b->statement.size)
        return a->statement.size > b->statement.size ? -1 : 1;
    return (a->mutation > b->mutation) - (a->mutation < b->mutation);
}

struct combiner {
    const struct combined_mutant *mutants;
    size_t count, next;
    struct buffer *into;
};

/* Writes the mutants of the next statement, up to the `else` that its original follows. One test
 * passes them all by, so that an unchanged loop stays fast. */
static void add_copies(struct combiner *combiner)
{
    const struct combined_mutant *mutants = combiner->mutants;
    struct span statement = mutants[combiner->next].statement;
    size_t first = combiner->next, end = first;
    while (end < combiner->count && mutants[end].statement.start == statement.start &&
           mutants[end].statement.size == statement.size)
        end++;
    buffer_format(combiner->into, "{ if (" CHOICE " - %zuu < %zuu) {", first + 1, end - first);
    for (size_t i = first; i < end; i++) {
        buffer_format(combiner->into, "\n#line 1 \"" MUTANT_MARK "%zu\"\n", i + 1);
        if (i + 1 < end)
            buffer_format(combiner->into, "if (" CHOICE " == %zuu) ", i + 1);
        buffer_format(combiner->into, "{ __asm__(\"\" : : \"r\"(&*\"" MUTANT_MARK "%zu:\")); ",
                      i + 1);
        mutation_apply_within(mutants[i].mutation, statement, combiner->into);
        buffer_add_text(combiner->into, i + 1 < end ? " } else" : " }");
    }
    buffer_add_text(combiner->into, "\n#line 1 \"original\"\n} else { ");
    combiner->next = end;
}

static void add_original(struct combiner *combiner, const char *at, const char *end)
{
    while (combiner->next < combiner->count &&
           combiner->mutants[combiner->next].statement.start < end) {
        struct span statement = combiner->mutants[combiner->next].statement;
        buffer_add(combiner->into, at, (size_t)(statement.start - at));
        add_copies(combiner);
        at = statement.start + statement.size;
        add_original(combiner, statement.start, at);
        buffer_add_text(combiner->into, " } }");
    }
    buffer_add(combiner->into, at, (size_t)(end - at));
}

/* Nothing may come before an #include that is to be precompiled. */
static const char *past_leading_includes(const char *text)
{
    const char *rest = text;
    struct source_line line;
    while (next_filled_line(&rest, &line) && span_is(line.directive, "include"))
        text = rest;
    return text;
}

void combine_mutants(struct combined_mutant *mutants, size_t count, struct buffer *into)
{
    const struct source_file *source = mutants->mutation->source;
    const char *rest = past_leading_includes(source->text);
    qsort(mutants, count, sizeof *mutants, compare_places);
    buffer_add(into, source->text, (size_t)(rest - source->text));
    buffer_add_text(into,
                    "static volatile struct { char assize_mark[16]; unsigned assize_number; } "
                    "assize_choice __attribute__((used)) = {\"" CHOICE_MARK "\", 0};\n");
    add_original(&(struct combiner){mutants, count, 0, into}, rest, source->text + source->size);
}
