/* The tests of assize.yaml: expanded, given their points, chosen and named. */
#include "judge/task/manifest.h"

#include "core/options.h"
#include "judge/task/complete.h"
#include "judge/task/description.h"
#include "judge/task/membership.h"
#include "judge/task/units.h"

#include <math.h>
#include <string.h>

/* Marks of points that are yet to be settled. Until they are, a shared test's total means nothing.
 * A test that a group only includes gets a share of that group's points, and of no others. */
#define NO_POINTS (-1.0)
#define INCLUDED (-2.0)

static bool is_drawn(const struct node *entry)
{
    return node_get(entry, "draw") || node_get(entry, "cover");
}

static bool check_entry(struct manifest *manifest, const struct node *entry,
                        const struct test *test)
{
    struct error *error = manifest->error;
    bool is_generated = node_get(entry, "generate") != NULL;
    if (is_generated + is_drawn(entry) + (test->input != NULL) != 1)
        return fail_at(error, entry,
                       "a test needs either 'file' or 'generate', or else 'draw' or 'cover'");
    if (test->input && (test->generator || node_get(entry, "count")))
        return fail_at(error, entry, "'generator' and 'count' go with 'generate', not with 'file'");
    if (is_drawn(entry) && test->generator)
        return fail_at(error, entry,
                       "'generator' goes with 'generate'; the description draws this test");
    if (node_get(entry, "cover") && (node_get(entry, "count") || test->answer))
        return fail_at(error, entry,
                       "'cover' makes several tests, so it takes no 'count' or 'answer'");
    if (is_generated && !test->generator && !node_get(&manifest->root, "generator"))
        return fail_at(error, entry, "this test needs a generator; add 'generator: FILE'");
    if (test->sample && test->points > 0)
        return fail_at(error, entry, "a sample carries no points; remove 'points' or 'sample'");
    return true;
}

static bool join_groups(struct manifest *manifest, const struct node *entry,
                        const struct words *names, struct test *test)
{
    double points = test->points;
    for (size_t i = 0; i < names->count; i++)
        if (!manifest_join(manifest, node_get(entry, "group"), names->items[i], test, points))
            return false;
    return manifest_join_includers(manifest, entry, test, test->sample ? 0 : INCLUDED);
}

static bool read_recipes(struct manifest *manifest, const struct node *entry,
                         const struct words *groups, struct test *test, struct words *lines,
                         struct words *plans)
{
    if (!is_drawn(entry))
        return expand_ranges(node_get(entry, "generate"), lines, manifest->error);
    struct test like = *test;
    size_t sharings = manifest->sharings;
    bool joined = join_groups(manifest, entry, groups, &like);
    manifest->sharings = sharings;
    test->generator = DESCRIPTION_PROGRAM;
    test->cover = node_get(entry, "cover") ? ++manifest->covers : 0;
    return joined && manifest_draws(manifest, entry, &like, lines, plans);
}

