#include "judge/formats/override.h"

#include "core/path.h"
#include "core/text.h"
#include "judge/formats/bare/loose_checker.h"
#include "judge/formats/import/import.h"
#include "judge/formats/override_points.h"
#include "judge/task/complete.h"
#include "judge/task/manifest.h"

#include <string.h>

static void *kept_copy(struct task *task, const void *items, size_t count, size_t size)
{
    return count ? memcpy(arena_keep(&task->arena, xcalloc(count + 1, size)), items, count * size)
                 : NULL;
}

void spare_the_solver(struct task *task)
{
    if (task->making.own_running)
        return;
    struct running *own = kept_copy(task, &task->running, 1, sizeof *own);
    own->flags = kept_copy(task, own->flags, own->flag_count, sizeof *own->flags);
    own->defines.items = kept_copy(task, own->defines.items, own->defines.count, sizeof(char *));
    own->languages = (struct words){0};
    task->making.own_running = own;
}

static void withdraw_notes(struct origin *origin, enum note_kind kind)
{
    size_t kept = 0;
    for (size_t i = 0; i < origin->note_count; i++)
        if (origin->notes[i].kind != kind)
            origin->notes[kept++] = origin->notes[i];
    origin->note_count = kept;
}

void mark_stated(struct task *task, enum note_kind what)
{
    withdraw_notes(&task->origin, what);
    if (!task_note(task, NOTE_TIME) && !task_note(task, NOTE_MEMORY) &&
        !task_note(task, NOTE_POINTS))
        withdraw_notes(&task->origin, NOTE_RULES);
    if (what == NOTE_TIME)
        task->making.time_rule.factor = 0;
    if (what == NOTE_CHECKING) {
        task->origin.unused_checker = NULL;
        task->running.more_checker_count = 0;
    }
    for (struct test *test = task->tests; test < task->tests + task->test_count; test++) {
        test->time = what == NOTE_TIME ? 0 : test->time;
        test->memory = what == NOTE_MEMORY ? 0 : test->memory;
    }
}

bool override_checker(struct task *task, struct program checker, bool has_protocol,
                      struct error *error)
{
    if (task->running.passes || task_has(task, ROLE_MANAGER))
        return fail(error, STATUS_USAGE, "a %s task cannot do without its own %s",
                    task_type_names[task->running.type], role_names[task_judging_role(task)]);
    if (task_has(task, ROLE_INTERACTOR) && task->running.interactor.protocol != PROTOCOL_TESTLIB)
        return fail(error, STATUS_USAGE, "this task's interactor gives the verdict itself");
    task->running.checker = checker;
    task->scoring.checker_points = POINTS_SHARE;
    if (!has_protocol || (checker.protocol == PROTOCOL_VERIF && !checker.args))
        take_if_verif(task, checker.source);
    for (size_t i = 0; i < task->test_count; i++)
        task->tests[i].checker_args = NULL;
    mark_stated(task, NOTE_CHECKING);
    return true;
}

void override_comparison(struct task *task, struct comparison comparison)
{
    task->running.comparison = comparison;
    task->running.checker = (struct program){0};
    for (size_t i = 0; i < task->test_count; i++)
        task->tests[i].comparison = NULL;
    mark_stated(task, NOTE_CHECKING);
}

static const struct node *stated(const struct manifest *entry, const char *key)
{
    const struct node *node = node_get(&entry->root, key);
    return node_is_empty(node) ? NULL : node;
}

/* File names that were assumed from the task's name, and not from its tests', follow it. */
static bool read_name(struct manifest *entry)
{
    struct task *task = entry->task;
    AUTO_FREE char *input = xformat("%s.in", task->name);
    bool follows = task_note(task, NOTE_IO) && task->running.input_name &&
                   strcmp(task->running.input_name, input) == 0 &&
                   !strstr(task->tests[0].name, task->name);
    if (!manifest_rename(entry))
        return false;
    if (follows && stated(entry, "name")) {
        task->running.input_name = arena_format(&task->arena, "%s.in", task->name);
        task->running.output_name = arena_format(&task->arena, "%s.out", task->name);
        mark_stated(task, NOTE_IO);
        import_note_on(task, NOTE_IO, "the standard streams or %s and %s are assumed",
                       task->running.input_name, task->running.output_name);
    }
    return true;
}

