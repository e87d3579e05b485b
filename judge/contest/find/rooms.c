/* room/pupil/sum2.c and pupil/backup/sum2.c look alike, so the whole contest decides. */
#include "judge/contest/find/rooms.h"

#include "core/text.h"
#include "judge/contest/find/census.h"
#include "judge/contest/find/choose.h"
#include "judge/contest/find/project.h"
#include "judge/contest/find/unpack.h"

#include <stdlib.h>
#include <string.h>

/* Nobody keeps so many tries, and none of them in their own folder. */
enum { SURELY_PEOPLE = 5 };

bool wraps_contestants(const struct listing *like, const struct listed_file *folder,
                       bool tops_a_zip)
{
    AUTO_LISTING struct listing inside = listing_like(like);
    size_t folders = 0;
    size_t programs = 0;
    listing_add_folder(&inside, *folder, 0);
    for (size_t i = 0; i < inside.count; i++) {
        if (inside.files[i].owner)
            return true;
        if (problem_called(like->contest, inside.files[i].stem) != NO_PROBLEM)
            return false;
        folders += inside.files[i].kind == LISTED_FOLDER || listed_is_zip(&inside.files[i]);
        programs += listed_is_program(&inside.files[i]);
    }
    if (tops_a_zip && (folders > 0 || (programs > 1 && like->contest->problem_count == 1)))
        return true;
    return programs == 0 && folders > 1;
}

static int by_folded_text(const void *left, const void *right)
{
    return strcasecmp(*(const char *const *)left, *(const char *const *)right);
}

static size_t count_distinct(struct words *words)
{
    size_t count = 0;
    if (words->count)
        qsort(words->items, words->count, sizeof *words->items, by_folded_text);
    for (size_t i = 0; i < words->count; i++)
        count += i == 0 || strcasecmp(words->items[i - 1], words->items[i]) != 0;
    return count;
}

/* Pupils' own folders repeat a few names, such as old and new; people's names do not. */
static bool shows_rooms(struct census *census)
{
    const size_t *counts = census->counts;
    size_t people = count_distinct(&census->people);
    return people >= FEWEST_PEOPLE && people > counts[SHAPE_CROWDED] &&
           people > 2 * (counts[SHAPE_OWN] + counts[SHAPE_UNCLEAR]) &&
           counts[SHAPE_CROWDED] > counts[SHAPE_OWN];
}

static bool share_no_problem(const struct contest *contest, const struct census *census)
{
    for (size_t i = 0; i < contest->problem_count; i++)
        if (census->rooms_with[i] > 1)
            return false;
    return true;
}

/* Whether the folders are not enough like rooms to be taken for them, yet too much to be ranked. */
static bool may_be_rooms(const struct contest *contest, struct census *census)
{
    const size_t *counts = census->counts;
    size_t others = counts[SHAPE_OWN] + counts[SHAPE_UNCLEAR];
    size_t people = count_distinct(&census->people);
    if (people >= SURELY_PEOPLE && people > others)
        return true;
    if (counts[SHAPE_CROWDED] < others || counts[SHAPE_CROWDED] <= counts[SHAPE_OWN])
        return false;
    /* All that is safe is a pair of tries, such as old and new, that everyone keeps. */
    return people > 2 || counts[SHAPE_CROWDED] == 1 || share_no_problem(contest, census) ||
           strpbrk(census->people.items[0], "0123456789") == census->people.items[0];
}

/* A wildcard and a slash for each folder above the file, and for `more`. */
static char *wildcards_above(const struct listed_file *file, int more)
{
    struct buffer text = {0};
    for (const char *at = file->place; *at; at++)
        more += *at == '/';
    while (more-- > 0)
        buffer_format(&text, "*/");
    return buffer_take(&text);
}

/* Adds the folder's name, and those on one way down from it to somebody's work. */
static void add_levels(const struct listing *like, const struct listed_file *file,
                       struct words *names)
{
    AUTO_LISTING struct listing room = listing_like(like);
    enum shape shape = shape_of(file, &room, NULL);
    if (shape != SHAPE_BARE)
        words_add(names, excerpt(span_of(file->owner ?: file->stem)).text);
    size_t count = names->count;
    for (size_t i = 0; shape >= SHAPE_UNCLEAR && count <= DEEPEST_FILE && i < room.count; i++)
        if (names->count == count)
            add_levels(like, &room.files[i], names);
}

static void add_advice(struct buffer *advice, const struct listed_file *folder,
                       const struct words *levels, size_t level)
{
    AUTO_FREE char *above = wildcards_above(folder, (int)level);
    buffer_format(advice, "\n  --layout '%s{contestant}' if %s is a contestant", above,
                  levels->items[level]);
}

