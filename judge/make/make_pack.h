#ifndef JUDGE_MAKE_MAKE_PACK_H
#define JUDGE_MAKE_MAKE_PACK_H

#include "judge/run/pool.h"

/* Told how many tests are done, from any worker. */
struct making_progress {
    void (*made)(size_t done, size_t total, void *context);
    void *context;
};

/* Builds the problem's pack in `path`, whole or not at all. The task then describes the pack as it
 * was drafted, so its paths lead nowhere. */
bool make_pack(struct pool *pool, struct task *problem, const char *path,
               const struct making_progress *progress, struct error *error);

#endif
