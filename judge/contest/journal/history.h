/* The scores and rulings that were last published, and every change so far, for appeals. */
#ifndef JUDGE_CONTEST_JOURNAL_HISTORY_H
#define JUDGE_CONTEST_JOURNAL_HISTORY_H

#include "judge/contest/journal/people.h"

#include <jansson.h>

/* The journal folder's record, which is empty before the first grading; or NULL. */
json_t *history_load(const char *journal, struct error *error);
/* Refuses a grading without a contest file where the last one had rulings or settings from one. */
bool history_admits(const json_t *history, struct contest *contest, const char *results,
                    struct error *error);
/* Fills contest->changes from the record and the new scores, and makes the record what it should
 * be once they are published. Fails if a ruling no longer fits what it ruled on. */
bool history_compare(struct contest *contest, json_t *history, struct turnover *turnover,
                     struct error *error);
bool history_save(const json_t *history, const char *journal, struct error *error);

/* A new reference. A mark is a number, "JE", or null for no submission. */
json_t *change_to_json(const struct change *change);

#endif
