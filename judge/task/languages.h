/* The table of languages: the bundled one, extended or overridden by the user's. See
 * docs/languages.md for the fields. */
#ifndef JUDGE_TASK_LANGUAGES_H
#define JUDGE_TASK_LANGUAGES_H

#include "judge/task/task.h"

struct language {
    const char *name;
    const char *title;
    const char *package;
    struct digest settings; /* of its whole entry */

    const char *compile;
    const char *fallback; /* for another dialect, if `compile` refuses; or NULL */
    const char *define;   /* the compiler's argument for a macro, or NULL */
    const char *sanitize; /* more arguments for the compiler, which turn on sanitizers; or NULL */
    const char *run;      /* NULL to run the built program itself */
    const char *hello;    /* a program that does nothing, to try the toolchain with */
    const char *encoding_mark;
    bool needs_utf8, needs_socket_pairs, may_be_empty;
    bool names_class; /* `run` takes a class, so a source's file name matters */
    struct limits compile_limits;
    struct allowance allowance;

    struct words extensions; /* with their dots */
    struct words reads;      /* patterns */
    struct words environment;
    struct words precompile; /* headers, as #include names them */
    struct words entry_names, ignored;
    struct words foreign_interpreters; /* each the start of a name, a blank and a title */
    struct words exit_codes;           /* each a number, a blank and its meaning */
    /* What its runtime prints on stderr in each case. */
    struct words out_of_memory, out_of_stack, crash, assertion;
};

struct languages {
    struct arena arena;
    struct language *items;
    size_t count;
    struct language any; /* has the lists of all, for what may be in any language */
};

#define AUTO_LANGUAGES __attribute__((cleanup(languages_free)))
/* `overlay`, which may be NULL, names a bundled table that comes before the user's. */
bool languages_load(struct languages *languages, const char *overlay, struct error *error);
void languages_free(struct languages *languages);
/* By a file's extension in any letter case, or NULL. */
const struct language *language_of(const struct languages *languages, const char *path);
/* The title of the dialect that an interpreter of this name runs instead of the language, or NULL.
 */
const char *language_foreign_dialect(const struct language *language, const char *interpreter);
/* The language's allowance with the task's changes. No allowance at all for a NULL language. */
struct allowance language_allowance(const struct language *language, const struct task *task);

#endif
