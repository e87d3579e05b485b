/* An ICPC package's problem.yaml. */
#include "judge/formats/icpc/read.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/text.h"
#include "judge/formats/import/grader.h"
#include "judge/task/units.h"

#include <string.h>

static bool is_icpc(const char *folder)
{
    return folder_has(folder, "problem.yaml") || folder_has(folder, "data/secret") ||
           folder_has(folder, "domjudge-problem.ini");
}

/* From a list, or a text of blank-separated words. */
static bool read_words(struct icpc_reader *icpc, const char *key, struct words *words)
{
    AUTO_WORDS struct words texts = {0};
    if (!node_texts(&icpc->root, key, &texts, icpc->error))
        return false;
    for (size_t i = 0; i < texts.count; i++)
        words_split(words, texts.items[i]);
    return true;
}

static bool read_version(struct icpc_reader *icpc)
{
    const char *version = "legacy";
    if (!node_text(&icpc->root, "problem_format_version", &version, icpc->error))
        return false;
    icpc->is_legacy = text_starts_with(version, "legacy");
    icpc->task->origin.format = icpc->is_legacy ? "icpc-legacy" : "icpc-2025";
    if (icpc->is_legacy || strcmp(version, "2025-09") == 0)
        return true;
    if (!text_starts_with(version, "2023-07") && !text_starts_with(version, "2025-09") &&
        strcmp(version, "draft") != 0)
        return fail_at(icpc->error, node_get(&icpc->root, "problem_format_version"),
                       "the version '%s' is not known; assize reads legacy and 2025-09", version);
    import_note(icpc->task, "the version %s is read as 2025-09", version);
    return true;
}

/* Whether data/ or data/secret/ has a testdata.yaml, and neither has a 2025-09 key for scores. */
static bool draft_has_legacy_scoring(struct task *task)
{
    bool found = false;
    for (const char *const *name = NODE_KEYS("data/testdata.yaml", "data/secret/testdata.yaml");
         *name; name++) {
        struct node config;
        struct error ignored;
        AUTO_WORDS struct words repeated = {0};
        if (!node_load_last_wins(import_path(task, *name), &task->arena, &config, &repeated,
                                 &ignored))
            continue;
        if (icpc_foreign_score_key(&config, true))
            return false;
        found = true;
    }
    return found;
}

static bool read_passes(struct icpc_reader *icpc)
{
    struct task *task = icpc->task;
    if (!task_has(task, task_judging_role(task)))
        return fail(icpc->error, STATUS_USAGE,
                    "%s: a multi-pass problem needs an output validator, to write nextpass.in",
                    icpc->root.file);
    if (task->running.more_checker_count)
        return fail_unsupported(icpc->error, icpc->root.file,
                                "several passes and more than one output validator");
    task->running.passes = 2;
    return node_count(node_get(&icpc->root, "limits"), "validation_passes", 2, TASK_MOST_PASSES,
                      &task->running.passes, icpc->error);
}

static bool read_type(struct icpc_reader *icpc)
{
    struct task *task = icpc->task;
    AUTO_WORDS struct words words = {0};
    if (!read_words(icpc, "type", &words) || !read_words(icpc, "validation", &words) ||
        !read_words(icpc, "validator_flags", &icpc->validator_flags))
        return false;
    for (size_t i = 0; i < words.count; i++) {
        const char *const *known = NODE_KEYS("pass-fail", "scoring", "interactive", "multi-pass",
                                             "default", "custom", "score");
        while (*known && strcmp(*known, words.items[i]) != 0)
            known++;
        AUTO_FREE char *feature = xformat("the type or validation '%s'", words.items[i]);
        if (!*known)
            return fail_unsupported(icpc->error, icpc->root.file, feature);
    }
    icpc->flags_place = node_get(&icpc->root, "validator_flags");
    icpc->is_scoring = words_contain(&words, "scoring");
    icpc->has_legacy_scoring = icpc->is_legacy || draft_has_legacy_scoring(task);
    if (!icpc_read_programs(icpc, words_contain(&words, "custom"),
                            words_contain(&words, "interactive")))
        return false;
    if (words_contain(&words, "multi-pass") && !read_passes(icpc))
        return false;
    icpc->is_for_domjudge = icpc->is_scoring && icpc->is_legacy && has_domjudge_scores(task);
    icpc->validator_scores =
        words_contain(&words, "score") ||
        ((!icpc->is_legacy || icpc->is_for_domjudge) && task_has(task, task_judging_role(task)));
    task->scoring.checker_points = !icpc->is_scoring || !icpc->validator_scores ? POINTS_IGNORED
                                   : icpc->has_legacy_scoring                   ? POINTS_AS_GIVEN
                                                                                : POINTS_CAPPED;
    if (icpc->is_scoring && !icpc->validator_scores &&
        (task_has(task, ROLE_CHECKER) || task_has(task, ROLE_INTERACTOR)))
        import_note(task, "a score.txt from the validator is not used: problem.yaml does not say "
                          "'validation: custom score'");
    return true;
}

