/* How much the CPU time of the same work varies on this machine. */
#ifndef JUDGE_RUN_STEADINESS_H
#define JUDGE_RUN_STEADINESS_H

#include "judge/run/pool.h"

struct steadiness {
    int runs;
    int64_t fastest, median, slowest; /* one at a time */
    int64_t crowded_median;           /* with every worker busy */
};

bool measure_steadiness(struct pool *pool, struct steadiness *steadiness, struct error *error);

#endif
