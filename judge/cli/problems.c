#include "judge/cli/command.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/formats/load.h"
#include "judge/report/terminal.h"
#include "judge/task/install.h"
#include "judge/task/units.h"

static void print_problem(const struct task *problem)
{
    struct limits limits = task_limits(problem, NULL);
    const char *kind = problem->running.type != TASK_BATCH ? task_type_names[problem->running.type]
                       : task_has(problem, ROLE_CHECKER)   ? "checker"
                                                           : "exact answer";
    AUTO_FREE char *allowed =
        xformat("%s%s, %s", time_words(limits.move ? limits.move : limits.time).text,
                limits.move ? " a move" : "", size_words(limits.memory).text);
    print_styled(stdout, STYLE_BOLD, "%-10s", problem->name);
    print_styled(stdout, STYLE_PLAIN, " %-13s %-20s %s\n", kind, allowed,
                 problem->showing.title ? problem->showing.title : "");
}

static bool run_problems(int argc, char **argv, enum status *status, struct error *error)
{
    AUTO_FREE char *root = install_data_path("problems");
    AUTO_WORDS struct words names = {0};
    (void)status;
    if (!options_parse(argc, argv, NULL, 0, NULL, error) || !folder_list(root, &names, error))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *folder = path_join(root, names.items[i]);
        AUTO_TASK struct task problem = {0};
        if (!names_a_problem(folder))
            continue;
        if (!load_problem(folder, NULL, &problem, error))
            return false;
        print_problem(&problem);
    }
    return true;
}

COMMAND(problems, .summary = "list the bundled problems", .run = run_problems,
        .help = "Examples:\n"
                "  assize problems\n\n"
                "Usage: assize problems\n\n"
                "Lists each bundled problem with its kind, limits and title. Its name will do\n"
                "wherever a command takes a PROBLEM. `assize new` starts one of your own.\n");
