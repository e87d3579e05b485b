#include "judge/formats/package.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/formats/import/grader.h"
#include "judge/formats/import/python_2.h"
#include "judge/source/flatten.h"
#include "judge/task/complete.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_TASK_NAME = 64 };

const struct importer *importer_for(const char *folder)
{
    static const struct importer *const importers[] = {
        &polygon_importer, &icpc_importer,     &cms_importer, &tps_importer,
        &sinol_importer,   &kilonova_importer, &bare_importer};
    for (size_t i = 0; i < COUNT_OF(importers); i++)
        if (importers[i]->recognizes(folder))
            return importers[i];
    return NULL;
}

static int compare_test_names(const void *left, const void *right)
{
    const struct test *a = *(struct test *const *)left;
    const struct test *b = *(struct test *const *)right;
    int order = strcmp(a->name, b->name);
    return order ? order : (a > b) - (a < b);
}

static void make_test_names_differ(struct task *task)
{
    AUTO_FREE struct test **sorted = (struct test **)xcalloc(task->test_count, sizeof(void *));
    for (size_t i = 0; i < task->test_count; i++)
        sorted[i] = &task->tests[i];
    qsort((void *)sorted, task->test_count, sizeof(void *), compare_test_names);
    for (size_t i = 1, first = 0; i < task->test_count; i++) {
        if (strcmp(sorted[i]->name, sorted[first]->name) == 0)
            sorted[i]->name = arena_format(&task->arena, "%s~%zu", sorted[i]->name, i - first + 1);
        else
            first = i;
    }
}

/* The name goes into file names and other systems' settings. Other alphabets stay, since
 * contestants name their files after the task. */
static void tidy_task_name(struct task *task)
{
    AUTO_BUFFER struct buffer name = {0};
    for (const char *at = task->name; *at;) {
        uint32_t character = 0;
        size_t size = text_decode(at, strnlen(at, 4), &character);
        bool stays = size && (character >= 0xC0 || isalnum((unsigned char)*at) || *at == '-');
        if (name.size + (stays ? size : 1) > LONGEST_TASK_NAME)
            break;
        buffer_add(&name, stays ? at : "_", stays ? size : 1);
        at += size ? size : 1;
    }
    task->name = name.size ? arena_copy(&task->arena, name.data) : "task";
}

/* After the main one, C and C++ are the likeliest to be installed, and the fastest. */
static int fitness_as_solver(const struct known_submission *known)
{
    if (!known_is_accepted(known))
        return 0;
    return known->is_main                       ? 4
           : can_flatten(known->file)           ? 3
           : text_ends_with(known->file, ".py") ? 2
                                                : 1;
}

static void choose_solver(struct task *task)
{
    int best = 0;
    for (size_t i = 0; !task_own_solver(task) && i < task->making.submission_count; i++) {
        int fitness = fitness_as_solver(&task->making.submissions[i]);
        if (fitness <= best)
            continue;
        best = fitness;
        task->making.solver.source = task->making.submissions[i].file;
        task->making.solver_is_known = true;
    }
}

/* task-maker's attachments are often links to tests, which may not have been made. A copy of the
 * folder then goes without them. */
static bool drop_broken_attachments(struct task *task, struct error *error)
{
    const char *folder = task->showing.attachments;
    AUTO_WORDS struct words names = {0};
    AUTO_WORDS struct words broken = {0};
    if (folder && is_folder(folder))
        folder_list_tree(folder, TREE_SKIP_HIDDEN, &names, &(struct error){0});
    for (size_t i = 0; i < names.count; i++)
        if (!folder_has(folder, names.items[i]))
            words_add(&broken, names.items[i]);
    if (broken.count == 0)
        return true;
    import_note_names(task, "attachments that are links to nothing, left out", &broken);
    const char *copy = task->showing.attachments = import_copy_path(task, folder, "", error);
    bool copied = copy && folder_make(copy, error);
    for (size_t i = 0; copied && i < names.count; i++) {
        AUTO_FREE char *from = path_join(folder, names.items[i]);
        AUTO_FREE char *to = path_join(copy, names.items[i]);
        copied =
            is_folder(from) ? folder_make(to, error) : !is_file(from) || file_copy(from, to, error);
    }
    return copied;
}

bool import_package(const struct importer *importer, struct task *task, struct error *error)
{
    if (!importer->read(task, error))
        return false;
    if (task->test_count == 0)
        return fail(error, STATUS_USAGE, "%s is a package in the format %s, but has no tests",
                    task->origin.folder, task->origin.format);
    if (!import_finish_grader(task, error) || !import_find_python_2(task, error) ||
        !drop_broken_attachments(task, error))
        return false;
    tidy_task_name(task);
    make_test_names_differ(task);
    choose_solver(task);
    task_complete(task);
    if (!import_check_sources(task, error))
        return false;
    for (const struct language_flags *flags = importer->flags; flags && flags->language; flags++)
        import_add_flags(task, flags);
    words_split(&task->running.defines, importer->defines);
    if (!task->running.limits.time)
        import_note_on(task, NOTE_TIME,
                       "no time limit is given, so 1 s is assumed; set it with --time");
    if (!task->running.limits.memory)
        import_note_on(task, NOTE_MEMORY,
                       "no memory limit is given, so 256 MiB is assumed; set it with --memory");
    return true;
}
