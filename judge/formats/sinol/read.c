/* A sinol package, as the Polish olympiad keeps its tasks. */
#include "judge/formats/import/import.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/task/units.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
enum { LONGEST_ID = 64 };

struct sinol {
    struct task *task;
    struct node root;
    long *group_of; /* for each test; 0 for a sample */
    long groups[TASK_MOST_GROUPS];
    size_t group_count;
    size_t id_size; /* of the task's name, which opens each test's */
    struct error *error;
};

static bool is_sinol(const char *folder)
{
    return folder_has(folder, "config.yml") + folder_has(folder, "in") +
               folder_has(folder, "prog") >=
           2;
}

/* Such as prog/abcchk.cpp, for the suffix chk. */
static const char *find_program(struct task *task, const char *suffix)
{
    static const char *const extensions[] = {"cpp", "cc", "c", "pas", "py", "java", "sh"};
    for (size_t i = 0; i < COUNT_OF(extensions); i++) {
        AUTO_FREE char *name = xformat("prog/%s%s.%s", task->name, suffix, extensions[i]);
        if (path_stays_inside(name) && folder_has(task->origin.folder, name))
            return import_path(task, name);
    }
    return NULL;
}

/* Python's own limits become its allowance. That cannot undo a limit for one group or test. */
static bool read_python_limits(const struct sinol *sinol, const struct node *own)
{
    struct task *task = sinol->task;
    const struct limits *limits = &task->running.limits;
    int64_t time = 0, memory = 0;
    if (!import_limit(own, "time_limit", MILLISECOND, &time, sinol->error) ||
        !import_limit(own, "memory_limit", KIB, &memory, sinol->error))
        return false;
    bool fits =
        own->count == (size_t)(time > 0) + (memory > 0) && (!memory || memory >= limits->memory);
    for (size_t i = 0; i < task->test_count; i++)
        fits &= !(time && task->tests[i].time) && !(memory && task->tests[i].memory);
    if (!fits || (time && !limits->time) || (memory && !limits->memory))
        return fail_unsupported_at(
            sinol->error, own,
            "override_limits that lower the memory limit, or go with limits by group or test; "
            "remove them to use the usual allowance for Python");
    for (const char *const *name = NODE_KEYS("python", "pypy"); *name; name++)
        *ARENA_APPEND(&task->arena, task->running.allowances, task->running.allowance_count) =
            (struct allowance){.language = *name,
                               .time_factor = time ? (double)time / (double)limits->time : -1,
                               .extra_time = time ? 0 : -1,
                               .extra_memory = memory ? memory - limits->memory : -1};
    return true;
}

static bool read_overrides(const struct sinol *sinol)
{
    const struct node *overrides = node_get(&sinol->root, "override_limits");
    const struct node *python = node_get(overrides, "py");
    if (node_get(overrides, "cpp") || node_get(overrides, "c"))
        return fail_unsupported_at(sinol->error, overrides, "override_limits for C or C++");
    if (overrides && overrides->count > (python != NULL))
        return fail_unsupported_at(sinol->error, overrides,
                                   "override_limits for other languages than Python");
    return !python || node_is_empty(python) || read_python_limits(sinol, python);
}

static bool check_settings(const struct sinol *sinol)
{
    const struct node *root = &sinol->root;
    const char *contest = "default", *clock = "off";
    if (!node_text(root, "sinol_contest_type", &contest, sinol->error) ||
        !node_text(root, "fake_time", &clock, sinol->error))
        return false;
    /* oi takes points off for time, which it measures by counting instructions. */
    if (!text_is_among(contest, NODE_KEYS("default", "oij")))
        return fail_unsupported_at(
            sinol->error, node_get(root, "sinol_contest_type"),
            "this sinol_contest_type; remove the line to give each group its worst test's share");
    if (strcmp(clock, "off") != 0)
        return fail_unsupported_at(sinol->error, node_get(root, "fake_time"), "fake_time");
    for (const char *const *key = NODE_KEYS("extra_compilation_files", "extra_compilation_args",
                                            "extra_execution_files");
         *key; key++)
        if (!node_is_empty(node_get(root, *key)))
            return fail_unsupported_at(sinol->error, node_get(root, *key), *key);
    return true;
}

static bool add_to_group(struct sinol *sinol, long group)
{
    size_t at = 0;
    sinol->group_of[sinol->task->test_count - 1] = group;
    while (at < sinol->group_count && sinol->groups[at] < group)
        at++;
    if (group == 0 || (at < sinol->group_count && sinol->groups[at] == group))
        return true;
    if (sinol->group_count == TASK_MOST_GROUPS)
        return fail(sinol->error, STATUS_USAGE, "%s has more than the limit of %d groups",
                    sinol->task->origin.folder, TASK_MOST_GROUPS);
    memmove(sinol->groups + at + 1, sinol->groups + at, (sinol->group_count++ - at) * sizeof(long));
    sinol->groups[at] = group;
    return true;
}

