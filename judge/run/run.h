/* A run as a value: all that can change what comes of running a program. Its hash is the only key
 * under which a build or a result is ever kept. */
#ifndef JUDGE_RUN_RUN_H
#define JUDGE_RUN_RUN_H

#include "judge/run/pool.h"

/* Raise it whenever the same run could now get another result, so that old ones are not reused.
 * The other two spare the results that a narrower change does not touch. */
enum { RULES_VERSION = 3, FORKING_RULES_VERSION = 2, VERIF_RULES_VERSION = 2 };

struct run {
    const char *kind;      /* "compile", "tool", or the name of a task type */
    struct digest program; /* the key of its build; for a compiler, the language's settings */

    struct digest input, answer;
    struct buffer settings; /* arguments, file names, the keys of checkers: see run_set */
    struct limits limits;   /* those in force, which the machine may have lowered */
    int64_t address_space;  /* inherited */
    bool confined;
};

#define AUTO_RUN __attribute__((cleanup(run_free)))
/* With the pool's confinement, and the caller's limit on address space. */
struct run run_new(const struct pool *pool, const char *kind, struct limits limits);
void run_free(struct run *run);
/* Adds a setting. NULL differs from every text. */
void run_set(struct run *run, const char *name, const char *value);
void run_set_number(struct run *run, const char *name, double value);
/* Adds how a task has a program of this language, which may be NULL, read and write. */
void run_set_io(struct run *run, const struct task *task, const struct language *language);
struct digest run_key(const struct run *run);

#endif
