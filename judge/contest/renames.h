/* Who has left, or taken another name, since the last grading. */
#ifndef JUDGE_CONTEST_RENAMES_H
#define JUDGE_CONTEST_RENAMES_H

#include "judge/contest/contest.h"

#include <jansson.h>

/* Someone who is gone was renamed if one newcomer, and nobody else who is gone, has exactly their
 * submissions. Moves their scores and changes in the history's record to the new id, with a notice,
 * and adds the names of the rest to `gone`. */
void follow_renames(struct contest *contest, json_t *history, struct words *gone);

#endif
