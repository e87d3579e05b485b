/* Settings that the user states in place of a package's own, by a flag or in a contest file. */
#ifndef JUDGE_FORMATS_OVERRIDE_H
#define JUDGE_FORMATS_OVERRIDE_H

#include "judge/task/contest_file.h"
#include "judge/task/task.h"

/* Applies a contest's settings for a problem that has just been loaded. The task then points into
 * the contest file, which must stay as long as the task is in use. */
bool override_by_contest(struct task *task, const struct listed_problem *listed,
                         struct error *error);

/* Keeps the solver's files, macros and flags as they are now, whatever is overridden later. */
void spare_the_solver(struct task *task);
/* Says that something has just been stated. Withdraws the notes on it, and whatever else the
 * package had in its place: the tests' own limits, a time limit yet to be derived, or a checker. */
void mark_stated(struct task *task, enum note_kind what);
/* Without `has_protocol`, a verif checker is recognised by its source. */
bool override_checker(struct task *task, struct program checker, bool has_protocol,
                      struct error *error);
void override_comparison(struct task *task, struct comparison comparison);

#endif