static bool read_entry(struct manifest *manifest, const struct node *entry)
{
    struct task *task = manifest->task;
    struct error *error = manifest->error;
    struct test test = {.group = NO_GROUP, .points = NO_POINTS};
    AUTO_WORDS struct words lines = {0};
    AUTO_WORDS struct words plans = {0};
    AUTO_WORDS struct words groups = {0};
    double count = 1;
    if (!node_check_keys(entry,
                         NODE_KEYS("file", "answer", "generate", "generator", "count", "sample",
                                   "group", "points", "draw", "cover", "player"),
                         error) ||
        !manifest_path(manifest, entry, "file", &test.input) ||
        !manifest_path(manifest, entry, "answer", &test.answer) ||
        !manifest_source(manifest, entry, "generator", &test.generator) ||
        !manifest_source(manifest, entry, "player", &test.player) ||
        !node_number(entry, "count", 1, TASK_MOST_TESTS, &count, error) ||
        !node_flag(entry, "sample", &test.sample, error) ||
        !node_texts(entry, "group", &groups, error) ||
        !node_number(entry, "points", 0, MOST_POINTS, &test.points, error) ||
        !check_entry(manifest, entry, &test) ||
        (!test.input && !read_recipes(manifest, entry, &groups, &test, &lines, &plans)))
        return false;
    if (test.player && !(test.sample && implied_type(&task->running) != TASK_BATCH))
        return fail_at(error, entry, "'player' is for a sample that is a dialogue");
    if (count != floor(count))
        return fail_at(error, node_get(entry, "count"), "count: expected a whole number");
    size_t total = test.input ? 1 : lines.count * (size_t)count;
    if (total > 1 && test.answer)
        return fail_at(error, entry, "one 'answer' cannot serve %zu tests", total);
    if (task->test_count + total > TASK_MOST_TESTS)
        return fail_at(error, entry, "this makes more than the limit of %d tests", TASK_MOST_TESTS);
    test.points = test.sample ? 0 : test.points;
    for (size_t i = 0; i < total; i++) {
        if (!test.input)
            test.generate = arena_copy(&task->arena, lines.items[i / (size_t)count]);
        if (i < plans.count)
            test.plan = arena_copy(&task->arena, plans.items[i]);
        struct test *added = ARENA_APPEND(&task->arena, task->tests, task->test_count);
        *added = test;
        if (!join_groups(manifest, entry, &groups, added))
            return false;
    }
    return true;
}

/* The memberships in a group, and in the groups inside it. */
struct holdings {
    struct holding {
        struct test *test;
        size_t membership;
    } * items;
    size_t count;
};

/* What is left of a group's points goes to those of its tests that have none yet. */
static bool share_group_points(struct manifest *manifest, const struct node *entry, int group,
                               const struct holdings *held)
{
    struct task *task = manifest->task;
    double points = NO_POINTS;
    double taken = 0;
    int takers = 0;
    if (!node_number(entry, "points", 0, MOST_POINTS, &points, manifest->error))
        return false;
    if (points == NO_POINTS)
        return true;
    for (size_t i = 0; i < held->count; i++) {
        double own = test_membership(held->items[i].test, held->items[i].membership).points;
        takers += own < 0;
        taken += fmax(own, 0);
    }
    if (takers == 0 && taken == 0 && points > 0)
        return fail_at(manifest->error, entry, "no test earns these points; give one 'group: %s'",
                       task->scoring.groups[group].name);
    if (taken > points + 1e-6 || (takers == 0 && taken < points - 1e-6))
        return fail_at(manifest->error, entry, "the group has %s points, but its tests name %s",
                       points_text(points).text, points_text(taken).text);
    for (size_t i = 0; i < held->count; i++) {
        struct holding in = held->items[i];
        if (test_membership(in.test, in.membership).points < 0)
            test_set_points(in.test, in.membership, fmax(points - taken, 0) / takers);
    }
    return true;
}

static bool share_points(struct manifest *manifest)
{
    struct task *task = manifest->task;
    const struct node *groups = node_get(&manifest->root, "groups");
    struct arena arena = {0};
    AUTO_FREE struct holdings *held = xcalloc(task->scoring.group_count, sizeof *held);
    for (struct test *test = task->tests; test < task->tests + task->test_count; test++)
        for (size_t k = 0; k < test_group_count(test); k++)
            for (int in = test_membership(test, k).group; in != NO_GROUP;
                 in = task->scoring.groups[in].parent)
                if (node_get(&groups->items[in], "points"))
                    *ARENA_APPEND(&arena, held[in].items, held[in].count) =
                        (struct holding){test, k};
    bool shared = true;
    for (size_t i = task->scoring.group_count; shared && i-- > 0;)
        shared = share_group_points(manifest, &groups->items[i], (int)i, &held[i]);
    arena_free(&arena);
    return shared;
}

