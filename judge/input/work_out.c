#include "judge/input/work_out.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

void cursor_start(struct input_cursor *cursor, const struct input_value *input)
{
    memset(cursor, 0, sizeof *cursor);
    cursor->input = input;
    cursor->memos = (struct memo *)xcalloc((size_t)input->spec->memo_count, sizeof(struct memo));
}

void cursor_free(struct input_cursor *cursor)
{
    free(cursor->memos);
    cursor->memos = NULL;
}

void cursor_forget(struct input_cursor *cursor)
{
    for (int i = 0; i < cursor->input->spec->memo_count; i++)
        cursor->memos[i].row = 0;
}

bool cursor_next(struct input_cursor *cursor, int scope, bool *has_started)
{
    if (scope == ROOT_SCOPE) {
        bool is_first = !*has_started;
        *has_started = true;
        return is_first;
    }
    if (*has_started && ++cursor->rows[scope] < cursor_extent(cursor, scope).end)
        return true;
    while (cursor_next(cursor, cursor->input->spec->scopes[scope].parent, has_started)) {
        struct extent extent = cursor_extent(cursor, scope);
        cursor->rows[scope] = extent.first;
        if (extent.first < extent.end)
            return true;
    }
    return false;
}

static struct datum datum_in_state(enum datum_state state)
{
    struct datum datum = {state, {0, 1}, {"", 0}};
    return datum;
}

static struct datum datum_of(wide whole)
{
    struct datum datum = {DATUM_KNOWN, {whole, 1}, {"", 0}};
    return datum;
}

/* Applies the first `count` indexes of a lookup, of which the last goes to `scope`. */
static enum datum_state apply_indexes(struct input_cursor *cursor, const struct expr *expr,
                                      size_t count, int scope, size_t *row)
{
    if (count == 0) {
        *row = cursor->rows[scope];
        return DATUM_KNOWN;
    }
    enum datum_state state =
        apply_indexes(cursor, expr, count - 1, cursor->input->spec->scopes[scope].parent, row);
    if (state != DATUM_KNOWN)
        return state;
    struct extent extent = cursor->input->scopes[scope].extents[*row];
    struct datum index = work_out(cursor, expr->args[count - 1]);
    wide number = exact_floor(index.number);
    if (index.state != DATUM_KNOWN)
        return index.state;
    if (!exact_is_whole(index.number) || number < 1 || number > (wide)(extent.end - extent.first))
        return DATUM_MISSING;
    *row = extent.first + (size_t)number - 1;
    return DATUM_KNOWN;
}

enum datum_state find_row(struct input_cursor *cursor, const struct expr *expr, size_t *row)
{
    int scope = cursor->input->spec->variables[expr->variable].scope;
    enum datum_state state = apply_indexes(cursor, expr, expr->arg_count, scope, row);
    return state == DATUM_KNOWN && !cursor->input->columns[expr->variable].has[*row] ? DATUM_MISSING
                                                                                     : state;
}

static struct datum value_of_name(struct input_cursor *cursor, const struct expr *expr)
{
    const struct column *column = &cursor->input->columns[expr->variable];
    size_t row = 0;
    struct datum datum = datum_in_state(find_row(cursor, expr, &row));
    if (datum.state == DATUM_KNOWN && expr->type == TYPE_WORD) {
        datum.word = column->words[row];
    } else if (datum.state == DATUM_KNOWN) {
        datum.number.top = column->numbers[row];
        datum.number.bottom = power_of_ten(cursor->input->spec->variables[expr->variable].decimals);
    }
    return datum;
}

int compare_data(struct datum a, struct datum b, enum value_type type)
{
    if (type != TYPE_WORD)
        return exact_compare(a.number, b.number);
    int order =
        memcmp(a.word.start, b.word.start, a.word.size < b.word.size ? a.word.size : b.word.size);
    return order ? order : (a.word.size > b.word.size) - (a.word.size < b.word.size);
}

