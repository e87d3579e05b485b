/* Runs a compiler, confined. */
#ifndef JUDGE_BUILD_COMPILER_H
#define JUDGE_BUILD_COMPILER_H

#include "judge/build/sources.h"
#include "judge/run/pool.h"

/* The file that a compiler writes. */
#define PROGRAM "program"
/* Opens a refusal that is about a limit or the like, and not about the dialect. */
#define OWN_WORDS "the compiler "

struct compilation {
    const struct sources *sources;
    const struct words *defines; /* may be NULL */
    const char *flags;           /* the task's arguments for this command, or NULL */
    const char *command;         /* the language's first, or its fallback */
    const char *options;         /* more arguments, or NULL */
    const char *headers;         /* a folder with a precompiled header, or NULL */
    /* For GCC. The same program is made sooner, but with more memory and other wording of errors,
     * so a refusal decides no verdict. */
    bool is_quick;
    bool sanitized;
    struct limits limits;
};

struct limits compile_limits(const struct language *language, bool for_setter);
/* Leaves *refusal NULL if box 0 now holds the build. */
bool run_compiler(struct worker *worker, const struct compilation *compilation, char **refusal,
                  struct error *error);

/* For people to read: the language's command as this task has it run, and after `||` any second
 * try. NULL if it has no compiler. The caller frees it. */
char *describe_compiling(const struct language *language, const struct running *running);

/* Leaves only the sources in the box. */
bool stage_sources(struct box *box, const struct sources *sources, struct error *error);
/* Adds a line of arguments before the word that names the program, so that they override the
 * command's own. Call it before fill_names. */
void insert_flags(struct words *command, const char *flags);
/* Fills in {sources}, {source}, {class} and {folder}. */
void fill_names(struct words *command, const struct sources *sources, const char *folder);

#endif
