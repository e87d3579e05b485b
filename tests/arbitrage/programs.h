/* The Arbitrage programs and data, as words for sh(). */
#ifndef TESTS_ARBITRAGE_PROGRAMS_H
#define TESTS_ARBITRAGE_PROGRAMS_H

#include "tests/support/support.h"

#define GENERATOR "\"$BUILD/libexec/gen-arbitrage-generator\""
#define VALIDATOR "\"$BUILD/libexec/gen-arbitrage-validator\""
#define REDUCER "\"$BUILD/libexec/gen-arbitrage-reducer\""
#define SOLVER "\"$BUILD/libexec/solver-arbitrage-solver\""
#define ORACLE "\"$BUILD/libexec/solver-arbitrage-oracle\""
#define CHECKER "\"$BUILD/libexec/solver-arbitrage-checker\""
#define PROBLEM "\"$SOURCE/problems/arbitrage\""

#define NONE "no arbitrage sequence exists\n"

#endif
