/* Runs a compiler, confined. */
#ifndef JUDGE_BUILD_COMPILE_H
#define JUDGE_BUILD_COMPILE_H

#include "judge/build/build.h"
#include "judge/build/sources.h"

/* Takes the build from the cache, or makes it. If the compiler refuses, the runnable is not ready
 * and has its messages. A setter's program gets roomier limits. */
bool compile(struct worker *worker, const struct sources *sources, bool for_setter,
             struct runnable *runnable, struct error *error);

#endif
