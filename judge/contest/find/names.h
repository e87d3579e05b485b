/* Names of people and files, as people type them. */
#ifndef JUDGE_CONTEST_FIND_NAMES_H
#define JUDGE_CONTEST_FIND_NAMES_H

#include "core/words.h"

/* Lower-case ASCII words joined by single hyphens: "Ștefan  (2)" gives "stefan-2". Letters of
 * other scripts are dropped. The caller frees it. */
char *name_slug(const char *name);
/* A slug and a digest: safe as a file name anywhere, and unique. The caller frees it. */
char *name_id(const char *name);
/* Equal for two spellings of one id: in any letter case, and however Unicode composes the letters.
 * The caller frees it. */
char *name_key(const char *name);
/* Adds its words, of any script, in lower case and without diacritics. */
void name_words(const char *name, struct words *words);
/* Alphabetical, whatever the letter case and diacritics. 0 only for equal names. */
int name_order(const char *left, const char *right);
/* Whether a problem's name stands apart in it, as in "problema sum2" and "ana_sum2". */
bool name_mentions(const char *name, const char *problem);
/* Whether a file's stem looks meant for a problem: "sum2 (1)", "sum_2" and "smu2" for sum2. */
bool name_is_near(const char *stem, const char *problem);

#endif