/* `depth` is the likeliest level, which goes first. */
static bool fail_unsure_level(const struct listing *top, const struct listed_file *folder,
                              size_t depth, struct error *error)
{
    AUTO_WORDS struct words levels = {0};
    AUTO_BUFFER struct buffer advice = {0};
    add_levels(top, folder, &levels);
    depth = depth < levels.count ? depth : levels.count - 1;
    if (levels.count > 1) {
        AUTO_FREE char *outer = wildcards_above(folder, (int)depth - 1);
        add_advice(&advice, folder, &levels, depth);
        buffer_format(&advice,
                      "\n  --layout '%s{contestant}/{contestant}' if so, but a namesake outside %s "
                      "would be someone else",
                      outer, levels.items[depth - 1]);
    }
    for (size_t i = levels.count; i-- > 0;)
        if (i != depth || i == 0)
            add_advice(&advice, folder, &levels, i);
    return fail(error, STATUS_USAGE, "cannot tell whose work %s holds; add one of these:%s",
                excerpt(span_of(folder->path)).text, buffer_text(&advice));
}

/* As class9/01 and class10/01, where each folder answers problems of its own. */
static bool may_be_small_classes(const struct contest *contest, const struct census *census)
{
    for (size_t i = 0; i < census->members.count; i++)
        if (census->members.items[i][strspn(census->members.items[i], "0123456789")])
            return false;
    return census->counts[SHAPE_OWN] == 0 && census->counts[SHAPE_UNCLEAR] > 1 &&
           share_no_problem(contest, census);
}

/* Most of the folders are named after problems. */
static bool check_not_by_problem(const struct listing *top, struct error *error)
{
    const struct listed_file *example = NULL;
    size_t folders = 0;
    size_t named = 0;
    for (size_t i = 0; i < top->count; i++) {
        const struct listed_file *file = &top->files[i];
        bool is_folder = file->kind == LISTED_FOLDER && !file->owner;
        folders += is_folder || file->owner || listed_is_program(file);
        if (is_folder && problem_called(top->contest, file->stem) != NO_PROBLEM) {
            example = example ?: file;
            named++;
        }
    }
    if (!example || 2 * named <= folders)
        return true;
    AUTO_FREE char *above = wildcards_above(example, 0);
    return fail(error, STATUS_USAGE,
                "%s is named after a problem, not a contestant; if it has a folder or file for "
                "each contestant, add\n  --layout '%s{problem}/{contestant}'",
                excerpt(span_of(example->path)).text, above);
}

/* As day/sum2/pupil/main.c: a problem's folder with several programs, each in a folder. */
static bool holds_crowded_problem(const struct listing *top, const struct listed_file *folder)
{
    AUTO_LISTING struct listing work = listing_like(top);
    listing_add(&work, folder);
    listing_descend(&work, 0);
    AUTO_FREE size_t *mains = xcalloc(top->contest->problem_count, sizeof *mains);
    bool crowded = false;
    for (size_t i = 0; i < work.count; i++) {
        const struct listed_file *file = &work.files[i];
        int problem = problem_claimed(top->contest, file);
        if (problem != NO_PROBLEM && file->depth < 3)
            return false;
        if (problem != NO_PROBLEM && file->depth == 3 && file->problem == problem &&
            (is_main_source(&work, file) || problem_called(top->contest, file->stem) == problem))
            crowded |= ++mains[problem] >= FEWEST_PEOPLE;
    }
    return crowded;
}

static bool check_levels(const struct listing *top, struct census *census, struct error *error)
{
    const struct listed_file *deepest = NULL;
    int depth = 0;
    size_t nested = 0;
    for (size_t i = 0; i < top->count; i++) {
        int own =
            census->shapes[i] >= SHAPE_UNCLEAR ? crowd_depth(top, &top->files[i], DEEPEST_FILE) : 0;
        nested += own > 1;
        deepest = own > depth ? &top->files[i] : deepest;
        depth = own > depth ? own : depth;
    }
    size_t with_work = top->count - census->counts[SHAPE_BARE];
    if (deepest && (2 * nested > with_work || may_be_rooms(top->contest, census)))
        return fail_unsure_level(top, deepest, (size_t)depth, error);
    const struct listed_file *first = top->files;
    for (size_t i = 0; i < top->count && census->shapes[i] == SHAPE_BARE; i++)
        first++;
    if (may_be_small_classes(top->contest, census))
        return fail_unsure_level(top, first, 1, error);
    if (with_work == 0 || first->kind != LISTED_FOLDER || !holds_crowded_problem(top, first))
        return true;
    AUTO_FREE char *above = wildcards_above(first, 0);
    return fail(error, STATUS_USAGE,
                "cannot tell whose work %s holds; add one of these:\n"
                "  --layout '%s*/{problem}/{contestant}' if it holds several contestants\n"
                "  --layout '%s{contestant}' if it is one contestant's",
                excerpt(span_of(first->path)).text, above, above);
}

