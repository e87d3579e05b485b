/* Runs a submission against an interactor.
 *
 * Everything that the two say passes through us, so that no verdict depends on which of them the
 * kernel runs first. We keep every pipe open and drained, so neither gets SIGPIPE. We hold back the
 * end of the submission's output until the interactor has read all the rest and asks for more. A
 * rejection before that point is of what the submission said, and stands whatever the submission
 * did next. A rejection after it is only of the silence, and the submission's own failure stands.
 */
#ifndef JUDGE_EVAL_DIALOGUE_H
#define JUDGE_EVAL_DIALOGUE_H

#include "judge/build/launch.h"

struct dialogue {
    struct run_result submission, interactor;
    bool interactor_saw_end;
    bool silent;     /* the submission was stopped at the move limit */
    bool deadlocked; /* each was last seen waiting for the other */
    bool stalled;    /* the interactor used up the submission's time, or never ended */
};

/* Whether the interactor's finished run rejects the submission or fails, which ends both. */
typedef bool (*dialogue_is_over)(const struct run_result *interactor, void *context);

struct dialogue_request {
    struct launch *submission; /* runs in the worker's box */
    struct launch *interactor; /* runs in its jury box */
    dialogue_is_over is_over;
    void *context;
    struct buffer *transcript; /* gets the start of what was said; may be NULL */
};

bool dialogue_run(struct worker *worker, const struct dialogue_request *request,
                  struct dialogue *dialogue, struct error *error);

#endif
