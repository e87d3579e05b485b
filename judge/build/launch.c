#include "judge/build/launch.h"

#include "core/file.h"

#include "judge/build/toolchain.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

void launch_free(struct launch *launch)
{
    words_free(&launch->command);
    words_free(&launch->reads);
    words_free(&launch->environment);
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
                    const struct limits *limits, const struct task *task)
{
    *launch = (struct launch){.request.limits = *limits};
    for (size_t i = 0; i < runnable->command.count; i++)
        words_add(&launch->command, runnable->command.items[i]);
    for (size_t i = 0; i < runnable->reads.count; i++)
        words_add(&launch->reads, runnable->reads.items[i]);
    if (task && task->running.may_fork)
        launch->request.profile = PROFILE_FORKING;
    else if (runnable->language && runnable->language->needs_socket_pairs)
        launch->request.profile = PROFILE_SOCKET_PAIRS;
    if (!runnable->language)
        return;
    toolchain_environment(runnable->language, false, &launch->environment);
    int64_t extra_memory = language_allowance(runnable->language, task).extra_memory;
    /* A collected heap fills up before it is swept, so most of the allowance must stay outside it.
     * The bounds are those within which a JVM starts. */
    int64_t heap = (limits->memory - extra_memory * 3 / 4) / (int64_t)MIB;
    fill_number(&launch->command, "{memory_mib}", heap, 16, INT32_MAX);
    fill_number(&launch->environment, "{memory_mib}", heap, 16, INT32_MAX);
    fill_number(&launch->command, "{stack_kib}", limits->stack / (int64_t)KIB, 256, GIB / KIB);
}

void launch_prepare_tool(struct launch *launch, const struct runnable *runnable,
                         const struct limits *limits, const struct task *task)
{
    launch_prepare(launch, runnable, limits, task);
    if (runnable->is_script)
        launch->request.profile = PROFILE_FORKING;
    launch->request.huge_pages = runnable->huge_pages;
    if (runnable->huge_pages)
        sandbox_offer_huge_pages(&launch->environment, &launch->reads);
}

bool launch_add_arguments(struct launch *launch, const char *line, struct error *error)
{
    return words_split(&launch->command, line) ||
           fail(error, STATUS_USAGE, "a quote is not closed in the arguments: %s", line);
}

const struct run_request *launch_request(struct launch *launch)
{
    launch->request.argv = launch->command.items;
    launch->request.environment = launch->environment.items;
    launch->request.reads = &launch->reads;
    return &launch->request;
}
