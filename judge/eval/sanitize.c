#include "judge/eval/sanitize.h"

#include "core/path.h"
#include "core/text.h"
#include "judge/eval/evaluate.h"
#include "judge/eval/sanitizer_report.h"
#include "judge/run/machine.h"
#include "judge/task/install.h"

#include <string.h>

bool sanitize_build(struct worker *worker, const struct task *task, const char *source,
                    struct runnable *runnable, struct error *error)
{
    /* The library's programs come built, so their sources are named instead. */
    AUTO_FREE char *path = text_starts_with(source, LIBRARY_PREFIX)
                               ? install_data_path(source + strlen(LIBRARY_PREFIX))
                               : xstrdup(source);
    struct build_request request = {.path = path,
                                    .running = &task->running,
                                    .grader = &task->running.grader,
                                    .for_setter = true,
                                    .sanitized = true};
    const struct language *language = NULL;
    struct digest key;
    *runnable = (struct runnable){0};
    if (!build_key(worker->pool, &request, &key, &language, error))
        return false;
    if (!language || !language->sanitize)
        return true;
    if (machine_address_space())
        return fail(error, STATUS_USAGE,
                    "ASan reserves terabytes of address space, which `ulimit -v` forbids here");
    return build(worker, &request, runnable, error);
}

bool sanitize_test(struct worker *worker, const struct sanitized_run *run, enum sanity *sanity,
                   char **report, struct error *error)
{
    AUTO_TEST_RESULT struct test_result result = {0};
    struct evaluation evaluation = {
        .toolset = run->toolset, .test = run->test, .program = run->program, .args = run->args};
    *report = NULL;
    *sanity = SANITY_CLEAN;
    if (!evaluate(worker, &evaluation, &result, error))
        return false;
    const char *message = result.message ? result.message : "";
    if (result.verdict == VERDICT_RTE && text_starts_with(message, SANITIZER_REPORT)) {
        /* A single source is compiled under this name. */
        AUTO_FREE char *staged =
            xformat("submission%s:", run->program->language->extensions.items[0]);
        AUTO_FREE char *own = xformat("%s:", path_name(run->source));
        *sanity = SANITY_TRIPPED;
        *report = text_replace(message + strlen(SANITIZER_REPORT), staged, own);
    } else if (result.verdict != VERDICT_AC && result.verdict != VERDICT_PA) {
        *sanity = SANITY_UNKNOWN;
        *report = xformat("%s%s%s", verdict_names[result.verdict], *message ? ": " : "", message);
    }
    return true;
}
