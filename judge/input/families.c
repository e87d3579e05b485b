/* Stored packs depend on every entry here and on its place. A change that alters what a request
 * draws needs a new DRAW_VERSION, and must leave the earlier versions as they are. */
#include "judge/input/families.h"

#include "core/alloc.h"

const struct family_entry family_table[FAMILY_COUNT] = {
    [PLAIN] = {PART_COUNT, "random", "@ random"},
    [SIZE_LEAST] = {PART_SIZES, "least-size", "least @"},
    [SIZE_TINY] = {PART_SIZES, "tiny", "tiny @"},
    [SIZE_SMALL] = {PART_SIZES, "small", "small @"},
    [SIZE_MIDDLE] = {PART_SIZES, "middle", "middling @"},
    [SIZE_GREATEST] = {PART_SIZES, "greatest-size", "greatest @"},
    [SIZE_NEAR_GREATEST] = {PART_SIZES, "near-greatest-size", "nearly greatest @"},
    [SIZE_FIRST_LEAST] = {PART_SIZES, "wide", "least < with greatest >"},
    [SIZE_FIRST_GREATEST] = {PART_SIZES, "tall", "greatest < with least >"},
    [SIZE_REST_HALF] = {PART_SIZES, "half-as-long", "greatest < with half the greatest >"},
    [SIZE_REST_TINY] = {PART_SIZES, "long-and-short", "greatest < with tiny >"},
    [CASES_ONE] = {PART_CASES, "one-case", "the fewest cases"},
    [CASES_FEW] = {PART_CASES, "few-cases", "a few cases"},
    [CASES_MOST] = {PART_CASES, "most-cases", "the most cases"},
    [TREE_PATH] = {PART_TREES, "path", "a path"},
    [TREE_STAR] = {PART_TREES, "star", "a star"},
    [TREE_CATERPILLAR] = {PART_TREES, "caterpillar", "a caterpillar"},
    [TREE_BROOM] = {PART_TREES, "broom", "a broom"},
    [TREE_BINARY] = {PART_TREES, "binary", "a binary tree"},
    [TREE_DEEP] = {PART_TREES, "deep", "a deep random tree"},
    [GRAPH_TREE] = {PART_GRAPHS, "tree", "a tree"},
    [GRAPH_PATH] = {PART_GRAPHS, "chain", "a path"},
    [GRAPH_CYCLE] = {PART_GRAPHS, "cycle", "a cycle"},
    [GRAPH_GRID] = {PART_GRAPHS, "thin-grid", "a long thin grid"},
    [GRAPH_DENSE] = {PART_GRAPHS, "dense", "a dense graph on fewer vertices"},
    [GRAPH_HUB] = {PART_GRAPHS, "hub", "a hub"},
    [GRAPH_PIECES] = {PART_GRAPHS, "pieces", "two halves, apart if they may be"},
    [GRAPH_AGAINST_QUEUE] = {PART_GRAPHS, "against-queue",
                             "a grid against Bellman-Ford with a queue"},
    [GRAPH_AGAINST_STALE] = {PART_GRAPHS, "against-stale",
                             "a hub against Dijkstra that expands stale entries"},
    [LABELS_KEPT] = {PART_LABELS, "in-order", "numbered in order"},
    [LABELS_REVERSED] = {PART_LABELS, "backwards", "numbered backwards"},
    [LABELS_FROM_END] = {PART_LABELS, "root-at-end", "rooted at an end"},
    [LABELS_FROM_MIDDLE] = {PART_LABELS, "root-in-middle", "rooted in the middle"},
    [GRID_EMPTY] = {PART_GRIDS, "empty", "an empty grid"},
    [GRID_FULL] = {PART_GRIDS, "full", "a full grid"},
    [GRID_SPARSE] = {PART_GRIDS, "sparse", "a mostly empty grid"},
    [GRID_WINDING_ROWS] = {PART_GRIDS, "winding-rows", "a corridor that winds along the rows"},
    [GRID_WINDING_COLUMNS] = {PART_GRIDS, "winding-columns",
                              "a corridor that winds along the columns"},
    [WORD_ONE_LETTER] = {PART_WORDS, "one-letter", "@ of one letter"},
    [WORD_TWO_LETTERS] = {PART_WORDS, "two-letters", "@ of two letters"},
    [WORD_THREE_LETTERS] = {PART_WORDS, "three-letters", "@ of three letters, mostly one"},
    [WORD_ODD_END] = {PART_WORDS, "odd-end", "@ of one letter until the last"},
    [WORD_PERIODIC] = {PART_WORDS, "periodic", "@ periodic"},
    [WORD_PALINDROME] = {PART_WORDS, "palindrome", "palindromes for @"},
    [WORD_FIBONACCI] = {PART_WORDS, "fibonacci", "Fibonacci words for @"},
    [WORD_THUE_MORSE] = {PART_WORDS, "thue-morse", "Thue-Morse words for @"},
    [WORD_WITHIN] = {PART_WORDS, "within", "one word within another"},
    [NUMBER_LEAST] = {PART_NUMBERS, "least", "least @"},
    [NUMBER_GREATEST] = {PART_NUMBERS, "greatest", "greatest @"},
    [NUMBER_NEAR_BOUND] = {PART_NUMBERS, "near-bound", "@ near a bound"},
    [NUMBER_MIDDLE] = {PART_NUMBERS, "halfway", "@ halfway between the bounds"},
    [NUMBER_SMALL] = {PART_NUMBERS, "small-numbers", "small @"},
    [NUMBER_POWERS] = {PART_NUMBERS, "powers-of-two", "powers of two for @"},
    [NUMBER_PRIMES] = {PART_NUMBERS, "primes", "primes and their products for @"},
    [NUMBER_FEW] = {PART_NUMBERS, "few-values", "few values of @"},
    [NUMBER_RISING] = {PART_NUMBERS, "rising", "@ rising"},
    [NUMBER_FALLING] = {PART_NUMBERS, "falling", "@ falling"},
    [NUMBER_NEARLY_RISING] = {PART_NUMBERS, "nearly-rising", "@ rising but for one"},
    [NUMBER_OUTLIER] = {PART_NUMBERS, "outlier", "one outlier in @"},
    [NUMBER_COLLIDING] = {PART_NUMBERS, "colliding", "@ colliding in hash tables"},
    [NUMBER_ROUND] = {PART_NUMBERS, "same-low-bits", "multiples of a power of two for @"},
    [NUMBER_MIXED] = {PART_NUMBERS, "mixed", "a family by chance for @"},
    [PAIR_EQUAL] = {PART_PAIRS, "equal-pairs", "equal pairs"},
    [PAIR_ADJACENT] = {PART_PAIRS, "adjacent-pairs", "adjacent pairs"},
    [PAIR_WHOLE] = {PART_PAIRS, "whole-ranges", "pairs of the first and the last"},
    [PAIR_NESTED] = {PART_PAIRS, "nested-pairs", "nested pairs"},
    [PAIR_FAR] = {PART_PAIRS, "far-pairs", "far pairs"},
    [CHOICE_MOSTLY_FIRST] = {PART_CHOICES, "mostly-first", "mostly the first kind of line"},
    [CHOICE_MOSTLY_LATER] = {PART_CHOICES, "mostly-later", "seldom the first kind of line"},
};

