#include "judge/contest/journal/people.h"

#include "core/text.h"
#include "judge/contest/find/roster.h"

#include <string.h>

enum { MOST_NAMED = 5 };

json_t *object_within(json_t *object, const char *key)
{
    if (!json_is_object(json_object_get(object, key)))
        json_object_set_new(object, key, json_object());
    return json_object_get(object, key);
}

/* A digest for each problem. Unlike a build's key, it stays the same under another compiler. */
static json_t *files_to_json(const struct contest *contest, const struct contestant *contestant)
{
    json_t *files = json_object();
    for (size_t i = 0; i < contest->problem_count; i++) {
        const struct entry *entry = &contestant->entries[i];
        AUTO_BUFFER struct buffer text = {0};
        if (!entry->judgement || !entry->judgement->key.hex[0])
            continue;
        for (size_t k = 0; k < entry->sources.count; k++)
            buffer_add_text(&text, entry->sources.items[k].digest.hex);
        struct digest digest = text.size ? digest_of(text.data, text.size) : entry->judgement->key;
        json_object_set_new(files, contest->problems[i].task.name, json_stringn(digest.hex, 16));
    }
    return files;
}

/* Of all that they handed in; empty if that is nothing. */
static struct digest submissions_digest(const struct contest *contest,
                                        const struct contestant *contestant)
{
    AUTO_BUFFER struct buffer text = {0};
    for (size_t i = 0; i < contest->problem_count; i++) {
        const struct judgement *judgement = contestant->entries[i].judgement;
        if (judgement && judgement->key.hex[0])
            buffer_format(&text, "%s %s\n", contest->problems[i].task.name, judgement->key.hex);
    }
    return text.size ? digest_of(text.data, text.size) : (struct digest){{0}};
}

/* A new reference. Older records have no such list, and name people only beside their scores. */
static json_t *earlier_contestants(json_t *history)
{
    json_t *problems = json_object_get(history, "problems");
    if (json_is_object(json_object_get(history, "contestants")))
        return json_incref(json_object_get(history, "contestants"));
    json_t *all = json_object();
    for (void *at = json_object_iter(problems); at; at = json_object_iter_next(problems, at))
        json_object_update(all, json_object_iter_value(at));
    return all;
}

static const char *field(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key)) ?: "";
}

/* Maps the submissions of those whom `others` lacks to their id, or to null if several share them.
 */
static json_t *by_submissions(json_t *people, const json_t *others)
{
    json_t *ids = json_object();
    for (void *at = json_object_iter(people); at; at = json_object_iter_next(people, at)) {
        const char *id = json_object_iter_key(at);
        const char *digest = field(json_object_iter_value(at), "submissions");
        if (*digest && !json_object_get(others, id))
            json_object_set_new(ids, digest,
                                json_object_get(ids, digest) ? json_null() : json_string(id));
    }
    return ids;
}

static void move_scores(json_t *problems, const char *from, const char *to)
{
    for (void *at = json_object_iter(problems); at; at = json_object_iter_next(problems, at)) {
        json_t *scores = json_object_iter_value(at);
        if (json_object_get(scores, from))
            json_object_set(scores, to, json_object_get(scores, from));
        json_object_del(scores, from);
    }
}

static void move_changes(const json_t *changes, const json_t *new_ids)
{
    for (size_t i = 0; i < json_array_size(changes); i++) {
        json_t *change = json_array_get(changes, i);
        json_t *id = json_object_get(new_ids, field(change, "id"));
        if (id)
            json_object_set(change, "id", id);
    }
}

enum work { WORK_UNKNOWN, WORK_SAME, WORK_OTHER };

/* One submission that is still the same is enough. Earlier releases kept one digest for all. */
static enum work compare_work(const json_t *old, const json_t *now)
{
    json_t *files = json_object_get(old, "files");
    enum work work = WORK_UNKNOWN;
    if (!files && *field(old, "submissions"))
        return strcmp(field(old, "submissions"), field(now, "submissions")) ? WORK_OTHER
                                                                            : WORK_SAME;
    for (void *at = json_object_iter(files); at; at = json_object_iter_next(files, at)) {
        const json_t *own =
            json_object_get(json_object_get(now, "files"), json_object_iter_key(at));
        if (json_equal(own, json_object_iter_value(at)))
            return WORK_SAME;
        work = own || json_object_size(json_object_get(now, "files")) ? WORK_OTHER : work;
    }
    return work;
}

static bool looks_replaced(json_t *before, const json_t *now)
{
    size_t counts[3] = {0};
    for (void *at = json_object_iter(before); at; at = json_object_iter_next(before, at)) {
        const json_t *same_id = json_object_get(now, json_object_iter_key(at));
        if (same_id)
            counts[compare_work(json_object_iter_value(at), same_id)]++;
    }
    return counts[WORK_OTHER] > 1 && counts[WORK_OTHER] > counts[WORK_SAME];
}

static bool are_both_named(const json_t *one, const json_t *other)
{
    return *field(one, "name") && *field(other, "name");
}

static bool have_other_names(const json_t *one, const json_t *other)
{
    return are_both_named(one, other) && strcmp(field(one, "name"), field(other, "name")) != 0;
}

