/* Who has left, taken another id, or taken someone else's, since the last grading. */
#ifndef JUDGE_CONTEST_JOURNAL_PEOPLE_H
#define JUDGE_CONTEST_JOURNAL_PEOPLE_H

#include "judge/contest/contest.h"

#include <jansson.h>

struct turnover {
    struct words gone;   /* their names */
    bool looks_replaced; /* most of the rest have other submissions, as another class would */
};

/* Moves the history of someone who has a new id to that id, and takes the history of an id away
 * from its new holder. Sets each contestant's `predecessors`. docs/results.md has the rules. */
void follow_people(struct contest *contest, json_t *history, struct turnover *turnover);

/* The object under a key, which is added if there is none. */
json_t *object_within(json_t *object, const char *key);

#endif
