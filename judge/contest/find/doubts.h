/* Nobody is scored by a toss-up. These make an entry undecided, and say what settles it. */
#ifndef JUDGE_CONTEST_FIND_DOUBTS_H
#define JUDGE_CONTEST_FIND_DOUBTS_H

#include "judge/contest/find/listing.h"

/* Takes the entry's file away, and keeps any earlier doubt. The text may have several lines. */
void set_doubt(struct contest *contest, struct entry *entry, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* The listed files that are marked in `rivals` are equally good. */
void doubt_rivals(const struct listing *listing, const bool *rivals, struct contestant *contestant,
                  int problem);
/* An archive or a folder that could not be opened may hold their file. */
void doubt_unopened(struct contest *contest, const struct listed_file *file,
                    struct contestant *contestant, int problem);

#endif