/* abc2b.in is in group 2. Group 0 and abc1ocen.in are samples. */
static bool add_tests(struct sinol *sinol)
{
    struct task *task = sinol->task;
    AUTO_WORDS struct words names = {0};
    const char *id = NULL;
    if (!import_list(import_path(task, "in"), &names, sinol->error) ||
        !node_text(&sinol->root, "sinol_task_id", &id, sinol->error))
        return false;
    sinol->group_of = arena_keep(&task->arena, xcalloc(names.count + 1, sizeof(long)));
    for (size_t i = 0; i < names.count; i++) {
        if (!text_ends_with(names.items[i], ".in"))
            continue;
        const char *name = arena_keep(&task->arena, path_stem(names.items[i]));
        id = id ?: arena_format(&task->arena, "%.*s", (int)strcspn(name, DIGITS), name);
        const char *input = arena_format(&task->arena, "%s/in/%s.in", task->origin.folder, name);
        const char *answer = arena_format(&task->arena, "%s/out/%s.out", task->origin.folder, name);
        if (!is_plain_file_name(name) || strlen(id) > LONGEST_ID || !text_starts_with(name, id) ||
            !strspn(name + strlen(id), DIGITS))
            return fail(sinol->error, STATUS_USAGE, "%s is not named as %s1a.in is", input, id);
        struct test unsolved = {.name = name, .input = input};
        if (!(is_file(answer) ? import_add_test(task, name, input, answer, sinol->error) != NULL
                              : import_add_unmade_test(task, &unsolved, sinol->error)) ||
            !add_to_group(sinol,
                          text_ends_with(name, "ocen") ? 0 : strtol(name + strlen(id), NULL, 10)))
            return false;
    }
    sinol->id_size = id ? strlen(id) : 0;
    task->name = id && *id ? id : task->name;
    return true;
}

/* A limit for one test, such as 2b, comes before that for its group. */
static bool read_own_limits(const struct sinol *sinol)
{
    struct task *task = sinol->task;
    const struct node *times = node_get(&sinol->root, "time_limits");
    const struct node *memories = node_get(&sinol->root, "memory_limits");
    AUTO_WORDS struct words names = {0};
    for (const char *const *key = NODE_KEYS("time_limits", "memory_limits"); *key; key++) {
        const struct node *limits = node_get(&sinol->root, *key);
        if (!node_is_empty(limits) && limits->kind != NODE_MAP)
            return fail_at(sinol->error, limits,
                           "expected a group and its limit, such as '1: 2000'");
    }
    for (size_t i = 0; i < task->test_count; i++) {
        struct test *test = &task->tests[i];
        AUTO_FREE char *group = xformat("%ld", sinol->group_of[i]);
        for (const char *const *key = NODE_KEYS(group, test->name + sinol->id_size); *key; key++)
            if (!import_limit(times, *key, MILLISECOND, &test->time, sinol->error) ||
                !import_limit(memories, *key, KIB, &test->memory, sinol->error))
                return false;
        if (test->time || test->memory)
            words_add(&names, test->name);
    }
    import_note_names(task, "with a time or memory limit of their own", &names);
    return true;
}

static bool find_group(const struct sinol *sinol, const struct node *place, const char *name,
                       size_t *index)
{
    double number = 0;
    bool is_number = name && number_parse(name, &number);
    for (*index = 0; is_number && *index < sinol->group_count; ++*index)
        if ((double)sinol->groups[*index] == number)
            return true;
    return fail_at(sinol->error, place,
                   "in/ has no test of the group '%s'; `sinol-make gen` makes the tests",
                   excerpt(span_of(name ?: "")).text);
}

/* Without `scores`, the groups share whole points, and the last ones get what is left over. */
static bool read_scores(const struct sinol *sinol, struct test_set *subtasks)
{
    const struct node *scores = node_get(&sinol->root, "scores");
    size_t count = sinol->group_count, index = 0;
    double total = 100;
    if (!node_number(&sinol->root, "sinol_total_score", 0, MOST_POINTS, &total, sinol->error))
        return false;
    if (node_is_empty(scores)) {
        for (size_t i = 0; i < count; i++) {
            size_t points = (size_t)total / count + (count - i <= (size_t)total % count);
            subtasks[i].points = (double)points;
        }
        import_note(sinol->task, "no scores are given, so the groups share the points");
        return true;
    }
    if (scores->kind != NODE_MAP)
        return fail_at(sinol->error, scores, "expected a group and its points, such as '1: 30'");
    for (size_t i = 0; i < scores->count; i++) {
        const struct node *entry = &scores->items[i];
        if (strcmp(entry->key, "0") != 0 && !(find_group(sinol, entry, entry->key, &index) &&
                                              node_number(scores, entry->key, 0, MOST_POINTS,
                                                          &subtasks[index].points, sinol->error)))
            return false;
    }
    return scores->count - (node_get(scores, "0") != NULL) == count ||
           fail_at(sinol->error, scores, "in/ has %zu groups, and each needs its score", count);
}

