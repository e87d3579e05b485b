#include "judge/make/sample_dialogues.h"

#include "core/file.h"
#include "judge/eval/evaluate.h"
#include "judge/statement/samples.h"

#include <stdlib.h>
#include <string.h>

bool lacks_dialogue(const struct task *task, const struct test *test)
{
    return test->sample && shows_runs(task) && (test->player || task_has(task, ROLE_SOLVER));
}

/* A transcript has a blank after each mark, and a public dialogue has none. */
static bool drop_blanks(const char *path, struct error *error)
{
    AUTO_BUFFER struct buffer said = {0};
    AUTO_BUFFER struct buffer dialogue = {0};
    if (!file_read(path, GIB, &said, error))
        return false;
    for (const char *line = buffer_text(&said); *line; line = text_next_line(line)) {
        const char *words = line + (line[1] == ' ' ? 2 : 1);
        buffer_format(&dialogue, "%c%.*s\n", *line, (int)strcspn(words, "\n"), words);
    }
    return file_write(path, buffer_text(&dialogue), dialogue.size, error);
}

static bool play(struct worker *worker, const struct toolset *toolset, const struct test *test,
                 const char *path, struct error *error)
{
    AUTO_RUNNABLE struct runnable player = {0};
    AUTO_TEST_RESULT struct test_result result = {0};
    struct build_request request = submission_request(toolset->task, test->player);
    struct evaluation evaluation = {.toolset = toolset,
                                    .test = test,
                                    .program = &player,
                                    .history = &(struct retry_history){0},
                                    .keep_output = path,
                                    .as_dialogue = true};
    request.for_setter = true;
    if (!(test->player ? build(worker, &request, &player, error)
                       : evaluation_of_role(worker, toolset, ROLE_SOLVER, &evaluation, error)) ||
        !evaluate(worker, &evaluation, &result, error))
        return false;
    if (result.verdict != VERDICT_AC && result.verdict != VERDICT_PA)
        return fail(error, STATUS_USAGE, "%s gets %s%s%s",
                    test->player ?: toolset->task->making.solver.source,
                    verdict_names[result.verdict], result.message ? ": " : "",
                    result.message ?: "");
    return drop_blanks(path, error);
}

bool record_dialogues(struct pool *pool, struct task *task, struct error *error)
{
    AUTO_TOOLSET struct toolset toolset = {0};
    char *folder = arena_format(&task->arena, "%s/dialogues-XXXXXX", pool->folder);
    for (size_t i = 0; i < task->test_count; i++) {
        struct test *test = &task->tests[i];
        if (!lacks_dialogue(task, test))
            continue;
        if (!toolset.task && !mkdtemp(folder))
            return fail_errno(error, STATUS_FAULT, "cannot make %s", folder);
        const char *path = arena_format(&task->arena, "%s/%zu", folder, i);
        if (!(toolset.task || toolset_open(&toolset, pool, task, JUDGING_ROLES, error)) ||
            !play(&pool->workers[0], &toolset, test, path, error))
            return fail_within(error, "the dialogue of the sample %s", test->name);
        test->public_files[SHOWN_DIALOGUE] = path;
    }
    return true;
}
