/* A folder of tests and nothing more, as olympiads and teachers keep them. */
#include "judge/pack/import/loose_tests.h"

#include "core/path.h"
#include "core/text.h"

#include <string.h>
#include <strings.h>

static bool is_among(const char *name, const char *const *choices)
{
    while (*choices && strcasecmp(name, *choices) != 0)
        choices++;
    return *choices != NULL;
}

/* Archives that name their tests after the task expect it to use TASK.in and TASK.out. */
static void assume_io(struct task *task)
{
    const char *stem = loose_tests_stem(task);
    bool is_infoarena = stem && strcmp(stem, "grader_test") == 0;
    bool names_task =
        stem && !is_infoarena &&
        !is_among(stem, NODE_KEYS("test", "tests", "t", "case", "testcase", "sample", "data"));
    if (names_task)
        task->name = stem;
    if ((names_task || is_infoarena) && is_plain_file_name(task->name)) {
        task->input_name = arena_format(&task->arena, "%s.in", task->name);
        task->output_name = arena_format(&task->arena, "%s.out", task->name);
    } else if (task->test_count && text_starts_with(path_name(task->tests[0].input), "input")) {
        task->input_name = "input.txt";
        task->output_name = "output.txt";
    } else {
        import_note(task, "standard input and output are assumed; for files, pass --io-names");
        return;
    }
    task->io = IO_EITHER;
    import_note(task,
                "no I/O mode is given, so the standard streams or %s and %s are assumed; "
                "set it with --io and --io-names",
                task->input_name, task->output_name);
}

static bool looks_like_checker(const char *name)
{
    return strcasestr(name, "check") || strcasestr(name, "verif") || strcasestr(name, "eval") ||
           strcasestr(name, "grader") || strcasestr(name, "interact");
}

static bool read_bare(struct task *task, struct error *error)
{
    AUTO_WORDS struct words others = {0};
    AUTO_WORDS struct words unused = {0};
    const char *points = NULL;
    task->format = "bare";
    if (!add_loose_tests(task, &others, error))
        return false;
    for (size_t i = 0; i < others.count; i++) {
        const char *name = import_name(task, others.items[i]);
        if (!points && is_among(path_name(name), NODE_KEYS("teste.txt", "tests.txt")))
            points = others.items[i];
        else if (looks_like_checker(path_name(name)))
            import_note(task, "%s is not used; if it is the checker, pass it with --checker", name);
        else
            words_add(&unused, name);
    }
    import_note_names(task, "not named as tests are, so not used", &unused);
    assume_io(task);
    if (points)
        return read_points_file(task, points, test_numbers(task), error);
    import_share_points(task);
    return true;
}

const struct importer bare_importer = {has_loose_tests, read_bare};
