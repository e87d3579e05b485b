/* Part of a legal matrix need not be legal, so every edit is made on the town, and the trips are
 * then found again. */
#include "gen/joc6/edits.h"

#include "gen/joc6/trips.h"
#include "gen/joc6/witness.h"

#include <string.h>

enum tax_edit { TAX_ZEROED, TAX_HALVED, TAX_LESS_ONE, TAX_EDITS };

static uint8_t edited_tax(int edit, int tax)
{
    return (uint8_t)(edit == TAX_ZEROED ? 0 : edit == TAX_HALVED ? tax / 2 : tax - (tax > 0));
}

/* On small taxes the gentler edits would only repeat the bolder ones. */
static bool edit_is_new(int edit, int highest_tax)
{
    return highest_tax > edit;
}

/* Many faults show for one winner only. This changes one tax, the lowest that will do, so that the
 * XOR is `wanted` again. False if it already is, or if no tax will do. */
static bool restore_xor(uint8_t *taxes, int count, int wanted)
{
    int change = wanted;
    for (int i = 0; i < count; i++)
        change ^= taxes[i];
    int chosen = -1;
    for (int i = 0; i < count && change != 0; i++)
        if ((taxes[i] ^ change) <= JOC6_MAX_TAX && (chosen < 0 || taxes[i] < taxes[chosen]))
            chosen = i;
    if (chosen >= 0)
        taxes[chosen] ^= (uint8_t)change;
    return chosen >= 0;
}

static int sum_of_taxes(const uint8_t *taxes, int count)
{
    int sum = 0;
    for (int i = 0; i < count; i++)
        sum += taxes[i];
    return sum;
}

static void cut_taxes(uint8_t *taxes, int first, int end)
{
    memmove(taxes + first, taxes + end, JOC6_ROW - end);
}

/* Removes crossings first..end-1, and bridges any gap that this leaves with the dearest street. */
static void cut_crossings(struct joc6_town *town, int first, int end, struct joc6_matrix *scratch)
{
    for (int from = 0; from < town->size; from++)
        cut_taxes(town->street_tax[from], first, end);
    memmove(town->street_tax + first, town->street_tax + end,
            (town->size - end) * sizeof town->street_tax[0]);
    town->size -= end - first;

    joc6_trips(town, scratch);
    for (int from = 0; from < town->size; from++) {
        int to = (from + 1) % town->size;
        if (scratch->cell[from][to] >= JOC6_NO_TRIP)
            town->street_tax[from][to] = JOC6_MAX_TAX;
    }
}

/* How many pieces a level makes of some items: 0 if the level before reached single items. */
static int pieces_at(int level, int items)
{
    int pieces = 1 << level;
    return pieces <= items ? pieces : pieces / 2 < items ? items : 0;
}

static bool drop_crossings(struct joc6_town *town, int level, struct joc6_search *search,
                           struct joc6_matrix *scratch)
{
    int pieces = pieces_at(level + 1, town->size);
    for (int piece = pieces - 1; piece >= 0; piece--) {
        int first = joc6_piece_start(piece, pieces, town->size);
        int end = joc6_piece_start(piece + 1, pieces, town->size);
        int left = town->size - (end - first);
        if (left < JOC6_MIN_SIZE)
            continue;
        uint8_t taxes[JOC6_ROW];
        memcpy(taxes, town->crossing_tax, sizeof taxes);
        cut_taxes(taxes, first, end);
        if (joc6_is_wanted(search) ||
            (restore_xor(taxes, left, joc6_town_xor(town)) && joc6_is_wanted(search))) {
            memcpy(town->crossing_tax, taxes, sizeof taxes);
            cut_crossings(town, first, end, scratch);
            return true;
        }
    }
    return false;
}

