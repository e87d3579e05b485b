/* What a grading was told, which the next one in the same folder must not leave out by a slip. It
 * is stored before the first run, so it binds shards and a grading that is resumed as well. */
#ifndef JUDGE_CONTEST_JOURNAL_CHOICES_H
#define JUDGE_CONTEST_JOURNAL_CHOICES_H

#include "judge/contest/contest.h"

#include <jansson.h>

struct choice_made {
    const char *name; /* such as "--time" */
    const char
        *words;       /* to make it again, such as "--time 0.1s"; NULL if it is declined outright */
    bool is_override; /* it may be left out if the problems' settings stay the same */
};

struct choices {
    struct choice_made *items;
    size_t count;
    bool forget; /* those of the last grading may be left out */
};

/* Fails if this grading leaves out a choice of the last, or assumes what that one stated. Otherwise
 * stores these in their place. `history` is the folder's record of scores. */
bool choices_settle(const struct choices *choices, const struct contest *contest,
                    const json_t *history, const char *results, struct error *error);

#endif
