#include "judge/eval/kept_files.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_same_place(const struct stat *folder, const char *path)
{
    struct stat other;
    return path && stat(path, &other) == 0 && other.st_dev == folder->st_dev &&
           other.st_ino == folder->st_ino;
}

static bool holds(const struct stat *folder, const char *file)
{
    AUTO_FREE char *parent = file ? path_parent(file) : NULL;
    return is_same_place(folder, parent);
}

static bool check_folder(const char *folder, const struct task *task,
                         const struct words *submissions, struct error *error)
{
    struct stat place;
    if (stat(folder, &place) != 0)
        return true;
    if (!S_ISDIR(place.st_mode))
        return fail(error, STATUS_USAGE, "%s is not a folder; choose one with -o", folder);
    bool has_tests = is_same_place(&place, task->origin.folder);
    for (size_t i = 0; !has_tests && i < task->test_count; i++)
        has_tests = holds(&place, task->tests[i].input) || holds(&place, task->tests[i].answer);
    if (has_tests)
        return fail(error, STATUS_USAGE, "%s holds the files of %s; choose another folder with -o",
                    folder, task->name);
    for (size_t i = 0; i < submissions->count; i++)
        if (is_same_place(&place, submissions->items[i]))
            return fail(error, STATUS_USAGE, "%s is a submission; choose another folder with -o",
                        folder);
    return true;
}

/* Numbered, since many submissions are called main.cpp. */
static char *folder_of_one(const char *folder, const struct words *submissions, size_t index)
{
    AUTO_FREE char *path = xstrdup(submissions->items[index]);
    for (size_t end = strlen(path); end > 0 && path[end - 1] == '/';)
        path[--end] = '\0';
    return submissions->count == 1 ? xstrdup(folder)
                                   : xformat("%s/%zu-%s", folder, index + 1, path_name(path));
}

bool kept_folders_make(const char *folder, const struct task *task, const struct words *submissions,
                       struct words *folders, struct error *error)
{
    if (!*folder)
        return fail(error, STATUS_USAGE, "-o needs the name of a folder");
    if (!check_folder(folder, task, submissions, error))
        return false;
    for (size_t i = 0; i < submissions->count; i++) {
        words_take(folders, folder_of_one(folder, submissions, i));
        const char *own = folders->items[i];
        if (!check_folder(own, task, submissions, error) || !folder_make(own, error))
            return false;
        if (access(own, W_OK | X_OK) != 0)
            return fail(error, STATUS_USAGE, "cannot write in %s; choose another folder with -o",
                        own);
    }
    return true;
}

char *kept_path(const char *folder, const struct test *test, const char *extension)
{
    AUTO_FREE char *name = text_replace(test->name, "/", "-");
    return xformat("%s/%s%s", folder, name, extension);
}

void kept_files_remove(const char *folder, const struct test *test)
{
    static const char *const extensions[] = {".in", ".ok", ".out", ".err"};
    for (size_t i = 0; i < COUNT_OF(extensions); i++) {
        AUTO_FREE char *path = kept_path(folder, test, extensions[i]);
        unlink(path);
    }
}

bool keep_stderr(const struct worker *worker, const struct evaluation *evaluation,
                 struct error *error)
{
    const struct task *task = evaluation->toolset->task;
    if (task->running.type != TASK_COMMUNICATION || task->running.processes == 1)
        return file_copy(worker->boxes[0]->stderr_path, evaluation->keep_errors, error);
    AUTO_BUFFER struct buffer all = {0};
    for (int i = 0; i < task->running.processes; i++) {
        bool ends_a_line = all.size == 0 || all.data[all.size - 1] == '\n';
        buffer_format(&all, "%s--- process %d\n", ends_a_line ? "" : "\n", i);
        box_read_some(worker->boxes[box_of_process(i)]->stderr_path, MIB, true, &all);
    }
    return file_write(evaluation->keep_errors, all.data, all.size, error);
}

static bool complete_test(const char *folder, const struct test *test, struct error *error)
{
    AUTO_FREE char *input = kept_path(folder, test, ".in");
    AUTO_FREE char *answer = kept_path(folder, test, ".ok");
    AUTO_FREE char *errors = kept_path(folder, test, ".err");
    return file_copy(test->input, input, error) &&
           (!test->answer || file_copy(test->answer, answer, error)) &&
           (is_file(errors) || file_write(errors, "", 0, error));
}

bool kept_files_complete(const char *folder, const struct task *task,
                         const struct submission_result *result, struct error *error)
{
    for (size_t i = 0; i < task->test_count; i++) {
        const struct test_score *score = &result->score.tests[i];
        if (!score->counted)
            continue;
        /* A worker may have run ahead into a test that then was skipped. */
        if (score->verdict == VERDICT_NONE || score->verdict == VERDICT_CE)
            kept_files_remove(folder, &task->tests[i]);
        else if (!complete_test(folder, &task->tests[i], error))
            return false;
    }
    return true;
}
