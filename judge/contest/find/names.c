#include "judge/contest/find/names.h"

#include "core/text.h"
#include "judge/task/digest.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

/* The ASCII letter or digit under a character; '-' for any other, and 0 for a combining mark. */
static char plain_letter(uint32_t character)
{
    static const char latin[] = "aaaaaaaceeeeiiiidnooooo-ouuuuytsaaaaaaaceeeeiiiidnooooo-ouuuuyty"
                                "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll"
                                "lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
    if (character < 0x80)
        return isalnum((int)character) ? (char)tolower((int)character) : '-';
    if (character >= 0xC0 && character < 0x180)
        return latin[character - 0xC0];
    if (character >= 0x218 && character <= 0x21B)
        return "sstt"[character - 0x218];
    return character >= 0x300 && character < 0x370 ? 0 : '-';
}

char *name_slug(const char *name)
{
    struct buffer slug = {0};
    bool gap = false;
    for (size_t at = 0, size = strlen(name); at < size;) {
        uint32_t character = 0;
        size_t length = text_decode(name + at, size - at, &character);
        char letter = length ? plain_letter(character) : '-';
        at += length ? length : 1;
        gap |= letter == '-';
        if (letter == '-' || letter == 0)
            continue;
        if (gap && slug.size)
            buffer_add_char(&slug, '-');
        buffer_add_char(&slug, letter);
        gap = false;
    }
    return buffer_take(&slug);
}

char *name_id(const char *name)
{
    AUTO_FREE char *slug = name_slug(name);
    return xformat("%.48s%s%.16s", slug, *slug ? "-" : "", digest_of(name, strlen(name)).hex);
}

static char *folded(const char *name, utf8proc_option_t more)
{
    AUTO_FREE char *text = text_printable(name, false);
    utf8proc_uint8_t *result = NULL;
    if (utf8proc_map((const utf8proc_uint8_t *)text, 0, &result,
                     UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                         UTF8PROC_IGNORE | more) < 0)
        abort(); /* printable text is UTF-8, so memory has run out */
    return (char *)result;
}

char *name_key(const char *name)
{
    AUTO_FREE char *key = folded(name, 0);
    /* Unicode keeps Ş (cedilla) and Ș (comma) apart, but Romanians type either for one letter. */
    return text_replace(key, "\u0327", "\u0326");
}

void name_words(const char *name, struct words *words)
{
    AUTO_FREE char *text = folded(name, UTF8PROC_STRIPMARK | UTF8PROC_LUMP);
    for (char *at = text; *at; at++)
        if (isascii(*at) && !isalnum((unsigned char)*at))
            *at = ' ';
    words_split(words, text);
}

int name_order(const char *left, const char *right)
{
    AUTO_FREE char *left_slug = name_slug(left);
    AUTO_FREE char *right_slug = name_slug(right);
    int order = text_natural_order(left_slug, right_slug);
    return order ? order : text_natural_order(left, right);
}

static char *only(const char *text, int (*wanted)(int))
{
    struct buffer kept = {0};
    for (; *text; text++)
        if (wanted((unsigned char)*text))
            buffer_add_char(&kept, *text);
    return buffer_take(&kept);
}

bool name_mentions(const char *name, const char *problem)
{
    AUTO_FREE char *name_part = name_slug(name);
    AUTO_FREE char *problem_part = name_slug(problem);
    AUTO_FREE char *padded_name = xformat("-%s-", name_part);
    AUTO_FREE char *padded_problem = xformat("-%s-", problem_part);
    return *problem_part && strstr(padded_name, padded_problem) != NULL;
}

bool name_is_near(const char *stem, const char *problem)
{
    AUTO_FREE char *stem_slug = name_slug(stem);
    AUTO_FREE char *problem_slug = name_slug(problem);
    AUTO_FREE char *typed = only(stem_slug, isalnum);
    AUTO_FREE char *meant = only(problem_slug, isalnum);
    if (strcmp(typed, meant) == 0 || name_mentions(stem, problem))
        return true;
    /* A very short name is a slip away from anything, and task2 is no slip for task1. */
    size_t length = strlen(meant);
    if (length < 4)
        return false;
    if (text_starts_with(typed, meant))
        return !(isdigit((unsigned char)meant[length - 1]) &&
                 isdigit((unsigned char)typed[length]));
    AUTO_FREE char *typed_digits = only(typed, isdigit);
    AUTO_FREE char *meant_digits = only(meant, isdigit);
    return (!*typed_digits || strcmp(typed_digits, meant_digits) == 0) &&
           text_closest(typed, (const char *const[]){meant, NULL});
}
