/* Draws one number: the nearest to its family's wish that the rules allow. */
#include "judge/input/draw/drawer.h"

/* Of the current row of a `distinct`. The value is that of the last variable, if that is a bare
 * number among the arguments. False if the row lacks a value. */
static bool find_key(struct drawer *drawer, const struct expr *distinct, uint64_t *key,
                     int64_t *value, bool *is_bare)
{
    int last = last_variable(distinct);
    *key = 0;
    *value = 0;
    *is_bare = false;
    for (size_t i = 0; i < distinct->arg_count; i++) {
        const struct expr *arg = distinct->args[i];
        if (arg->type == TYPE_NUMBER && names_own_row(drawer->spec, arg) && arg->variable == last) {
            size_t row = drawer->rows[drawer->spec->variables[last].scope];
            *value = drawer->input->columns[last].numbers[row];
            *is_bare = true;
            continue;
        }
        struct datum datum = work_out(&drawer->cursor, arg);
        if (datum.state != DATUM_KNOWN)
            return false;
        *key = scramble(*key, (uint64_t)datum.number.top);
        for (size_t k = 0; arg->type == TYPE_WORD && k < datum.word.size; k++)
            *key = scramble(*key, (unsigned char)datum.word.start[k]);
    }
    return true;
}

void note_taken(struct drawer *drawer, const struct expr *distinct)
{
    int last = last_variable(distinct), scope = drawer->spec->variables[last].scope;
    uint64_t key = 0;
    int64_t value = 0;
    bool is_bare = false;
    if (scope == distinct->scope && drawer->input->columns[last].has[drawer->rows[scope]] &&
        find_key(drawer, distinct, &key, &value, &is_bare))
        taken_add(&drawer->takens[distinct->memo], key, value);
}

bool is_fresh(struct drawer *drawer, int variable)
{
    struct expr_list distincts = drawer->survey->roles[variable].distincts;
    for (size_t i = 0; i < distincts.count; i++) {
        uint64_t key = 0;
        int64_t value = 0;
        bool is_bare = false;
        drawer->work += 4;
        if (distincts.exprs[i]->scope == drawer->scope &&
            find_key(drawer, distincts.exprs[i], &key, &value, &is_bare) &&
            taken_has(&drawer->takens[distincts.exprs[i]->memo], key, value))
            return false;
    }
    return true;
}

static wide skip_taken(struct drawer *drawer, int unknown, wide from, int direction)
{
    struct expr_list distincts = drawer->survey->roles[unknown].distincts;
    for (size_t i = 0; i < distincts.count && from == (int64_t)from; i++) {
        uint64_t key = 0;
        int64_t value = 0;
        bool is_bare = false;
        if (distincts.exprs[i]->scope == drawer->scope &&
            find_key(drawer, distincts.exprs[i], &key, &value, &is_bare) && is_bare)
            from = taken_next_free(&drawer->takens[distincts.exprs[i]->memo], key, (int64_t)from,
                                   direction);
    }
    return from;
}

/* The search for one value. The drawer's first saved bounds are those before it. */
struct value_search {
    struct drawer *drawer;
    int unknown;
    const struct role *role;
    struct bounds bounds;
    bool is_patient;
};

static bool allows(const struct value_search *search, wide least, wide most)
{
    struct drawer *drawer = search->drawer;
    if (search->role->ahead.count)
        copy_bounds(drawer, drawer->now, drawer->saved);
    drawer->now[search->unknown].least = least;
    drawer->now[search->unknown].most = most;
    return least <= most && apply_rules(drawer, search->role->ahead);
}

static bool try_value(const struct value_search *search, wide value)
{
    struct drawer *drawer = search->drawer;
    size_t row = drawer->rows[drawer->scope];
    if (value < search->bounds.least || value > search->bounds.most)
        return false;
    if (search->unknown >= (int)drawer->spec->variable_count)
        return allows(search, value, value);
    input_set_number(drawer->input, search->unknown, row, (int64_t)value);
    bool fits = is_fresh(drawer, search->unknown) && allows(search, value, value);
    drawer->input->columns[search->unknown].has[row] = fits;
    return fits;
}

static bool allows_between(const struct value_search *search, wide a, wide b)
{
    return a < b ? allows(search, a, b) : allows(search, b, a);
}

/* Tries values from `from` up (1) or down (-1), past those that are taken or ruled out. */
static bool seek(const struct value_search *search, wide from, int direction, int steps)
{
    const struct bounds *now = &search->drawer->now[search->unknown];
    wide end = direction > 0 ? search->bounds.most : search->bounds.least;
    for (; steps > 0 && !is_tired(search->drawer); steps--) {
        from = skip_taken(search->drawer, search->unknown, from, direction);
        if ((end - from) * direction < 0 || !allows_between(search, from, end))
            return false;
        from = direction > 0 ? now->least : now->most;
        if (try_value(search, from))
            return true;
        from += direction;
        /* Some rules refuse a range, yet cannot say where the next value lies. */
        if (search->is_patient && (end - from) * direction > 0 &&
            !allows_between(search, from, from)) {
            wide refused = from, allowed = end;
            while ((allowed - refused) * direction > 1) {
                wide middle = (refused + allowed) / 2;
                *(allows_between(search, from, middle) ? &allowed : &refused) = middle;
            }
            from = allowed;
        }
    }
    return false;
}

