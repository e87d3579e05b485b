/* The oracle's opinion of a counterexample: the mistake may be the solver's. */
#ifndef JUDGE_STRESS_ORACLE_H
#define JUDGE_STRESS_ORACLE_H

#include "judge/stress/trial.h"

/* Whether the program's rejected output is right by the oracle's answer. False too if there is no
 * oracle, or it does not answer within a second. */
bool oracle_sides_with_program(const struct stress *stress, const struct trial *failure);

#endif
