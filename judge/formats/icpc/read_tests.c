/* An ICPC package's data/ folder: its tests, its groups and their validators' arguments. */
#include "judge/formats/icpc/read.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/task/units.h"

#include <stdlib.h>
#include <string.h>

enum { DEEPEST_FOLDER = 16, MOST_FILES = 100000 };

/* Legacy packages give a line of flags, and later ones a list of arguments. */
static const struct node *find_arguments(const struct icpc_folder *folder, const char *kind)
{
    AUTO_FREE char *args = xformat("%s_validator_args", kind);
    AUTO_FREE char *flags = xformat("%s_validator_flags", kind);
    for (; folder; folder = folder->parent) {
        const struct node *node = node_get(&folder->config, args);
        node = node ? node : node_get(&folder->config, flags);
        if (node)
            return node;
    }
    return NULL;
}

static bool add_arguments(const struct node *node, struct words *arguments, struct error *error)
{
    if (node && node->kind == NODE_MAP)
        return fail_unsupported_at(error, node, "arguments that name their validator");
    if (node && node->text)
        words_split(arguments, node->text);
    for (size_t i = 0; node && i < node->count; i++) {
        if (!node->items[i].text)
            return fail_at(error, &node->items[i], "an argument must be text; quote it");
        words_add(arguments, node->items[i].text);
    }
    return true;
}

/* As words_split reads them back. NULL for none. */
static const char *join_arguments(struct task *task, const struct words *arguments)
{
    return arguments->count ? import_arguments(task, arguments, 0) : NULL;
}

static bool read_comparison(const struct words *flags, const struct node *place,
                            struct comparison *comparison, struct error *error)
{
    *comparison =
        (struct comparison){.kind = COMPARE_TOKENS, .ignore_case = true, .reject_bom = true};
    for (size_t i = 0; i < flags->count; i++) {
        const char *flag = flags->items[i];
        bool both = strcmp(flag, "float_tolerance") == 0;
        bool absolute = both || strcmp(flag, "float_absolute_tolerance") == 0;
        bool relative = both || strcmp(flag, "float_relative_tolerance") == 0;
        double tolerance = 0;
        if (strcmp(flag, "case_sensitive") == 0)
            comparison->ignore_case = false;
        else if (strcmp(flag, "space_change_sensitive") == 0)
            comparison->exact_space = true;
        else if (!absolute && !relative)
            return fail_at(error, place, "the default validator has no flag '%s'", flag);
        else if (++i == flags->count || !number_parse(flags->items[i], &tolerance) ||
                 tolerance < 0 || tolerance > 1e18)
            return fail_at(error, place, "%s needs a number, such as 1e-6", flag);
        comparison->has_absolute |= absolute;
        comparison->has_relative |= relative;
        comparison->absolute = absolute ? tolerance : comparison->absolute;
        comparison->relative = relative ? tolerance : comparison->relative;
    }
    return true;
}

static bool same_comparison(const struct comparison *a, const struct comparison *b)
{
    return a->ignore_case == b->ignore_case && a->exact_space == b->exact_space &&
           a->has_absolute == b->has_absolute && a->has_relative == b->has_relative &&
           a->absolute == b->absolute && a->relative == b->relative;
}

/* The first test's comparison is the task's, and a test has its own only where it differs. */
static bool read_output_arguments(struct icpc_reader *icpc, const struct icpc_folder *settings,
                                  struct test *test)
{
    struct task *task = icpc->task;
    const struct node *own = find_arguments(settings, "output");
    AUTO_WORDS struct words flags = {0};
    struct comparison comparison;
    for (size_t i = 0; i < icpc->validator_flags.count; i++)
        words_add(&flags, icpc->validator_flags.items[i]);
    if (!add_arguments(own, &flags, icpc->error))
        return false;
    if (task_has(task, ROLE_CHECKER) || task_has(task, ROLE_INTERACTOR)) {
        test->checker_args = join_arguments(task, &flags);
        return true;
    }
    if (!read_comparison(&flags, own ? own : icpc->flags_place, &comparison, icpc->error))
        return false;
    if (test == task->tests)
        task->running.comparison = comparison;
    if (!same_comparison(&comparison, &task->running.comparison))
        test->comparison = memcpy(arena_keep(&task->arena, xcalloc(1, sizeof comparison)),
                                  &comparison, sizeof comparison);
    return true;
}

