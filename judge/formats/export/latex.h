/* Statements for the ICPC formats. */
#ifndef JUDGE_FORMATS_EXPORT_LATEX_H
#define JUDGE_FORMATS_EXPORT_LATEX_H

#include <stdbool.h>

/* A statement that opens with \problemname, and then the remark unless that is NULL. A Markdown
 * body is converted: headings, lists, code, emphasis and $mathematics$; tables stay as typed. The
 * caller frees it. */
char *latex_statement(const char *title, const char *remark, const char *body, bool from_markdown);

#endif
