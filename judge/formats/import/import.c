/* Chooses a reader, and builds the task for it. */
#include "judge/formats/import/import.h"

#include "core/file.h"
#include "core/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NAMES_NOTED = 12, LONGEST_TASK_NAME = 64, LONGEST_TEST_NAME = 180 };

const struct importer *importer_for(const char *folder)
{
    static const struct importer *const importers[] = {
        &polygon_importer, &icpc_importer, &cms_importer, &kilonova_importer, &bare_importer};
    for (size_t i = 0; i < COUNT_OF(importers); i++)
        if (importers[i]->recognizes(folder))
            return importers[i];
    return NULL;
}

void import_note(struct task *task, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    words_take(&task->notes, xvformat(format, values));
    va_end(values);
}

void import_note_names(struct task *task, const char *what, const struct words *names)
{
    AUTO_FREE char *listed = words_summary(names, MOST_NAMES_NOTED);
    if (names->count)
        import_note(task, "%s: %s", what, listed);
}

static const char *plain_test_name(struct task *task, const char *name)
{
    char *plain = arena_format(&task->arena, "%.*s", LONGEST_TEST_NAME, name);
    for (char *at = plain; *at; at++)
        if (*at == '/' || *at == '\\' || (unsigned char)*at < ' ')
            *at = '-';
    return is_plain_file_name(plain) ? plain : "test";
}

struct test *import_add_test(struct task *task, const char *name, const char *input,
                             const char *answer, struct error *error)
{
    if (task->test_count == TASK_MOST_TESTS) {
        error_set(error, STATUS_USAGE, "%s has more than the limit of %d tests", task->folder,
                  TASK_MOST_TESTS);
    } else if (!is_file(input)) {
        error_set(error, STATUS_USAGE, "the input %s is missing, or is not a file", input);
    } else if (answer && !is_file(answer)) {
        error_set(error, STATUS_USAGE, "the input %s has no answer: %s is missing", input, answer);
    } else {
        struct test *test = ARENA_APPEND(&task->arena, task->tests, task->test_count);
        *test = (struct test){.name = plain_test_name(task, name),
                              .input = arena_copy(&task->arena, input),
                              .answer = arena_copy(&task->arena, answer),
                              .group = NO_GROUP};
        return test;
    }
    return NULL;
}

int import_add_group(struct task *task, const char *name, enum scoring scoring, struct error *error)
{
    if (task->group_count == TASK_MOST_GROUPS) {
        error_set(error, STATUS_USAGE, "%s has more than the limit of %d groups", task->folder,
                  TASK_MOST_GROUPS);
        return NO_GROUP;
    }
    *ARENA_APPEND(&task->arena, task->groups, task->group_count) = (struct group){
        .name = arena_copy(&task->arena, name), .scoring = scoring, .parent = NO_GROUP};
    return (int)task->group_count - 1;
}

void import_add_dependency(struct task *task, int group, int earlier)
{
    struct group *own = &task->groups[group];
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
    import_note(task, "no points are given, so the tests share 100 equally");
}

static int compare_test_names(const void *left, const void *right)
{
    const struct test *a = *(struct test *const *)left;
    const struct test *b = *(struct test *const *)right;
    int order = strcmp(a->name, b->name);
    return order ? order : (a > b) - (a < b);
}

static void make_test_names_differ(struct task *task)
{
    AUTO_FREE struct test **sorted = (struct test **)xcalloc(task->test_count, sizeof(void *));
    for (size_t i = 0; i < task->test_count; i++)
        sorted[i] = &task->tests[i];
    qsort((void *)sorted, task->test_count, sizeof(void *), compare_test_names);
    for (size_t i = 1, first = 0; i < task->test_count; i++) {
        if (strcmp(sorted[i]->name, sorted[first]->name) == 0)
            sorted[i]->name = arena_format(&task->arena, "%s~%zu", sorted[i]->name, i - first + 1);
        else
            first = i;
    }
}

/* The name goes into file names and other systems' settings. Other alphabets stay, since
 * contestants name their files after the task. */
static void tidy_task_name(struct task *task)
{
    AUTO_BUFFER struct buffer name = {0};
    for (const char *at = task->name; *at;) {
        uint32_t character = 0;
        size_t size = text_decode(at, strnlen(at, 4), &character);
        bool stays = size && (character >= 0xC0 || isalnum((unsigned char)*at) || *at == '-');
        if (name.size + (stays ? size : 1) > LONGEST_TASK_NAME)
            break;
        buffer_add(&name, stays ? at : "_", stays ? size : 1);
        at += size ? size : 1;
    }
    task->name = name.size ? arena_copy(&task->arena, name.data) : "task";
}

bool import_package(const struct importer *importer, struct task *task, struct error *error)
{
    if (!importer->read(task, error))
        return false;
    if (task->test_count == 0)
        return fail(error, STATUS_USAGE, "%s is a package in the format %s, but has no tests",
                    task->folder, task->format);
    tidy_task_name(task);
    make_test_names_differ(task);
    if (!task->limits.time)
        import_note(task, "no time limit is given, so 1 s is assumed; set it with --time");
    if (!task->limits.memory)
        import_note(task, "no memory limit is given, so 256 MiB is assumed; set it with --memory");
    return true;
}