/* A group holds one line of arguments for all its tests and validators. Where that cannot be, the
 * validators would reject legal inputs. */
static void read_input_arguments(struct icpc_reader *icpc, const struct icpc_folder *settings,
                                 bool is_first_of_group)
{
    struct task *task = icpc->task;
    struct group *group = &task->scoring.groups[settings->group];
    const struct node *node = find_arguments(settings, "input");
    AUTO_WORDS struct words arguments = {0};
    struct error ignored;
    if (!task_has(task, ROLE_VALIDATOR))
        return;
    bool is_plain = add_arguments(node, &arguments, &ignored);
    const char *line = join_arguments(task, &arguments);
    if (is_first_of_group)
        group->validate = line;
    if (is_plain && strcmp(line ? line : "", group->validate ? group->validate : "") == 0)
        return;
    task->making.validator.source = NULL;
    task->making.more_validator_count = 0;
    import_note(task,
                "the input validators are not used: in %s, their arguments differ by test or "
                "by validator",
                group->name);
}

static bool load_settings(struct icpc_reader *icpc, const char *path, struct icpc_folder *settings)
{
    if (settings->has_config || !is_file(path))
        return true;
    settings->has_config = true;
    if (!icpc_load(icpc, path, &settings->config))
        return false;
    icpc_fill_settings(icpc, &settings->config);
    const struct node *args = node_get(&settings->config, "args");
    if (args && (args->count || (args->text && *args->text)))
        return fail_unsupported_at(icpc->error, args, "command-line arguments for submissions");
    return import_check_keys(
        icpc->task, &settings->config,
        NODE_KEYS("on_reject", "grading", "grader_flags", "accept_score", "reject_score", "range",
                  "input_validator_flags", "output_validator_flags", "max_score",
                  "score_aggregation", "require_pass", "scoring", "args", "input_validator_args",
                  "output_validator_args", "input_visualizer_args", "output_visualizer_args",
                  "answer_validator_args", "full_feedback", "hint", "description"),
        icpc->error);
}

/* The legacy format has only the dialogue. */
static void find_public_files(struct icpc_reader *icpc, const char *base, struct test *sample)
{
    static const struct {
        const char *ending;
        enum public_file kind;
    } files[] = {{"in.statement", SHOWN_INPUT},   {"out", SHOWN_ANSWER},
                 {"ans.statement", SHOWN_ANSWER}, {"interaction", SHOWN_DIALOGUE},
                 {"in.download", HANDED_INPUT},   {"ans.download", HANDED_ANSWER}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const char *path = arena_format(&icpc->task->arena, "%s.%s", base, files[i].ending);
        if (is_file(path) && (!icpc->is_legacy || files[i].kind == SHOWN_DIALOGUE))
            sample->public_files[files[i].kind] = path;
    }
}

static bool add_test(struct icpc_reader *icpc, const struct icpc_folder *folder, const char *input)
{
    struct task *task = icpc->task;
    AUTO_FREE char *base = xstrndup(input, strlen(input) - strlen(".in"));
    AUTO_FREE char *name = xformat("%s/%s", folder->name, path_name(base));
    AUTO_FREE char *answer = xformat("%s.ans", base);
    AUTO_FREE char *config = xformat("%s.yaml", base);
    AUTO_FREE char *files = xformat("%s.files", base);
    struct icpc_folder settings = {.parent = folder, .group = folder->group};
    bool needs_answer = implied_type(&task->running) == TASK_BATCH || is_file(answer);
    bool is_first = true;
    if (is_folder(files))
        return fail_unsupported(icpc->error, files, "extra files for a test");
    for (size_t i = task->test_count; is_first && i-- > 0;)
        is_first = task->tests[i].group != folder->group;
    struct test *test =
        import_add_test(task, name, input, needs_answer ? answer : NULL, icpc->error);
    if (!test || !load_settings(icpc, config, &settings))
        return false;
    test->group = folder->group;
    test->sample = folder->is_sample;
    if (test->sample)
        find_public_files(icpc, base, test);
    read_input_arguments(icpc, &settings, is_first);
    return read_output_arguments(icpc, &settings, test);
}