static int count_unsettled(const struct test *test)
{
    int count = 0;
    for (size_t i = 0; i < test_group_count(test); i++)
        count += test_membership(test, i).points == NO_POINTS;
    return count;
}

/* Optional groups with points of their own come on top of the shared 100. */
static bool settle_other_points(struct manifest *manifest)
{
    struct task *task = manifest->task;
    bool named = false;
    int takers = 0;
    for (const struct test *test = task->tests; test < task->tests + task->test_count; test++) {
        for (size_t i = 0; i < test_group_count(test); i++) {
            struct membership in = test_membership(test, i);
            named |= in.points > 0 && !group_is_optional(task, in.group);
        }
        takers += count_unsettled(test) > 0;
    }
    for (struct test *test = task->tests; test < task->tests + task->test_count; test++) {
        int parts = count_unsettled(test);
        if (parts > 0 && named && test->group == NO_GROUP)
            return fail_at(manifest->error, node_get(&manifest->root, "tests"),
                           "the test '%s' has no points, though others do; give it a 'group', "
                           "'points' or 'sample: true'",
                           test->input ? test->input : test->generate);
        for (size_t i = 0; i < test_group_count(test); i++) {
            double points = test_membership(test, i).points;
            if (points < 0)
                test_set_points(test, i, named || points == INCLUDED ? 0 : 100.0 / takers / parts);
        }
    }
    return true;
}

static bool check_wanted_groups(const struct task *task, const struct words *with,
                                struct error *error)
{
    AUTO_WORDS struct words optional = {0};
    for (size_t i = 0; i < task->scoring.group_count; i++)
        if (task->scoring.groups[i].optional)
            words_add(&optional, task->scoring.groups[i].name);
    for (size_t i = 0; with && i < with->count; i++) {
        int index = 0;
        if (optional.count == 0)
            return fail(error, STATUS_USAGE, "--with %s: %s has no optional groups", with->items[i],
                        task->name);
        if (!options_choose(with->items[i], (const char *const *)optional.items, &index, error))
            return fail_within(error, "--with");
    }
    return true;
}

static void renumber_groups(const int *moved, int *groups, size_t *count)
{
    size_t kept = 0;
    for (size_t i = 0; i < *count; i++)
        if (moved[groups[i]] != NO_GROUP)
            groups[kept++] = moved[groups[i]];
    *count = kept;
}

/* False if it had groups, and none is left. */
static bool renumber_memberships(struct task *task, const int *moved, struct test *test)
{
    const struct test old = *test;
    test->group = NO_GROUP;
    test->memberships = NULL;
    test->membership_count = 0;
    for (size_t i = 0; old.group != NO_GROUP && i < test_group_count(&old); i++) {
        struct membership in = test_membership(&old, i);
        if (moved[in.group] != NO_GROUP)
            test_join_group(task, test, moved[in.group], in.points);
    }
    return old.group == NO_GROUP || test->group != NO_GROUP;
}

static void drop_unwanted_groups(struct task *task, const struct words *with)
{
    AUTO_FREE int *moved = xcalloc(task->scoring.group_count + 1, sizeof *moved);
    size_t kept = 0;
    for (size_t i = 0; i < task->scoring.group_count; i++) {
        struct group group = task->scoring.groups[i];
        moved[i] = NO_GROUP;
        if ((group.optional && with && !words_contain(with, group.name)) ||
            (group.parent != NO_GROUP && moved[group.parent] == NO_GROUP))
            continue;
        group.parent = group.parent == NO_GROUP ? NO_GROUP : moved[group.parent];
        moved[i] = (int)kept;
        task->scoring.groups[kept++] = group;
    }
    task->scoring.group_count = kept;
    for (struct group *group = task->scoring.groups; group && group < task->scoring.groups + kept;
         group++) {
        renumber_groups(moved, group->depends, &group->depend_count);
        renumber_groups(moved, group->includers, &group->includer_count);
    }
    kept = 0;
    for (size_t i = 0; i < task->test_count; i++)
        if (renumber_memberships(task, moved, &task->tests[i]))
            task->tests[kept++] = task->tests[i];
    task->test_count = kept;
}

