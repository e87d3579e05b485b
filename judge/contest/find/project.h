/* A program of several files: a source, and those beside it that it needs. */
#ifndef JUDGE_CONTEST_FIND_PROJECT_H
#define JUDGE_CONTEST_FIND_PROJECT_H

#include "judge/contest/find/listing.h"

/* Whether it is main.EXT, or the like. */
bool is_main_source(const struct listing *listing, const struct listed_file *file);
/* Marks the other files of the source's program in `members`, and counts them. Both arrays have an
 * element for each listed file, and one that is `taken` is never a member. */
size_t project_find(const struct listing *listing, size_t source, const struct task *task,
                    const bool *taken, bool *members);
/* Copies the program to a folder of its own, where no link can appear, and points the entry at
 * it. */
bool project_copy(const struct listing *listing, size_t source, const struct task *task,
                  const bool *members, struct entry *entry, struct error *error);

#endif
