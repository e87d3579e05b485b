#include "judge/formats/export/bundle.h"

#include "core/file.h"
#include "core/folder.h"
#include "core/path.h"

#include <string.h>
#include <sys/stat.h>

enum { MOST_TREE_DEPTH = 16 };

void bundle_free(struct bundle *bundle)
{
    arena_free(&bundle->arena);
    *bundle = (struct bundle){0};
}

static struct bundle_file *add_entry(struct bundle *bundle, const char *name)
{
    struct bundle_file *file = ARENA_APPEND(&bundle->arena, bundle->files, bundle->count);
    file->name = arena_copy(&bundle->arena, name);
    return file;
}

struct bundle_file *bundle_add_text(struct bundle *bundle, const char *name, const char *text)
{
    struct bundle_file *file = add_entry(bundle, name);
    file->text = arena_copy(&bundle->arena, text);
    return file;
}

struct bundle_file *bundle_add_file(struct bundle *bundle, const char *name, const char *source)
{
    struct bundle_file *file = add_entry(bundle, name);
    file->source = arena_copy(&bundle->arena, source);
    return file;
}

static bool add_tree(struct bundle *bundle, const char *name, const char *source, int depth,
                     struct error *error)
{
    struct stat status;
    if (stat(source, &status) != 0)
        return fail_errno(error, STATUS_USAGE, "cannot read %s", source);
    if (!S_ISDIR(status.st_mode)) {
        bundle_add_file(bundle, name, source)->executable = status.st_mode & S_IXUSR;
        return true;
    }
    if (depth > MOST_TREE_DEPTH)
        return fail(error, STATUS_USAGE, "%s: folders go more than %d deep", source,
                    MOST_TREE_DEPTH);
    AUTO_WORDS struct words names = {0};
    if (!folder_list(source, &names, error))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *inner_name = path_join(name, names.items[i]);
        AUTO_FREE char *inner_source = path_join(source, names.items[i]);
        if (names.items[i][0] != '.' &&
            !add_tree(bundle, inner_name, inner_source, depth + 1, error))
            return false;
    }
    return true;
}

bool bundle_add_tree(struct bundle *bundle, const char *name, const char *source,
                     struct error *error)
{
    return add_tree(bundle, name, source, 0, error);
}

bool bundle_has(const struct bundle *bundle, const char *name)
{
    for (size_t i = 0; i < bundle->count; i++)
        if (path_is_under(bundle->files[i].name, name))
            return true;
    return false;
}
