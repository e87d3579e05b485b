/* The keys of a description: `input` and `families`, and a test's `draw` and `cover`. */
#include "judge/task/manifest.h"

#include "judge/input/draw.h"
#include "judge/task/description.h"

#include <math.h>

static bool fail_lacking_group(struct manifest *manifest, const char *name)
{
    const struct task *task = manifest->task;
    AUTO_WORDS struct words names = {0};
    for (size_t i = 0; i < task->scoring.group_count; i++)
        words_add(&names, task->scoring.groups[i].name);
    const char *closest = names.count ? text_closest(name, (const char *const *)names.items) : NULL;
    AUTO_FREE char *advice = closest ? xformat("did you mean '%s'?", closest)
                                     : xformat("add '- {name: %s}' under 'groups'", name);
    return fail_at(manifest->error, node_get(&manifest->root, "input"),
                   "%s has a group '%s', which this manifest lacks; %s", task->making.description,
                   name, advice);
}

static bool read_whole(struct manifest *manifest, const struct node *map, const char *key, int most,
                       int *value)
{
    double number = *value;
    if (!node_number(map, key, 1, most, &number, manifest->error))
        return false;
    *value = (int)number;
    return number == floor(number) ||
           fail_at(manifest->error, node_get(map, key), "%s: expected a whole number", key);
}

bool manifest_input(struct manifest *manifest)
{
    struct task *task = manifest->task;
    const struct node *root = &manifest->root;
    const char *path = NULL;
    task->making.families = 1;
    if (!manifest_path(manifest, root, "input", &path) ||
        !read_whole(manifest, root, "families", INT16_MAX, &task->making.families))
        return false;
    if (!path)
        return !node_get(root, "families") || manifest_require(manifest, root, "input");
    /* A pack has its tests already, so it can still be judged. */
    if (!manifest->is_pack && task->making.families > DRAW_VERSION)
        return fail_at(manifest->error, node_get(root, "families"),
                       "families: this assize knows versions up to %d; install a newer one",
                       DRAW_VERSION);
    if (!task_describe(task, path, manifest->error))
        return false;
    /* A pack lacks the optional groups that were not asked for. */
    for (size_t i = 0; !manifest->is_pack && i < task->making.spec->group_count; i++)
        if (task_find_group(task, task->making.spec->groups[i]) == NO_GROUP)
            return fail_lacking_group(manifest, task->making.spec->groups[i]);
    return true;
}

/* The condition goes into a spec of its own, since the task's must not change. */
static bool plan_entry(const struct task *task, const struct test *like, const char *condition,
                       size_t count, struct cover_plan *plan, struct error *error)
{
    AUTO_SPEC struct spec own = {0};
    AUTO_FREE bool *groups = spec_groups_of_test(task, like);
    groups[task->making.spec->group_count] = true;
    struct draw_request request = {
        .groups = groups, .version = task->making.families, .cover_count = count};
    return (!condition ||
            (spec_parse(&own, task->making.description, task->making.description_text, error) &&
             spec_add_group(&own, "draw", condition, error))) &&
           (!count || cover_plan(plan, condition ? &own : task->making.spec, &request, error));
}

bool manifest_draws(struct manifest *manifest, const struct node *entry, const struct test *like,
                    struct words *recipes, struct words *plans)
{
    const struct task *task = manifest->task;
    struct error *error = manifest->error;
    const char *condition = NULL;
    int count = 0;
    AUTO_COVER_PLAN struct cover_plan plan = {0};
    AUTO_BUFFER struct buffer args = {0};
    if (!task->making.description)
        return fail_at(error, entry, "this test needs a description; add 'input: FILE.spec'");
    if (!read_whole(manifest, entry, "cover", COVER_MOST_TESTS, &count) ||
        (!node_is_empty(node_get(entry, "draw")) && !node_text(entry, "draw", &condition, error)))
        return false;
    if (node_get(entry, "cover") && count == 0)
        return manifest_require(manifest, entry, "cover");
    condition = condition && *condition ? condition : NULL;
    if (!plan_entry(task, like, condition, (size_t)count, &plan, error)) {
        AUTO_FREE char *cause = xstrdup(error->text);
        return fail_at(error, entry, "%s", cause);
    }
    add_group_arguments(&args, task, like);
    if (condition)
        add_quoted_option(&args, "--where", condition);
    if (!count)
        words_take(recipes, xformat("%s--seed {seed}", buffer_text(&args)));
    for (size_t i = 0; i < plan.count; i++) {
        words_take(recipes, xformat("%s--cover %d --test %zu --seed {seed}", buffer_text(&args),
                                    count, i + 1));
        words_add(plans, plan.words[i]);
    }
    return true;
}