static bool read_argument_list(struct manifest *manifest, const char *key, struct words *lines)
{
    const struct node *node = node_get(&manifest->root, key);
    if (node_is_empty(node) || node->kind != NODE_LIST)
        return node_is_empty(node) || expand_ranges(node, lines, manifest->error);
    for (size_t i = 0; i < node->count; i++)
        if (!expand_ranges(&node->items[i], lines, manifest->error))
            return false;
    return true;
}

void settle_stress(struct task *task)
{
    AUTO_WORDS struct words of_tests = {0};
    AUTO_FREE const char **recipes = xcalloc(task->test_count, sizeof *recipes);
    for (size_t i = 0; i < task->test_count; i++)
        recipes[i] = task->tests[i].generator ? NULL : task->tests[i].generate;
    AUTO_FREE size_t *repeats = count_repeats(recipes, task->test_count);
    for (size_t i = 0; i < task->test_count; i++)
        if (recipes[i] && !repeats[i])
            words_add(&of_tests, recipes[i]);
    static const char *const sizes[] = {"tiny", "small", "medium", "large"};
    if (task->making.stress.count == 0 && is_description_program(task->making.generator.source))
        for (size_t i = 0; i < COUNT_OF(sizes); i++)
            words_take(&task->making.stress, xformat("--size %s --mixed --seed {seed}", sizes[i]));
    if (task->making.stress.count == 0)
        words_add_all(&task->making.stress, &of_tests);
    /* A pack records the list, but not where it came from. */
    task->making.stress_is_of_tests = task->making.stress.count == of_tests.count;
    for (size_t i = 0; task->making.stress_is_of_tests && i < of_tests.count; i++)
        task->making.stress_is_of_tests =
            strcmp(task->making.stress.items[i], of_tests.items[i]) == 0;
}

static bool read_stress_lists(struct manifest *manifest)
{
    struct task *task = manifest->task;
    if (!read_argument_list(manifest, "stress", &task->making.stress) ||
        !read_argument_list(manifest, "oracle_inputs", &task->making.oracle_inputs))
        return false;
    settle_stress(task);
    if (task->making.oracle_inputs.count == 0 && task->making.stress.count > 0)
        words_add(&task->making.oracle_inputs, task->making.stress.items[0]);
    return true;
}

bool read_problem_manifest(struct task *task, const struct words *with, struct buffer *draft,
                           struct error *error)
{
    struct manifest manifest = {.task = task, .draft = draft, .error = error};
    struct node entries;
    task->origin.kind = ORIGIN_PROBLEM;
    task->origin.format = "problem";
    task->making.is_unmade = true;
    if (!manifest_open(&manifest, NODE_KEYS(SHARED_MANIFEST_KEYS)) || !manifest_groups(&manifest) ||
        !manifest_input(&manifest) || !manifest_submissions(&manifest) ||
        !manifest_languages(&manifest) || !manifest_grader(&manifest) ||
        !node_list(&manifest.root, "tests", &entries, error))
        return false;
    for (size_t i = 0; i < entries.count; i++)
        if (!read_entry(&manifest, &entries.items[i]))
            return false;
    if (!check_wanted_groups(task, with, error) || !share_points(&manifest))
        return false;
    drop_unwanted_groups(task, with);
    if (task->test_count == 0)
        return fail_at(
            error, entries.file ? &entries : &manifest.root,
            "the problem has no tests; under 'tests', add such as '- {file: sample.in}'");
    for (size_t i = 0; i < task->test_count; i++)
        task->tests[i].name =
            arena_format(&task->arena, "%zu-%s", i + !task->tests[0].sample, task->name);
    if (!settle_other_points(&manifest) || !read_stress_lists(&manifest))
        return false;
    task_complete(task);
    return true;
}
