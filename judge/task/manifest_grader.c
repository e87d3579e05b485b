/* The key `grader`: a list of files, or a mapping that holds one. */
#include "judge/task/manifest.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/task/grader.h"

#include <string.h>

static bool is_taken(const struct grader *grader, const char *name, const char *language)
{
    for (size_t i = 0; i < grader->count; i++) {
        const struct grader_file *file = &grader->files[i];
        if (strcmp(file->name, name) == 0 &&
            (!language || !file->language || strcmp(file->language, language) == 0))
            return true;
    }
    return false;
}

static bool read_file(struct manifest *manifest, const struct node *entry)
{
    struct error *error = manifest->error;
    const char *path = NULL;
    const char *name = NULL;
    const char *language = NULL;
    if (entry->kind == NODE_TEXT
            ? !manifest_resolve(manifest, entry, &path)
            : !node_check_keys(entry, NODE_KEYS("file", "name", "language"), error) ||
                  !manifest_require(manifest, entry, "file") ||
                  !manifest_path(manifest, entry, "file", &path) ||
                  !node_text(entry, "name", &name, error) ||
                  !node_text(entry, "language", &language, error))
        return false;
    name = name ? name : path_name(path);
    if (is_folder(path))
        return fail_at(error, entry, "grader: %s is a folder; list its files", path);
    if (!path_stays_inside(name) || !is_plain_file_name(path_name(name)))
        return fail_at(error, entry, "grader: 'name' must be such as sum.h or lib/sum.h");
    if (language && !is_plain_file_name(language))
        return fail_at(error, entry, "grader: 'language' must be a name such as cpp");
    if (is_taken(&manifest->task->running.grader, name, language))
        return fail_at(error, entry, "grader: two files would be called %s", name);
    grader_add(manifest->task, path, name, language);
    return true;
}

bool manifest_grader(struct manifest *manifest)
{
    struct grader *grader = &manifest->task->running.grader;
    struct error *error = manifest->error;
    const struct node *node = node_get(&manifest->root, "grader");
    const struct node *files = node;
    if (node_is_empty(node))
        return true;
    if (node->kind == NODE_MAP) {
        if (!node_check_keys(node, NODE_KEYS("files", "module", "optional"), error) ||
            !manifest_require(manifest, node, "files") ||
            !node_text(node, "module", &grader->module, error) ||
            !node_flag(node, "optional", &grader->optional, error))
            return false;
        files = node_get(node, "files");
    }
    if (grader->module && !is_plain_file_name(grader->module))
        return fail_at(error, node, "grader: 'module' must be a plain name, with no folder");
    if (files->kind != NODE_LIST)
        return read_file(manifest, files);
    if (files->count > GRADER_MOST_FILES)
        return fail_at(error, files, "grader: this is past the limit of %d files",
                       GRADER_MOST_FILES);
    for (size_t i = 0; i < files->count; i++)
        if (!read_file(manifest, &files->items[i]))
            return false;
    return true;
}
