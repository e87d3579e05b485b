/* The families of words and of grids. */
#include "judge/input/draw/drawer.h"

#include <string.h>

static char any_letter(struct drawer *drawer, const struct alphabet *alphabet, size_t count)
{
    count = count < alphabet->count ? count : alphabet->count;
    return (char)alphabet->letters[pcg32_below(&drawer->random, (uint32_t)count)];
}

static bool is_wall(enum family family, size_t row, size_t column, size_t height, size_t width)
{
    if (family == GRID_WINDING_COLUMNS)
        return is_wall(GRID_WINDING_ROWS, column, row, width, height);
    if (family == GRID_WINDING_ROWS)
        return row % 2 && column != (row % 4 == 1 ? width - 1 : 0);
    return family == GRID_FULL;
}

/* A cell is empty if it holds a full stop, or else the first letter, and full with a # or the last.
 */
static void fill_grid_row(struct drawer *drawer, enum family family,
                          const struct alphabet *alphabet, char *word, size_t length)
{
    const unsigned char *letters = alphabet->letters;
    char empty = (char)(memchr(letters, '.', alphabet->count) ? '.' : letters[0]);
    char wall = (char)(memchr(letters, '#', alphabet->count) ? '#' : letters[alphabet->count - 1]);
    wall = (char)(wall == empty ? letters[0] : wall);
    size_t row = row_place(drawer, drawer->scope), height = row_total(drawer, drawer->scope);
    for (size_t i = 0; i < length; i++) {
        if (family == GRID_SPARSE && pcg32_below(&drawer->random, 2) == 0)
            word[i] = any_letter(drawer, alphabet, alphabet->count);
        else
            word[i] = (char)(is_wall(family, row, i, height, length) ? wall : empty);
    }
}

static void fill_fibonacci(char *word, size_t length, char a, char b)
{
    for (size_t i = 0, previous = 1, current = 2; i < length; i++) {
        if (i == previous + current) {
            previous = current;
            current = i;
        }
        word[i] = (char)(i == 0 ? a : i == 1 ? b : word[i - current]);
    }
}

/* The shorter of this word and the one before lies within the longer. */
static void embed(struct drawer *drawer, char *word, size_t length)
{
    struct span other = drawer->latest_word;
    if (other.size >= length && length)
        memcpy(word, other.start + random_within(drawer, 0, other.size - length), length);
    else if (other.size && length)
        memcpy(word + random_within(drawer, 0, length - other.size), other.start, other.size);
}

size_t letters_to_count(size_t kinds, size_t count)
{
    size_t length = 0;
    for (wide reach = 1; kinds > 1 && reach < (wide)count; reach *= kinds)
        length++;
    return length;
}

/* In a sorted list, a word opens with its place, written in the alphabet's letters. */
static void open_with_place(struct drawer *drawer, int direction, const struct alphabet *alphabet,
                            char *word, size_t length)
{
    size_t total = row_total(drawer, drawer->scope), place = row_place(drawer, drawer->scope);
    size_t digits = letters_to_count(alphabet->count, total);
    wide fraction = direction > 0 ? place : total - 1 - place;
    for (size_t i = 0; i < digits && i < length; i++) {
        fraction *= alphabet->count;
        word[i] = (char)alphabet->letters[fraction / total];
        fraction %= total;
    }
}

void wish_for_letters(struct drawer *drawer, int variable, const struct alphabet *alphabet,
                      char *word, size_t length)
{
    enum family family = drawer->retries > 1 ? PLAIN : drawer->styles[variable].family;
    char a = (char)alphabet->letters[0], b = (char)alphabet->letters[alphabet->count > 1];
    size_t period = 2 + drawer->salt % 5;
    size_t kinds = family == WORD_TWO_LETTERS ||
                           (drawer->size == DRAW_TINY && drawer->salt % 4 && !drawer->retries)
                       ? 2
                       : alphabet->count;
    if (family_table[family].part == PART_GRIDS) {
        fill_grid_row(drawer, family, alphabet, word, length);
        return;
    }
    for (size_t i = 0; i < length; i++) {
        if (family == WORD_ONE_LETTER || family == WORD_ODD_END)
            word[i] = (char)(family == WORD_ODD_END && i + 1 == length ? b : a);
        else if (family == WORD_THREE_LETTERS)
            word[i] = any_letter(drawer, alphabet, pcg32_below(&drawer->random, 2) ? 1 : 3);
        else if (family == WORD_PERIODIC)
            word[i] = (char)(i % period == period - 1 ? b : a);
        else if (family == WORD_THUE_MORSE)
            word[i] = (char)(__builtin_parityll(i) ? b : a);
        else if (family == WORD_PALINDROME && 2 * i >= length)
            word[i] = word[length - 1 - i];
        else
            word[i] = any_letter(drawer, alphabet, kinds);
    }
    if (family == WORD_FIBONACCI)
        fill_fibonacci(word, length, a, b);
    if (family == WORD_WITHIN)
        embed(drawer, word, length);
    if (drawer->survey->roles[variable].direction)
        open_with_place(drawer, drawer->survey->roles[variable].direction, alphabet, word, length);
}
