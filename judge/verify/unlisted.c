#include "judge/verify/unlisted.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"

#include <stdlib.h>
#include <string.h>

/* Headers, notes, backups and what compilers leave. */
static bool is_no_program(const char *name)
{
    static const char *const extensions[] = {"",     ".h",   ".hpp", ".md",    ".txt", ".yaml",
                                             ".bak", ".exe", ".o",   ".class", NULL};
    return text_is_among(path_extension(name), extensions) || text_ends_with(name, "~");
}

static void add_real_path(struct words *paths, const char *path)
{
    char *real = path ? realpath(path, NULL) : NULL;
    if (real)
        words_take(paths, real);
}

void find_unlisted_submissions(const struct task *task, struct words *unlisted)
{
    AUTO_FREE char *folder = path_join(task->origin.folder, "submissions");
    AUTO_WORDS struct words names = {0};
    AUTO_WORDS struct words listed = {0};
    struct error ignored;
    if (task->origin.kind != ORIGIN_PROBLEM || !is_folder(folder))
        return;
    for (size_t i = 0; i < task->making.submission_count; i++)
        add_real_path(&listed, task->making.submissions[i].file);
    for (int role = 0; role < ROLE_COUNT; role++)
        add_real_path(&listed, task_program(task, role)->source);
    for (size_t i = 0; i < task->running.grader.count; i++)
        add_real_path(&listed, task->running.grader.files[i].path);
    folder_list_tree(folder, TREE_SKIP_HIDDEN, &names, &ignored);
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *path = path_join(folder, names.items[i]);
        AUTO_FREE char *real = realpath(path, NULL);
        bool is_missed = real && is_file(real) && !is_no_program(path);
        for (size_t j = 0; is_missed && j < listed.count; j++)
            is_missed = !path_is_under(real, listed.items[j]);
        if (is_missed)
            words_add(unlisted, names.items[i]);
    }
}
