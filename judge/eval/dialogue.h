/* Runs a submission against an interactor.
 *
 * No verdict depends on which of them the kernel runs first. We keep every pipe open, and drain it
 * once its listener is gone, so neither gets SIGPIPE. We hold back the end of the submission's
 * output until the interactor has read all the rest and asks for more. A rejection before that
 * point is of what the submission said, and stands whatever the submission did next. A rejection
 * after it is only of the silence, and the submission's own failure stands.
 *
 * For turn_clock.h, it is the interactor's turn unless that waits.
 *
 * A move limit and a transcript need the words themselves, so then we relay them. Otherwise the two
 * are joined directly, and the kernel's counts of what each has read and written stand in for the
 * words. Where those leave the result in doubt, the dialogue ends with `needs_relay`. */
#ifndef JUDGE_EVAL_DIALOGUE_H
#define JUDGE_EVAL_DIALOGUE_H

#include "judge/build/launch.h"
#include "judge/eval/turn_clock.h"

struct dialogue {
    struct run_result submission, interactor;
    bool interactor_saw_end;
    struct turn_findings turns;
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
    struct buffer *transcript; /* gets what was said, up to 1 MiB; may be NULL */
    bool relayed;              /* even without a transcript or a move limit */
};

bool dialogue_run(const struct dialogue_request *request, struct dialogue *dialogue,
                  struct error *error);

#endif
