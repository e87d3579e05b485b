/* Makes a counterexample smaller while it stays legal and keeps its verdict. */
#ifndef JUDGE_STRESS_SHRINK_H
#define JUDGE_STRESS_SHRINK_H

#include "judge/stress/trial.h"

enum shrink_ending {
    SHRINK_MINIMAL,    /* no candidate is left */
    SHRINK_STALLED,    /* very many in a row gained little */
    SHRINK_NEAR_LIMIT, /* a TLE, and smaller inputs would fail only now and then */
    SHRINK_OUT_OF_TIME,
    SHRINK_BROKEN, /* the reducer failed, or Ctrl-C came */
};

struct shrinkage {
    enum shrink_ending ending;
    struct error breakage;
    size_t steps;
    bool skipped; /* a candidate on which the problem's own programs failed */
    struct error first_skip;
};

/* Cannot fail: however it ends, *best is the smallest counterexample so far. */
void shrink(struct stress *stress, struct trial *best, int64_t duration,
            struct shrinkage *shrinkage);

/* Judges a counterexample once more, and takes the new result if it has the same verdict. */
bool confirm(struct stress *stress, struct trial *best, enum verdict *again, struct error *error);

#endif
