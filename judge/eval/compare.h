/* The built-in comparisons. docs/checkers.md says what each ignores. */
#ifndef JUDGE_EVAL_COMPARE_H
#define JUDGE_EVAL_COMPARE_H

#include "core/text.h"
#include "judge/task/test_files.h"

/* NULL if they match, or else the first difference in words, which the caller frees. */
char *compare_texts(const struct comparison *how, struct span output, struct span answer);
bool compare_files(const struct comparison *how, const struct test_file *output,
                   const struct test_file *answer, char **difference, struct error *error);

#endif
