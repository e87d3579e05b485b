#include "judge/cli/setter.h"

#include "core/path.h"
#include "judge/input/check.h"
#include "judge/make/steps.h"
#include "judge/report/terminal.h"
#include "judge/run/schedule.h"
#include "judge/task/description.h"

#include <stdlib.h>

struct validation {
    struct toolset toolset;
    bool strict;
    int group;
    struct validated_file {
        struct given_input input;
        enum status status;
        char *message;
    } * files;
    size_t count;
};

static void validation_free(struct validation *validation)
{
    for (size_t i = 0; i < validation->count; i++) {
        buffer_free(&validation->files[i].input.text);
        free(validation->files[i].message);
    }
    free(validation->files);
    toolset_close(&validation->toolset);
}

/* One file's trouble does not stop the others. */
static bool validate_file(struct worker *worker, size_t index, void *context, struct error *error)
{
    struct validation *validation = context;
    struct validated_file *file = &validation->files[index];
    struct legality legality;
    AUTO_FREE char *staged = path_join(worker->folder, "input");
    if (given_input_stage(&file->input, validation->strict, staged, error) &&
        (validate_input(worker, &validation->toolset,
                        &(struct test){.input = staged, .group = validation->group},
                        validation->strict, &legality, error) ||
         fail_within(error, "%s", file->input.name))) {
        file->status = legality.legal ? STATUS_OK : STATUS_FINDING;
        file->message =
            legality.legal || legality.group == validation->group || legality.group == NO_GROUP
                ? xstrdup(legality.message)
                : xformat("in group %s: %s",
                          validation->toolset.task->scoring.groups[legality.group].name,
                          legality.message);
        return true;
    }
    file->status = error->status;
    file->message = xstrdup(error->text);
    return error->status != STATUS_FAULT;
}

/* With no program of the setter's to run, no box is needed. */
static void check_file(const struct task *task, const struct validation *validation,
                       struct validated_file *file)
{
    AUTO_INPUT struct input_value input = {0};
    AUTO_FREE bool *groups = spec_groups_of_test(task, &(struct test){.group = validation->group});
    struct buffer *text = &file->input.text;
    struct error error;
    bool is_read = given_input_read(&file->input, validation->strict, &error);
    if (!is_read ||
        !input_check(&input, task->making.spec, (struct span){buffer_text(text), text->size},
                     validation->strict, groups, &error)) {
        if (is_read && error.status != STATUS_FINDING)
            error_prefix(&error, "%s", file->input.name);
        file->status = error.status;
        file->message = xstrdup(error.text);
    }
    buffer_free(text);
}

static enum status print_validation(const struct validation *validation)
{
    enum status worst = STATUS_OK;
    for (size_t i = 0; i < validation->count; i++) {
        const struct validated_file *file = &validation->files[i];
        if (file->status == STATUS_OK)
            print_styled(stdout, STYLE_PLAIN, "%s: ok\n", file->input.name);
        else if (file->status == STATUS_FINDING)
            print_styled(stderr, STYLE_PLAIN, "%s: %s\n", file->input.name, file->message);
        else
            print_message("%s", file->message);
        fflush(stdout);
        worst = file->status > worst ? file->status : worst;
    }
    return worst;
}

static bool run_validate(int argc, char **argv, enum status *status, struct error *error)
{
    const char *group = NULL;
    struct pool_options options = {0};
    AUTO_WORDS struct words operands = {0};
    AUTO_TASK struct task task = {0};
    AUTO_POOL struct pool pool = {0};
    __attribute__((cleanup(validation_free))) struct validation validation = {.group = NO_GROUP};
    const struct option_spec specs[] = {
        {.name = "--strict", .kind = OPTION_FLAG, .value = &validation.strict},
        TEXT_OPTION("--group", group),
        POOL_OPTIONS(options),
    };
    if (!options_parse(argc, argv, specs, COUNT_OF(specs), &operands, error))
        return false;
    if (operands.count < 2)
        return fail_usage("validate", "a PROBLEM and at least one FILE", error);
    if (!open_described(operands.items[0], &task, error) ||
        (group && !choose_named_group(&task, group, &validation.group, error)))
        return false;
    if (!demand_program(&task, ROLE_VALIDATOR, error))
        return false;

    validation.count = operands.count - 1;
    validation.files = xcalloc(validation.count, sizeof *validation.files);
    for (size_t i = 0; i < validation.count; i++)
        if (!given_input_open(&validation.files[i].input, operands.items[i + 1], error))
            return false;
    if (!task_has(&task, ROLE_VALIDATOR))
        for (size_t i = 0; i < validation.count; i++)
            check_file(&task, &validation, &validation.files[i]);
    else if (!pool_open(&pool, &options, error) ||
             !toolset_open(&validation.toolset, &pool, &task, ROLE_BIT(ROLE_VALIDATOR), error) ||
             !schedule_each(&pool, validation.count, validate_file, &validation, error))
        return false;
    *status = print_validation(&validation);
    return true;
}

COMMAND(validate, .summary = "say whether inputs are legal, and if not, where and why",
        .run = run_validate,
        .help =
            "Examples:\n"
            "  assize validate " EXAMPLE_PROBLEM " test.in\n"
            "  assize validate " EXAMPLE_PROBLEM " pack/*.in --strict\n"
            "  assize validate input.spec test.in\n"
            "  ./my-generator | assize validate " EXAMPLE_PROBLEM " - --group small\n\n"
            "Usage: assize validate PROBLEM|PACK|FILE.spec FILE... [--strict] [--group NAME]\n\n"
            "Checks each FILE by the description and the validator; - is stdin. A BOM, CRLF and\n"
            "a missing last newline are forgiven unless --strict, and a description forgives any\n"
            "spacing. Exits with 1 if an input is illegal.\n\n"
            "Options:\n"
            "  --strict          demand the canonical layout, as gen does\n"
            "  --group NAME      demand this group's constraints too\n" POOL_HELP);
