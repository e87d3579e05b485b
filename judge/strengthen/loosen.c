#include "judge/strengthen/loosen.h"

#include "core/file.h"
#include "judge/input/check.h"
#include "judge/input/print.h"
#include "judge/sandbox/interrupt.h"

#include <inttypes.h>
#include <string.h>

enum { TRIES_TO_FIT = 6, TRIES_TO_BREAK = 12 };

/* A validator that accepts these is taken to have no bound at all. */
#define FARTHEST_SIZE INT64_C(3000000)
#define FARTHEST_VALUE INT64_C(3000000000000000000)

/* One line of conditions. A bound's is `text`, `value` and `ending`. */
struct loose_line {
    enum { LINE_FIXED, LINE_RELATION, LINE_VALUE, LINE_SIZE, LINE_SUM, LINE_DROPPED } kind;
    const char *text, *ending;
    const char *subject; /* of a bound */
    int sign;            /* 1 for an upper bound, -1 for a lower one */
    int64_t value;
    const char *family; /* that keeps the rest of the input small */
};

struct loosening {
    struct worker *worker;
    const struct toolset *toolset;
    const struct test *like;
    const struct inference *inference;
    struct arena arena;
    struct loose_line *lines;
    size_t count;
};

bool draw_text(const char *description, const char *where, struct draw_request request,
               struct buffer *into)
{
    static const bool only_group[] = {true};
    AUTO_SPEC struct spec spec = {0};
    AUTO_INPUT struct input_value input = {0};
    struct error ignored;
    request.groups = request.groups ?: only_group;
    if (!spec_parse(&spec, "description", span_of(description), &ignored) ||
        (where && !spec_add_group(&spec, "draw", where, &ignored)) ||
        !input_draw(&input, &spec, &request, &ignored))
        return false;
    input_print(&input, into);
    return true;
}

static void add_line(struct loosening *all, struct loose_line line)
{
    *ARENA_APPEND(&all->arena, all->lines, all->count) = line;
}

static void add_bound(struct loosening *all, int kind, const char *subject, int sign, int64_t value)
{
    const char *text = arena_format(&all->arena, "%s %s ", subject, sign > 0 ? "<=" : ">=");
    add_line(all, (struct loose_line){kind, text, "", subject, sign, value, "one-case"});
}

static bool is_whole_bound(const struct spec *spec, const struct condition *condition)
{
    return condition->variable != NO_VARIABLE && !spec->variables[condition->variable].decimals &&
           (condition->comparison == EXPR_AT_MOST || condition->comparison == EXPR_AT_LEAST) &&
           expr_is_constant(condition->limit);
}

/* The sizes of several cases mostly have a bound on their sum, which inference does not guess. */
static void add_whole_bound(struct loosening *all, const struct condition *condition)
{
    const struct variable *variable = &all->inference->spec.variables[condition->variable];
    const struct meaning *meaning = &all->inference->model.meanings[condition->variable];
    int sign = condition->comparison == EXPR_AT_MOST ? 1 : -1;
    int64_t value = (int64_t)work_out(NULL, condition->limit).number.top;
    bool is_label = meaning->last.variable != NO_VARIABLE;
    add_bound(all, meaning->is_size ? LINE_SIZE : LINE_VALUE, variable->name, sign, value);
    if (meaning->is_size && variable->scope == ROOT_SCOPE)
        all->lines[all->count - 1].family = "least-size";
    if (sign < 0 && (meaning->is_size || is_label))
        all->lines[all->count - 1].kind = LINE_FIXED;
    if (sign > 0 && meaning->is_size && variable->scope != ROOT_SCOPE)
        add_bound(all, LINE_SUM, arena_format(&all->arena, "sum(%s)", variable->name), 1,
                  FARTHEST_SIZE);
}

/* As in `s in [a-z]{1,100}`. */
static bool add_length(struct loosening *all, const char *text, const struct expr *expr)
{
    if (expr->kind != EXPR_MATCHES || expr->pieces->least == expr->pieces->most)
        return false;
    const struct variable *word = &all->inference->spec.variables[expr->args[0]->variable];
    const char *subject = arena_format(&all->arena, "length(%s)", word->name);
    const char *start = arena_format(&all->arena, "%.*s,", (int)(strrchr(text, ',') - text), text);
    int64_t most = (int64_t)work_out(NULL, expr->pieces->most).number.top;
    /* Inference allows one letter more than it has seen. */
    add_line(all,
             (struct loose_line){LINE_SIZE, start, "}", subject, 1, most - (most > 1), "one-case"});
    if (word->scope != ROOT_SCOPE)
        add_bound(all, LINE_SUM, arena_format(&all->arena, "sum(%s)", subject), 1, FARTHEST_SIZE);
    return true;
}

