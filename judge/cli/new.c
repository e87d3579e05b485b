#include "judge/cli/command.h"

#include "judge/make/template.h"
#include "judge/report/terminal.h"

#include <string.h>

static bool run_new(int argc, char **argv, enum status *status, struct error *error)
{
    AUTO_WORDS struct words operands = {0};
    (void)status;
    if (!options_parse(argc, argv, NULL, 0, &operands, error))
        return false;
    if (operands.count != 1)
        return fail_usage("new", "one NAME", error);
    char *folder = operands.items[0];
    for (size_t end = strlen(folder); end > 1 && folder[end - 1] == '/';)
        folder[--end] = '\0';
    if (!write_new_problem(folder, error))
        return false;
    print_styled(stdout, STYLE_PLAIN,
                 "%s is a working problem. Edit assize.yaml and the programs in it, and try:\n"
                 "  assize verify %s\n"
                 "  assize gen %s\n"
                 "  assize stress %s %s/submissions/empty_run.c\n",
                 folder, folder, folder, folder, folder);
    return true;
}

COMMAND(new, .summary = "start a problem of your own", .run = run_new,
        .help = "Examples:\n"
                "  assize new runs\n"
                "  assize new round-1/runs\n\n"
                "Usage: assize new NAME\n\n"
                "Writes a small working problem in the new folder NAME: a manifest, a statement,\n"
                "a generator, a validator, a solver, an oracle and known submissions, all in C.\n"
                "A name has letters, digits, - and _.\n");