static bool find_value(const struct value_search *search, wide wish, struct bounds share)
{
    struct drawer *drawer = search->drawer;
    int steps = search->is_patient ? 100 : 3;
    if (try_value(search, wish))
        return true;
    /* The next free value would follow the taken ones in runs. */
    for (int i = 0;
         i < 4 && search->role->distincts.count && drawer->styles[search->unknown].family == PLAIN;
         i++)
        if (try_value(search, wish_for_number(drawer, search->unknown, share)))
            return true;
    int direction = search->role->direction       ? search->role->direction
                    : random_within(drawer, 0, 1) ? 1
                                                  : -1;
    if (seek(search, wish, direction, steps) || seek(search, wish, -direction, steps))
        return true;
    for (int i = 0; i < steps; i++)
        if (try_value(search, random_within(drawer, search->bounds.least, search->bounds.most)))
            return true;
    return seek(search, search->bounds.least, 1, steps) ||
           seek(search, search->bounds.most, -1, steps);
}

bool is_bounded(struct drawer *drawer, int unknown, struct bounds bounds)
{
    if (bounds.least > -ENDLESS && bounds.most < ENDLESS)
        return true;
    drawer->trouble = bounds.most < ENDLESS ? TROUBLE_NO_LEAST : TROUBLE_NO_GREATEST;
    drawer->stuck = unknown;
    return false;
}

/* Leaves room for the rest of a list that rises or falls, and spreads the steps over it. */
static void leave_room(struct drawer *drawer, int variable, struct bounds *bounds,
                       struct bounds *share)
{
    const struct role *role = &drawer->survey->roles[variable];
    const struct bounds *later = &drawer->later[variable];
    enum family family = drawer->styles[variable].family;
    wide after = row_total(drawer, drawer->scope) - row_place(drawer, drawer->scope) - 1;
    if (role->direction > 0)
        bounds->most = clamped(later->most - after * role->step, -ENDLESS, bounds->most);
    else
        bounds->least = clamped(later->least + after * role->step, bounds->least, ENDLESS);
    share->least = clamped(share->least, bounds->least, bounds->most);
    share->most = clamped(share->most, share->least, bounds->most);
    if (!drawer->retries && (family == NUMBER_LEAST || family == NUMBER_GREATEST))
        return;
    wide stride =
        (2 * (share->most - share->least) + random_within(drawer, 0, after + 1)) / (after + 2);
    if (role->direction > 0)
        share->most = share->least + stride;
    else
        share->least = share->most - stride;
}

/* As many rounds of a `repeat until` as a list without a stated limit gets. */
enum { USUAL_ROUNDS = 20 };

bool draw_number(struct drawer *drawer, int unknown)
{
    const struct role *role = &drawer->survey->roles[unknown];
    struct value_search search = {
        drawer, unknown, role, {0}, drawer->scope == ROOT_SCOPE || drawer->retries % 8 == 3};
    drawer->stuck = unknown;
    if (!apply_rules(drawer, role->ahead))
        return false;
    struct bounds *bounds = &search.bounds, share = *bounds = drawer->now[unknown];
    if (unknown >= (int)drawer->spec->variable_count && bounds->most >= ENDLESS)
        share.most = bounds->most = bounds->least + USUAL_ROUNDS;
    if (!is_bounded(drawer, unknown, *bounds))
        return false;
    bool is_size = role->part == PART_SIZES || role->part == PART_CASES;
    drawer->wants_even_shares = is_size ? drawer->blend.of[PART_SIZES] != PLAIN
                                        : drawer->styles[unknown].family == NUMBER_GREATEST;
    if (role->is_shared || (drawer->retries % 2 && role->ahead.count))
        find_share(drawer, unknown, &share);
    if (role->direction)
        leave_room(drawer, unknown, bounds, &share);
    bounds->least = clamped(bounds->least, -INT64_MAX, ENDLESS);
    bounds->most = clamped(bounds->most, -ENDLESS, INT64_MAX);
    if (bounds->least > bounds->most)
        return false;
    share.least = clamped(share.least, bounds->least, bounds->most);
    share.most = clamped(share.most, share.least, bounds->most);
    wide wish =
        is_size ? wish_for_size(drawer, unknown, share) : wish_for_number(drawer, unknown, share);
    copy_bounds(drawer, drawer->saved, drawer->now);
    return find_value(&search, wish, share);
}
