#include "judge/task/units.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

struct unit {
    const char *name;
    int64_t worth;
};

static const struct unit time_units[] = {{"", SECOND},
                                         {"s", SECOND},
                                         {"ms", MILLISECOND},
                                         {"m", 60 * SECOND},
                                         {"min", 60 * SECOND},
                                         {"h", 3600 * SECOND},
                                         {0}};
static const struct unit size_units[] = {{"", MIB},    {"B", 1},    {"K", KIB},   {"KB", KIB},
                                         {"KiB", KIB}, {"M", MIB},  {"MB", MIB},  {"MiB", MIB},
                                         {"G", GIB},   {"GB", GIB}, {"GiB", GIB}, {0}};

bool number_parse(const char *text, double *number)
{
    char *end = NULL;
    if (text[strspn(text, "0123456789+-.eE")] != '\0')
        return false;
    *number = strtod(text, &end);
    return end != text && *end == '\0' && isfinite(*number);
}

static bool parse_with_unit(const char *text, const struct unit *units, int64_t most,
                            int64_t *value)
{
    size_t digits = strspn(text, "0123456789.");
    AUTO_FREE char *written = xstrndup(text, digits);
    const char *name = text + digits + strspn(text + digits, " ");
    double number = 0;
    while (units->name && strcasecmp(units->name, name) != 0)
        units++;
    if (!units->name || !number_parse(written, &number) ||
        number * (double)units->worth > (double)most)
        return false;
    *value = llround(number * (double)units->worth);
    return true;
}

bool time_parse(const char *text, int64_t *time, struct error *error)
{
    return parse_with_unit(text, time_units, 24 * 3600 * SECOND, time) ||
           fail(error, STATUS_USAGE, "'%s' is not a time of up to a day, such as 0.1s or 250ms",
                excerpt(span_of(text)).text);
}

bool size_parse(const char *text, int64_t *size, struct error *error)
{
    return parse_with_unit(text, size_units, 1024 * GIB, size) ||
           fail(error, STATUS_USAGE, "'%s' is not a size of up to 1024G, such as 512K or 32M",
                excerpt(span_of(text)).text);
}

static struct unit_text decimal(double number, int places, const char *unit)
{
    struct unit_text out;
    char digits[32];
    snprintf(digits, sizeof digits, "%.*f", places, number);
    size_t length = strlen(digits);
    while (strchr(digits, '.') && strchr("0.", digits[length - 1]))
        digits[--length] = '\0';
    snprintf(out.text, sizeof out.text, "%s%s", digits, unit);
    return out;
}

struct unit_text time_text(int64_t time)
{
    return decimal((double)time / SECOND, 6, "s");
}

struct unit_text size_text(int64_t size)
{
    if (size % (int64_t)MIB == 0)
        return decimal((double)size / MIB, 0, "M");
    return size % (int64_t)KIB == 0 ? decimal((double)size / KIB, 0, "K")
                                    : decimal((double)size, 0, "B");
}

struct unit_text time_words(int64_t time)
{
    return decimal((double)time / SECOND, 3, " s");
}

struct unit_text size_words(int64_t size)
{
    return size >= (int64_t)MIB ? decimal((double)size / MIB, 1, " MiB")
                                : decimal((double)size / KIB, 1, " KiB");
}

struct unit_text points_text(double points)
{
    return decimal(points, 2, "");
}

const char *plural_s(size_t count)
{
    return count == 1 ? "" : "s";
}
