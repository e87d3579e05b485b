#include "judge/cli/command.h"

#include "judge/report/terminal.h"
#include "judge/run/machine.h"
#include "judge/sandbox/interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>

#include <unistd.h>

#define EACH_COMMAND(name) extern const struct command name##_command;
#include "judge/cli/commands.h"
#undef EACH_COMMAND

static const struct command *const commands[] = {
#define EACH_COMMAND(name) &name##_command,
#include "judge/cli/commands.h"
    NULL,
};

static void print_overview(FILE *stream)
{
    fputs("assize makes test packs for contest problems, and judges programs on them.\n\n"
          "Examples:\n"
          "  assize new my-problem\n"
          "  assize gen " EXAMPLE_PROBLEM " -o pack\n"
          "  assize judge pack solution.cpp\n"
          "  assize stress sol.cpp --generator gen.py --solver brute.py\n"
          "  assize grade pack --submissions class -o results\n\n"
          "Commands:\n",
          stream);
    for (size_t i = 0; commands[i]; i++)
        fprintf(stream, "  %-10s %s\n", commands[i]->name, commands[i]->summary);
    fputs("\n`assize COMMAND --help` says more. Exit status: 0 all is well, 1 a finding,\n"
          "2 bad usage or an unreadable pack, 3 a fault of the harness.\n",
          stream);
}

static const struct command *find_command(const char *name, struct error *error)
{
    const char *names[COUNT_OF(commands)] = {0};
    int index = 0;
    for (size_t i = 0; commands[i]; i++)
        names[i] = commands[i]->name;
    if (options_choose(name, names, &index, error))
        return commands[index];
    error_prefix(error, "no such command");
    return NULL;
}

static bool is_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static bool dispatch(int argc, char **argv, enum status *status, struct error *error)
{
    bool wants_help = is_help(argv[0]) || strcmp(argv[0], "help") == 0;
    if (strcmp(argv[0], "--version") == 0) {
        puts(PACKAGE_STRING);
        return true;
    }
    if (wants_help && argc == 1) {
        print_overview(stdout);
        return true;
    }
    const struct command *command = find_command(argv[wants_help], error);
    if (!command)
        return false;
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++)
        wants_help |= is_help(argv[i]);
    if (!wants_help)
        return command->run(argc, argv, status, error);
    fputs(command->help, stdout);
    return true;
}

static volatile sig_atomic_t reader_has_gone;

static void note_write_signal(int number)
{
    reader_has_gone |= number == SIGPIPE;
}

static void prepare_process(void)
{
    /* With a standard stream closed, the next file opened would take its place. */
    int spare = 0;
    while ((spare = open("/dev/null", O_RDWR)) >= 0 && spare <= STDERR_FILENO)
        continue;
    close(spare);
    /* Both become write errors, so that we clean up and say why. */
    signal(SIGPIPE, note_write_signal);
    signal(SIGXFSZ, note_write_signal);
    /* An ignored SIGCHLD is inherited, and would hide the helpers' exits. */
    signal(SIGCHLD, SIG_DFL);
    machine_lift_limits();
}

int main(int argc, char **argv)
{
    enum status status = STATUS_OK;
    struct error error;
    prepare_process();
    if (argc < 2) {
        print_overview(stderr);
        return STATUS_USAGE;
    }
    bool done = dispatch(argc - 1, argv + 1, &status, &error);
    if (interrupt_signal()) {
        fflush(stdout);
        interrupt_obey();
    }
    errno = EIO;
    if (done && (fflush(stdout) != 0 || ferror(stdout)))
        done = fail_errno(&error, STATUS_FAULT, "cannot write the results");
    /* As after `| head`: end as any other program would, now that all is cleaned up. */
    if (!done && reader_has_gone && error.status == STATUS_FAULT &&
        poll(&(struct pollfd){.fd = STDOUT_FILENO}, 1, 0) > 0) {
        signal(SIGPIPE, SIG_DFL);
        raise(SIGPIPE);
    }
    if (!done)
        print_message("%s", error.text);
    return (int)(done ? status : error.status);
}
