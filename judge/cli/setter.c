#include "judge/cli/setter.h"

#include "core/path.h"
#include "judge/formats/load.h"
#include "judge/make/files.h"
#include "judge/task/manifest.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool names_a_pack(const char *operand)
{
    return !names_a_problem(operand) && access(operand, F_OK) == 0;
}

bool open_problem_or_pack(const char *operand, struct task *task, struct error *error)
{
    AUTO_FREE char *manifest = path_join(operand, PACK_MANIFEST);
    /* With anything else, the likelier mistake is a forgotten PROBLEM. */
    return names_a_pack(operand) && is_file(manifest) ? load_pack(operand, task, error)
                                                      : load_whole_problem(operand, task, error);
}

bool given_input_open(struct given_input *input, const char *path, struct error *error)
{
    struct stat status;
    bool is_stdin = strcmp(path, "-") == 0;
    *input = (struct given_input){.path = path, .name = is_stdin ? "stdin" : path};
    input->is_stream = is_stdin || (stat(path, &status) == 0 && S_ISFIFO(status.st_mode));
    if (!input->is_stream)
        return true;
    AUTO_CLOSE int fd = is_stdin ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return fail_errno(error, STATUS_USAGE, "cannot read %s", input->name);
    return fd_read(fd, input->name, LARGEST_TEST_FILE, &input->text, error);
}

bool given_input_stage(struct given_input *input, bool exact, const char *to, struct error *error)
{
    AUTO_BUFFER struct buffer text = input->text;
    input->text = (struct buffer){0};
    if (!input->is_stream && !file_read(input->path, LARGEST_TEST_FILE, &text, error))
        return false;
    if (!exact)
        tidy_test_text(&text);
    return file_write(to, text.data, text.size, error);
}
