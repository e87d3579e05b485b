/* Braces in a generator's arguments: ranges, {2..5}, and lists, {path,star}. */
#include "judge/task/manifest.h"

#include "core/scan.h"
#include "core/text.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_ARGUMENTS = 4096 };

/* A range, or else one word. */
struct brace_item {
    struct span text;
    bool is_range;
    long long first, last;
};

struct braces {
    const char *start, *end; /* the braces included */
    struct brace_item *items;
    size_t count;
};

struct expansion {
    struct arena arena;
    struct braces *braces;
    size_t count;
    struct buffer done; /* the line so far */
    struct words *lines;
};

static void expansion_free(struct expansion *expansion)
{
    arena_free(&expansion->arena);
    buffer_free(&expansion->done);
}

static struct brace_item read_item(const char *start, const char *end)
{
    while (start < end && text_is_blank(*start))
        start++;
    while (start < end && text_is_blank(end[-1]))
        end--;
    struct brace_item item = {.text = {start, (size_t)(end - start)}};
    const char *dots = start + strspn(start, "-0123456789");
    item.is_range = text_starts_with(dots, "..") &&
                    dots + 2 + strspn(dots + 2, "-0123456789") == end &&
                    span_to_integer((struct span){start, (size_t)(dots - start)}, &item.first) &&
                    span_to_integer((struct span){dots + 2, (size_t)(end - dots - 2)}, &item.last);
    return item;
}

static bool fail_not_range(const struct node *line, const char *whole, struct error *error)
{
    return fail_at(error, line, "'%s' is not a range of whole numbers, such as {2..5}",
                   excerpt(span_of(whole)).text);
}

/* Other braces go to the generator as they are, but a slip would do so unnoticed. A list in quotes,
 * or with quotes in it, is the generator's own: it may be JSON. */
static bool read_braces(const struct node *line, const char *open, bool is_quoted,
                        struct expansion *expansion, struct error *error)
{
    AUTO_FREE char *inside = xstrndup(open + 1, strcspn(open + 1, "{}"));
    AUTO_FREE char *whole = xstrndup(open, strlen(inside) + 2);
    const char *close = open + 1 + strlen(inside);
    bool is_list = !is_quoted && strchr(inside, ',') && !strpbrk(inside, "'\"");
    if (is_list && *close != '}')
        return fail_at(error, line, "the list '%s' needs its }, and cannot hold other braces",
                       excerpt(span_of(whole)).text);
    if (!is_list && strcmp(whole, "{seed}") != 0 && text_closest(inside, NODE_KEYS("seed")))
        return fail_at(error, line, "'%s' is not known; did you mean '{seed}'?", whole);
    if (!is_list && !strstr(inside, ".."))
        return true;
    struct braces braces = {.start = open, .end = close + 1};
    for (const char *start = open + 1, *end; start <= close; start = end + 1) {
        end = is_list ? start + strcspn(start, ",}") : close;
        struct brace_item item = read_item(start, end);
        if (*close != '}' || (!item.is_range && memmem(start, (size_t)(end - start), "..", 2)))
            return fail_not_range(line, whole, error);
        *ARENA_APPEND(&expansion->arena, braces.items, braces.count) = item;
    }
    *ARENA_APPEND(&expansion->arena, expansion->braces, expansion->count) = braces;
    return true;
}

/* `rest` is what follows the braces before those of this index. */
static bool expand(struct expansion *expansion, size_t index, const char *rest)
{
    struct buffer *done = &expansion->done;
    if (index == expansion->count) {
        words_take(expansion->lines, xformat("%s%s", buffer_text(done), rest));
        return expansion->lines->count <= TASK_MOST_TESTS;
    }
    const struct braces *braces = &expansion->braces[index];
    buffer_add(done, rest, (size_t)(braces->start - rest));
    size_t size = done->size;
    for (size_t i = 0; i < braces->count; i++) {
        const struct brace_item *item = &braces->items[i];
        for (long long number = item->first;; number += item->first < item->last ? 1 : -1) {
            buffer_resize(done, size);
            if (item->is_range)
                buffer_format(done, "%lld", number);
            else
                buffer_add(done, item->text.start, item->text.size);
            if (!expand(expansion, index + 1, braces->end))
                return false;
            if (!item->is_range || number == item->last)
                break;
        }
    }
    return true;
}

bool expand_ranges(const struct node *line, struct words *lines, struct error *error)
{
    __attribute__((cleanup(expansion_free))) struct expansion expansion = {.lines = lines};
    AUTO_WORDS struct words words = {0};
    char quote = 0;
    if (line->kind != NODE_TEXT)
        return fail_at(error, line, "expected a generator's arguments; quote them");
    if (strlen(line->text) > LONGEST_ARGUMENTS)
        return fail_at(error, line, "arguments may be at most %d bytes long", LONGEST_ARGUMENTS);
    if (!words_split(&words, line->text))
        return fail_at(error, line, "a quote is not closed in these arguments");
    for (const char *at = line->text; *at; at++) {
        if (*at == quote)
            quote = 0;
        else if (!quote && (*at == '"' || *at == '\''))
            quote = *at;
        else if (*at == '{' && !read_braces(line, at, quote != 0, &expansion, error))
            return false;
    }
    return expand(&expansion, 0, line->text) ||
           fail_at(error, line, "this makes more than the limit of %d tests", TASK_MOST_TESTS);
}
