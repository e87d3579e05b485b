/* Whether each folder looks like one person's work, or like several people's. */
#ifndef JUDGE_CONTEST_FIND_CENSUS_H
#define JUDGE_CONTEST_FIND_CENSUS_H

#include "judge/contest/find/listing.h"

enum { FEWEST_PEOPLE = 3 };

enum shape {
    SHAPE_BARE,    /* holds no program */
    SHAPE_OWN,     /* surely a contestant */
    SHAPE_UNCLEAR, /* a contestant, or a room of one */
    SHAPE_CROWDED, /* several of its members answer the same problem */
};

struct census {
    struct arena arena;
    enum shape *shapes; /* one for each file of the top listing */
    size_t counts[SHAPE_CROWDED + 1];
    size_t *rooms_with;   /* for each problem, how many folders have members that answer it */
    struct words people;  /* the members of the crowded folders */
    struct words members; /* those of the unclear ones too */
};

#define AUTO_CENSUS __attribute__((cleanup(census_free)))
void census_free(struct census *census);
void take_census(const struct listing *top, struct census *census);

/* Leaves the folder's members in `room`, which must be empty. The census may be NULL. */
enum shape shape_of(const struct listed_file *file, struct listing *room, struct census *census);
/* How many levels down, up to `most`, lie the deepest folders that could be several people's: 0 if
 * none do. */
int crowd_depth(const struct listing *like, const struct listed_file *file, int most);

#endif
