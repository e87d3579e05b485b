/* From a source file or an executable to something that a box can run. */
#ifndef JUDGE_BUILD_BUILD_H
#define JUDGE_BUILD_BUILD_H

#include "judge/build/program_files.h"
#include "judge/build/runnable.h"
#include "judge/run/pool.h"

/* Builds a program, or finds it in the cache. What is wrong with a contestant's file leaves it not
 * ready, and with a setter's is an error. So is what is wrong on our side, such as a missing
 * compiler. */
bool build(struct worker *worker, const struct build_request *request, struct runnable *runnable,
           struct error *error);
/* Says that this program is about to be built, and so many variants of it too, so that a header is
 * precompiled from the start if that will be repaid. Without it, the first few builds are slow.
 * Returns whether it is the first to start with its header. Such builds should go first, so that
 * fewer of the others start while that header is being made. */
bool build_expect(const struct pool *pool, const struct build_request *request, size_t variants);
/* The key and language that the runnable would get. Builds nothing. */
bool build_key(const struct pool *pool, const struct build_request *request, struct digest *key,
               const struct language **language, struct error *error);
/* Builds the language's program that does nothing. Fails, saying what to install, if it cannot. */
bool build_hello(struct worker *worker, const struct language *language, struct runnable *runnable,
                 struct error *error);

#endif
