/* One libFuzzer program holds every target, and $FUZZ_TARGET chooses. A target runs in an empty
 * folder, and aborts if a property fails. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include "core/text.h"

#define DEMAND(condition) ((condition) ? (void)0 : fuzz_fail(#condition, ""))
/* For a call that fills `error`. */
#define DEMAND_SUCCESS(call) ((call) ? (void)0 : fuzz_fail(#call, error.text))
__attribute__((noreturn)) void fuzz_fail(const char *condition, const char *detail);

void fuzz_write(const char *path, struct span content);
/* Takes from the input what comes before its first form feed, or else all of it. */
struct span fuzz_next_part(struct span *input);

void fuzz_package(struct span input);
void fuzz_unzip(struct span input);
void fuzz_outputs(struct span input);
void fuzz_languages(struct span input);
void fuzz_submission(struct span input);
void fuzz_reducer(struct span input);
void fuzz_compare(struct span input);
void fuzz_flatten(struct span input);
void fuzz_journal(struct span input);
void fuzz_roster(struct span input);
void fuzz_contest(struct span input);
void fuzz_statement(struct span input);
void fuzz_description(struct span input);
void fuzz_joc6(struct span input);
void fuzz_arbitrage(struct span input);
void fuzz_walls(struct span input);

#endif
