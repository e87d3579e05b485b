/* Names a habit from Windows or from another judge where a failed run bears out that it is the
 * cause. */
#ifndef JUDGE_EVAL_WINDOWS_HINTS_H
#define JUDGE_EVAL_WINDOWS_HINTS_H

#include "judge/eval/evaluation.h"

/* Adds lines to the message of a batch run, and changes nothing else. `answer` is the file that
 * holds the program's answer, or NULL. */
void add_windows_hints(const struct box *box, const struct evaluation *evaluation,
                       const char *answer, bool read_stdin, struct test_result *result);

#endif
