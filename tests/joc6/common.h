/* What joc6's suites share. */
#ifndef TESTS_JOC6_COMMON_H
#define TESTS_JOC6_COMMON_H

#include "gen/joc6/shrink.h"
#include "tests/support/support.h"

#define GENERATOR "\"$BUILD\"/libexec/gen-joc6-generator"
#define VALIDATOR "\"$BUILD\"/libexec/gen-joc6-validator"
#define REDUCER "\"$BUILD\"/libexec/gen-joc6-reducer"
#define SOLVER "\"$BUILD\"/libexec/solver-joc6-solver"
#define ORACLE "\"$BUILD\"/libexec/solver-joc6-oracle"
#define PROBLEM "\"$SOURCE\"/problems/joc6"

/* The test fails unless the text is legal and canonical. */
void read_sets(const char *text, struct joc6_input *input);
/* Runs the generator, and reads what it wrote. */
void generate_sets(struct joc6_input *input, const char *format, ...) PRINTF_LIKE(2, 3);

int diagonal_xor(const struct joc6_matrix *matrix);
int highest_entry(const struct joc6_matrix *matrix);
/* Cheapest trips by relaxing every street until nothing changes; JOC6_NO_TRIP where none exists. */
void slow_trips(const struct joc6_town *town, struct joc6_matrix *matrix);
bool same_matrix(const struct joc6_matrix *one, const struct joc6_matrix *other);

#endif
