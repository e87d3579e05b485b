#include "judge/cli/setter.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/input/draw.h"
#include "judge/input/print.h"
#include "judge/make/steps.h"
#include "judge/task/description.h"

#include <limits.h>
#include <unistd.h>

struct draw_options {
    const char *where;
    long long seed;
    struct test like; /* has the group */
    struct pool_options pool;
};

static bool fail_to_print(struct error *error)
{
    return fail_errno(error, STATUS_FAULT, "cannot write the input");
}

/* With no program of the setter's to run, no box is needed. */
static bool draw_here(struct task *task, const struct draw_options *options, struct error *error)
{
    AUTO_INPUT struct input_value input = {0};
    AUTO_BUFFER struct buffer text = {0};
    AUTO_FREE bool *groups = spec_groups_of_test(task, &options->like);
    groups[task->making.spec->group_count] = true;
    struct draw_request request = {
        .groups = groups, .seed = (uint64_t)options->seed, .version = task->making.families};
    if ((options->where && !spec_add_group(task->making.spec, "--where", options->where, error)) ||
        !input_draw(&input, task->making.spec, &request, error))
        return false;
    input_print(&input, &text);
    return fd_write(STDOUT_FILENO, text.data, text.size) || fail_to_print(error);
}

static bool draw_for_validator(const struct task *task, const struct draw_options *options,
                               struct error *error)
{
    AUTO_POOL struct pool pool = {0};
    AUTO_TOOLSET struct toolset toolset = {0};
    AUTO_BUFFER struct buffer args = {0};
    add_group_arguments(&args, task, &options->like);
    if (options->where)
        add_quoted_option(&args, "--where", options->where);
    buffer_format(&args, "--seed %lld", options->seed);
    if (!pool_open(&pool, &options->pool, error) ||
        !toolset_open(&toolset, &pool, task, ROLE_BIT(ROLE_VALIDATOR), error))
        return false;
    AUTO_FREE char *path = path_join(pool.workers[0].folder, "input");
    struct test test = options->like;
    test.input = path;
    if (!generate_input(&pool.workers[0], &toolset,
                        &(struct recipe){.generator = DESCRIPTION_PROGRAM, .args = args.data},
                        &test, error))
        return false;
    AUTO_CLOSE int fd = file_open(path, error);
    return fd >= 0 && (fd_copy(fd, STDOUT_FILENO) || fail_to_print(error));
}

static bool run_draw(int argc, char **argv, enum status *status, struct error *error)
{
    const char *group = NULL;
    struct draw_options options = {.seed = 1, .like.group = NO_GROUP};
    AUTO_WORDS struct words operands = {0};
    AUTO_TASK struct task task = {0};
    const struct option_spec specs[] = {
        TEXT_OPTION("--group", group),
        TEXT_OPTION("--where", options.where),
        {.name = "--seed", .kind = OPTION_NUMBER, .value = &options.seed, .most = LLONG_MAX - 1},
        POOL_OPTIONS(options.pool),
    };
    (void)status;
    if (!options_parse(argc, argv, specs, COUNT_OF(specs), &operands, error))
        return false;
    if (operands.count != 1)
        return fail_usage("draw", "one PROBLEM or FILE.spec", error);
    if (!open_described(operands.items[0], &task, error) ||
        (group && !choose_named_group(&task, group, &options.like.group, error)))
        return false;
    if (!task.making.description)
        return fail(error, STATUS_USAGE,
                    "%s has no description of its input: name one in its manifest, as 'input: "
                    "FILE.spec'",
                    task.name);
    if (task.making.families > DRAW_VERSION)
        return fail(error, STATUS_USAGE, "%s was drawn by a newer assize", task.name);
    return task_has(&task, ROLE_VALIDATOR) ? draw_for_validator(&task, &options, error)
                                           : draw_here(&task, &options, error);
}

COMMAND(draw, .summary = "print a random legal input, from its description", .run = run_draw,
        .help =
            "Examples:\n"
            "  assize draw input.spec\n"
            "  assize draw ./my-problem --group small --seed 7\n"
            "  assize draw ./my-problem --where 'N == 5 and path(N, a, b)'\n\n"
            "Usage: assize draw PROBLEM|FILE.spec [--group NAME] [--where CONDITION] [--seed N]\n\n"
            "Prints one input that meets the description, and that the problem's validator\n"
            "accepts if it has one. The same seed always gives the same input.\n\n"
            "Options:\n"
            "  --group NAME      meet this group's conditions too\n"
            "  --where CONDITION meet this too; it is written as under `where`\n"
            "  --seed N          which input (default: 1)\n" POOL_HELP);
