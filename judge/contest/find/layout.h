/* The pattern that says where the submissions lie. docs/submissions.md has its rules. */
#ifndef JUDGE_CONTEST_FIND_LAYOUT_H
#define JUDGE_CONTEST_FIND_LAYOUT_H

#include "judge/contest/find/listing.h"

struct submission_layout {
    struct words names;   /* the pattern, cut at each slash; none if there is no layout */
    size_t owner_depth;   /* how many of them it takes to tell the contestant */
    size_t problem_depth; /* the same for the problem; 0 if the pattern has none */
};

bool layout_parse(const char *pattern, struct submission_layout *layout, struct error *error);
/* Matches the file's place, and sets its `fit` and `problem`, and its `owner` if the place is deep
 * enough. False if it departs from the pattern before the contestant is known. */
bool layout_match(const struct submission_layout *layout, struct listing *listing,
                  struct listed_file *file);

#endif
