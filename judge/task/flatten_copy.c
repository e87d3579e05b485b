#include "judge/task/flatten.h"

#include "core/file.h"
#include "core/folder.h"
#include "core/path.h"
#include "core/text.h"

#include <string.h>
#include <sys/stat.h>

enum { MOST_FOLDER_DEPTH = 16 };

static bool copy_with_mode(const char *from, const char *to, struct error *error)
{
    struct stat original, copy;
    if (!file_copy(from, to, error))
        return false;
    if (stat(from, &original) != 0 || !(original.st_mode & S_IXUSR))
        return true;
    /* Whoever may read the copy may run it. */
    if (stat(to, &copy) != 0 || chmod(to, copy.st_mode | (copy.st_mode & 0444) >> 2) != 0)
        return fail_errno(error, STATUS_FAULT, "cannot make %s executable", to);
    return true;
}

static bool copy_tree(const char *from, const char *to, int depth, struct error *error)
{
    if (!is_folder(from))
        return copy_with_mode(from, to, error);
    if (depth > MOST_FOLDER_DEPTH)
        return fail(error, STATUS_USAGE, "%s: folders go more than %d deep", from,
                    MOST_FOLDER_DEPTH);
    AUTO_WORDS struct words names = {0};
    if (!folder_list(from, &names, error) || !folder_make(to, error))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        if (names.items[i][0] == '.' || strcmp(names.items[i], "__pycache__") == 0)
            continue;
        AUTO_FREE char *inner_from = path_join(from, names.items[i]);
        AUTO_FREE char *inner_to = path_join(to, names.items[i]);
        if (!copy_tree(inner_from, inner_to, depth + 1, error))
            return false;
    }
    return true;
}

static bool copy_flattened(const char *from, const char *to, struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    return flatten(from, &text, error) && file_write(to, buffer_text(&text), text.size, error);
}

bool copy_program(const char *source, const char *folder, const char *stem, char **name,
                  struct error *error)
{
    bool whole_folder = is_folder(source);
    const char *extension = whole_folder ? "" : path_extension(source);
    *name = strcmp(extension, ".java") == 0 ? xstrdup(path_name(source))
                                            : xformat("%s%s", stem, extension);
    AUTO_FREE char *target = path_join(folder, *name);
    AUTO_FREE char *parent = path_parent(target);
    if (!folder_make(parent, error))
        return false;
    return !whole_folder && can_flatten(source) ? copy_flattened(source, target, error)
                                                : copy_tree(source, target, 0, error);
}
