/* Statements as one self-contained HTML page. */
#ifndef JUDGE_STATEMENT_HANDOUT_H
#define JUDGE_STATEMENT_HANDOUT_H

#include "judge/statement/statement.h"

#define HANDOUT_SIGN "<meta name=\"generator\" content=\"assize\">"

struct handout {
    const struct statement *statements; /* in Markdown */
    size_t count;
    const char *cover;    /* the title of a cover page, or NULL for none */
    const char *subtitle; /* may be NULL */
    const char *language; /* of the cover */

    /* For printing.c. */
    bool is_paper;
    size_t left_out;          /* how many of the last statements only the cover names */
    const bool *blank_before; /* for each statement; may be NULL */
};

bool handout_html(const struct handout *handout, struct buffer *page, struct error *error);

#endif
