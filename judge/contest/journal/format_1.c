#include "judge/contest/journal/format_1.h"

#include "judge/build/toolchain.h"
#include "judge/contest/journal/format_2.h"
#include "judge/source/flatten.h"
#include "judge/task/score.h"
#include "judge/task/units.h"

#include <string.h>

bool format_1_languages(struct languages *languages, struct error *error)
{
    return languages_load(languages, "judge/task/languages-format-1.yaml", error);
}

bool format_1_covers(const struct task *task)
{
    const struct running *running = &task->running;
    return format_2_covers(task) && traits_of(task)->takes_program && !running->manager.source &&
           !running->passes && !running->may_fork && !running->grader.count &&
           !running->more_checker_count;
}

bool format_1_stands(const struct task *task, const struct test *test,
                     const struct test_result *result)
{
    /* The record lacks the full marks that points on such a test are measured against. */
    if (result->credit_in_points && test_worth(test) == 0)
        return false;
    return verdict_of(task, test, result) == VERDICT_AC;
}

bool format_1_build_key(const struct languages *languages, const struct build_request *request,
                        struct digest *key, struct error *error)
{
    AUTO_PROGRAM_FILES struct program_files files;
    if (!program_files_read(languages, request, &files, error)) {
        *key = digest_of(error->text, strlen(error->text));
        return error->status == STATUS_FINDING;
    }
    const struct language *language = files.sources.language;
    if (!language)
        return digest_of_fd(files.fd, request->path, key, error);
    AUTO_BUFFER struct buffer text = {0};
    buffer_format(&text, "%s\n", language->name);
    toolchain_describe(language->compile, &text);
    toolchain_describe(language->fallback, &text);
    toolchain_describe(language->run, &text);
    for (size_t i = 0; i < language->environment.count; i++)
        buffer_format(&text, "%s\n", language->environment.items[i]);
    sources_describe(&files.sources, &text);
    /* That format knew no flags, so a program that gets some matches none of its records. */
    struct language_flags flags = language_flags(language, request->running);
    if (flags.compile || flags.run)
        buffer_add_text(&text, "with flags\n");
    const struct limits *limits = &language->compile_limits;
    AUTO_FREE char *whole =
        xformat("%s %s %s %s", digest_of(text.data, text.size).hex, time_text(limits->time).text,
                size_text(limits->memory).text, size_text(limits->output).text);
    *key = digest_of(whole, strlen(whole));
    return true;
}

static const char *or_nothing(const char *text)
{
    return text ? text : "";
}

bool format_1_checker_key(const struct task *task, struct digest *key, struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    static const enum role roles[] = {ROLE_CHECKER, ROLE_INTERACTOR};
    for (size_t i = 0; i < COUNT_OF(roles); i++) {
        enum role role = roles[i];
        const struct program *program = task_program(task, role);
        if (!program->source)
            continue;
        buffer_format(&text, "%s %s %s\n", role_names[role], protocol_names[program->protocol],
                      or_nothing(program->args));
        if (!(can_flatten(program->source) ? flatten : digest_describe)(program->source, &text,
                                                                        error))
            return false;
    }
    *key = digest_of(buffer_text(&text), text.size);
    return true;
}

struct digest format_1_test_key(const struct task *task, const struct test *test,
                                const struct digest *checker, const struct language *language)
{
    const struct comparison *how = comparison_of(task, test);
    struct allowance allowance = language_allowance(language, task);
    struct limits limits = test_limits(task, test, &allowance);
    /* Only an answer that could not be written at all calls for a larger assumed limit. */
    if (test->answer_version.size <= task_limits(task, NULL).output)
        limits.output = task_limits(task, NULL).output;
    const int64_t figures[] = {limits.time,
                               limits.wall,
                               limits.move,
                               limits.memory,
                               limits.stack,
                               limits.output,
                               allowance.extra_memory,
                               task->running.io,
                               how->kind,
                               how->ignore_case,
                               how->by_line,
                               how->exact_space};
    AUTO_BUFFER struct buffer text = {0};
    buffer_format(&text, "%s\n%s\n%s\n%s\n%s\n%s\n%a %a", test->input_digest.hex,
                  test->answer_digest.hex, checker->hex, or_nothing(test->checker_args),
                  or_nothing(task->running.input_name), or_nothing(task->running.output_name),
                  how->has_absolute ? how->absolute : -1, how->has_relative ? how->relative : -1);
    for (size_t i = 0; i < COUNT_OF(figures); i++)
        buffer_format(&text, " %lld", (long long)figures[i]);
    return digest_of(text.data, text.size);
}

struct digest format_1_run_key(const struct digest *build, const struct digest *test)
{
    const struct digest both[] = {*build, *test};
    return digest_of(both, sizeof both);
}
