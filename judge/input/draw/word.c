/* Draws one word: its family's wish, mended to meet the patterns, fixed letters and counts. */
#include "judge/input/draw/drawer.h"

#include <stdlib.h>
#include <string.h>

enum { LETTERS = 256, ALPHABET = 26, WORD_TRIES = 6 };

struct draft {
    struct drawer *drawer;
    const struct word_demands *demands;
    char *word;
    size_t length;
    bool is_allowed[LETTERS];
    size_t counts[LETTERS], least[LETTERS], most[LETTERS];
};

static const struct piece *piece_at(const struct draft *draft, const struct expr *pattern,
                                    size_t place)
{
    if (pattern->piece_count == 1)
        return pattern->pieces;
    wide varying = draft->length, end = 0;
    for (int pass = 0; pass < 2; pass++)
        for (const struct piece *piece = pattern->pieces;
             piece < pattern->pieces + pattern->piece_count; piece++) {
            wide size = piece->least == piece->most
                            ? exact_floor(estimate(draft->drawer, piece->least).range.least)
                            : pass * varying;
            varying -= pass ? 0 : size;
            end += pass * size;
            if ((wide)place < end)
                return piece;
        }
    return pattern->pieces;
}

static bool may_stand(const struct draft *draft, size_t place, unsigned char letter)
{
    const struct word_demands *demands = draft->demands;
    for (size_t i = 0; i < demands->pin_count; i++)
        if (demands->pins[i].place == place &&
            (demands->pins[i].letter == letter) == demands->pins[i].is_banned)
            return false;
    for (size_t i = 0; i < demands->pattern_count; i++)
        if (!piece_at(draft, demands->patterns[i], place)->letters[letter])
            return false;
    /* A space at either end would be lost on a reader. */
    return draft->is_allowed[letter] && (letter != ' ' || (place > 0 && place + 1 < draft->length));
}

static void put_letter(struct draft *draft, size_t place, unsigned char letter)
{
    draft->counts[(unsigned char)draft->word[place]]--;
    draft->counts[letter]++;
    draft->word[place] = (char)letter;
}

static bool mend_place(struct draft *draft, const struct alphabet *alphabet, size_t place)
{
    unsigned char old = (unsigned char)draft->word[place];
    if (draft->counts[old] <= draft->most[old] && may_stand(draft, place, old))
        return true;
    size_t start = (size_t)random_within(draft->drawer, 0, (wide)alphabet->count - 1);
    for (size_t i = 0; i < 2 * alphabet->count; i++) {
        /* A few tries by chance first, so that a letter after a gap is no likelier. */
        size_t at = i < alphabet->count
                        ? (size_t)random_within(draft->drawer, 0, (wide)alphabet->count - 1)
                        : (start + i) % alphabet->count;
        unsigned char letter = alphabet->letters[at];
        if (draft->counts[letter] < draft->most[letter] && may_stand(draft, place, letter)) {
            put_letter(draft, place, letter);
            return true;
        }
    }
    return false;
}

/* Writes the letter over others that can be spared, until it has this count. */
static void add_letter(struct draft *draft, unsigned char letter, size_t count)
{
    struct drawer *drawer = draft->drawer;
    size_t length = draft->length, by_chance = 2 * count + 8;
    if (wants_corners(drawer) && drawer->survey->roles[draft->demands->variable].part == PART_GRIDS)
        by_chance = 0;
    for (size_t i = 0; i < by_chance + length && length && draft->counts[letter] < count; i++) {
        size_t place = i < by_chance ? (size_t)random_within(drawer, 0, (wide)length - 1)
                       : letter == drawer->opening_letter ? i - by_chance
                                                          : length - 1 - (i - by_chance);
        unsigned char old = (unsigned char)draft->word[place];
        if (draft->counts[old] > draft->least[old] && may_stand(draft, place, letter))
            put_letter(draft, place, letter);
    }
}

