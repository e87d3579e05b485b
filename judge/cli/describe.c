#include "judge/cli/setter.h"

#include "core/file.h"
#include "judge/input/check.h"
#include "judge/make/open_tests.h"
#include "judge/report/terminal.h"
#include "judge/stress/guide.h"

#include <unistd.h>

enum { MOST_READ_BYTES = 128 * MIB };

/* A draft is no validator until it accepts the tests, so say where it does not. */
static bool check_draft(const struct task *task, const struct spec *spec, enum status *status,
                        struct error *error)
{
    for (const struct test *test = task->tests; test < task->tests + task->test_count; test++) {
        AUTO_BUFFER struct buffer text = {0};
        AUTO_INPUT struct input_value input = {0};
        struct error why;
        if (!file_read(test->input, 2 * GIB, &text, error))
            return false;
        if (!input_check(&input, spec, (struct span){buffer_text(&text), text.size}, true, NULL,
                         &why)) {
            print_message("warning: the draft refuses the test %s: %s", test->name, why.text);
            *status = STATUS_FINDING;
            break;
        }
    }
    return true;
}

static bool run_describe(int argc, char **argv, enum status *status, struct error *error)
{
    struct pool_options options = {0};
    AUTO_WORDS struct words operands = {0};
    AUTO_TASK struct task task = {0};
    AUTO_POOL struct pool pool = {0};
    AUTO_SAMPLES struct input_samples samples = {0};
    AUTO_INFERENCE struct inference draft = {0};
    const struct option_spec specs[] = {POOL_OPTIONS(options)};
    if (!options_parse(argc, argv, specs, COUNT_OF(specs), &operands, error))
        return false;
    if (operands.count != 1)
        return fail_usage("describe", "one PROBLEM or PACK", error);
    if (!open_problem_or_pack(operands.items[0], &task, error) ||
        !pool_open(&pool, &options, error) || !open_tests(&pool, &task, NULL, error) ||
        !samples_add_tests(&samples, &task, NULL, MOST_READ_BYTES, error))
        return false;
    if (samples.count == 0)
        return fail(error, STATUS_USAGE, "%s has no inputs to describe", task.name);
    if (task.making.description)
        print_message("%s has a description already; this draft comes from its tests alone",
                      task.name);
    input_infer(&draft, samples.texts, samples.count, INFER_DRAFT);
    if (!fd_write(STDOUT_FILENO, draft.text.data, draft.text.size))
        return fail_errno(error, STATUS_FAULT, "cannot write the description");
    if (!draft.is_explained)
        print_message(
            "warning: no count or layout was found for some lines; describe those by hand");
    return check_draft(&task, &draft.spec, status, error);
}

COMMAND(describe, .summary = "print a draft description of the input, from the tests",
        .run = run_describe,
        .help = "Examples:\n"
                "  assize describe ./my-problem > my-problem/input.spec\n"
                "  assize describe package.zip\n\n"
                "Usage: assize describe PROBLEM|PACK [options]\n\n"
                "Works out the layout that all the tests share, and the conditions that they all\n"
                "meet. Bounds are rounded from the tests, so check them against the statement.\n"
                "Exits with 1 if the draft refuses one of the tests.\n\n"
                "Options:\n" POOL_HELP);
