/* Guesses conditions, and keeps those that every input meets. */
#include "judge/input/infer.h"

#include "judge/input/check.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_CHOICES = 6,
    MOST_COMPARED = 6,
    MOST_MARKS = 8,
    ROWS_TO_BELIEVE = 6,
    LONGEST_GUESS = 200
};

struct guesser {
    struct spec *spec;
    const struct input_value *inputs;
    size_t count;
    enum infer_purpose purpose;
    struct buffer *into;
    struct input_model model;
    char guess[LONGEST_GUESS]; /* the last */
    struct seen {
        size_t rows, lists;  /* how many values, and in how many lists of two or more */
        int64_t least, most; /* of a word, its length */
        int limit;           /* the size that it never passes, or NO_VARIABLE */
        bool is_from_zero, is_edge_end;
    } seen[SPEC_MOST_VARIABLES];
};

static bool holds(struct guesser *guesser, const char *format, ...) PRINTF_LIKE(2, 3);
static bool holds(struct guesser *guesser, const char *format, ...)
{
    struct spec *spec = guesser->spec;
    size_t first = spec->condition_count;
    struct error ignored;
    struct breach breach;
    va_list args;
    va_start(args, format);
    vsnprintf(guesser->guess, sizeof guesser->guess, format, args);
    va_end(args);
    bool is_true = spec_add_group(spec, "guess", guesser->guess, &ignored);
    for (size_t i = 0; is_true && i < guesser->count; i++) {
        AUTO_CURSOR struct input_cursor cursor;
        cursor_start(&cursor, &guesser->inputs[i]);
        for (size_t j = first; is_true && j < spec->condition_count; j++)
            is_true = condition_holds(&cursor, &spec->conditions[j], &breach);
    }
    return is_true;
}

/* Writes the last guess if it held. */
static bool keep(struct guesser *guesser, bool has_held)
{
    if (has_held)
        buffer_format(guesser->into, "    %s\n", guesser->guess);
    return has_held;
}

static const char *name_of(const struct guesser *guesser, int variable)
{
    return guesser->spec->variables[variable].name;
}

static bool is_whole(const struct guesser *guesser, int index)
{
    const struct variable *variable = &guesser->spec->variables[index];
    return variable->type == TYPE_NUMBER && !variable->decimals && !variable->is_kind &&
           guesser->seen[index].rows > 0;
}

static struct seen survey(const struct guesser *guesser, int variable)
{
    int scope = guesser->spec->variables[variable].scope;
    int parent = guesser->spec->scopes[scope].parent;
    struct seen seen = {.limit = NO_VARIABLE};
    for (const struct input_value *input = guesser->inputs;
         input < guesser->inputs + guesser->count; input++) {
        const struct column *column = &input->columns[variable];
        for (size_t row = 0; row < input->scopes[scope].count; row++) {
            if (!column->has[row])
                continue;
            int64_t value = column->words ? (int64_t)column->words[row].size : column->numbers[row];
            seen.least = seen.rows && seen.least < value ? seen.least : value;
            seen.most = seen.rows && seen.most > value ? seen.most : value;
            seen.rows++;
        }
        for (size_t row = 0; parent != NO_SCOPE && row < input->scopes[parent].count; row++)
            seen.lists +=
                input->scopes[scope].extents[row].end - input->scopes[scope].extents[row].first > 1;
    }
    return seen;
}

/* Whether a whole number is read before the variable, and is the same for all its list. */
static bool is_above(const struct guesser *guesser, int size, int variable)
{
    const struct spec *spec = guesser->spec;
    int scope = spec->variables[size].scope, own = spec->variables[variable].scope;
    bool heads_block = scope == ROOT_SCOPE;
    for (size_t i = 0; i < spec->scope_count; i++)
        heads_block |= spec->scopes[i].parent == scope;
    return size < variable && is_whole(guesser, size) && scope_is_within(spec, own, scope) &&
           (scope != own || heads_block || spec->variables[variable].type == TYPE_WORD);
}

static void write_number(struct buffer *into, int64_t number, int decimals)
{
    int64_t unit = power_of_ten(decimals), first = number / unit;
    int zeros = 0;
    for (; first && first % 10 == 0; first /= 10)
        zeros++;
    if (number % unit || zeros < 6 || first > 9 || first < -9)
        exact_print(into, (struct exact){number, unit});
    else if (first == 1 || first == -1)
        buffer_format(into, "%s10^%d", first < 0 ? "-" : "", zeros);
    else
        buffer_format(into, "%d * 10^%d", (int)first, zeros);
}

