#include "judge/stress/inputs.h"

#include "core/pcg32.h"
#include "judge/task/description.h"

#include <stdlib.h>
#include <string.h>

/* Few enough that even slow programs reach full size within seconds. */
enum { OPENING_INPUTS = 32, MOST_RECIPES_TO_WEIGH = 200, TRIES_TO_FIT = 4 };

/* How a description is drawn from, smallest first. */
static const char *const draws[] = {"--size tiny",           "--size tiny --mixed",
                                    "--size small",          "--size small --mixed",
                                    "--size medium --mixed", "--size large --mixed"};

struct level {
    struct recipe recipe;
    size_t place;
    off_t size;
    bool is_optional; /* a size of draw, which the description or the validator may rule out */
    bool has_failed;
};

struct ladder {
    const struct stress *stress;
    struct arena *arena;
    struct level *levels;
    size_t count;
};

static bool has_recipe(const struct ladder *ladder, struct recipe recipe)
{
    for (size_t i = 0; i < ladder->count; i++) {
        const struct recipe *known = &ladder->levels[i].recipe;
        if (strcmp(known->args, recipe.args) == 0 &&
            strcmp(known->generator ? known->generator : "",
                   recipe.generator ? recipe.generator : "") == 0)
            return true;
    }
    return false;
}

static void add_level(struct ladder *ladder, struct recipe recipe)
{
    ladder->levels[ladder->count] = (struct level){.recipe = recipe, .place = ladder->count};
    ladder->count++;
}

/* A generator that fails here counts as the smallest, so that the hunt reports it at once. */
static bool weigh(struct worker *worker, size_t index, void *context, struct error *error)
{
    const struct ladder *ladder = context;
    struct level *level = &ladder->levels[index];
    AUTO_FREE char *input = trial_input_path(worker);
    struct test test = LONE_TEST(input, NULL);
    level->has_failed =
        !generate_input(worker, &ladder->stress->toolset, &level->recipe, &test, error);
    if (level->has_failed)
        return error->status == STATUS_USAGE;
    level->size = test.input_version.size;
    return true;
}

static int by_size(const void *left, const void *right)
{
    const struct level *one = left;
    const struct level *other = right;
    if (one->size != other->size)
        return one->size < other->size ? -1 : 1;
    return (one->place > other->place) - (one->place < other->place);
}

/* Only a group's constraints can tell which inputs of the manifest's list belong to it. */
static bool uses_stress_list(const struct stress *stress)
{
    const struct task *task = stress->task;
    return task->making.stress.count > 0 && !task->making.stress_is_of_tests &&
           (!stress->group_tests || (task_validates(task) && has_constraints(task, stress->like)));
}

/* The tests of a cover are mostly of full size, and one kind of draw stands for them all. */
static bool has_usable_recipe(const struct stress *stress, size_t test)
{
    return stress->task->tests[test].generate && !stress->task->tests[test].cover &&
           (!stress->group_tests || stress->group_tests[test]);
}

bool inputs_can_be_generated(const struct stress *stress)
{
    for (size_t i = 0; i < stress->task->test_count; i++)
        if (has_usable_recipe(stress, i))
            return true;
    return uses_stress_list(stress) || stress->task->making.description;
}

/* A problem that makes all its inputs by programs may have a reason that its description lacks. */
static bool uses_draws(const struct ladder *ladder)
{
    const struct task *task = ladder->stress->task;
    bool is_drawn = ladder->count == 0;
    for (size_t i = 0; i < task->test_count; i++)
        is_drawn |= is_description_program(task->tests[i].generator);
    return task->making.description && is_drawn;
}

static void add_draws(struct ladder *ladder)
{
    AUTO_BUFFER struct buffer groups = {0};
    if (ladder->stress->like)
        add_group_arguments(&groups, ladder->stress->task, ladder->stress->like);
    for (size_t i = 0; i < COUNT_OF(draws); i++) {
        const char *args =
            arena_format(ladder->arena, "%s%s --seed {seed}", buffer_text(&groups), draws[i]);
        add_level(ladder,
                  (struct recipe){.generator = DESCRIPTION_PROGRAM, .args = args, .seed = 1});
        ladder->levels[ladder->count - 1].is_optional = true;
    }
}

/* If all have failed they stay, so that the hunt reports why. */
static void drop_failed_draws(struct ladder *ladder)
{
    size_t kept = 0;
    for (size_t i = 0; i < ladder->count; i++)
        if (!ladder->levels[i].is_optional || !ladder->levels[i].has_failed)
            ladder->levels[kept++] = ladder->levels[i];
    ladder->count = kept ? kept : ladder->count;
}

