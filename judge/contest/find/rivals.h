/* Which of the files that are meant for one problem is best, if any is. */
#ifndef JUDGE_CONTEST_FIND_RIVALS_H
#define JUDGE_CONTEST_FIND_RIVALS_H

#include "judge/contest/find/claims.h"

/* Marks a file for each different program that no other beats, and counts them. */
size_t mark_rivals(const struct choice *choice, int problem, bool *rivals);

#endif
