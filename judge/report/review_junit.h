#ifndef JUDGE_REPORT_REVIEW_JUNIT_H
#define JUDGE_REPORT_REVIEW_JUNIT_H

#include "core/buffer.h"
#include "judge/verify/review.h"

/* Appends JUnit XML: a test case for each check, and one for each known submission. */
void review_to_junit(const struct review *review, struct buffer *xml);

#endif
