/* Turns ICPC's scores, which are aggregated from the tests up, into points for each test. A group
 * that is worth less than its parts together scales their points down. Legacy rules that no such
 * points can express are kept as a score tree, and the points then only show what is at stake. */
#include "judge/formats/icpc/read.h"

#include "judge/task/units.h"

#include <math.h>
#include <string.h>

/* A group's own tests and the groups that it holds directly. */
struct parts {
    size_t tests, groups;
    double total, least, most;
    bool are_alike; /* each fails as a whole, and if scores vary, all are worth the same */
};

const struct node *icpc_settings_with(const struct icpc_folder *folder, const char *key)
{
    while (folder && !node_get(&folder->config, key))
        folder = folder->parent;
    return folder ? &folder->config : NULL;
}

static double worth_of(const struct task *task, int group, size_t first_test, size_t *count)
{
    double worth = 0;
    *count = 0;
    for (size_t i = first_test; i < task->test_count; i++) {
        if (task_group_holds(task, group, &task->tests[i])) {
            worth += task->tests[i].points;
            ++*count;
        }
    }
    return worth;
}

static struct parts measure(const struct icpc_reader *icpc, const struct icpc_folder *folder)
{
    const struct task *task = icpc->task;
    struct parts parts = {.least = INFINITY, .are_alike = true};
    for (size_t i = folder->first_test; i < task->test_count; i++) {
        parts.total += task->tests[i].points;
        if (task->tests[i].group == folder->group) {
            parts.tests++;
            parts.least = fmin(parts.least, task->tests[i].points);
            parts.most = fmax(parts.most, task->tests[i].points);
        }
    }
    for (size_t i = (size_t)folder->group + 1; i < task->scoring.group_count; i++) {
        size_t count = 0;
        if (task->scoring.groups[i].parent != folder->group)
            continue;
        parts.groups++;
        double worth = worth_of(task, (int)i, folder->first_test, &count);
        parts.least = fmin(parts.least, worth);
        parts.most = fmax(parts.most, worth);
        parts.are_alike &= count == 1 || task->scoring.groups[i].scoring != AGGREGATE_SUM;
    }
    if (icpc->validator_scores)
        parts.are_alike &= parts.total < parts.least * (double)(parts.tests + parts.groups) + 1e-6;
    return parts;
}

static void set_own_points(struct icpc_reader *icpc, const struct icpc_folder *folder,
                           double points)
{
    for (size_t i = folder->first_test; i < icpc->task->test_count; i++) {
        struct test *test = &icpc->task->tests[i];
        if (test->group == folder->group) {
            test->points = points;
            test->full_marks = icpc->validator_scores ? points : 0;
        }
    }
}

static void scale_to(struct task *task, const struct icpc_folder *folder, double total,
                     double worth)
{
    size_t count = task->test_count - folder->first_test;
    for (size_t i = folder->first_test; i < task->test_count; i++)
        task->tests[i].points =
            total > 0 ? task->tests[i].points * worth / total : worth / (double)count;
}

static bool take_least(struct icpc_reader *icpc, const struct icpc_folder *folder)
{
    struct parts parts = measure(icpc, folder);
    if (parts.tests + parts.groups == 1)
        return true;
    icpc->needs_tree |= !parts.are_alike && parts.least > 0;
    if (icpc->needs_tree && !icpc->has_legacy_scoring)
        return fail_unsupported(icpc->error, folder->config.file,
                                "a minimum over groups that give partial scores");
    icpc->task->scoring.groups[folder->group].scoring = AGGREGATE_MIN;
    scale_to(icpc->task, folder, parts.total, parts.least);
    return true;
}

