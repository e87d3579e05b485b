#include "judge/contest/journal/renames.h"

#include "core/text.h"

#include <string.h>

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

static bool looks_replaced(json_t *before, const json_t *now)
{
    size_t stayed = 0;
    size_t changed = 0;
    for (void *at = json_object_iter(before); at; at = json_object_iter_next(before, at)) {
        const char *digest = field(json_object_iter_value(at), "submissions");
        const json_t *same_id = json_object_get(now, json_object_iter_key(at));
        stayed += *digest && same_id;
        changed += *digest && same_id && strcmp(digest, field(same_id, "submissions")) != 0;
    }
    return changed > 1 && 2 * changed > stayed;
}

void follow_renames(struct contest *contest, json_t *history, struct turnover *turnover)
{
    json_auto_t *before = earlier_contestants(history);
    json_auto_t *now = json_object();
    json_auto_t *new_ids = json_object();
    for (size_t i = 0; i < contest->contestant_count; i++) {
        const struct contestant *contestant = &contest->contestants[i];
        json_object_set_new(now, contestant->id,
                            json_pack("{ss ss}", "contestant", contestant->name, "submissions",
                                      submissions_digest(contest, contestant).hex));
    }
    json_auto_t *left = by_submissions(before, now);
    json_auto_t *came = by_submissions(now, before);
    for (void *at = json_object_iter(before); at; at = json_object_iter_next(before, at)) {
        const char *id = json_object_iter_key(at);
        const char *name = field(json_object_iter_value(at), "contestant");
        const char *digest = field(json_object_iter_value(at), "submissions");
        const char *new_id = field(came, digest);
        if (json_object_get(now, id))
            continue;
        if (!*new_id || !*field(left, digest)) {
            words_take(&turnover->gone, text_printable(name, false));
            continue;
        }
        move_scores(json_object_get(history, "problems"), id, new_id);
        json_object_set_new(new_ids, id, json_string(new_id));
        add_notice(&contest->notices,
                   "took %s for the new name of %s: the submissions are the same",
                   field(json_object_get(now, new_id), "contestant"), name);
    }
    move_changes(json_object_get(history, "changes"), new_ids);
    turnover->looks_replaced = looks_replaced(before, now);
    json_object_set(history, "contestants", now);
}
