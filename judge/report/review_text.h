/* What verify finds, for a terminal. */
#ifndef JUDGE_REPORT_REVIEW_TEXT_H
#define JUDGE_REPORT_REVIEW_TEXT_H

#include "judge/verify/review.h"

#include <stdio.h>

void print_check(FILE *stream, const struct check *check);
/* Known submissions by tests. Prints nothing if there are none. */
void print_review_grid(FILE *stream, const struct review *review);
/* Each known submission's slowest test, from the fastest submission to the slowest. */
void print_review_times(FILE *stream, const struct review *review);
/* One line, which says whether all is well. */
void print_review_summary(FILE *stream, const struct review *review);

#endif