static void hold_group(const struct sinol *sinol, size_t index, bool *holds)
{
    for (size_t i = 0; i < sinol->task->test_count; i++)
        holds[i] |= sinol->group_of[i] == sinol->groups[index];
}

static bool read_groups(struct sinol *sinol)
{
    struct task *task = sinol->task;
    const struct node *needs = node_get(&sinol->root, "subtask_dependencies");
    struct test_set *subtasks =
        arena_keep(&task->arena, xcalloc(sinol->group_count, sizeof *subtasks));
    for (size_t i = 0; i < task->test_count; i++)
        task->tests[i].sample = sinol->group_of[i] == 0;
    for (size_t i = 0; i < sinol->group_count; i++) {
        subtasks[i].name = arena_format(&task->arena, "%ld", sinol->groups[i]);
        subtasks[i].holds = arena_keep(&task->arena, xcalloc(task->test_count, sizeof(bool)));
        hold_group(sinol, i, subtasks[i].holds);
    }
    for (size_t i = 0; needs && i < needs->count; i++) {
        const struct node *entry = &needs->items[i];
        size_t own = 0, other = 0;
        if (entry->kind != NODE_LIST || !entry->key)
            return fail_at(sinol->error, entry, "expected groups, such as '3: [1, 2]'");
        for (size_t k = 0; k < entry->count; k++) {
            if (!find_group(sinol, entry, entry->key, &own) ||
                !find_group(sinol, entry, entry->items[k].text, &other))
                return false;
            hold_group(sinol, other, subtasks[own].holds);
        }
    }
    task->scoring.root.rule.rounding = ROUND_PARTS_UP;
    return read_scores(sinol, subtasks) &&
           import_subtasks(task, subtasks, sinol->group_count, sinol->error);
}

static bool read_programs(const struct sinol *sinol)
{
    struct task *task = sinol->task;
    const char *interactor = find_program(task, "soc");
    const char *checker = find_program(task, "chk");
    const char *solution = find_program(task, "");
    if (interactor)
        return fail_unsupported(sinol->error, interactor, "a sinol interactor");
    if (sinol->group_count == 0 || (task->making.is_unmade && find_program(task, "ingen")))
        return fail(sinol->error, STATUS_USAGE,
                    "%s is a sinol package without all its tests; `sinol-make gen` makes them",
                    task->origin.folder);
    if (checker)
        task->running.checker = (struct program){.source = checker, .protocol = PROTOCOL_SINOL};
    if (checker)
        import_note(task, "the checker is %s", import_name(task, checker));
    if (solution)
        import_add_accepted(task, solution, true);
    return true;
}

static bool read_sinol(struct task *task, struct error *error)
{
    struct sinol sinol = {.task = task, .error = error};
    task->origin.format = "sinol";
    task->running.comparison =
        (struct comparison){.kind = COMPARE_TOKENS, .by_line = true, .reject_bom = true};
    task->showing.statement = import_find(task, NODE_KEYS("doc/*zad.pdf"));
    sinol.root = (struct node){.kind = NODE_MAP, .file = task->origin.folder};
    if (folder_has(task->origin.folder, "config.yml") &&
        !node_load(import_path(task, "config.yml"), &task->arena, &sinol.root, error))
        return false;
    if (!folder_has(task->origin.folder, "prog") && !node_get(&sinol.root, "title") &&
        !node_get(&sinol.root, "time_limit") && !node_get(&sinol.root, "scores"))
        return fail_at(error, &sinol.root,
                       "expected sinol's title, time_limit or scores; " TRY_BARE);
    if (!node_text(&sinol.root, "title", &task->showing.title, error) ||
        !import_limit(&sinol.root, "time_limit", MILLISECOND, &task->running.limits.time, error) ||
        !import_limit(&sinol.root, "memory_limit", KIB, &task->running.limits.memory, error))
        return false;
    return check_settings(&sinol) && add_tests(&sinol) && read_own_limits(&sinol) &&
           read_overrides(&sinol) && read_programs(&sinol) && read_groups(&sinol);
}

/* sinol-make builds C++23. Tasks older than that are in C++17. */
static const struct language_flags flags[] = {
    {.language = "c", .compile = "-O3 -std=gnu99"},
    {.language = "cpp", .compile = "-O3 -std=c++23", .fallback = "-O3 -std=c++17"},
    {0},
};

const struct importer sinol_importer = {is_sinol, read_sinol, "", flags};
