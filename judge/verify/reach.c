#include "judge/verify/reach.h"

#include "core/scan.h"

#include <string.h>

/* Bounds are compared in pairs, and a validator may put an index in each name. */
enum { MOST_BOUNDS = 2000, LONGEST_LINE = 300 };

void reach_free(struct reach *reach)
{
    arena_free(&reach->arena);
}

static struct bound *find_or_add(struct reach *reach, const char *name, enum bound_kind kind,
                                 int group)
{
    for (size_t i = 0; i < reach->count; i++) {
        struct bound *bound = &reach->bounds[i];
        if (bound->kind == kind && bound->group == group && strcmp(bound->name, name) == 0)
            return bound;
    }
    if (reach->count == MOST_BOUNDS)
        return NULL;
    struct bound *added = ARENA_APPEND(&reach->arena, reach->bounds, reach->count);
    *added = (struct bound){.name = arena_copy(&reach->arena, name), .kind = kind, .group = group};
    return added;
}

static void note_hit(struct bound *bound, const char *rest, const char *mark)
{
    if (bound && strstr(rest, mark))
        bound->hit = true;
}

/* testlib writes ? for a bound that changes within the test. */
static void note_value(struct reach *reach, struct bound *bound, struct scanner *values)
{
    struct span value;
    if (!scan_token(values, &value) || !bound)
        return;
    if (span_is(value, "?") || (bound->value && !span_is(value, bound->value)))
        bound->varies = true;
    else if (!bound->value)
        bound->value = arena_keep(&reach->arena, xstrndup(value.start, value.size));
}

static void add_line(struct reach *reach, char *line, int group)
{
    char *open = strchr(line, '"'), *close = strrchr(line, '"');
    if (open == close || close[1] != ':')
        return;
    const char *name = open + 1, *rest = close + 2;
    *open = *close = '\0';
    if (!*line) {
        note_hit(find_or_add(reach, name, BOUND_LEAST, group), rest, "min-value-hit");
        note_hit(find_or_add(reach, name, BOUND_GREATEST, group), rest, "max-value-hit");
    } else if (strcmp(line, "feature ") == 0) {
        note_hit(find_or_add(reach, name, BOUND_FEATURE, group), rest, "hit");
    } else if (strcmp(line, "constant-bounds ") == 0) {
        struct scanner values;
        scan_start(&values, rest, strlen(rest));
        note_value(reach, find_or_add(reach, name, BOUND_LEAST, group), &values);
        note_value(reach, find_or_add(reach, name, BOUND_GREATEST, group), &values);
    }
}

void reach_add_log(struct reach *reach, struct span log, int group)
{
    struct scanner scanner;
    scan_start(&scanner, log.start, log.size);
    for (struct span line; scan_line(&scanner, &line);) {
        AUTO_BUFFER struct buffer text = {0};
        if (line.size == 0 || line.size > LONGEST_LINE)
            continue;
        text_add_printable(&text, line, false);
        add_line(reach, text.data, group);
    }
}

static bool is_same_side(const struct bound *one, const struct bound *other)
{
    return one->kind == other->kind && strcmp(one->name, other->name) == 0;
}

/* Whether it is a number in every group. */
static bool is_constant(const struct reach *reach, const struct bound *bound)
{
    for (size_t i = 0; i < reach->count; i++)
        if (is_same_side(bound, &reach->bounds[i]) &&
            (reach->bounds[i].varies || !reach->bounds[i].value))
            return false;
    return true;
}

static char *describe_miss(const struct bound *bound, bool constant, const char *group)
{
    AUTO_FREE char *tests = group ? xformat("no test of group %s", group) : xstrdup("no test");
    if (bound->kind == BOUND_FEATURE)
        return xformat("%s has the feature \"%s\"", tests, bound->name);
    return xformat("%s has %s at its %s%s%s", tests, bound->name,
                   bound->kind == BOUND_LEAST ? "least" : "greatest", constant ? ", " : "",
                   constant ? bound->value : "");
}

size_t reach_report(const struct reach *reach, const struct task *task, struct words *missed)
{
    size_t total = 0;
    for (const struct bound *bound = reach->bounds; bound < reach->bounds + reach->count; bound++) {
        bool constant = is_constant(reach, bound), hit = false, is_first = true, shared = false;
        for (const struct bound *other = reach->bounds; other < reach->bounds + reach->count;
             other++) {
            if (!is_same_side(bound, other) ||
                (constant && strcmp(bound->value, other->value) != 0))
                continue;
            hit |= other->hit;
            is_first &= other >= bound;
            shared |= other != bound;
        }
        total += is_first;
        if (is_first && !hit)
            words_take(missed, describe_miss(bound, constant,
                                             shared || bound->group == NO_GROUP
                                                 ? NULL
                                                 : task->scoring.groups[bound->group].name));
    }
    return total;
}