bool order_satisfies(int order, enum expr_kind comparison)
{
    return comparison == EXPR_EQUAL     ? order == 0
           : comparison == EXPR_UNEQUAL ? order != 0
           : comparison == EXPR_LESS    ? order < 0
           : comparison == EXPR_AT_MOST ? order <= 0
           : comparison == EXPR_GREATER ? order > 0
                                        : order >= 0;
}

void narrow_range(enum expr_kind comparison, struct exact limit, int decimals, wide *least,
                  wide *most)
{
    struct exact scaled;
    /* Such a limit is far outside what can be stored, so its scale does not matter. */
    if (!exact_multiply(limit, exact_of(power_of_ten(decimals)), &scaled))
        scaled = exact_of(exact_floor(limit));
    wide above = comparison == EXPR_GREATER ? exact_floor(scaled) + 1 : exact_ceiling(scaled);
    wide below = comparison == EXPR_LESS ? exact_ceiling(scaled) - 1 : exact_floor(scaled);
    if (!order_satisfies(-1, comparison) && above > *least)
        *least = above;
    if (!order_satisfies(1, comparison) && below < *most)
        *most = below;
}

static size_t occurrences(struct span word, struct span part)
{
    size_t count = 0;
    for (size_t i = 0; i + part.size <= word.size; i++)
        count += part.size == 1 ? word.start[i] == *part.start
                                : memcmp(word.start + i, part.start, part.size) == 0;
    return count;
}

static int different_letters(struct span word)
{
    bool is_seen[256] = {};
    int count = 0;
    for (size_t i = 0; i < word.size; i++) {
        count += !is_seen[(unsigned char)word.start[i]];
        is_seen[(unsigned char)word.start[i]] = true;
    }
    return count;
}

/* The place of its latest letter, from 1 for a or A. */
static int alphabet_size(struct span word)
{
    int size = 0;
    for (size_t i = 0; i < word.size; i++) {
        int place = tolower((unsigned char)word.start[i]) - 'a' + 1;
        size = place > size && place <= 26 ? place : size;
    }
    return size;
}

static struct datum match_pattern(struct input_cursor *cursor, const struct expr *expr,
                                  struct span word)
{
    wide fixed = 0;
    for (int pass = 0; pass < 2; pass++) {
        size_t at = 0;
        for (const struct piece *piece = expr->pieces; piece < expr->pieces + expr->piece_count;
             piece++) {
            struct datum least = work_out(cursor, piece->least),
                         most = work_out(cursor, piece->most);
            if (least.state != DATUM_KNOWN || most.state != DATUM_KNOWN)
                return least.state != DATUM_KNOWN ? least : most;
            wide size = piece->least == piece->most ? exact_floor(least.number)
                        : pass                      ? (wide)word.size - fixed
                                                    : 0;
            if (size < 0 || size > (wide)(word.size - at))
                return datum_of(false);
            fixed += pass ? 0 : size;
            if (pass && (size < exact_ceiling(least.number) || size > exact_floor(most.number)))
                return datum_of(false);
            for (size_t i = 0; pass && i < (size_t)size; i++)
                if (!piece->letters[(unsigned char)word.start[at + i]])
                    return datum_of(false);
            at += (size_t)size;
        }
        if (pass && at < word.size)
            return datum_of(false);
    }
    return datum_of(true);
}

/* Such a word is counted whole: NE is no N. */
static bool is_from_set(const struct spec *spec, const struct expr *word)
{
    if (word->kind != EXPR_NAME && word->kind != EXPR_LOOKUP)
        return false;
    const struct variable *variable = &spec->variables[word->variable];
    return variable->is_kind || (variable->form && variable->form->kind == EXPR_AMONG);
}

