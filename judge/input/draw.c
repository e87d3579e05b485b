/* Makes attempts at an input until one passes the check, and says why if none does. */
#include "judge/input/draw.h"

#include "judge/input/check.h"
#include "judge/input/cover.h"
#include "judge/input/draw/drawer.h"

#include <stdlib.h>
#include <string.h>

/* Work is counted in steps rather than seconds, so that every machine gives up at the same place.
 */
enum { MOST_ATTEMPTS = 60, MOST_WORK = 40 * 1000 * 1000, WORK_OF_ATTEMPT = 3 * 1000 * 1000 };

static void drawer_free(struct drawer *drawer)
{
    for (int i = 0; i < drawer->spec->memo_count; i++)
        taken_free(&drawer->takens[i]);
    for (size_t i = 0; i < drawer->survey->unknown_count; i++)
        free(drawer->styles[i].wishes);
    free(drawer->now);
    free(drawer->tallies);
    free(drawer->takens);
    free(drawer->styles);
    free(drawer->vertices);
    free(drawer->kept);
    cursor_free(&drawer->cursor);
}

static void reset_bounds(struct drawer *drawer)
{
    const struct spec *spec = drawer->spec;
    for (size_t i = 0; i < spec->variable_count; i++)
        drawer->now[i] = (struct bounds){spec->variables[i].type == TYPE_WORD ? 0 : -ENDLESS,
                                         ENDLESS, !spec->variables[i].may_lack};
    for (int i = 0; i < (int)spec->scope_count; i++)
        drawer->now[rounds_of(spec, i)] =
            (struct bounds){0, ENDLESS, !drawer->survey->scopes[i].may_lack};
    copy_bounds(drawer, drawer->later, drawer->now);
}

static void drawer_start(struct drawer *drawer, const struct survey *survey,
                         struct input_value *input)
{
    const struct spec *spec = survey->spec;
    size_t count = survey->unknown_count;
    *drawer = (struct drawer){.spec = spec,
                              .survey = survey,
                              .input = input,
                              .only_variable = NO_VARIABLE,
                              .work_limit = WORK_OF_ATTEMPT,
                              .stuck = NO_VARIABLE};
    input_start(input, spec);
    cursor_start(&drawer->cursor, input);
    drawer->now = xcalloc(5 * count, sizeof *drawer->now);
    drawer->later = drawer->now + count;
    drawer->saved = drawer->later + count;
    drawer->tallies = xcalloc((size_t)spec->memo_count, sizeof *drawer->tallies);
    drawer->takens = xcalloc((size_t)spec->memo_count, sizeof *drawer->takens);
    drawer->styles = xcalloc(count, sizeof *drawer->styles);
    while (drawer->kept_mask <= spec->expr_count)
        drawer->kept_mask = 2 * drawer->kept_mask + 1;
    drawer->kept = xcalloc(drawer->kept_mask + 1, sizeof *drawer->kept);
    drawer->stages[ROOT_SCOPE] = STAGE_OPEN;
    for (int i = 0; i < spec->memo_count; i++)
        drawer->tallies[i].total = drawer->tallies[i].each = range_of(0, 0);
    reset_bounds(drawer);
}

static void list_rules(const struct spec *spec, struct rule_list rules, struct buffer *into)
{
    size_t clause = SIZE_MAX;
    for (size_t i = 0; i < rules.count; i++) {
        const struct condition *condition = rules.rules[i]->condition;
        if (!condition || condition->clause == clause)
            continue;
        AUTO_FREE char *text = condition_text(spec, condition);
        buffer_format(into, "\n  %s", text);
        clause = condition->clause;
    }
}

/* Leaves out each rule without which the others still conflict. */
static bool fail_conflict(struct drawer *drawer, struct error *error)
{
    struct rule_list all = drawer->survey->all;
    AUTO_FREE const struct draw_rule **kept = xcalloc(all.count, sizeof(const struct draw_rule *));
    size_t count = 0;
    for (size_t i = 0; i < all.count; i++) {
        size_t rest = all.count - i - 1;
        memcpy(kept + count, all.rules + i + 1, rest * sizeof(const struct draw_rule *));
        reset_bounds(drawer);
        if (!all.rules[i]->condition || drawer->work > MOST_WORK ||
            apply_rules(drawer, (struct rule_list){kept, count + rest}))
            kept[count++] = all.rules[i];
    }
    AUTO_BUFFER struct buffer list = {0};
    list_rules(drawer->spec, (struct rule_list){kept, count}, &list);
    return fail(error, STATUS_USAGE, "no input of this layout meets these conditions together:%s",
                buffer_text(&list));
}

