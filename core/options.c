#include "core/options.h"

#include "core/scan.h"

#include <string.h>

bool options_choose(const char *word, const char *const *choices, int *index, struct error *error)
{
    AUTO_BUFFER struct buffer listed = {NULL, 0, 0};
    for (int i = 0; choices[i]; i++) {
        if (strcmp(word, choices[i]) == 0) {
            *index = i;
            return true;
        }
        buffer_format(&listed, "%s%s", i == 0 ? "" : choices[i + 1] ? ", " : " or ", choices[i]);
    }
    const char *closest = text_closest(word, choices);
    if (closest)
        return fail(error, STATUS_USAGE, "'%s' is not known; did you mean '%s'?", word, closest);
    return fail(error, STATUS_USAGE, "'%s' is not known; use %s", word, buffer_text(&listed));
}

static bool read_option_number(const struct option_spec *spec, struct span text, long long *number,
                               struct error *error)
{
    if (span_to_integer(text, number) && *number >= spec->least && *number <= spec->most)
        return true;
    return fail(error, STATUS_USAGE, "'%s' is not a whole number from %lld to %lld",
                excerpt(text).text, spec->least, spec->most);
}

static bool read_option_range(const struct option_spec *spec, const char *text, struct error *error)
{
    const char *dots = strstr(text, "..");
    struct span first = {text, dots ? (size_t)(dots - text) : strlen(text)};
    long long low = 0;
    long long high = 0;
    if (!read_option_number(spec, first, &low, error) ||
        !read_option_number(spec, dots ? span_of(dots + 2) : first, &high, error))
        return false;
    if (low > high)
        return fail(error, STATUS_USAGE, "the range %s is empty", text);
    ((struct range *)spec->value)->low = (int)low;
    ((struct range *)spec->value)->high = (int)high;
    return true;
}

static bool store_option(const struct option_spec *spec, const char *text, struct error *error)
{
    switch (spec->kind) {
    case OPTION_FLAG:
        *(bool *)spec->value = true;
        return !text || fail(error, STATUS_USAGE, "it takes no value");
    case OPTION_TEXT:
        *(const char **)spec->value = text;
        return true;
    case OPTION_TEXTS:
        words_add((struct words *)spec->value, text);
        return true;
    case OPTION_NUMBER:
        return read_option_number(spec, span_of(text), (long long *)spec->value, error);
    case OPTION_RANGE:
        return read_option_range(spec, text, error);
    case OPTION_CHOICE:
        return options_choose(text, spec->choices, (int *)spec->value, error);
    }
    return false;
}

static const struct option_spec *find_option(const char *name, const struct option_spec *specs,
                                             size_t count, struct error *error)
{
    AUTO_WORDS struct words spellings = {NULL, 0};
    for (size_t i = 0; i < count; i++) {
        words_split(&spellings, specs[i].name);
        if (words_contain(&spellings, name))
            return &specs[i];
    }
    const char *closest = spellings.count && name[1] == '-'
                              ? text_closest(name, (const char *const *)spellings.items)
                              : NULL;
    if (closest)
        error_set(error, STATUS_USAGE, "unknown option %s; did you mean %s?", name, closest);
    else
        error_set(error, STATUS_USAGE, "unknown option %s", name);
    return NULL;
}

bool options_parse(int argc, char **argv, const struct option_spec *specs, size_t count,
                   struct words *operands, struct error *error)
{
    bool options_ended = false;
    for (int i = 1; i < argc; i++) {
        const char *word = argv[i];
        if (options_ended || word[0] != '-' || word[1] == '\0') {
            if (!operands)
                return fail(error, STATUS_USAGE, "unexpected argument '%s'", word);
            words_add(operands, word);
            continue;
        }
        if (strcmp(word, "--") == 0) {
            options_ended = true;
            continue;
        }
        size_t length = word[1] == '-' ? strcspn(word, "=") : 2;
        AUTO_FREE char *name = xstrndup(word, length);
        const struct option_spec *spec = find_option(name, specs, count, error);
        if (!spec)
            return false;
        const char *value = word[length] ? word + length + (word[length] == '=') : NULL;
        if (!value && spec->kind != OPTION_FLAG) {
            if (++i == argc)
                return fail(error, STATUS_USAGE, "%s needs a value", name);
            value = argv[i];
        }
        if (!store_option(spec, value, error))
            return fail_within(error, "%s", name);
    }
    return true;
}
