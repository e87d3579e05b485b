#include "judge/strengthen/contestants.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/contest/journal/kept_sources.h"
#include "judge/contest/journal/results_folder.h"
#include "judge/strengthen/suspects.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

static const char *text_at(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key)) ?: "";
}

static double score_in(const json_t *result)
{
    return json_number_value(json_object_get(result, "score"));
}

static bool stays_inside(const char *name)
{
    AUTO_FREE char *between = xformat("/%s/", name);
    return !strstr(between, "//") && !strstr(between, "/../");
}

static bool copy_source(const char *store, const json_t *file, const char *folder,
                        struct error *error)
{
    struct kept_source source = {0};
    AUTO_BUFFER struct buffer text = {0};
    const char *name = text_at(file, "file"), *digest = text_at(file, "sha256");
    if (!*digest)
        return fail(error, STATUS_FINDING, "%s is not a source that was kept", name);
    if (!stays_inside(name) || strlen(digest) != sizeof source.digest.hex - 1 ||
        digest[strspn(digest, "0123456789abcdef")])
        return fail(error, STATUS_USAGE, "its entry in scoreboard.json is damaged");
    memcpy(source.digest.hex, digest, sizeof source.digest.hex);
    if (!kept_source_read(store, &source, &text, error))
        return false;
    struct digest now = digest_of(buffer_text(&text), text.size);
    AUTO_FREE char *path = path_join(folder, name);
    AUTO_FREE char *parent = path_parent(path);
    return (digest_equals(&now, &source.digest) ||
            fail(error, STATUS_USAGE, "the copy %s/%s.txt has been changed", store, digest)) &&
           folder_make(parent, error) && file_write(path, text.data, text.size, error);
}

static bool add_contestant(struct strengthening *state, const char *store, const json_t *result,
                           struct error *error)
{
    const json_t *files = json_object_get(result, "sources");
    const char *name = arena_copy(&state->arena, text_at(result, "submission"));
    const char *path =
        arena_format(&state->arena, "%s/contestant-%zu", state->pool->folder, state->suspect_count);
    if (json_array_size(files) == 0)
        return fail(error, STATUS_USAGE,
                    "the scoreboard does not list the sources of %s; run `assize grade` again, "
                    "which adds them",
                    name);
    for (size_t i = 0; i < json_array_size(files); i++) {
        if (copy_source(store, json_array_get(files, i), path, error))
            continue;
        if (error->status != STATUS_FINDING)
            return fail_within(error, "%s", name);
        add_note(state, "%s is left out: %s", name, error->text);
        folder_remove(path);
        return true;
    }
    if (json_array_size(files) == 1)
        path =
            arena_keep(&state->arena, path_join(path, text_at(json_array_get(files, 0), "file")));
    add_program(state, SUSPECT_CONTESTANT, name, path)->saved_source = name;
    return true;
}

struct winner {
    const json_t *result;
    size_t place; /* in the scoreboard */
};

static int compare_winners(const void *left, const void *right)
{
    const struct winner *a = left, *b = right;
    if (score_in(a->result) != score_in(b->result))
        return score_in(a->result) > score_in(b->result) ? -1 : 1;
    return (a->place > b->place) - (a->place < b->place);
}

static bool check_has_problem(const json_t *scoreboard, const char *path, const char *name,
                              struct error *error)
{
    const json_t *problems = json_object_get(scoreboard, "problems");
    AUTO_WORDS struct words names = {0};
    for (size_t i = 0; i < json_array_size(problems); i++)
        words_add(&names, text_at(json_array_get(problems, i), "name"));
    AUTO_FREE char *list = words_join(&names, ", ");
    return words_contain(&names, name) ||
           fail(error, STATUS_USAGE, "%s has no problem named %s, only: %s", path, name, list);
}

bool holds_results(const char *path)
{
    AUTO_FREE char *scoreboard = path_join(path, "scoreboard.json");
    return is_results_folder(path) || is_file(scoreboard);
}

bool add_graded_programs(struct strengthening *state, const char *results, struct error *error)
{
    AUTO_FREE char *path = path_join(results, "scoreboard.json");
    AUTO_FREE char *store = path_join(results, JOURNAL_FOLDER "/" SOURCES_FOLDER);
    AUTO_BUFFER struct buffer text = {0};
    json_error_t problem;
    if (!file_read(path, GIB, &text, error))
        return false;
    json_auto_t *scoreboard = json_loadb(buffer_text(&text), text.size, JSON_ALLOW_NUL, &problem);
    if (!scoreboard)
        return fail(error, STATUS_USAGE, "%s:%d: %s", path, problem.line, problem.text);
    if (!check_has_problem(scoreboard, path, state->task->name, error))
        return false;
    const json_t *contestants = json_object_get(scoreboard, "contestants");
    AUTO_FREE struct winner *winners = xcalloc(json_array_size(contestants) + 1, sizeof *winners);
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(contestants); i++) {
        const json_t *all = json_object_get(json_array_get(contestants, i), "results");
        const json_t *result = json_object_get(all, state->task->name);
        if (score_in(result) > 0)
            winners[count++] = (struct winner){result, i};
    }
    qsort(winners, count, sizeof *winners, compare_winners);
    for (size_t i = 0; i < count; i++)
        if (!add_contestant(state, store, winners[i].result, error))
            return fail_within(error, "%s", results);
    if (count == 0)
        add_note(state, "no program in %s won points for %s", results, state->task->name);
    return true;
}
