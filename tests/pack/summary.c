#include "tests/pack/summary.h"

#include "judge/task/units.h"
#include "tests/fuzz/bundle.h"

#include <stdlib.h>

void put_bundle(const char *bundle)
{
    unbundle(span_of(bundle), "sum");
}

void put_seed(const char *name)
{
    AUTO_FREE char *path = xformat("%s/tests/fuzz/seeds/%s", getenv("SOURCE"), name);
    put_bundle(get_file(path));
}

void expect_pack(const char *path, struct task *task)
{
    struct error error = {0};
    task_free(task);
    bool loaded = load_pack(path, task, &error);
    ck_assert_msg(loaded, "%s", error.text);
}

void expect_refusal(const char *path, const char *part)
{
    AUTO_TASK struct task task = {0};
    struct error error = {0};
    ck_assert_msg(!load_pack(path, &task, &error), "no refusal with '%s'", part);
    ck_assert_int_eq(error.status, STATUS_USAGE);
    assert_contains(error.text, part);
}

const char *tests_summary(struct task *task)
{
    struct buffer text = {0};
    for (size_t i = 0; i < task->test_count; i++) {
        const struct test *test = &task->tests[i];
        buffer_format(&text, "%s%s", i ? " " : "", test->name);
        for (size_t k = 0; k < test_group_count(test); k++) {
            struct membership in = test_membership(test, k);
            if (in.group != NO_GROUP)
                buffer_format(&text, "@%s", task->scoring.groups[in.group].name);
            buffer_format(&text, "=%s",
                          test->sample && in.points == 0 ? "sample" : points_text(in.points).text);
        }
    }
    return arena_keep(&task->arena, buffer_take(&text));
}

const char *groups_summary(struct task *task)
{
    struct buffer text = {0};
    for (size_t i = 0; i < task->scoring.group_count; i++) {
        const struct group *group = &task->scoring.groups[i];
        buffer_format(&text, "%s%s:%s", i ? " " : "", group->name,
                      aggregation_names[group->rule.aggregation]);
        if (group->parent != NO_GROUP)
            buffer_format(&text, "^%s", task->scoring.groups[group->parent].name);
        for (size_t k = 0; k < group->depend_count; k++)
            buffer_format(&text, "<%s", task->scoring.groups[group->depends[k]].name);
    }
    return arena_keep(&task->arena, buffer_take(&text));
}

const char *notes_summary(struct task *task)
{
    AUTO_WORDS struct words texts = {0};
    for (size_t i = 0; i < task->origin.note_count; i++)
        words_add(&texts, task->origin.notes[i].text);
    return arena_keep(&task->arena, words_join(&texts, "\n"));
}
