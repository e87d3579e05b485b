#include "judge/make/files.h"

#include "core/path.h"
#include "core/text.h"

#include <string.h>

void tidy_test_text(struct buffer *text)
{
    text_tidy(text);
    if (text->size > 0 && text->data[text->size - 1] != '\n')
        buffer_add_char(text, '\n');
}

bool copy_tidied(const struct task *task, const char *from, const char *to, struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    if (!file_read(from, LARGEST_TEST_FILE, &text, error))
        return false;
    (task->origin.kind == ORIGIN_PACKAGE ? text_tidy : tidy_test_text)(&text);
    return file_write(to, text.data, text.size, error);
}

/* Whether a file among the inputs is not one: a hidden file, a note, a backup or the like. */
static bool is_companion(const char *name)
{
    static const char *const endings[] = {".md", ".yaml", ".desc", ".ans", ".ok", "~"};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (text_ends_with(name, endings[i]))
            return true;
    return name[0] == '.' || strstr(name, "/.") || text_starts_with(path_name(name), "README");
}

bool list_invalid_inputs(const struct task *task, struct words *names, struct error *error)
{
    AUTO_WORDS struct words all = {0};
    if (task->making.invalid && !folder_list_tree(task->making.invalid, 0, &all, error))
        return false;
    for (size_t i = 0; i < all.count; i++) {
        AUTO_FREE char *path = path_join(task->making.invalid, all.items[i]);
        if (!is_companion(all.items[i]) && !is_folder(path))
            words_add(names, all.items[i]);
    }
    return true;
}

int group_of_invalid_input(const struct task *task, const char *name)
{
    AUTO_FREE char *folder = xstrdup(name);
    int group = NO_GROUP;
    for (char *slash; group == NO_GROUP && (slash = strrchr(folder, '/'));) {
        *slash = '\0';
        group = task_find_group(task, folder);
    }
    return group;
}
