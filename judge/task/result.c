#include "judge/task/result.h"

#include <stdlib.h>

void test_result_free(struct test_result *result)
{
    free(result->message);
    result->message = NULL;
}

void test_result_copy(struct test_result *into, const struct test_result *from)
{
    free(into->message);
    *into = *from;
    into->message = from->message ? xstrdup(from->message) : NULL;
}

void test_result_set(struct test_result *result, enum verdict verdict, char *message)
{
    free(result->message);
    *result = (struct test_result){.verdict = verdict, .message = message};
}

void test_result_remark(struct test_result *result, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    AUTO_FREE char *line = xvformat(format, values);
    va_end(values);
    AUTO_FREE char *before = result->message;
    result->message = before ? xformat("%s\n%s", before, line) : xstrdup(line);
}
