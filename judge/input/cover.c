/* Chooses the families for a request, and plans the tests of a cover. */
#include "judge/input/cover.h"

#include <string.h>

/* Sets the parts that the input lacks to PLAIN. Returns whether chance has much of a say. */
static bool fit_blend(const struct survey *survey, struct blend *blend)
{
    enum family *sizes = &blend->of[PART_SIZES];
    bool varies = false, has_part = false;
    if (survey->size_count == 1 && *sizes >= SIZE_FIRST_LEAST && *sizes <= SIZE_REST_TINY)
        *sizes = *sizes == SIZE_FIRST_LEAST ? SIZE_LEAST : SIZE_GREATEST;
    for (enum part part = 0; part < PART_COUNT; part++) {
        enum family family = blend->of[part] = survey->has_part[part] ? blend->of[part] : PLAIN;
        has_part |= survey->has_part[part];
        varies |= survey->has_part[part] &&
                  (family == PLAIN || family == NUMBER_SMALL || family == NUMBER_MIXED);
    }
    return varies || !has_part;
}

/* Returns how many blends there are, up to `most`. */
static size_t plan_blends(const struct survey *survey, struct blend *blends, size_t most)
{
    size_t count = 0;
    for (size_t index = 0; count < most && index < 4 * (size_t)COVER_MOST_TESTS; index++) {
        blends[count] = blend_number(index);
        bool is_new = true, varies = fit_blend(survey, &blends[count]);
        for (size_t i = 0; i < count && !varies; i++)
            is_new &= memcmp(&blends[i], &blends[count], sizeof *blends) != 0;
        count += is_new;
    }
    return count;
}

static bool check_request(const struct draw_request *request, struct error *error)
{
    if (request->version < 0 || request->version > DRAW_VERSION)
        return fail(error, STATUS_USAGE,
                    "there is no version %d of the families; the latest here is %d",
                    request->version, DRAW_VERSION);
    return request->cover_count <= COVER_MOST_TESTS ||
           fail(error, STATUS_USAGE, "a cover may have at most %d tests", COVER_MOST_TESTS);
}

static bool add_named_family(const char *name, struct blend *blend, struct error *error)
{
    for (enum family family = PLAIN; family < FAMILY_COUNT; family++) {
        if (strcmp(family_table[family].name, name) != 0)
            continue;
        for (enum part part = 0; part < PART_COUNT; part++)
            blend->of[part] = family_fits(family, part) ? family : blend->of[part];
        return true;
    }
    return fail(error, STATUS_USAGE, "there is no family '%s'", excerpt(span_of(name)).text);
}

bool choose_blend(const struct survey *survey, const struct draw_request *request,
                  struct blend *blend, struct error *error)
{
    static const enum family sizes[] = {[DRAW_TINY] = SIZE_TINY,
                                        [DRAW_SMALL] = SIZE_SMALL,
                                        [DRAW_MEDIUM] = SIZE_MIDDLE,
                                        [DRAW_LARGE] = SIZE_GREATEST};
    struct blend blends[COVER_MOST_TESTS];
    if (!check_request(request, error))
        return false;
    for (enum part part = 0; part < PART_COUNT; part++)
        blend->of[part] =
            request->mixes_families ? family_by_luck(part, scramble(request->seed, part)) : PLAIN;
    if (request->cover_count) {
        if (request->cover_index >= plan_blends(survey, blends, request->cover_count))
            return fail(error, STATUS_USAGE, "the cover has no test number %zu",
                        request->cover_index + 1);
        *blend = blends[request->cover_index];
    }
    if (request->size != DRAW_ANY_SIZE)
        blend->of[PART_SIZES] = sizes[request->size];
    if (request->size == DRAW_LARGE && blend->of[PART_CASES] == PLAIN)
        blend->of[PART_CASES] = CASES_ONE;
    if (request->family && !add_named_family(request->family, blend, error))
        return false;
    fit_blend(survey, blend);
    return true;
}

