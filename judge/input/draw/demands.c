/* Notes what the rules ask of the word that is about to be drawn, besides its length. */
#include "judge/input/draw/drawer.h"

static bool is_next_word(struct drawer *drawer, const struct expr *word)
{
    return drawer->demands && bounds_to_narrow(drawer, word) &&
           word->variable == drawer->demands->variable;
}

static struct quota *quota_of(struct word_demands *demands, unsigned char letter)
{
    for (size_t i = 0; i < demands->quota_count; i++)
        if (demands->quotas[i].letter == letter)
            return &demands->quotas[i];
    demands->quotas[demands->quota_count] = (struct quota){letter, 0, ENDLESS};
    return &demands->quotas[demands->quota_count++];
}

bool demand_letters(struct drawer *drawer, const struct expr *expr, enum expr_kind comparison,
                    struct exact limit)
{
    struct word_demands *demands = drawer->demands;
    if (!is_next_word(drawer, expr->args[0]))
        return true;
    if (expr->arg_count == 1) {
        struct bounds *bounds = expr->kind == EXPR_ALPHABET ? &demands->reach : &demands->kinds;
        narrow_range(comparison, limit, 0, &bounds->least, &bounds->most);
        return bounds->least <= bounds->most;
    }
    struct estimate part = estimate(drawer, expr->args[1]);
    if (part.state != IS_FIXED || part.range.most.top != 1)
        return true;
    struct quota *quota =
        quota_of(demands, (unsigned char)*work_out(&drawer->cursor, expr->args[1]).word.start);
    narrow_range(comparison, limit, 0, &quota->least, &quota->most);
    return quota->least <= quota->most;
}

void demand_pattern(struct drawer *drawer, const struct expr *pattern)
{
    struct word_demands *demands = drawer->demands;
    if (!is_next_word(drawer, pattern->args[0]))
        return;
    for (size_t i = 0; i < demands->pattern_count; i++)
        if (demands->patterns[i] == pattern)
            return;
    if (demands->pattern_count < MOST_DEMANDS)
        demands->patterns[demands->pattern_count++] = pattern;
}

void demand_word(struct drawer *drawer, const struct expr *word, enum expr_kind comparison,
                 const struct expr *other)
{
    struct word_demands *demands = drawer->demands;
    if (!demands || (comparison != EXPR_EQUAL && comparison != EXPR_UNEQUAL) ||
        estimate(drawer, other).state != IS_FIXED)
        return;
    struct span text = work_out(&drawer->cursor, other).word;
    if (comparison == EXPR_EQUAL && is_next_word(drawer, word))
        demands->whole = text;
    if (word->kind != EXPR_LETTER || !is_next_word(drawer, word->args[0]) || text.size != 1)
        return;
    struct number_range place = estimate(drawer, word->args[1]).range;
    if (range_is_point(place) && place.least.top > 0 && demands->pin_count < MOST_DEMANDS)
        demands->pins[demands->pin_count++] =
            (struct pin){(size_t)exact_floor(place.least) - 1, (unsigned char)*text.start,
                         comparison == EXPR_UNEQUAL};
}
