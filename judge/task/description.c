#include "judge/task/description.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/input/draw.h"
#include "judge/task/membership.h"

#include <string.h>
#include <strings.h>

static void mark_groups(struct task *task)
{
    for (size_t i = 0; i < task->scoring.group_count; i++) {
        struct group *group = &task->scoring.groups[i];
        group->spec_group = spec_find_group(task->making.spec, group->name);
        group->has_conditions = group->spec_group != EVERY_GROUP;
    }
}

bool task_describe(struct task *task, const char *path, struct error *error)
{
    struct making *making = &task->making;
    AUTO_BUFFER struct buffer text = {0};
    if (!file_read(path, SPEC_MOST_BYTES, &text, error))
        return false;
    making->description = arena_copy(&task->arena, path);
    making->description_text.size = text.size;
    making->description_text.start = arena_keep(&task->arena, buffer_take(&text));
    making->spec = arena_keep(&task->arena, xcalloc(1, sizeof *making->spec));
    if (!spec_parse(making->spec, making->description, making->description_text, error))
        return false;
    if (making->spec->group_count > TASK_MOST_GROUPS)
        return fail(error, STATUS_USAGE, "%s has more than the limit of %d groups", path,
                    TASK_MOST_GROUPS);
    mark_groups(task);
    if (!task_has(task, ROLE_GENERATOR))
        making->generator.source = DESCRIPTION_PROGRAM;
    return true;
}

bool task_of_description(struct task *task, const char *path, struct error *error)
{
    *task = (struct task){.making.families = DRAW_VERSION};
    task->name = arena_copy(&task->arena, path);
    if (!task_describe(task, path, error))
        return false;
    const struct spec *spec = task->making.spec;
    for (size_t i = 0; i < spec->group_count; i++)
        *ARENA_APPEND(&task->arena, task->scoring.groups, task->scoring.group_count) =
            (struct group){.name = spec->groups[i], .parent = NO_GROUP};
    mark_groups(task);
    return true;
}

bool names_a_description(const char *operand)
{
    return strcasecmp(path_extension(operand), ".spec") == 0 && !is_folder(operand);
}

bool *spec_groups_of_test(const struct task *task, const struct test *test)
{
    bool *flags = xcalloc(task->making.spec->group_count + 1, sizeof *flags);
    bool is_in[TASK_MOST_GROUPS];
    mark_groups_of_test(task, test, is_in);
    for (size_t i = 0; i < task->scoring.group_count; i++)
        if (is_in[i] && task->scoring.groups[i].has_conditions)
            flags[task->scoring.groups[i].spec_group] = true;
    return flags;
}

void add_quoted_option(struct buffer *args, const char *option, const char *value)
{
    AUTO_FREE char *inside = text_replace(value, "\"", "\"'\"'\"");
    bool is_plain = *value && !strpbrk(value, " \t\r\n\v\f'\"");
    buffer_format(args, is_plain ? "%s %s " : "%s \"%s\" ", option, inside);
}

void add_group_arguments(struct buffer *args, const struct task *task, const struct test *test)
{
    AUTO_FREE bool *flags = spec_groups_of_test(task, test);
    for (size_t i = 0; i < task->making.spec->group_count; i++)
        if (flags[i])
            add_quoted_option(args, "--group", task->making.spec->groups[i]);
}

bool is_description_program(const char *source)
{
    return source && strcmp(source, DESCRIPTION_PROGRAM) == 0;
}

bool task_draws(const struct task *task)
{
    for (size_t i = 0; task->making.is_unmade && i < task->test_count; i++)
        if (is_description_program(task->tests[i].generator))
            return true;
    return false;
}
