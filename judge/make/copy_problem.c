#include "judge/make/copy_problem.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/source/flatten.h"
#include "judge/task/description.h"
#include "judge/task/manifest.h"

#include <string.h>
#include <unistd.h>

/* Packs and counterexamples were made from the problem, and are no part of it. */
static bool is_left_out(const struct task *task, const char *name, const char *manifest)
{
    AUTO_FREE char *pack = xformat("%s/%s/" PACK_MANIFEST, task->origin.folder, name);
    AUTO_FREE char *as_folder = xformat("%s/", name);
    return name[0] == '.' || strcmp(name, PROBLEM_MANIFEST) == 0 ||
           (task->origin.bundled && strcmp(name, "local.mk") == 0) ||
           (is_file(pack) && !strstr(manifest, as_folder));
}

static bool copy_files(const struct task *task, const char *folder, const char *manifest,
                       struct error *error)
{
    AUTO_WORDS struct words names = {0};
    bool copied = folder_list(task->origin.folder, &names, error);
    for (size_t i = 0; copied && i < names.count; i++) {
        AUTO_FREE char *from = path_join(task->origin.folder, names.items[i]);
        AUTO_FREE char *to = path_join(folder, names.items[i]);
        copied = is_left_out(task, names.items[i], manifest) ||
                 folder_copy(from, to, TREE_SKIP_HIDDEN, error);
    }
    return copied;
}

static bool copy_library_program(const char *source, const char *folder, struct buffer *manifest,
                                 struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    AUTO_FREE char *path = path_join(folder, path_name(source));
    if (!text_starts_with(source, LIBRARY_PREFIX) || !can_flatten(source) ||
        access(path, F_OK) == 0)
        return true;
    AUTO_FREE char *changed = text_replace(buffer_text(manifest), source, path_name(source));
    buffer_resize(manifest, 0);
    buffer_format(manifest, "%s", changed);
    return flatten(source, &text, error) && file_write(path, buffer_text(&text), text.size, error);
}

/* Edits the manifest's text, so that its comments and layout stay. */
static void rename_problem(struct buffer *manifest, int line, const char *old, const char *name)
{
    AUTO_FREE char *text = xstrdup(buffer_text(manifest));
    const char *at = text;
    while (--line > 0)
        at = text_next_line(at);
    const char *key = strstr(at, "name");
    at = key ? strstr(key + strlen("name"), old) : NULL;
    if (!at)
        return;
    buffer_resize(manifest, (size_t)(at - text));
    buffer_format(manifest, "%s%s", name, at + strlen(old));
}

bool copy_problem(const struct task *task, const char *folder, const char *name,
                  struct error *error)
{
    AUTO_FREE char *from = path_join(task->origin.folder, PROBLEM_MANIFEST);
    AUTO_FREE char *to = path_join(folder, PROBLEM_MANIFEST);
    AUTO_BUFFER struct buffer manifest = {0};
    AUTO_TASK struct task copy = {.origin.folder = folder};
    struct node root;
    if (!node_load(from, &copy.arena, &root, error) || !file_read(from, GIB, &manifest, error))
        return false;
    text_tidy(&manifest);
    /* A grader imports a submission by that name, and answers to hand in are called after it. */
    if (task->running.grader.count == 0 && traits_of(task)->takes_program)
        rename_problem(&manifest, node_get(&root, "name")->line, task->name, name);
    if (!copy_files(task, folder, buffer_text(&manifest), error))
        return false;
    for (int role = 0; role < ROLE_COUNT; role++)
        if (task_has(task, role) && !is_description_program(task_program(task, role)->source) &&
            !copy_library_program(task_program(task, role)->source, folder, &manifest, error))
            return false;
    if (!file_write(to, manifest.data, manifest.size, error))
        return false;
    if (read_problem_manifest(&copy, NULL, NULL, error))
        return true;
    AUTO_FREE char *cause = text_replace(error->text, folder, name);
    return fail(error, STATUS_USAGE,
                "a copy of %s would lack a file from outside its folder; make the copy beside it, "
                "or move the file in: %s",
                task->origin.folder, cause);
}
