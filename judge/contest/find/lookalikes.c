#include "judge/contest/find/lookalikes.h"

#include "core/path.h"
#include "core/text.h"
#include "judge/contest/find/doubts.h"
#include "judge/contest/find/names.h"
#include "judge/contest/find/roster.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_WORDS = 12, MOST_NAMESAKES = 16 };

/* The roster's ids, aliases and names, each by its loose_key. */
struct loose_index {
    struct contest *contest;
    struct roster_id *keys;
    size_t key_count;
    struct lookalike *found;
    size_t found_count;
};

static int by_text(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

/* The runs of letters and of digits, sorted, less the zeros that spreadsheets drop. So "Pop Ana" is
 * "Ana Pop", and "A-03" is "A3". */
static char *loose_key(char *const *words, size_t count)
{
    AUTO_WORDS struct words runs = {0};
    for (size_t i = 0; i < count; i++) {
        for (const char *at = words[i]; *at;) {
            while (*at == '0' && isdigit((unsigned char)at[1]))
                at++;
            size_t size = strspn(at, "0123456789") ?: strcspn(at, "0123456789");
            words_take(&runs, xstrndup(at, size));
            at += size;
        }
    }
    if (runs.count)
        qsort(runs.items, runs.count, sizeof *runs.items, by_text);
    return words_join(&runs, " ");
}

static void add_key(struct loose_index *index, const char *text, const struct person *person)
{
    struct arena *arena = &index->contest->arena;
    AUTO_WORDS struct words words = {0};
    name_words(text ?: "", &words);
    if (words.count)
        *ARENA_APPEND(arena, index->keys, index->key_count) = (struct roster_id){
            text, arena_keep(arena, loose_key(words.items, words.count)), person};
}

static int by_key(const void *left, const void *right)
{
    return strcmp(((const struct roster_id *)left)->key, ((const struct roster_id *)right)->key);
}

/* The first key that is not below this one. */
static size_t first_key(const struct loose_index *index, const char *key)
{
    size_t low = 0;
    for (size_t high = index->key_count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(index->keys[middle].key, key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Those whose id or name is a stretch of the text's words. `passed` marks who does not count. */
static void look_up(struct loose_index *index, size_t folder, const char *text, const bool *passed)
{
    AUTO_WORDS struct words words = {0};
    name_words(text, &words);
    size_t count = words.count < MOST_WORDS ? words.count : MOST_WORDS;
    for (size_t start = 0; start < count; start++) {
        for (size_t size = 1; start + size <= count; size++) {
            AUTO_FREE char *key = loose_key(words.items + start, size);
            size_t first = first_key(index, key);
            for (size_t i = first; i < index->key_count && i < first + MOST_NAMESAKES &&
                                   strcmp(index->keys[i].key, key) == 0;
                 i++)
                if (!passed || !passed[index->keys[i].person - index->contest->roster])
                    *ARENA_APPEND(&index->contest->arena, index->found, index->found_count) =
                        (struct lookalike){folder, index->keys[i].person};
        }
    }
}

struct lookalike *find_lookalikes(struct contest *contest, const bool *present, size_t *count)
{
    struct loose_index index = {.contest = contest};
    for (size_t i = 0; i < contest->roster_id_count; i++)
        add_key(&index, contest->roster_ids[i].text, contest->roster_ids[i].person);
    for (size_t i = 0; i < contest->roster_count; i++)
        add_key(&index, contest->roster[i].name, &contest->roster[i]);
    if (index.keys)
        qsort(index.keys, index.key_count, sizeof *index.keys, by_key);
    for (size_t i = 0; index.keys && i < contest->contestant_count; i++) {
        const struct contestant *folder = &contest->contestants[i];
        bool holds_work = false;
        for (size_t j = 0; !folder->person.id && j < contest->problem_count; j++) {
            holds_work |= entry_has_work(&folder->entries[j]);
            /* As lab/A3_sum.c. For someone present, the 2 of sum_2.c would be too slight a sign. */
            if (folder->entries[j].file)
                look_up(&index, i, path_name(folder->entries[j].file), present);
        }
        if (holds_work)
            look_up(&index, i, folder->name, NULL);
    }
    *count = index.found_count;
    return index.found;
}

void doubt_lookalike(struct contest *contest, const struct contestant *folder,
                     struct contestant *contestant)
{
    for (size_t i = 0; i < contest->problem_count; i++)
        if (entry_has_work(&folder->entries[i]))
            set_doubt(contest, &contestant->entries[i],
                      "%s is not in the roster, and may be theirs.\nIf it is, put '%s' in a column "
                      "'aliases' on line %d of %s.\nIf not, give it a row of its own, or move it "
                      "away.",
                      folder->entries[i].file ?: folder->name, folder->name,
                      contestant->person.line, contest->roster_path);
}

/* What follows "ana" in "ana ", "ana (1)" or "ana - Copy". */
static bool marks_a_copy(const char *ending)
{
    return !ending[strspn(ending, " ")] || text_starts_with(ending, " (") ||
           text_starts_with(ending, "(") || text_starts_with(ending, " - ");
}

static void doubt_copy(struct contest *contest, struct contestant *original,
                       struct contestant *copy)
{
    for (size_t i = 0; i < contest->problem_count; i++) {
        if (!entry_has_work(&copy->entries[i]))
            continue;
        set_doubt(contest, &copy->entries[i],
                  "'%s' and '%s' may be one contestant.\nIf they are, keep their files in one "
                  "folder. If not, list both in a roster.",
                  original->name, copy->name);
        set_doubt(contest, &original->entries[i], "%s", copy->entries[i].doubt);
    }
}

/* "ana (1)_sum" is a copy of "ana_sum". NULL if the key has no such mark within it. */
static char *without_inner_mark(const char *key)
{
    for (const char *mark = key; (mark = strstr(mark, " (")); mark++) {
        const char *end = mark + 2 + strspn(mark + 2, "0123456789");
        if (end > mark + 2 && end[0] == ')' && end[1])
            return xformat("%.*s%s", (int)(mark - key), key, end + 1);
    }
    return NULL;
}

void doubt_copies(struct contest *contest)
{
    AUTO_WORDS struct words keys = {0};
    for (size_t i = 0; i < contest->contestant_count; i++)
        words_take(&keys, name_key(contest->contestants[i].name));
    for (size_t i = 0; i < keys.count; i++) {
        AUTO_FREE char *unmarked = without_inner_mark(keys.items[i]);
        char **original =
            unmarked ? bsearch(&unmarked, keys.items, keys.count, sizeof unmarked, by_text) : NULL;
        if (original)
            doubt_copy(contest, &contest->contestants[original - keys.items],
                       &contest->contestants[i]);
        for (size_t j = i + 1; j < keys.count && text_starts_with(keys.items[j], keys.items[i]);
             j++)
            if (marks_a_copy(keys.items[j] + strlen(keys.items[i])))
                doubt_copy(contest, &contest->contestants[i], &contest->contestants[j]);
    }
}
