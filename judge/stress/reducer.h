/* The general reducer, for problems that have none of their own. It shrinks by the model of the
 * problem's inputs. Where that is only a guess, it goes on to what the input shows of itself, and
 * then to its bare lines, and the validator sorts out what is illegal. */
#ifndef JUDGE_STRESS_REDUCER_H
#define JUDGE_STRESS_REDUCER_H

#include "judge/input/infer.h"
#include "judge/input/shrink.h"

enum { MOST_SHRINK_PLANS = 3 };

struct reducer {
    struct inference own, lines;
    struct shrink_plan plans[MOST_SHRINK_PLANS];
    size_t candidate_count;
};

#define AUTO_REDUCER __attribute__((cleanup(reducer_close)))

/* The input and the model, which may be NULL, must outlive the reducer. Do not move it. */
void reducer_open(struct reducer *reducer, const struct input_model *model, struct span input);
/* Does nothing to a zeroed reducer. */
void reducer_close(struct reducer *reducer);
/* Appends a candidate, boldest first, or nothing if that one would be illegal. False once the index
 * is past the last. Some candidates repeat, or equal the input. Threads may share the reducer. */
bool reducer_propose(const struct reducer *reducer, size_t index, struct buffer *into);

#endif