/* Keeps to so many different letters, and to so much of the alphabet. */
static void limit_variety(struct draft *draft)
{
    struct bounds kinds = draft->demands->kinds, reach = draft->demands->reach;
    wide count = 0;
    bool has_reached = reach.least <= 0;
    for (int i = 0; i < 2 * ALPHABET; i++) {
        int place = i % ALPHABET + 1, letter = (i < ALPHABET ? 'a' : 'A') + place - 1;
        draft->is_allowed[letter] &= place <= reach.most;
        if (!has_reached && place >= reach.least && draft->is_allowed[letter]) {
            draft->least[letter] += !draft->least[letter];
            has_reached = true;
        }
    }
    for (size_t letter = 0; letter < LETTERS; letter++)
        count += draft->least[letter] > 0;
    for (size_t letter = 0; letter < LETTERS; letter++) {
        if (!draft->is_allowed[letter] || draft->least[letter] || !draft->most[letter])
            continue;
        draft->least[letter] = ++count <= kinds.least;
        draft->is_allowed[letter] = count <= kinds.most;
    }
}

/* `common` leaves out the letters that may not fill the word, unless that is all of them. */
static void find_letters(struct draft *draft, struct alphabet *all, struct alphabet *common)
{
    const struct word_demands *demands = draft->demands;
    for (size_t letter = 0; letter < LETTERS; letter++) {
        draft->is_allowed[letter] = true;
        draft->most[letter] = draft->length;
    }
    for (size_t i = 0; i < demands->pattern_count; i++)
        for (size_t letter = 0; letter < LETTERS; letter++) {
            bool is_in_piece = false;
            for (size_t k = 0; k < demands->patterns[i]->piece_count; k++)
                is_in_piece |= demands->patterns[i]->pieces[k].letters[letter];
            draft->is_allowed[letter] &= is_in_piece;
        }
    for (const struct quota *quota = demands->quotas;
         quota < demands->quotas + demands->quota_count; quota++) {
        draft->least[quota->letter] = (size_t)clamped(quota->least, 0, draft->length);
        draft->most[quota->letter] = (size_t)clamped(quota->most, 0, draft->length);
    }
    if (demands->kinds.least > 0 || demands->kinds.most < LETTERS || demands->reach.least > 0 ||
        demands->reach.most < ALPHABET)
        limit_variety(draft);
    all->count = common->count = 0;
    for (size_t letter = 0; letter < LETTERS; letter++) {
        if (draft->is_allowed[letter])
            all->letters[all->count++] = (unsigned char)letter;
        if (draft->is_allowed[letter] && draft->most[letter] == draft->length)
            common->letters[common->count++] = (unsigned char)letter;
    }
    if (!common->count)
        *common = *all;
}

static bool write_word(struct drawer *drawer, const struct word_demands *demands, char *word,
                       size_t length)
{
    struct draft draft = {.drawer = drawer, .demands = demands, .word = word, .length = length};
    struct alphabet all, common;
    find_letters(&draft, &all, &common);
    drawer->work += 20 + length / 8;
    if (!all.count)
        return length == 0;
    wish_for_letters(drawer, demands->variable, &common, word, length);
    for (size_t i = 0; i < length; i++)
        draft.counts[(unsigned char)word[i]]++;
    for (size_t i = 0; i < length; i++)
        if (!mend_place(&draft, &all, i))
            return false;
    for (size_t i = 0; i < all.count; i++) {
        unsigned char letter = all.letters[i];
        size_t count = draft.least[letter];
        if (draft.most[letter] < length)
            count = (size_t)random_within(drawer, count, draft.most[letter]);
        add_letter(&draft, letter, count);
    }
    return true;
}

static bool try_word(struct drawer *drawer, int variable, struct span word)
{
    size_t row = drawer->rows[drawer->scope];
    input_set_word(drawer->input, variable, row, word);
    bool fits =
        is_fresh(drawer, variable) && apply_rules(drawer, drawer->survey->roles[variable].ahead);
    drawer->input->columns[variable].has[row] = fits;
    if (fits)
        drawer->latest_word = word;
    else
        copy_bounds(drawer, drawer->now, drawer->saved + drawer->survey->unknown_count);
    return fits;
}