/* The size that the variable stays under and comes closest to. */
static void find_limit(struct guesser *guesser, int variable)
{
    struct seen *seen = &guesser->seen[variable];
    const char *name = name_of(guesser, variable);
    for (int size = 0; seen->least >= 0 && size < variable; size++) {
        const char *limit = name_of(guesser, size);
        if (is_above(guesser, size, variable) && seen->most <= guesser->seen[size].most &&
            holds(guesser, "%s <= %s", name, limit) &&
            !holds(guesser, "2 * %s <= %s", name, limit) &&
            (seen->limit == NO_VARIABLE ||
             guesser->seen[size].most < guesser->seen[seen->limit].most ||
             holds(guesser, "%s < %s", limit, name_of(guesser, seen->limit))))
            seen->limit = size;
    }
    seen->is_from_zero = seen->limit != NO_VARIABLE && seen->least == 0 &&
                         holds(guesser, "%s < %s", name, name_of(guesser, seen->limit));
}

static int64_t least_of(const struct guesser *guesser, int index)
{
    const struct variable *variable = &guesser->spec->variables[index];
    const struct seen *seen = &guesser->seen[index];
    int64_t floor = 1;
    if (seen->least < 0)
        return guesser->purpose == INFER_DRAFT ? round_limit(seen->least) : seen->least;
    for (size_t i = 0; i < guesser->spec->scope_count; i++)
        if (guesser->model.counts[i].variable == index && guesser->model.counts[i].offset < 0)
            floor = 2;
    bool is_label = seen->limit != NO_VARIABLE && variable->scope != ROOT_SCOPE;
    bool is_free = guesser->model.meanings[index].is_size || is_label ||
                   (guesser->purpose == INFER_DRAFT && !variable->decimals && seen->least > 3);
    return is_free && seen->least > floor ? floor : seen->least;
}

static void write_bounds(struct guesser *guesser, int index)
{
    const struct seen *seen = &guesser->seen[index];
    const char *name = name_of(guesser, index);
    int decimals = guesser->spec->variables[index].decimals;
    int64_t most =
        guesser->purpose == INFER_DRAFT && seen->most > 30 ? round_limit(seen->most) : seen->most;
    if (decimals)
        buffer_format(guesser->into, "    decimals(%s, %d)\n", name, decimals);
    if (!seen->rows)
        return;
    for (int size = 0; guesser->count > 2 && is_whole(guesser, index) && size < index; size++)
        if (is_above(guesser, size, index) &&
            guesser->seen[size].least < guesser->seen[size].most &&
            (keep(guesser, holds(guesser, "%s == %s", name, name_of(guesser, size))) ||
             keep(guesser, holds(guesser, "%s == %s - 1", name, name_of(guesser, size)))))
            return;
    buffer_add_text(guesser->into, "    ");
    write_number(guesser->into, least_of(guesser, index), decimals);
    buffer_format(guesser->into, " <= %s", name);
    if (seen->limit != NO_VARIABLE) {
        buffer_format(guesser->into, " %s %s\n",
                      seen->is_from_zero ? "<" : "<=", name_of(guesser, seen->limit));
        if (seen->most >= guesser->seen[seen->limit].most / 4)
            return;
        buffer_format(guesser->into, "    %s", name);
    }
    buffer_add_text(guesser->into, " <= ");
    write_number(guesser->into, most, decimals);
    buffer_add_char(guesser->into, '\n');
}

static void write_class(struct buffer *into, const bool *letters)
{
    buffer_add_char(into, '[');
    for (int first = ' ', last; first <= '~'; first = last + 1) {
        for (last = first; letters[first] && last < '~' && letters[last + 1];)
            last++;
        last = last == first + 1 ? first : last;
        if (letters[first])
            buffer_format(into, "%s%c", strchr("\\]^-", first) ? "\\" : "", first);
        if (last > first)
            buffer_format(into, "-%s%c", strchr("\\]^-", last) ? "\\" : "", last);
    }
    buffer_add_char(into, ']');
}

/* Notes the letters of a word, and its values if they are few names. Returns how many those are. */
static size_t survey_words(const struct guesser *guesser, int variable, bool *letters,
                           struct span *choices)
{
    size_t count = 0;
    for (const struct input_value *input = guesser->inputs;
         input < guesser->inputs + guesser->count; input++)
        for (size_t row = 0; row < input->scopes[guesser->spec->variables[variable].scope].count;
             row++) {
            if (!input->columns[variable].has[row])
                continue;
            struct span word = input->columns[variable].words[row];
            size_t place = 0;
            for (size_t i = 0; i < word.size; i++) {
                letters[(unsigned char)word.start[i]] = true;
                count = isalpha((unsigned char)word.start[i]) && i < 20 ? count : MOST_CHOICES + 1;
            }
            while (count <= MOST_CHOICES && place < count && !span_equals(choices[place], word))
                place++;
            if (count <= MOST_CHOICES && place == count)
                choices[count++] = word;
        }
    return count <= MOST_CHOICES ? count : 0;
}

