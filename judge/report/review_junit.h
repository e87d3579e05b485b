#ifndef JUDGE_REPORT_REVIEW_JUNIT_H
#define JUDGE_REPORT_REVIEW_JUNIT_H

#include "core/buffer.h"
#include "judge/verify/review.h"

/* Appends a test suite: a test case for each check, and one for each known submission. */
void review_to_junit(const struct review *review, struct buffer *xml);
/* Appends a suite of one failed case, for a problem that could not be reviewed. */
void failure_to_junit(const char *name, const char *message, struct buffer *xml);
/* Appends the JUnit XML file that holds these suites. */
void junit_document(const struct buffer *suites, struct buffer *xml);

#endif
