/* A task of tps, the system of the IOI and APIO: as it is prepared, with subtasks.json, or as it
 * is exported for CMS, with a folder of subtasks. */
#include "judge/formats/tps/read_programs.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/task/units.h"

#include <stdlib.h>
#include <string.h>

struct tps {
    struct task *task;
    struct node root;
    bool is_export;
    struct test_set *subtasks;
    size_t subtask_count;
    struct error *error;
};

static bool is_tps(const char *folder)
{
    return folder_has(folder, "problem.json") &&
           (folder_has(folder, "subtasks.json") || folder_has(folder, "subtasks"));
}

static bool read_settings(struct tps *tps)
{
    struct task *task = tps->task;
    const struct node *root = &tps->root;
    const struct node *scoring = node_get(root, "score_type");
    if (root->kind != NODE_MAP || root->count == 0)
        return fail_at(tps->error, root, "expected the task's name, type and limits");
    if (scoring && (!scoring->text || strcmp(scoring->text, "GroupMin") != 0))
        return fail_unsupported_at(tps->error, scoring, "this score_type");
    task->running.comparison = (struct comparison){.kind = COMPARE_WHITE_DIFF};
    task->showing.statement =
        import_find(task, NODE_KEYS("statement/index.md", "statements/en*.pdf"));
    return node_text(root, tps->is_export ? "code" : "name", &task->name, tps->error) &&
           node_text(root, tps->is_export ? "name" : "title", &task->showing.title, tps->error) &&
           import_limit(root, "time_limit", SECOND, &task->running.limits.time, tps->error) &&
           import_limit(root, "memory_limit", tps->is_export ? 1 : MIB,
                        &task->running.limits.memory, tps->error);
}

static bool add_tests(struct tps *tps)
{
    struct task *task = tps->task;
    AUTO_WORDS struct words names = {0};
    if (!import_list(import_path(task, "tests"), &names, tps->error))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *name = path_stem(names.items[i]);
        AUTO_FREE char *input = xformat("%s/tests/%s.in", task->origin.folder, name);
        AUTO_FREE char *answer = xformat("%s/tests/%s.out", task->origin.folder, name);
        if (text_ends_with(names.items[i], ".in") &&
            !import_add_test(task, name, input, task_has(task, ROLE_MANAGER) ? NULL : answer,
                             tps->error))
            return false;
    }
    return task->test_count > 0 ||
           fail(tps->error, STATUS_USAGE,
                "%s is a task of tps without its tests; `tps gen` makes them", task->origin.folder);
}

static bool add_subtask(struct tps *tps, const struct node *entry, const char *name)
{
    struct task *task = tps->task;
    if (tps->subtask_count == TASK_MOST_GROUPS)
        return fail_at(tps->error, entry, "there may be at most %d subtasks", TASK_MOST_GROUPS);
    if (!node_get(entry, "score"))
        return fail_at(tps->error, entry, "this subtask has no score");
    struct test_set *subtask = ARENA_APPEND(&task->arena, tps->subtasks, tps->subtask_count);
    subtask->name = name;
    subtask->holds = arena_keep(&task->arena, xcalloc(task->test_count, sizeof(bool)));
    return node_number(entry, "score", 0, MOST_POINTS, &subtask->points, tps->error);
}

static bool hold_test(struct tps *tps, const struct node *place, size_t subtask, const char *name)
{
    for (size_t i = 0; name && i < tps->task->test_count; i++) {
        if (strcmp(tps->task->tests[i].name, name) == 0) {
            tps->subtasks[subtask].holds[i] = true;
            return true;
        }
    }
    return fail_at(tps->error, place, "the test tests/%s.in is missing",
                   excerpt(span_of(name ?: "")).text);
}

/* Each line of tests/mapping is a subtask and one of its tests. */
static bool read_mapping(struct tps *tps)
{
    AUTO_WORDS struct words lines = {0};
    struct node place = {.file = import_path(tps->task, "tests/mapping")};
    if (!import_lines(place.file, &lines, tps->error))
        return false;
    for (size_t i = 0; i < lines.count; i++) {
        AUTO_WORDS struct words words = {0};
        size_t at = 0;
        place.line = (int)i + 1;
        words_split(&words, lines.items[i]);
        if (words.count == 0)
            continue;
        while (at < tps->subtask_count && strcmp(tps->subtasks[at].name, words.items[0]) != 0)
            at++;
        if (words.count != 2 || at == tps->subtask_count)
            return fail_at(tps->error, &place,
                           "expected a subtask of subtasks.json and a test, not '%s'",
                           excerpt(span_of(lines.items[i])).text);
        if (!hold_test(tps, &place, at, words.items[1]))
            return false;
    }
    return true;
}

static const char *index_of(const struct node *subtask)
{
    const struct node *index = node_get(subtask, "index");
    return index && index->text ? index->text : "";
}