static void write_word(struct guesser *guesser, int index)
{
    const struct seen *seen = &guesser->seen[index];
    const char *name = name_of(guesser, index);
    bool letters[256] = {[' '] = guesser->spec->variables[index].has_spaces};
    struct span choices[MOST_CHOICES + 1];
    size_t choice_count = survey_words(guesser, index, letters, choices);
    buffer_format(guesser->into, "    %s in ", name);
    letters['a'] |= !memchr(letters + ' ', true, '~' - ' ' + 1);
    for (int size = index; size-- > 0;) {
        if (!is_above(guesser, size, index) ||
            !holds(guesser, "length(%s) == %s", name, name_of(guesser, size)))
            continue;
        write_class(guesser->into, letters);
        buffer_format(guesser->into, "{%s}\n", name_of(guesser, size));
        return;
    }
    if (choice_count && !letters[' '] && seen->most > 1 && seen->rows >= 4 * choice_count) {
        for (size_t i = 0; i < choice_count; i++)
            buffer_format(guesser->into, "%s%.*s", i ? ", " : "{", (int)choices[i].size,
                          choices[i].start);
        buffer_add_text(guesser->into, "}\n");
        return;
    }
    write_class(guesser->into, letters);
    if (seen->least == seen->most && seen->rows >= ROWS_TO_BELIEVE && guesser->count > 2)
        buffer_format(guesser->into, seen->most == 1 ? "\n" : "{%lld}\n", (long long)seen->most);
    else
        buffer_format(guesser->into, "{%d,%lld}\n", seen->least > 0 || !letters[' '],
                      (long long)(guesser->purpose == INFER_DRAFT
                                      ? round_limit(seen->most + !seen->most)
                                      : seen->most + 1));
}

/* A size that a word's length follows is bounded as a size, so words are looked at first. */
static void find_lengths(struct guesser *guesser, int index)
{
    for (int size = index; size-- > 0;)
        if (is_above(guesser, size, index) &&
            holds(guesser, "length(%s) == %s", name_of(guesser, index), name_of(guesser, size))) {
            guesser->model.meanings[size].is_size = true;
            return;
        }
}

static void guess_graph(struct guesser *guesser, int one, int other)
{
    const struct seen *seen = guesser->seen;
    bool is_from_zero = seen[one].least == 0 || seen[other].least == 0;
    int size = NO_VARIABLE;
    char args[LONGEST_GUESS / 2];
    for (int side = 0; side < 2 && size == NO_VARIABLE; side++) {
        int limit = seen[side ? one : other].limit;
        if (limit == NO_VARIABLE ||
            guesser->spec->variables[limit].scope == guesser->spec->variables[one].scope)
            continue;
        snprintf(args, sizeof args, "%s%s%s, %s, %s", is_from_zero ? "0.." : "",
                 name_of(guesser, limit), is_from_zero ? "-1" : "", name_of(guesser, one),
                 name_of(guesser, other));
        size = holds(guesser, "graph(%s)", args) ? limit : NO_VARIABLE;
    }
    struct linear count = guesser->model.counts[guesser->spec->variables[one].scope];
    if (size == NO_VARIABLE)
        return;
    bool is_graph = keep(guesser, holds(guesser, "tree(%s)", args));
    if (!is_graph && count.variable != size) {
        is_graph = keep(guesser, holds(guesser, "simple(%s)", args));
        is_graph |= keep(guesser, holds(guesser, "connected(%s)", args));
    }
    guesser->model.meanings[size].is_size |= is_graph;
    guesser->seen[one].is_edge_end = guesser->seen[other].is_edge_end = is_graph;
}

static bool are_together(const struct guesser *guesser, int one, int other)
{
    const struct spec *spec = guesser->spec;
    int scope = spec->variables[one].scope;
    if (spec->variables[other].scope != scope || !is_whole(guesser, one) ||
        !is_whole(guesser, other))
        return false;
    for (size_t i = 0; i < guesser->count; i++)
        for (size_t row = 0; row < guesser->inputs[i].scopes[scope].count; row++)
            if (guesser->inputs[i].columns[one].has[row] &&
                guesser->inputs[i].columns[other].has[row])
                return true;
    return false;
}

