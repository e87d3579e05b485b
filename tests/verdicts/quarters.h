/* A task with partial credit. An input is "NUMBER UNIT", and an output says how many quarters of
 * the test it earns, so the answer is 4. A checker that speaks in points gives UNIT for each. */
#ifndef TESTS_VERDICTS_QUARTERS_H
#define TESTS_VERDICTS_QUARTERS_H

#include "tests/verdicts/fixture.h"

/* The ways in which a checker can give part of the points. */
enum style { TESTLIB_POINTS, ICPC_POINTS, TESTLIB_PERCENT, ICPC_SHARE, CMS_SHARE, STYLES };
enum { WHOLE = 4, CRASH = -1 };

/* Writes FOLDER/checker, and returns the manifest's line for it. */
const char *put_quarters_checker(const char *folder, enum style style);
/* A program that prints quarters[NUMBER], or fails there if that is CRASH. */
void put_quarters_program(const char *path, const int *quarters, int count);
const char *verdict_of_quarters(int quarters);
/* That of the first test that is not AC. */
const char *verdict_of_all(const int *quarters, int count);

#endif
