#include "judge/eval/compare.h"

#include "core/file.h"
#include "core/scan.h"
#include "judge/task/units.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <sys/mman.h>

enum { CONTEXT_BYTES = 20, LONGEST_NUMBER = 1000, SMALLEST_MAPPED = 256 * KIB };

/* A place in one of the two texts. */
struct reader {
    struct scanner scanner;
    const char *start;
    struct span gap;   /* the white space before the token */
    struct span token; /* empty at the end */
    int breaks;        /* line breaks in the gap */
};

static void advance(struct reader *reader)
{
    const char *before = reader->scanner.next;
    int line = reader->scanner.line;
    if (!scan_token(&reader->scanner, &reader->token))
        reader->token = (struct span){reader->scanner.end, 0};
    reader->gap = (struct span){before, (size_t)(reader->token.start - before)};
    reader->breaks = reader->scanner.line - line;
}

static bool same_bytes(struct span left, struct span right)
{
    return left.size == right.size && memcmp(left.start, right.start, left.size) == 0;
}

static bool read_real(struct span token, double *value)
{
    char digits[LONGEST_NUMBER + 1];
    if (token.size > LONGEST_NUMBER || memchr(token.start, '\0', token.size))
        return false;
    memcpy(digits, token.start, token.size);
    digits[token.size] = '\0';
    return number_parse(digits, value);
}

static bool within_tolerance(const struct comparison *how, struct span got, struct span wanted)
{
    double value = 0;
    double due = 0;
    if (!read_real(wanted, &due) || !read_real(got, &value))
        return false;
    double allowed = fmax(how->has_absolute ? how->absolute : 0,
                          how->has_relative ? how->relative * fabs(due) : 0);
    /* An error of exactly the tolerance must pass, however the decimals were rounded to binary. */
    return fabs(value - due) <= allowed + fmin(allowed * 1e-3, 4e-16 * fmax(fabs(due), allowed));
}

static bool tokens_match(const struct comparison *how, struct span got, struct span wanted)
{
    if (same_bytes(got, wanted))
        return true;
    if (how->kind != COMPARE_TOKENS)
        return false;
    if ((how->has_absolute || how->has_relative) && within_tolerance(how, got, wanted))
        return true;
    for (size_t i = 0; how->ignore_case && got.size == wanted.size && i < got.size; i++)
        if (tolower((unsigned char)got.start[i]) != tolower((unsigned char)wanted.start[i]))
            return false;
    return how->ignore_case && got.size == wanted.size;
}

static bool is_indented(const struct reader *reader)
{
    return reader->gap.size > 0 && reader->gap.start[reader->gap.size - 1] != '\n';
}

static bool gaps_match(const struct comparison *how, const struct reader *got,
                       const struct reader *wanted, bool first)
{
    if (how->kind == COMPARE_TOKENS && how->exact_space)
        return same_bytes(got->gap, wanted->gap);
    if (got->token.size == 0 && wanted->token.size == 0)
        return true;
    if (how->kind == COMPARE_STRICT_DIFF && is_indented(got) != is_indented(wanted))
        return false;
    if (how->kind == COMPARE_DIFF || how->kind == COMPARE_STRICT_DIFF)
        return first || (got->breaks > 0) == (wanted->breaks > 0);
    return !(how->by_line || how->kind == COMPARE_WHITE_DIFF) || got->breaks == wanted->breaks;
}

/* The line that holds `at`, or the part of a long one around it. */
static void add_line_around(struct buffer *into, const char *start, const char *end, const char *at)
{
    const char *from = at;
    while (from > start && from[-1] != '\n' && at - from < CONTEXT_BYTES)
        from--;
    const char *to = memchr(at, '\n', (size_t)(end - at));
    to = to ? to : end;
    while (to > at && to[-1] == '\r')
        to--;
    buffer_format(into, "'%s%s'", from > start && from[-1] != '\n' ? "..." : "",
                  excerpt((struct span){from, (size_t)(to - from)}).text);
}

static int line_of(const char *start, const char *at)
{
    int line = 1;
    while ((start = memchr(start, '\n', (size_t)(at - start)))) {
        line++;
        start++;
    }
    return line;
}

/* Where a text differs, or NULL if it has ended. A line that ended while the other text's went on
 * is shown itself, and not the next one. */
static const char *place_of(const struct reader *reader, const struct reader *other, bool by_line)
{
    bool ended_first = by_line && (reader->breaks > 0 || reader->token.size == 0) &&
                       other->breaks == 0 && other->token.size > 0 &&
                       reader->gap.start > reader->start;
    return ended_first ? reader->gap.start : reader->token.size > 0 ? reader->token.start : NULL;
}

