/* Runs a submission against an interactor.
 *
 * No verdict depends on which of them the kernel runs first. We keep every pipe open, and drain it
 * once its listener is gone, so neither gets SIGPIPE. We hold back the end of the submission's
 * output until the interactor has read all the rest and asks for more. A rejection before that
 * point is of what the submission said, and stands whatever the submission did next. A rejection
 * after it is only of the silence, and the submission's own failure stands.
 *
 * The submission's wall deadline and move limit count only its own turns. Many times a second we
 * look at whose turn it is: the interactor's unless that waits, and ours while bytes wait to be
 * passed on.
 *
 * A move limit and a transcript need the words themselves, so then we relay them. Otherwise the two
 * are joined directly, and the kernel's counts of what each has read and written stand in for the
 * words. Where those leave the result in doubt, the dialogue ends with `needs_relay`. */
#ifndef JUDGE_EVAL_DIALOGUE_H
#define JUDGE_EVAL_DIALOGUE_H

#include "core/clock.h"
#include "judge/build/launch.h"

/* How often we look at whose turn it is. The first looks come sooner, and double up to it. */
#define DIALOGUE_TICK (20 * MILLISECOND)
#define DIALOGUE_FIRST_TICK (DIALOGUE_TICK / 8)
/* How long the setter's program may keep the submission waiting. */
#define DIALOGUE_PATIENCE (10 * SECOND)
/* A tick this late means that we were stopped, which a program with its own clock would notice. */
#define DIALOGUE_PAUSE SECOND

struct dialogue {
    struct run_result submission, interactor;
    bool interactor_saw_end;
    bool silent;      /* the submission was stopped at the move limit */
    bool deadlocked;  /* each was last seen waiting for the other */
    bool stalled;     /* the interactor kept the submission waiting, or never ended */
    bool held_up;     /* by a pause, or for far longer than the submission's turns took */
    bool needs_relay; /* nothing else here counts; never set if it was relayed */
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
    bool relayed;              /* even without a transcript or a move limit */
};

bool dialogue_run(const struct dialogue_request *request, struct dialogue *dialogue,
                  struct error *error);

#endif