/* Until the limit is derived, one is assumed: the format's shortest limit, a second, times the
 * margin by which a too-slow submission must miss it. */
static bool read_time_rule(struct icpc_reader *icpc, const struct node *limits)
{
    struct task *task = icpc->task;
    struct time_rule *rule = &task->making.time_rule;
    const struct node *multipliers = node_get(limits, "time_multipliers");
    if (!node_is_empty(multipliers) && multipliers->kind != NODE_MAP)
        return fail_at(icpc->error, multipliers,
                       "time_multipliers: expected such as {ac_to_time_limit: 2}");
    task->running.limits.time = icpc->is_legacy ? 2 * SECOND : 3 * SECOND / 2;
    *rule = (struct time_rule){.factor = icpc->is_legacy ? 5 : 2, .step = SECOND};
    return node_number(limits, "time_multiplier", 0.01, 1000, &rule->factor, icpc->error) &&
           node_number(multipliers, "ac_to_time_limit", 0.01, 1000, &rule->factor, icpc->error) &&
           import_limit(limits, "time_resolution", SECOND, &rule->step, icpc->error);
}

/* The margins only affect a warning of `verify`, so a bad value is ignored. */
static void read_time_margins(const struct node *limits, struct time_margins *margins)
{
    const struct node *multipliers = node_get(limits, "time_multipliers");
    struct error ignored;
    node_number(limits, "time_multiplier", 1, 1000, &margins->right, &ignored);
    node_number(multipliers, "ac_to_time_limit", 1, 1000, &margins->right, &ignored);
    node_number(limits, "time_safety_margin", 1, 1000, &margins->slow, &ignored);
    node_number(multipliers, "time_limit_to_tle", 1, 1000, &margins->slow, &ignored);
}

static bool read_limits(struct icpc_reader *icpc)
{
    struct task *task = icpc->task;
    struct error *error = icpc->error;
    const struct node *limits = node_get(&icpc->root, "limits");
    if (task_has(task, ROLE_CHECKER))
        task->running.checker_time = 60 * SECOND; /* problemtools' default */
    if (!import_check_keys(task, limits,
                           NODE_KEYS("time_limit", "memory", "output", "code", "time_multiplier",
                                     "time_multipliers", "time_safety_margin", "time_resolution",
                                     "compilation_time", "compilation_memory", "validation_time",
                                     "validation_memory", "validation_output", "validation_passes"),
                           error) ||
        !import_limit(limits, "time_limit", SECOND, &task->running.limits.time, error) ||
        !import_limit(limits, "memory", MIB, &task->running.limits.memory, error) ||
        !import_limit(limits, "code", KIB, &task->running.source_size, error) ||
        !import_limit(limits, "validation_time", SECOND, &task->running.checker_time, error) ||
        !import_limit(limits, "validation_memory", MIB, &task->running.checker_memory, error) ||
        !import_limit(limits, "output", MIB, &task->running.limits.output, error))
        return false;
    if (!task->running.limits.memory) {
        task->running.limits.memory = 2 * GIB;
        import_note(task, "no memory limit is given, so ICPC's usual 2048 MiB is assumed");
    }
    read_time_margins(limits, &task->making.time_margins);
    return icpc_read_domjudge(icpc) && (task->running.limits.time || read_time_rule(icpc, limits));
}