/* A line with a bound in it comes apart, so that each bound can move alone. */
static void add_clause(struct loosening *all, size_t clause)
{
    static const char *const signs[] = {"==", "!=", "<", "<=", ">", ">="};
    const struct spec *spec = &all->inference->spec;
    const struct condition *end = spec->conditions + spec->condition_count;
    const char *text = spec->clauses[clause].written->line->text;
    bool has_bound = false, is_relation = false;
    text += strspn(text, " ");
    for (const struct condition *one = spec->conditions; one < end; one++) {
        if (one->clause != clause)
            continue;
        if (add_length(all, text, one->expr))
            return;
        has_bound |= is_whole_bound(spec, one);
        is_relation = one->expr->kind != EXPR_MATCHES && one->expr->kind != EXPR_AMONG &&
                      (one->variable == NO_VARIABLE || !expr_is_constant(one->limit));
    }
    if (!has_bound)
        add_line(all, (struct loose_line){is_relation ? LINE_RELATION : LINE_FIXED, .text = text});
    for (const struct condition *one = spec->conditions; has_bound && one < end; one++) {
        if (one->clause == clause && is_whole_bound(spec, one))
            add_whole_bound(all, one);
        else if (one->clause == clause && one->variable != NO_VARIABLE)
            add_line(all, (struct loose_line){
                              .text = arena_format(
                                  &all->arena, "%s %s %.*s", spec->variables[one->variable].name,
                                  signs[one->comparison - EXPR_EQUAL], (int)one->limit->text.size,
                                  one->limit->text.start)});
    }
}

/* One size may need others to grow with it, as vertices need edges. */
static char *write_description(const struct loosening *all, const struct loose_line *growing)
{
    const char *old = all->inference->text.data;
    AUTO_BUFFER struct buffer text = {0};
    buffer_format(&text, "%.*s\nwhere:\n", (int)(strstr(old, "\nwhere:\n") - old), old);
    for (const struct loose_line *line = all->lines; line < all->lines + all->count; line++) {
        bool is_lifted = growing && line != growing && line->kind == LINE_SIZE;
        if (line->kind != LINE_DROPPED && line->subject)
            buffer_format(&text, "    %s%" PRId64 "%s\n", line->text,
                          is_lifted && line->value < growing->value ? growing->value : line->value,
                          line->ending);
        else if (line->kind != LINE_DROPPED)
            buffer_format(&text, "    %s\n", line->text);
    }
    return buffer_take(&text);
}

static bool is_legal(const struct loosening *all, const struct buffer *input)
{
    AUTO_FREE char *path = trial_input_path(all->worker);
    struct error ignored;
    return file_write(path, buffer_text(input), input->size, &ignored) &&
           input_fits(all->worker, all->toolset, all->like, path);
}

/* Whether the validator accepts an input that reaches this far, and is tiny in all else. */
static bool can_reach(struct loosening *all, struct loose_line *line, int64_t reach)
{
    int64_t old = line->value;
    line->value = line->sign * reach;
    AUTO_FREE char *text = write_description(all, line->kind == LINE_SIZE ? line : NULL);
    AUTO_FREE char *where = xformat("%s == %" PRId64, line->subject, line->value);
    AUTO_BUFFER struct buffer input = {0};
    struct draw_request request = {.size = DRAW_TINY, .family = line->family};
    line->value = old;
    if (interrupt_signal())
        return false;
    if (line->kind == LINE_SUM)
        return draw_text(text, NULL,
                         (struct draw_request){.size = DRAW_LARGE, .family = "most-cases"},
                         &input) &&
               is_legal(all, &input);
    if (draw_text(text, where, request, &input))
        return is_legal(all, &input);
    /* The values of a list may have to differ. */
    request.family = line->sign > 0 ? "greatest" : "least";
    return line->kind == LINE_VALUE && draw_text(text, NULL, request, &input) &&
           is_legal(all, &input);
}

/* The least of 0, 1, 2, 3, 5, 10, 20 and so on that is greater; or -1, for a number below it. */
static int64_t next_round(int64_t number)
{
    static const int firsts[] = {1, 2, 3, 5};
    if (number < 0)
        return number < -1 ? -1 : 0;
    for (int64_t unit = 1;; unit *= 10)
        for (size_t i = 0; i < COUNT_OF(firsts); i++)
            if (firsts[i] * unit > number)
                return firsts[i] * unit;
}

