#include "judge/eval/judge.h"

#include "judge/task/flatten.h"

static bool build_role(struct jury *jury, struct worker *worker, enum role role,
                       struct runnable *runnable, struct buffer *makings, struct error *error)
{
    const struct program *program = &jury->task->programs[role];
    if (!program->source)
        return true;
    if (role == ROLE_INTERACTOR && program->protocol == PROTOCOL_CMS)
        return fail(error, STATUS_USAGE,
                    "an interactor must speak the testlib or the icpc protocol");
    buffer_format(makings, "%s %s %s\n", role_names[role], protocol_names[program->protocol],
                  program->args ? program->args : "");
    return (build_program(worker, program->source, runnable, error) &&
            (can_flatten(program->source) ? flatten(program->source, makings, error)
                                          : digest_describe(program->source, makings, error))) ||
           fail_within(error, "the %s", role_names[role]);
}

bool jury_open(struct jury *jury, struct worker *worker, const struct task *task,
               struct error *error)
{
    AUTO_BUFFER struct buffer makings = {0};
    *jury = (struct jury){.task = task};
    if (!build_role(jury, worker, ROLE_CHECKER, &jury->checker, &makings, error) ||
        !build_role(jury, worker, ROLE_INTERACTOR, &jury->interactor, &makings, error))
        return false;
    jury->key = digest_of(buffer_text(&makings), makings.size);
    return true;
}

void jury_close(struct jury *jury)
{
    runnable_free(&jury->checker);
    runnable_free(&jury->interactor);
}

static const char *or_nothing(const char *text)
{
    return text ? text : "";
}

struct digest jury_test_key(const struct jury *jury, const struct test *test,
                            const struct language *language)
{
    const struct task *task = jury->task;
    const struct comparison *how = comparison_of(task, test);
    struct allowance allowance = language_allowance(language, task);
    struct limits limits = task_limits(task, &allowance);
    const int64_t figures[] = {limits.time,
                               limits.wall,
                               limits.move,
                               limits.memory,
                               limits.stack,
                               limits.output,
                               allowance.extra_memory,
                               task->io,
                               how->kind,
                               how->ignore_case,
                               how->by_line,
                               how->exact_space};
    AUTO_BUFFER struct buffer makings = {0};
    buffer_format(&makings, "%s\n%s\n%s\n%s\n%s\n%s\n%a %a", test->input_digest.hex,
                  test->answer_digest.hex, jury->key.hex, or_nothing(test->checker_args),
                  or_nothing(task->input_name), or_nothing(task->output_name),
                  how->has_absolute ? how->absolute : -1, how->has_relative ? how->relative : -1);
    for (size_t i = 0; i < COUNT_OF(figures); i++)
        buffer_format(&makings, " %lld", (long long)figures[i]);
    return digest_of(makings.data, makings.size);
}