static bool lower_crossing_taxes(struct joc6_town *town, int edit, int level,
                                 struct joc6_search *search)
{
    int pieces = pieces_at(level, town->size);
    for (int piece = 0; piece < pieces; piece++) {
        uint8_t taxes[JOC6_ROW];
        memcpy(taxes, town->crossing_tax, sizeof taxes);
        int highest = 0;
        for (int i = joc6_piece_start(piece, pieces, town->size);
             i < joc6_piece_start(piece + 1, pieces, town->size); i++) {
            highest = taxes[i] > highest ? taxes[i] : highest;
            taxes[i] = edited_tax(edit, taxes[i]);
        }
        if (!edit_is_new(edit, highest))
            continue;
        if (joc6_is_wanted(search) ||
            (restore_xor(taxes, town->size, joc6_town_xor(town)) &&
             sum_of_taxes(taxes, town->size) < sum_of_taxes(town->crossing_tax, town->size) &&
             joc6_is_wanted(search))) {
            memcpy(town->crossing_tax, taxes, sizeof taxes);
            return true;
        }
    }
    return false;
}

/* Streets that charge a tax, as from * JOC6_ROW + to. Free ones cannot be made any cheaper. */
struct street_list {
    int count;
    uint16_t places[JOC6_MAX_SIZE * JOC6_MAX_SIZE];
};

static void list_taxed_streets(const struct joc6_town *town, struct street_list *list)
{
    list->count = 0;
    for (int from = 0; from < town->size; from++)
        for (int to = 0; to < town->size; to++)
            if (town->street_tax[from][to] != 0 && town->street_tax[from][to] != JOC6_NO_STREET)
                list->places[list->count++] = (uint16_t)(from * JOC6_ROW + to);
}

static uint8_t *listed_tax(struct joc6_town *town, const struct street_list *list, int index)
{
    return &town->street_tax[list->places[index] / JOC6_ROW][list->places[index] % JOC6_ROW];
}

static bool lower_street_taxes(struct joc6_town *town, int edit, int level,
                               struct joc6_search *search)
{
    struct street_list list;
    list_taxed_streets(town, &list);
    int pieces = pieces_at(level, list.count);
    for (int piece = 0; piece < pieces; piece++) {
        int first = joc6_piece_start(piece, pieces, list.count);
        int end = joc6_piece_start(piece + 1, pieces, list.count);
        bool is_new = false;
        for (int i = first; i < end; i++)
            is_new |= edit_is_new(edit, *listed_tax(town, &list, i));
        if (!is_new || !joc6_is_wanted(search))
            continue;
        for (int i = first; i < end; i++)
            *listed_tax(town, &list, i) = edited_tax(edit, *listed_tax(town, &list, i));
        return true;
    }
    return false;
}

static bool drop_streets(struct joc6_town *town, int level, struct joc6_search *search)
{
    struct joc6_town spare = *town;
    struct street_list list;
    joc6_keep_spare_streets(&spare);
    list_taxed_streets(&spare, &list);
    int pieces = pieces_at(level, list.count);
    for (int piece = 0; piece < pieces; piece++) {
        if (!joc6_is_wanted(search))
            continue;
        for (int i = joc6_piece_start(piece, pieces, list.count);
             i < joc6_piece_start(piece + 1, pieces, list.count); i++)
            *listed_tax(town, &list, i) = JOC6_NO_STREET;
        return true;
    }
    return false;
}

static bool edit_town(struct joc6_matrix *matrix, int level, struct joc6_search *search,
                      struct joc6_town *town)
{
    /* With every possible street, the crossings that stay keep more of their trips. */
    joc6_town_recover(matrix, town);
    if (drop_crossings(town, level, search, matrix))
        return true;
    joc6_cheapest_witness(matrix, town);
    for (int edit = 0; edit < TAX_EDITS; edit++)
        if (lower_street_taxes(town, edit, level, search) ||
            lower_crossing_taxes(town, edit, level, search))
            return true;
    return drop_streets(town, level, search);
}

bool joc6_edit_set(struct joc6_matrix *matrix, int level, struct joc6_search *search)
{
    struct joc6_town town;
    if (!edit_town(matrix, level, search, &town))
        return false;
    joc6_trips(&town, matrix);
    return true;
}
