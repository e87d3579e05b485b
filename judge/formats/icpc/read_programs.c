/* An ICPC package's validators of input and output. */
#include "judge/formats/icpc/read.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/task/install.h"

#include <string.h>

/* What keeps a program from being built, or NULL. */
static const char *obstacle(const char *path)
{
    if (text_ends_with(path, ".sh"))
        return "a shell script";
    if (text_ends_with(path, ".ctd") || text_ends_with(path, ".viva"))
        return "a Checktestdata or VIVA file";
    return NULL;
}

/* Every entry of the folder is a program, except headers and notes. */
static bool list_programs(struct icpc_reader *icpc, const char *name, struct words *paths)
{
    const char *folder = import_path(icpc->task, name);
    AUTO_WORDS struct words names = {0};
    if (!import_list(folder, &names, icpc->error))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        const char *const *other =
            NODE_KEYS(".h", ".hpp", ".hh", ".md", ".txt", ".disabled", "README", "__pycache__");
        while (*other && !text_ends_with(names.items[i], *other))
            other++;
        if (!*other)
            words_take(paths, path_join(folder, names.items[i]));
    }
    return true;
}

static bool read_input_validators(struct icpc_reader *icpc)
{
    struct task *task = icpc->task;
    AUTO_WORDS struct words paths = {0};
    if (!list_programs(icpc, "input_validators", &paths) ||
        !list_programs(icpc, "input_format_validators", &paths))
        return false;
    for (size_t i = 0; i < paths.count; i++) {
        bool is_checktestdata = text_ends_with(paths.items[i], ".ctd");
        AUTO_FREE char *tool = is_checktestdata ? install_find_tool("checktestdata") : NULL;
        const char *why = tool ? NULL : obstacle(paths.items[i]);
        struct program program = {.source = arena_copy(&task->arena, paths.items[i]),
                                  .protocol = PROTOCOL_ICPC};
        if (!why && !icpc_fill_program(icpc, &program.source))
            return false;
        task->making.validator_left_out |= why != NULL;
        if (why && is_checktestdata)
            import_note(task, "%s is not used: `checktestdata` is not installed",
                        import_name(task, program.source));
        else if (why)
            import_note(task, "%s is not used: %s is not supported",
                        import_name(task, program.source), why);
        else if (!task_has(task, ROLE_VALIDATOR))
            task->making.validator = program;
        else
            *ARENA_APPEND(&task->arena, task->making.more_validators,
                          task->making.more_validator_count) = program;
    }
    return true;
}

/* output_validator/ is itself the program, though some packages nest it as legacy ones do. */
static bool find_output_validators(struct icpc_reader *icpc, struct words *paths)
{
    AUTO_WORDS struct words parts = {0};
    if (!list_programs(icpc, "output_validator", &parts))
        return false;
    if (parts.count == 0)
        return list_programs(icpc, "output_validators", paths);
    words_add(paths, parts.count == 1 && is_folder(parts.items[0])
                         ? parts.items[0]
                         : import_path(icpc->task, "output_validator"));
    return true;
}

static bool take_output_validator(struct icpc_reader *icpc, const char *path,
                                  struct program *program)
{
    const char *why = obstacle(path);
    AUTO_FREE char *feature = xformat("an output validator that has %s", why ? why : "");
    if (why)
        return fail_unsupported(icpc->error, path, feature);
    *program =
        (struct program){.source = arena_copy(&icpc->task->arena, path), .protocol = PROTOCOL_ICPC};
    return icpc_fill_program(icpc, &program->source);
}

bool icpc_read_programs(struct icpc_reader *icpc, bool is_custom, bool is_interactive)
{
    struct task *task = icpc->task;
    AUTO_WORDS struct words paths = {0};
    if (!read_input_validators(icpc) || !find_output_validators(icpc, &paths))
        return false;
    if (paths.count == 0)
        return (!is_custom && !is_interactive) ||
               fail(icpc->error, STATUS_USAGE, "%s needs a validator in output_validator%s/",
                    icpc->root.file, icpc->is_legacy ? "s" : "");
    if (icpc->is_legacy && !is_custom && !is_interactive) {
        for (size_t i = 0; i < paths.count; i++)
            import_note(task, "%s is not used: problem.yaml does not say 'validation: custom'",
                        import_name(task, paths.items[i]));
        return true;
    }
    if (paths.count > 1 && (is_interactive || !icpc->is_legacy))
        return fail_unsupported(icpc->error, import_path(task, "output_validators"),
                                "more than one output validator");
    /* All must accept, and the last one's score counts. */
    const char *last = paths.items[paths.count - 1];
    enum role role = is_interactive ? ROLE_INTERACTOR : ROLE_CHECKER;
    import_note(task, "the %s is %s", role_names[role], import_name(task, last));
    for (size_t i = 0; i + 1 < paths.count; i++) {
        import_note(task, "%s must accept an output too", import_name(task, paths.items[i]));
        if (!take_output_validator(icpc, paths.items[i],
                                   ARENA_APPEND(&task->arena, task->running.more_checkers,
                                                task->running.more_checker_count)))
            return false;
    }
    return take_output_validator(icpc, last, task_program_to_set(task, role));
}

bool icpc_read_scorer(struct icpc_reader *icpc, const struct node *place)
{
    struct task *task = icpc->task;
    AUTO_WORDS struct words paths = {0};
    if (task->scoring.scorer)
        return true;
    if (!list_programs(icpc, "graders", &paths))
        return false;
    if (paths.count != 1)
        return fail_at(icpc->error, place, "a custom grader needs one program in graders/, not %zu",
                       paths.count);
    task->scoring.scorer = arena_copy(&task->arena, paths.items[0]);
    import_note(task, "scores come from %s", import_name(task, paths.items[0]));
    return true;
}
