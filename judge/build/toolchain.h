/* The compilers and interpreters of this machine. */
#ifndef JUDGE_BUILD_TOOLCHAIN_H
#define JUDGE_BUILD_TOOLCHAIN_H

#include "core/buffer.h"
#include "judge/task/languages.h"

/* Appends a command, which may be NULL, and what tells its installed tool from another version. */
void toolchain_describe(const char *command, struct buffer *into);
/* Splits one of a language's commands, with its tool's full path, and adds what that must read.
 * A missing tool is STATUS_FAULT, and the error names the package. */
bool toolchain_prepare(const struct language *language, const char *command, struct words *words,
                       struct words *reads, struct error *error);
/* Adds the paths that match a shell pattern. */
void toolchain_add_matches(const char *pattern, struct words *paths);
/* Adds the language's variables. Those with a placeholder are for runs, and not for compilers. */
void toolchain_environment(const struct language *language, bool for_compiler,
                           struct words *environment);
/* Replaces a placeholder such as "{folder}" wherever it stands. */
void command_fill(struct words *command, const char *placeholder, const char *value);

#endif
