/* A setter's program that is a folder with a script `build`, a program `run`, or both, as ICPC
 * packages have them. The script runs where a compiler would, and as confined. */
#ifndef JUDGE_BUILD_SCRIPTED_H
#define JUDGE_BUILD_SCRIPTED_H

#include "judge/task/languages.h"

/* What stands for such a folder's language, or NULL if it has neither file. */
const struct language *scripted_language(const char *folder);

#endif
