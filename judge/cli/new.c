#include "judge/cli/command.h"

#include "judge/formats/load.h"
#include "judge/make/template.h"
#include "judge/report/terminal.h"

#include <string.h>

static bool copy_from(const char *problem, const char *folder, struct error *error)
{
    AUTO_TASK struct task task = {0};
    if (!load_whole_problem(problem, &task, error) || !write_problem_copy(folder, &task, error))
        return false;
    print_styled(stdout, STYLE_PLAIN,
                 "%s is your own copy of %s. Edit assize.yaml and the files beside it, and try:\n"
                 "  assize verify %s\n"
                 "  assize gen %s\n",
                 folder, problem, folder, folder);
    return true;
}

static bool run_new(int argc, char **argv, enum status *status, struct error *error)
{
    AUTO_WORDS struct words operands = {0};
    int kind = -1;
    const char *original = NULL;
    const struct option_spec specs[] = {
        TEXT_OPTION("--from", original),
        {.name = "--type", .kind = OPTION_CHOICE, .value = &kind, .choices = template_names}};
    (void)status;
    if (!options_parse(argc, argv, specs, COUNT_OF(specs), &operands, error))
        return false;
    if (operands.count != 1)
        return fail_usage("new", "one NAME", error);
    char *folder = operands.items[0];
    for (size_t end = strlen(folder); end > 1 && folder[end - 1] == '/';)
        folder[--end] = '\0';
    if (original && kind >= 0)
        return fail(error, STATUS_USAGE, "a copy has the type of its original; leave out --type");
    if (original)
        return copy_from(original, folder, error);
    kind = kind < 0 ? TEMPLATE_BATCH : kind;
    if (!write_new_problem(folder, (enum template_kind)kind, error))
        return false;
    print_styled(stdout, STYLE_PLAIN,
                 "%s is a working problem. Edit assize.yaml and the files beside it, and try:\n"
                 "  assize verify %s\n"
                 "  assize gen %s\n",
                 folder, folder, folder);
    if (kind != TEMPLATE_OUTPUT_ONLY)
        print_styled(stdout, STYLE_PLAIN, "  assize stress %s %s/submissions/empty_run.c\n", folder,
                     folder);
    if (kind == TEMPLATE_TESTLIB)
        print_styled(stdout, STYLE_PLAIN,
                     "It needs testlib.h, which does not come with assize. Unless that is "
                     "installed, get it\n"
                     "from https://github.com/MikeMirzayanov/testlib and put it in %s.\n",
                     folder);
    return true;
}

COMMAND(
    new, .summary = "start a problem of your own", .run = run_new,
    .help =
        "Examples:\n"
        "  assize new runs\n"
        "  assize new round --from " EXAMPLE_PROBLEM "\n"
        "  assize new round-1/guess --type interactive\n\n"
        "Usage: assize new NAME [--type TYPE | --from PROBLEM]\n\n"
        "Writes a small working problem in the new folder NAME: a manifest, a statement,\n"
        "a description of the input, and a solver and known submissions in C.\n"
        "A name has letters, digits, - and _.\n\n"
        "  --from PROBLEM    copy this problem instead: a folder, or a bundled name\n"
        "  --type TYPE       batch (default), grader (contestants write a function), interactive,\n"
        "                    communication, multi-pass, output-only, or testlib (batch, in C++\n"
        "                    with testlib.h, which you supply)\n");
