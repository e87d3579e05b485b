#include "core/text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

struct span span_of(const char *text)
{
    struct span span = {text, strlen(text)};
    return span;
}

bool span_equals(struct span a, struct span b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.start, b.start, a.size) == 0);
}

bool span_is(struct span span, const char *text)
{
    return span.size == strlen(text) && memcmp(span.start, text, span.size) == 0;
}

bool text_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends_with(const char *text, const char *suffix)
{
    size_t length = strlen(text);
    return length >= strlen(suffix) && strcmp(text + length - strlen(suffix), suffix) == 0;
}

bool text_is_among(const char *word, const char *const *choices)
{
    while (*choices && strcasecmp(*choices, word) != 0)
        choices++;
    return *choices != NULL;
}

const char *text_next_line(const char *at)
{
    at += strcspn(at, "\n");
    return *at ? at + 1 : at;
}

char *text_replace(const char *text, const char *from, const char *to)
{
    struct buffer result = {NULL, 0, 0};
    for (const char *hit = strstr(text, from); hit; hit = strstr(text, from)) {
        buffer_add(&result, text, (size_t)(hit - text));
        buffer_add_text(&result, to);
        text = hit + strlen(from);
    }
    buffer_add_text(&result, text);
    return buffer_take(&result);
}

int text_natural_order(const char *left, const char *right)
{
    const char *a = left;
    const char *b = right;
    while (*a && *b) {
        if (isdigit((unsigned char)*a) && isdigit((unsigned char)*b)) {
            a += strspn(a, "0");
            b += strspn(b, "0");
            size_t a_digits = strspn(a, "0123456789");
            size_t b_digits = strspn(b, "0123456789");
            int order = a_digits == b_digits  ? strncmp(a, b, a_digits)
                        : a_digits < b_digits ? -1
                                              : 1;
            if (order)
                return order;
            a += a_digits;
            b += b_digits;
        } else if (*a != *b) {
            break;
        } else {
            a++;
            b++;
        }
    }
    return *a || *b ? (unsigned char)*a - (unsigned char)*b : strcmp(left, right);
}

enum { LONGEST_SUGGESTED_WORD = 40 };

/* Insertions, deletions, changes and swaps of neighbours, ignoring letter case. */
static int edit_distance(const char *a, const char *b)
{
    int cost[LONGEST_SUGGESTED_WORD + 1][LONGEST_SUGGESTED_WORD + 1];
    int a_length = (int)strnlen(a, LONGEST_SUGGESTED_WORD);
    int b_length = (int)strnlen(b, LONGEST_SUGGESTED_WORD);
    int best = 0;
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            best = i + j;
            if (i && j) {
                best = cost[i - 1][j - 1] + (strncasecmp(&a[i - 1], &b[j - 1], 1) != 0);
                if (cost[i - 1][j] + 1 < best)
                    best = cost[i - 1][j] + 1;
                if (cost[i][j - 1] + 1 < best)
                    best = cost[i][j - 1] + 1;
                if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1] &&
                    cost[i - 2][j - 2] + 1 < best)
                    best = cost[i - 2][j - 2] + 1;
            }
            cost[i][j] = best;
        }
    }
    return best;
}

const char *text_closest(const char *word, const char *const *choices)
{
    const char *closest = NULL;
    int least = strlen(word) < 5 ? 2 : 3;
    for (; *choices; choices++) {
        int distance = edit_distance(word, *choices);
        if (distance < least) {
            least = distance;
            closest = *choices;
        }
    }
    return closest;
}

size_t text_bom_size(const char *text, size_t size)
{
    return size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

size_t text_decode(const char *text, size_t size, uint32_t *character)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    unsigned char lead = size ? (unsigned char)text[0] : 0xFF;
    size_t length = lead < 0x80 ? 1 : lead < 0xC0 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (length == 0 || length > size || lead > 0xF4)
        return 0;
    uint32_t value = length == 1 ? lead : lead & (0xFFU >> (length + 1));
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80)
            return 0;
        value = value << 6 | (uint32_t)(text[i] & 0x3F);
    }
    *character = value;
    bool is_surrogate = value >= 0xD800 && value <= 0xDFFF;
    return value < smallest[length] || value > 0x10FFFF || is_surrogate ? 0 : length;
}

