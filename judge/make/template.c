#include "judge/make/template.h"

#include "core/path.h"
#include "core/text.h"
#include "judge/make/files.h"
#include "judge/task/install.h"

#include <ctype.h>
#include <string.h>
#include <sys/stat.h>

enum { LONGEST_PROBLEM_NAME = 64 };

static bool is_task_name(const char *name)
{
    size_t length = 0;
    while (isalnum((unsigned char)name[length]) || name[length] == '-' || name[length] == '_')
        length++;
    return length > 0 && length <= LONGEST_PROBLEM_NAME && !name[length];
}

static bool fill_in(const char *from, const char *to, const char *name, struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    if (is_folder(from))
        return folder_make(to, error);
    if (!file_read(from, MIB, &text, error))
        return false;
    AUTO_FREE char *filled = text_replace(buffer_text(&text), "@NAME@", name);
    return file_write(to, filled, strlen(filled), error);
}

bool write_new_problem(const char *folder, struct error *error)
{
    struct stat status;
    const char *name = path_name(folder);
    if (!is_task_name(name))
        return fail(error, STATUS_USAGE,
                    "'%s' cannot name a problem: use up to %d letters, digits, - and _", name,
                    LONGEST_PROBLEM_NAME);
    if (lstat(folder, &status) == 0)
        return fail(error, STATUS_USAGE, "%s already exists: choose another name", folder);

    AUTO_FREE char *template = install_data_path("templates/problem");
    AUTO_FREE char *parent = path_parent(folder);
    AUTO_WORDS struct words files = {0};
    AUTO_TEMP_FOLDER struct temp_folder draft = {0};
    if (!folder_list_tree(template, 0, &files, error) || !folder_make(parent, error) ||
        !temp_folder_make(&draft, parent, ".assize-new-", error))
        return false;
    for (size_t i = 0; i < files.count; i++) {
        AUTO_FREE char *from = path_join(template, files.items[i]);
        AUTO_FREE char *to = path_join(draft.path, files.items[i]);
        if (!fill_in(from, to, name, error))
            return false;
    }
    return temp_folder_publish(&draft, folder, error);
}
