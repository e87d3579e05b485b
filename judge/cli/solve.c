#include "judge/cli/setter.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/eval/evaluate.h"
#include "judge/make/steps.h"

#include <unistd.h>

static bool check_solvable(const struct task *task, enum role role, struct error *error)
{
    if (!traits_of(task)->has_outputs)
        return fail(error, STATUS_USAGE, "%s is %s, so an input has no answer: try `assize judge`",
                    task->name, task_type_names[task->running.type]);
    return demand_program(task, role, error);
}

static bool print_answer(struct pool *pool, const struct task *task, enum role role,
                         struct given_input *given, struct error *error)
{
    struct worker *worker = &pool->workers[0];
    struct legality legality;
    AUTO_TOOLSET struct toolset toolset = {0};
    AUTO_FREE char *input = path_join(worker->folder, "input");
    AUTO_FREE char *answer = path_join(worker->folder, "answer");
    if (!given_input_stage(given, false, input, error) ||
        !toolset_open(&toolset, pool, task, ROLE_BIT(ROLE_VALIDATOR) | ROLE_BIT(role), error))
        return false;
    struct test test = LONE_TEST(input, answer);
    if (!validate_input(worker, &toolset, &test, false, &legality, error) ||
        !(legality.legal || fail(error, STATUS_FINDING, "%s", legality.message)) ||
        !solve_input(worker, &toolset, role, &test, error))
        return fail_within(error, "%s", given->name);
    AUTO_CLOSE int fd = file_open(answer, error);
    return fd >= 0 && (fd_copy(fd, STDOUT_FILENO) ||
                       fail_errno(error, STATUS_FAULT, "cannot write the answer"));
}

static bool run_solve(int argc, char **argv, enum status *status, struct error *error)
{
    bool use_oracle = false;
    struct pool_options options = {0};
    AUTO_WORDS struct words operands = {0};
    const struct option_spec specs[] = {
        {.name = "--oracle", .kind = OPTION_FLAG, .value = &use_oracle},
        POOL_OPTIONS(options),
    };
    (void)status;
    if (!options_parse(argc, argv, specs, COUNT_OF(specs), &operands, error))
        return false;
    if (operands.count < 1 || operands.count > 2)
        return fail_usage("solve", "a PROBLEM and at most one FILE", error);

    enum role role = use_oracle ? ROLE_ORACLE : ROLE_SOLVER;
    struct given_input given = {0};
    AUTO_TASK struct task task = {0};
    AUTO_POOL struct pool pool = {0};
    bool solved = open_problem_or_pack(operands.items[0], &task, error) &&
                  check_solvable(&task, role, error) &&
                  given_input_open(&given, operands.count == 2 ? operands.items[1] : "-", error) &&
                  pool_open(&pool, &options, error) &&
                  print_answer(&pool, &task, role, &given, error);
    buffer_free(&given.text);
    return solved;
}

COMMAND(solve, .summary = "print the reference answer to an input", .run = run_solve,
        .help = "Examples:\n"
                "  assize solve " EXAMPLE_PROBLEM " test.in\n"
                "  assize solve ./my-problem --oracle <small.in\n\n"
                "Usage: assize solve PROBLEM|PACK [FILE] [--oracle]\n\n"
                "Validates FILE, or stdin, and prints the solver's answer. An illegal input gets\n"
                "the validator's words instead, and exit status 1. In an ICPC or Polygon\n"
                "package, an accepted solution is the solver.\n\n"
                "Options:\n"
                "  --oracle          ask the slow oracle instead of the solver\n" POOL_HELP);
