/* A program as hashes of its runs of tokens, which survive a change of names, types and layout. */
#ifndef JUDGE_SOURCE_FINGERPRINTS_H
#define JUDGE_SOURCE_FINGERPRINTS_H

#include "judge/source/tokens.h"

enum { RUN_LENGTH = 8 };

struct fingerprints {
    char *text;
    size_t length; /* in tokens, with those that are not compared */
    struct compared_token {
        uint32_t start, end; /* in the text */
        uint64_t run;        /* the hash of the run that starts here, if one fits */
    } * tokens;
    size_t token_count, run_count;
    uint64_t hash; /* of all its runs */
};

#define AUTO_FINGERPRINTS __attribute__((cleanup(fingerprints_free)))
/* Keeps a copy of the text. */
struct fingerprints fingerprints_of(const char *text, enum syntax syntax);
/* Does nothing to a zeroed one. */
void fingerprints_free(struct fingerprints *prints);

#endif
