#include "judge/report/result_json.h"

#include "core/text.h"

#include <math.h>

json_t *text_to_json(const char *text)
{
    json_t *valid = json_string(text ? text : "");
    if (valid)
        return valid;
    AUTO_FREE char *shown = text_printable(text, true);
    return json_string(shown);
}

json_t *number_to_json(double number)
{
    number = round(number * 1e6) / 1e6;
    return number == round(number) && fabs(number) < 1e15 ? json_integer(llround(number))
                                                          : json_real(number);
}

static json_t *milliseconds(int64_t time)
{
    return json_real(round((double)time / 100) / 10);
}

static json_t *test_to_json(const struct task *task, const struct test *test,
                            const struct test_result *result, const struct test_score *score)
{
    json_t *json = json_pack(
        "{so ss so so so so sI so sb si}", "name", text_to_json(test->name), "verdict",
        verdict_names[score->verdict], "points",
        score->verdict == VERDICT_JE ? json_null() : number_to_json(score->points), "max_points",
        number_to_json(score->most), "cpu_ms", milliseconds(result->cpu), "wall_ms",
        milliseconds(result->wall), "memory_kib", (json_int_t)(result->memory / 1024), "message",
        text_to_json(result->message), "close", result->close, "runs", result->runs);
    if (test->group != NO_GROUP)
        json_object_set_new(json, "group", text_to_json(task->scoring.groups[test->group].name));
    json_t *groups = test->membership_count ? json_array() : NULL;
    for (size_t i = 0; i < test->membership_count; i++)
        json_array_append_new(groups,
                              text_to_json(task->scoring.groups[test->memberships[i].group].name));
    if (groups)
        json_object_set_new(json, "groups", groups);
    return json;
}

json_t *result_to_json(const struct task *task, const char *submission,
                       const struct submission_result *result)
{
    json_t *tests = json_array();
    json_t *groups = json_array();
    for (size_t i = 0; i < result->test_count; i++)
        if (result->score.tests[i].counted)
            json_array_append_new(tests, test_to_json(task, &task->tests[i], &result->tests[i],
                                                      &result->score.tests[i]));
    for (size_t i = 0; i < task->scoring.group_count; i++) {
        double earned = result->score.groups[i].points;
        double most = result->score.groups[i].most;
        json_array_append_new(
            groups,
            json_pack("{so so so}", "name", text_to_json(task->scoring.groups[i].name), "points",
                      result->score.has_judge_error ? json_null() : number_to_json(earned),
                      "max_points", number_to_json(most)));
    }
    return json_pack("{so ss so so so so so so}", "submission", text_to_json(submission), "verdict",
                     verdict_names[result->score.verdict], "score",
                     result->score.has_judge_error ? json_null()
                                                   : number_to_json(result->score.points),
                     "max_score", number_to_json(result->score.most), "language",
                     result->language ? text_to_json(result->language) : json_null(), "message",
                     text_to_json(result->compiler_messages), "groups", groups, "tests", tests);
}
