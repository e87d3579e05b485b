#include "judge/eval/streams.h"

#include "core/file.h"
#include "core/path.h"

#include <unistd.h>

bool stage_input(struct box *box, const struct task *task, const char *path,
                 const struct file_version *version, int *stdin_fd, struct error *error)
{
    AUTO_TEST_FILE struct test_file input = {0};
    bool is_named = task && task->io != IO_STDIO && task->input_name;
    return box_clean(box, error) && test_file_open(&input, path, version, error) &&
           box_stage_input(box, input.fd, stdin_fd, error) &&
           (!is_named || box_stage(box, task->input_name, input.fd, error)) &&
           test_file_confirm(&input, error);
}

char *find_answer(const struct box *box, const struct task *task, enum io_mode io)
{
    if (task->io == IO_STDIO || !task->output_name)
        return xstrdup(box->stdout_path);
    AUTO_CLOSE int file = box_open_result(box, task->output_name);
    if (io == IO_EITHER && (file < 0 || (lseek(file, 0, SEEK_END) == 0)))
        return xstrdup(box->stdout_path);
    return file >= 0 ? path_join(box->folder, task->output_name) : NULL;
}
