/* A Kilonova archive: loose tests, a .properties file and attachments. */
#include "judge/formats/import/loose_tests.h"
#include "judge/formats/kilonova/attachments.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/formats/bare/loose_checker.h"
#include "judge/formats/kilonova/numbers.h"
#include "judge/task/units.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool is_kilonova(const char *folder)
{
    AUTO_WORDS struct words names = {0};
    struct error ignored;
    bool has_mark = folder_has(folder, "attachments");
    import_list(folder, &names, &ignored);
    for (size_t i = 0; i < names.count; i++)
        has_mark |= text_ends_with(names.items[i], ".properties");
    return folder_has(folder, "grader.properties") || (has_mark && has_loose_tests(folder));
}

/* Splits a list and trims its items. An empty item is kept. */
static void split_at(const char *text, const char *separator, struct words *items)
{
    for (bool is_last = false; !is_last;) {
        text += strspn(text, " \t");
        const char *end = text + strcspn(text, separator);
        size_t size = (size_t)(end - text);
        while (size > 0 && text_is_blank(text[size - 1]))
            size--;
        words_take(items, xstrndup(text, size));
        is_last = *end == '\0';
        text = end + 1;
    }
}

static bool read_range(const char *text, long *first, long *last)
{
    char *end = NULL;
    if (!isdigit((unsigned char)*text))
        return false;
    *first = *last = strtol(text, &end, 10);
    if (*end == '-' && isdigit((unsigned char)end[1]))
        *last = strtol(end + 1, &end, 10);
    return *end == '\0' && *first <= *last;
}

/* Marks the `numbers` that a list such as "1-4;7" names. */
static bool mark_listed(const struct node *place, const char *list, const long *numbers,
                        size_t count, bool *marks, struct error *error)
{
    AUTO_WORDS struct words items = {0};
    split_at(list, ";", &items);
    for (size_t i = 0; i < items.count; i++) {
        long first = 0;
        long last = 0;
        long found = 0;
        if (!*items.items[i])
            continue;
        if (!read_range(items.items[i], &first, &last))
            return fail_at(error, place, "%s: '%s' is not a number or a range such as 1-4",
                           place->key, excerpt(span_of(items.items[i])).text);
        for (size_t k = 0; k < count; k++) {
            found += numbers[k] >= first && numbers[k] <= last;
            marks[k] |= numbers[k] >= first && numbers[k] <= last;
        }
        if (found - 1 != last - first)
            return fail_at(error, place, "%s: '%s' names one that is missing, or is there twice",
                           place->key, items.items[i]);
    }
    return true;
}

/* A subtask also holds the tests that are listed for those that it depends on. */
static bool add_dependencies(struct task *task, const struct node *place, struct test_set *subtasks,
                             size_t count, struct error *error)
{
    AUTO_WORDS struct words lists = {0};
    size_t tests = task->test_count;
    split_at(place->text, ",", &lists);
    if (lists.count != count)
        return fail_at(error, place, "there are %zu groups but %zu dependencies", count,
                       lists.count);
    AUTO_FREE long *numbers = xcalloc(count, sizeof *numbers);
    AUTO_FREE bool *listed = xcalloc(count * tests + 1, sizeof *listed);
    for (size_t i = 0; i < count; i++) {
        numbers[i] = (long)i + 1;
        memcpy(listed + i * tests, subtasks[i].holds, tests);
    }
    for (size_t i = 0; i < count; i++) {
        AUTO_FREE bool *needs = xcalloc(count, sizeof *needs);
        if (!mark_listed(place, lists.items[i], numbers, count, needs, error))
            return false;
        for (size_t other = 0; other < count; other++)
            for (size_t k = 0; needs[other] && k < tests; k++)
                subtasks[i].holds[k] |= listed[other * tests + k];
    }
    return true;
}

