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

char *name_key(const char *name)
{
    AUTO_FREE char *text = text_printable(name, false);
    AUTO_FREE utf8proc_uint8_t *folded = NULL;
    if (utf8proc_map((const utf8proc_uint8_t *)text, 0, &folded,
                     UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                         UTF8PROC_IGNORE) < 0)
        abort(); /* printable text is UTF-8, so memory has run out */
    /* Unicode keeps Ş (cedilla) and Ș (comma) apart, but Romanians type either for one letter. */
    return text_replace((const char *)folded, "\u0327", "\u0326");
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

static bool holds_word(const char *slug, const char *word)
{
    AUTO_FREE char *padded_slug = xformat("-%s-", slug);
    AUTO_FREE char *padded_word = xformat("-%s-", word);
    return strstr(padded_slug, padded_word) != NULL;
}

bool name_is_near(const char *stem, const char *problem)
{
    AUTO_FREE char *stem_slug = name_slug(stem);
    AUTO_FREE char *problem_slug = name_slug(problem);
    AUTO_FREE char *typed = only(stem_slug, isalnum);
    AUTO_FREE char *meant = only(problem_slug, isalnum);
    if (strcmp(typed, meant) == 0 || holds_word(stem_slug, problem_slug))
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