static bool read_dependencies(struct icpc_reader *icpc, const struct icpc_folder *folder,
                              const struct node *config)
{
    AUTO_WORDS struct words names = {0};
    if (!node_texts(config, "require_pass", &names, icpc->error))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        int other = task_find_group(icpc->task, names.items[i]);
        if (other == NO_GROUP && strcmp(names.items[i], "sample") == 0)
            continue;
        if (other == NO_GROUP || other >= folder->group)
            return fail_at(icpc->error, node_get(config, "require_pass"),
                           "require_pass: '%s' is not an earlier group, such as secret/group1",
                           names.items[i]);
        import_add_dependency(icpc->task, folder->group, other);
    }
    return true;
}

static bool score_2025(struct icpc_reader *icpc, const struct icpc_folder *folder)
{
    /* Drafts have the same settings under `scoring`, by shorter names. */
    const struct node *draft = node_get(&folder->config, "scoring");
    const struct node *config = draft ? draft : &folder->config;
    const char *score_key = draft ? "score" : "max_score";
    const struct node *given = node_get(config, score_key);
    bool is_secret = strcmp(folder->name, "secret") == 0;
    int aggregation = is_secret ? AGGREGATE_SUM : AGGREGATE_ALL;
    double most = 100;
    struct parts parts = measure(icpc, folder);
    bool is_unbounded = given ? given->text && strcmp(given->text, "unbounded") == 0 : !is_secret;
    if (!node_check_keys(draft, NODE_KEYS("score", "aggregation", "require_pass"), icpc->error) ||
        !node_choice(config, draft ? "aggregation" : "score_aggregation",
                     NODE_KEYS("sum", "pass-fail", "min"), &aggregation, icpc->error) ||
        (!is_unbounded && !node_number(config, score_key, 0, MOST_POINTS, &most, icpc->error)) ||
        !read_dependencies(icpc, folder, config))
        return false;
    if (draft && given && parts.tests > 1 && aggregation == AGGREGATE_SUM)
        import_note(icpc->task, "the score in %s is taken as the whole group's, not each test's",
                    import_name(icpc->task, config->file));
    if (is_unbounded && (parts.tests || aggregation == AGGREGATE_ALL))
        return fail_unsupported(icpc->error, config->file, "unbounded scores; give it a max_score");
    if (parts.tests && parts.groups)
        return fail(icpc->error, STATUS_USAGE,
                    "%s: data/%s has both tests and groups; move the tests into a group",
                    icpc->task->origin.folder, folder->name);
    if (aggregation == AGGREGATE_ALL) {
        icpc->task->scoring.groups[folder->group].scoring = AGGREGATE_ALL;
        scale_to(icpc->task, folder, parts.total, most);
        return true;
    }
    if (parts.tests)
        set_own_points(icpc, folder,
                       aggregation == AGGREGATE_SUM ? most / (double)parts.tests : most);
    return aggregation == AGGREGATE_SUM || take_least(icpc, folder);
}

static bool read_legacy_rules(struct icpc_reader *icpc, const struct icpc_folder *folder,
                              struct tree_rule *rules)
{
    static const char *const modes[] = {[AGGREGATE_SUM] = "sum",
                                        [AGGREGATE_MIN] = "min",
                                        [AGGREGATE_AVERAGE] = "avg",
                                        [AGGREGATE_MAX] = "max"};
    struct error *error = icpc->error;
    AUTO_WORDS struct words flags = {0};
    const char *line = "";
    int on_reject = 1;
    int is_custom = 0;
    *rules = (struct tree_rule){.accept_score = 1};
#define INHERITED(key) icpc_settings_with(folder, key), key
    /* The later names are those of old packages. */
    if (!node_text(INHERITED("grader_flags"), &line, error) ||
        !node_choice(INHERITED("on_reject"),
                     NODE_KEYS("continue", "break", "grade", "first_error", "worst_error"),
                     &on_reject, error) ||
        !node_choice(INHERITED("grading"), NODE_KEYS("default", "custom"), &is_custom, error) ||
        !node_number(INHERITED("accept_score"), 0, MOST_POINTS, &rules->accept_score, error) ||
        !node_number(INHERITED("reject_score"), -MOST_POINTS, MOST_POINTS, &rules->reject_score,
                     error) ||
        (is_custom && !icpc_read_custom_grader(icpc, node_get(INHERITED("grading")))))
        return false;
#undef INHERITED
    words_split(&flags, line);
    for (size_t i = 0; i < flags.count; i++)
        for (size_t mode = 0; mode < COUNT_OF(modes); mode++)
            if (modes[mode] && strcmp(flags.items[i], modes[mode]) == 0)
                rules->aggregation = (enum aggregation)mode;
    rules->flags = line;
    rules->by_program = is_custom;
    rules->stops_at_rejection = on_reject != 0 && on_reject != 2;
    rules->always_accepts = words_contain(&flags, "always_accept");
    rules->accepts_if_any = words_contain(&flags, "accept_if_any_accepted");
    rules->ignores_sample = words_contain(&flags, "ignore_sample");
    icpc->needs_tree |= !folder->is_sample && (is_custom || rules->reject_score != 0);
    return true;
}

