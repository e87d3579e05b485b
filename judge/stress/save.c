#include "judge/stress/save.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/formats/load.h"
#include "judge/task/flatten.h"
#include "judge/task/manifest.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define TEST_NAME "failure"

static bool holds_a_failure(const char *folder)
{
    AUTO_TASK struct task task = {0};
    struct error ignored;
    return load_pack(folder, &task, &ignored) && task.test_count == 1 &&
           strcmp(task.tests[0].name, TEST_NAME) == 0;
}

static bool check_writable(const char *folder, struct error *error)
{
    AUTO_FREE char *parent = path_parent(folder);
    if (access(folder, F_OK) != 0 && strcmp(parent, folder) != 0)
        return check_writable(parent, error);
    if (!is_folder(folder))
        return fail(error, STATUS_USAGE, "%s is not a folder; choose one with -o", folder);
    return access(folder, W_OK | X_OK) == 0 ||
           fail(error, STATUS_USAGE, "cannot write in %s; choose another folder with -o", folder);
}

bool check_failure_folder(const char *folder, struct error *error)
{
    AUTO_FREE char *problem = path_join(folder, PROBLEM_MANIFEST);
    AUTO_FREE char *pack = path_join(folder, PACK_MANIFEST);
    if (!*folder)
        return fail(error, STATUS_USAGE, "-o needs the name of a folder");
    if (is_file(problem))
        return fail(error, STATUS_USAGE,
                    "%s holds a problem; choose another folder with -o, and use --keep to add the "
                    "counterexample to the problem",
                    folder);
    if (is_file(pack) && !holds_a_failure(folder))
        return fail(error, STATUS_USAGE, "%s holds a pack; choose another folder with -o", folder);
    return check_writable(folder, error);
}

static bool save_part(const char *folder, const char *name, const struct buffer *text,
                      struct error *error)
{
    AUTO_FREE char *path = path_join(folder, name);
    return file_replace(path, text->data, text->size, error);
}

static bool copy_jury(struct task *single, const char *folder, struct words *paths,
                      struct error *error)
{
    AUTO_FREE char *jury = path_join(folder, TEST_NAME ".jury");
    folder_remove(jury);
    for (int role = ROLE_CHECKER; role <= ROLE_INTERACTOR; role++) {
        struct program *program = &single->programs[role];
        AUTO_FREE char *name = NULL;
        if (!program->source)
            continue;
        if (!copy_program(program->source, jury, role_names[role], &name, error))
            return false;
        words_take(paths, path_join(jury, name));
        program->source = paths->items[paths->count - 1];
    }
    return true;
}

bool save_failure(const struct task *task, const struct trial *failure, const char *folder,
                  struct error *error)
{
    AUTO_FREE char *input = path_join(folder, TEST_NAME ".in");
    AUTO_FREE char *answer = path_join(folder, TEST_NAME ".ok");
    AUTO_WORDS struct words paths = {0};
    /* It records no digests, so that the files may be edited and judged again. */
    struct test test = {.name = TEST_NAME, .input = input, .answer = answer};
    struct task single = task_of_one_test(task, &test);
    return folder_make(folder, error) &&
           save_part(folder, TEST_NAME ".in", &failure->input, error) &&
           save_part(folder, TEST_NAME ".ok", &failure->answer, error) &&
           save_part(folder, TEST_NAME ".out", &failure->output, error) &&
           copy_jury(&single, folder, &paths, error) && save_pack_manifest(&single, folder, error);
}
