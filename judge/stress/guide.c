#include "judge/stress/guide.h"

#include "core/file.h"
#include "judge/task/description.h"

#include <stdlib.h>

enum { MOST_GENERATED = 40, MOST_SAMPLED_BYTES = 8 * MIB };

static bool add_file(struct input_samples *samples, const char *path, struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    if (!file_read(path, 2 * GIB, &text, error))
        return false;
    struct span *added = ARENA_APPEND(&samples->arena, samples->texts, samples->count);
    samples->bytes += added->size = text.size;
    added->start = arena_keep(&samples->arena, buffer_take(&text));
    return true;
}

bool samples_add_tests(struct input_samples *samples, const struct task *task, const bool *wanted,
                       size_t most_bytes, struct error *error)
{
    size_t count = 0, small = 0;
    AUTO_FREE const struct test **tests = tests_by_size(task, wanted, &count);
    for (; small < count; small++) {
        size_t size = (size_t)tests[small]->input_version.size;
        if (samples->count > 0 && samples->bytes + size > most_bytes / 4)
            break;
        if (size > 0 && !add_file(samples, tests[small]->input, error))
            return false;
    }
    while (count-- > small)
        if (samples->bytes + (size_t)tests[count]->input_version.size <= most_bytes &&
            !add_file(samples, tests[count]->input, error))
            return false;
    return true;
}

bool samples_add_generated(struct input_samples *samples, const struct stress *stress,
                           const struct inputs *inputs, struct error *error)
{
    struct worker *worker = &stress->pool->workers[0];
    AUTO_FREE char *path = trial_input_path(worker);
    for (size_t number = 0; number < MOST_GENERATED && number < inputs_length(inputs) &&
                            samples->bytes < MOST_SAMPLED_BYTES;
         number++) {
        struct recipe recipe = inputs_recipe(inputs, number);
        struct test test = LONE_TEST(path, NULL);
        if (!generate_input(worker, &stress->toolset, &recipe, &test, error) ||
            !add_file(samples, path, error))
            return false;
    }
    return true;
}

void samples_free(struct input_samples *samples)
{
    arena_free(&samples->arena);
}

static void infer(struct stress *stress, const struct input_samples *samples)
{
    stress->inferred = xcalloc(1, sizeof *stress->inferred);
    input_infer(stress->inferred, samples->texts, samples->count,
                task_validates(stress->task) ? INFER_GUIDE : INFER_BINDING);
}

bool infer_from_tests(struct stress *stress, const bool *wanted, struct error *error)
{
    AUTO_SAMPLES struct input_samples samples = {0};
    if (stress->inferred || stress->task->making.spec)
        return true;
    if (!samples_add_tests(&samples, stress->task, wanted, MOST_SAMPLED_BYTES, error))
        return false;
    infer(stress, &samples);
    return true;
}

bool infer_from_generator(struct stress *stress, const struct inputs *inputs,
                          const struct buffer *failing, struct error *error)
{
    AUTO_SAMPLES struct input_samples samples = {0};
    if (stress->inferred || stress->task->making.spec)
        return true;
    if (!samples_add_generated(&samples, stress, inputs, error))
        return false;
    *ARENA_APPEND(&samples.arena, samples.texts, samples.count) =
        (struct span){buffer_text(failing), failing->size};
    infer(stress, &samples);
    return true;
}

void guide_start(struct guide *guide, const struct stress *stress, const struct test *like)
{
    const struct task *task = stress->task;
    guide->model.spec = NULL;
    guide->groups = task->making.spec && like ? spec_groups_of_test(task, like) : NULL;
    if (task->making.spec)
        model_start(&guide->model, task->making.spec, guide->groups, true);
    else if (stress->inferred)
        guide->model = stress->inferred->model;
}

void guide_free(struct guide *guide)
{
    free(guide->groups);
}
