/* Written a contestant at a time, so that memory does not grow with the contest. */
#include "judge/report/scoreboard.h"

#include "core/text.h"
#include "judge/contest/journal/history.h"
#include "judge/report/html.h"
#include "judge/report/result_json.h"
#include "judge/report/similar.h"

enum { SCOREBOARD_FORMAT = 1 };

static int write_piece(const char *piece, size_t size, void *stream)
{
    return fwrite_unlocked(piece, 1, size, stream) == size ? 0 : -1;
}

/* Releases the JSON value. */
static void write_after(const char *before, json_t *json, FILE *stream)
{
    fputs(before, stream);
    json_dump_callback(json, write_piece, stream,
                       JSON_COMPACT | JSON_ENCODE_ANY | JSON_SHORT_REALS);
    json_decref(json);
}

static json_t *words_to_json(const struct words *words)
{
    json_t *list = json_array();
    for (size_t i = 0; i < words->count; i++)
        json_array_append_new(list, text_to_json(words->items[i]));
    return list;
}

static json_t *problems_to_json(const struct contest *contest)
{
    json_t *list = json_array();
    for (size_t i = 0; i < contest->problem_count; i++) {
        const struct task *task = &contest->problems[i].task;
        json_array_append_new(list,
                              json_pack("{so so so}", "name", text_to_json(task->name), "title",
                                        text_to_json(task->showing.title), "max_score",
                                        number_to_json(problem_max_score(contest, i))));
    }
    return list;
}

static json_t *classes_to_json(const struct contest *contest)
{
    json_t *list = json_array();
    for (size_t i = 0; i < contest->ranking_count; i++) {
        const struct ranking *ranking = &contest->rankings[i];
        json_t *problems = json_array();
        for (size_t j = 0; j < contest->problem_count; j++)
            if (ranking->has_problem[j])
                json_array_append_new(problems, text_to_json(contest->problems[j].task.name));
        json_array_append_new(list,
                              json_pack("{ss? so so}", "class", ranking->class_name, "problems",
                                        problems, "max_score", number_to_json(ranking->max_score)));
    }
    return list;
}

static json_t *person_to_json(const char *id, const struct person *person)
{
    return json_pack("{ss ss? ss? ss?}", "contestant", id, "name", person->name, "school",
                     person->school, "class", person->class_name);
}

static json_t *absentees_to_json(const struct contest *contest)
{
    json_t *list = json_array();
    for (size_t i = 0; i < contest->absentee_count; i++)
        json_array_append_new(list,
                              person_to_json(contest->absentees[i].id, &contest->absentees[i]));
    return list;
}

static json_t *mark_to_score(struct mark mark)
{
    return mark.kind == MARK_SCORE ? number_to_json(mark.score) : json_null();
}

static json_t *sources_to_json(const struct entry *entry)
{
    json_t *files = json_array();
    for (size_t i = 0; i < entry->sources.count; i++) {
        const struct kept_source *source = &entry->sources.items[i];
        AUTO_FREE char *name =
            source->name ? xstrdup(source->name) : xformat("submission%s", entry->extension);
        json_array_append_new(files,
                              json_pack("{so ss?}", "file", text_to_json(name), "sha256",
                                        source->kind == SOURCE_KEPT ? source->digest.hex : NULL));
    }
    return files;
}

static json_t *entry_to_json(const struct task *task, const struct entry *entry)
{
    if (!entry->judgement)
        return json_null();
    AUTO_FREE char *file = text_printable(entry->file ? entry->file : "", false);
    json_t *json = result_to_json(task, file, &entry->judgement->result);
    json_object_set_new(json, "sources", sources_to_json(entry));
    json_t *tests = json_object_get(json, "tests");
    for (size_t i = 0; i < task->test_count; i++) {
        const char *host = entry->judgement->hosts[i];
        json_object_set_new(json_array_get(tests, i), "host",
                            host ? text_to_json(host) : json_null());
    }
    return json;
}

static json_t *contestant_to_json(const struct contest *contest,
                                  const struct contestant *contestant)
{
    json_t *results = json_object();
    json_t *scores = json_object();
    for (size_t i = 0; i < contest->problem_count; i++) {
        const struct task *task = &contest->problems[i].task;
        json_t *name = text_to_json(task->name);
        json_object_set_new(results, json_string_value(name),
                            entry_to_json(task, &contestant->entries[i]));
        json_object_set_new(scores, json_string_value(name),
                            mark_to_score(entry_mark(&contestant->entries[i])));
        json_decref(name);
    }
    bool incomplete = contestant->incomplete;
    json_t *json =
        json_pack("{so ss ss so sb ss++ so so}", "rank",
                  !contestant->rank ? json_null() : json_integer((json_int_t)contestant->rank),
                  "contestant", contestant->name, "id", contestant->id, "total",
                  incomplete ? json_null() : number_to_json(contestant->total), "complete",
                  !incomplete, "page", PAGES_FOLDER "/", contestant->id, ".html", "notices",
                  words_to_json(&contestant->notices), "results", results);
    json_auto_t *person = person_to_json(contestant->name, &contestant->person);
    json_object_update(json, person);
    json_object_set_new(json, "status", json_string(status_text(contestant) ?: "ranked"));
    json_object_set_new(json, "scores", scores);
    return json;
}

void scoreboard_write_json(const struct contest *contest, FILE *stream)
{
    fprintf(stream, "{\"format\":%d,\"complete\":%s", SCOREBOARD_FORMAT,
            contest_judge_errors(contest) || contest_undecided(contest) ? "false" : "true");
    write_after(",\n\"problems\":", problems_to_json(contest), stream);
    write_after(",\n\"title\":",
                contest->file.title ? json_string(contest->file.title) : json_null(), stream);
    write_after(",\n\"bonus\":", number_to_json(contest->file.bonus), stream);
    write_after(",\n\"classes\":", classes_to_json(contest), stream);
    write_after(",\n\"absent\":", absentees_to_json(contest), stream);
    write_after(",\n\"hosts\":", words_to_json(&contest->hosts), stream);
    write_after(",\n\"notices\":", words_to_json(&contest->notices), stream);
    write_after(",\n\"similar\":", similar_to_json(contest), stream);
    fputs(",\n\"changes\":[", stream);
    for (size_t i = 0; i < contest->change_count; i++)
        write_after(i ? ",\n" : "\n", change_to_json(&contest->changes[i]), stream);
    fputs("],\n\"contestants\":[", stream);
    for (size_t i = 0; i < contest->contestant_count; i++)
        write_after(i ? ",\n" : "\n", contestant_to_json(contest, &contest->contestants[i]),
                    stream);
    fputs("]}\n", stream);
}
