#include "judge/strengthen/arguments.h"

#include "judge/input/bounds.h"
#include "judge/task/description.h"
#include "judge/task/membership.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_VARIED_TESTS = 2, MOST_VALUES = 8, MOST_VARIATIONS = 40 };

struct varying {
    const struct strengthening *state;
    struct arena *arena;
    struct words numbers; /* that are tried for every number */
    struct words lines;   /* that have been listed */
    struct varied_recipes recipes;
};

static void add_value(struct words *values, const char *value)
{
    if (values->count < MOST_VALUES && !words_contain(values, value))
        words_add(values, value);
}

static void add_upper_bounds(struct words *values, const struct input_region *region)
{
    struct spec_bounds bounds = spec_bounds(&region->spec);
    for (const struct spec_bound *one = bounds.items; one < bounds.items + bounds.count; one++) {
        AUTO_BUFFER struct buffer number = {0};
        if (!one->is_greatest || !one->limit || !expr_is_constant(one->limit) ||
            !condition_applies(one->condition, region->groups))
            continue;
        exact_print(&number, work_out(NULL, one->limit).number);
        add_value(values, buffer_text(&number));
    }
    free(bounds.items);
}

/* The description's own draws are among the extremes already. */
static bool split_arguments(const struct task *task, const struct test *test, struct words *words)
{
    return test->generate && !strpbrk(test->generate, "'\"") &&
           !is_description_program(test->generator ?: task->making.generator.source) &&
           words_split(words, test->generate);
}

static void add_values_of_others(const struct task *task, const struct test *test,
                                 const struct words *own, size_t place, struct words *values)
{
    for (size_t i = task->test_count; i-- > 0;) {
        const struct test *other = &task->tests[i];
        AUTO_WORDS struct words words = {0};
        if (strcmp(other->generator ?: "", test->generator ?: "") == 0 &&
            split_arguments(task, other, &words) && words.count == own->count)
            add_value(values, words.items[place]);
    }
}

/* The number may follow a name, as in n=100. */
static void vary_place(struct varying *all, const struct test *test, struct words *words,
                       size_t place)
{
    char *own = words->items[place];
    int name = strchr(own, '=') ? (int)(strchr(own, '=') + 1 - own) : 0;
    bool is_number = own[name] && !own[name + strspn(own + name, "-0123456789")];
    AUTO_WORDS struct words values = {0};
    for (size_t i = 0; is_number && i < all->numbers.count; i++)
        words_take(&values, xformat("%.*s%s", name, own, all->numbers.items[i]));
    add_values_of_others(all->state->task, test, words, place, &values);
    for (size_t i = 0; i < values.count && all->recipes.count < MOST_VARIATIONS; i++) {
        words->items[place] = values.items[i];
        const char *line = arena_keep(all->arena, words_join(words, " "));
        words->items[place] = own;
        if (strcmp(values.items[i], own) == 0 || words_contain(&all->lines, line))
            continue;
        words_add(&all->lines, line);
        *ARENA_APPEND(all->arena, all->recipes.items, all->recipes.count) =
            (struct recipe){.generator = test->generator,
                            .args = line,
                            .seed = recipe_seed(all->state->seed, line, 0)};
    }
}

struct varied_recipes vary_arguments(const struct strengthening *state,
                                     const struct input_region *region, enum input_size size,
                                     struct arena *arena)
{
    const struct task *task = state->task;
    struct varying all = {state, .arena = arena};
    size_t count = 0, varied = 0;
    AUTO_FREE const struct test **tests = tests_by_size(task, state->wanted, &count);
    add_value(&all.numbers, "1");
    add_value(&all.numbers, "2");
    if (size == INPUT_LARGE && region->description)
        add_upper_bounds(&all.numbers, region);
    for (size_t i = 0; i < count && varied < MOST_VARIED_TESTS; i++) {
        const struct test *test = tests[size == INPUT_LARGE ? count - 1 - i : i];
        AUTO_WORDS struct words words = {0};
        if (!task_group_holds(task, constraining_group(task, region->like->group), test) ||
            !split_arguments(task, test, &words))
            continue;
        size_t before = all.recipes.count;
        for (size_t place = 0; place < words.count; place++)
            vary_place(&all, test, &words, place);
        varied += all.recipes.count > before;
    }
    words_free(&all.numbers);
    words_free(&all.lines);
    return all.recipes;
}
