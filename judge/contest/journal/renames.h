/* Who has left, or taken another name, since the last grading. */
#ifndef JUDGE_CONTEST_JOURNAL_RENAMES_H
#define JUDGE_CONTEST_JOURNAL_RENAMES_H

#include "judge/contest/contest.h"

#include <jansson.h>

struct turnover {
    struct words gone;   /* their names */
    bool looks_replaced; /* most of the rest have other submissions, as another class would */
};

/* Someone who is gone was renamed if one newcomer, and nobody else who is gone, has exactly their
 * submissions. Moves their scores and changes in the history's record to the new id, with a notice.
 */
void follow_renames(struct contest *contest, json_t *history, struct turnover *turnover);

#endif
