/* The groups and known submissions of assize.yaml and pack.yaml. */
#include "judge/task/manifest.h"

#include "core/options.h"
#include "judge/task/membership.h"
#include "judge/task/rule_keys.h"

#include <ctype.h>
#include <string.h>

static bool find_group(struct manifest *manifest, const struct node *place, const char *name,
                       int *group)
{
    const struct task *task = manifest->task;
    *group = task_find_group(task, name);
    if (*group != NO_GROUP)
        return true;
    if (task->scoring.group_count == 0)
        return fail_at(manifest->error, place, "there is no group '%s'; list it under 'groups'",
                       name);
    AUTO_WORDS struct words names = {0};
    for (size_t i = 0; i < task->scoring.group_count; i++)
        words_add(&names, task->scoring.groups[i].name);
    options_choose(name, (const char *const *)names.items, group, manifest->error);
    return fail_at(manifest->error, place, "the group %s", manifest->error->text);
}

bool manifest_group(struct manifest *manifest, const struct node *map, const char *key, int *group)
{
    const char *name = NULL;
    return node_text(map, key, &name, manifest->error) &&
           (!name || find_group(manifest, node_get(map, key), name, group));
}

static bool join(struct manifest *manifest, const struct node *place, struct test *test, int group,
                 double points)
{
    manifest->sharings += test->group != NO_GROUP;
    test_join_group(manifest->task, test, group, points);
    return manifest->sharings <= TASK_MOST_SHARINGS ||
           fail_at(manifest->error, place,
                   "groups share tests more than the limit of %d times; use 'depends' instead",
                   TASK_MOST_SHARINGS);
}

bool manifest_join(struct manifest *manifest, const struct node *place, const char *name,
                   struct test *test, double points)
{
    int group = NO_GROUP;
    if (!find_group(manifest, place, name, &group))
        return false;
    for (size_t i = 0; i < test_group_count(test); i++)
        if (test_membership(test, i).group == group)
            return fail_at(manifest->error, place, "the group '%s' is named twice", name);
    return join(manifest, place, test, group, points);
}

bool manifest_join_includers(struct manifest *manifest, const struct node *place, struct test *test,
                             double points)
{
    struct group_list groups = groups_of_test(manifest->task, test);
    for (size_t i = test_group_count(test); i < groups.count; i++)
        if (!join(manifest, place, test, groups.items[i], points))
            return false;
    return true;
}

static bool read_group(struct manifest *manifest, const struct node *entry)
{
    struct task *task = manifest->task;
    struct error *error = manifest->error;
    struct group group = {.parent = NO_GROUP};
#define GROUP_KEYS                                                                                 \
    "name", "scoring", "depends", "parent", "validate", "description", "optional", "include"
    /* In a pack, only tests have points. */
    if (!node_check_keys(entry,
                         manifest->is_pack ? NODE_KEYS(GROUP_KEYS, "rule")
                                           : NODE_KEYS("points", GROUP_KEYS),
                         error) ||
        !manifest_require(manifest, entry, "name") ||
        !node_text(entry, "name", &group.name, error) ||
        !read_rule(entry, manifest->is_pack, &group.rule, error) ||
        !manifest_arguments(manifest, entry, "validate", &group.validate) ||
        !manifest_translations(manifest, entry, "description", NULL, &group.description) ||
        !node_flag(entry, "optional", &group.optional, error))
        return false;
    if (task_find_group(task, group.name) != NO_GROUP)
        return fail_at(error, entry, "there is already a group '%s'; rename one", group.name);
    *ARENA_APPEND(&task->arena, task->scoring.groups, task->scoring.group_count) = group;
    return true;
}

static bool fail_not_earlier(struct manifest *manifest, const struct node *place, int other)
{
    return fail_at(manifest->error, place, "%s: '%s' must be listed before this group", place->key,
                   manifest->task->scoring.groups[other].name);
}

static bool link_group(struct manifest *manifest, const struct node *entry, int index)
{
    struct group *group = &manifest->task->scoring.groups[index];
    const struct node *place = node_get(entry, "depends");
    AUTO_WORDS struct words names = {0};
    if (!manifest_group(manifest, entry, "parent", &group->parent) ||
        !node_texts(entry, "depends", &names, manifest->error))
        return false;
    if (group->parent >= index)
        return fail_not_earlier(manifest, node_get(entry, "parent"), group->parent);
    for (size_t i = 0; i < names.count; i++) {
        int *other = ARENA_APPEND(&manifest->task->arena, group->depends, group->depend_count);
        if (!find_group(manifest, place, names.items[i], other))
            return false;
        if (*other >= index)
            return fail_not_earlier(manifest, place, *other);
    }
    return true;
}

/* For each group, an optional one that it is, holds or lies in; or else NO_GROUP. */
static int *find_optional_relatives(const struct task *task)
{
    int *relatives = xcalloc(task->scoring.group_count + 1, sizeof *relatives);
    for (int i = 0; i < (int)task->scoring.group_count; i++) {
        bool is_optional = group_is_optional(task, i);
        relatives[i] = is_optional ? i : NO_GROUP;
        for (int outer = i; is_optional && outer != NO_GROUP;
             outer = task->scoring.groups[outer].parent)
            relatives[outer] = relatives[outer] == NO_GROUP ? i : relatives[outer];
    }
    return relatives;
}

