/* Reads what pack.yaml has beyond assize.yaml. docs/pack.md describes it. */
#include "judge/task/manifest.h"

#include "judge/task/complete.h"
#include "judge/task/rule_keys.h"

#include <stdlib.h>
#include <string.h>

static bool read_digest(const struct node *entry, const char *key, struct digest *digest,
                        struct error *error)
{
    const char *text = NULL;
    if (!node_text(entry, key, &text, error))
        return false;
    if (!text)
        return true;
    size_t length = sizeof digest->hex - 1;
    if (strlen(text) != length || strspn(text, "0123456789abcdef") != length)
        return fail_at(error, node_get(entry, key), "%s: expected 64 digits of 0-9 and a-f", key);
    memcpy(digest->hex, text, sizeof digest->hex);
    return true;
}

/* A test in several groups has its points in each under `groups`. */
static bool read_memberships(struct manifest *manifest, const struct node *entry, struct test *test)
{
    const struct node *groups = node_get(entry, "groups");
    if (groups &&
        (groups->kind != NODE_MAP || node_get(entry, "group") || node_get(entry, "points")))
        return fail_at(manifest->error, groups,
                       "groups: expected such as {small: 5, large: 2}, in place of 'group' and "
                       "'points'");
    for (size_t i = 0; groups && i < groups->count; i++) {
        const struct node *item = &groups->items[i];
        double points = 0;
        if (!node_number(groups, item->key, 0, MOST_POINTS, &points, manifest->error) ||
            !manifest_join(manifest, item, item->key, test, points))
            return false;
    }
    return manifest_join_includers(manifest, entry, test, 0);
}

static bool read_test(struct manifest *manifest, const struct node *entry, struct test *test)
{
    struct error *error = manifest->error;
    struct comparison *comparison =
        node_get(entry, "compare")
            ? arena_keep(&manifest->task->arena, xcalloc(1, sizeof *comparison))
            : NULL;
    *test = (struct test){.group = NO_GROUP, .comparison = comparison};
    double redraws = 0;
    if (!node_number(entry, "redraws", 0, INT32_MAX, &redraws, error))
        return false;
    test->redraws = (size_t)redraws;
    return node_check_keys(entry,
                           NODE_KEYS("name", "input", "answer", "input_sha256", "answer_sha256",
                                     "generate", "generator", "sample", "group", "points",
                                     "full_marks", "by_answer", "time", "memory", "checker_args",
                                     "compare", "groups", "redraws", "shown_answer", "player"),
                           error) &&
           manifest_require(manifest, entry, "name") &&
           node_text(entry, "name", &test->name, error) &&
           (is_plain_file_name(test->name) ||
            fail_at(error, entry, "name: '%s' must be a plain file name", test->name)) &&
           manifest_require(manifest, entry, "input") &&
           (implied_type(&manifest->task->running) != TASK_BATCH ||
            manifest_require(manifest, entry, "answer")) &&
           manifest_path(manifest, entry, "input", &test->input) &&
           manifest_path(manifest, entry, "answer", &test->answer) &&
           manifest_path(manifest, entry, "shown_answer", &test->public_files[SHOWN_ANSWER]) &&
           manifest_source(manifest, entry, "player", &test->player) &&
           read_digest(entry, "input_sha256", &test->input_digest, error) &&
           read_digest(entry, "answer_sha256", &test->answer_digest, error) &&
           manifest_arguments(manifest, entry, "generate", &test->generate) &&
           manifest_source(manifest, entry, "generator", &test->generator) &&
           node_flag(entry, "sample", &test->sample, error) &&
           manifest_group(manifest, entry, "group", &test->group) &&
           node_number(entry, "points", 0, MOST_POINTS, &test->points, error) &&
           read_memberships(manifest, entry, test) &&
           node_number(entry, "full_marks", 0, MOST_POINTS, &test->full_marks, error) &&
           node_flag(entry, "by_answer", &test->has_no_worth, error) &&
           node_time(entry, "time", &test->time, error) &&
           node_size(entry, "memory", &test->memory, error) &&
           manifest_arguments(manifest, entry, "checker_args", &test->checker_args) &&
           manifest_comparison(manifest, entry, comparison);
}

