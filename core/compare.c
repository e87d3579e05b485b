#include "core/compare.h"

#include "core/alloc.h"
#include "core/scan.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { CONTEXT_BYTES = 20, LONGEST_NUMBER = 1000 };

/* A place in one of the two texts. */
struct compared {
    struct scanner scanner;
    const char *start;
    struct span gap;   /* the white space before the token */
    struct span token; /* empty at the end */
    int breaks;        /* line breaks in the gap */
};

static struct span span_between(const char *start, const char *end)
{
    struct span span = {start, (size_t)(end - start)};
    return span;
}

static void next_token(struct compared *reader)
{
    const char *before = reader->scanner.next;
    int line = reader->scanner.line;
    if (!scan_token(&reader->scanner, &reader->token))
        reader->token = span_between(reader->scanner.end, reader->scanner.end);
    reader->gap = span_between(before, reader->token.start);
    reader->breaks = reader->scanner.line - line;
}

static bool same_bytes(struct span left, struct span right)
{
    return left.size == right.size && memcmp(left.start, right.start, left.size) == 0;
}

bool span_to_real(struct span token, double *value)
{
    char digits[LONGEST_NUMBER + 1];
    char *end = NULL;
    if (token.size == 0 || token.size > LONGEST_NUMBER)
        return false;
    memcpy(digits, token.start, token.size);
    digits[token.size] = '\0';
    if (strspn(digits, "0123456789+-.eE") != token.size)
        return false;
    *value = strtod(digits, &end);
    return *end == '\0' && isfinite(*value);
}

/* fmax would need libm. */
static double larger(double left, double right)
{
    return left > right ? left : right;
}

static bool within_tolerance(const struct comparison *how, struct span got, struct span wanted)
{
    double value = 0;
    double due = 0;
    if (!span_to_real(wanted, &due) || !span_to_real(got, &value))
        return false;
    double allowed = larger(how->has_absolute ? how->absolute : 0,
                            how->has_relative ? how->relative * fabs(due) : 0);
    /* An error of exactly the tolerance must pass, however the decimals were rounded to binary. */
    double rounding = 4e-16 * larger(fabs(due), allowed);
    return fabs(value - due) <= allowed + (rounding < allowed * 1e-3 ? rounding : allowed * 1e-3);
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

static bool is_indented(const struct compared *reader)
{
    return reader->gap.size > 0 && reader->gap.start[reader->gap.size - 1] != '\n';
}

static bool gaps_match(const struct comparison *how, const struct compared *got,
                       const struct compared *wanted, bool first)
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
    const char *to = (const char *)memchr(at, '\n', (size_t)(end - at));
    to = to ? to : end;
    while (to > at && to[-1] == '\r')
        to--;
    buffer_format(into, "'%s%s'", from > start && from[-1] != '\n' ? "..." : "",
                  excerpt(span_between(from, to)).text);
}

static int line_of(const char *start, const char *at)
{
    int line = 1;
    while ((start = (const char *)memchr(start, '\n', (size_t)(at - start)))) {
        line++;
        start++;
    }
    return line;
}

/* The place to show, or NULL if the text has ended. If this text's line ended while the other's
 * went on, that is the short line, and not the one after it. */
static const char *place_of(const struct compared *reader, const struct compared *other,
                            bool by_line)
{
    bool ended_first = by_line && (reader->breaks > 0 || reader->token.size == 0) &&
                       other->breaks == 0 && other->token.size > 0 &&
                       reader->gap.start > reader->start;
    return ended_first ? reader->gap.start : reader->token.size > 0 ? reader->token.start : NULL;
}

static void add_place(struct buffer *into, const struct compared *reader, const char *at)
{
    if (at)
        add_line_around(into, reader->start, reader->scanner.end, at);
    else
        buffer_add_text(into, reader->gap.start == reader->start ? "an empty output"
                                                                 : "the end of the output");
}

static char *describe_difference(const struct compared *got, const struct compared *wanted,
                                 bool by_line)
{
    struct buffer text = {NULL, 0, 0};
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
                   excerpt(span_between(answer.start + from, answer.start + answer.size)).text,
                   excerpt(span_between(output.start + from, output.start + output.size)).text);
}

static struct compared reader_of(struct span text)
{
    struct compared reader;
    memset(&reader, 0, sizeof reader);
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
    bool rejects_bom = how->kind == COMPARE_TOKENS ? how->reject_bom : how->kind != COMPARE_DIFF;
    if (rejects_bom &&
        text_bom_size(output.start, output.size) > text_bom_size(answer.start, answer.size))
        return xstrdup("line 1: the output opens with a byte order mark");
    struct compared got = reader_of(output);
    struct compared wanted = reader_of(answer);
    bool by_line = how->kind != COMPARE_TOKENS || how->by_line;
    for (bool first = true; first || got.token.size > 0; first = false) {
        next_token(&got);
        next_token(&wanted);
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
        return describe_difference(&got, &wanted, by_line);
    }
    return NULL;
}