/* What one row adds to a count. */
static wide count_in_row(struct input_cursor *cursor, const struct expr *expr, struct datum *value)
{
    enum value_type type = expr->args[0]->type;
    if (expr->arg_count == 1)
        return type != TYPE_TRUTH || value->number.top;
    struct datum wanted = work_out(cursor, expr->args[1]);
    value->state = wanted.state;
    if (type == TYPE_WORD && !is_from_set(cursor->input->spec, expr->args[0]) &&
        (wanted.word.size == 1 || expr->scope == ROOT_SCOPE))
        return (wide)occurrences(value->word, wanted.word);
    return compare_data(*value, wanted, type) == 0;
}

static struct datum fold_rows(struct input_cursor *cursor, const struct expr *expr,
                              struct extent extent)
{
    bool adds = expr->kind == EXPR_SUM || expr->kind == EXPR_COUNT;
    struct datum total = datum_in_state(adds ? DATUM_KNOWN : DATUM_MISSING);
    for (size_t row = extent.first; row < extent.end; row++) {
        cursor->rows[expr->scope] = row;
        struct datum value = work_out(cursor, expr->args[0]);
        if (value.state == DATUM_KNOWN && expr->kind == EXPR_COUNT)
            value.number = exact_of(count_in_row(cursor, expr, &value));
        if (value.state == DATUM_MISSING)
            continue;
        if (value.state == DATUM_UNDEFINED ||
            (adds && !exact_add(total.number, value.number, &total.number)))
            return datum_in_state(DATUM_UNDEFINED);
        if (!adds && (total.state == DATUM_MISSING ||
                      (exact_compare(value.number, total.number) < 0) == (expr->kind == EXPR_MIN)))
            total = value;
    }
    return total;
}

/* A bare number stays as it is stored, which keeps distinct values distinct. */
static enum datum_state gather_cell(struct input_cursor *cursor, const struct expr *expr,
                                    const struct expr *arg, struct shape_rows *rows, size_t cell)
{
    const struct input_value *input = cursor->input;
    if (arg->kind == EXPR_NAME && arg->type == TYPE_NUMBER &&
        (expr->kind == EXPR_DISTINCT || !input->spec->variables[arg->variable].decimals)) {
        size_t row = cursor->rows[arg->home];
        rows->cells[cell] = input->columns[arg->variable].numbers[row];
        return input->columns[arg->variable].has[row] ? DATUM_KNOWN : DATUM_MISSING;
    }
    struct datum datum = work_out(cursor, arg);
    wide whole = arg->type == TYPE_WORD ? (wide)cell : exact_floor(datum.number);
    rows->cells[cell] = (int64_t)whole;
    if (arg->type == TYPE_WORD)
        rows->words[cell] = datum.word;
    return datum.state == DATUM_KNOWN &&
                   (!exact_is_whole(datum.number) || rows->cells[cell] != whole)
               ? DATUM_UNDEFINED
               : datum.state;
}

/* Takes all the rows at once, if each argument is a name with a whole number in every one. */
static bool gather_columns(const struct input_value *input, const struct expr *expr,
                           struct extent extent, struct shape_rows *rows)
{
    size_t count = extent.end - extent.first, width = rows->width;
    for (size_t k = 0; count && k < width; k++) {
        const struct expr *arg = expr->args[expr->arg_count - width + k];
        const struct column *column = &input->columns[arg->variable];
        if (arg->kind != EXPR_NAME || arg->type != TYPE_NUMBER || arg->home != expr->scope ||
            input->spec->variables[arg->variable].decimals ||
            memchr(column->has + extent.first, false, count))
            return false;
        for (size_t i = 0; i < count; i++)
            rows->cells[i * width + k] = column->numbers[extent.first + i];
    }
    rows->count = count;
    return true;
}

