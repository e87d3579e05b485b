/* The families of numbers and of pairs. */
#include "judge/input/draw/drawer.h"
#include "judge/input/draw/primes.h"

#include <string.h>

enum { MOST_PRIMES = 1000 };

uint64_t random_bits(struct drawer *drawer)
{
    uint64_t high = pcg32_next(&drawer->random);
    return high << 32 | pcg32_next(&drawer->random);
}

wide random_within(struct drawer *drawer, wide least, wide most)
{
    if (most <= least)
        return least;
    if (most - least < UINT32_MAX)
        return least + pcg32_below(&drawer->random, (uint32_t)(most - least) + 1);
    uint64_t span = (uint64_t)(most - least), mask = UINT64_MAX >> __builtin_clzll(span | 1),
             offset = 0;
    do
        offset = random_bits(drawer) & mask;
    while (offset > span);
    return least + offset;
}

void start_column(struct drawer *drawer, int variable)
{
    const struct role *role = &drawer->survey->roles[variable];
    struct column_style *style = &drawer->styles[variable];
    style->salt = random_bits(drawer);
    style->is_built = false;
    style->paired_row = 0;
    style->family = role->part == PART_COUNT ? PLAIN : drawer->blend.of[role->part];
    /* An update at the same place each time would leave the queries little to ask. */
    if (role->part == PART_NUMBERS && role->is_position &&
        drawer->spec->variables[variable].may_lack)
        style->family = PLAIN;
    for (uint64_t luck = style->salt; style->family == NUMBER_MIXED; luck++)
        style->family = family_by_luck(PART_NUMBERS, scramble(luck, 0));
}

static wide salted(uint64_t salt, uint64_t which, struct bounds bounds)
{
    return bounds.least + scramble(salt, which) % (bounds.most - bounds.least + 1);
}

/* The values that are nearest to 0. */
static struct bounds near_zero(struct bounds bounds, wide width)
{
    wide middle = clamped(0, bounds.least, bounds.most);
    bounds.least = clamped(middle - width, bounds.least, bounds.most);
    bounds.most = clamped(middle + width, bounds.least, bounds.most);
    return bounds;
}

static wide power_of_two(struct drawer *drawer, struct bounds bounds)
{
    bool is_negative = bounds.least < 0 && (bounds.most <= 0 || random_within(drawer, 0, 1));
    uint64_t reach = (uint64_t)(is_negative ? -bounds.least : bounds.most);
    wide power = (wide)1 << random_within(drawer, 0, 63 - __builtin_clzll(reach | 1));
    return is_negative ? -power : power;
}

/* Multiples of the number of buckets that GNU's unordered_map has when it holds them. */
static wide colliding(struct bounds bounds, wide place, wide total)
{
    static const int64_t buckets[] = {712697, 351061, 172933, 85229, 42043, 20753, 10273, 5087,
                                      2357,   1109,   541,    257,   127,   59,    29,    13};
    wide first = clamped(0, bounds.least, bounds.most), step = 0, count = 0;
    for (size_t i = 0; i < COUNT_OF(buckets) && count * 20 <= step * 11; i++) {
        step = buckets[i];
        count = clamped((bounds.most - first) / step, 1, total);
    }
    return (first / step + 1 + place % count) * step;
}

/* Multiples of a power of two that leaves enough of them to fill a table. */
static wide with_same_low_bits(struct drawer *drawer, struct bounds bounds, wide total)
{
    wide step = 1, span = bounds.most - bounds.least;
    while (2 * step * total <= span || 4 * step * step <= span)
        step *= 2;
    return random_within(drawer, bounds.least / step + (bounds.least > 0), bounds.most / step) *
           step;
}

static wide in_order(struct drawer *drawer, struct bounds bounds, wide place, wide total)
{
    wide span = bounds.most - bounds.least + 1;
    return bounds.least +
           random_within(drawer, span * place / total, span * (place + 1) / total - 1);
}

static wide wish_of_family(struct drawer *drawer, int variable, struct bounds bounds)
{
    const struct column_style *style = &drawer->styles[variable];
    wide place = row_place(drawer, drawer->scope), total = row_total(drawer, drawer->scope),
         offset = 0;
    switch (style->family) {
    case NUMBER_LEAST:
        return bounds.least;
    case NUMBER_GREATEST:
        return bounds.most;
    case NUMBER_NEAR_BOUND:
        offset = random_within(drawer, -4, 3);
        return offset < 0 ? bounds.most + 1 + offset : bounds.least + offset;
    case NUMBER_MIDDLE:
        return bounds.least + (bounds.most - bounds.least) / 2;
    case NUMBER_SMALL:
        bounds = near_zero(bounds, 9);
        break;
    case NUMBER_POWERS:
        return power_of_two(drawer, bounds);
    case NUMBER_FEW:
        return salted(style->salt, (uint64_t)random_within(drawer, 0, 1 + style->salt % 3), bounds);
    case NUMBER_RISING:
        return in_order(drawer, bounds, place, total);
    case NUMBER_FALLING:
        return in_order(drawer, bounds, total - 1 - place, total);
    case NUMBER_NEARLY_RISING:
        if (place != style->salt % total)
            return in_order(drawer, bounds, place, total);
        break;
    case NUMBER_PRIMES:
        /* A long list repeats them, since each takes a search. */
        if (drawer->rows[drawer->scope] >= MOST_PRIMES)
            return drawer->input->columns[variable]
                .numbers[random_within(drawer, 0, MOST_PRIMES - 1)];
        return product_of_primes(&drawer->random, bounds.most, (int)((style->salt + place) % 4));
    case NUMBER_ROUND:
        return with_same_low_bits(drawer, bounds, total);
    case NUMBER_OUTLIER:
        if (place == style->salt % total)
            return bounds.most;
        bounds.most = clamped(bounds.least + 2, bounds.least, bounds.most);
        break;
    case NUMBER_COLLIDING:
        return colliding(bounds, place, total);
    default:
        break;
    }
    return random_within(drawer, bounds.least, bounds.most);
}

