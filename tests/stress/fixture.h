/* A small problem of a user's own: the sum of 1 to 2000 numbers from 0 to 1000. */
#ifndef TESTS_STRESS_FIXTURE_H
#define TESTS_STRESS_FIXTURE_H

#include "tests/support/support.h"

#define SUM_HEAD "format: 1\nname: sum\ngenerator: generator.c\nsolver: solver.c\n"
#define SUM_VALIDATOR "validator: validator.c\n"
#define SUM_TESTS "tests:\n  - {generate: \"3 {seed}\"}\n"
#define SUM_STRESS "stress: [\"3 {seed}\", \"40 {seed}\", \"2000 {seed}\"]\n"
#define SUM_MANIFEST SUM_HEAD SUM_VALIDATOR SUM_TESTS SUM_STRESS

/* Writes the folder `sum`. The generator takes n and a seed; the validator may take a highest n. */
void put_sum_problem(const char *manifest);
/* Writes a solution that runs a C statement before it prints `sum`. The statement may use `n`,
 * the array `a`, and `top`, its highest number. */
void put_sum_program(const char *path, const char *statement);

#endif
