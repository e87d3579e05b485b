/* The installed headers and Python modules that a program uses, such as testlib.h.
 *
 * They are found by reading the program and not by building it, so a build's key is known before
 * the build, and is the same on every machine that has the same files. Every branch of an #if
 * counts: a file too many costs only a rerun. */
#ifndef JUDGE_BUILD_LIBRARIES_H
#define JUDGE_BUILD_LIBRARIES_H

#include "judge/build/sources.h"

/* Appends their names and digests. The language's standard library is left out. */
void libraries_describe(const struct sources *sources, struct buffer *into);

#endif
