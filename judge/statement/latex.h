/* A statement as the ICPC formats want it. Their tools add the limits and the samples. */
#ifndef JUDGE_STATEMENT_LATEX_H
#define JUDGE_STATEMENT_LATEX_H

#include "judge/statement/statement.h"

/* It opens with \problemname, and then the remark unless that is NULL. The title is one line. Fails
 * for the first thing that LaTeX would not show. */
bool statement_latex(const struct statement *statement, const char *title, const char *remark,
                     struct buffer *latex, struct error *error);

#endif
