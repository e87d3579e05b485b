/* The rules of a scoring package's groups. Where the written format and problemtools differ, these
 * are the rules of problemtools. */
#include "judge/formats/icpc/read.h"

#include "core/text.h"
#include "judge/task/units.h"

#include <string.h>

const struct node *icpc_settings_with(const struct icpc_folder *folder, const char *key)
{
    while (folder && !node_get(&folder->config, key))
        folder = folder->parent;
    return folder ? &folder->config : NULL;
}

static struct rule *rule_of(struct icpc_reader *icpc, const struct icpc_folder *folder)
{
    struct scoring *scoring = &icpc->task->scoring;
    return folder->parent ? &scoring->groups[folder->group].rule : &scoring->root.rule;
}

/* Those that are in none of its inner groups. */
static size_t count_own_tests(const struct task *task, const struct icpc_folder *folder)
{
    size_t count = 0;
    for (size_t i = folder->first_test; i < task->test_count; i++)
        count += task->tests[i].group == folder->group;
    return count;
}

static bool holds_groups(const struct task *task, const struct icpc_folder *folder)
{
    return folder->group + 1 < (int)task->scoring.group_count;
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
    enum { SUM, PASS_FAIL, MIN };
    /* Drafts have the same settings under `scoring`, by shorter names. */
    const struct node *draft = node_get(&folder->config, "scoring");
    const struct node *config = draft ? draft : &folder->config;
    const char *score_key = draft ? "score" : "max_score";
    const struct node *given = node_get(config, score_key);
    bool is_secret = strcmp(folder->name, "secret") == 0;
    int kind = is_secret ? SUM : PASS_FAIL;
    double most = 100;
    size_t tests = count_own_tests(icpc->task, folder);
    bool is_unbounded = given ? given->text && strcmp(given->text, "unbounded") == 0 : !is_secret;
    if (!node_check_keys(draft, NODE_KEYS("score", "aggregation", "require_pass"), icpc->error) ||
        !node_choice(config, draft ? "aggregation" : "score_aggregation",
                     NODE_KEYS("sum", "pass-fail", "min"), &kind, icpc->error) ||
        (!is_unbounded && !node_number(config, score_key, 0, MOST_POINTS, &most, icpc->error)) ||
        !read_dependencies(icpc, folder, config))
        return false;
    if (draft && given && tests > 1 && kind == SUM)
        import_note(icpc->task, "the score in %s is taken as the whole group's, not each test's",
                    import_name(icpc->task, config->file));
    if (is_unbounded && (tests || kind == PASS_FAIL))
        return fail_unsupported(icpc->error, config->file, "unbounded scores; give it a max_score");
    if (tests && holds_groups(icpc->task, folder))
        return fail(icpc->error, STATUS_USAGE,
                    "%s: data/%s has both tests and groups; move the tests into a group",
                    icpc->task->origin.folder, folder->name);
    *rule_of(icpc, folder) = (struct rule){.aggregation = kind == SUM   ? AGGREGATE_SUM
                                                          : kind != MIN ? AGGREGATE_ALL
                                                          : tests       ? AGGREGATE_MIN
                                                                        : AGGREGATE_LEAST,
                                           .most = kind == PASS_FAIL && !tests ? most : 0};
    if (!tests)
        return true;
    set_own_points(icpc, folder, most / (double)tests);
    /* Under `min`, each test's score is out of the whole group's. */
    for (size_t i = folder->first_test; kind != SUM && i < icpc->task->test_count; i++)
        icpc->task->tests[i].full_marks = kind == MIN && icpc->validator_scores ? most : 0;
    return true;
}

