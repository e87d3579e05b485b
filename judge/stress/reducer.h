/* The general reducer, for problems that have none of their own. It knows no format, so many of
 * its candidates are illegal: the validator sorts them out. */
#ifndef JUDGE_STRESS_REDUCER_H
#define JUDGE_STRESS_REDUCER_H

#include "judge/stress/likeness.h"

struct reducer {
    struct arena arena;
    struct table table;
    bool *is_counter;             /* for each cell */
    struct input_reading reading; /* zeroed, unless a likeness stands in for the validator */
    struct batch *batches;
    size_t batch_count;
    size_t candidate_count;
};

#define AUTO_REDUCER __attribute__((cleanup(reducer_close)))

/* The input must end with a NUL, and outlive the reducer. */
void reducer_open(struct reducer *reducer, struct span input);
/* The same, but a candidate that the likeness does not allow is empty. It may be NULL. */
void reducer_open_like(struct reducer *reducer, struct span input, const struct likeness *likeness);
/* Does nothing to a zeroed reducer. */
void reducer_close(struct reducer *reducer);
/* Appends a candidate, boldest first. False once the index is past the last. Some candidates
 * repeat, or equal the input. Threads may share the reducer. */
bool reducer_propose(const struct reducer *reducer, size_t index, struct buffer *into);

#endif
