#include "judge/contest/history.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/contest/results_folder.h"

#include <time.h>

#define FILE_NAME "scores.json"

enum { HISTORY_FORMAT = 1 };

static json_t *mark_to_json(struct mark mark)
{
    if (mark.kind != MARK_SCORE)
        return mark.kind == MARK_ABSENT ? json_null() : json_string("JE");
    return json_real(mark.score);
}

static struct mark mark_from_json(const json_t *json)
{
    if (json_is_number(json))
        return (struct mark){MARK_SCORE, json_number_value(json)};
    return (struct mark){.kind = json_is_string(json) ? MARK_JUDGE_ERROR : MARK_ABSENT};
}

json_t *change_to_json(const struct change *change)
{
    return json_pack("{ss ss ss ss so so}", "time", change->time, "id", change->id, "contestant",
                     change->contestant, "problem", change->problem, "before",
                     mark_to_json(change->before), "after", mark_to_json(change->after));
}

static const char *keep_printable(struct contest *contest, const char *text)
{
    return arena_keep(&contest->arena, text_printable(text ? text : "", false));
}

static const char *text_of(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static void add_change(struct contest *contest, struct change change)
{
    change.time = keep_printable(contest, change.time);
    change.id = keep_printable(contest, change.id);
    change.contestant = keep_printable(contest, change.contestant);
    change.problem = keep_printable(contest, change.problem);
    *ARENA_APPEND(&contest->arena, contest->changes, contest->change_count) = change;
}

static json_t *load(const char *journal, struct error *error)
{
    AUTO_FREE char *path = path_join(journal, FILE_NAME);
    AUTO_BUFFER struct buffer text = {0};
    if (!is_file(path))
        return json_pack("{si s{} s[]}", "format", HISTORY_FORMAT, "problems", "changes");
    if (!file_read(path, 256 * MIB, &text, error))
        return NULL;
    text_tidy(&text);
    json_error_t problem;
    json_t *history = json_loadb(text.data, text.size, 0, &problem);
    if (json_integer_value(json_object_get(history, "format")) == HISTORY_FORMAT &&
        json_is_object(json_object_get(history, "problems")) &&
        json_is_array(json_object_get(history, "changes")))
        return history;
    error_set(error, STATUS_USAGE,
              "%s:%d: %s; move the file away to start the list of changed scores afresh", path,
              history ? 1 : problem.line, history ? "this is not format 1" : problem.text);
    json_decref(history);
    return NULL;
}

static void recall_changes(struct contest *contest, const json_t *changes)
{
    for (size_t i = 0; i < json_array_size(changes); i++) {
        const json_t *old = json_array_get(changes, i);
        add_change(contest,
                   (struct change){text_of(old, "time"), text_of(old, "id"),
                                   text_of(old, "contestant"), text_of(old, "problem"),
                                   mark_from_json(json_object_get(old, "before")),
                                   mark_from_json(json_object_get(old, "after")), NULL, NULL});
    }
    contest->old_change_count = contest->change_count;
}

/* Returns the problem's new scores, by contestant's id. `old` is NULL for a new problem. */
static json_t *compare_problem(struct contest *contest, size_t problem, json_t *old,
                               const char *now)
{
    const char *name = contest->problems[problem].task.name;
    json_t *scores = json_object();
    for (size_t i = 0; i < contest->contestant_count; i++) {
        const struct contestant *contestant = &contest->contestants[i];
        struct mark before =
            mark_from_json(json_object_get(json_object_get(old, contestant->id), "score"));
        struct mark after = entry_mark(&contestant->entries[problem]);
        if (old && (before.kind != after.kind || before.score != after.score))
            add_change(contest, (struct change){now, contestant->id, contestant->name, name, before,
                                                after, NULL, NULL});
        json_object_set_new(
            scores, contestant->id,
            json_pack("{ss so}", "contestant", contestant->name, "score", mark_to_json(after)));
    }
    for (void *at = json_object_iter(old); at; at = json_object_iter_next(old, at)) {
        const char *id = json_object_iter_key(at);
        const json_t *gone = json_object_iter_value(at);
        struct mark before = mark_from_json(json_object_get(gone, "score"));
        if (!json_object_get(scores, id) && before.kind != MARK_ABSENT)
            add_change(contest, (struct change){now, id, text_of(gone, "contestant"), name, before,
                                                (struct mark){.kind = MARK_ABSENT}, NULL, NULL});
    }
    return scores;
}

json_t *history_compare(struct contest *contest, const char *journal, struct error *error)
{
    json_t *history = load(journal, error);
    if (!history)
        return NULL;
    char now[32];
    struct tm parts;
    strftime(now, sizeof now, "%FT%TZ", gmtime_r(&(time_t){time(NULL)}, &parts));
    json_t *problems = json_object_get(history, "problems");
    json_t *changes = json_object_get(history, "changes");
    recall_changes(contest, changes);
    for (size_t i = 0; i < contest->problem_count; i++) {
        const char *name = keep_printable(contest, contest->problems[i].task.name);
        json_object_set_new(problems, name,
                            compare_problem(contest, i, json_object_get(problems, name), now));
    }
    for (size_t i = contest->old_change_count; i < contest->change_count; i++)
        json_array_append_new(changes, change_to_json(&contest->changes[i]));
    return history;
}

bool history_save(const json_t *history, const char *journal, struct error *error)
{
    struct replacement file;
    remove_partial_files(journal);
    if (!replacement_open(&file, journal, FILE_NAME, error))
        return false;
    json_dumpf(history, file.stream, JSON_COMPACT);
    fputc('\n', file.stream);
    return replacement_close(&file, error);
}