/* The likeliest to catch a mistake come first, since a group may have only a few tests. A part that
 * a blend leaves out is random. */
static const struct {
    enum family singles, others[PART_COUNT];
} blends[] = {
    {PLAIN, {SIZE_GREATEST, CASES_ONE}},
    {NUMBER_GREATEST,
     {SIZE_GREATEST, CASES_ONE, TREE_PATH, GRAPH_PATH, LABELS_FROM_END, GRID_WINDING_ROWS,
      WORD_ONE_LETTER, NUMBER_GREATEST, PAIR_FAR, CHOICE_MOSTLY_LATER}},
    {NUMBER_LEAST, {SIZE_LEAST, CASES_ONE, WORD_ONE_LETTER, NUMBER_LEAST}},
    {NUMBER_SMALL, {SIZE_SMALL, CASES_MOST, GRID_SPARSE, WORD_TWO_LETTERS, NUMBER_SMALL}},
    {NUMBER_LEAST,
     {SIZE_GREATEST, CASES_ONE, TREE_STAR, GRAPH_HUB, LABELS_KEPT, GRID_EMPTY, WORD_PERIODIC,
      NUMBER_LEAST}},
    {PLAIN,
     {SIZE_GREATEST, CASES_ONE, TREE_CATERPILLAR, GRAPH_AGAINST_QUEUE, LABELS_FROM_END,
      GRID_WINDING_COLUMNS, WORD_PALINDROME, NUMBER_RISING, PAIR_NESTED}},
    {NUMBER_SMALL, {SIZE_TINY, CASES_FEW, GRAPH_PIECES, WORD_WITHIN, NUMBER_FEW}},
    {NUMBER_NEAR_BOUND,
     {SIZE_GREATEST, CASES_ONE, TREE_BROOM, GRAPH_AGAINST_STALE, LABELS_KEPT, GRID_SPARSE,
      WORD_FIBONACCI, NUMBER_FALLING, PAIR_FAR}},
    {NUMBER_SMALL,
     {SIZE_REST_HALF, CASES_FEW, TREE_DEEP, GRID_SPARSE, WORD_ONE_LETTER, NUMBER_FEW, PAIR_WHOLE}},
    {NUMBER_PRIMES,
     {SIZE_GREATEST, CASES_ONE, TREE_BINARY, GRAPH_DENSE, GRID_FULL, WORD_ODD_END, NUMBER_COLLIDING,
      PAIR_ADJACENT}},
    {NUMBER_SMALL, {SIZE_REST_TINY, CASES_ONE, GRID_SPARSE, WORD_THREE_LETTERS, NUMBER_SMALL}},
    {PLAIN,
     {SIZE_MIDDLE, CASES_FEW, TREE_DEEP, GRAPH_DENSE, LABELS_FROM_MIDDLE, GRID_SPARSE,
      WORD_PERIODIC, NUMBER_NEARLY_RISING}},
    {NUMBER_GREATEST, {SIZE_FIRST_LEAST, CASES_FEW, GRID_EMPTY, NUMBER_NEAR_BOUND}},
    {NUMBER_SMALL, {SIZE_FIRST_GREATEST, CASES_ONE, GRID_EMPTY, WORD_TWO_LETTERS, NUMBER_OUTLIER}},
    {NUMBER_MIDDLE,
     {SIZE_GREATEST, CASES_MOST, TREE_PATH, GRAPH_CYCLE, LABELS_REVERSED, WORD_TWO_LETTERS,
      NUMBER_NEAR_BOUND, CHOICE_MOSTLY_FIRST}},
    {NUMBER_POWERS,
     {SIZE_NEAR_GREATEST, CASES_ONE, TREE_PATH, GRAPH_GRID, LABELS_FROM_MIDDLE, GRID_SPARSE,
      WORD_WITHIN, NUMBER_ROUND}},
    {NUMBER_PRIMES, {SIZE_SMALL, CASES_FEW, GRAPH_PIECES, WORD_THREE_LETTERS, NUMBER_PRIMES}},
    {PLAIN,
     {SIZE_REST_HALF, CASES_ONE, TREE_BROOM, GRAPH_TREE, LABELS_FROM_END, WORD_THUE_MORSE,
      NUMBER_POWERS, PAIR_EQUAL}},
    {PLAIN,
     {SIZE_GREATEST, CASES_ONE, TREE_STAR, GRAPH_HUB, LABELS_FROM_END, WORD_THUE_MORSE,
      PAIR_EQUAL}},
    {NUMBER_LEAST, {SIZE_TINY, CASES_MOST, GRID_SPARSE, WORD_TWO_LETTERS, NUMBER_SMALL}},
    {PLAIN,
     {SIZE_GREATEST, CASES_FEW, TREE_DEEP, GRAPH_PATH, LABELS_KEPT, WORD_THREE_LETTERS,
      NUMBER_MIXED, PAIR_FAR}},
    {NUMBER_SMALL,
     {SIZE_REST_TINY, CASES_FEW, TREE_BINARY, GRID_FULL, WORD_PERIODIC, NUMBER_MIXED}},
    {NUMBER_NEAR_BOUND,
     {SIZE_MIDDLE, CASES_MOST, GRAPH_PIECES, LABELS_FROM_END, WORD_FIBONACCI, NUMBER_MIXED}},
};

