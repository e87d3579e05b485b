/* Runs the processes of a submission against a manager, and relays all that they say.
 *
 * Each has FIFOs or pipes in its own box, so no two share a file. As in dialogue.h, no verdict
 * depends on which runs first: nobody gets SIGPIPE, and the manager is never shown the end of a
 * process that failed. So its rejection is always of something that was said, and stands. A failure
 * counts once the manager has accepted, or once nothing can move any more.
 *
 * For turn_clock.h, it is the processes' turn while the manager waits. */
#ifndef JUDGE_EVAL_EXCHANGE_H
#define JUDGE_EVAL_EXCHANGE_H

#include "judge/eval/dialogue.h"

struct exchange {
    struct run_result manager, processes[TASK_MOST_PROCESSES];
    int failed;            /* the first process that crashed or passed a limit, or -1 */
    bool ended_by_manager; /* it rejected the submission, or failed */
    struct turn_findings turns;
};

struct exchange_request {
    struct party manager, processes[TASK_MOST_PROCESSES];
    int count;
    bool fifos; /* the processes open theirs by name, rather than having them as streams */
    dialogue_is_over is_over;
    void *context;
    struct buffer *transcript; /* gets what was said, up to 1 MiB; may be NULL */
};

/* The name of a FIFO in the folders of the manager and of that process. The caller frees it. */
char *exchange_fifo_name(int process, bool to_manager);
/* The boxes must be clean of such names. */
bool exchange_run(const struct exchange_request *request, struct exchange *exchange,
                  struct error *error);

#endif