static int compare_names(const void *left, const void *right)
{
    const struct node *a = left;
    const struct node *b = right;
    int order = strcmp(a->text, b->text);
    return order ? order : a->line - b->line;
}

static bool check_names_differ(const struct node *entries, struct error *error)
{
    AUTO_FREE struct node *names = xcalloc(entries->count, sizeof *names);
    for (size_t i = 0; i < entries->count; i++)
        names[i] = *node_get(&entries->items[i], "name");
    qsort(names, entries->count, sizeof *names, compare_names);
    for (size_t i = 1; i < entries->count; i++)
        if (strcmp(names[i - 1].text, names[i].text) == 0)
            return fail_at(error, &names[i], "the test '%s' is also on line %d", names[i].text,
                           names[i - 1].line);
    return true;
}

static bool read_programs(struct manifest *manifest, const char *key, struct program **programs,
                          size_t *count)
{
    struct node list;
    bool read = node_list(&manifest->root, key, &list, manifest->error);
    for (size_t i = 0; read && i < list.count; i++)
        read = manifest_program(manifest, &list.items[i],
                                ARENA_APPEND(&manifest->task->arena, *programs, *count));
    return read;
}

static bool read_scoring(struct manifest *manifest)
{
    struct scoring *scoring = &manifest->task->scoring;
    const struct node *root = &manifest->root;
    int checker_points = POINTS_SHARE;
    if (!read_rule(root, true, &scoring->root.rule, manifest->error) ||
        !node_choice(root, "checker_points", checker_points_names, &checker_points,
                     manifest->error) ||
        !manifest_source(manifest, root, "scorer", &scoring->scorer) || !manifest_groups(manifest))
        return false;
    scoring->checker_points = (enum checker_points)checker_points;
    for (int i = NO_GROUP; i < (int)scoring->group_count; i++)
        if (task_group(manifest->task, i)->rule.scorer_args &&
            !manifest_require(manifest, root, "scorer"))
            return false;
    return true;
}

bool read_pack_manifest(struct task *task, struct error *error)
{
    struct manifest manifest = {.task = task, .is_pack = true, .error = error};
    const struct node *root = &manifest.root;
    struct node entries;
    task->origin.kind = ORIGIN_PACK;
    task->origin.format = "pack";
    if (!manifest_open(&manifest, NODE_KEYS(SHARED_MANIFEST_KEYS, "bundled", "more_validators",
                                            "more_checkers", "validator_left_out", "scoring",
                                            "rule", "checker_points", "scorer")) ||
        !read_scoring(&manifest) || !manifest_input(&manifest) ||
        !manifest_submissions(&manifest) || !manifest_languages(&manifest) ||
        !manifest_grader(&manifest) || !node_texts(root, "stress", &task->making.stress, error) ||
        !node_texts(root, "oracle_inputs", &task->making.oracle_inputs, error) ||
        !read_programs(&manifest, "more_validators", &task->making.more_validators,
                       &task->making.more_validator_count) ||
        !read_programs(&manifest, "more_checkers", &task->running.more_checkers,
                       &task->running.more_checker_count) ||
        !node_flag(root, "validator_left_out", &task->making.validator_left_out, error) ||
        !node_list(root, "tests", &entries, error))
        return false;
    if (task->running.more_checker_count &&
        (!task_has(task, ROLE_CHECKER) || implied_type(&task->running) != TASK_BATCH))
        return fail_at(error, node_get(root, "more_checkers"),
                       "more_checkers is only for a batch task that has a checker");
    for (size_t i = 0; i < task->running.more_checker_count; i++)
        if (task->running.more_checkers[i].protocol != PROTOCOL_ICPC)
            return fail_at(error, node_get(root, "more_checkers"),
                           "each of more_checkers needs 'protocol: icpc'");
    if (entries.count == 0 || entries.count > TASK_MOST_TESTS)
        return fail_at(error, root, "a pack needs from 1 to %d tests, and this has %zu",
                       TASK_MOST_TESTS, entries.count);
    for (size_t i = 0; i < entries.count; i++)
        if (!read_test(&manifest, &entries.items[i],
                       ARENA_APPEND(&task->arena, task->tests, task->test_count)))
            return false;
    settle_stress(task);
    task_complete(task);
    return check_names_differ(&entries, error);
}