enum datum_state find_flaw(struct input_cursor *cursor, const struct expr *expr,
                           struct shape_flaw *flaw)
{
    struct extent extent = cursor_extent(cursor, expr->scope);
    size_t ends = is_shape(expr->kind) ? 2 : 0, width = expr->arg_count - ends,
           length = extent.end - extent.first;
    AUTO_FREE int64_t *cells = (int64_t *)xcalloc(length * width + 2, sizeof *cells);
    AUTO_FREE bool *is_word = (bool *)xcalloc(width, sizeof *is_word);
    bool has_words = false;
    for (size_t k = 0; k < width; k++)
        has_words |= is_word[k] = expr->args[ends + k]->type == TYPE_WORD;
    AUTO_FREE struct span *words =
        (struct span *)xcalloc(has_words ? length * width : 0, sizeof *words);
    struct shape_rows rows = {expr->kind, 0, width, cells, words, has_words ? is_word : NULL, 0, 0};
    enum datum_state state = DATUM_KNOWN;
    flaw->why[0] = '\0';
    flaw->row = SIZE_MAX;
    for (size_t k = 0; k < ends && state == DATUM_KNOWN; k++)
        state = gather_cell(cursor, expr, expr->args[k], &rows, k);
    if (state != DATUM_KNOWN)
        return state;
    rows.first = cells[0];
    rows.last = cells[1];
    if (gather_columns(cursor->input, expr, extent, &rows)) {
        judge_shape(&rows, flaw);
        flaw->row = flaw->row < rows.count ? extent.first + flaw->row : SIZE_MAX;
        return DATUM_KNOWN;
    }
    AUTO_FREE uint32_t *origins = (uint32_t *)xcalloc(length, sizeof *origins);
    for (size_t row = extent.first; row < extent.end; row++) {
        cursor->rows[expr->scope] = row;
        state = DATUM_KNOWN;
        for (size_t k = 0; k < width && state == DATUM_KNOWN; k++)
            state = gather_cell(cursor, expr, expr->args[ends + k], &rows, rows.count * width + k);
        if (state == DATUM_UNDEFINED)
            return state;
        if (state == DATUM_KNOWN)
            origins[rows.count++] = (uint32_t)row;
    }
    judge_shape(&rows, flaw);
    flaw->row = flaw->row < rows.count ? origins[flaw->row] : SIZE_MAX;
    return DATUM_KNOWN;
}

static struct datum work_out_aggregate(struct input_cursor *cursor, const struct expr *expr)
{
    struct memo *memo = &cursor->memos[expr->memo];
    if (memo->row == cursor->rows[expr->home] + 1)
        return memo->datum;
    struct extent extent = cursor_extent(cursor, expr->scope);
    /* The caller may be partway through the same rows, or through those of a scope inside. */
    size_t rows[SPEC_MOST_SCOPES], size = cursor->input->spec->scope_count * sizeof *rows;
    struct shape_flaw flaw;
    memcpy(rows, cursor->rows, size);
    if (!extent.exists) {
        memo->datum = datum_in_state(DATUM_MISSING);
    } else if (expr->type == TYPE_TRUTH) {
        memo->datum = datum_in_state(find_flaw(cursor, expr, &flaw));
        memo->datum.number.top = !flaw.why[0];
    } else {
        memo->datum = fold_rows(cursor, expr, extent);
    }
    memcpy(cursor->rows, rows, size);
    memo->row = cursor->rows[expr->home] + 1;
    return memo->datum;
}

static struct datum letter_at(struct datum word, struct exact index)
{
    wide place = exact_floor(index);
    if (!exact_is_whole(index) || place < 1 || place > (wide)word.word.size)
        return datum_in_state(DATUM_MISSING);
    word.word.start += (size_t)place - 1;
    word.word.size = 1;
    return word;
}

