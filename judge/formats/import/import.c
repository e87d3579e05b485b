/* Adds tests, groups and notes to the task that a reader builds. */
#include "judge/formats/import/import.h"

#include "core/file.h"

#include <string.h>

enum { MOST_NAMES_NOTED = 12, LONGEST_TEST_NAME = 180 };

void import_note_on(struct task *task, enum note_kind kind, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const char *text = arena_keep(&task->arena, xvformat(format, values));
    *ARENA_APPEND(&task->arena, task->origin.notes, task->origin.note_count) =
        (struct note){kind, text};
    va_end(values);
}

void import_note_names(struct task *task, const char *what, const struct words *names)
{
    AUTO_FREE char *listed = words_summary(names, MOST_NAMES_NOTED);
    if (names->count)
        import_note(task, "%s: %s", what, listed);
}

void import_add_flags(struct task *task, const struct language_flags *flags)
{
    *ARENA_APPEND(&task->arena, task->running.flags, task->running.flag_count) = *flags;
}

void import_allow_language(struct task *task, const char *name)
{
    if (words_contain(&task->running.languages, name))
        return;
    words_add(&task->running.languages, name);
    if (strcmp(name, "python") == 0)
        import_allow_language(task, "pypy");
}

static const char *plain_test_name(struct task *task, const char *name)
{
    char *plain = arena_format(&task->arena, "%.*s", LONGEST_TEST_NAME, name);
    for (char *at = plain; *at; at++)
        if (*at == '/' || *at == '\\' || (unsigned char)*at < ' ')
            *at = '-';
    return is_plain_file_name(plain) ? plain : "test";
}

struct test *import_copy_test(struct task *task, const struct test *test, struct error *error)
{
    struct test copy = {.name = plain_test_name(task, test->name),
                        .input = arena_copy(&task->arena, test->input),
                        .answer = arena_copy(&task->arena, test->answer),
                        .generate = test->generate,
                        .time = test->time,
                        .memory = test->memory,
                        .generator = test->generator,
                        .group = NO_GROUP};
    if (task->test_count == TASK_MOST_TESTS) {
        error_set(error, STATUS_USAGE, "%s has more than the limit of %d tests",
                  task->origin.folder, TASK_MOST_TESTS);
        return NULL;
    }
    struct test *added = ARENA_APPEND(&task->arena, task->tests, task->test_count);
    *added = copy;
    return added;
}

struct test *import_add_test(struct task *task, const char *name, const char *input,
                             const char *answer, struct error *error)
{
    if (!is_file(input))
        error_set(error, STATUS_USAGE, "the input %s is missing, or is not a file", input);
    else if (answer && !is_file(answer))
        error_set(error, STATUS_USAGE, "the input %s has no answer: %s is missing", input, answer);
    else
        return import_copy_test(
            task, &(struct test){.name = name, .input = input, .answer = answer}, error);
    return NULL;
}

void import_add_accepted(struct task *task, const char *path, bool is_main)
{
    *ARENA_APPEND(&task->arena, task->making.submissions, task->making.submission_count) =
        (struct known_submission){
            .file = path, .permitted = VERDICT_BIT(VERDICT_AC), .is_main = is_main};
}

int import_add_group(struct task *task, const char *name, enum aggregation scoring,
                     struct error *error)
{
    if (task->scoring.group_count == TASK_MOST_GROUPS) {
        error_set(error, STATUS_USAGE, "%s has more than the limit of %d groups",
                  task->origin.folder, TASK_MOST_GROUPS);
        return NO_GROUP;
    }
    *ARENA_APPEND(&task->arena, task->scoring.groups, task->scoring.group_count) = (struct group){
        .name = arena_copy(&task->arena, name), .rule.aggregation = scoring, .parent = NO_GROUP};
    return (int)task->scoring.group_count - 1;
}

bool import_rounding(struct task *task, const struct node *settings, enum score_rounding rounding,
                     struct error *error)
{
    struct rule *rule = &task->scoring.root.rule;
    rule->rounding = rounding;
    return node_count(settings, "score_precision", 0, MOST_SCORE_DECIMALS, &rule->decimals, error);
}

void import_add_dependency(struct task *task, int group, int earlier)
{
    struct group *own = &task->scoring.groups[group];
    for (size_t i = 0; i < own->depend_count; i++)
        if (own->depends[i] == earlier)
            return;
    *ARENA_APPEND(&task->arena, own->depends, own->depend_count) = earlier;
}

void import_share_points(struct task *task)
{
    bool only_samples = true;
    for (size_t i = 0; i < task->test_count; i++)
        only_samples &= task->tests[i].sample;
    for (size_t i = 0; only_samples && i < task->test_count; i++)
        task->tests[i].sample = false;
    task_share_points(task);
    import_note_on(task, NOTE_POINTS, "no points are given, so the tests share 100 equally");
}
