#include "judge/contest/journal/rejudge.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/path.h"
#include "judge/contest/find/classes.h"
#include "judge/contest/journal/journal.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool mark_entry(struct contestant *contestant, size_t problem)
{
    struct entry *entry = &contestant->entries[problem];
    entry->is_rejudged = entry->file != NULL;
    return entry->is_rejudged;
}

/* A contestant's name may hold a slash, so the whole is tried first. */
static bool mark_entries(struct contest *contest, const char *what, bool *any, struct error *error)
{
    struct error ignored;
    size_t problem = 0;
    const char *slash = strrchr(what, '/');
    struct contestant *contestant = contestant_named(contest, what, error);
    for (size_t i = 0; contestant && i < contest->problem_count; i++)
        *any |= mark_entry(contestant, i);
    if (contestant)
        return true;
    if (contest_problem_named(contest, what, &problem, &ignored)) {
        for (size_t i = 0; i < contest->contestant_count; i++)
            *any |= mark_entry(&contest->contestants[i], problem);
        return true;
    }
    if (!slash)
        return false;
    AUTO_FREE char *name = xstrndup(what, (size_t)(slash - what));
    contestant = contestant_named(contest, name, error);
    if (!contestant || !contest_problem_named(contest, slash + 1, &problem, error))
        return false;
    *any = mark_entry(contestant, problem);
    return true;
}

bool contest_ask_rejudge(struct contest *contest, const char *what, struct error *error)
{
    bool any = false;
    if (!mark_entries(contest, what, &any, error))
        return fail_within(error, "--rejudge");
    return any || fail(error, STATUS_USAGE, "--rejudge: nothing was handed in for '%s'",
                       excerpt(span_of(what)).text);
}

/* `rounds` maps a submission to how often it has been timed afresh. */
static bool read_rounds(const char *path, json_t *rounds, struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    if (!file_read(path, 64 * MIB, &text, error))
        return false;
    text_tidy(&text);
    json_auto_t *own = json_loadb(buffer_text(&text), text.size, 0, NULL);
    if (!json_is_object(own))
        return fail(error, STATUS_USAGE,
                    "%s is damaged; remove it to go back to the results from before that --rejudge",
                    path);
    for (void *at = json_object_iter(own); at; at = json_object_iter_next(own, at)) {
        const char *key = json_object_iter_key(at);
        json_int_t round = json_integer_value(json_object_iter_value(at));
        if (round < INT32_MAX && round > json_integer_value(json_object_get(rounds, key)))
            json_object_set_new(rounds, key, json_integer(round));
    }
    return true;
}

static bool read_all_rounds(const char *journal, json_t *rounds, struct error *error)
{
    AUTO_WORDS struct words names = {0};
    if (!folder_make(journal, error) || !folder_list(journal, &names, error))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *path = path_join(journal, names.items[i]);
        if (names.items[i][0] != '.' && text_ends_with(path, REJUDGE_SUFFIX) &&
            !read_rounds(path, rounds, error))
            return false;
    }
    return true;
}

static bool save_rounds(const char *journal, const json_t *rounds, struct error *error)
{
    AUTO_FREE char *text = json_dumps(rounds, JSON_INDENT(1));
    AUTO_FREE char *path = xformat("%s/%lld-%d" REJUDGE_SUFFIX, journal,
                                   (long long)clock_read(CLOCK_REALTIME), (int)getpid());
    return file_replace(path, text, strlen(text), error);
}

bool rejudge_plan(struct grading_plan *plan, const char *journal, struct error *error)
{
    const struct contest *contest = plan->contest;
    json_auto_t *rounds = json_object();
    json_auto_t *begun = json_object();
    if (!read_all_rounds(journal, rounds, error))
        return false;
    for (size_t i = 0; i < contest->contestant_count; i++) {
        for (size_t j = 0; j < contest->problem_count; j++) {
            const struct entry *entry = &contest->contestants[i].entries[j];
            if (entry->is_rejudged && entry->judgement)
                entry->judgement->is_rejudged = true;
        }
    }
    for (size_t i = 0; i < plan->job_count; i++) {
        struct job *job = &plan->jobs[i];
        AUTO_FREE char *name = xformat("%s %s", job->key.hex, job->problem->task.name);
        struct digest key = digest_of(name, strlen(name));
        json_int_t round = json_integer_value(json_object_get(rounds, key.hex));
        if (job->judgement->is_rejudged && !job->settled)
            json_object_set_new(begun, key.hex, json_integer(++round));
        AUTO_FREE char *again = xformat("%s %lld", key.hex, (long long)round);
        job->record_key = round ? digest_of(again, strlen(again)) : job->key;
    }
    return json_object_size(begun) == 0 || save_rounds(journal, begun, error);
}
