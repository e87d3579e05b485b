/* A submission that is built together with the task's grader. */
#ifndef JUDGE_BUILD_WITH_GRADER_H
#define JUDGE_BUILD_WITH_GRADER_H

#include "judge/build/sources.h"

/* Adds the files of the submission's language, which is NULL for an executable. A submission that
 * cannot be built with them is STATUS_FINDING. */
bool add_grader(struct sources *sources, const struct grader *grader,
                const struct languages *languages, struct error *error);
/* Whether it includes a header of the grader's, so that the compiler checks its declarations. */
bool includes_graders_header(const struct sources *sources);
/* Opens a compiler's messages with a plain sentence, if they show that the two do not fit. */
void explain_misfit(const struct sources *sources, char **messages);

#endif
