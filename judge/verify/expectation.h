#ifndef JUDGE_VERIFY_EXPECTATION_H
#define JUDGE_VERIFY_EXPECTATION_H

#include "judge/eval/toolset.h"
#include "judge/verify/review.h"

#define PASSING_VERDICTS (VERDICT_BIT(VERDICT_AC) | VERDICT_BIT(VERDICT_PA))

/* The verdicts of the counted tests that decide a group: its own, and those of the groups that it
 * holds or depends on. VERDICT_NONE is among them if one was not run. NO_GROUP stands for the whole
 * task. Also marks those tests, unless `marked` is NULL. */
unsigned verdicts_in_scope(const struct task *task, const struct score *score, int group,
                           bool *marked);
/* What a declaration lets the submission's failure be, or 0 if it need not fail. */
unsigned declared_failures(const struct known_submission *known, const struct score *score);
/* Whether those verdicts demand a failure that only the time limit has so far provided. */
bool rests_on_time(unsigned declared, unsigned seen);

/* Holds an entry's result against what is declared, on the tests that count for it. Sets its
 * score, slowest test, state and remark. */
bool review_submission(const struct toolset *toolset, const struct allowance *allowance,
                       struct reviewed_submission *entry, struct error *error);
/* Sets needed[i] for the tests without a result that could change the entry's state or remark, or
 * show that it is too slow beyond doubt. */
void mark_needed_for_declaration(const struct task *task, const struct known_submission *known,
                                 const struct test_result *results, bool *needed);

#endif
