#include "judge/stress/hunt_edits.h"

#include "core/clock.h"
#include "core/file.h"
#include "judge/input/edit.h"
#include "judge/sandbox/interrupt.h"
#include "judge/stress/guide.h"
#include "judge/stress/search.h"

enum { LARGEST_EDITED = 4 * MIB, MOST_EDITS = 4 };

struct edit_hunt {
    struct hunt *hunt;
    struct stress *stress;
    uint64_t seed;
    const struct test **tests; /* smallest first */
    size_t count;
    const struct input_model *model;
};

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

static bool edit_at_random(const struct input_model *model, struct pcg32 *random,
                           struct buffer *text)
{
    AUTO_BUFFER struct buffer old = *text;
    size_t edits[MOST_EDITS], count = 1 + pcg32_below(random, MOST_EDITS);
    for (size_t i = 0; i < count; i++)
        edits[i] = pcg32_below(random, 3) ? pcg32_below(random, EDIT_DROP)
                                          : EDIT_DROP + pcg32_below(random, EDIT_COUNT - EDIT_DROP);
    *text = (struct buffer){0};
    return input_edit(model, (struct span){buffer_text(&old), old.size},
                      &(struct edit_request){edits, count, NULL, random}, text);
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
    if (number >= editing->count && text.size <= LARGEST_EDITED &&
        !edit_at_random(editing->model, &random, &text)) {
        editing->hunt->skipped++;
        return interrupt_check(error) ? FOUND_NOTHING : FOUND_ERROR;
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
    size_t count = 0;
    AUTO_FREE const struct test **tests = tests_by_size(stress->task, stress->group_tests, &count);
    if (!infer_from_tests(stress, stress->group_tests, error))
        return false;
    AUTO_GUIDE struct guide guide;
    guide_start(&guide, stress, stress->like);
    struct edit_hunt editing = {hunt, stress, seed, tests, count, &guide.model};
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
