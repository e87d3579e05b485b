/* From a source file or an executable to something that a box can run. */
#ifndef JUDGE_BUILD_BUILD_H
#define JUDGE_BUILD_BUILD_H

#include "judge/run/pool.h"

struct runnable {
    bool ready;     /* false for CE */
    char *messages; /* the compiler's first lines, or why the file cannot run; printable, or NULL */
    bool too_large; /* its static data does not link or load, which is MLE on every test */
    const struct language *language; /* NULL for an executable */
    struct words command;            /* may hold {memory_mib} and {stack_kib} */
    struct words reads;
    bool is_script; /* starts with #! */
    char *folder;   /* of its build, or NULL */
    char *own_copy; /* removed with the runnable */
};

#define AUTO_RUNNABLE __attribute__((cleanup(runnable_free)))
void runnable_free(struct runnable *runnable);

/* Builds a contestant's file, or finds it in the cache. What is wrong with the file leaves it not
 * ready. False is for what is wrong on our side, such as a missing compiler. */
bool build_submission(struct worker *worker, const char *path, struct runnable *runnable,
                      struct error *error);
/* Builds a setter's program: a file, a folder or assize:PATH. Failing to compile is an error. */
bool build_program(struct worker *worker, const char *source, struct runnable *runnable,
                   struct error *error);
/* A digest of all that decides what build_submission makes: the content, the language's settings
 * and the compiler. Builds nothing. */
bool build_key(const struct pool *pool, const char *path, struct digest *key, struct error *error);

/* Builds the language's program that does nothing. Fails, saying what to install, if it cannot. */
bool build_hello(struct worker *worker, const struct language *language, struct runnable *runnable,
                 struct error *error);

#endif
