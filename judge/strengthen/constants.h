/* The numbers in the sources of a problem's programs, near which a program's behaviour changes. */
#ifndef JUDGE_STRENGTHEN_CONSTANTS_H
#define JUDGE_STRENGTHEN_CONSTANTS_H

#include "judge/input/edit.h"
#include "judge/source/tokens.h"

void add_source_constants(struct edit_constants *constants, const char *text, enum syntax syntax);

#endif