static struct datum apply_to_two(const struct expr *expr, struct datum a, struct datum b)
{
    struct datum result = datum_of(0);
    bool is_defined = true;
    switch (expr->kind) {
    case EXPR_ADD:
        is_defined = exact_add(a.number, b.number, &result.number);
        break;
    case EXPR_SUBTRACT:
        is_defined = exact_subtract(a.number, b.number, &result.number);
        break;
    case EXPR_MULTIPLY:
        is_defined = exact_multiply(a.number, b.number, &result.number);
        break;
    case EXPR_DIVIDE:
        is_defined = exact_divide(a.number, b.number, &result.number);
        break;
    case EXPR_MODULO:
        is_defined = exact_modulo(a.number, b.number, &result.number);
        break;
    case EXPR_POWER:
        is_defined = exact_power(a.number, b.number, &result.number);
        break;
    case EXPR_GCD:
        is_defined = exact_gcd(a.number, b.number, &result.number);
        break;
    case EXPR_DECIMALS:
        is_defined = exact_power(exact_of(10), b.number, &b.number) &&
                     exact_multiply(a.number, b.number, &a.number);
        result = datum_of(is_defined && exact_is_whole(a.number));
        break;
    case EXPR_LESSER:
    case EXPR_LARGER:
        return (exact_compare(a.number, b.number) < 0) == (expr->kind == EXPR_LESSER) ? a : b;
    case EXPR_LETTER:
        return letter_at(a, b.number);
    case EXPR_OCCURS:
        return datum_of((wide)occurrences(a.word, b.word));
    case EXPR_AND:
    case EXPR_OR:
        return b;
    default:
        return datum_of(order_satisfies(compare_data(a, b, expr->args[0]->type), expr->kind));
    }
    return is_defined ? result : datum_in_state(DATUM_UNDEFINED);
}

static struct datum apply_to_args(struct input_cursor *cursor, const struct expr *expr)
{
    struct datum first = work_out(cursor, expr->args[0]);
    if (first.state != DATUM_KNOWN)
        return first;
    bool is_true = first.number.top != 0;
    /* The first part may guard the second, as in b == 0 or a % b == 0. */
    if ((expr->kind == EXPR_AND && !is_true) || (expr->kind == EXPR_OR && is_true))
        return first;
    switch (expr->kind) {
    case EXPR_NEGATE:
    case EXPR_ABS:
        first.number.top *= expr->kind == EXPR_NEGATE || first.number.top < 0 ? -1 : 1;
        return first;
    case EXPR_NOT:
        return datum_of(!is_true);
    case EXPR_FLOOR:
        return datum_of(exact_floor(first.number));
    case EXPR_LENGTH:
        return datum_of((wide)first.word.size);
    case EXPR_DIFFERENT_LETTERS:
        return datum_of(different_letters(first.word));
    case EXPR_ALPHABET:
        return datum_of(alphabet_size(first.word));
    case EXPR_MATCHES:
        return match_pattern(cursor, expr, first.word);
    case EXPR_AMONG:
        for (size_t i = 1; i < expr->arg_count; i++)
            if (compare_data(first, work_out(cursor, expr->args[i]), expr->args[0]->type) == 0)
                return datum_of(true);
        return datum_of(false);
    default:
        break;
    }
    struct datum second = work_out(cursor, expr->args[1]);
    return second.state == DATUM_KNOWN ? apply_to_two(expr, first, second) : second;
}

struct datum work_out(struct input_cursor *cursor, const struct expr *expr)
{
    if (expr->kind == EXPR_NAME || expr->kind == EXPR_LOOKUP)
        return value_of_name(cursor, expr);
    if (expr->kind == EXPR_INDEX)
        return datum_of(
            (wide)(cursor->rows[expr->scope] - cursor_extent(cursor, expr->scope).first) + 1);
    if (expr->kind != EXPR_NUMBER && expr->kind != EXPR_WORD)
        return is_aggregate(expr->kind) ? work_out_aggregate(cursor, expr)
                                        : apply_to_args(cursor, expr);
    struct datum constant = datum_of(0);
    if (expr->kind == EXPR_WORD)
        constant.word = expr->word;
    else
        constant.number = expr->number;
    return constant;
}

bool work_out_count(struct input_cursor *cursor, const struct expr *expr, size_t *count)
{
    struct datum datum = work_out(cursor, expr);
    wide whole = exact_floor(datum.number);
    *count = (size_t)whole;
    return datum.state == DATUM_KNOWN && exact_is_whole(datum.number) && whole >= 0 &&
           whole <= INPUT_MOST_ROWS;
}
