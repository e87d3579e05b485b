/* From sources to a build in the cache. */
#ifndef JUDGE_BUILD_COMPILE_H
#define JUDGE_BUILD_COMPILE_H

#include "judge/build/program_files.h"
#include "judge/build/runnable.h"
#include "judge/run/pool.h"

/* Takes the build from the cache, or makes it. If the compiler refuses, the runnable is not ready
 * and has its messages. */
bool compile(struct worker *worker, const struct sources *sources,
             const struct build_request *request, struct runnable *runnable, struct error *error);
struct digest compile_key(const struct pool *pool, const struct sources *sources,
                          const struct build_request *request);
/* See build_expect. */
bool compile_expect(const struct pool *pool, const struct sources *sources,
                    const struct build_request *request, size_t variants);

#endif
