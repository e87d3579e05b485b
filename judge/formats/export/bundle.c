#include "judge/formats/export/bundle.h"

#include "core/file.h"
#include "core/folder.h"
#include "core/path.h"

void bundle_free(struct bundle *bundle)
{
    temp_folder_remove(&bundle->made);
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

bool bundle_add_tree(struct bundle *bundle, const char *name, const char *source,
                     struct error *error)
{
    AUTO_WORDS struct words names = {0};
    if (!is_folder(source))
        bundle_add_file(bundle, name, source)->executable = has_run_bit(source);
    else if (!folder_list_tree(source, TREE_FOLLOW_LINKS | TREE_SKIP_HIDDEN, &names, error))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *inner_name = path_join(name, names.items[i]);
        AUTO_FREE char *path = path_join(source, names.items[i]);
        if (!is_folder(path))
            bundle_add_file(bundle, inner_name, path)->executable = has_run_bit(path);
    }
    return true;
}

bool bundle_has(const struct bundle *bundle, const char *name)
{
    for (size_t i = 0; i < bundle->count; i++)
        if (path_is_under(bundle->files[i].name, name))
            return true;
    return false;
}
