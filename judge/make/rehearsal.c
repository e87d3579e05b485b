#include "judge/make/rehearsal.h"

#include "core/file.h"
#include "judge/eval/protocol.h"
#include "judge/make/files.h"

bool needs_rehearsal(const struct task *task)
{
    return task_has(task, ROLE_INTERACTOR) && task_has(task, ROLE_CHECKER) &&
           task_has(task, ROLE_SOLVER) &&
           task->programs[ROLE_INTERACTOR].protocol == PROTOCOL_TESTLIB;
}

static bool keep_result(const struct box *box, const char *answer, struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    AUTO_CLOSE int fd = box_open_result(box, INTERACTOR_RESULT);
    return (fd < 0 || fd_read(fd, "the interactor's result", LARGEST_TEST_FILE, &text, error)) &&
           file_write(answer, text.data, text.size, error);
}

bool rehearse(struct worker *worker, const struct workshop *workshop, enum role role,
              const char *input, const char *answer, struct error *error)
{
    struct task unchecked = *workshop->task;
    const struct program *program = &unchecked.programs[role];
    if (!workshop_program(workshop, program->source))
        return fail(error, STATUS_USAGE, "%s has no %s", unchecked.name, role_names[role]);
    unchecked.programs[ROLE_CHECKER] = (struct program){0};
    /* This only borrows. */
    struct jury jury = {
        .task = &unchecked,
        .interactor = *workshop_program(workshop, unchecked.programs[ROLE_INTERACTOR].source)};
    struct test test = {.name = "answer", .input = input, .group = NO_GROUP};
    struct test_result result = {0};
    bool made = workshop_judge(worker, workshop, role, &jury, &test, &result, error) &&
                (result.verdict == VERDICT_AC ||
                 fail(error, STATUS_USAGE, "the %s %s gets %s against the interactor: %s",
                      role_names[role], program->source, verdict_names[result.verdict],
                      result.message ? result.message : "")) &&
                keep_result(&worker->jury, answer, error);
    test_result_free(&result);
    return made;
}
