/* What a source does that works on Windows and not here. It only ever leads to a hint. */
#ifndef JUDGE_BUILD_WINDOWS_HABITS_H
#define JUDGE_BUILD_WINDOWS_HABITS_H

#include "judge/build/runnable.h"
#include "judge/build/sources.h"

/* Puts the likely cause before the words of a compiler that refused the sources. Otherwise fills in
 * runnable->literals, for judge/eval/windows_hints.h. */
void note_windows_habits(const struct sources *sources, struct runnable *runnable);
/* The hint for literals.swallowed_line. The caller frees it. */
char *swallowed_line_words(int line);

#endif