/* The upper end of the range in these settings, if they have one. */
static bool read_range(const struct node *config, double *most)
{
    const struct node *range = node_get(config, "range");
    AUTO_WORDS struct words ends = {0};
    words_split(&ends, range ? range->text : NULL);
    return ends.count == 2 && number_parse(ends.items[1], most) && *most >= 0 &&
           *most <= MOST_POINTS;
}

/* A validator's scores need a maximum, from accept_score, the range, or else the answers. */
static void find_best_score(struct icpc_reader *icpc, const struct icpc_folder *folder,
                            size_t tests, struct tree_rule *rules)
{
    double most = 0;
    if (icpc_settings_with(folder, "accept_score") && rules->accept_score > 0)
        return;
    if (!read_range(icpc_settings_with(folder, "range"), &most)) {
        rules->is_unbounded = rules->accept_score != 0 && icpc->is_legacy;
        return;
    }
    rules->accept_score = rules->aggregation == AGGREGATE_SUM ? most / (double)tests : most;
    import_note(icpc->task, "the best score for a test of %s is assumed to be %s, from its range",
                folder->name, points_text(rules->accept_score).text);
}

/* With on_reject: break, what follows a rejection is not run and so earns nothing. */
static void stop_at_rejection(struct icpc_reader *icpc, const struct icpc_folder *folder,
                              const struct tree_rule *rules, const struct parts *parts)
{
    struct task *task = icpc->task;
    bool forgives = rules->always_accepts || rules->accepts_if_any;
    if (!forgives && !icpc->validator_scores) {
        task->scoring.groups[folder->group].scoring = AGGREGATE_ALL;
        return;
    }
    if (icpc->validator_scores || parts->tests || rules->aggregation != AGGREGATE_SUM) {
        icpc->needs_tree = true;
        return;
    }
    int previous = NO_GROUP;
    for (int i = folder->group + 1; i < (int)task->scoring.group_count; i++) {
        if (task->scoring.groups[i].parent != folder->group)
            continue;
        if (previous != NO_GROUP)
            import_add_dependency(task, i, previous);
        previous = i;
    }
}

static bool aggregate_legacy(struct icpc_reader *icpc, const struct icpc_folder *folder,
                             const struct tree_rule *rules)
{
    struct parts parts = measure(icpc, folder);
    size_t count = parts.tests + parts.groups;
    if (count == 1 || parts.total == 0)
        return true;
    if (rules->aggregation == AGGREGATE_MIN)
        return take_least(icpc, folder);
    if (rules->aggregation == AGGREGATE_MAX) {
        icpc->task->scoring.groups[folder->group].scoring = AGGREGATE_MAX;
        icpc->needs_tree |= parts.groups > 0;
        scale_to(icpc->task, folder, parts.total, parts.most);
    }
    if (rules->aggregation == AGGREGATE_AVERAGE)
        scale_to(icpc->task, folder, parts.total, parts.total / (double)count);
    if (rules->stops_at_rejection)
        stop_at_rejection(icpc, folder, rules, &parts);
    return true;
}

