/* Runs a submission against an interactor.
 *
 * Everything that the two say passes through us, so that no verdict depends on which of them the
 * kernel runs first. We keep every pipe open and drained, so neither gets SIGPIPE. We hold back the
 * end of the submission's output until the interactor has read all the rest and asks for more. A
 * rejection before that point is of what the submission said, and stands whatever the submission
 * did next. A rejection after it is only of the silence, and the submission's own failure stands.
 *
 * The submission's wall deadline and move limit count only its own turns. Many times a second we
 * look at whose turn it is: the interactor's unless that waits, and ours while bytes wait to be
 * passed on. */
#ifndef JUDGE_EVAL_DIALOGUE_H
#define JUDGE_EVAL_DIALOGUE_H

#include "judge/build/launch.h"

struct dialogue {
    struct run_result submission, interactor;
    bool interactor_saw_end;
    bool silent;     /* the submission was stopped at the move limit */
    bool deadlocked; /* each was last seen waiting for the other */
    bool stalled;    /* the interactor kept the submission waiting, or never ended */
    bool held_up;    /* by a pause, or for far longer than the submission's turns took */
};

/* Whether the interactor's finished run rejects the submission or fails, which ends both. */
typedef bool (*dialogue_is_over)(const struct run_result *interactor, void *context);

struct dialogue_request {
    struct party {
        struct launch *launch;
        struct box *box;
    } submission, interactor;
    dialogue_is_over is_over;
    void *context;
    struct buffer *transcript; /* gets the start of what was said; may be NULL */
};

bool dialogue_run(const struct dialogue_request *request, struct dialogue *dialogue,
                  struct error *error);

#endif
