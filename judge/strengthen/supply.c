#include "judge/strengthen/supply.h"

enum { MOST_REPEATS = 2000 };

static const int shares[SUPPLY_COUNT] = {[SUPPLY_GENERATOR] = 1, [SUPPLY_EDITS] = 2};

static const struct candidate *draw_from(struct draw *draw, const struct candidate_list *list)
{
    for (int tries = 0; list->count > 0 && tries < 20; tries++) {
        const struct candidate *one = list->items[draw_below(draw, list->count)];
        if (!one->is_gone)
            return one;
    }
    return NULL;
}

/* An edit is drawn as often as it gives a new legal input, and never quite given up. */
static void add_edit(const struct candidates *all, struct draw *draw)
{
    for (;;) {
        size_t way = draw_below(draw, 10);
        size_t edit = way < 3   ? EDIT_DROP + draw_below(draw, EDIT_GROW - EDIT_DROP)
                      : way < 6 ? draw_below(draw, VALUE_EDIT_COUNT)
                                : draw_below(draw, EDIT_DROP);
        unsigned tries = all->edits[edit].tries;
        if (draw_below(draw, tries + 2) <= all->edits[edit].legal + tries / 16) {
            draw->edits[draw->edit_count++] = edit;
            return;
        }
    }
}

static void plan_edits(const struct candidates *all, struct draw *draw)
{
    const struct candidate *small =
        draw_from(draw, draw_below(draw, 3) ? &all->small : &all->small_tests);
    const struct candidate *large = draw_from(draw, &all->large);
    small = small ? small : draw_from(draw, &all->small_tests);
    bool wants_large = draw->size == INPUT_LARGE;
    bool is_large =
        large && (!small || (wants_large ? draw_below(draw, 3) > 0 : draw_below(draw, 100) == 0));
    draw->parent = is_large ? large : small;
    if (is_large != wants_large)
        draw->edits[draw->edit_count++] = wants_large ? EDIT_GROW : EDIT_KEEP_FEW;
    if (draw->edit_count == 0 || draw_below(draw, 2))
        add_edit(all, draw);
    if (draw_below(draw, 4) == 0)
        add_edit(all, draw);
}

/* The same draw, at full size and with another family. */
static void plan_redraw(struct strengthening *state, struct draw *draw,
                        const struct planned_input *old)
{
    struct planned_input *plan = arena_keep(&state->arena, xcalloc(1, sizeof *plan));
    const struct input_region *region = old->region;
    size_t families = 1;
    while (draw_family_name(&region->spec, region->groups, families))
        families++;
    *plan = *old;
    plan->request.seed = pcg32_next(&draw->random);
    plan->request.size = DRAW_LARGE;
    if (old->request.size == DRAW_LARGE || draw_below(draw, 2))
        plan->request.family =
            draw_family_name(&region->spec, region->groups, draw_below(draw, families));
    draw->supply = SUPPLY_PLAN;
    draw->plan = plan;
}

/* Grows a suspect's slowest input, or changes it in one way. */
static void plan_climb(struct strengthening *state, struct draw *draw,
                       const struct candidate *slowest)
{
    draw->is_climb = true;
    if (slowest->plan &&
        (slowest->test.input_version.size > LARGEST_EDITED || !draw_below(draw, 3))) {
        plan_redraw(state, draw, slowest->plan);
        return;
    }
    draw->supply = SUPPLY_EDITS;
    draw->parent = slowest;
    if (draw_below(draw, 2))
        draw->edits[draw->edit_count++] = EDIT_GROW;
    else
        add_edit(state->candidates, draw);
}

static void plan_at_random(struct candidates *all, struct draw *draw)
{
    all->has_supply[SUPPLY_GENERATOR] &= all->generated < inputs_length(&all->inputs);
    for (int i = 0; i < SUPPLY_PLAN && all->repeats < MOST_REPEATS; i++)
        if (all->has_supply[i] &&
            (draw->supply == SUPPLY_COUNT ||
             all->spent[i] / shares[i] < all->spent[draw->supply] / shares[draw->supply]))
            draw->supply = i;
    all->repeats++;
    if (draw->supply == SUPPLY_GENERATOR)
        draw->number = all->generated++;
    else if (draw->supply == SUPPLY_EDITS)
        plan_edits(all, draw);
}

static bool take_from_opening(struct candidates *all, struct draw *draw, enum input_size size)
{
    if (!is_in_opening(all, size))
        return false;
    draw->supply = SUPPLY_PLAN;
    draw->size = size;
    draw->is_opening = true;
    draw->plan = &all->opening.inputs[size].items[all->opened[size]++];
    return true;
}

bool plan_draw(struct strengthening *state, struct draw *draw, struct suspect *suspect)
{
    struct candidates *all = state->candidates;
    draw->supply = SUPPLY_COUNT;
    pthread_mutex_lock(&state->lock);
    pcg32_seed(&draw->random, state->seed, all->draws++);
    if (!take_from_opening(all, draw, draw->size)) {
        bool is_large = suspect && draw->size == INPUT_LARGE;
        if (is_large && suspect->vain_draws++ % 4 < 3 && suspect->slowest &&
            all->has_supply[SUPPLY_EDITS])
            plan_climb(state, draw, suspect->slowest);
        else
            plan_at_random(all, draw);
    }
    all->is_exhausted |= draw->supply == SUPPLY_COUNT && !take_from_opening(all, draw, !draw->size);
    pthread_mutex_unlock(&state->lock);
    return draw->supply != SUPPLY_COUNT;
}
