#ifndef JUDGE_VERIFY_EXPECTATION_H
#define JUDGE_VERIFY_EXPECTATION_H

#include "judge/verify/review.h"

/* Holds an entry's result against what is declared, on the tests that count for it. Sets its
 * score, state and remark. */
void weigh_submission(const struct task *task, struct reviewed_submission *entry);
/* Sets needed[i] for the tests without a result that could change the entry's state or remark. */
void mark_needed_for_declaration(const struct task *task, const struct known_submission *known,
                                 const struct test_result *results, bool *needed);

#endif