void text_encode(struct buffer *into, uint32_t character)
{
    static const unsigned char leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    int rest = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    buffer_add_char(into, (char)(leads[rest] | character >> (6 * rest)));
    while (rest-- > 0)
        buffer_add_char(into, (char)(0x80 | (character >> (6 * rest) & 0x3F)));
}

static void convert_from_utf16(struct buffer *text)
{
    const unsigned char *bytes = (const unsigned char *)text->data;
    size_t high = bytes[0] == 0xFF;
    struct buffer converted = {NULL, 0, 0};
    uint32_t first_half = 0;
    for (size_t at = 2; at + 1 < text->size; at += 2) {
        uint32_t unit = (uint32_t)bytes[at + high] << 8 | bytes[at + 1 - high];
        if (unit >> 10 == 0xD800 >> 10)
            first_half = unit & 0x3FF;
        else if (unit >> 10 == 0xDC00 >> 10)
            text_encode(&converted, 0x10000 + (first_half << 10 | (unit & 0x3FF)));
        else
            text_encode(&converted, unit);
    }
    buffer_free(text);
    *text = converted;
}

void text_tidy(struct buffer *text)
{
    if (text->size >= 2 &&
        (memcmp(text->data, "\xFF\xFE", 2) == 0 || memcmp(text->data, "\xFE\xFF", 2) == 0))
        convert_from_utf16(text);
    buffer_resize(text, text->size);
    size_t start = text_bom_size(text->data, text->size);
    if (start == 0 && !memchr(text->data, '\r', text->size))
        return;
    size_t kept = 0;
    for (size_t at = start; at < text->size; at++) {
        if (text->data[at] != '\r')
            text->data[kept++] = text->data[at];
        else if (text->data[at + 1] != '\n')
            text->data[kept++] = '\n';
    }
    buffer_resize(text, kept);
}

/* C1 controls, and the marks that reorder or hide what is shown. */
static bool is_invisible_control(uint32_t character)
{
    return (character >= 0x80 && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069) || character == 0xFEFF ||
           character == 0xFFFE || character == 0xFFFF;
}

/* Returns how many bytes of the text it used. */
static size_t add_printable_character(struct buffer *into, const char *text, size_t size,
                                      bool keep_lines)
{
    uint32_t character = 0;
    size_t length = text_decode(text, size, &character);
    bool is_layout = keep_lines && (*text == '\n' || *text == '\t');
    if (length == 0 || ((character < ' ' || character == 0x7F) && !is_layout))
        buffer_format(into, "\\x%02x", (unsigned char)*text);
    else if (is_invisible_control(character))
        buffer_format(into, "\\u%04x", character);
    else
        buffer_add(into, text, length);
    return length ? length : 1;
}

void text_add_printable(struct buffer *into, struct span text, bool keep_lines)
{
    for (size_t at = 0; at < text.size;)
        at += add_printable_character(into, text.start + at, text.size - at, keep_lines);
}

char *text_printable(const char *text, bool keep_lines)
{
    struct buffer shown = {NULL, 0, 0};
    text_add_printable(&shown, span_of(text), keep_lines);
    return buffer_take(&shown);
}

struct excerpt excerpt(struct span text)
{
    struct excerpt result;
    AUTO_BUFFER struct buffer shown = {NULL, 0, 0};
    size_t at = 0;
    while (at < text.size && shown.size < sizeof result.text - sizeof "\\u0000...")
        at += add_printable_character(&shown, text.start + at, text.size - at, false);
    snprintf(result.text, sizeof result.text, "%s%s", buffer_text(&shown),
             at < text.size ? "..." : "");
    return result;
}