static bool load_folder_settings(struct icpc_reader *icpc, const char *path,
                                 struct icpc_folder *folder)
{
    AUTO_FREE char *newer = path_join(path, "test_group.yaml");
    AUTO_FREE char *older = path_join(path, "testdata.yaml");
    folder->config = (struct node){.kind = NODE_MAP, .file = arena_copy(&icpc->task->arena, path)};
    return load_settings(icpc, icpc->is_legacy ? older : newer, folder) &&
           load_settings(icpc, icpc->is_legacy ? newer : older, folder);
}

/* By name without its extension, in byte order, as the 2025-09 format has it. */
static int compare_entries(const void *left, const void *right)
{
    const char *a = *(char *const *)left;
    const char *b = *(char *const *)right;
    size_t a_size = strlen(a) - (text_ends_with(a, ".in") ? 3 : 0);
    size_t b_size = strlen(b) - (text_ends_with(b, ".in") ? 3 : 0);
    int order = memcmp(a, b, a_size < b_size ? a_size : b_size);
    return order ? order : a_size == b_size ? strcmp(a, b) : a_size < b_size ? -1 : 1;
}

/* problemtools goes by the names of the answers, so 1-a comes before 1. */
static int compare_answers(const void *left, const void *right)
{
    char *names[] = {*(char *const *)left, *(char *const *)right};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        names[i] = text_ends_with(names[i], ".in")
                       ? xformat("%.*sans", (int)strlen(names[i]) - 2, names[i])
                       : xstrdup(names[i]);
    int order = strcmp(names[0], names[1]);
    free(names[0]);
    free(names[1]);
    return order;
}

static bool names_points(const struct node *config)
{
    return icpc_foreign_score_key(config, true) || icpc_foreign_score_key(config, false);
}

static bool add_folder(struct icpc_reader *icpc, const struct icpc_folder *parent, const char *path,
                       int depth);

static bool add_entries(struct icpc_reader *icpc, const struct icpc_folder *folder,
                        const char *path, int depth)
{
    AUTO_WORDS struct words names = {0};
    if (!import_list(path, &names, icpc->error))
        return false;
    icpc->files_seen += names.count;
    if (depth > DEEPEST_FOLDER || icpc->files_seen > MOST_FILES)
        return fail(icpc->error, STATUS_USAGE,
                    "%s: data/ may be at most %d folders deep and hold %d files; look for a link "
                    "that leads in a circle",
                    path, DEEPEST_FOLDER, MOST_FILES);
    if (names.count)
        qsort((void *)names.items, names.count, sizeof(char *),
              icpc->is_legacy ? compare_answers : compare_entries);
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *inner = path_join(path, names.items[i]);
        AUTO_FREE char *stem = path_stem(inner);
        AUTO_FREE char *input = xformat("%s.in", stem);
        if (is_folder(inner) ? !add_folder(icpc, folder, inner, depth + 1)
                             : text_ends_with(inner, ".in") && !add_test(icpc, folder, inner))
            return false;
        struct showing *showing = &icpc->task->showing;
        if (folder->is_sample && text_ends_with(inner, ".interaction") && !folder_has(path, input))
            *ARENA_APPEND(&icpc->task->arena, showing->dialogues, showing->dialogue_count) =
                arena_copy(&icpc->task->arena, inner);
        if (!text_ends_with(inner, ".ans") || folder_has(path, input))
            continue;
        if (!folder->is_sample)
            return fail(icpc->error, STATUS_USAGE, "the answer %s has no input: %s is missing",
                        inner, input);
        import_note(icpc->task, "%s has no input, and is not used", import_name(icpc->task, inner));
    }
    return true;
}

