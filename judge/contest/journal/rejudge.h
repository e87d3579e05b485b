/* Timing a submission afresh. Nothing leaves the journal: the submission's records get new keys,
 * so the old ones no longer apply, on any machine and whatever its clock says. */
#ifndef JUDGE_CONTEST_JOURNAL_REJUDGE_H
#define JUDGE_CONTEST_JOURNAL_REJUDGE_H

#include "judge/contest/plan.h"

/* Marks the entries that CONTESTANT, CONTESTANT/PROBLEM or PROBLEM names. */
bool contest_ask_rejudge(struct contest *contest, const char *what, struct error *error);
/* Notes the marked entries in the journal's folder, and sets every job's `record_key`. */
bool rejudge_plan(struct grading_plan *plan, const char *journal, struct error *error);

#endif
