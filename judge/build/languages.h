/* The table of languages: the bundled one, extended or overridden by the user's. See
 * docs/languages.md for the fields. */
#ifndef JUDGE_BUILD_LANGUAGES_H
#define JUDGE_BUILD_LANGUAGES_H

#include "judge/task/task.h"

struct language {
    const char *name;
    const char *title;
    const char *package;
    struct words extensions; /* with their dots */
    const char *compile;
    const char *fallback; /* for another dialect, if `compile` refuses; or NULL */
    const char *run;      /* NULL to run the built program itself */
    const char *hello;    /* a program that does nothing, to try the toolchain with */
    bool needs_utf8, needs_socket_pairs;
    struct limits compile_limits;
    struct words reads; /* patterns */
    struct words environment;
    /* What its runtime prints on stderr in each case. */
    struct words out_of_memory, out_of_stack, crash;
    struct words exit_codes; /* each a number, a blank and its meaning */
    struct allowance allowance;
};

struct languages {
    struct arena arena;
    struct language *items;
    size_t count;
};

bool languages_load(struct languages *languages, struct error *error);
void languages_free(struct languages *languages);
/* By a file's extension in any letter case, or NULL. */
const struct language *language_of(const struct languages *languages, const char *path);
/* The language's allowance with the task's changes. No allowance at all for a NULL language. */
struct allowance language_allowance(const struct language *language, const struct task *task);

#endif
