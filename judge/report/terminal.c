#include "judge/report/terminal.h"

#include "core/clock.h"
#include "core/text.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

static bool is_fancy(FILE *stream)
{
    const char *refusal = getenv("NO_COLOR");
    const char *kind = getenv("TERM");
    return !(refusal && *refusal) && !(kind && strcmp(kind, "dumb") == 0) && isatty(fileno(stream));
}

enum style verdict_style(enum verdict verdict)
{
    if (verdict == VERDICT_JE)
        return STYLE_ALARM;
    if (verdict == VERDICT_NONE)
        return STYLE_FAINT;
    return verdict == VERDICT_AC ? STYLE_GOOD : verdict == VERDICT_PA ? STYLE_WARNING : STYLE_BAD;
}

static char *printable(const char *format, va_list values, bool keep_lines)
{
    AUTO_FREE char *text = xvformat(format, values);
    return text_printable(text, keep_lines);
}

void print_styled(FILE *stream, enum style style, const char *format, ...)
{
    static const char *const codes[] = {
        [STYLE_BOLD] = "1",     [STYLE_FAINT] = "2", [STYLE_GOOD] = "32",
        [STYLE_WARNING] = "33", [STYLE_BAD] = "31",  [STYLE_ALARM] = "1;35"};
    va_list values;
    va_start(values, format);
    AUTO_FREE char *text = printable(format, values, true);
    va_end(values);
    if (style != STYLE_PLAIN && is_fancy(stream))
        fprintf(stream, "\033[%sm%s\033[0m", codes[style], text);
    else
        fputs(text, stream);
}

void print_indented(FILE *stream, int indent, const char *text)
{
    while (text && *text) {
        size_t length = strcspn(text, "\n");
        print_styled(stream, STYLE_PLAIN, "%*s%.*s\n", indent, "", (int)length, text);
        text += length + (text[length] == '\n');
    }
}

/* wcwidth would need a locale, which many machines lack. */
void print_file(const char *name, const char *meaning, const struct buffer *text)
{
    enum { MOST_SHOWN_BYTES = 2000, MOST_SHOWN_LINES = 40 };
    size_t lines = 0;
    for (size_t i = 0; i < text->size && i <= MOST_SHOWN_BYTES; i++)
        lines += text->data[i] == '\n';
    print_styled(stdout, STYLE_BOLD, "%s", name);
    if (text->size == 0) {
        printf(", %s: empty\n", meaning);
    } else if (text->size > MOST_SHOWN_BYTES || lines > MOST_SHOWN_LINES) {
        printf(", %s: %zu bytes\n", meaning, text->size);
    } else {
        AUTO_BUFFER struct buffer shown = {0};
        text_add_printable(&shown, (struct span){text->data, text->size}, true);
        printf(", %s:\n", meaning);
        print_indented(stdout, 4, shown.data);
    }
}

int text_width(const char *text)
{
    int width = 0;
    for (size_t at = 0, size = strlen(text); at < size;) {
        uint32_t code = 0;
        size_t length = text_decode(text + at, size - at, &code);
        bool is_wide = (code >= 0x2E80 && code < 0xD7A4) || (code >= 0xFF00 && code < 0xFF61) ||
                       code >= 0x1F300;
        width += code >= 0x300 && code < 0x370 ? 0 : 1 + is_wide;
        at += length ? length : 1;
    }
    return width;
}

void print_message(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    AUTO_FREE char *text = printable(format, values, true);
    va_end(values);
    fflush(stdout);
    fprintf(stderr, "assize: %s\n", text);
}

bool status_line_is_due(struct status_line *line)
{
    int64_t last = line->shown_at;
    int64_t now = clock_now();
    return now - last >= SECOND / 10 &&
           atomic_compare_exchange_strong(&line->shown_at, &last, now) && is_fancy(stderr);
}

void status_line_show(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    AUTO_FREE char *text = printable(format, values, false);
    va_end(values);
    /* With wrapping off, a narrow terminal cuts the line instead of scrolling. */
    fprintf(stderr, ERASE_LINE "\033[?7l%s\033[?7h", text);
}

void status_line_clear(struct status_line *line)
{
    if (atomic_exchange(&line->shown_at, 0) && is_fancy(stderr))
        fputs(ERASE_LINE, stderr);
}
