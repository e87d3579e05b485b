#include "judge/contest/journal/history.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/contest/journal/results_folder.h"
#include "judge/contest/journal/ruling_records.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#define FILE_NAME "scores.json"

enum { HISTORY_FORMAT = 1 };

static json_t *mark_to_json(struct mark mark)
{
    if (mark.kind == MARK_UNDECIDED)
        return json_string("?");
    if (mark.kind != MARK_SCORE)
        return mark.kind == MARK_ABSENT ? json_null() : json_string("JE");
    return json_real(mark.score);
}

static struct mark mark_from_json(const json_t *json)
{
    if (json_is_number(json))
        return (struct mark){MARK_SCORE, json_number_value(json)};
    if (!json_is_string(json))
        return (struct mark){.kind = MARK_ABSENT};
    bool is_undecided = strcmp(json_string_value(json), "?") == 0;
    return (struct mark){.kind = is_undecided ? MARK_UNDECIDED : MARK_JUDGE_ERROR};
}

json_t *change_to_json(const struct change *change)
{
    return json_pack("{ss ss ss ss so so ss* ss*}", "time", change->time, "id", change->id,
                     "contestant", change->contestant, "problem", change->problem, "before",
                     mark_to_json(change->before), "after", mark_to_json(change->after), "ruling",
                     change->ruling, "reason", change->reason);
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
    change.ruling = change.ruling ? keep_printable(contest, change.ruling) : NULL;
    change.reason = change.reason ? keep_printable(contest, change.reason) : NULL;
    *ARENA_APPEND(&contest->arena, contest->changes, contest->change_count) = change;
}

json_t *history_load(const char *journal, struct error *error)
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

bool history_admits(const json_t *history, struct contest *contest, const char *results,
                    struct error *error)
{
    const char *file = text_of(history, "contest_file");
    if (file && !contest->file.path)
        return fail(error, STATUS_USAGE,
                    "%s was graded under the rulings or settings of a contest file, which "
                    "would be lost; run `assize grade %s -o %s`, or give -o another folder",
                    results, keep_printable(contest, file), results);
    return true;
}

static struct change change_from_json(const json_t *json)
{
    return (struct change){text_of(json, "time"),
                           text_of(json, "id") ?: "",
                           text_of(json, "contestant"),
                           text_of(json, "problem") ?: "",
                           mark_from_json(json_object_get(json, "before")),
                           mark_from_json(json_object_get(json, "after")),
                           text_of(json, "ruling"),
                           text_of(json, "reason")};
}

/* Adds a change if the record has another value for the setting, and records this one. */
static void compare_setting(struct contest *contest, json_t *record, struct change change,
                            const char *name, const char *value)
{
    const char *old = text_of(record, name);
    AUTO_FREE char *text = xformat("%s changed from %s to %s", name, old ?: "", value);
    change.ruling = text;
    if (old && strcmp(old, value) != 0)
        add_change(contest, change);
    json_object_set_new(record, name, json_string(keep_printable(contest, value)));
}

static void compare_settings(struct contest *contest, json_t *history, const char *now)
{
    json_t *all = object_within(history, "settings");
    json_t *whole = object_within(all, "");
    const struct contest_file *file = &contest->file;
    struct change change = {.time = now};
    compare_setting(contest, whole, change, "roster",
                    contest->roster_path ? keep_printable(contest, path_name(contest->roster_path))
                                         : "none");
    compare_setting(contest, whole, change, "public ranking",
                    contest->public_ids || file->public_ids ? "ids" : "names");
    compare_setting(contest, whole, change, "feedback", file->verdicts_only ? "verdicts" : "full");
    for (const struct problem *problem = contest->problems;
         problem < contest->problems + contest->problem_count; problem++) {
        change.problem = keep_printable(contest, problem->task.name);
        for (size_t i = 0; i < SETTING_COUNT; i++)
            compare_setting(contest, object_within(all, change.problem), change, setting_names[i],
                            problem->settings[i].text);
    }
}

/* Adds the rulings that are withdrawn, new or altered, as yet without their scores. */
static void compare_rulings(struct contest *contest, json_t *history, json_t *rulings,
                            const char *now)
{
    json_t *old = json_object_get(history, "rulings");
    for (void *at = json_object_iter(old); at; at = json_object_iter_next(old, at)) {
        struct change change = change_from_json(json_object_iter_value(at));
        AUTO_FREE char *withdrawn = xformat("withdrawn: %s", change.ruling ?: "");
        change.time = now;
        change.ruling = withdrawn;
        if (!json_object_get(rulings, json_object_iter_key(at)))
            add_change(contest, change);
    }
    for (void *at = json_object_iter(rulings); at; at = json_object_iter_next(rulings, at)) {
        struct change change = change_from_json(json_object_iter_value(at));
        change.time = now;
        if (!is_same_ruling(json_object_iter_value(at),
                            json_object_get(old, json_object_iter_key(at))))
            add_change(contest, change);
    }
    json_object_set_new(history, "rulings", rulings);
}

