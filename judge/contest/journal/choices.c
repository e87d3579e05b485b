#include "judge/contest/journal/choices.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/contest/journal/results_folder.h"

#include <string.h>

enum { CHOICES_FORMAT = 1, MOST_NAMED = 12 };

/* An earlier release kept only the roster, in the history. */
static json_t *choices_of_history(const json_t *history)
{
    const char *roster = json_string_value(json_object_get(history, "roster"));
    AUTO_FREE char *words = xformat("--roster %s", roster ?: "");
    return roster ? json_pack("{s{s{ss}}}", "choices", "--roster", "words", words) : json_object();
}

static json_t *load(const char *path, struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    if (!file_read(path, 16 * MIB, &text, error))
        return NULL;
    text_tidy(&text);
    json_t *last = json_loadb(text.data, text.size, 0, NULL);
    if (json_integer_value(json_object_get(last, "format")) == CHOICES_FORMAT)
        return last;
    json_decref(last);
    error_set(error, STATUS_USAGE,
              "%s is damaged, or from a newer assize; check your flags, and add --forget", path);
    return NULL;
}

static json_t *to_json(const struct choices *choices, const struct contest *contest)
{
    json_t *made = json_object();
    json_t *problems = json_object();
    for (const struct choice_made *choice = choices->items;
         choice < choices->items + choices->count; choice++) {
        AUTO_FREE char *words = choice->words ? text_printable(choice->words, false) : NULL;
        json_object_set_new(made, choice->name,
                            json_pack("{ss* sb}", "words", words, "override", choice->is_override));
    }
    for (size_t i = 0; i < contest->problem_count; i++) {
        const struct setting *settings = contest->problems[i].settings;
        json_t *own = json_object();
        for (size_t k = 0; k < SETTING_COUNT; k++)
            json_object_set_new(
                own, setting_names[k],
                json_pack("{ss sb}", "value", settings[k].text, "assumed", settings[k].is_assumed));
        json_object_set_new(problems, contest->problems[i].task.name, own);
    }
    return json_pack("{si so so}", "format", CHOICES_FORMAT, "choices", made, "problems", problems);
}

/* Says whether any setting differs, and lists those that were stated and now would be assumed. */
static bool compare_settings(const json_t *last, const struct contest *contest, struct words *lost)
{
    bool differs = false;
    for (size_t i = 0; i < contest->problem_count; i++) {
        const struct problem *problem = &contest->problems[i];
        const json_t *own = json_object_get(json_object_get(last, "problems"), problem->task.name);
        for (size_t k = 0; k < SETTING_COUNT; k++) {
            const json_t *old = json_object_get(own, setting_names[k]);
            const char *value = json_string_value(json_object_get(old, "value"));
            if (!value || strcmp(value, problem->settings[k].text) == 0)
                continue;
            differs = true;
            if (problem->settings[k].is_assumed && json_is_false(json_object_get(old, "assumed")))
                words_take(lost, xformat("the %s of %s (%s)", setting_names[k], problem->task.name,
                                         value));
        }
    }
    return differs;
}

static bool check_none_left_out(const json_t *last, const json_t *now,
                                const struct contest *contest, const char *results,
                                struct error *error)
{
    AUTO_WORDS struct words missing = {0};
    AUTO_WORDS struct words lost = {0};
    bool differs = compare_settings(last, contest, &lost);
    json_t *made = json_object_get(last, "choices");
    for (void *at = json_object_iter(made); at; at = json_object_iter_next(made, at)) {
        const json_t *choice = json_object_iter_value(at);
        const char *words = json_string_value(json_object_get(choice, "words"));
        if (words && !json_object_get(json_object_get(now, "choices"), json_object_iter_key(at)) &&
            (differs || !json_is_true(json_object_get(choice, "override"))))
            words_add(&missing, words);
    }
    AUTO_FREE char *what = words_summary(missing.count ? &missing : &lost, MOST_NAMED);
    return missing.count + lost.count == 0 ||
           fail(error, STATUS_USAGE,
                "%s was last graded with %s, which this grading leaves out; give that again, or "
                "add --forget to grade without it",
                results, what);
}

bool choices_settle(const struct choices *choices, const struct contest *contest,
                    const json_t *history, const char *results, struct error *error)
{
    AUTO_FREE char *journal = path_join(results, JOURNAL_FOLDER);
    AUTO_FREE char *path = path_join(journal, "choices.json");
    json_auto_t *now = to_json(choices, contest);
    json_auto_t *last = choices->forget ? json_object()
                        : is_file(path) ? load(path, error)
                                        : choices_of_history(history);
    if (!last || !check_none_left_out(last, now, contest, results, error))
        return false;
    AUTO_FREE char *dump = json_dumps(now, JSON_INDENT(1));
    AUTO_BUFFER struct buffer text = {0};
    buffer_format(&text, "%s\n", dump);
    return folder_make(journal, error) && replace_if_changed(path, &text, error);
}
