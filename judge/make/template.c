#include "judge/make/template.h"

#include "core/path.h"
#include "core/text.h"
#include "judge/make/copy_problem.h"
#include "judge/make/files.h"
#include "judge/task/install.h"

#include <ctype.h>
#include <string.h>
#include <sys/stat.h>

enum { LONGEST_PROBLEM_NAME = 64 };

const char *const template_names[] = {"batch",      "grader",      "interactive", "communication",
                                      "multi-pass", "output-only", "testlib",     NULL};

#define INPUT_SIDE "invalid sample.in"

/* Each has a folder of its name in templates/, and takes these from the batch problem too. */
static const char *const borrowed[] = {
    [TEMPLATE_GRADER] = INPUT_SIDE " sample.ok",
    [TEMPLATE_INTERACTIVE] = INPUT_SIDE,
    [TEMPLATE_COMMUNICATION] = INPUT_SIDE,
    [TEMPLATE_MULTI_PASS] = INPUT_SIDE,
    [TEMPLATE_OUTPUT_ONLY] = INPUT_SIDE " sample.ok solver.c oracle.c",
    [TEMPLATE_TESTLIB] = INPUT_SIDE " sample.ok solver.c oracle.c submissions",
};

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

/* `parts` names the files and folders to take, and NULL takes all. */
static bool copy_template(const char *template, const char *parts, const char *folder,
                          const char *name, struct error *error)
{
    AUTO_FREE char *relative = path_join("templates", template);
    AUTO_FREE char *source = install_data_path(relative);
    AUTO_WORDS struct words files = {0};
    AUTO_WORDS struct words wanted = {0};
    words_split(&wanted, parts);
    bool copied = folder_list_tree(source, 0, &files, error);
    for (size_t i = 0; copied && i < files.count; i++) {
        AUTO_FREE char *top = xstrndup(files.items[i], strcspn(files.items[i], "/"));
        AUTO_FREE char *from = path_join(source, files.items[i]);
        AUTO_FREE char *to = path_join(folder, files.items[i]);
        copied = (parts && !words_contain(&wanted, top)) || fill_in(from, to, name, error);
    }
    return copied;
}

static bool start_draft(const char *folder, struct temp_folder *draft, struct error *error)
{
    struct stat status;
    const char *name = path_name(folder);
    if (!is_task_name(name))
        return fail(error, STATUS_USAGE,
                    "'%s' cannot name a problem: use up to %d letters, digits, - and _", name,
                    LONGEST_PROBLEM_NAME);
    if (lstat(folder, &status) == 0)
        return fail(error, STATUS_USAGE, "%s already exists: choose another name", folder);

    AUTO_FREE char *parent = path_parent(folder);
    return folder_make(parent, error) && temp_folder_make(draft, parent, ".assize-new-", error);
}

bool write_problem_copy(const char *folder, const struct task *original, struct error *error)
{
    AUTO_TEMP_FOLDER struct temp_folder draft = {0};
    return start_draft(folder, &draft, error) &&
           copy_problem(original, draft.path, path_name(folder), error) &&
           temp_folder_publish(&draft, folder, error);
}

bool write_new_problem(const char *folder, enum template_kind kind, struct error *error)
{
    const char *name = path_name(folder);
    AUTO_TEMP_FOLDER struct temp_folder draft = {0};
    return start_draft(folder, &draft, error) &&
           copy_template("problem", borrowed[kind], draft.path, name, error) &&
           (kind == TEMPLATE_BATCH ||
            copy_template(template_names[kind], NULL, draft.path, name, error)) &&
           temp_folder_publish(&draft, folder, error);
}
