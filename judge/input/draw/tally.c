/* What a limit on a sum, count, minimum or maximum means for one row, and for the number of rows.
 */
#include "judge/input/draw/drawer.h"

static void limit_sum_ahead(struct drawer *drawer, const struct expr *sum, bool is_most,
                            struct exact limit, struct row_limits *limits)
{
    struct number_range count = estimate_count(drawer, sum->scope);
    struct number_range each = estimate_any_term(drawer, sum).range;
    struct exact best = end_of(each, !is_most);
    if (best.top && !is_endless(best)) {
        bool caps_count = is_most == (best.top > 0);
        limits->count_comparison = caps_count ? EXPR_AT_MOST : EXPR_AT_LEAST;
        limits->count = end_of(range_divide(point_at(limit), point_at(best)), caps_count);
    }
    struct number_range others = range_multiply(range_subtract(count, range_of(1, 1)), each);
    if (count.least.top > 0)
        limits->term = end_of(range_subtract(point_at(limit), others), is_most);
}

/* A row takes its part of the room that is left, rounded by chance. A random value takes half of
 * what it may on average, so it may take twice its part. */
static struct exact share_of(struct drawer *drawer, const struct expr *sum,
                             enum expr_kind comparison, struct exact limit, wide rows)
{
    const struct running_tally *tally = &drawer->tallies[sum->memo];
    bool is_letter = counts_letters(drawer, sum), is_most = is_upper(comparison);
    struct exact base = is_letter ? exact_of(0) : end_of(tally->each, !is_most);
    struct number_range room = range_subtract(range_subtract(point_at(limit), tally->total),
                                              range_multiply(range_of(rows, rows), point_at(base)));
    if (is_endless(base) || is_endless(room.least) || is_endless(room.most))
        return exact_of(ENDLESS);
    wide luck = scramble(drawer->luck, (uint64_t)sum->memo) % (uint64_t)rows;
    if (is_letter) {
        int letter = (unsigned char)*work_out(&drawer->cursor, sum->args[1]).word.start;
        drawer->opening_letter = drawer->opening_letter ? drawer->opening_letter : letter;
        luck = !wants_corners(drawer) ? scramble(drawer->luck, (uint64_t)letter) % (uint64_t)rows
               : letter == drawer->opening_letter ? rows - 1
                                                  : 0;
    }
    wide spread = is_letter || drawer->wants_even_shares ? 1 : 2;
    wide amount = exact_floor(end_of(room, is_most)) + (comparison == EXPR_GREATER) -
                  (comparison == EXPR_LESS);
    wide share = (spread * amount + (amount < 0 ? -luck : luck)) / rows;
    return end_of(range_add(point_at(base), range_of(share, share)), is_most);
}

/* As with max(A) <= 5, every row may have to keep to the limit. Else one row must reach it. */
static bool must_reach(struct drawer *drawer, const struct expr *extreme, enum expr_kind comparison,
                       struct exact limit)
{
    const struct running_tally *tally = &drawer->tallies[extreme->memo];
    bool binds_all = is_upper(comparison) == (extreme->kind == EXPR_MAX);
    if (drawer->stages[extreme->scope] == STAGE_AHEAD)
        return binds_all && estimate_count(drawer, extreme->scope).least.top > 0;
    size_t rows = row_total(drawer, extreme->scope) - row_place(drawer, extreme->scope);
    bool is_met =
        tally->has_total &&
        order_satisfies(order_of(end_of(tally->total, !is_upper(comparison)), limit), comparison);
    bool is_due = rows == 1 || (drawer->is_sharing &&
                                scramble(drawer->luck, (uint64_t)extreme->memo) % rows == 0);
    return binds_all || (is_due && !is_met);
}

struct row_limits limit_rows(struct drawer *drawer, const struct expr *aggregate,
                             enum expr_kind comparison, struct exact limit)
{
    struct row_limits limits = {EXPR_AT_MOST, {ENDLESS, 1}, {ENDLESS, 1}, {ENDLESS, 1}};
    int scope = aggregate->scope;
    const struct running_tally *tally = &drawer->tallies[aggregate->memo];
    if (drawer->stages[scope] != STAGE_AHEAD && !is_at_open_row(drawer, scope))
        return limits;
    if (aggregate->kind == EXPR_MIN || aggregate->kind == EXPR_MAX) {
        limits.term = must_reach(drawer, aggregate, comparison, limit) ? limit : limits.term;
    } else if (drawer->stages[scope] == STAGE_AHEAD) {
        limit_sum_ahead(drawer, aggregate, is_upper(comparison), limit, &limits);
    } else {
        wide after = row_total(drawer, scope) - row_place(drawer, scope) - 1;
        struct number_range others =
            range_add(tally->total, range_multiply(range_of(after, after), tally->each));
        limits.term = end_of(range_subtract(point_at(limit), others), is_upper(comparison));
        if (drawer->is_sharing && after)
            limits.share = share_of(drawer, aggregate, comparison, limit, after + 1);
    }
    return limits;
}
