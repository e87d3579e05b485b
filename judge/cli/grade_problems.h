/* The problems of `assize grade`, and the settings that must be stated for them. */
#ifndef JUDGE_CLI_GRADE_PROBLEMS_H
#define JUDGE_CLI_GRADE_PROBLEMS_H

#include "judge/cli/command.h"
#include "judge/contest/contest.h"

/* Loads each with the contest file's settings, and then the flags'. Stops at one whose points or
 * limits would be assumed although a note beside its tests seems to give them. */
bool load_problems(const struct words *paths, const struct overrides *overrides,
                   struct contest *contest, struct error *error);
/* Stops at a problem that nobody answered, since its name is then likely to be wrong. */
bool check_answered(const struct words *paths, const struct contest *contest, struct error *error);

#endif
