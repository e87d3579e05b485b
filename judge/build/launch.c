#include "judge/build/launch.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/build/toolchain.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

void launch_free(struct launch *launch)
{
    words_free(&launch->command);
    words_free(&launch->reads);
}

static void fill_number(struct words *command, const char *placeholder, int64_t value,
                        int64_t least, int64_t most)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%lld",
             (long long)(value < least  ? least
                         : value > most ? most
                                        : value));
    command_fill(command, placeholder, digits);
}

void launch_prepare(struct launch *launch, const struct runnable *runnable,
                    const struct limits *limits, int64_t extra_memory)
{
    *launch = (struct launch){.request.limits = *limits};
    for (size_t i = 0; i < runnable->command.count; i++)
        words_add(&launch->command, runnable->command.items[i]);
    for (size_t i = 0; i < runnable->reads.count; i++)
        words_add(&launch->reads, runnable->reads.items[i]);
    if (!runnable->language)
        return;
    if (runnable->language->needs_socket_pairs)
        launch->request.profile = PROFILE_SOCKET_PAIRS;
    launch->request.environment = runnable->language->environment.items;
    /* A collected heap fills up before it is swept, so most of the allowance must stay outside it.
     * The bounds are those within which a JVM starts. */
    fill_number(&launch->command, "{memory_mib}",
                (limits->memory - extra_memory * 3 / 4) / (int64_t)MIB, 16, INT32_MAX);
    fill_number(&launch->command, "{stack_kib}", limits->stack / (int64_t)KIB, 256, GIB / KIB);
}

bool launch_add_file(struct launch *launch, struct box *box, const char *path, struct error *error)
{
    AUTO_FREE char *full = realpath(path ? path : "/dev/null", NULL);
    if (!full)
        return fail_errno(error, STATUS_USAGE, "cannot read %s", path ? path : "/dev/null");
    if (sandbox_can_reach(full)) {
        words_add(&launch->reads, full);
        words_add(&launch->command, full);
        return true;
    }
    AUTO_FREE char *name = xformat("argument-%zu", launch->command.count);
    AUTO_CLOSE int fd = file_open(full, error);
    words_add(&launch->command, name);
    return fd >= 0 && box_stage(box, name, fd, error);
}

bool launch_add_arguments(struct launch *launch, const char *line, struct error *error)
{
    return words_split(&launch->command, line) ||
           fail(error, STATUS_USAGE, "a quote is not closed in the arguments: %s", line);
}

const struct run_request *launch_request(struct launch *launch)
{
    launch->request.argv = launch->command.items;
    launch->request.reads = &launch->reads;
    return &launch->request;
}

bool reads_named_file(const struct task *task)
{
    return task->io != IO_STDIO && task->input_name;
}

bool writes_named_file(const struct task *task)
{
    return task->io != IO_STDIO && task->output_name;
}

char *find_answer(const struct box *box, const struct task *task, enum io_mode io)
{
    if (!writes_named_file(task))
        return xstrdup(box->stdout_path);
    AUTO_CLOSE int file = box_open_result(box, task->output_name);
    if (io == IO_EITHER && (file < 0 || (lseek(file, 0, SEEK_END) == 0)))
        return xstrdup(box->stdout_path);
    return file >= 0 ? path_join(box->folder, task->output_name) : NULL;
}
