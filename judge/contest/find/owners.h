/* From the folders and files that belong to someone, to the contestants and their entries. */
#ifndef JUDGE_CONTEST_FIND_OWNERS_H
#define JUDGE_CONTEST_FIND_OWNERS_H

#include "judge/contest/find/layout.h"

struct owned_file {
    struct listed_file file; /* has its owner */
    size_t submissions;      /* which folder or zip of submissions it is from */
    size_t origin;           /* numbers the folder that it lies in, where Moodle's numbers differ */
    bool is_told;            /* Moodle, the layout or the roster told the owner */
    const char *key;         /* the same for all of one contestant's; add_contestants sets it */
};

/* Adds a contestant for each owner. `results` is canonical, or NULL. */
bool add_contestants(const struct listing *like, const struct submission_layout *layout,
                     const char *results, struct owned_file *owned, size_t count,
                     struct error *error);

#endif
