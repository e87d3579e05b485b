/* How checkers and interactors are called, and how their rulings are read. */
#ifndef JUDGE_EVAL_PROTOCOL_H
#define JUDGE_EVAL_PROTOCOL_H

#include "judge/build/launch.h"
#include "judge/eval/judge.h"

enum { ICPC_ACCEPTED = 42, ICPC_WRONG = 43 };

/* Where a testlib interactor writes what its checker will read, in the jury's box. */
#define INTERACTOR_RESULT "result"

/* Prepares the box and the checker, which gets `output`, or the interactor. An ICPC checker's stdin
 * is left to the caller. */
bool protocol_prepare(struct launch *launch, struct box *box, const struct jury *jury,
                      enum role role, const struct test *test, const char *output,
                      struct error *error);
/* Sets the verdict, credit and message from a finished run in `box`. */
void protocol_read_ruling(const struct jury *jury, enum role role, const struct box *box,
                          const struct run_result *run, const struct limits *limits,
                          struct test_result *result);

#endif
