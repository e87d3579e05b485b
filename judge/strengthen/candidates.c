#include "judge/strengthen/candidates.h"

#include "core/clock.h"
#include "core/file.h"
#include "judge/sandbox/interrupt.h"
#include "judge/strengthen/constants.h"
#include "judge/strengthen/supply.h"
#include "judge/stress/guide.h"
#include "judge/task/membership.h"
#include "judge/task/test_files.h"

#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SMALL_SIZE = 1500, MOST_KEPT = 128 * MIB };
enum { FILE_OVERHEAD = 8 * KIB };
/* Starting a program takes about as long as reading this much. */
enum { RUN_OVERHEAD = 32 * KIB };

static void add_to(struct strengthening *state, struct candidate_list *list, struct candidate *one)
{
    list->items = arena_grow(&state->arena, list->items, list->count, sizeof(void *));
    list->items[list->count++] = one;
}

static int compare_keys(const void *left, const void *right)
{
    return strcmp(left, right);
}

/* Takes the lock. */
static bool is_first_sight(struct strengthening *state, char kind, const struct digest *digest)
{
    char *key = xformat("%c%.24s", kind, digest->hex);
    pthread_mutex_lock(&state->lock);
    char **found = tsearch(key, &state->candidates->seen, compare_keys);
    bool is_first = found && *found == key;
    pthread_mutex_unlock(&state->lock);
    if (!is_first)
        free(key);
    return is_first;
}

static const struct test *like_of_groups(const struct candidates *all, const struct test *test)
{
    for (size_t i = 0; i < all->like_count; i++)
        if (have_same_groups(all->likes[i], test))
            return all->likes[i];
    return NULL;
}

const struct test *like_of_group(struct strengthening *state, int group)
{
    struct test *like = arena_keep(&state->arena, xcalloc(1, sizeof *like));
    *like = state->task->tests[state->task->scoring.groups[group].members[0].test];
    like->group = group;
    like->membership_count = 0;
    return like;
}

/* A group whose tests are all in narrower ones too allows inputs that none of them is like. */
static void add_likes_of_shared_groups(struct strengthening *state)
{
    const struct task *task = state->task;
    struct candidates *all = state->candidates;
    for (int group = 0; group < (int)task->scoring.group_count; group++) {
        const struct group *own = &task->scoring.groups[group];
        size_t fewest = groups_of_test(task, &(struct test){.group = group}).count;
        bool lacks = own->member_count > 0 && (state->group == NO_GROUP || state->group == group);
        for (size_t i = 0; lacks && i < own->member_count; i++)
            lacks = test_group_count(&task->tests[own->members[i].test]) > fewest;
        if (lacks)
            all->likes[all->like_count++] = like_of_group(state, group);
    }
}

static void list_likes(struct strengthening *state)
{
    struct candidates *all = state->candidates;
    all->likes = arena_keep(
        &state->arena,
        xcalloc(state->task->test_count + state->task->scoring.group_count, sizeof(void *)));
    for (int pass = 0; pass < 2 && all->like_count == 0; pass++)
        for (size_t i = 0; i < state->task->test_count; i++) {
            const struct test *test = &state->task->tests[i];
            if ((!state->wanted || state->wanted[i]) && (pass > 0 || test->points > 0) &&
                !like_of_groups(all, test))
                all->likes[all->like_count++] = test;
        }
    add_likes_of_shared_groups(state);
}

static void add_tests(struct strengthening *state)
{
    struct candidates *all = state->candidates;
    size_t count = 0;
    AUTO_FREE const struct test **tests = tests_by_size(state->task, state->wanted, &count);
    for (size_t i = 0; i < count; i++) {
        const struct test *test = tests[i];
        int64_t size = test->input_version.size;
        if (!is_first_sight(state, 'i', &test->input_version.digest))
            continue;
        struct candidate *one = arena_keep(&state->arena, xcalloc(1, sizeof *one));
        *one = (struct candidate){.test = *test, .like = like_of_groups(all, test)};
        add_to(state, &all->tests, one);
        if (size <= LARGEST_EDITED)
            add_to(state, size <= SMALL_SIZE ? &all->small_tests : &all->large, one);
    }
}

