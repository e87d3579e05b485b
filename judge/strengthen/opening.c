#include "judge/strengthen/opening.h"

#include "core/file.h"
#include "judge/input/bounds.h"
#include "judge/strengthen/arguments.h"
#include "judge/strengthen/loosen.h"
#include "judge/stress/guide.h"
#include "judge/task/description.h"
#include "judge/task/membership.h"
#include "judge/task/test_files.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { COVER_TESTS = 24, MOST_BOUNDS = 40, MOST_SAMPLED_BYTES = 4 * MIB };

const struct input_region *region_of(const struct input_opening *opening, const struct task *task,
                                     const struct test *like)
{
    for (size_t i = 0; like && i < opening->region_count; i++)
        if (constraining_group(task, opening->regions[i].like->group) ==
            constraining_group(task, like->group))
            return &opening->regions[i];
    return NULL;
}

/* Of tests with the same constraints, the one in the fewest groups has the fewest others. */
static void list_regions(struct input_opening *opening, const struct task *task,
                         const struct test *const *likes, size_t count)
{
    opening->regions = arena_keep(&opening->arena, xcalloc(count + 1, sizeof *opening->regions));
    while (count-- > 0) {
        const struct input_region *known = region_of(opening, task, likes[count]);
        size_t index = known ? (size_t)(known - opening->regions) : opening->region_count++;
        if (!known || test_group_count(likes[count]) < test_group_count(known->like))
            opening->regions[index].like = likes[count];
    }
}

static bool infer_region(struct worker *worker, struct strengthening *state,
                         struct input_region *region, struct error *error)
{
    const struct task *task = state->task;
    int group = constraining_group(task, region->like->group);
    AUTO_FREE bool *wanted = xcalloc(task->test_count, sizeof *wanted);
    AUTO_SAMPLES struct input_samples samples = {0};
    AUTO_INFERENCE struct inference inference = {0};
    for (size_t i = 0; i < task->test_count; i++)
        wanted[i] =
            (!state->wanted || state->wanted[i]) && task_group_holds(task, group, &task->tests[i]);
    if (!samples_add_tests(&samples, task, wanted, MOST_SAMPLED_BYTES, error))
        return false;
    input_infer(&inference, samples.texts, samples.count, INFER_GUIDE);
    region->description =
        loosen_description(worker, &state->stress.toolset, region->like, &inference);
    region->as_seen = buffer_take(&inference.text);
    return true;
}

struct describing {
    struct input_opening *opening;
    struct strengthening *state;
};

static bool describe_region(struct worker *worker, size_t index, void *context, struct error *error)
{
    const struct describing *describing = context;
    const struct task *task = describing->state->task;
    struct input_region *region = &describing->opening->regions[index];
    if (task->making.spec) {
        region->description =
            xstrndup(task->making.description_text.start, task->making.description_text.size);
        region->groups = spec_groups_of_test(task, region->like);
        region->groups[task->making.spec->group_count] = true;
    } else if (!infer_region(worker, describing->state, region, error)) {
        return false;
    }
    if (region->description &&
        !spec_parse(&region->spec, "description", span_of(region->description), error)) {
        free(region->description);
        region->description = NULL;
    }
    return true;
}

/* What one region adds to the opening. */
struct region_plan {
    struct arena *arena;
    const struct strengthening *state;
    const struct input_region *region;
    struct planned_inputs inputs[INPUT_SIZES];
};

static void add_draw(struct region_plan *plan, enum input_size size, struct draw_request request,
                     const char *where)
{
    struct planned_inputs *list = &plan->inputs[size];
    request.groups = plan->region->groups;
    request.version = plan->region->groups ? plan->state->task->making.families : DRAW_VERSION;
    request.seed = recipe_seed(plan->state->seed, size == INPUT_SMALL ? "small" : "", list->count);
    *ARENA_APPEND(plan->arena, list->items, list->count) =
        (struct planned_input){plan->region, request, .where = where};
}

/* The condition that puts a value at the bound. */
static const char *at_bound(struct arena *arena, const struct spec *spec,
                            const struct spec_bound *bound)
{
    struct span subject = bound->subject
                              ? bound->subject->text
                              : span_of(spec->variables[bound->condition->variable].name);
    return arena_format(arena, "%.*s == (%.*s)%s", (int)subject.size, subject.start,
                        (int)bound->limit->text.size, bound->limit->text.start,
                        bound->comparison == EXPR_LESS      ? " - 1"
                        : bound->comparison == EXPR_GREATER ? " + 1"
                                                            : "");
}

static void add_bounds(struct region_plan *plan)
{
    const struct spec *spec = &plan->region->spec;
    struct spec_bounds bounds = spec_bounds(spec);
    for (size_t i = 0, added = 0; i < bounds.count && added < MOST_BOUNDS; i++) {
        const struct spec_bound *bound = &bounds.items[i];
        if (!bound->limit || !condition_applies(bound->condition, plan->region->groups))
            continue;
        add_draw(plan, bound->is_greatest ? INPUT_LARGE : INPUT_SMALL,
                 (struct draw_request){.size = DRAW_SMALL}, at_bound(plan->arena, spec, bound));
        added++;
    }
    free(bounds.items);
}