static bool score_legacy(struct icpc_reader *icpc, const struct icpc_folder *folder)
{
    struct tree_rule *rules = &icpc->tree->groups[folder->group];
    struct parts parts = measure(icpc, folder);
    if (!read_legacy_rules(icpc, folder, rules))
        return false;
    if (folder->is_sample)
        return true;
    struct tree_rule best = *rules;
    if (icpc->validator_scores && parts.tests)
        find_best_score(icpc, folder, parts.tests, &best);
    rules->is_unbounded = best.is_unbounded;
    icpc->needs_tree |= best.is_unbounded;
    set_own_points(icpc, folder, best.accept_score);
    if (!aggregate_legacy(icpc, folder, rules))
        return false;
    double total = measure(icpc, folder).total;
    /* Only the range tells what a program can give. */
    if (rules->by_program && read_range(&folder->config, &rules->most))
        scale_to(icpc->task, folder, total, rules->most);
    else
        rules->most = total;
    return true;
}

/* Only the answers of a batch task can be scored, and a grader may prefer lower scores. */
static bool check_unbounded(struct icpc_reader *icpc, const struct icpc_folder *data)
{
    struct task *task = icpc->task;
    if (!score_tree_is_unbounded(task))
        return true;
    if (icpc->tree->program || task->running.type != TASK_BATCH || task_has(task, ROLE_INTERACTOR))
        return fail_unsupported(icpc->error, data->config.file,
                                "unbounded scores; give it a range or an accept_score");
    import_note(task, "no range bounds the scores, so a test's best is assumed to be its answer's");
    return true;
}

/* data/ itself combines the samples with the rest. */
static bool score_legacy_root(struct icpc_reader *icpc, const struct icpc_folder *data)
{
    struct task *task = icpc->task;
    int sample = task_find_group(task, "sample");
    struct tree_rule *rules = &icpc->tree->root;
    if (!read_legacy_rules(icpc, data, rules))
        return false;
    icpc->needs_tree |= sample != NO_GROUP && !rules->ignores_sample &&
                        rules->aggregation != AGGREGATE_SUM && rules->aggregation != AGGREGATE_MAX;
    task->scoring.score_tree = icpc->needs_tree ? icpc->tree : NULL;
    if (!check_unbounded(icpc, data))
        return false;
    if (sample == NO_GROUP)
        return true;
    if (rules->stops_at_rejection)
        import_add_dependency(task, task_find_group(task, "secret"), sample);
    if (rules->ignores_sample || rules->by_program ||
        (rules->aggregation != AGGREGATE_SUM && rules->aggregation != AGGREGATE_MAX))
        return true;
    rules->ignores_sample = true;
    import_note(task, "samples earn no points here, whatever their accept_score");
    return true;
}

const struct node *icpc_foreign_score_key(const struct node *config, bool is_legacy)
{
    static const char *const newer[] = {"scoring", "max_score", "score_aggregation", "require_pass",
                                        NULL};
    static const char *const older[] = {"accept_score", "reject_score", "grader_flags", NULL};
    const char *const *key = is_legacy ? newer : older;
    while (*key && !node_get(config, *key))
        key++;
    return *key ? node_get(config, *key) : NULL;
}

bool icpc_score_folder(struct icpc_reader *icpc, const struct icpc_folder *folder)
{
    const struct node *foreign = icpc_foreign_score_key(&folder->config, icpc->has_legacy_scoring);
    if (folder->is_sample)
        return !icpc->has_legacy_scoring || score_legacy(icpc, folder);
    if (foreign)
        return fail_at(
            icpc->error, foreign,
            "'%s' is of another version of the format; this package gives scores with %s",
            foreign->key,
            icpc->has_legacy_scoring ? "accept_score and grader_flags"
                                     : "max_score and score_aggregation");
    if (!folder->parent)
        return !icpc->has_legacy_scoring || score_legacy_root(icpc, folder);
    return icpc->has_legacy_scoring ? score_legacy(icpc, folder) : score_2025(icpc, folder);
}