static void learn_sources(struct edit_constants *constants, const struct sources *sources)
{
    for (size_t i = 0; sources->language && i < sources->count; i++)
        if (sources->files[i].compiled)
            add_source_constants(constants, sources->files[i].text,
                                 syntax_of(sources->language->name));
}

bool candidates_open(struct strengthening *state, struct error *error)
{
    const struct task *task = state->task;
    struct candidates *all = state->candidates = xcalloc(1, sizeof *all);
    bool validates = task_validates(task);
    list_likes(state);
    add_tests(state);
    all->has_supply[SUPPLY_EDITS] = validates && all->small_tests.count + all->large.count > 0;
    all->has_supply[SUPPLY_GENERATOR] =
        inputs_make(&all->inputs, &state->stress, state->seed, error);
    if (!interrupt_check(error))
        return false;
    if (!validates && !all->has_supply[SUPPLY_GENERATOR])
        return fail(error, STATUS_USAGE,
                    "%s has neither a validator nor a generator, so no new input is known to be "
                    "legal",
                    task->name);
    if (!validates) {
        add_note(state, "there is no validator, so only the generator's inputs are tried");
        return true;
    }
    AUTO_PROGRAM_FILES struct program_files validator = {.fd = -1};
    if (task_has(task, ROLE_VALIDATOR) &&
        program_files_read(&state->pool->languages,
                           &(struct build_request){.path = task->making.validator.source},
                           &validator, error))
        learn_sources(&all->constants, &validator.sources);
    for (size_t i = 0; i < state->accepted_count; i++)
        learn_sources(&all->constants, &state->accepted[i].files.sources);
    return infer_from_tests(&state->stress, state->wanted, error) &&
           opening_plan(&all->opening, state, all->likes, all->like_count, error);
}

void candidates_close(struct candidates *candidates)
{
    if (!candidates)
        return;
    opening_free(&candidates->opening);
    inputs_free(&candidates->inputs);
    tdestroy(candidates->seen, free);
    free(candidates->unsolved_why);
    free(candidates);
}

/* A mutant of `sum > 255` differs from its original only near 255. */
static void focus_on_line(struct edit_constants *constants, const struct mutation *mutation)
{
    struct span line = mutation_line(mutation);
    AUTO_FREE char *text =
        xformat("%.*s %s", (int)line.size, line.start, mutation->replacements->to);
    size_t all = constants->count;
    constants->count = 0;
    add_source_constants(constants, text, SYNTAX_UNKNOWN);
    constants->is_focused = constants->count > 0;
    constants->count = constants->is_focused ? constants->count : all;
}

/* False if it is not new. */
static bool write_input(struct worker *worker, struct strengthening *state, struct draw *draw,
                        struct test *test)
{
    struct error error;
    if (draw->supply == SUPPLY_PLAN)
        return write_planned_input(worker, state, draw->plan, test) &&
               is_first_sight(state, 'i', &test->input_version.digest);
    if (draw->supply == SUPPLY_GENERATOR) {
        draw->recipe = inputs_recipe(&state->candidates->inputs, draw->number);
        bool is_made = generate_input(worker, &state->stress.toolset, &draw->recipe, test, &error);
        draw->recipe.redraws = test->redraws;
        if (!is_made)
            add_note(state, "%s", error.text);
        return is_made && is_first_sight(state, 'i', &test->input_version.digest);
    }
    AUTO_BUFFER struct buffer old = {0};
    AUTO_BUFFER struct buffer text = {0};
    if (!draw->parent || !file_read(draw->parent->test.input, GIB, &old, &error))
        return false;
    struct edit_constants constants = state->candidates->constants;
    if (draw->mutation && draw_below(draw, 2))
        focus_on_line(&constants, draw->mutation);
    /* Half the edits may leave their parent's group, for a wider one. */
    const struct test *like =
        state->wanted || draw->is_climb || draw_below(draw, 2) ? draw->parent->like : NULL;
    const struct input_region *region = region_of(&state->candidates->opening, state->task, like);
    AUTO_GUIDE struct guide guide;
    guide_start(&guide, &state->stress, like);
    if (region && region->as_seen && region->description)
        model_start(&guide.model, &region->spec, NULL, false);
    input_edit(&guide.model, (struct span){buffer_text(&old), old.size},
               &(struct edit_request){draw->edits, draw->edit_count, &constants, &draw->random},
               &text);
    struct digest digest = digest_of(buffer_text(&text), text.size);
    test->input_version.size = (int64_t)text.size;
    return text.size > 0 && is_first_sight(state, 'i', &digest) &&
           file_write(test->input, text.data, text.size, &error);
}

