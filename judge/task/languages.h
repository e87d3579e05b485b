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
    const char *fallback;   /* for another dialect, if `compile` refuses; or NULL */
    const char *define;     /* the compiler's argument for a macro, or NULL */
    const char *sanitize;   /* more arguments for the compiler, which turn on sanitizers; or NULL */
    const char *run;        /* NULL to run the built program itself */
    const char *hello;      /* a program that does nothing, to try the toolchain with */
    const char *link_check; /* more arguments, with which the compiler compares declarations */
    const char *imports;    /* how a grader's line that takes names from {name} starts; or NULL */
    const char *encoding_mark;
    bool needs_utf8, needs_socket_pairs, needs_thread_shim, may_be_empty;
    bool names_class; /* `run` takes a class, so a source's file name matters */
    struct limits compile_limits;
    struct allowance allowance;

    struct words extensions;    /* with their dots */
    struct words also_compiles; /* other languages' extensions */
    struct words reads;         /* patterns */
    struct words environment;
    struct words precompile; /* headers, as #include names them */
    struct words entry_names, ignored;
    struct words foreign_interpreters; /* each the start of a name, a blank and a title */
    struct words exit_codes;           /* each a number, a blank and its meaning */
    /* What its runtime prints on stderr in each case. */
    struct words out_of_memory, out_of_stack, crash, assertion;
    /* What its compiler prints when a submission does not fit a grader. */
    struct words missing_function, own_main;
    size_t claim; /* an extension that two languages share goes to the higher claim */
};

struct languages {
    struct arena arena;
    struct language *items;
    size_t count, claims;
    struct language any; /* every language's lists together, for a program of unknown language */
};

#define AUTO_LANGUAGES __attribute__((cleanup(languages_free)))
/* `overlay`, which may be NULL, names a bundled table that comes before the user's. */
bool languages_load(struct languages *languages, const char *overlay, struct error *error);
void languages_free(struct languages *languages);
/* By a file's extension in any letter case, or NULL. */
const struct language *language_of(const struct languages *languages, const char *path);
/* NULL if there is none. */
const struct language *language_named(const struct languages *languages, const char *name);
/* Gives a language all the extensions that it shares with others. */
bool languages_prefer(struct languages *languages, const char *name, struct error *error);
/* Whether a file has one of the language's extensions. */
bool language_takes(const struct language *language, const char *path);
/* The same, or one that its compiler takes as well. */
bool language_compiles(const struct language *language, const char *path);
/* Whether it takes the other's sources, as PyPy does Python's. */
bool language_reads_like(const struct language *language, const struct language *other);
/* Whether files with its first extension go to it, and not to another. */
bool language_is_usual(const struct languages *languages, const struct language *language);
/* The title of the dialect that an interpreter of this name runs instead of the language, or NULL.
 */
const char *language_foreign_dialect(const struct language *language, const char *interpreter);
/* What a task adds to the language's commands, which may be nothing. `running` may be NULL. */
struct language_flags language_flags(const struct language *language,
                                     const struct running *running);
/* The language's allowance with the task's changes. No allowance at all for a NULL language. */
struct allowance language_allowance(const struct language *language, const struct task *task);

#endif
