/* Writes many mutants of a C or C++ source as one program. Each changed statement stands beside its
 * original, and a number in the executable chooses the one that runs. */
#ifndef JUDGE_STRENGTHEN_COMBINE_H
#define JUDGE_STRENGTHEN_COMBINE_H

#include "judge/strengthen/mutate.h"

/* In the executable, the number follows these 16 bytes, as a uint32_t. 0 chooses no mutant. */
#define CHOICE_MARK "assize's choice"
/* With the mutant's number and a colon after it, this opens the compiler's messages about it. The
 * executable holds the same words, unless the mutant is in code that cannot run. */
#define MUTANT_MARK "assize-mutant-"

struct combined_mutant {
    const struct mutation *mutation;
    struct span statement; /* one of list_statements, around the change */
};

/* The mutants are of one source. Sorts them, after which each one's number is its index plus 1. */
void combine_mutants(struct combined_mutant *mutants, size_t count, struct buffer *into);

#endif
