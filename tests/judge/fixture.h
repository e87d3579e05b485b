/* Small packs for the tests of the judge, always in the folder "pack". */
#ifndef TESTS_JUDGE_FIXTURE_H
#define TESTS_JUDGE_FIXTURE_H

#include "tests/support/support.h"

#define PROGRAMS "\"$SOURCE\"/tests/judge/programs/"
#define TIGHT_LIMITS "limits: {time: 0.1s, memory: 32M, stack: 1M, output: 4M}\n"
#define ROOMY_TIME "limits: {time: 5s, memory: 32M, stack: 1M, output: 4M}\n"

/* `count` tests of one point, all with this input and answer. `settings` are lines of pack.yaml. */
void put_pack(const char *settings, int count, const char *input, const char *answer);
/* The JSON of `assize judge pack ARGUMENTS`, whose exit status must fit the verdict. */
json_t *judged(const char *arguments);
/* The submission has this verdict, and its first test's message holds these words. */
void assert_verdict(json_t *result, const char *verdict, const char *words);

#endif