/* Of each kind of flag, the last counts. */
static void read_grader_flags(const char *line, struct rule *rule)
{
    static const char *const aggregations[] = {[AGGREGATE_SUM] = "sum",
                                               [AGGREGATE_LEAST] = "min",
                                               [AGGREGATE_GREATEST] = "max",
                                               [AGGREGATE_AVERAGE] = "avg"};
    AUTO_WORDS struct words flags = {0};
    const char *verdicts = "worst_error";
    words_split(&flags, line);
    for (size_t i = 0; i < flags.count; i++) {
        const char *flag = flags.items[i];
        for (size_t kind = 0; kind < COUNT_OF(aggregations); kind++)
            if (aggregations[kind] && strcmp(flag, aggregations[kind]) == 0)
                rule->aggregation = (enum aggregation)kind;
        if (text_is_among(flag,
                          NODE_KEYS("worst_error", "no_errors", "first_error", "always_accept")))
            verdicts = flag;
    }
    rule->worst_error = strcmp(verdicts, "first_error") != 0;
    rule->acceptance = strcmp(verdicts, "always_accept") == 0            ? ACCEPT_ALWAYS
                       : words_contain(&flags, "accept_if_any_accepted") ? ACCEPT_ANY
                                                                         : ACCEPT_ALL;
    rule->ignores_samples = words_contain(&flags, "ignore_sample");
}

/* Old packages have some settings under `grading` in problem.yaml, and those have the last word. */
static const struct node *legacy_settings(const struct icpc_reader *icpc,
                                          const struct icpc_folder *folder, const char *key)
{
    const struct node *grading = node_get(&icpc->root, "grading");
    const struct node *general = node_get(grading, key);
    bool has_say =
        !node_is_empty(general) && general->text && strcmp(general->text, "worst_error") != 0;
    return has_say ? grading : icpc_settings_with(folder, key);
}

/* The upper end of the range in these settings, if they have one. */
static bool read_range(const struct node *config, double *most)
{
    const struct node *range = node_get(config, "range");
    AUTO_WORDS struct words ends = {0};
    double upper = 0;
    words_split(&ends, range ? range->text : NULL);
    if (ends.count != 2 || !number_parse(ends.items[1], &upper) || upper < 0 || upper > MOST_POINTS)
        return false;
    *most = upper;
    return true;
}

static bool read_legacy_rule(struct icpc_reader *icpc, const struct icpc_folder *folder,
                             double *accept_score)
{
    struct error *error = icpc->error;
    struct rule *rule = rule_of(icpc, folder);
    const char *flags = "";
    int on_reject = 1, is_custom = 0;
#define SETTING(key) legacy_settings(icpc, folder, key), key
    /* The later names are those of old packages. */
    if (!node_text(SETTING("grader_flags"), &flags, error) ||
        !node_choice(SETTING("on_reject"),
                     NODE_KEYS("continue", "break", "grade", "first_error", "worst_error"),
                     &on_reject, error) ||
        !node_choice(SETTING("grading"), NODE_KEYS("default", "custom"), &is_custom, error) ||
        !node_number(SETTING("accept_score"), 0, MOST_POINTS, accept_score, error) ||
        !node_number(SETTING("reject_score"), -MOST_POINTS, MOST_POINTS, &rule->reject_score,
                     error) ||
        (is_custom && !icpc_read_scorer(icpc, node_get(SETTING("grading")))))
        return false;
#undef SETTING
    read_grader_flags(flags, rule);
    rule->stops = on_reject != 0 && on_reject != 2;
    /* A scorer gets the samples' marks, but they are not taken to raise the maximum. */
    rule->ignores_samples = !folder->parent && (rule->ignores_samples || is_custom);
    rule->scorer_args = is_custom ? flags : NULL;
    /* Only the range tells what a scorer can give. */
    if (is_custom)
        read_range(&folder->config, &rule->most);
    return true;
}

