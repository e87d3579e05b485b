#include "core/error.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

void error_set(struct error *error, enum status status, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    AUTO_FREE char *text = xvformat(format, values); /* a value may be the old text */
    va_end(values);
    error->status = status;
    snprintf(error->text, sizeof error->text, "%s", text);
}

void error_set_errno(struct error *error, enum status status, const char *format, ...)
{
    int cause = errno;
    va_list values;
    va_start(values, format);
    AUTO_FREE char *action = xvformat(format, values);
    va_end(values);
    error_set(error, status, "%s: %s", action, strerror(cause));
    errno = cause;
}

void error_prefix(struct error *error, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    AUTO_FREE char *context = xvformat(format, values);
    va_end(values);
    error_set(error, error->status, "%s: %s", context, error->text);
}
