#include "judge/strengthen/hunt_edits.h"

#include "core/clock.h"
#include "core/file.h"
#include "judge/sandbox/interrupt.h"
#include "judge/strengthen/edit.h"
#include "judge/stress/search.h"

#include <stdlib.h>

enum { LARGEST_EDITED = 4 * MIB, MOST_LEARNT = 16 * MIB, MOST_EDITS = 4 };

struct edit_hunt {
    struct hunt *hunt;
    struct stress *stress;
    uint64_t seed;
    const struct test **tests; /* smallest first */
    size_t count;
    struct known_bounds bounds;
};

static int by_size(const void *left, const void *right)
{
    const struct test *one = *(const struct test *const *)left;
    const struct test *other = *(const struct test *const *)right;
    if (one->input_version.size != other->input_version.size)
        return one->input_version.size < other->input_version.size ? -1 : 1;
    return (one > other) - (one < other);
}

static bool learn_bounds(struct edit_hunt *editing, struct error *error)
{
    size_t learnt = 0;
    for (size_t i = 0; i < editing->count && learnt < MOST_LEARNT; i++) {
        AUTO_BUFFER struct buffer text = {0};
        struct table table;
        if (editing->tests[i]->input_version.size > LARGEST_EDITED)
            break;
        if (!file_read(editing->tests[i]->input, LARGEST_EDITED, &text, error))
            return false;
        table_read(&table, (struct span){buffer_text(&text), text.size});
        bounds_learn_input(&editing->bounds, &table);
        table_free(&table);
        learnt += text.size;
    }
    return true;
}

/* Small tests are drawn most, since they cost least. */
static const struct test *test_of(const struct edit_hunt *editing, size_t number,
                                  struct pcg32 *random)
{
    size_t choices = editing->count;
    pcg32_seed(random, editing->seed, number);
    if (number < editing->count)
        return editing->tests[number];
    for (int i = 0; i < 3; i++)
        choices = 1 + pcg32_below(random, (uint32_t)choices);
    return editing->tests[choices - 1];
}

static enum finding try_edit(struct worker *worker, size_t number, void *context,
                             struct trial *trial, struct error *error)
{
    const struct edit_hunt *editing = context;
    struct stress *stress = editing->stress;
    AUTO_FREE char *path = trial_input_path(worker);
    AUTO_BUFFER struct buffer text = {0};
    struct pcg32 random;
    stress->progress.show(stress->progress.context, number - editing->hunt->skipped, 0);
    if (!file_read(test_of(editing, number, &random)->input, GIB, &text, error))
        return FOUND_ERROR;
    size_t edits = number < editing->count ? 0 : 1 + pcg32_below(&random, MOST_EDITS);
    for (; edits > 0 && text.size <= LARGEST_EDITED; edits--) {
        AUTO_BUFFER struct buffer old = text;
        text = (struct buffer){0};
        size_t edit = pcg32_below(&random, 3)
                          ? pcg32_below(&random, EDIT_DROP)
                          : EDIT_DROP + pcg32_below(&random, EDIT_COUNT - EDIT_DROP);
        edit_input((struct span){buffer_text(&old), old.size}, edit, &editing->bounds, &random,
                   &text);
    }
    if (!file_write(path, buffer_text(&text), text.size, error))
        return FOUND_ERROR;
    if (!input_fits(worker, &stress->toolset, stress->like, path)) {
        editing->hunt->skipped++;
        return interrupt_check(error) ? FOUND_NOTHING : FOUND_ERROR;
    }
    if (!trial_run(worker, stress, false, trial, error))
        return FOUND_ERROR;
    return trial->verdict == VERDICT_AC ? FOUND_NOTHING : FOUND_FAILURE;
}

bool hunt_edits(struct hunt *hunt, struct stress *stress, uint64_t seed, char **origin,
                struct error *error)
{
    const struct task *task = stress->task;
    AUTO_FREE const struct test **tests = xcalloc(task->test_count, sizeof(void *));
    struct edit_hunt editing = {.hunt = hunt, .stress = stress, .seed = seed, .tests = tests};
    for (size_t i = 0; i < task->test_count; i++)
        if (!stress->group_tests || stress->group_tests[i])
            tests[editing.count++] = &task->tests[i];
    qsort(tests, editing.count, sizeof(void *), by_size);
    if (!learn_bounds(&editing, error))
        return false;
    struct input_search range = {0, hunt->most_inputs, clock_now() + hunt->duration, try_edit,
                                 &editing};
    enum finding finding = search_inputs(stress->pool, &range, &hunt->passed, &hunt->found, error);
    *origin = xformat("input %zu (%sthe test %s)", hunt->passed + 1,
                      hunt->passed < editing.count ? "" : "an edit of ",
                      test_of(&editing, hunt->passed, &(struct pcg32){0})->name);
    if (finding == FOUND_ERROR && !interrupt_signal())
        error_prefix(error, "%s", *origin);
    return finding != FOUND_ERROR;
}
