#include "judge/source/flatten.h"

#include "core/file.h"
#include "core/folder.h"
#include "core/path.h"
#include "core/text.h"

static bool copy_flattened(const struct language *language, const char *from, const char *to,
                           struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    return (is_python(from)
                ? flatten_python_as(from, language ? language->name : "python", &text, error)
                : flatten(from, &text, error)) &&
           file_write(to, buffer_text(&text), text.size, error);
}

bool copy_program(const struct languages *languages, const char *source, const char *folder,
                  const char *stem, char **copy, struct error *error)
{
    bool whole_folder = is_folder(source);
    const struct language *language = whole_folder ? NULL : language_of(languages, source);
    *copy = language && language->names_class
                ? path_join(folder, path_name(source))
                : xformat("%s/%s%s", folder, stem, whole_folder ? "" : path_extension(source));
    return folder_make(folder, error) &&
           (!whole_folder && (can_flatten(source) || is_python(source))
                ? copy_flattened(language, source, *copy, error)
                : folder_copy(source, *copy, TREE_SKIP_HIDDEN, error));
}