/* Gives the changes and rulings of those whose ids have passed on to ids that nobody has. */
static void retire(json_t *history, const json_t *retired_ids)
{
    json_t *rulings = json_object_get(history, "rulings");
    json_auto_t *records = json_array();
    for (void *at = json_object_iter(rulings); at; at = json_object_iter_next(rulings, at))
        json_array_append(records, json_object_iter_value(at));
    move_changes(records, retired_ids);
    move_changes(json_object_get(history, "changes"), retired_ids);
}

/* The roster's names say whether an id has passed on. Without them, other submissions do, but only
 * if the id was out of use or most others have changed as well. */
static void follow_ids(struct contest *contest, json_t *history, const json_t *before,
                       const json_t *now, struct turnover *turnover)
{
    json_t *departed = object_within(history, "departed");
    json_auto_t *retired_ids = json_object();
    AUTO_WORDS struct words ids = {0};
    for (struct contestant *who = contest->contestants;
         who < contest->contestants + contest->contestant_count; who++) {
        json_t *record = json_object_get(now, who->id);
        const json_t *last = json_object_get(before, who->id);
        const json_t *old = last ?: json_object_get(departed, who->id);
        enum work work = compare_work(old, record);
        bool is_other = are_both_named(old, record)
                            ? have_other_names(old, record)
                            : json_object_get(old, "files") && work != WORK_SAME &&
                                  (!last || turnover->looks_replaced);
        who->predecessors =
            (int)json_integer_value(json_object_get(old, "predecessors")) + is_other;
        who->is_replacement = is_other && work == WORK_OTHER;
        json_object_set_new(record, "predecessors", json_integer(who->predecessors));
        if (!is_other && !who->person.name && *field(old, "name"))
            json_object_set(record, "name", json_object_get(old, "name"));
        if (is_other) {
            json_object_set_new(retired_ids, who->id,
                                json_sprintf("%s~%d", who->id, who->predecessors));
            words_add(&ids, who->name);
        }
        if (last && who->is_replacement && are_both_named(old, record)) {
            move_scores(json_object_get(history, "problems"), who->id, field(retired_ids, who->id));
            words_take(&turnover->gone, text_printable(field(old, "name"), false));
        }
        json_object_del(departed, who->id);
    }
    retire(history, retired_ids);
    AUTO_FREE char *list = words_summary(&ids, MOST_NAMED);
    if (ids.count)
        add_notice(&contest->notices,
                   "other people may now have the id%s %s, so handout.csv gives them new addresses",
                   ids.count > 1 ? "s" : "", list);
}

/* Two whom a roster tells apart are never one, though a folder may have moved between them. */
static bool may_be_one_person(const struct contest *contest, const json_t *old, const json_t *now)
{
    const struct person *was = roster_find(contest, field(old, "contestant"));
    const struct person *is = roster_find(contest, field(now, "contestant"));
    return was && is ? was == is : !have_other_names(old, now);
}

/* Someone who is gone has a new id if one newcomer, and nobody else who is gone, has exactly their
 * submissions. */
static void follow_renames(struct contest *contest, json_t *history, json_t *before, json_t *now,
                           struct turnover *turnover)
{
    json_auto_t *new_ids = json_object();
    json_auto_t *left = by_submissions(before, now);
    json_auto_t *came = by_submissions(now, before);
    for (void *at = json_object_iter(before); at; at = json_object_iter_next(before, at)) {
        const char *id = json_object_iter_key(at);
        json_t *old = json_object_iter_value(at);
        const char *digest = field(old, "submissions");
        const char *new_id = field(came, digest);
        if (json_object_get(now, id))
            continue;
        json_object_set(object_within(history, "departed"), id, old);
        if (!*new_id || !*field(left, digest) ||
            !may_be_one_person(contest, old, json_object_get(now, new_id))) {
            words_take(&turnover->gone, text_printable(field(old, "contestant"), false));
            continue;
        }
        move_scores(json_object_get(history, "problems"), id, new_id);
        json_object_set_new(new_ids, id, json_string(new_id));
        add_notice(&contest->notices,
                   "took %s for the new name of %s: the submissions are the same",
                   field(json_object_get(now, new_id), "contestant"), field(old, "contestant"));
    }
    move_changes(json_object_get(history, "changes"), new_ids);
}

void follow_people(struct contest *contest, json_t *history, struct turnover *turnover)
{
    json_auto_t *before = earlier_contestants(history);
    json_auto_t *now = json_object();
    for (size_t i = 0; i < contest->contestant_count; i++) {
        const struct contestant *contestant = &contest->contestants[i];
        json_object_set_new(now, contestant->id,
                            json_pack("{ss ss* ss so}", "contestant", contestant->name, "name",
                                      contestant->person.name, "submissions",
                                      submissions_digest(contest, contestant).hex, "files",
                                      files_to_json(contest, contestant)));
    }
    turnover->looks_replaced = looks_replaced(before, now);
    follow_ids(contest, history, before, now, turnover);
    follow_renames(contest, history, before, now, turnover);
    json_object_set(history, "contestants", now);
}