const char *draw_family_name(const struct spec *spec, const bool *groups, size_t index)
{
    AUTO_SURVEY struct survey survey;
    survey_start(&survey, spec, groups);
    for (enum family family = PLAIN; family < FAMILY_COUNT; family++) {
        bool fits = family == PLAIN;
        for (enum part part = 0; part < PART_COUNT; part++)
            fits |= survey.has_part[part] && family_fits(family, part);
        if (fits && index-- == 0)
            return family_table[family].name;
    }
    return NULL;
}

/* Adds the names of a part, as "N and Q": all for @, the first for <, and the rest for >. */
static void add_names(const struct survey *survey, enum part part, char sign, struct buffer *into)
{
    size_t seen = 0, count = 0;
    for (size_t i = 0; i < survey->unknown_count; i++) {
        const struct role *role = &survey->roles[i];
        if ((part == PART_SIZES ? !role->is_size : role->part != part) ||
            (sign != '@' && (seen++ == 0) != (sign == '<')))
            continue;
        const struct variable *variable =
            i < survey->spec->variable_count ? &survey->spec->variables[i] : NULL;
        buffer_format(into, "%s%s%s", count++ ? " and " : "",
                      part == PART_SIZES && variable && variable->type == TYPE_WORD ? "length of "
                                                                                    : "",
                      variable ? variable->name : "number of rounds");
    }
}

/* Whether the conditions say more of a part's edges than that they form a tree or a graph. They
 * then overrule the family. */
static bool is_dictated(const struct survey *survey, const bool *groups, enum part part)
{
    const struct spec *spec = survey->spec;
    for (size_t i = 0; i < spec->condition_count; i++) {
        const struct condition *condition = &spec->conditions[i];
        enum expr_kind kind = condition->expr->kind;
        bool is_usual = is_shape(kind) ? kind != EXPR_PATH && kind != EXPR_STAR
                                       : condition->group == EVERY_GROUP;
        for (size_t k = 0; !is_usual && k < spec->variable_count; k++)
            if (condition_applies(condition, groups) && survey->roles[k].part == part &&
                expr_mentions(condition->expr, (int)k))
                return true;
    }
    return false;
}

static const char *words_of(const struct survey *survey, const bool *groups,
                            const struct blend *blend, struct arena *arena)
{
    static const char *const plain_words[PART_COUNT] = {[PART_TREES] = "a shallow random tree",
                                                        [PART_GRAPHS] = "a random graph",
                                                        [PART_LABELS] = "shuffled",
                                                        [PART_CASES] = "some cases",
                                                        [PART_PAIRS] = "random pairs",
                                                        [PART_CHOICES] = "all kinds of line"};
    AUTO_BUFFER struct buffer words = {0};
    bool has_set_tree = is_dictated(survey, groups, PART_TREES);
    bool has_set_graph = is_dictated(survey, groups, PART_GRAPHS);
    for (enum part part = 0; part < PART_COUNT; part++) {
        const char *text = blend->of[part] == PLAIN && plain_words[part]
                               ? plain_words[part]
                               : family_table[blend->of[part]].words;
        if (!survey->has_part[part] || (part == PART_LABELS && (has_set_tree || has_set_graph)))
            continue;
        if ((part == PART_TREES && has_set_tree) || (part == PART_GRAPHS && has_set_graph))
            text = "edges as the conditions have them";
        buffer_add_text(&words, words.size ? ", " : "");
        for (; *text; text++) {
            if (strchr("@<>", *text))
                add_names(survey, part, *text, &words);
            else
                buffer_add_char(&words, *text);
        }
    }
    return arena_copy(arena, words.size ? words.data : "random");
}

bool cover_plan(struct cover_plan *plan, const struct spec *spec,
                const struct draw_request *request, struct error *error)
{
    AUTO_SURVEY struct survey survey;
    struct blend blends[COVER_MOST_TESTS];
    *plan = (struct cover_plan){0};
    survey_start(&survey, spec, request->groups);
    if (!check_request(request, error))
        return false;
    for (size_t count = plan_blends(&survey, blends, request->cover_count); plan->count < count;) {
        const char *words = words_of(&survey, request->groups, &blends[plan->count], &plan->arena);
        *ARENA_APPEND(&plan->arena, plan->words, plan->count) = words;
    }
    return true;
}

void cover_plan_free(struct cover_plan *plan)
{
    arena_free(&plan->arena);
}
