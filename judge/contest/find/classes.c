#include "judge/contest/find/classes.h"

#include "core/text.h"
#include "judge/contest/find/lookalikes.h"
#include "judge/contest/find/names.h"
#include "judge/contest/find/roster.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NAMED = 12 };

bool contest_problem_named(const struct contest *contest, const char *name, size_t *problem,
                           struct error *error)
{
    AUTO_WORDS struct words names = {0};
    for (*problem = 0; *problem < contest->problem_count; ++*problem) {
        words_add(&names, contest->problems[*problem].task.name);
        if (strcasecmp(names.items[*problem], name) == 0)
            return true;
    }
    for (*problem = 0; *problem < contest->file.problem_count; ++*problem)
        if (strcmp(contest->file.problems[*problem].written, name) == 0)
            return true;
    AUTO_FREE char *list = words_summary(&names, MOST_NAMED);
    return fail(error, STATUS_USAGE, "the contest has no problem '%s'; it has %s",
                excerpt(span_of(name)).text, list);
}

struct contestant *contestant_named(const struct contest *contest, const char *name,
                                    struct error *error)
{
    const struct person *row = roster_find(contest, name);
    AUTO_FREE char *wanted = row ? NULL : name_key(name);
    for (size_t i = 0; i < contest->contestant_count; i++) {
        struct contestant *contestant = &contest->contestants[i];
        AUTO_FREE char *key = row ? NULL : name_key(contestant->name);
        if (row ? contestant->person.id == row->id : strcmp(key, wanted) == 0)
            return contestant;
    }
    error_set(error, STATUS_USAGE,
              row ? "'%s' handed in nothing"
                  : "there is no contestant '%s'; give the id, as in the column 'contestant' of "
                    "scoreboard.csv",
              excerpt(span_of(name)).text);
    return NULL;
}

static struct ranking *ranking_of(const struct contest *contest, const char *class_name)
{
    for (size_t i = 0; i < contest->ranking_count; i++) {
        const char *own = contest->rankings[i].class_name;
        if (own && class_name ? strcasecmp(own, class_name) == 0 : own == class_name)
            return &contest->rankings[i];
    }
    return NULL;
}

static bool add_listed_classes(struct contest *contest, struct error *error)
{
    const struct node *classes = contest->file.classes;
    for (size_t i = 0; i < classes->count; i++) {
        const struct node *list = &classes->items[i];
        struct ranking *ranking = contest_add_ranking(
            contest, arena_keep(&contest->arena, text_printable(list->key, false)));
        memset(ranking->has_problem, false, contest->problem_count);
        for (size_t j = 0; j < list->count; j++) {
            size_t problem = 0;
            if (!contest_problem_named(contest, list->items[j].text, &problem, error))
                return fail_at(error, &list->items[j], "%s", error->text);
            ranking->has_problem[problem] = true;
        }
    }
    return contest->roster ||
           fail_at(error, classes,
                   "classes need a roster, whose column 'class' says who is in which; add "
                   "'roster: roster.csv'");
}

static bool fail_no_class(const struct contest *contest, const struct person *person,
                          struct error *error)
{
    AUTO_WORDS struct words names = {0};
    for (size_t i = 0; i < contest->ranking_count; i++)
        words_add(&names, contest->rankings[i].class_name);
    AUTO_FREE char *list = words_summary(&names, MOST_NAMED);
    AUTO_FREE char *has =
        person->class_name ? xformat("is in class '%s'", excerpt(span_of(person->class_name)).text)
                           : xstrdup("has nothing in the column 'class'");
    return fail(error, STATUS_USAGE, "%s:%d: %s %s, and the classes of %s are %s",
                contest->roster_path, person->line, excerpt(span_of(person->id)).text, has,
                contest->file.path, list);
}

static int by_class(const void *left, const void *right)
{
    const char *a = ((const struct ranking *)left)->class_name;
    const char *b = ((const struct ranking *)right)->class_name;
    return a && b ? name_order(a, b) : !a - !b;
}

bool contest_make_classes(struct contest *contest, struct error *error)
{
    if (contest->file.classes && !add_listed_classes(contest, error))
        return false;
    for (size_t i = 0; i < contest->roster_count; i++) {
        struct person *person = &contest->roster[i];
        const struct ranking *ranking = ranking_of(contest, person->class_name);
        if (!ranking && contest->file.classes)
            return fail_no_class(contest, person, error);
        if (!ranking && contest->ranking_count == CONTEST_MOST_CLASSES)
            return fail(error, STATUS_USAGE, "%s:%d: a contest has at most %d classes",
                        contest->roster_path, person->line, CONTEST_MOST_CLASSES);
        person->class_name =
            (ranking ?: contest_add_ranking(contest, person->class_name))->class_name;
    }
    if (!contest->rankings)
        contest_add_ranking(contest, NULL);
    if (!contest->file.classes)
        qsort(contest->rankings, contest->ranking_count, sizeof(struct ranking), by_class);
    return true;
}

