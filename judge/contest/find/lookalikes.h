/* Folders that may be someone's, though the name is not their id: "A3 Dan", "Pop Ana", "ana (1)".
 * They are never joined. The problems that they answer are left undecided. */
#ifndef JUDGE_CONTEST_FIND_LOOKALIKES_H
#define JUDGE_CONTEST_FIND_LOOKALIKES_H

#include "judge/contest/contest.h"

struct lookalike {
    size_t folder; /* the contestant who is not in the roster */
    const struct person *person;
};

/* `present` has an element for each row of the roster. The contest's arena owns the result. */
struct lookalike *find_lookalikes(struct contest *contest, const bool *present, size_t *count);
/* `contestant` is the lookalike's person. */
void doubt_lookalike(struct contest *contest, const struct contestant *folder,
                     struct contestant *contestant);
/* With no roster. The contestants must be in the order of their name_key. */
void doubt_copies(struct contest *contest);

#endif
