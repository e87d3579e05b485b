/* Matches those who handed something in with the roster, and puts each in their class. */
#ifndef JUDGE_CONTEST_FIND_CLASSES_H
#define JUDGE_CONTEST_FIND_CLASSES_H

#include "judge/contest/contest.h"

/* Makes the rankings, from the contest file's classes or else the roster's. The problems and any
 * roster must be loaded. */
bool contest_make_classes(struct contest *contest, struct error *error);
/* Once the contestants are found: gives each their row and ranking, sets aside what is not for
 * their class, adds the bonus, and lists the absent. */
bool contest_enrol(struct contest *contest, struct error *error);

/* By its name in any letter case, or by its entry in the contest file. */
bool contest_problem_named(const struct contest *contest, const char *name, size_t *problem,
                           struct error *error);
/* By their id or an alias, once they are enrolled. NULL on failure. */
struct contestant *contestant_named(const struct contest *contest, const char *name,
                                    struct error *error);

#endif