static void match_rows(struct contest *contest, bool *present)
{
    for (size_t i = 0; i < contest->contestant_count; i++) {
        struct contestant *contestant = &contest->contestants[i];
        const struct person *row = roster_find(contest, contestant->name);
        if (!row)
            continue;
        present[row - contest->roster] = true;
        contestant->person = *row;
    }
}

/* As a contestant with no files, unless they are one already. */
static void add_row(struct contest *contest, const struct person *row, bool *present)
{
    if (!row || present[row - contest->roster])
        return;
    present[row - contest->roster] = true;
    *ARENA_APPEND(&contest->arena, contest->contestants, contest->contestant_count) =
        (struct contestant){.name = row->id,
                            .id = arena_keep(&contest->arena, name_id(row->id)),
                            .entries = arena_keep(&contest->arena, xcalloc(contest->problem_count,
                                                                           sizeof(struct entry))),
                            .person = *row};
}

static void doubt_lookalikes(struct contest *contest, bool *present)
{
    size_t count = 0;
    const struct lookalike *found = find_lookalikes(contest, present, &count);
    for (size_t i = 0; i < count; i++)
        add_row(contest, found[i].person, present);
    AUTO_FREE size_t *contestant_of = xcalloc(contest->roster_count, sizeof *contestant_of);
    for (size_t i = 0; count && i < contest->contestant_count; i++)
        if (contest->contestants[i].person.id)
            contestant_of[roster_find(contest, contest->contestants[i].name) - contest->roster] = i;
    for (size_t i = 0; i < count; i++)
        doubt_lookalike(contest, &contest->contestants[found[i].folder],
                        &contest->contestants[contestant_of[found[i].person - contest->roster]]);
}

static void take_entries(const struct contest *contest, struct contestant *contestant)
{
    for (size_t i = 0; i < contest->problem_count; i++) {
        struct entry *entry = &contestant->entries[i];
        if (!contestant->ranking || contestant->ranking->has_problem[i]) {
            entry->bonus = entry->file ? contest->file.bonus : 0;
            continue;
        }
        if (entry->file)
            add_notice(&contestant->notices, "ignored %s: %s is not a problem of class %s",
                       entry->file, contest->problems[i].task.name,
                       contestant->ranking->class_name);
        *entry = (struct entry){0};
    }
}

bool contest_enrol(struct contest *contest, struct error *error)
{
    AUTO_FREE bool *present = xcalloc(contest->roster_count, sizeof *present);
    match_rows(contest, present);
    if (contest->roster && contest->contestant_count &&
        !memchr(present, true, contest->roster_count))
        return fail(error, STATUS_USAGE,
                    "nobody in %s handed anything in: its ids are such as '%s', and the "
                    "contestants found are such as '%s'",
                    contest->roster_path, excerpt(span_of(contest->roster[0].id)).text,
                    excerpt(span_of(contest->contestants[0].name)).text);
    doubt_lookalikes(contest, present);
    /* A ruling can give a score or a file to someone whose folder was lost. */
    for (size_t i = 0; i < contest->file.ruling_count; i++)
        if (contest->file.rulings[i].contestant)
            add_row(contest, roster_find(contest, contest->file.rulings[i].contestant), present);
    for (size_t i = 0; contest->roster && i < contest->roster_count; i++)
        if (!present[i])
            *ARENA_APPEND(&contest->arena, contest->absentees, contest->absentee_count) =
                contest->roster[i];
    for (size_t i = 0; i < contest->contestant_count; i++) {
        struct contestant *contestant = &contest->contestants[i];
        contestant->is_unknown = contest->roster && !contestant->person.id;
        contestant->ranking =
            contestant->is_unknown ? NULL : ranking_of(contest, contestant->person.class_name);
        if (contestant->ranking && !contestant->person.class_name && contest->ranking_count > 1)
            add_notice(&contestant->notices, "has no class in the roster, so is ranked apart");
        if (contestant->is_unknown)
            add_notice(&contestant->notices, "not in the roster, so graded but not ranked");
        take_entries(contest, contestant);
    }
    return true;
}
