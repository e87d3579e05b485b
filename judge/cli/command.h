/* What the commands share. */
#ifndef JUDGE_CLI_COMMAND_H
#define JUDGE_CLI_COMMAND_H

#include "core/options.h"
#include "judge/run/pool.h"

struct command {
    const char *name;
    const char *summary;
    const char *help; /* examples first, then usage and options */
    /* argv[0] is the command's name. Sets *status for a finding; on false, main prints the error.
     */
    bool (*run)(int argc, char **argv, enum status *status, struct error *error);
};

/* Defines a command in its own file. It must also be named in commands.h. */
#define COMMAND(identifier, ...)                                                                   \
    const struct command identifier##_command = {.name = #identifier, __VA_ARGS__}

#define POOL_OPTIONS(options)                                                                      \
    {.name = "-j --jobs",                                                                          \
     .kind = OPTION_NUMBER,                                                                        \
     .value = &(options).jobs,                                                                     \
     .least = 1,                                                                                   \
     .most = 256},                                                                                 \
        {.name = "--prefer", .kind = OPTION_TEXT, .value = &(options).prefer},                     \
    {                                                                                              \
        .name = "--limits-only", .kind = OPTION_FLAG, .value = &(options).limits_only              \
    }
#define POOL_HELP                                                                                  \
    "  -j, --jobs N      programs to run at once (default: one per processor)\n"                   \
    "  --prefer pypy     run .py files with PyPy instead of Python 3\n"                            \
    "  --limits-only     run without Landlock: limits hold, but files are not protected\n"

#define FRESH_HELP                                                                                 \
    "  --fresh           build and run everything again, instead of using the cache\n"
/* Says how many steps came from the cache, if any did. */
void print_reuse(const struct pool *pool);

/* Flags that change what a pack says. */
struct overrides {
    const char *time, *memory, *stack, *io, *io_names, *compare, *tolerance, *checker, *protocol,
        *output;
    struct words defines;
    bool bare, allow_fork;
    const struct listed_problem
        *listed; /* a contest's settings, which the flags override; or NULL */
};

#define AUTO_OVERRIDES __attribute__((cleanup(overrides_free)))
void overrides_free(struct overrides *overrides);

#define TEXT_OPTION(flag, variable)                                                                \
    {                                                                                              \
        .name = (flag), .kind = OPTION_TEXT, .value = &(variable)                                  \
    }
#define OVERRIDE_OPTIONS(overrides)                                                                \
    TEXT_OPTION("--time", (overrides).time), TEXT_OPTION("--memory", (overrides).memory),          \
        TEXT_OPTION("--stack", (overrides).stack), TEXT_OPTION("--io", (overrides).io),            \
        TEXT_OPTION("--io-names", (overrides).io_names),                                           \
        TEXT_OPTION("--compare", (overrides).compare),                                             \
        TEXT_OPTION("--tolerance", (overrides).tolerance),                                         \
        TEXT_OPTION("--checker", (overrides).checker),                                             \
        TEXT_OPTION("--protocol", (overrides).protocol),                                           \
        {.name = "--bare", .kind = OPTION_FLAG, .value = &(overrides).bare},                       \
        {.name = "--allow-fork", .kind = OPTION_FLAG, .value = &(overrides).allow_fork},           \
        TEXT_OPTION("--output-limit", (overrides).output),                                         \
    {                                                                                              \
        .name = "--define", .kind = OPTION_TEXTS, .value = &(overrides).defines                    \
    }
#define OVERRIDE_HELP                                                                              \
    "  --time 0.1s       CPU time limit, instead of the pack's\n"                                  \
    "  --memory 32M      memory limit\n"                                                           \
    "  --stack 1M        stack limit\n"                                                            \
    "  --output-limit 1G limit on all that a run writes\n"                                         \
    "  --define NAME     compile with this macro, such as ONLINE_JUDGE; may be repeated\n"         \
    "  --io MODE         files, stdio or either\n"                                                 \
    "  --io-names IN,OUT the files that a submission reads and writes\n"                           \
    "  --compare KIND    diff, exact, tokens, strict-diff or white-diff\n"                         \
    "  --tolerance 1e-6  compare tokens as numbers, within this absolute or relative error\n"      \
    "  --checker FILE    judge answers with this program\n"                                        \
    "  --protocol NAME   the checker's: testlib (default), icpc, cms, verif or sinol\n"            \
    "  --allow-fork      let submissions start processes, as a few graders must\n"                 \
    "  --bare            take only a package's tests, and none of its settings\n"

/* By the flag, or by the contest's key. */
bool is_bare(const struct overrides *overrides);
bool apply_overrides(const struct overrides *overrides, struct task *task, struct error *error);
/* load_pack and apply_overrides. For a foreign package, says on stderr what was taken and assumed.
 */
bool open_pack(const char *path, const struct overrides *overrides, struct task *task,
               struct error *error);
/* Derives the best scores and the time limit, where a package states none. Says on stderr what the
 * limit is. */
bool settle_scores_and_time(struct pool *pool, struct task *task, struct error *error);
/* A timing_progress, for a terminal. */
void show_timing(const struct task *task, const char *solution);
/* Says nothing if there is no reason. */
void print_time_limit(const struct task *task, const struct buffer *reason);
/* A usage error that points to the command's help. `wanted` is such as "a PACK and a SUBMISSION".
 */
bool fail_usage(const char *command, const char *wanted, struct error *error);

#endif