static bool draw_member(struct drawer *drawer, int variable, const struct expr *set)
{
    size_t count = set->arg_count - 1, start = (size_t)random_within(drawer, 0, (wide)count - 1);
    for (size_t i = 0; i < count; i++)
        if (try_word(drawer, variable, set->args[1 + (start + i) % count]->word))
            return true;
    return false;
}

/* Gathers what the rules ask, with each row's share of a count where that can be had. */
static bool gather_demands(struct drawer *drawer, struct word_demands *demands, bool shares,
                           struct bounds *length)
{
    int variable = demands->variable;
    demands->pattern_count = demands->pin_count = demands->quota_count = 0;
    demands->whole.start = NULL;
    demands->kinds = demands->reach = (struct bounds){0, LETTERS, true};
    drawer->demands = demands;
    drawer->wants_even_shares = drawer->blend.of[PART_SIZES] != PLAIN;
    bool is_possible = shares ? find_share(drawer, variable, length)
                              : apply_rules(drawer, drawer->survey->roles[variable].ahead);
    drawer->demands = NULL;
    if (!shares)
        *length = drawer->now[variable];
    wide needed = 0;
    for (size_t i = 0; i < demands->quota_count; i++)
        needed += clamped(demands->quotas[i].least, 0, INT64_MAX);
    length->least = clamped(needed, length->least, ENDLESS);
    return is_possible && length->least <= length->most;
}

/* Words are cut from large blocks, since there may be millions. */
static char *room_for_word(struct drawer *drawer, size_t length)
{
    if (length >= drawer->spare_size) {
        drawer->spare_size = length + 4096;
        drawer->spare = arena_keep(&drawer->input->arena, xrealloc(NULL, drawer->spare_size, 1));
    }
    return drawer->spare;
}

static bool try_new_word(struct drawer *drawer, int variable, bool shares)
{
    struct word_demands demands;
    struct bounds bounds;
    demands.variable = variable;
    if (!(shares && gather_demands(drawer, &demands, true, &bounds)) &&
        !gather_demands(drawer, &demands, false, &bounds))
        return false;
    if (demands.whole.start)
        return try_word(drawer, variable, demands.whole);
    if (!is_bounded(drawer, variable, bounds))
        return false;
    wide length = drawer->retries > 1 ? random_within(drawer, bounds.least, bounds.most)
                                      : wish_for_size(drawer, variable, bounds);
    if (drawer->survey->roles[variable].direction && demands.pattern_count) {
        size_t kinds = 0;
        for (size_t letter = 0; letter < LETTERS; letter++)
            kinds += demands.patterns[demands.pattern_count - 1]->pieces->letters[letter];
        length =
            clamped(letters_to_count(kinds, row_total(drawer, drawer->scope)), length, bounds.most);
    }
    if (length > (wide)(DRAW_MOST_LETTERS - drawer->letters)) {
        drawer->trouble = TROUBLE_TOO_LARGE;
        return false;
    }
    struct span word = {room_for_word(drawer, (size_t)length), (size_t)length};
    if (!write_word(drawer, &demands, drawer->spare, word.size) ||
        !try_word(drawer, variable, word))
        return false;
    drawer->letters += word.size;
    drawer->spare += word.size;
    drawer->spare_size -= word.size;
    return true;
}

bool draw_word(struct drawer *drawer, int variable)
{
    const struct role *role = &drawer->survey->roles[variable];
    int retries = drawer->retries;
    bool is_drawn = false;
    drawer->stuck = variable;
    copy_bounds(drawer, drawer->saved + drawer->survey->unknown_count, drawer->now);
    if (role->set)
        return draw_member(drawer, variable, role->set);
    for (int i = 0;
         i < WORD_TRIES && !is_drawn && drawer->trouble == TROUBLE_DEAD_END && !is_tired(drawer);
         i++) {
        drawer->retries = retries + i;
        is_drawn = try_new_word(drawer, variable, role->is_shared || drawer->retries % 2);
    }
    drawer->retries = retries;
    return is_drawn;
}
