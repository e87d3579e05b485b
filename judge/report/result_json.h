/* A submission's result as JSON. docs/verdicts.md lists the keys. */
#ifndef JUDGE_REPORT_RESULT_JSON_H
#define JUDGE_REPORT_RESULT_JSON_H

#include "judge/task/score.h"

#include <jansson.h>

/* For json_dump*: prints 0.8 as 0.8. */
#define JSON_SHORT_REALS JSON_REAL_PRECISION(12)

/* Each returns a new reference. */
json_t *result_to_json(const struct task *task, const char *submission,
                       const struct submission_result *result);
/* Any bytes: those that are not UTF-8 are written as \xNN. NULL gives "". */
json_t *text_to_json(const char *text);
/* A whole number has no decimal point. */
json_t *number_to_json(double number);

#endif
