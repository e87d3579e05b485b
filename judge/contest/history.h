/* The scores that were last published, and every change so far, for appeals. */
#ifndef JUDGE_CONTEST_HISTORY_H
#define JUDGE_CONTEST_HISTORY_H

#include "judge/contest/contest.h"

#include <jansson.h>

/* Fills contest->changes from the journal folder's record and the new scores. Returns the record
 * as it should be once they are published, or NULL. */
json_t *history_compare(struct contest *contest, const char *journal, struct error *error);
bool history_save(const json_t *history, const char *journal, struct error *error);

/* A new reference. A mark is a number, "JE", or null for no submission. */
json_t *change_to_json(const struct change *change);

#endif
