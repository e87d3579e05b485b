/* A list of owned strings. Once it has any, a NULL follows them, as in argv. */
#ifndef CORE_WORDS_H
#define CORE_WORDS_H

#include "core/error.h"

struct words {
    char **items;
    size_t count;
};

#define AUTO_WORDS __attribute__((cleanup(words_free)))

void words_add(struct words *words, const char *word);
/* Adds a string from malloc without copying it. */
void words_take(struct words *words, char *word);
void words_add_all(struct words *words, const struct words *more);
bool words_contain(const struct words *words, const char *word);

/* For each text, how many before it are the same; 0 for a NULL. The caller frees them. */
size_t *count_repeats(const char *const *texts, size_t count);

/* Adds the blank-separated words of a line, which may be NULL. Single or double quotes keep
 * blanks in a word, and nothing else is special. False if a quote stays open. */
bool words_split(struct words *words, const char *line);
char *words_join(const struct words *words, const char *separator);
/* "a, b, c and 4 more", naming at most `most`. The caller frees it. */
char *words_summary(const struct words *words, size_t most);
void words_free(struct words *words);

#endif
