/* Whether this machine has what a program needs. Ask before judging one that may be passed over:
 * judging calls an unknown language CE, and stops at a missing compiler. */
#ifndef JUDGE_BUILD_JUDGEABLE_H
#define JUDGE_BUILD_JUDGEABLE_H

#include "judge/task/languages.h"

bool check_judgeable(const struct languages *languages, const char *path, struct error *error);

#endif
