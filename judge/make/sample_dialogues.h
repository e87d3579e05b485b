/* The dialogues that stand for the samples of an interactive or multi-pass task. */
#ifndef JUDGE_MAKE_SAMPLE_DIALOGUES_H
#define JUDGE_MAKE_SAMPLE_DIALOGUES_H

#include "judge/run/pool.h"

/* Whether the test is a sample whose dialogue record_dialogues would make. */
bool lacks_dialogue(const struct task *task, const struct test *test);
/* Runs each such sample's player, or else the solver, as a submission. The samples must be
 * open, and the dialogues last as long as the pool. Fails if a player earns nothing. */
bool record_dialogues(struct pool *pool, struct task *task, struct error *error);

#endif
