#include "judge/eval/streams.h"

#include "core/file.h"
#include "core/path.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

/* Themis runs on Windows, so its contestants spell SUM.INP and SUM.OUT in any letter case. */
bool names_ignore_case(const struct task *task)
{
    return task->running.input_name &&
           strcasecmp(path_extension(task->running.input_name), ".inp") == 0;
}

/* The stem goes in small letters, in capitals or with one capital, and the extension in either of
 * the first two. */
static bool link_spellings(const struct box *box, const char *name, struct error *error)
{
    size_t stem = (size_t)(path_extension(name) - name);
    for (int way = 0; way < 6; way++) {
        AUTO_FREE char *other = xstrdup(name);
        for (size_t i = 0; other[i]; i++) {
            bool is_capital = i >= stem ? way % 2 : way / 2 == 1 || (way / 2 == 2 && i == 0);
            other[i] = (char)(is_capital ? toupper : tolower)((unsigned char)other[i]);
        }
        if (symlinkat(name, box->folder_fd, other) != 0 && errno != EEXIST)
            return fail_errno(error, STATUS_FAULT, "cannot write %s/%s", box->folder, other);
    }
    return true;
}

static char *output_as_spelled(const struct box *box, const struct task *task)
{
    AUTO_WORDS struct words names = {0};
    struct error ignored;
    if (names_ignore_case(task) && folder_list(box->folder, &names, &ignored))
        for (size_t i = 0; i < names.count; i++)
            if (strcasecmp(names.items[i], task->running.output_name) == 0)
                return xstrdup(names.items[i]);
    return xstrdup(task->running.output_name);
}

bool stage_input(struct box *box, const struct task *task, const char *path,
                 const struct file_version *version, int *stdin_fd, struct error *error)
{
    AUTO_TEST_FILE struct test_file input = {0};
    bool is_named = task && task->running.io != IO_STDIO && task->running.input_name;
    return box_clean(box, error) && test_file_open(&input, path, version, error) &&
           box_stage_input(box, input.fd, stdin_fd, error) &&
           (!is_named || box_stage(box, task->running.input_name, input.fd, error)) &&
           (!is_named || !names_ignore_case(task) ||
            link_spellings(box, task->running.input_name, error)) &&
           test_file_confirm(&input, error);
}

char *find_answer(const struct box *box, const struct task *task, enum io_mode io)
{
    if (task->running.io == IO_STDIO || !task->running.output_name)
        return xstrdup(box->stdout_path);
    AUTO_FREE char *name = output_as_spelled(box, task);
    AUTO_CLOSE int file = box_open_result(box, name);
    if (io == IO_EITHER && (file < 0 || (lseek(file, 0, SEEK_END) == 0)))
        return xstrdup(box->stdout_path);
    return file >= 0 ? path_join(box->folder, name) : NULL;
}
