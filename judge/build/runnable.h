/* A built program, which a box can run. */
#ifndef JUDGE_BUILD_RUNNABLE_H
#define JUDGE_BUILD_RUNNABLE_H

#include "judge/run/cache.h"
#include "judge/task/languages.h"

/* What the text of a program's source tells of it. */
struct literals {
    struct words files;             /* those that look like a file's name, as they are written */
    struct words conditional_files; /* the same under an #if, so perhaps not compiled */
    bool has_i64;                   /* a format such as %I64d */
    int unreturning_line;           /* of a C++ function that can end without its value, or 0 */
    /* Of a source that is not UTF-8: */
    bool has_foreign_text; /* a string has bytes outside ASCII */
    bool was_recoded;      /* that string is now UTF-8 */
    int swallowed_line;    /* one that a // comment took in, or 0 */
};

struct runnable {
    struct digest key; /* of all that went into it; set even if it is not ready */
    bool ready;        /* false for CE */
    char *messages; /* the compiler's first lines, or why the file cannot run; printable, or NULL */
    bool too_large; /* its static data does not link or load, which is MLE on every test */
    const struct language *language; /* NULL for an executable */
    const struct language *signs;    /* whose words on stderr tell why it failed; never NULL */
    const char *undefined_macro;     /* a judge's usual one that it tests in vain, or NULL */
    struct literals literals;
    struct words command; /* may hold {memory_mib} and {stack_kib} */
    struct words reads;
    bool sanitized;  /* see judge/eval/sanitize.h */
    bool is_script;  /* starts with #! */
    bool huge_pages; /* only for our own programs, since they move a program's data */
    char *folder;    /* of its build, or NULL */
    struct cache_hold hold;
    struct temp_folder outputs; /* if it has a path, these were handed in instead of a program */
    char *own_copy;             /* removed with the runnable */
};

#define AUTO_RUNNABLE __attribute__((cleanup(runnable_free)))
void runnable_free(struct runnable *runnable);

#endif