bool family_fits(enum family family, enum part part)
{
    if (part == PART_SINGLES)
        return family >= NUMBER_LEAST && family < NUMBER_FEW;
    return family_table[family].part == part;
}

uint64_t scramble(uint64_t a, uint64_t b)
{
    uint64_t bits = (a + 1) * UINT64_C(0x9E3779B97F4A7C15);
    bits = ((bits ^ bits >> 31) + b) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 29) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 32;
}

enum family family_by_luck(enum part part, uint64_t luck)
{
    enum family fitting[FAMILY_COUNT + 1] = {PLAIN, PLAIN};
    size_t count = 2;
    for (enum family family = PLAIN + 1; family < FAMILY_COUNT; family++)
        if (family_fits(family, part))
            fitting[count++] = family;
    return fitting[luck % count];
}

struct blend blend_number(size_t index)
{
    struct blend blend = {{PLAIN}};
    for (enum part part = 0; part < PART_COUNT; part++) {
        if (index >= COUNT_OF(blends))
            blend.of[part] = family_by_luck(part, scramble(index, part));
        else if (blends[index].others[part] != PLAIN)
            blend.of[family_table[blends[index].others[part]].part] = blends[index].others[part];
    }
    if (index < COUNT_OF(blends))
        blend.of[PART_SINGLES] = blends[index].singles;
    return blend;
}
