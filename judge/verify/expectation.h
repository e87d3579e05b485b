#ifndef JUDGE_VERIFY_EXPECTATION_H
#define JUDGE_VERIFY_EXPECTATION_H

#include "judge/verify/review.h"

/* Holds an entry's result against what is declared, on the tests that count for it. Sets its
 * score, state and remark. */
void weigh_submission(const struct task *task, struct reviewed_submission *entry);

#endif