/* An edited input is tried in its parent's group, and in the last, which is mostly the widest. */
static const struct test *find_like(struct worker *worker, struct strengthening *state,
                                    const struct test *parents, const char *input)
{
    const struct candidates *all = state->candidates;
    const struct test *last = all->likes[all->like_count - 1];
    bool is_free = parents && !has_constraints(state->task, parents);
    if (parents && (is_free || has_constraints(state->task, last)) &&
        input_fits(worker, &state->stress.toolset, parents, input))
        return parents;
    for (size_t i = all->like_count; i-- > 0 && !is_free && parents != last;) {
        if (input_fits(worker, &state->stress.toolset, all->likes[i], input))
            return all->likes[i];
        is_free = parents || !has_constraints(state->task, all->likes[i]);
    }
    return NULL;
}

static struct candidate *new_candidate(struct strengthening *state, const struct test *like)
{
    pthread_mutex_lock(&state->lock);
    struct candidate *one = arena_keep(&state->arena, xcalloc(1, sizeof *one));
    size_t number = ++state->candidates->files;
    one->like = like;
    one->test =
        test_like(like, arena_format(&state->arena, "%s/%zu.in", state->pool->folder, number),
                  arena_format(&state->arena, "%s/%zu.ok", state->pool->folder, number));
    pthread_mutex_unlock(&state->lock);
    return one;
}

struct candidate *candidate_of_trial(struct strengthening *state, const struct test *like,
                                     const struct trial *trial)
{
    struct candidate *one = new_candidate(state, like);
    struct error error;
    if (file_write(one->test.input, buffer_text(&trial->input), trial->input.size, &error) &&
        file_write(one->test.answer, buffer_text(&trial->answer), trial->answer.size, &error) &&
        check_test_files(&one->test, &error))
        return one;
    add_note(state, "%s", error.text);
    return NULL;
}

static int64_t room_of(const struct candidate *one)
{
    return one->test.input_version.size + one->test.answer_version.size + FILE_OVERHEAD;
}

static void remove_files(struct candidate *one)
{
    one->is_gone = true;
    unlink(one->test.input);
    unlink(one->test.answer);
}

static void note_unsolved(struct strengthening *state, struct candidate *one,
                          const struct error *error)
{
    struct candidates *all = state->candidates;
    pthread_mutex_lock(&state->lock);
    if (error->status == STATUS_USAGE &&
        (!all->unsolved || room_of(one) < room_of(all->unsolved))) {
        struct candidate *worse = all->unsolved;
        free(all->unsolved_why);
        all->unsolved_why = xstrdup(error->text);
        all->unsolved = one;
        one = worse;
    }
    pthread_mutex_unlock(&state->lock);
    if (one)
        remove_files(one);
}

/* A reference that loops is given its full time only once. */
static bool solve(struct worker *worker, struct strengthening *state, struct candidate *one)
{
    struct error error;
    pthread_mutex_lock(&state->lock);
    bool has_failed = state->candidates->unsolved != NULL;
    pthread_mutex_unlock(&state->lock);
    int64_t most =
        state->stress.most_solving + (has_failed ? 0 : 2 * task_limits(state->task, NULL).time);
    int64_t started = clock_now();
    if (solve_input_within(worker, &state->stress.toolset, ROLE_SOLVER, most, &one->test, &error)) {
        one->solving = clock_now() - started;
        return true;
    }
    if (has_failed && clock_now() - started >= most)
        remove_files(one);
    else
        note_unsolved(state, one, &error);
    return false;
}