struct comparing {
    struct contest *contest;
    const char *now;
    size_t rulings_end; /* in the changes; this grading's rulings start at old_change_count */
};

/* Gives the scores to this grading's rulings on one entry, and says whether there are any. One on
 * the whole problem becomes the cause of the change. */
static bool score_rulings(const struct comparing *comparing, struct change *change)
{
    struct contest *contest = comparing->contest;
    bool found = false;
    for (size_t i = contest->old_change_count; i < comparing->rulings_end; i++) {
        struct change *ruled = &contest->changes[i];
        if (strcmp(ruled->problem, change->problem) != 0)
            continue;
        if (strcmp(ruled->id, change->id) == 0) {
            ruled->before = change->before;
            ruled->after = change->after;
            found = true;
        } else if (!*ruled->id) {
            change->ruling = ruled->ruling;
            change->reason = ruled->reason;
        }
    }
    return found;
}

/* Returns the problem's new scores, by contestant's id. `old` is NULL for a new problem. */
static json_t *compare_problem(const struct comparing *comparing, size_t problem, const char *name,
                               json_t *old)
{
    struct contest *contest = comparing->contest;
    json_t *scores = json_object();
    for (size_t i = 0; i < contest->contestant_count; i++) {
        const struct contestant *contestant = &contest->contestants[i];
        const struct entry *entry = &contestant->entries[problem];
        struct entry as_judged = *entry;
        as_judged.score_ruling = NULL;
        bool is_rejudged = entry->judgement && entry->judgement->is_rejudged;
        struct change change = {.time = comparing->now,
                                .id = contestant->id,
                                .contestant = contestant->name,
                                .problem = name,
                                .before = old ? mark_from_json(json_object_get(
                                                    json_object_get(old, contestant->id), "score"))
                                              : entry_mark(&as_judged),
                                .after = entry_mark(entry),
                                .ruling = is_rejudged ? "timed afresh" : NULL};
        bool differs =
            change.before.kind != change.after.kind || change.before.score != change.after.score;
        if (!score_rulings(comparing, &change) && old && differs)
            add_change(contest, change);
        json_object_set_new(scores, contestant->id,
                            json_pack("{ss so}", "contestant", contestant->name, "score",
                                      mark_to_json(change.after)));
    }
    for (void *at = json_object_iter(old); at; at = json_object_iter_next(old, at)) {
        const json_t *gone = json_object_iter_value(at);
        struct change change = {.time = comparing->now,
                                .id = json_object_iter_key(at),
                                .contestant = text_of(gone, "contestant"),
                                .problem = name,
                                .before = mark_from_json(json_object_get(gone, "score"))};
        if (!json_object_get(scores, change.id) && change.before.kind != MARK_ABSENT)
            add_change(contest, change);
    }
    return scores;
}

bool history_compare(struct contest *contest, json_t *history, struct turnover *turnover,
                     struct error *error)
{
    char now[32];
    struct tm parts;
    strftime(now, sizeof now, "%FT%TZ", gmtime_r(&(time_t){time(NULL)}, &parts));
    json_t *problems = json_object_get(history, "problems");
    json_t *changes = json_object_get(history, "changes");
    follow_people(contest, history, turnover);
    json_t *rulings = ruling_records(contest, history, error);
    if (!rulings)
        return false;
    for (size_t i = 0; i < json_array_size(changes); i++)
        add_change(contest, change_from_json(json_array_get(changes, i)));
    contest->old_change_count = contest->change_count;
    compare_settings(contest, history, now);
    compare_rulings(contest, history, rulings, now);
    struct comparing comparing = {contest, now, contest->change_count};
    for (size_t i = 0; i < contest->problem_count; i++) {
        const char *name = keep_printable(contest, contest->problems[i].task.name);
        json_object_set_new(problems, name,
                            compare_problem(&comparing, i, name, json_object_get(problems, name)));
    }
    for (size_t i = contest->old_change_count; i < contest->change_count; i++)
        json_array_append_new(changes, change_to_json(&contest->changes[i]));
    const struct contest_file *file = &contest->file;
    AUTO_FREE char *real = file->path ? realpath(file->path, NULL) : NULL;
    json_object_del(history, "roster"); /* an earlier release's; choices.json has it now */
    json_object_del(history, "contest_file");
    if (file->ruling_count || file->classes || file->bonus > 0 || contest_file_overrides(file))
        json_object_set_new(history, "contest_file",
                            json_string(keep_printable(contest, real ?: file->path)));
    return true;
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
