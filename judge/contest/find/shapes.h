/* With no layout, only the plain shapes are taken. Any other stops the grading, and the message has
 * the layouts to choose from. */
#ifndef JUDGE_CONTEST_FIND_SHAPES_H
#define JUDGE_CONTEST_FIND_SHAPES_H

#include "judge/contest/find/listing.h"

/* Whether a lone folder holds the contestants, and is not one of them. */
bool wraps_contestants(const struct listing *like, const struct listed_file *folder,
                       bool tops_a_zip);
/* Whether all that is listed is plainly one contestant's. `keys` has everyone's name_key, sorted.
 */
bool check_shape(const struct listing *work, const struct words *keys, struct error *error);
/* Always fails: the same name is in two folders of submissions. */
bool fail_shared_name(const struct listed_file *one, const struct listed_file *other,
                      struct error *error);
/* Always fails: the name is a contestant's and a problem's together, as in ana_sum.cpp. */
bool fail_joined_name(const struct contest *contest, const struct listed_file *file,
                      struct error *error);

#endif