static bool add_folder(struct icpc_reader *icpc, const struct icpc_folder *parent, const char *path,
                       int depth)
{
    struct task *task = icpc->task;
    AUTO_FREE char *name = path_join(parent->name, path_name(path));
    struct icpc_folder folder = {.parent = parent,
                                 .name = name,
                                 .group = parent->group,
                                 .is_sample = parent->is_sample || strcmp(name, "sample") == 0,
                                 .first_test = task->test_count};
    if (!load_folder_settings(icpc, path, &folder))
        return false;
    bool is_group = depth == 0 || folder.has_config || icpc->has_legacy_scoring;
    if (is_group) {
        folder.group = import_add_group(task, name, AGGREGATE_SUM, icpc->error);
        if (folder.group == NO_GROUP)
            return false;
        task->scoring.groups[folder.group].parent = parent->group;
    }
    if (!add_entries(icpc, &folder, path, depth))
        return false;
    icpc->has_points |= !folder.is_sample && (node_get(&folder.config, "accept_score") ||
                                              node_get(&folder.config, "max_score"));
    if (task->test_count == folder.first_test && depth > 0 && icpc->is_scoring &&
        !folder.is_sample && names_points(&folder.config))
        return fail(icpc->error, STATUS_USAGE,
                    "%s has points but no tests; if they are generated, make them first", path);
    if (is_group && task->test_count == folder.first_test)
        task->scoring.group_count = (size_t)folder.group;
    return !is_group || task->test_count == folder.first_test || !icpc->is_scoring ||
           icpc_score_folder(icpc, &folder);
}

/* Inputs that must be rejected are of use only if the same validators, called the same way, run. */
static bool read_other_data(struct icpc_reader *icpc, const char *data)
{
    struct task *task = icpc->task;
    AUTO_WORDS struct words names = {0};
    AUTO_WORDS struct words unused = {0};
    if (!import_list(data, &names, icpc->error))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        AUTO_FREE char *path = path_join(data, name);
        AUTO_WORDS struct words inputs = {0};
        bool is_invalid = text_starts_with(name, "invalid_input") &&
                          task_has(task, ROLE_VALIDATOR) && import_list(path, &inputs, icpc->error);
        for (size_t k = 0; k < inputs.count; k++)
            is_invalid &= text_ends_with(inputs.items[k], ".in");
        if (is_invalid && inputs.count)
            task->making.invalid = arena_copy(&task->arena, path);
        else if (strcmp(name, "sample") != 0 && strcmp(name, "secret") != 0 &&
                 !text_ends_with(name, ".yaml"))
            words_add(&unused, import_name(task, path));
    }
    import_note_names(task, "not used", &unused);
    return true;
}

/* Without points or arguments of their own, groups would only be noise in the results. */
static void drop_idle_groups(struct task *task)
{
    for (size_t i = 0; i < task->scoring.group_count; i++)
        if (task->scoring.groups[i].validate)
            return;
    task->scoring.group_count = 0;
    for (size_t i = 0; i < task->test_count; i++)
        task->tests[i].group = NO_GROUP;
}

bool icpc_read_tests(struct icpc_reader *icpc)
{
    struct task *task = icpc->task;
    const char *path = import_path(task, "data");
    struct icpc_folder data = {.name = "", .group = NO_GROUP};
    if (!load_folder_settings(icpc, path, &data) ||
        (icpc->is_scoring && !icpc_score_folder(icpc, &data)))
        return false;
    if (!add_folder(icpc, &data, import_path(task, "data/sample"), 0) ||
        !add_folder(icpc, &data, import_path(task, "data/secret"), 0) ||
        !read_other_data(icpc, path))
        return false;
    if (task_find_group(task, "secret") == NO_GROUP)
        return fail(icpc->error, STATUS_USAGE, "%s has no tests in secret/; %s", path,
                    folder_has(task->origin.folder, "generators/generators.yaml")
                        ? "BAPCtools makes them with `bt generate`"
                        : "if they are generated, make them first");
    if (icpc->is_scoring)
        return icpc_check_unbounded(icpc, &data);
    if (icpc->has_points)
        import_note(task,
                    "the points in data/secret are not used: no problem.yaml says 'type: scoring'");
    drop_idle_groups(task);
    import_share_points(task);
    return true;
}
