/* C and C++ source, one line at a time as the preprocessor sees it. */
#ifndef JUDGE_SOURCE_FLATTEN_LINES_H
#define JUDGE_SOURCE_FLATTEN_LINES_H

#include "core/text.h"

struct source_line {
    struct span text;      /* with its newline, and any lines that a comment or backslash joins */
    int height;            /* how many newlines that is */
    bool is_blank;         /* nothing but white space and comments */
    struct span directive; /* "include", "endif"; empty if the line is no directive */
    struct span operand;   /* the word after it, or a header's name with its opening mark */
};

/* Reads the line at *rest, and moves past it. False at the end of the string. */
bool source_line_next(const char **rest, struct source_line *line);
/* The same, but skips blank lines. */
bool next_filled_line(const char **rest, struct source_line *line);
/* 1 for a line that opens an #if, -1 for its #endif, and otherwise 0. */
int nesting_change(const struct source_line *line);
/* If a text starts with `#ifndef X` and `#define X`, what follows their `#endif`. Otherwise NULL.
 */
const char *past_macro_guard(const char *text);

#endif