/* The caller holds the lock. */
static void note_making(struct strengthening *state, const struct draw *draw, struct candidate *one)
{
    struct candidates *all = state->candidates;
    one->line.generator = draw->recipe.generator;
    char *line = draw->plan          ? line_of_plan(state->task, draw->plan, &one->line.generator)
                 : draw->recipe.args ? recipe_args(&draw->recipe)
                                     : NULL;
    one->line.args = line ? arena_keep(&state->arena, line) : NULL;
    one->plan = draw->plan && !draw->plan->recipe.args ? draw->plan : NULL;
    one->is_lasting = draw->is_opening && all->lasting_bytes + room_of(one) <= MOST_KEPT / 2;
    all->lasting_bytes += one->is_lasting ? room_of(one) : 0;
}

static void add_candidate(struct worker *worker, struct strengthening *state, struct draw *draw,
                          const struct test *like, const char *input)
{
    struct candidates *all = state->candidates;
    struct candidate *one = new_candidate(state, like);
    struct error error;
    if (rename(input, one->test.input) != 0 ||
        !file_version_of(one->test.input, &one->test.input_version, &error))
        return;
    if (!solve(worker, state, one))
        return;
    int64_t size = one->test.input_version.size;
    /* A new answer hints at a new path through the program. */
    bool is_parent =
        is_first_sight(state, 'a', &one->test.answer_version.digest) || draw_below(draw, 3) == 0;
    pthread_mutex_lock(&state->lock);
    note_making(state, draw, one);
    /* A few bytes can ask for much work, as one large number does. */
    bool is_large =
        size > SMALL_SIZE || draw->is_climb || (draw->plan && draw->size == INPUT_LARGE);
    add_to(state, &all->made[is_large ? INPUT_LARGE : INPUT_SMALL], one);
    if (is_parent && size <= LARGEST_EDITED)
        add_to(state, size <= SMALL_SIZE ? &all->small : &all->large, one);
    all->bytes += room_of(one);
    state->inputs_tried++;
    pthread_mutex_unlock(&state->lock);
}

void draw_candidate(struct worker *worker, struct strengthening *state, enum input_size size,
                    struct suspect *suspect)
{
    struct candidates *all = state->candidates;
    AUTO_FREE char *input = trial_input_path(worker);
    struct test test = LONE_TEST(input, NULL);
    struct draw draw = {.size = size, .mutation = suspect ? suspect->mutation : NULL};
    if (!plan_draw(state, &draw, suspect))
        return;
    bool is_new = write_input(worker, state, &draw, &test);
    const struct test *like =
        !is_new     ? NULL
        : draw.plan ? draw.plan->region->like
                    : find_like(worker, state, draw.parent ? draw.parent->like : NULL, input);
    if (like)
        add_candidate(worker, state, &draw, like, input);

    pthread_mutex_lock(&state->lock);
    all->spent[draw.supply] += draw.is_climb ? 0 : test.input_version.size + RUN_OVERHEAD;
    all->large_tries += size == INPUT_LARGE && !draw.is_opening;
    all->repeats = like ? 0 : all->repeats;
    for (size_t i = 0; i < draw.edit_count; i++) {
        all->edits[draw.edits[i]].tries++;
        all->edits[draw.edits[i]].legal += like != NULL;
    }
    pthread_mutex_unlock(&state->lock);
}

/* Many problems allow no large input at all. */
int64_t small_inputs_share(const struct candidates *candidates)
{
    return candidates->large_tries > 20 * (1 + candidates->made[INPUT_LARGE].count) ? 20 : 2;
}

static bool is_needed(const struct strengthening *state, const struct candidate *one)
{
    for (size_t i = 0; i < state->suspect_count; i++)
        if (state->suspects[i]->state == SUSPECT_OPEN && state->suspects[i]->slowest == one)
            return true;
    return one->is_lasting || one->agreement != AGREEMENT_UNKNOWN;
}

void make_room_for_candidates(struct strengthening *state)
{
    struct candidates *all = state->candidates;
    /* The large ones go first, since a few of them fill the room. */
    for (int size = INPUT_LARGE; size >= INPUT_SMALL; size--)
        for (size_t i = 0; i < all->made[size].count && all->bytes > MOST_KEPT; i++) {
            struct candidate *one = all->made[size].items[i];
            if (one->is_gone || is_needed(state, one))
                continue;
            all->bytes -= room_of(one);
            remove_files(one);
        }
}
