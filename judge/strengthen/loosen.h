/* An inferred description allows only what the tests have, and so lacks just what they lack. This
 * asks the validator how much more is legal. */
#ifndef JUDGE_STRENGTHEN_LOOSEN_H
#define JUDGE_STRENGTHEN_LOOSEN_H

#include "judge/input/draw.h"
#include "judge/input/infer.h"
#include "judge/stress/trial.h"

/* Appends an input of a description, with one more condition unless `where` is NULL. The request's
 * groups, if it has any, must have that condition's flag set. */
bool draw_text(const char *description, const char *where, struct draw_request request,
               struct buffer *into);

/* Moves each bound to the validator's own for the groups of `like`, and drops the relations that
 * it does not ask for. NULL if it refuses what is drawn. The caller frees the text. */
char *loosen_description(struct worker *worker, const struct toolset *toolset,
                         const struct test *like, const struct inference *inference);

#endif