static void read_description(struct icpc_reader *icpc)
{
    struct task *task = icpc->task;
    const struct node *name = node_get(&icpc->root, "name");
    const struct node *source = node_get(&icpc->root, "source");
    if (name && name->kind == NODE_MAP && name->count)
        name = node_get(name, "en") ? node_get(name, "en") : name->items;
    task->showing.title = name ? name->text : NULL;
    task->showing.credit = source ? source->text : NULL;
    task->showing.constants = node_get(&icpc->root, "constants");
    if (folder_has(task->origin.folder, "attachments"))
        task->showing.attachments = import_path(task, "attachments");
    task->showing.statement = import_find(
        task, NODE_KEYS("statement/problem.en.*", "statement/problem.*",
                        "problem_statement/problem.en.*", "problem_statement/problem.*"));
}

/* The format's codes are our names, but for Python's and those of GMP's variants. */
static bool read_languages(struct icpc_reader *icpc)
{
    AUTO_WORDS struct words codes = {0};
    if (!read_words(icpc, "languages", &codes))
        return false;
    for (size_t i = 0; !words_contain(&codes, "all") && i < codes.count; i++) {
        const char *code = codes.items[i];
        import_allow_language(icpc->task, text_starts_with(code, "python3") ? "python"
                                          : strcmp(code, "cppgmp") == 0     ? "cpp"
                                          : strcmp(code, "cgmp") == 0       ? "c"
                                                                            : code);
    }
    return true;
}

static bool check_features(struct icpc_reader *icpc)
{
    struct task *task = icpc->task;
    const struct node *objective = node_get(node_get(&icpc->root, "grading"), "objective");
    if (!objective)
        objective = node_get(node_get(&icpc->root, "scoring"), "objective");
    if (objective && objective->text && strcmp(objective->text, "min") == 0)
        return fail_unsupported_at(icpc->error, objective, "a score that is better when lower");
    if (!import_included_files(task, icpc->error))
        return false;
    for (size_t i = 0; i < task->running.grader.count; i++)
        if (icpc_uses_constants(icpc, task->running.grader.files[i].path))
            return fail_unsupported(icpc->error, task->running.grader.files[i].path,
                                    "constants in include/");
    if (folder_has(task->origin.folder, "static_validator"))
        return fail_unsupported(icpc->error, task->origin.folder, "a static validator");
    if (!node_is_empty(node_get(&icpc->root, "libraries")))
        return fail_unsupported_at(icpc->error, node_get(&icpc->root, "libraries"), "libraries");
    return read_languages(icpc);
}

static bool read_icpc(struct task *task, struct error *error)
{
    const char *path = import_path(task, "problem.yaml");
    struct icpc_reader icpc = {
        .task = task, .root = {.kind = NODE_MAP, .file = path}, .error = error};
    bool read = (!is_file(path) || icpc_load(&icpc, path, &icpc.root)) && read_version(&icpc) &&
                import_check_keys(
                    task, &icpc.root,
                    NODE_KEYS("problem_format_version", "type", "name", "uuid", "version", "author",
                              "authors", "credits", "source", "source_url", "license",
                              "rights_owner", "embargo_until", "limits", "validation",
                              "validator_flags", "grading", "scoring", "keywords", "languages",
                              "libraries", "allow_file_writing", "constants"),
                    error) &&
                check_features(&icpc) && read_type(&icpc) && read_limits(&icpc) &&
                icpc_read_tests(&icpc) && icpc_read_submissions(&icpc);
    if (read)
        read_description(&icpc);
    import_note_names(task, "keys that are given twice, of which the last value is used",
                      &icpc.repeated);
    words_free(&icpc.repeated);
    words_free(&icpc.validator_flags);
    return read;
}

/* problemtools builds C++23, and DOMjudge the compiler's default, so both are tried. */
static const struct language_flags flags[] = {
    {.language = "cpp", .compile = "-std=gnu++23", .fallback = "-std=gnu++17", .extension = ".C"},
    {0},
};

const struct importer icpc_importer = {is_icpc, read_icpc, "", flags};
