/* A level of folders above the contestants: rooms, schools or days. */
#ifndef JUDGE_CONTEST_ROOMS_H
#define JUDGE_CONTEST_ROOMS_H

#include "judge/contest/listing.h"

/* If the folders in `top` hold contestants rather than their work, puts what each holds in its
 * place, with a notice. */
void open_rooms(struct contest *contest, struct listing *top);

#endif