static bool read_groups(struct task *task, const struct node *properties, const long *numbers,
                        struct error *error)
{
    const struct node *groups = node_get(properties, "groups");
    const struct node *weights = node_get(properties, "weights");
    const struct node *dependencies = node_get(properties, "dependencies");
    AUTO_WORDS struct words lists = {0};
    AUTO_WORDS struct words points = {0};
    split_at(groups->text, ",", &lists);
    if (weights)
        split_at(weights->text, ",", &points);
    if (lists.count != points.count)
        return fail_at(error, groups, "there are %zu groups but %zu weights", lists.count,
                       points.count);
    if (lists.count > TASK_MOST_GROUPS)
        return fail_at(error, groups, "there may be at most %d groups", TASK_MOST_GROUPS);
    AUTO_FREE struct test_set *subtasks = xcalloc(lists.count, sizeof *subtasks);
    for (size_t i = 0; i < lists.count; i++) {
        struct test_set *subtask = &subtasks[i];
        subtask->holds = arena_keep(&task->arena, xcalloc(task->test_count + 1, sizeof(bool)));
        if (!number_parse(points.items[i], &subtask->points) || subtask->points < 0 ||
            subtask->points > MOST_POINTS)
            return fail_at(error, weights, "weights: '%s' is not a number of points",
                           excerpt(span_of(points.items[i])).text);
        if (!mark_listed(groups, lists.items[i], numbers, task->test_count, subtask->holds, error))
            return false;
    }
    import_note(task, "points are those of the subtasks in %s", import_name(task, groups->file));
    return (node_is_empty(dependencies) ||
            add_dependencies(task, dependencies, subtasks, lists.count, error)) &&
           import_subtasks(task, subtasks, lists.count, error);
}

static bool read_io(struct task *task, const struct node *properties, struct error *error)
{
    const struct node *given = node_get(properties, "console_input");
    const struct node *name = node_get(properties, "test_name");
    const char *stem = loose_tests_stem(task);
    bool is_console = false;
    task->name = !node_is_empty(name) ? name->text : stem ? stem : task->name;
    if (!node_flag(properties, "console_input", &is_console, error))
        return false;
    task->running.fifos = task->running.type == TASK_COMMUNICATION && !is_console;
    if (is_console || task->running.fifos)
        return true;
    AUTO_FREE char *input = xformat("%s.in", task->name);
    AUTO_FREE char *output = xformat("%s.out", task->name);
    if (!import_io(task, name ? name : properties, input, output, error))
        return false;
    if (!given) {
        task->running.io = IO_EITHER;
        import_note(task, "console_input is not given, so files and standard streams both count");
    }
    if (node_is_empty(name))
        import_note(task, "test_name is not given, so %s and %s are assumed", input, output);
    return true;
}

/* Kilonova writes no line break after source_size, so the next key joins its value. */
static void split_joined_keys(struct task *task, struct node *properties)
{
    static const char joined[] = "console_input=";
    const struct node *size = node_get(properties, "source_size");
    const char *rest = size ? strstr(size->text, joined) : NULL;
    if (!rest)
        return;
    struct node entry = *size;
    properties->items[size - properties->items].text =
        arena_format(&task->arena, "%.*s", (int)(rest - size->text), size->text);
    if (node_get(properties, "console_input"))
        return;
    entry.key = "console_input";
    entry.text = rest + strlen(joined);
    *ARENA_APPEND(&task->arena, properties->items, properties->count) = entry;
}

static bool read_settings(struct task *task, struct node *properties, struct error *error)
{
    const char *type = "batch";
    double bonus = 0;
    int source_size = 0;
    split_joined_keys(task, properties);
    if (!import_check_keys(task, properties,
                           NODE_KEYS("groups", "weights", "dependencies", "time", "memory", "tags",
                                     "source", "console_input", "test_name", "problem_name",
                                     "merge_attachments", "editors", "default_score",
                                     "score_precision", "scoring_strategy", "task_type",
                                     "communication_processes", "source_size"),
                           error) ||
        !import_limit(properties, "time", SECOND, &task->running.limits.time, error) ||
        !import_limit(properties, "memory", MIB, &task->running.limits.memory, error) ||
        !node_count(properties, "source_size", 0, GIB, &source_size, error) ||
        !node_text(properties, "problem_name", &task->showing.title, error) ||
        !node_text(properties, "source", &task->showing.credit, error) ||
        !node_text(properties, "task_type", &type, error) ||
        !node_number(properties, "default_score", 0, MOST_POINTS, &bonus, error))
        return false;
    if (strcmp(type, "communication") == 0)
        task->running.type = TASK_COMMUNICATION;
    else if (*type && strcmp(type, "batch") != 0)
        return fail_unsupported_at(error, node_get(properties, "task_type"),
                                   "a task_type other than batch and communication");
    if (bonus > 0)
        return fail_unsupported_at(
            error, node_get(properties, "default_score"),
            "a default_score; remove the line, and give those points as a contest's bonus");
    task->running.source_size = source_size;
    task->running.separate_times = task->running.type == TASK_COMMUNICATION;
    return read_io(task, properties, error);
}

