/* A program's opening: the headers that it includes before all else, in their order. */
#ifndef JUDGE_BUILD_OPENING_H
#define JUDGE_BUILD_OPENING_H

#include "judge/build/compiler.h"

enum { LONGEST_OPENING = 16 };

struct source_opening {
    struct opening_header {
        const char *name;    /* from the language's `precompile` */
        struct span inlined; /* its text, if a setter's program holds that in place of #include */
    } headers[LONGEST_OPENING];
    size_t count;
};

/* Compiling any first part of it ahead of the sources changes nothing that they see. It is empty if
 * that is not certain. It points into the sources. */
struct source_opening opening_of(const struct compilation *compilation, bool for_setter);
/* The source of its first `count` headers. The caller frees it. */
char *opening_text(const struct source_opening *opening, size_t count);

#endif
