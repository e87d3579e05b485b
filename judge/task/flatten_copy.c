#include "judge/task/flatten.h"

#include "core/file.h"
#include "core/folder.h"
#include "core/path.h"
#include "core/text.h"

#include <string.h>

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
    return !whole_folder && can_flatten(source)
               ? copy_flattened(source, target, error)
               : folder_copy(source, target, TREE_SKIP_HIDDEN, error);
}