/* class9/01 and class10/01 are two people, day1/01 and day2/01 are one, and only names differ. */
static bool is_named_as_a_day(const struct contest *contest, const char *name)
{
    static const char *const words[] = {"d", "zi", "ziua", "round", "runda", NULL};
    AUTO_FREE char *word = xstrndup(name, strcspn(name, "0123456789 _-"));
    return strcasestr(name, "day") || text_is_among(word, words) ||
           problem_called(contest, name) != NO_PROBLEM;
}

static bool check_days(const struct listing *top, struct census *census, struct error *error)
{
    if (count_distinct(&census->members) == census->members.count)
        return true;
    for (size_t i = 0; i < top->count; i++) {
        const struct listed_file *room = &top->files[i];
        if (census->shapes[i] < SHAPE_UNCLEAR || is_named_as_a_day(top->contest, room->stem))
            continue;
        AUTO_FREE char *above = wildcards_above(room, 0);
        return fail(error, STATUS_USAGE,
                    "cannot tell whether a name in %s and the same name in the folder beside it "
                    "are one contestant; add one of these:\n"
                    "  --layout '%s{contestant}/{contestant}' if they are two, as in two classes\n"
                    "  --layout '%s*/{contestant}' if they are one, as on two days",
                    excerpt(span_of(room->path)).text, above, above);
    }
    return true;
}

static void replace_rooms(struct listing *top, const struct census *census, bool are_days)
{
    size_t old_count = top->count;
    size_t kept = 0;
    for (size_t i = 0; i < old_count; i++) {
        if (census->shapes[i] < SHAPE_UNCLEAR)
            continue;
        struct listed_file room = top->files[i];
        size_t first = top->count;
        add_notice(&top->contest->notices,
                   "took %s for a folder of contestants, not for a contestant", room.path);
        listing_add_folder(top, room, 0);
        for (size_t j = first; !are_days && j < top->count; j++) {
            struct listed_file *file = &top->files[j];
            file->in_room = true;
            if (!file->long_name)
                file->long_name = arena_format(&top->arena, "%s/%s", room.stem, file->stem);
        }
    }
    listing_unpack_all(top, old_count);
    for (size_t i = 0; i < top->count; i++)
        if (i >= old_count || census->shapes[i] < SHAPE_UNCLEAR)
            top->files[kept++] = top->files[i];
    top->count = kept;
}

static bool may_hold_work(const struct listing *top, const struct listed_file *folder)
{
    AUTO_LISTING struct listing work = listing_like(top);
    listing_add(&work, folder);
    listing_descend(&work, 0);
    for (size_t i = 1; i < work.count; i++)
        if (listed_is_program(&work.files[i]) || is_archive(work.files[i].name) ||
            problem_claimed(top->contest, &work.files[i]) != NO_PROBLEM)
            return true;
    return work.fault != NULL;
}

/* The statements, or a backup of the whole class, beside the contestants. */
static void refuse_other_zips(struct listing *top, const struct census *census)
{
    for (size_t i = 0; i < top->count; i++) {
        struct listed_file *file = &top->files[i];
        if (file->kind != LISTED_FOLDER || strcmp(file->name, file->stem) == 0)
            continue;
        if (!may_hold_work(top, file))
            file->refusal = "holds no program";
        if (census->counts[SHAPE_OWN] > 1 && crowd_depth(top, file, DEEPEST_FILE) > 0)
            file->refusal = "seems to hold several contestants' work; if it is one's, unpack it";
        file->kind = file->refusal ? LISTED_REFUSED : file->kind;
    }
}

bool open_rooms(struct listing *top, struct error *error)
{
    AUTO_CENSUS struct census outer = {0};
    AUTO_CENSUS struct census inner = {0};
    take_census(top, &outer);
    if (!shows_rooms(&outer)) {
        if (!check_not_by_problem(top, error) || !check_levels(top, &outer, error))
            return false;
        refuse_other_zips(top, &outer);
        return true;
    }
    AUTO_LISTING struct listing rooms = listing_like(top);
    for (size_t i = 0; i < top->count; i++)
        listing_add(&rooms, &top->files[i]);
    bool are_days = share_no_problem(top->contest, &outer);
    replace_rooms(top, &outer, are_days);
    take_census(top, &inner);
    /* Under problems' folders, main.cpp would be for no problem. */
    return (top->contest->problem_count == 1 || inner.counts[SHAPE_BARE] == 0 ||
            check_not_by_problem(&rooms, error)) &&
           check_levels(top, &inner, error) && (!are_days || check_days(&rooms, &outer, error));
}