/* These keys make sense only together, so any one of them replaces all of the package's. */
static bool read_type(struct manifest *entry)
{
    struct task *task = entry->task;
    struct running *running = &task->running;
    const char *const *key = NODE_KEYS("type", "interactor", "manager", "processes", "fifos",
                                       "separate_times", "passes");
    while (*key && !stated(entry, *key))
        key++;
    if (!*key)
        return true;
    running->interactor = running->manager = (struct program){0};
    running->processes = 0;
    running->fifos = running->separate_times = false;
    if (stated(entry, "interactor") || stated(entry, "manager")) {
        running->checker = stated(entry, "checker") ? running->checker : (struct program){0};
        running->io = task_note(task, NOTE_IO) ? IO_STDIO : running->io;
        mark_stated(task, NOTE_IO);
        mark_stated(task, NOTE_CHECKING);
    }
    return manifest_program(entry, stated(entry, "interactor"), &running->interactor) &&
           manifest_program(entry, stated(entry, "manager"), &running->manager) &&
           manifest_type(entry);
}

static bool read_checking(struct manifest *entry)
{
    const struct node *node = stated(entry, "checker");
    struct program checker = {0};
    if (node && stated(entry, "compare"))
        return fail_at(entry->error, node, "give only one of 'checker' and 'compare'");
    if (stated(entry, "compare"))
        override_comparison(entry->task, entry->task->running.comparison);
    if (!node)
        return true;
    return manifest_program(entry, node, &checker) &&
           (override_checker(entry->task, checker, node_get(node, "protocol") != NULL,
                             entry->error) ||
            fail_at(entry->error, node, "checker: %s", entry->error->text));
}

static bool read_entry(struct manifest *entry)
{
    struct task *task = entry->task;
    if (!read_name(entry) || !manifest_running(entry) || !manifest_languages(entry))
        return false;
    if (node_get(stated(entry, "limits"), "time"))
        mark_stated(task, NOTE_TIME);
    if (node_get(stated(entry, "limits"), "memory"))
        mark_stated(task, NOTE_MEMORY);
    if (stated(entry, "io"))
        mark_stated(task, NOTE_IO);
    if (stated(entry, "grader"))
        task->running.grader = (struct grader){0};
    if (!read_checking(entry) || !read_type(entry) || !manifest_grader(entry))
        return false;
    if (stated(entry, "io") && task->running.io != IO_STDIO &&
        task_judging_role(task) != ROLE_CHECKER)
        return fail_at(entry->error, stated(entry, "io"),
                       "io: an interactive task uses stdin and stdout alone");
    if (stated(entry, "points")) {
        if (!override_points(task, stated(entry, "points"), entry->error))
            return false;
        mark_stated(task, NOTE_POINTS);
    }
    task_complete(task);
    return true;
}

bool override_by_contest(struct task *task, const struct listed_problem *listed,
                         struct error *error)
{
    AUTO_FREE char *folder = path_parent(listed->node->file);
    struct manifest whole = {.task = task, .root = listed->contest, .error = error};
    struct manifest entry = {.task = task, .folder = folder, .root = *listed->node, .error = error};
    if (listed->node->kind == NODE_MAP || stated(&whole, "flags"))
        spare_the_solver(task);
    if (!manifest_languages(&whole) || (listed->node->kind == NODE_MAP && !read_entry(&entry)))
        return false;
    if (words_contain(&task->running.languages, "python"))
        import_allow_language(task, "pypy");
    return true;
}