static int compare_indexes(const void *left, const void *right)
{
    const struct node *a = left;
    const struct node *b = right;
    int order = text_natural_order(index_of(a), index_of(b));
    return order ? order : text_natural_order(a->key, b->key);
}

static bool read_subtasks_file(struct tps *tps)
{
    struct node root;
    if (!node_load(import_path(tps->task, "subtasks.json"), &tps->task->arena, &root, tps->error))
        return false;
    const struct node *all = node_get(&root, "subtasks");
    if (!all || all->kind != NODE_MAP)
        return fail_at(tps->error, &root, "expected \"subtasks\", by name; " TRY_BARE);
    if (all->count)
        qsort(all->items, all->count, sizeof *all->items, compare_indexes);
    for (size_t i = 0; i < all->count; i++)
        if (!add_subtask(tps, &all->items[i], all->items[i].key))
            return false;
    return read_mapping(tps);
}

static bool read_subtasks_folder(struct tps *tps)
{
    struct task *task = tps->task;
    AUTO_WORDS struct words names = {0};
    if (!import_list(import_path(task, "subtasks"), &names, tps->error))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        const char *path =
            arena_format(&task->arena, "%s/subtasks/%s", task->origin.folder, names.items[i]);
        struct node root, tests;
        if (!node_load(path, &task->arena, &root, tps->error) ||
            !add_subtask(tps, &root, arena_keep(&task->arena, path_stem(path))) ||
            !node_list(&root, "testcases", &tests, tps->error))
            return false;
        for (size_t k = 0; k < tests.count; k++)
            if (!hold_test(tps, &tests.items[k], i, tests.items[k].text))
                return false;
    }
    return true;
}

/* The other verdicts hold only for some subtasks, so they demand just that some test fails. */
static void add_solution(struct task *task, const char *path, const char *verdict)
{
    bool is_main = strcmp(verdict, "model_solution") == 0;
    if (!is_file(path) || !*verdict)
        return;
    if (is_main || strcmp(verdict, "correct") == 0)
        import_add_accepted(task, path, is_main);
    else if (text_is_among(verdict, NODE_KEYS("incorrect", "time_limit", "memory_limit",
                                              "runtime_error", "partially_correct")))
        *ARENA_APPEND(&task->arena, task->making.submissions, task->making.submission_count) =
            (struct known_submission){.file = path,
                                      .required =
                                          VERDICT_BIT(VERDICT_PA) | VERDICT_BIT(VERDICT_WA) |
                                          VERDICT_BIT(VERDICT_TLE) | VERDICT_BIT(VERDICT_MLE) |
                                          VERDICT_BIT(VERDICT_RTE) | VERDICT_BIT(VERDICT_OLE)};
}

static void add_solutions(struct task *task)
{
    struct node all = {0};
    struct error ignored;
    if (!node_load(import_path(task, "solutions.json"), &task->arena, &all, &ignored))
        all.count = 0;
    for (size_t i = 0; all.kind == NODE_MAP && i < all.count; i++) {
        const struct node *entry = &all.items[i];
        const char *verdict = "";
        node_text(entry, "verdict", &verdict, &ignored);
        if (is_plain_file_name(entry->key) &&
            !(node_get(entry, "except") && strcmp(verdict, "correct") == 0))
            add_solution(
                task, arena_format(&task->arena, "%s/solution/%s", task->origin.folder, entry->key),
                verdict);
    }
    for (const char *const *verdict = NODE_KEYS("model_solution", "correct"); *verdict; verdict++) {
        AUTO_FREE char *folder = xformat("%s/solutions/%s", task->origin.folder, *verdict);
        AUTO_WORDS struct words names = {0};
        import_list(folder, &names, &ignored);
        for (size_t i = 0; i < names.count; i++)
            add_solution(task, arena_keep(&task->arena, path_join(folder, names.items[i])),
                         *verdict);
    }
}

static bool read_tps(struct task *task, struct error *error)
{
    struct tps tps = {.task = task,
                      .is_export = !folder_has(task->origin.folder, "subtasks.json"),
                      .error = error};
    task->origin.format = "tps";
    add_solutions(task);
    if (!node_load(import_path(task, "problem.json"), &task->arena, &tps.root, error) ||
        !read_settings(&tps) || !tps_read_programs(task, &tps.root, tps.is_export, error) ||
        !add_tests(&tps) || !(tps.is_export ? read_subtasks_folder : read_subtasks_file)(&tps))
        return false;
    if (tps.subtask_count == 0)
        return fail(error, STATUS_USAGE, "%s has no subtasks; " TRY_BARE, task->origin.folder);
    return import_subtasks(task, tps.subtasks, tps.subtask_count, error);
}

/* Its contests are judged by CMS. */
static const struct language_flags flags[] = {
    {.language = "java", .run = "-Deval=true"},
    {0},
};

const struct importer tps_importer = {is_tps, read_tps, "EVAL", flags};
