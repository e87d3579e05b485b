/* A folder of tests and nothing more, as olympiads and teachers keep them. */
#include "judge/formats/import/loose_tests.h"

#include "core/path.h"
#include "core/text.h"
#include "judge/formats/bare/loose_checker.h"
#include "judge/formats/bare/test_folders.h"

#include <string.h>
#include <strings.h>

#define PUNCTUATION "-_. "
#define DIGITS "0123456789"

static bool may_name_task(const char *word)
{
    return word && is_plain_file_name(word) &&
           !text_is_among(word, NODE_KEYS("test", "tests", "t", "case", "testcase", "sample",
                                          "data", "subtask", "group", "secret", "input", "grader"));
}

/* The first word of every test's name, as in sum-subtask2-1 or sum07-subtask2. NULL if they
 * differ. */
static const char *shared_word(struct task *task, const char *ends)
{
    const char *word = NULL;
    for (size_t i = 0; i < task->test_count; i++) {
        const char *name = task->tests[i].name;
        const char *start = name + strspn(name, PUNCTUATION DIGITS);
        AUTO_FREE char *own = xstrndup(start, strcspn(start, ends));
        if (word && strcmp(word, own) != 0)
            return NULL;
        word = word ? word : arena_copy(&task->arena, own);
    }
    return task->test_count > 1 ? word : NULL;
}

/* What the tests' names suggest that the task's files are called, or NULL. */
static const char *files_stem(struct task *task)
{
    const char *stem = loose_tests_stem(task);
    if (stem && strcmp(stem, "grader_test") == 0)
        return is_plain_file_name(task->name) ? task->name : NULL;
    if (may_name_task(stem))
        task->name = stem;
    stem = stem ? stem : shared_word(task, PUNCTUATION);
    stem = stem ? stem : shared_word(task, PUNCTUATION DIGITS);
    return may_name_task(stem) ? stem : NULL;
}

/* Archives that name their tests after the task expect it to use TASK.in and TASK.out. */
static void assume_io(struct task *task)
{
    const char *stem = task->running.input_name ? NULL : task->running.checker.args ?: files_stem(task);
    if (task->running.input_name) {
        import_note(task, "each folder is a test");
    } else if (stem && task->test_count &&
               strcasecmp(path_extension(task->tests[0].input), ".inp") == 0) {
        task->running.input_name = arena_format(&task->arena, "%s.inp", stem);
        task->running.output_name = arena_format(&task->arena, "%s.out", stem);
    } else if (stem) {
        task->running.input_name = arena_format(&task->arena, "%s.in", stem);
        task->running.output_name = arena_format(&task->arena, "%s.out", stem);
    } else if (task->test_count && text_starts_with(path_name(task->tests[0].input), "input")) {
        task->running.input_name = "input.txt";
        task->running.output_name = "output.txt";
    } else {
        import_note_on(task, NOTE_IO,
                       "standard input and output are assumed; for files, pass --io-names");
        return;
    }
    task->running.io = IO_EITHER;
    import_note_on(task, NOTE_IO,
                   "no I/O mode is given, so the standard streams or %s and %s are assumed; "
                   "set it with --io and --io-names",
                   task->running.input_name, task->running.output_name);
}

/* Says what becomes of each file that is no test, and returns the one that gives points, if any. */
static const char *sort_others(struct task *task, const struct words *others)
{
    AUTO_WORDS struct words unused = {0};
    const char *evaluator = take_loose_checker(task, others);
    const char *points = NULL;
    for (size_t i = 0; i < others->count; i++) {
        const char *path = others->items[i];
        const char *name = import_name(task, path);
        if (path == evaluator)
            continue;
        if (!points && text_is_among(path_name(name), NODE_KEYS("teste.txt", "tests.txt")))
            points = path;
        else if (is_note_of_rules(path))
            import_note_on(task, NOTE_RULES, "%s seems to hold points or limits, and is not used",
                           name);
        else
            words_add(&unused, name);
    }
    import_note_names(task, "not named as tests are, so not used", &unused);
    return points;
}

static bool has_bare_tests(const char *folder)
{
    return has_loose_tests(folder) || has_test_folders(folder);
}

static bool read_bare(struct task *task, struct error *error)
{
    AUTO_WORDS struct words others = {0};
    bool in_folders =
        has_test_folders(task->origin.folder) && !has_row_of_loose_tests(task->origin.folder);
    task->origin.format = "bare";
    if (!(in_folders ? add_test_folders : add_loose_tests)(task, &others, error))
        return false;
    const char *points = sort_others(task, &others);
    assume_io(task);
    if (!points) {
        import_share_points(task);
        return true;
    }
    if (!read_points_file(task, points, test_numbers(task), error))
        return false;
    for (size_t i = 0; task_has(task, ROLE_CHECKER) && i < task->test_count; i++)
        task->tests[i].full_marks = task->tests[i].points;
    return true;
}

const struct importer bare_importer = {has_bare_tests, read_bare, "", NULL};
