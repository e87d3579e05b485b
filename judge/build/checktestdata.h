/* A validator in the language Checktestdata, which its own tool runs. No contestant may use it, so
 * it is not in the table of languages. */
#ifndef JUDGE_BUILD_CHECKTESTDATA_H
#define JUDGE_BUILD_CHECKTESTDATA_H

#include "judge/task/languages.h"

/* Its language if this path names such a validator; otherwise NULL. */
const struct language *checktestdata_language(const char *path);

#endif
