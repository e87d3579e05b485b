/* Which of a contestant's files is graded for each problem. Whatever is not plain gets a notice. */
#ifndef JUDGE_CONTEST_FIND_CHOOSE_H
#define JUDGE_CONTEST_FIND_CHOOSE_H

#include "judge/contest/find/listing.h"

/* Fills in the contestant's entries and notices from their files. chosen[i] becomes the file for
 * problem i, or NULL. */
void choose_entries(const struct listing *listing, struct contestant *contestant,
                    const struct listed_file **chosen);
/* Points the entry at a file that the committee chose, by its canonical path, and at those beside
 * it that it needs. */
void choose_given_file(struct contest *contest, const struct languages *languages, int problem,
                       const char *path, struct entry *entry);

#endif
