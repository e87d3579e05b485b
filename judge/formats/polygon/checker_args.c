#include "judge/formats/polygon/checker_args.h"

#include "core/file.h"
#include "core/text.h"
#include "judge/formats/import/import.h"

#include <string.h>

/* Older copies of testlib refuse --group and --testset, so only a checker that reads them gets
 * them. */
static bool asks_for_them(const char *source)
{
    return strstr(source, "checker.group") || strstr(source, "checker.testset") ||
           strstr(source, "\"--group\"") || strstr(source, "\"--testset\"");
}

static void add_flag(struct buffer *args, const char *flag, const char *value)
{
    AUTO_FREE char *quoted = text_replace(value, "'", "'\"'\"'");
    if (*value)
        buffer_format(args, "%s%s '%s'", args->size ? " " : "", flag, quoted);
}

bool polygon_add_checker_args(struct task *task, const char *testset, struct error *error)
{
    AUTO_BUFFER struct buffer source = {0};
    if (!task_has(task, ROLE_CHECKER))
        return true;
    if (!file_read(task->running.checker.source, 16 * MIB, &source, error))
        return false;
    if (!asks_for_them(buffer_text(&source)))
        return true;
    /* A test's arguments go to the interactor too, and testlib refuses these there. */
    if (task_has(task, ROLE_INTERACTOR))
        return fail_unsupported(error, task->running.checker.source,
                                "a checker that asks for the test's group, after an interactor");
    for (size_t i = 0; i < task->test_count; i++) {
        struct test *test = &task->tests[i];
        AUTO_BUFFER struct buffer args = {0};
        add_flag(&args, "--testset", testset);
        add_flag(&args, "--group",
                 test->group == NO_GROUP ? "" : task->scoring.groups[test->group].name);
        test->checker_args = args.size ? arena_copy(&task->arena, args.data) : NULL;
    }
    import_note(task, "the checker is given --testset and --group");
    return true;
}