/* In steps of the precision. The first tests get a step less, where 100 does not divide. */
static void round_equal_shares(struct task *task)
{
    double scale = pow(10, task->scoring.root.rule.decimals), excess = -100 * scale;
    for (size_t i = 0; i < task->test_count; i++)
        excess += ceil(task->tests[i].points * scale - 1e-9);
    for (size_t i = 0; i < task->test_count; i++) {
        double steps = ceil(task->tests[i].points * scale - 1e-9);
        bool gives_way = steps > 0 && excess > 0;
        excess -= gives_way;
        task->tests[i].points = (steps - gives_way) / scale;
    }
}

static bool score_all_or_nothing(struct task *task, struct error *error)
{
    int group = import_add_group(task, "all", AGGREGATE_ALL, error);
    for (size_t i = 0; i < task->test_count; i++)
        task->tests[i].group = group;
    task_share_points(task);
    import_note(task, "scoring_strategy is acm-icpc, so only passing every test earns points");
    return group != NO_GROUP;
}

static bool read_kilonova(struct task *task, struct error *error)
{
    AUTO_WORDS struct words others = {0};
    AUTO_WORDS struct words unused = {0};
    const char *settings = import_find(task, NODE_KEYS("grader.properties", "*.properties"));
    const char *points = import_find(
        task, NODE_KEYS("tests.txt", "teste.txt", "tests/tests.txt", "teste/teste.txt", "*.txt"));
    struct node properties = {.kind = NODE_MAP, .file = task->origin.folder};
    task->origin.format = "kilonova";
    task->running.comparison.kind = COMPARE_STRICT_DIFF;
    if (!add_loose_tests(task, &others, error) ||
        (settings && !import_properties(task, settings, &properties, error)) ||
        !read_settings(task, &properties, error) ||
        !kilonova_read_attachments(task, &properties, error))
        return false;
    const char *checker =
        task_has(task, task_judging_role(task)) ? NULL : take_loose_checker(task, &others);
    points = points && words_contain(&others, points) ? points : NULL;
    for (size_t i = 0; i < others.count; i++) {
        const char *path = others.items[i];
        if (!(settings && strcmp(path, settings) == 0) && !(points && strcmp(path, points) == 0) &&
            strcmp(path_name(path), "attachments") != 0 && path != checker)
            words_add(&unused, import_name(task, path));
    }
    import_note_names(task, "not used", &unused);
    if (settings && !import_rounding(task, &properties, ROUND_PARTS, error))
        return false;
    const struct node *strategy = node_get(&properties, "scoring_strategy");
    if (strategy && strcmp(strategy->text, "acm-icpc") == 0)
        return score_all_or_nothing(task, error);
    if (!node_is_empty(node_get(&properties, "groups")))
        return read_groups(task, &properties, kilonova_test_numbers(task), error);
    if (!points) {
        import_share_points(task);
        if (settings)
            round_equal_shares(task);
        return true;
    }
    if (!read_points_file(task, points, kilonova_test_numbers(task), error))
        return false;
    for (size_t i = 0; task->running.checker.protocol == PROTOCOL_VERIF && i < task->test_count;
         i++)
        task->tests[i].full_marks = task->tests[i].points;
    return true;
}

/* A contestant there chooses among the C++ standards, up to 23. */
static const struct language_flags flags[] = {
    {.language = "c", .compile = "-std=gnu2x"},
    {.language = "cpp", .fallback = "-std=gnu++23"},
    {.language = "pascal", .compile = "-Mobjfpc"},
    {.language = "java", .run = "-DKNOVA=true -DONLINE_JUDGE=true"},
    {.language = "rust", .compile = "--cfg KNOVA --cfg ONLINE_JUDGE"},
    {0},
};

const struct importer kilonova_importer = {is_kilonova, read_kilonova, "KNOVA ONLINE_JUDGE", flags};
