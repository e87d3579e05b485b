/* The guess at which folders are the contestants', when neither a layout nor a roster tells. */
#ifndef JUDGE_CONTEST_FIND_ROOMS_H
#define JUDGE_CONTEST_FIND_ROOMS_H

#include "judge/contest/find/listing.h"

/* Whether a lone folder holds the contestants, and is not a lone contestant's. `tops_a_zip` says
 * that it is all there is in a zip of submissions. */
bool wraps_contestants(const struct listing *like, const struct listed_file *folder,
                       bool tops_a_zip);
/* If the folders in `top` are rooms or days, puts what each holds in its place, with a notice.
 * Where that is unsure, fails with the layouts that would settle it. */
bool open_rooms(struct listing *top, struct error *error);

#endif
