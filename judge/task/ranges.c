#include "judge/task/manifest.h"

#include "core/scan.h"
#include "core/text.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_ARGUMENTS = 4096 };

struct brace_range {
    const char *start, *end; /* the braces included */
    long long first, last;
};

static bool find_range(const char *text, struct brace_range *range)
{
    for (const char *open = strchr(text, '{'); open; open = strchr(open + 1, '{')) {
        const char *dots = open + 1 + strspn(open + 1, "-0123456789");
        if (!text_starts_with(dots, ".."))
            continue;
        const char *close = dots + 2 + strspn(dots + 2, "-0123456789");
        range->start = open;
        range->end = close + 1;
        if (*close == '}' &&
            span_to_integer((struct span){open + 1, (size_t)(dots - open - 1)}, &range->first) &&
            span_to_integer((struct span){dots + 2, (size_t)(close - dots - 2)}, &range->last))
            return true;
    }
    return false;
}

/* `done` is what came before `rest`, already expanded. */
static bool expand(struct buffer *done, const char *rest, struct words *lines)
{
    struct brace_range range;
    if (!find_range(rest, &range)) {
        words_take(lines, xformat("%s%s", buffer_text(done), rest));
        return lines->count <= TASK_MOST_TESTS;
    }
    buffer_add(done, rest, (size_t)(range.start - rest));
    size_t size = done->size;
    for (long long number = range.first;; number += range.first < range.last ? 1 : -1) {
        buffer_resize(done, size);
        buffer_format(done, "%lld", number);
        if (!expand(done, range.end, lines))
            return false;
        if (number == range.last)
            return true;
    }
}

/* Other braces go to the generator as they are, but a slip would do so unnoticed. */
static bool check_braces(const struct node *line, struct error *error)
{
    for (const char *open = strchr(line->text, '{'); open; open = strchr(open + 1, '{')) {
        AUTO_FREE char *inside = xstrndup(open + 1, strcspn(open + 1, "{}"));
        AUTO_FREE char *whole = xstrndup(open, strlen(inside) + 2);
        struct brace_range range;
        if (strcmp(whole, "{seed}") != 0 && text_closest(inside, NODE_KEYS("seed")))
            return fail_at(error, line, "'%s' is not known; did you mean '{seed}'?", whole);
        if (strstr(inside, "..") && !find_range(whole, &range))
            return fail_at(error, line, "'%s' is not a range of whole numbers, such as {2..5}",
                           excerpt(span_of(whole)).text);
    }
    return true;
}

bool expand_ranges(const struct node *line, struct words *lines, struct error *error)
{
    AUTO_BUFFER struct buffer done = {0};
    AUTO_WORDS struct words words = {0};
    if (line->kind != NODE_TEXT)
        return fail_at(error, line, "expected a generator's arguments; quote them");
    if (strlen(line->text) > LONGEST_ARGUMENTS)
        return fail_at(error, line, "arguments may be at most %d bytes long", LONGEST_ARGUMENTS);
    if (!words_split(&words, line->text))
        return fail_at(error, line, "a quote is not closed in these arguments");
    return check_braces(line, error) &&
           (expand(&done, line->text, lines) ||
            fail_at(error, line, "this makes more than the limit of %d tests", TASK_MOST_TESTS));
}