/* A generator that fails here counts as fitting, so that the hunt reports it. */
static bool may_fit_group(const struct stress *stress, struct recipe recipe)
{
    struct worker *worker = &stress->pool->workers[0];
    AUTO_FREE char *input = trial_input_path(worker);
    for (recipe.seed = 1; recipe.seed <= TRIES_TO_FIT; recipe.seed++) {
        struct test test = LONE_TEST(input, NULL);
        struct error ignored;
        if (!generate_input(worker, &stress->toolset, &recipe, &test, &ignored) ||
            input_fits(worker, &stress->toolset, stress->like, input))
            return true;
    }
    return false;
}

static bool build_ladder(struct ladder *ladder, struct error *error)
{
    const struct task *task = ladder->stress->task;
    for (const struct test *test = task->tests; test < task->tests + task->test_count; test++) {
        struct recipe recipe = {test->generator, test->generate, 1, 0};
        if (has_usable_recipe(ladder->stress, (size_t)(test - task->tests)) &&
            !has_recipe(ladder, recipe))
            add_level(ladder, recipe);
    }
    if (uses_stress_list(ladder->stress) && ladder->stress->group_tests) {
        for (size_t i = 0; i < task->making.stress.count; i++) {
            struct recipe recipe = {NULL, task->making.stress.items[i], 1, 0};
            if (!has_recipe(ladder, recipe) && may_fit_group(ladder->stress, recipe))
                add_level(ladder, recipe);
        }
    } else if (uses_stress_list(ladder->stress)) {
        ladder->count = 0;
        for (size_t i = 0; i < task->making.stress.count; i++)
            add_level(ladder, (struct recipe){.args = task->making.stress.items[i]});
        return true;
    }
    if (uses_draws(ladder))
        add_draws(ladder);
    if (ladder->count == 0 && ladder->stress->group_tests)
        return fail(error, STATUS_USAGE,
                    "%s has no way to make inputs of the group %s; give the group a test with "
                    "'generate'",
                    task->name, task->scoring.groups[ladder->stress->like->group].name);
    if (ladder->count == 0)
        return fail(error, STATUS_USAGE,
                    "%s has no way to make inputs; in its manifest, describe the 'input', or name "
                    "a 'generator' and list "
                    "its arguments under 'stress'",
                    task->name);
    /* Tests come in any order. */
    if (ladder->count > 1 && ladder->count <= MOST_RECIPES_TO_WEIGH &&
        !schedule_each(ladder->stress->pool, ladder->count, weigh, ladder, error))
        return false;
    drop_failed_draws(ladder);
    qsort(ladder->levels, ladder->count, sizeof *ladder->levels, by_size);
    return true;
}

bool inputs_make(struct inputs *inputs, const struct stress *stress, uint64_t seed,
                 struct error *error)
{
    const struct task *task = stress->task;
    AUTO_FREE struct level *levels =
        xcalloc(task->test_count + task->making.stress.count + COUNT_OF(draws), sizeof *levels);
    struct arena *arena = &inputs->arena;
    struct ladder ladder = {stress, arena, levels, 0};
    *inputs = (struct inputs){.seed = seed};
    if (!build_ladder(&ladder, error))
        return false;
    for (size_t i = 0; i < ladder.count; i++) {
        struct recipe recipe = levels[i].recipe;
        *ARENA_APPEND(arena, inputs->opening, inputs->opening_count) = recipe;
        if (!strstr(recipe.args, "{seed}"))
            continue;
        *ARENA_APPEND(arena, inputs->seeded, inputs->seeded_count) = recipe;
        for (size_t turn = 1; turn < OPENING_INPUTS / ladder.count; turn++)
            *ARENA_APPEND(arena, inputs->opening, inputs->opening_count) = recipe;
    }
    return true;
}

void inputs_free(struct inputs *inputs)
{
    arena_free(&inputs->arena);
}

size_t inputs_length(const struct inputs *inputs)
{
    return inputs->seeded_count ? SIZE_MAX : inputs->opening_count;
}

/* Every other input comes from the smaller half, which is cheap and finds most faults. */
static struct recipe draw_recipe(const struct inputs *inputs, size_t number)
{
    struct pcg32 random;
    size_t choices = number % 2 ? (inputs->seeded_count + 1) / 2 : inputs->seeded_count;
    pcg32_seed(&random, recipe_seed(inputs->seed, "", number), 0);
    return inputs->seeded[pcg32_below(&random, (uint32_t)choices)];
}

struct recipe inputs_recipe(const struct inputs *inputs, size_t number)
{
    struct recipe recipe =
        number < inputs->opening_count ? inputs->opening[number] : draw_recipe(inputs, number);
    recipe.seed = recipe_seed(inputs->seed, recipe.args, number);
    return recipe;
}

size_t inputs_seeded_index(const struct inputs *inputs, size_t number)
{
    struct recipe recipe = inputs_recipe(inputs, number);
    size_t index = 0;
    while (index < inputs->seeded_count && (inputs->seeded[index].args != recipe.args ||
                                            inputs->seeded[index].generator != recipe.generator))
        index++;
    return index;
}