static void guess_pair(struct guesser *guesser, int one, int other)
{
    static const char *const signs[] = {"<", "<=", ">", ">=", "!="};
    const struct seen *left = &guesser->seen[one], *right = &guesser->seen[other];
    bool are_labels = left->limit != NO_VARIABLE && left->limit == right->limit;
    if (right->limit == one || left->rows < ROWS_TO_BELIEVE || left->most < right->least ||
        right->most < left->least)
        return;
    for (size_t i = 0; i < COUNT_OF(signs) - (!are_labels || left->is_edge_end); i++)
        if (keep(guesser, holds(guesser, "%s %s %s", name_of(guesser, one), signs[i],
                                name_of(guesser, other))))
            return;
}

static void guess_list(struct guesser *guesser, int index)
{
    static const char *const signs[] = {"<", "<=", ">", ">="};
    const struct seen *seen = &guesser->seen[index];
    const char *name = name_of(guesser, index);
    struct linear count = guesser->model.counts[guesser->spec->variables[index].scope];
    if (count.variable != NO_VARIABLE && count.offset == -1 && !seen->is_edge_end) {
        const char *size = name_of(guesser, count.variable);
        if (keep(guesser, holds(guesser, "tree(%s, %s, i + 1)", size, name) ||
                              holds(guesser, "tree(0..%s-1, %s, i)", size, name))) {
            keep(guesser, holds(guesser, "%s < i", name) || holds(guesser, "%s <= i", name));
            return;
        }
    }
    if (!seen->lists || seen->is_edge_end ||
        keep(guesser, holds(guesser, "permutation(%s)", name) ||
                          holds(guesser, "permutation(%s + 1)", name)) ||
        seen->rows < ROWS_TO_BELIEVE || seen->least == seen->most)
        return;
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (keep(guesser, holds(guesser, "%s[i] %s %s[i + 1]", name, signs[i], name)))
            return;
    keep(guesser, holds(guesser, "distinct(%s)", name));
}

/* A grid often has just one start, or two pieces. */
static void guess_marks(struct guesser *guesser, int index)
{
    bool letters[256] = {0};
    struct span choices[MOST_CHOICES + 1];
    size_t kinds = 0;
    if (guesser->count <= 2 || guesser->seen[index].rows < ROWS_TO_BELIEVE)
        return;
    survey_words(guesser, index, letters, choices);
    for (int letter = '!'; letter <= '~'; letter++)
        kinds += letters[letter];
    if (kinds > MOST_MARKS)
        return;
    for (int letter = '!'; letter <= '~'; letter++)
        for (int count = 1; letters[letter] && !strchr("'\\", letter) && count <= 2; count++)
            keep(guesser,
                 holds(guesser, "count(%s, '%c') == %d", name_of(guesser, index), letter, count));
}

void infer_conditions(struct spec *spec, const struct input_value *inputs, size_t count,
                      enum infer_purpose purpose, struct buffer *into)
{
    AUTO_FREE struct guesser *guesser = xcalloc(1, sizeof *guesser);
    AUTO_BUFFER struct buffer relations = {0};
    int variables = (int)spec->variable_count;
    *guesser = (struct guesser){spec, inputs, count, purpose, .into = &relations};
    model_start(&guesser->model, spec, NULL, false);
    for (int i = 0; i < variables; i++) {
        guesser->seen[i] = survey(guesser, i);
        if (is_whole(guesser, i))
            find_limit(guesser, i);
        else if (spec->variables[i].type == TYPE_WORD && !spec->variables[i].is_kind)
            find_lengths(guesser, i);
    }
    for (int i = 0; i < variables; i++) {
        int scope = spec->variables[i].scope;
        if (scope != ROOT_SCOPE && i + 1 < variables && !spec->variables[i].may_lack &&
            (i == 0 || spec->variables[i - 1].scope != scope) && are_together(guesser, i, i + 1))
            guess_graph(guesser, i, i + 1);
        for (int other = i + 1; other < variables && other < i + MOST_COMPARED; other++)
            if (are_together(guesser, i, other))
                guess_pair(guesser, i, other);
        if (scope != ROOT_SCOPE && is_whole(guesser, i) && !guesser->model.meanings[i].is_size)
            guess_list(guesser, i);
        if (scope != ROOT_SCOPE && spec->variables[i].type == TYPE_WORD &&
            !spec->variables[i].is_kind)
            guess_marks(guesser, i);
    }
    guesser->into = into;
    for (int i = 0; i < variables; i++)
        if (!spec->variables[i].is_kind)
            (spec->variables[i].type == TYPE_WORD ? write_word : write_bounds)(guesser, i);
    buffer_add_text(into, buffer_text(&relations));
}