static void add_extremes(struct region_plan *plan)
{
    const struct input_region *region = plan->region;
    AUTO_COVER_PLAN struct cover_plan cover = {0};
    struct draw_request request = {.groups = region->groups, .cover_count = COVER_TESTS};
    struct error ignored;
    if (!region->description || !cover_plan(&cover, &region->spec, &request, &ignored))
        return;
    for (; request.cover_index < cover.count; request.cover_index++) {
        request.size = DRAW_ANY_SIZE;
        add_draw(plan, INPUT_LARGE, request, NULL);
        request.size = request.cover_index % 2 ? DRAW_SMALL : DRAW_TINY;
        add_draw(plan, INPUT_SMALL, request, NULL);
    }
    add_bounds(plan);
    const char *family;
    for (size_t i = 0; (family = draw_family_name(&region->spec, region->groups, i)); i++) {
        add_draw(plan, INPUT_LARGE, (struct draw_request){.size = DRAW_LARGE, .family = family},
                 NULL);
        add_draw(plan, INPUT_SMALL, (struct draw_request){.size = DRAW_SMALL, .family = family},
                 NULL);
    }
}

static void add_varied_recipes(struct region_plan *plan)
{
    for (int size = 0; size < INPUT_SIZES; size++) {
        struct planned_inputs *list = &plan->inputs[size];
        struct varied_recipes varied = vary_arguments(plan->state, plan->region, size, plan->arena);
        for (size_t i = 0; i < varied.count; i++)
            *ARENA_APPEND(plan->arena, list->items, list->count) =
                (struct planned_input){plan->region, .recipe = varied.items[i]};
    }
}

/* The regions take turns, so that each soon has its boldest inputs. */
static void add_stage(struct input_opening *opening, const struct strengthening *state,
                      void (*add)(struct region_plan *))
{
    AUTO_FREE struct region_plan *plans = xcalloc(opening->region_count + 1, sizeof *plans);
    for (size_t i = 0; i < opening->region_count; i++) {
        plans[i] = (struct region_plan){&opening->arena, state, .region = &opening->regions[i]};
        add(&plans[i]);
    }
    for (int size = 0; size < INPUT_SIZES; size++) {
        struct planned_inputs *all = &opening->inputs[size];
        for (size_t turn = 0, before = SIZE_MAX; all->count != before; turn++) {
            before = all->count;
            for (size_t i = 0; i < opening->region_count; i++)
                if (turn < plans[i].inputs[size].count)
                    *ARENA_APPEND(&opening->arena, all->items, all->count) =
                        plans[i].inputs[size].items[turn];
        }
    }
}

bool opening_plan(struct input_opening *opening, struct strengthening *state,
                  const struct test *const *likes, size_t like_count, struct error *error)
{
    list_regions(opening, state->task, likes, like_count);
    if (!schedule_each(state->pool, opening->region_count, describe_region,
                       &(struct describing){opening, state}, error))
        return false;
    add_stage(opening, state, add_extremes);
    add_stage(opening, state, add_varied_recipes);
    return true;
}

void opening_free(struct input_opening *opening)
{
    for (size_t i = 0; i < opening->region_count; i++) {
        free(opening->regions[i].description);
        free(opening->regions[i].as_seen);
        free(opening->regions[i].groups);
        spec_free(&opening->regions[i].spec);
    }
    arena_free(&opening->arena);
}

static bool write_draw(const char *description, const struct planned_input *plan, struct test *test)
{
    AUTO_BUFFER struct buffer text = {0};
    struct error ignored;
    return draw_text(description, plan->where, plan->request, &text) &&
           file_write(test->input, buffer_text(&text), text.size, &ignored) &&
           file_version_of(test->input, &test->input_version, &ignored);
}

bool write_planned_input(struct worker *worker, struct strengthening *state,
                         const struct planned_input *plan, struct test *test)
{
    const struct toolset *toolset = &state->stress.toolset;
    const struct input_region *region = plan->region;
    if (plan->recipe.args)
        return try_generator(worker, toolset, &plan->recipe, test) &&
               input_fits(worker, toolset, region->like, test->input);
    if (write_draw(region->description, plan, test) &&
        input_fits(worker, toolset, region->like, test->input))
        return true;
    /* Bounds that are legal one by one may not be so together. */
    return region->as_seen && !plan->where && write_draw(region->as_seen, plan, test) &&
           input_fits(worker, toolset, region->like, test->input);
}

char *line_of_plan(const struct task *task, const struct planned_input *plan,
                   const char **generator)
{
    static const char *const sizes[] = {"any", "tiny", "small", "medium", "large"};
    const struct draw_request *request = &plan->request;
    AUTO_BUFFER struct buffer line = {0};
    *generator = plan->recipe.args ? plan->recipe.generator : DESCRIPTION_PROGRAM;
    if (plan->recipe.args)
        return recipe_args(&plan->recipe);
    if (!task->making.spec)
        return NULL;
    add_group_arguments(&line, task, plan->region->like);
    if (plan->where)
        add_quoted_option(&line, "--where", plan->where);
    if (request->cover_count)
        buffer_format(&line, "--cover %zu --test %zu ", request->cover_count,
                      request->cover_index + 1);
    if (request->size != DRAW_ANY_SIZE)
        add_quoted_option(&line, "--size", sizes[request->size]);
    if (request->family)
        add_quoted_option(&line, "--family", request->family);
    buffer_format(&line, "--seed %" PRIu64, request->seed);
    return buffer_take(&line);
}
