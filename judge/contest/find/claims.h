/* Which problem each of a contestant's files is meant for, and how clearly its name says so. */
#ifndef JUDGE_CONTEST_FIND_CLAIMS_H
#define JUDGE_CONTEST_FIND_CLAIMS_H

#include "judge/contest/find/listing.h"

/* Best first. */
enum fit { FIT_EXACT, FIT_NEAR, FIT_FOLDER, FIT_EXECUTABLE, FIT_ONLY_SOURCE, FIT_NONE };

struct claim {
    int problem;
    enum fit fit;
};

struct choice {
    struct contest *contest;
    const struct listing *listing;
    struct claim *claims; /* one for each file */
    bool *in_project;     /* one for each file: it is built with a chosen source */
    struct contestant *contestant;
    struct words *notices;
};

/* Fills in the claims. */
void claim_files(struct choice *choice);
/* The problem that a program is for, going by its name or its folder's, or NO_PROBLEM. */
int problem_claimed(const struct contest *contest, const struct listed_file *file);
/* Whether a file that is not empty is meant for each problem. */
bool has_every_problem(const struct listing *listing);
/* Whether the layout says which problem the file is for. */
bool layout_tells(const struct listed_file *file);
/* Marks the other files of the source's program, and counts them. */
size_t find_members(const struct choice *choice, size_t source, int problem, bool *members);

#endif
