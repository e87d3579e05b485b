/* A description, then a form feed and an input. */
#include "tests/fuzz/fuzz.h"

#include "judge/input/check.h"
#include "judge/input/print.h"
#include "judge/statement/input_facts.h"

#include <string.h>

/* What is strictly legal is so leniently too, and is printed as a text that is legal again. */
static void check_input(const struct spec *spec, struct span text, const bool *groups)
{
    AUTO_INPUT struct input_value strict = {0};
    AUTO_INPUT struct input_value lenient = {0};
    AUTO_INPUT struct input_value again = {0};
    AUTO_BUFFER struct buffer printed = {0};
    struct error error;
    bool is_legal = input_check(&strict, spec, text, true, groups, &error);
    DEMAND(is_legal || error.status == STATUS_FINDING || error.status == STATUS_USAGE);
    DEMAND(input_check(&lenient, spec, text, false, groups, &error) || !is_legal);
    if (!is_legal)
        return;
    input_print(&strict, &printed);
    DEMAND_SUCCESS(input_check(&again, spec, (struct span){buffer_text(&printed), printed.size},
                               true, groups, &error));
}

static void print_for_statement(struct spec *spec)
{
    struct arena arena = {0};
    struct task task = {.making.spec = spec};
    struct statement statement = {.task = &task, .arena = &arena, .language = "en"};
    DEMAND(text_starts_with(statement_layout(&statement), "> ") || spec->scope_count > 1);
    DEMAND(statement_constraints(&statement) != NULL);
    arena_free(&arena);
}

void fuzz_description(struct span input)
{
    AUTO_SPEC struct spec spec;
    struct error error;
    if (!spec_parse(&spec, "s", fuzz_next_part(&input), &error)) {
        DEMAND(error.status == STATUS_USAGE);
        return;
    }
    print_for_statement(&spec);
    AUTO_FREE bool *groups = xcalloc(spec.group_count, sizeof *groups);
    check_input(&spec, input, groups);
    memset(groups, true, spec.group_count);
    check_input(&spec, input, groups);
}
