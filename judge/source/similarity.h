/* Finds the programs of a class that share many runs of tokens, in time linear in the size of the
 * class. docs/feedback.md has the rules. */
#ifndef JUDGE_SOURCE_SIMILARITY_H
#define JUDGE_SOURCE_SIMILARITY_H

#include "judge/source/fingerprints.h"

/* Among at most so many programs, every two are compared, and nothing counts as common. */
enum { SMALL_GROUP = 12 };

struct program_match {
    size_t first, second; /* of the programs; the first is the lower */
    size_t percent;       /* of their own tokens that are in shared runs */
    size_t tokens;        /* how many those are, in the program that has fewer */
    size_t alike;         /* how many programs hold the rarest run that they share */
};

/* What a byte of a program's text belongs to. */
enum ownership { TEXT_OWN, TEXT_SHARED, TEXT_LEFT_OUT };

struct run_index;

/* Programs may be zeroed, and must outlive the index. */
struct run_index *run_index_make(const struct fingerprints *programs, size_t count,
                                 const struct fingerprints *starter);
void run_index_free(struct run_index *index);
/* In no order. The index owns them. */
const struct program_match *run_index_matches(struct run_index *index, size_t *count);
/* An enum ownership for each byte of the program's text. The caller frees it. */
char *run_index_ownership(struct run_index *index, size_t program, size_t other);

#endif