/* A validator's scores need a maximum, from accept_score, the range, or else the answers. */
static double best_score(struct icpc_reader *icpc, const struct icpc_folder *folder, size_t tests,
                         double accept_score)
{
    struct rule *rule = rule_of(icpc, folder);
    double most = 0;
    if (legacy_settings(icpc, folder, "accept_score") && accept_score > 0)
        return accept_score;
    if (!read_range(legacy_settings(icpc, folder, "range"), &most)) {
        rule->is_unbounded = accept_score != 0 && icpc->is_legacy;
        return accept_score;
    }
    most /= rule->aggregation == AGGREGATE_SUM ? (double)tests : 1;
    if (most > 0)
        import_note(icpc->task, "a test of %s is AC from a score of %s, going by its range",
                    folder->name, points_text(most).text);
    return most;
}

/* data/ has its rule before any group in it. */
static bool score_legacy(struct icpc_reader *icpc, const struct icpc_folder *folder)
{
    struct task *task = icpc->task;
    size_t tests = count_own_tests(task, folder);
    bool is_ignored = folder->is_sample && task->scoring.root.rule.ignores_samples;
    double points = 1;
    if (!read_legacy_rule(icpc, folder, &points))
        return false;
    if (icpc->validator_scores && tests && !is_ignored)
        points = best_score(icpc, folder, tests, points);
    set_own_points(icpc, folder, points);
    for (size_t i = folder->first_test; is_ignored && i < task->test_count; i++)
        task->tests[i].has_no_worth = true;
    return true;
}

/* DOMjudge inherits no setting, and never stops. A group of tests earns its accept_score once, if
 * all are accepted, unless the validator gives scores. */
static bool score_for_domjudge(struct icpc_reader *icpc, const struct icpc_folder *folder)
{
    const struct node *config = &folder->config;
    struct rule *rule = rule_of(icpc, folder);
    size_t tests = count_own_tests(icpc->task, folder);
    const char *flags = "";
    double points = 0;
    if (!node_text(config, "grader_flags", &flags, icpc->error) ||
        !node_number(config, "accept_score", 0, MOST_POINTS, &points, icpc->error))
        return false;
    read_grader_flags(flags, rule);
    bool is_ungrouped = folder->is_sample && !folder->has_config;
    icpc->task->scoring.root.rule.ignores_samples |= is_ungrouped;
    if (!tests || is_ungrouped)
        return true;
    if (!folder->has_config || holds_groups(icpc->task, folder) ||
        (icpc->validator_scores && (points > 0 || !read_range(config, &points))))
        return fail(icpc->error, STATUS_USAGE,
                    "%s: the submissions have DOMjudge's " DOMJUDGE_SCORE_MARK
                    ", and its scores for data/%s are not known: the folder needs a testdata.yaml "
                    "with %s, and no folders inside it",
                    icpc->task->origin.folder, folder->name,
                    icpc->validator_scores ? "a range but no accept_score" : "an accept_score");
    rule->aggregation = icpc->validator_scores ? rule->aggregation : AGGREGATE_LEAST;
    set_own_points(icpc, folder,
                   rule->aggregation == AGGREGATE_SUM ? points / (double)tests : points);
    return true;
}

bool icpc_check_unbounded(struct icpc_reader *icpc, const struct icpc_folder *data)
{
    struct task *task = icpc->task;
    if (!task_is_unbounded(task))
        return true;
    /* Only the answers of a batch task can be scored, and a scorer may prefer lower scores. */
    if (task->scoring.scorer || implied_type(&task->running) != TASK_BATCH)
        return fail_unsupported(icpc->error, data->config.file,
                                "unbounded scores; give it a range or an accept_score");
    import_note(task, "no range bounds the scores, so a test's best is assumed to be its answer's");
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
    if (foreign && !folder->is_sample)
        return fail_at(
            icpc->error, foreign,
            "'%s' is of another version of the format; this package gives scores with %s",
            foreign->key,
            icpc->has_legacy_scoring ? "accept_score and grader_flags"
                                     : "max_score and score_aggregation");
    if (icpc->has_legacy_scoring)
        return (icpc->is_for_domjudge ? score_for_domjudge : score_legacy)(icpc, folder);
    return !folder->parent || folder->is_sample || score_2025(icpc, folder);
}