/* Near the two ends of the latest graph if the pair names its vertices, else of the bounds. */
static void wish_far_apart(struct drawer *drawer, struct bounds bounds, bool is_ordered, wide *pair)
{
    wide span = bounds.most - bounds.least, reach = span / 32;
    pair[0] = random_within(drawer, 0, reach);
    pair[1] = span - random_within(drawer, 0, reach);
    for (int i = 0; i < 2; i++)
        pair[i] = !is_ordered && (wide)drawer->vertex_count == span + 1 ? drawer->vertices[pair[i]]
                                                                        : bounds.least + pair[i];
}

static wide wish_for_pair(struct drawer *drawer, int variable, struct bounds bounds)
{
    const struct role *role = &drawer->survey->roles[variable];
    struct column_style *second = &drawer->styles[role->partner];
    const struct bounds *other = &drawer->now[role->partner];
    if (role->is_ordered && other->most > bounds.most && other->most <= INT64_MAX)
        bounds.most = other->most;
    wide pair[2] = {bounds.least, bounds.most};
    enum family family = second->family;
    if (family == PAIR_FAR) {
        wish_far_apart(drawer, bounds, role->is_ordered, pair);
    } else if (family == PAIR_NESTED) {
        wide inset = (bounds.most - bounds.least) / 2 * (wide)row_place(drawer, drawer->scope) /
                     (wide)row_total(drawer, drawer->scope);
        pair[0] += inset;
        pair[1] -= inset;
    } else if (family != PAIR_WHOLE) {
        pair[0] = random_within(drawer, bounds.least, bounds.most - (family == PAIR_ADJACENT));
        pair[1] = family == PLAIN ? random_within(drawer, bounds.least, bounds.most)
                                  : pair[0] + (family == PAIR_ADJACENT);
    }
    bool swaps = role->is_ordered && pair[0] > pair[1];
    second->paired_wish = pair[!swaps];
    second->paired_row = drawer->rows[drawer->scope] + 1;
    return pair[swaps];
}

static wide wish_from_set(struct drawer *drawer, int variable, const struct expr *set)
{
    wide least = -ENDLESS, most = ENDLESS;
    const struct expr *member = set->args[random_within(drawer, 1, (wide)set->arg_count - 1)];
    narrow_range(EXPR_AT_LEAST, work_out(&drawer->cursor, member).number,
                 drawer->spec->variables[variable].decimals, &least, &most);
    return least;
}

bool fill_column(struct drawer *drawer, int variable)
{
    const struct role *role = &drawer->survey->roles[variable];
    struct column_style *style = &drawer->styles[variable];
    struct column *column = &drawer->input->columns[variable];
    struct bounds bounds = drawer->now[variable];
    if (style->is_built || style->family != PLAIN || style->wishes || role->is_ordered ||
        role->is_size || !column->numbers || drawer->size == DRAW_TINY ||
        bounds.least < -INT64_MAX || bounds.most > INT64_MAX || bounds.least > bounds.most)
        return style->is_built;
    struct extent extent = cursor_extent(&drawer->cursor, drawer->scope);
    for (size_t row = extent.first; row < extent.end; row++)
        column->numbers[row] = (int64_t)random_within(drawer, bounds.least, bounds.most);
    if (extent.first < extent.end)
        memset(column->has + extent.first, true, extent.end - extent.first);
    return style->is_built = true;
}

wide wish_for_number(struct drawer *drawer, int variable, struct bounds bounds)
{
    const struct role *role = &drawer->survey->roles[variable];
    struct column_style *style = &drawer->styles[variable];
    /* Small numbers meet and tie, and are easy to read. One list in four keeps its bounds. */
    if (drawer->size == DRAW_TINY && !role->is_position && drawer->salt % 4 && !drawer->retries)
        bounds = near_zero(bounds, (wide)power_of_ten(drawer->spec->variables[variable].decimals)
                                       << (drawer->salt % 4 + 1));
    wide wish = 0;
    if (role->set && (style->family == PLAIN || drawer->retries)) {
        wish = wish_from_set(drawer, variable, role->set);
    } else if (drawer->retries) {
        wish = random_within(drawer, bounds.least, bounds.most);
    } else if (style->wishes) {
        wish = style->wishes[row_place(drawer, drawer->scope)];
    } else if (style->paired_row == drawer->rows[drawer->scope] + 1) {
        wish = style->paired_wish;
        style->paired_row = 0;
    } else if (role->partner > variable && !role->direction) {
        wish = wish_for_pair(drawer, variable, bounds);
    } else {
        wish = style->family == PLAIN ? random_within(drawer, bounds.least, bounds.most)
                                      : wish_of_family(drawer, variable, bounds);
    }
    return clamped(wish, bounds.least, bounds.most);
}
