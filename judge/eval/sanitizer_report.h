/* The useful part of what ASan or UBSan printed. */
#ifndef JUDGE_EVAL_SANITIZER_REPORT_H
#define JUDGE_EVAL_SANITIZER_REPORT_H

#include "core/buffer.h"

#include <stdbool.h>

#define SANITIZER_REPORT "a sanitizer stopped the program: "

/* Appends SANITIZER_REPORT, then "FILE:LINE: what happened" and the callers, all printable. False
 * if the file, a run's stderr, tells of no fault of the program's. */
bool add_sanitizer_report(struct buffer *into, const char *path);

#endif