static bool read_includes(struct manifest *manifest, const struct node *entry, int index,
                          const int *optional_relatives)
{
    struct task *task = manifest->task;
    const struct node *place = node_get(entry, "include");
    const char *name = task->scoring.groups[index].name;
    bool is_optional = group_is_optional(task, index);
    AUTO_WORDS struct words names = {0};
    if (!node_texts(entry, "include", &names, manifest->error))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        int other = NO_GROUP;
        if (!find_group(manifest, place, names.items[i], &other))
            return false;
        if (other == index)
            return fail_at(manifest->error, place, "include: '%s' cannot include itself", name);
        /* Its points would be spread over tests that may be left out. */
        if (!is_optional && optional_relatives[other] != NO_GROUP)
            return fail_at(manifest->error, place,
                           "include: the tests of '%s' are optional, so '%s' must be optional too",
                           task->scoring.groups[optional_relatives[other]].name, name);
        struct group *inner = &task->scoring.groups[other];
        if (!group_includes(task, index, other))
            *ARENA_APPEND(&task->arena, inner->includers, inner->includer_count) = index;
    }
    return true;
}

bool manifest_groups(struct manifest *manifest)
{
    struct node list;
    if (!node_list(&manifest->root, "groups", &list, manifest->error))
        return false;
    if (list.count > TASK_MOST_GROUPS)
        return fail_at(manifest->error, &list, "there may be at most %d groups", TASK_MOST_GROUPS);
    for (size_t i = 0; i < list.count; i++)
        if (!read_group(manifest, &list.items[i]))
            return false;
    for (size_t i = 0; i < list.count; i++)
        if (!link_group(manifest, &list.items[i], (int)i))
            return false;
    AUTO_FREE int *optional_relatives = find_optional_relatives(manifest->task);
    for (size_t i = 0; i < list.count; i++)
        if (!read_includes(manifest, &list.items[i], (int)i, optional_relatives))
            return false;
    return true;
}

static bool read_verdicts(const struct node *entry, const char *key, unsigned *verdicts,
                          struct error *error)
{
    AUTO_WORDS struct words names = {0};
    if (!node_texts(entry, key, &names, error))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        enum verdict verdict = VERDICT_NONE;
        for (char *at = names.items[i]; *at; at++)
            *at = (char)toupper((unsigned char)*at);
        if (!verdict_parse(names.items[i], &verdict, error))
            return fail_at(error, node_get(entry, key), "%s: %s", key, error->text);
        *verdicts |= VERDICT_BIT(verdict);
    }
    return true;
}

static bool read_group_verdict(struct manifest *manifest, const struct node *map,
                               const struct node *item, struct known_submission *known)
{
    struct task *task = manifest->task;
    struct group_verdict due = {.group = item->key};
    int group = NO_GROUP;
    /* A pack keeps the entries about optional groups that it lacks. */
    if (!(manifest->is_pack && known->with) && !find_group(manifest, item, item->key, &group))
        return false;
    while (group != NO_GROUP && !task->scoring.groups[group].optional)
        group = task->scoring.groups[group].parent;
    if (group != NO_GROUP &&
        (!known->with || strcmp(known->with, task->scoring.groups[group].name) != 0))
        return fail_at(manifest->error, item, "'%s' is optional, so this entry needs 'with: %s'",
                       item->key, task->scoring.groups[group].name);
    if (!read_verdicts(map, item->key, &due.verdicts, manifest->error))
        return false;
    if (!due.verdicts)
        return fail_at(manifest->error, item, "the group '%s' needs a verdict, such as AC",
                       item->key);
    *ARENA_APPEND(&task->arena, known->groups, known->group_count) = due;
    return true;
}

static bool read_group_verdicts(struct manifest *manifest, const struct node *map,
                                struct known_submission *known)
{
    if (node_is_empty(map))
        return true;
    if (map->kind != NODE_MAP)
        return fail_at(manifest->error, map, "groups: expected such as {small: AC, large: TLE}");
    for (size_t i = 0; i < map->count; i++)
        if (!read_group_verdict(manifest, map, &map->items[i], known))
            return false;
    return true;
}

static bool read_submission(struct manifest *manifest, const struct node *entry,
                            struct known_submission *known)
{
    struct error *error = manifest->error;
    int group = NO_GROUP;
    known->has_score = node_get(entry, "score") != NULL;
    return node_check_keys(
               entry,
               NODE_KEYS("file", "verdict", "score", "with", "permitted", "required", "groups"),
               error) &&
           manifest_require(manifest, entry, "file") &&
           manifest_source(manifest, entry, "file", &known->file) &&
           node_text(entry, "with", &known->with, error) &&
           (manifest->is_pack || manifest_group(manifest, entry, "with", &group)) &&
           read_verdicts(entry, "verdict", &known->verdicts, error) &&
           read_verdicts(entry, "permitted", &known->permitted, error) &&
           read_verdicts(entry, "required", &known->required, error) &&
           read_group_verdicts(manifest, node_get(entry, "groups"), known) &&
           node_number(entry, "score", 0, MOST_POINTS, &known->score, error);
}

bool manifest_submissions(struct manifest *manifest)
{
    struct task *task = manifest->task;
    struct node list;
    if (!node_list(&manifest->root, "submissions", &list, manifest->error))
        return false;
    for (size_t i = 0; i < list.count; i++)
        if (!read_submission(manifest, &list.items[i],
                             ARENA_APPEND(&task->arena, task->making.submissions,
                                          task->making.submission_count)))
            return false;
    return true;
}