/* Bisects the round numbers, where most bounds lie, and then what lies between two of them. */
static int64_t find_reach(struct loosening *all, struct loose_line *line, int64_t legal,
                          int64_t farthest)
{
    int64_t rounds[100];
    size_t low = 0, high = 0;
    if (legal >= farthest || !can_reach(all, line, legal + 1))
        return legal;
    for (int64_t at = ++legal; at < farthest; at = rounds[high++])
        rounds[high] = next_round(at);
    int64_t refused = farthest + 1;
    while (low < high) {
        size_t middle = (low + high) / 2, step = rounds[low] < 1000 ? 3 : 1;
        /* Large inputs are dear, so a size is approached from below. */
        if (line->kind != LINE_VALUE && middle > low + step)
            middle = low + step;
        if (can_reach(all, line, rounds[middle]))
            legal = rounds[middle], low = middle + 1;
        else
            refused = rounds[middle], high = middle;
    }
    for (int64_t next = legal + 1; next < refused; next = legal + (refused - legal + 1) / 2) {
        if (can_reach(all, line, next))
            legal = next;
        else
            refused = next;
    }
    return legal;
}

static void widen(struct loosening *all, struct loose_line *line)
{
    int64_t farthest = line->kind == LINE_VALUE ? FARTHEST_VALUE : FARTHEST_SIZE;
    int64_t reach = find_reach(all, line, line->sign * line->value, farthest);
    if (reach < farthest)
        line->value = line->sign * reach;
}

/* Only an input that breaks it can show that the validator does not mind. */
static void try_to_drop(struct loosening *all, struct loose_line *line)
{
    line->kind = LINE_DROPPED;
    AUTO_FREE char *text = write_description(all, NULL);
    AUTO_SPEC struct spec spec = {0};
    struct error ignored;
    line->kind = LINE_RELATION;
    if (!spec_parse(&spec, "description", span_of(text), &ignored) ||
        !spec_add_group(&spec, "guess", line->text, &ignored))
        return;
    for (uint64_t seed = 0; seed < TRIES_TO_BREAK; seed++) {
        AUTO_INPUT struct input_value input = {0};
        AUTO_BUFFER struct buffer printed = {0};
        struct draw_request request = {
            .seed = seed, .size = DRAW_SMALL, .mixes_families = seed % 2};
        struct breach breach;
        if (!input_draw(&input, &spec, &request, &ignored))
            return;
        if (input_holds(&input, (const bool[]){true}, &breach))
            continue;
        input_print(&input, &printed);
        line->kind = is_legal(all, &printed) ? LINE_DROPPED : LINE_RELATION;
        return;
    }
}

static bool draws_legal_inputs(const struct loosening *all)
{
    AUTO_FREE char *text = write_description(all, NULL);
    for (uint64_t seed = 0; seed < TRIES_TO_FIT; seed++) {
        AUTO_BUFFER struct buffer input = {0};
        struct draw_request request = {.seed = seed, .size = seed % 2 ? DRAW_SMALL : DRAW_TINY};
        if (draw_text(text, NULL, request, &input) && is_legal(all, &input))
            return true;
    }
    return false;
}

/* A sum follows its size's line, and is at least what one case may have. */
static void find_sums(struct loosening *all)
{
    for (struct loose_line *line = all->lines; line < all->lines + all->count; line++)
        if (line->kind == LINE_SUM && line[-1].value < FARTHEST_SIZE)
            line->value = line[-1].value;
    for (struct loose_line *line = all->lines; line < all->lines + all->count; line++)
        if (line->kind == LINE_SUM)
            line->value = find_reach(all, line, line->value, FARTHEST_SIZE);
}

char *loosen_description(struct worker *worker, const struct toolset *toolset,
                         const struct test *like, const struct inference *inference)
{
    struct loosening all = {worker, toolset, like, .inference = inference};
    char *text = NULL;
    for (size_t i = 0; i < inference->spec.clause_count; i++)
        add_clause(&all, i);
    if (draws_legal_inputs(&all)) {
        for (size_t i = all.count; i-- > 0;)
            if (all.lines[i].kind == LINE_RELATION)
                try_to_drop(&all, &all.lines[i]);
        for (size_t i = 0; i < all.count; i++)
            if (all.lines[i].kind == LINE_VALUE || all.lines[i].kind == LINE_SIZE)
                widen(&all, &all.lines[i]);
        find_sums(&all);
        text = write_description(&all, NULL);
    }
    arena_free(&all.arena);
    return text;
}
