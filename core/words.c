#include "core/words.h"

#include "core/buffer.h"

#include <stdlib.h>
#include <string.h>

void words_take(struct words *words, char *word)
{
    if ((words->count & (words->count - 1)) == 0)
        words->items = (char **)xrealloc(words->items, 2 * words->count + 2, sizeof(char *));
    words->items[words->count++] = word;
    words->items[words->count] = NULL;
}

void words_add(struct words *words, const char *word)
{
    words_take(words, xstrdup(word));
}

void words_add_all(struct words *words, const struct words *more)
{
    for (size_t i = 0; i < more->count; i++)
        words_add(words, more->items[i]);
}

bool words_contain(const struct words *words, const char *word)
{
    for (size_t i = 0; i < words->count; i++)
        if (strcmp(words->items[i], word) == 0)
            return true;
    return false;
}

bool words_split(struct words *words, const char *line)
{
    static const char blanks[] = " \t\r\n";
    char quote = 0;
    while (line && *(line += strspn(line, blanks))) {
        struct buffer word = {NULL, 0, 0};
        for (; *line && (quote || !strchr(blanks, *line)); line++) {
            if (*line == quote)
                quote = 0;
            else if (!quote && (*line == '"' || *line == '\''))
                quote = *line;
            else
                buffer_add_char(&word, *line);
        }
        words_take(words, buffer_take(&word));
    }
    return !quote;
}

char *words_join(const struct words *words, const char *separator)
{
    struct buffer joined = {NULL, 0, 0};
    for (size_t i = 0; i < words->count; i++)
        buffer_format(&joined, "%s%s", i ? separator : "", words->items[i]);
    return buffer_take(&joined);
}

char *words_summary(const struct words *words, size_t most)
{
    struct words first = {words->items, words->count < most ? words->count : most};
    AUTO_FREE char *named = words_join(&first, ", ");
    return words->count > most ? xformat("%s and %zu more", named, words->count - most)
                               : xstrdup(named);
}

void words_free(struct words *words)
{
    for (size_t i = 0; i < words->count; i++)
        free(words->items[i]);
    free(words->items);
    memset(words, 0, sizeof *words);
}

static int compare_places(const void *left, const void *right)
{
    const char *const *a = *(const char *const *const *)left;
    const char *const *b = *(const char *const *const *)right;
    int order = strcmp(*a, *b);
    return order ? order : (a > b) - (a < b);
}

size_t *count_repeats(const char *const *texts, size_t count)
{
    size_t *repeats = (size_t *)xcalloc(count, sizeof *repeats);
    const char *const **places = (const char *const **)xcalloc(count, sizeof *places);
    size_t used = 0;
    for (size_t i = 0; i < count; i++)
        if (texts[i])
            places[used++] = &texts[i];
    qsort((void *)places, used, sizeof *places, compare_places);
    for (size_t i = 1; i < used; i++)
        if (strcmp(*places[i - 1], *places[i]) == 0)
            repeats[places[i] - texts] = repeats[places[i - 1] - texts] + 1;
    free((void *)places);
    return repeats;
}
