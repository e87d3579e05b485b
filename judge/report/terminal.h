/* Colour and progress, on a terminal only. */
#ifndef JUDGE_REPORT_TERMINAL_H
#define JUDGE_REPORT_TERMINAL_H

#include "core/buffer.h"
#include "core/error.h"
#include "judge/task/verdict.h"

#include <stdint.h>
#include <stdio.h>

enum style {
    STYLE_PLAIN,
    STYLE_BOLD,
    STYLE_FAINT,
    STYLE_GOOD,
    STYLE_WARNING,
    STYLE_BAD,
    STYLE_ALARM
};

enum style verdict_style(enum verdict verdict);
/* Prints text, in colour if the stream is a terminal and NO_COLOR is not set. Control characters
 * other than tabs and newlines are shown as escapes, so the values may be anyone's. */
void print_styled(FILE *stream, enum style style, const char *format, ...) PRINTF_LIKE(3, 4);
/* Prints each line of a text after an indent. */
void print_indented(FILE *stream, int indent, const char *text);
/* A file's name and meaning, and its text, or only its size if that is long. */
void print_file(const char *name, const char *meaning, const struct buffer *text);
/* How many columns UTF-8 text takes on a terminal. */
int text_width(const char *text);

/* "assize: " and the text, on stderr. */
void print_message(const char *format, ...) PRINTF_LIKE(1, 2);

/* A line on stderr that rewrites itself. Zero it to start. Workers may share one. */
struct status_line {
    _Atomic int64_t shown_at;
};

/* Whether it is time to show it again: at most ten times a second, and never off a terminal. */
bool status_line_is_due(struct status_line *line);
void status_line_show(const char *format, ...) PRINTF_LIKE(1, 2);
void status_line_clear(struct status_line *line);

#endif
