#include "judge/input/value.h"

#include "core/scan.h"

#include <stdlib.h>
#include <string.h>

static void *grown(void *items, size_t count, size_t capacity, size_t size)
{
    if (!items)
        return xcalloc(capacity, size);
    char *larger = (char *)xrealloc(items, capacity, size);
    memset(larger + count * size, 0, (capacity - count) * size);
    return larger;
}

static void grow_scope(struct input_value *input, int scope, size_t capacity)
{
    const struct spec *spec = input->spec;
    size_t old = input->scopes[scope].capacity;
    for (size_t i = 0; i < spec->variable_count; i++) {
        struct column *column = &input->columns[i];
        if (spec->variables[i].scope != scope)
            continue;
        column->has = (bool *)grown(column->has, old, capacity, sizeof(bool));
        if (spec->variables[i].type == TYPE_WORD)
            column->words = (struct span *)grown(column->words, old, capacity, sizeof(struct span));
        else
            column->numbers = (int64_t *)grown(column->numbers, old, capacity, sizeof(int64_t));
    }
    for (size_t i = 0; i < spec->scope_count; i++)
        if (spec->scopes[i].parent == scope)
            input->scopes[i].extents = (struct extent *)grown(input->scopes[i].extents, old,
                                                              capacity, sizeof(struct extent));
    input->scopes[scope].capacity = capacity;
}

void input_start(struct input_value *input, const struct spec *spec)
{
    memset(input, 0, sizeof *input);
    input->spec = spec;
    input->scopes = (struct scope_rows *)xcalloc(spec->scope_count, sizeof *input->scopes);
    input->columns = (struct column *)xcalloc(spec->variable_count, sizeof *input->columns);
    input->scopes[ROOT_SCOPE].extents = (struct extent *)xcalloc(1, sizeof(struct extent));
    input_open(input, ROOT_SCOPE, 0);
    input_add_rows(input, ROOT_SCOPE, 0, 1);
}

void input_free(struct input_value *input)
{
    for (size_t i = 0; input->spec && i < input->spec->variable_count; i++) {
        free(input->columns[i].numbers);
        free(input->columns[i].words);
        free(input->columns[i].has);
    }
    for (size_t i = 0; input->spec && i < input->spec->scope_count; i++)
        free(input->scopes[i].extents);
    free(input->scopes);
    free(input->columns);
    arena_free(&input->arena);
    memset(input, 0, sizeof *input);
}

void input_open(struct input_value *input, int scope, size_t parent_row)
{
    struct extent extent = {input->scopes[scope].count, input->scopes[scope].count, true};
    input->scopes[scope].extents[parent_row] = extent;
}

void input_reserve(struct input_value *input, int scope, size_t count)
{
    size_t used = input->scopes[scope].count;
    if (used + count > input->scopes[scope].capacity)
        grow_scope(input, scope, count > used ? used + count : 2 * used);
}

size_t input_add_rows(struct input_value *input, int scope, size_t parent_row, size_t count)
{
    struct scope_rows *rows = &input->scopes[scope];
    size_t first = rows->count;
    input_reserve(input, scope, count);
    rows->extents[parent_row].end = rows->count += count;
    input->row_count += count;
    return first;
}

void input_choose(struct input_value *input, const struct item *choice, size_t row,
                  size_t alternative)
{
    struct span literal = literal_of(choice->items[alternative]);
    long long number = 0;
    if (input->spec->variables[choice->variable].type == TYPE_WORD)
        input_set_word(input, choice->variable, row, literal);
    else if (span_to_integer(literal, &number))
        input_set_number(input, choice->variable, row, number);
}

size_t input_choice(const struct input_value *input, const struct item *choice, size_t row)
{
    const struct column *kinds = &input->columns[choice->variable];
    for (size_t i = 1; i < choice->item_count; i++) {
        struct span literal = literal_of(choice->items[i]);
        long long number = 0;
        if (kinds->words ? span_equals(literal, kinds->words[row])
                         : span_to_integer(literal, &number) && number == kinds->numbers[row])
            return i;
    }
    return 0;
}