static bool fail_trouble(const struct drawer *drawer, const struct condition *breached,
                         struct error *error)
{
    const struct spec *spec = drawer->spec;
    int stuck = breached ? last_variable(breached->expr) : drawer->stuck;
    const char *name =
        stuck >= 0 && stuck < (int)spec->variable_count ? spec->variables[stuck].name : NULL;
    if (drawer->trouble == TROUBLE_TOO_LARGE)
        return fail(error, STATUS_USAGE,
                    "a drawn input may have at most %d values and %d letters; lower the bounds on "
                    "its sizes, or bound their sum",
                    DRAW_MOST_VALUES, DRAW_MOST_LETTERS);
    if (drawer->trouble != TROUBLE_DEAD_END)
        return fail(error, STATUS_USAGE,
                    "%s has no %s bound, so it cannot be drawn; give it one under 'where'",
                    name ? name : "a value",
                    drawer->trouble == TROUBLE_NO_LEAST ? "lower" : "upper");
    AUTO_BUFFER struct buffer list = {0};
    AUTO_FREE const struct draw_rule **rules =
        xcalloc(drawer->survey->all.count, sizeof(const struct draw_rule *));
    size_t count = 0;
    for (size_t i = 0; i < drawer->survey->all.count; i++) {
        const struct draw_rule *rule = drawer->survey->all.rules[i];
        if (rule->condition && (rule == drawer->broken || rule->condition == breached ||
                                (name && expr_mentions(rule->condition->expr, stuck))))
            rules[count++] = rule;
    }
    list_rules(spec, (struct rule_list){rules, count}, &list);
    return fail(error, STATUS_USAGE,
                "found no way to draw %s%s; these conditions conflict, or need a generator:%s",
                name ? name : "an input",
                drawer->blend.of[PART_SIZES] >= SIZE_GREATEST && drawer->survey->size_count
                    ? " in a large input"
                    : "",
                buffer_text(&list));
}

/* How far the attempts have come. */
struct effort {
    int attempt;
    uint64_t spent;
    int halvings, thrift;
};

/* Later attempts stray further from the blend: first in its least sizes, then in its other
 * families, and last in its greatest sizes. */
static void loosen(struct drawer *drawer, const struct effort *effort)
{
    int attempt = effort->attempt;
    drawer->slack = attempt % 2 ? 1 + attempt / 4 : attempt / 8;
    drawer->thrift = effort->thrift;
    drawer->halvings = effort->halvings;
    if (attempt >= 2 && drawer->size == DRAW_TINY)
        drawer->size = DRAW_SMALL;
    for (enum part part = PART_TREES; part < PART_COUNT && attempt >= 3; part++)
        if (attempt % 4)
            drawer->blend.of[part] =
                attempt % 4 < 3 ? family_by_luck(part, random_bits(drawer)) : PLAIN;
    if (attempt >= MOST_ATTEMPTS / 2 && attempt % 4 == 0 &&
        drawer->blend.of[PART_SIZES] < SIZE_GREATEST) {
        drawer->blend.of[PART_SIZES] = PLAIN;
        drawer->halvings = 0;
    }
}

/* Whether another attempt is worth making. A test that a cover calls large must stay so: where only
 * luck meets a condition, it would otherwise come out tiny, and nobody would know. */
static bool go_on(struct effort *effort, const struct drawer *drawer, bool must_stay_large)
{
    effort->attempt++;
    if (drawer->trouble == TROUBLE_TOO_LARGE) {
        effort->thrift += 5;
        return drawer->survey->has_part[PART_CASES] && effort->thrift <= 15;
    }
    effort->spent += drawer->work + 4 * (uint64_t)drawer->values;
    if (effort->attempt >= MOST_ATTEMPTS / 4 || effort->spent > MOST_WORK / 4)
        effort->halvings += effort->halvings < (must_stay_large ? 3 : 30);
    return drawer->trouble == TROUBLE_DEAD_END && effort->attempt < MOST_ATTEMPTS &&
           (effort->spent < MOST_WORK || effort->attempt < 2);
}

bool input_draw(struct input_value *input, const struct spec *spec,
                const struct draw_request *request, struct error *error)
{
    AUTO_SURVEY struct survey survey;
    struct blend blend;
    memset(input, 0, sizeof *input);
    survey_start(&survey, spec, request->groups);
    if (!choose_blend(&survey, request, &blend, error))
        return false;
    uint64_t seed = scramble(request->seed, request->cover_count ? request->cover_index + 1 : 0);
    for (struct effort effort = {0};;) {
        __attribute__((cleanup(drawer_free))) struct drawer drawer;
        struct breach breach = {0};
        input_free(input);
        drawer_start(&drawer, &survey, input);
        if (!apply_rules(&drawer, survey.all))
            return fail_conflict(&drawer, error);
        pcg32_seed(&drawer.random, seed, (uint64_t)effort.attempt);
        drawer.blend = blend;
        drawer.size = request->size;
        drawer.salt = random_bits(&drawer);
        loosen(&drawer, &effort);
        if (draw_layout(&drawer) && input_holds(input, request->groups, &breach))
            return true;
        if (!go_on(&effort, &drawer, request->cover_count && blend.of[PART_SIZES] >= SIZE_GREATEST))
            return fail_trouble(&drawer, breach.condition, error);
    }
}
