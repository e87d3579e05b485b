/* Times, sizes and points as people write them. No locale affects these. */
#ifndef JUDGE_TASK_UNITS_H
#define JUDGE_TASK_UNITS_H

#include "core/error.h"

#include <stdint.h>

/* "0.1s", "100ms", "2m" or "1h"; a bare number is seconds. From 0 to a day. */
bool time_parse(const char *text, int64_t *time, struct error *error);
/* "512K", "32M", "32MiB", "1G" or "100B"; a bare number is MiB. From 0 to 1024G. */
bool size_parse(const char *text, int64_t *size, struct error *error);
/* A whole string that is one finite decimal number. */
bool number_parse(const char *text, double *number);

/* A value, so that `time_text(t).text` can be passed straight to printf. */
struct unit_text {
    char text[40];
};

/* Exact, and read back by the parsers: "0.1s", "32M". */
struct unit_text time_text(int64_t time);
struct unit_text size_text(int64_t size);
/* For sentences: "0.1 s", "32 MiB". */
struct unit_text time_words(int64_t time);
struct unit_text size_words(int64_t size);
/* At most two decimals, and no trailing zeros. */
struct unit_text points_text(double points);

/* "s" unless the count is 1. */
const char *plural_s(size_t count);

#endif
