/* Text and formulas in LaTeX, for the fonts and packages that ICPC's tools load. TeX drops a
 * character that its font lacks, so each function returns what it could not write, or else an empty
 * span. */
#ifndef JUDGE_STATEMENT_LATEX_TEXT_H
#define JUDGE_STATEMENT_LATEX_TEXT_H

#include "core/text.h"

struct span latex_add_text(struct buffer *latex, struct span text, bool is_code);
/* Whether a letter that only the main font has may start with this byte of UTF-8. */
bool opens_greek_or_cyrillic(char byte);
/* One with a name, such as &le; */
struct span latex_add_entity(struct buffer *latex, struct span entity);
/* Without its dollars. TeX can read any file, so only the usual commands pass. */
struct span latex_add_formula(struct buffer *latex, const char *formula);

#endif
