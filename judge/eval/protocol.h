/* How checkers and interactors are called, and how their verdicts are read. */
#ifndef JUDGE_EVAL_PROTOCOL_H
#define JUDGE_EVAL_PROTOCOL_H

#include "judge/build/launch.h"
#include "judge/eval/toolset.h"
#include "judge/task/result.h"

enum { ICPC_ACCEPTED = 42, ICPC_WRONG = 43 };

/* Where a testlib interactor writes what its checker will read, in its box. */
#define INTERACTOR_RESULT "result"

/* One run of the checker, interactor or manager. The caller sets the first five. */
struct protocol_call {
    const struct toolset *toolset;
    enum role role;
    const struct program *program; /* NULL for the one that has the role */
    struct box *box;
    bool keeps_files; /* those that its last run left in the box */
    struct launch launch;
    int input; /* an ICPC checker's or a manager's stdin, or 0 */
};

#define AUTO_PROTOCOL_CALL __attribute__((cleanup(protocol_call_free)))
void protocol_call_free(struct protocol_call *call);
/* Prepares the launch, and gives the box copies of the test's files. A checker gets `output`, or
 * the answer in its place if that is NULL. */
bool protocol_prepare(struct protocol_call *call, const struct test *test, const char *output,
                      struct error *error);
/* The same for a manager, which has the input on stdin and in input.txt, and gets no answer. */
bool protocol_prepare_manager(struct protocol_call *call, const struct test *test,
                              const struct words *fifos, struct error *error);
/* Sets the verdict, credit and message from the finished run. */
void protocol_read_verdict(const struct protocol_call *call, const struct run_result *run,
                           struct test_result *result);

#endif