static void add_place(struct buffer *into, const struct reader *reader, const char *at)
{
    if (at)
        add_line_around(into, reader->start, reader->scanner.end, at);
    else
        buffer_add_text(into, reader->gap.start == reader->start ? "an empty output"
                                                                 : "the end of the output");
}

static char *describe(const struct reader *got, const struct reader *wanted, bool by_line)
{
    struct buffer text = {0};
    const char *got_at = place_of(got, wanted, by_line);
    const char *wanted_at = place_of(wanted, got, by_line);
    buffer_format(&text, "line %d: expected ",
                  got_at ? line_of(got->start, got_at) : wanted->scanner.line);
    add_place(&text, wanted, wanted_at);
    buffer_add_text(&text, ", got ");
    add_place(&text, got, got_at);
    return buffer_take(&text);
}

static char *compare_bytes(struct span output, struct span answer)
{
    size_t at = 0;
    while (at < output.size && at < answer.size && output.start[at] == answer.start[at])
        at++;
    size_t from = at;
    while (from > 0 && output.start[from - 1] != '\n' && at - from < CONTEXT_BYTES)
        from--;
    return xformat("line %d, byte %zu: expected '%s', got '%s'",
                   line_of(output.start, output.start + at), at + 1,
                   excerpt((struct span){answer.start + from, answer.size - from}).text,
                   excerpt((struct span){output.start + from, output.size - from}).text);
}

static struct reader reader_of(struct span text)
{
    struct reader reader = {0};
    scan_start(&reader.scanner, text.start, text.size);
    reader.start = reader.scanner.next;
    return reader;
}

char *compare_texts(const struct comparison *how, struct span output, struct span answer)
{
    if (same_bytes(output, answer))
        return NULL;
    if (how->kind == COMPARE_EXACT)
        return compare_bytes(output, answer);
    if (how->kind != COMPARE_DIFF && how->kind != COMPARE_TOKENS &&
        text_bom_size(output.start, output.size) > text_bom_size(answer.start, answer.size))
        return xstrdup("line 1: the output opens with a byte order mark");
    struct reader got = reader_of(output);
    struct reader wanted = reader_of(answer);
    bool by_line = how->kind != COMPARE_TOKENS || how->by_line;
    for (bool first = true; first || got.token.size > 0; first = false) {
        advance(&got);
        advance(&wanted);
        bool same_tokens = tokens_match(how, got.token, wanted.token);
        if (same_tokens && gaps_match(how, &got, &wanted, first))
            continue;
        if (same_tokens && how->kind == COMPARE_TOKENS)
            return xformat("line %d: the white space differs: expected '%s', got '%s'",
                           line_of(got.start, got.gap.start), excerpt(wanted.gap).text,
                           excerpt(got.gap).text);
        if (same_tokens && how->kind == COMPARE_STRICT_DIFF &&
            (first || (got.breaks && wanted.breaks)))
            return xformat("line %d: expected %s blank at its start", got.scanner.line,
                           is_indented(&wanted) ? "a" : "no");
        return describe(&got, &wanted, by_line);
    }
    return NULL;
}

/* A large file is mapped, so that only as much as is compared takes memory. */
struct contents {
    struct span text;
    struct buffer small;
    void *mapping;
};

static void contents_free(struct contents *contents)
{
    buffer_free(&contents->small);
    if (contents->mapping)
        munmap(contents->mapping, contents->text.size);
}

static bool contents_load(const struct test_file *file, struct contents *contents,
                          struct error *error)
{
    size_t size = (size_t)file->version.size;
    if (size >= SMALLEST_MAPPED) {
        void *mapping = mmap(NULL, size, PROT_READ, MAP_PRIVATE, file->fd, 0);
        if (mapping == MAP_FAILED)
            return fail_errno(error, STATUS_FAULT, "cannot read %s", file->path);
        contents->mapping = mapping;
        contents->text = (struct span){mapping, size};
        return true;
    }
    bool loaded = fd_read(file->fd, file->path, SMALLEST_MAPPED, &contents->small, error);
    contents->text = (struct span){buffer_text(&contents->small), contents->small.size};
    return loaded;
}

bool compare_files(const struct comparison *how, const struct test_file *output,
                   const struct test_file *answer, char **difference, struct error *error)
{
    __attribute__((cleanup(contents_free))) struct contents got = {0};
    __attribute__((cleanup(contents_free))) struct contents wanted = {0};
    if (!contents_load(output, &got, error) || !contents_load(answer, &wanted, error))
        return false;
    *difference = compare_texts(how, got.text, wanted.text);
    return true;
}
