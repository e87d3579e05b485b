#include "judge/contest/journal/ruling_records.h"

#include "core/text.h"
#include "judge/contest/find/classes.h"
#include "judge/task/units.h"

#include <string.h>

#define OR_RESTATE ", or give it a new reason if it still stands"

static bool agree_on(const json_t *one, const json_t *other, const char *key)
{
    return json_equal(json_object_get(one, key), json_object_get(other, key));
}

bool is_same_ruling(const json_t *one, const json_t *other)
{
    return agree_on(one, other, "ruling") && agree_on(one, other, "reason");
}

static bool tie_to_input(const struct ruling *ruling, const json_t *old, json_t *record,
                         struct error *error)
{
    json_object_set_new(record, "input", json_string(ruling->input.hex));
    return !json_object_get(old, "input") || agree_on(old, record, "input") ||
           fail_at(error, ruling->node,
                   "the test %s now has another input than the one that was dropped; name the "
                   "right test, or withdraw the ruling" OR_RESTATE,
                   ruling->test);
}

/* An earlier release did not record what the tests gave, but its list of changes has that. */
static const json_t *score_before_ruling(const json_t *history, const json_t *old)
{
    const json_t *changes = json_object_get(history, "changes");
    if (!old || json_object_get(old, "tests_gave"))
        return json_object_get(old, "tests_gave");
    for (size_t i = json_array_size(changes); i-- > 0;) {
        const json_t *change = json_array_get(changes, i);
        if (is_same_ruling(change, old) && agree_on(change, old, "id") &&
            agree_on(change, old, "problem"))
            return json_object_get(change, "before");
    }
    return NULL;
}

static bool tie_to_score(const struct ruling *ruling, const struct entry *entry,
                         const json_t *before, json_t *record, struct error *error)
{
    struct entry as_judged = *entry;
    as_judged.score_ruling = NULL;
    struct mark now = entry_mark(&as_judged);
    bool was_known = json_is_number(before) || json_is_null(before);
    double first = was_known ? json_number_value(before) : now.score;
    json_object_set_new(record, "tests_gave", json_real(first));
    return first >= ruling->score || now.score <= ruling->score + 0.005 ||
           fail_at(error, ruling->node,
                   "this ruling raised %s from %s to %s, but the tests now give %s; withdraw "
                   "it" OR_RESTATE,
                   ruling->contestant, points_text(first).text, points_text(ruling->score).text,
                   points_text(now.score).text);
}

static bool add_record(const struct contest *contest, const json_t *history,
                       const struct ruling *ruling, json_t *records, struct error *error)
{
    size_t problem = 0;
    const struct contestant *who =
        ruling->contestant ? contestant_named(contest, ruling->contestant, error) : NULL;
    bool has_problem =
        ruling->problem && contest_problem_named(contest, ruling->problem, &problem, error);
    AUTO_FREE char *name =
        text_printable(has_problem ? contest->problems[problem].task.name : "", false);
    AUTO_FREE char *test = text_printable(ruling->test ?: "", false);
    AUTO_FREE char *key = xformat("%d/%s/%s/%s", ruling->kind, who ? who->id : "", name, test);
    json_t *record =
        json_pack("{ss ss ss ss ss}", "id", who ? who->id : "", "contestant", who ? who->name : "",
                  "problem", name, "ruling", ruling->summary, "reason", ruling->reason);
    json_object_set_new(records, key, record);
    const json_t *old = json_object_get(json_object_get(history, "rulings"), key);
    old = is_same_ruling(old, record) ? old : NULL;
    if (!who)
        return tie_to_input(ruling, old, record, error);
    if (old && who->is_replacement)
        return fail_at(error, ruling->node,
                       "%s seems to be another person than the one whom this ruling was made on; "
                       "withdraw it" OR_RESTATE,
                       who->name);
    return ruling->kind != RULING_SCORE ||
           tie_to_score(ruling, &who->entries[problem], score_before_ruling(history, old), record,
                        error);
}

json_t *ruling_records(const struct contest *contest, const json_t *history, struct error *error)
{
    json_auto_t *records = json_object();
    for (size_t i = 0; i < contest->file.ruling_count; i++)
        if (!add_record(contest, history, &contest->file.rulings[i], records, error))
            return NULL;
    return json_incref(records);
}
