/* A Polygon package, described by problem.xml. */
#include "judge/formats/import/import.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/formats/import/grader.h"
#include "judge/formats/import/python_2.h"
#include "judge/formats/polygon/checker_args.h"
#include "judge/formats/polygon/xml_tree.h"

#include <stdlib.h>
#include <string.h>

/* Declares `child`, for each of the parent's elements that has this name. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define foreach(child, parent, name)                                                               \
    for (const struct node *child = next_child(parent, NULL, name); (child);                       \
         (child) = next_child(parent, child, name))
/* NOLINTEND(bugprone-macro-parentheses) */
#define BIT(verdict) VERDICT_BIT(VERDICT_##verdict)

static bool is_polygon(const char *folder)
{
    return folder_has(folder, "problem.xml");
}

static const struct node *next_child(const struct node *parent, const struct node *after,
                                     const char *name)
{
    for (size_t i = after ? (size_t)(after - parent->items) + 1 : 0; parent && i < parent->count;
         i++)
        if (strcmp(parent->items[i].key, name) == 0)
            return &parent->items[i];
    return NULL;
}

/* "" if there is none. */
static const char *text_of(const struct node *element, const char *name)
{
    const struct node *node = node_get(element, name);
    return node && node->text ? node->text : "";
}

static bool says(const struct node *element, const char *name, const char *value)
{
    return strcmp(text_of(element, name), value) == 0;
}

static bool inner_path(struct task *task, const struct node *place, const char *name,
                       const char **path, struct error *error)
{
    if (!path_stays_inside(name))
        return fail_at(error, place, "'%s' is not a path in the package", name);
    *path = import_path(task, name);
    return true;
}

static bool source_of(struct task *task, const struct node *program, const char **source,
                      struct error *error)
{
    const struct node *file = node_get(program, "source");
    return inner_path(task, program, text_of(file, "path"), source, error) &&
           (is_file(*source) ||
            fail_at(error, program, "the %s %s is missing", program->key, *source)) &&
           (!text_is_among(text_of(file, "type"), NODE_KEYS("python.2", "python.pypy2")) ||
            import_as_python_2(task, source, error));
}

/* Fills in a pattern such as tests/%02d.a. */
static bool test_path(struct task *task, const struct node *testset, const char *key, int number,
                      const char **path, struct error *error)
{
    const char *pattern = text_of(testset, key);
    const char *percent = strchr(pattern, '%');
    size_t digits = percent ? strspn(percent + 1, "0123456789") : 0;
    if (!percent || digits > 2 || percent[1 + digits] != 'd')
        return fail_at(error, testset, "%s: expected a pattern such as tests/%%02d", key);
    AUTO_FREE char *name =
        xformat("%.*s%0*d%s", (int)(percent - pattern), pattern, (int)strtol(percent + 1, NULL, 10),
                number, percent + 2 + digits);
    return inner_path(task, testset, name, path, error);
}

static const struct node *find_group(const struct node *groups, const char *name)
{
    foreach (group, groups, "group")
        if (says(group, "name", name))
            return group;
    return NULL;
}

/* Adds a group, after those that it depends on. One that is only named scores test by test. */
static bool add_group(struct task *task, const struct node *groups, const char *name, int depth,
                      int *index, struct error *error)
{
    *index = task_find_group(task, name);
    if (*index != NO_GROUP)
        return true;
    const struct node *group = find_group(groups, name);
    const struct node *dependencies = node_get(group, "dependencies");
    int other = NO_GROUP;
    if (group && depth > TASK_MOST_GROUPS)
        return fail_at(error, group, "the group '%s' depends on itself", name);
    foreach (dependency, dependencies, "dependency")
        if (!add_group(task, groups, text_of(dependency, "group"), depth + 1, &other, error))
            return false;
    *index = import_add_group(
        task, name, says(group, "points-policy", "complete-group") ? AGGREGATE_ALL : AGGREGATE_SUM,
        error);
    if (*index == NO_GROUP)
        return false;
    foreach (dependency, dependencies, "dependency")
        import_add_dependency(task, *index, task_find_group(task, text_of(dependency, "group")));
    if (*name && !strpbrk(name, "\"'"))
        task->scoring.groups[*index].validate = arena_format(&task->arena, "--group '%s'", name);
    return true;
}

/* A test's `cmd` opens with the name of one of the package's executables. */
static bool read_recipe(struct task *task, const struct node *executables, const struct node *entry,
                        struct test *recipe, struct error *error)
{
    AUTO_WORDS struct words words = {0};
    if (!words_split(&words, text_of(entry, "cmd")) || words.count == 0)
        return fail(error, STATUS_USAGE, "the input %s is missing, and no command makes it",
                    recipe->input);
    if (node_get(entry, "from-file"))
        return fail_at(
            error, entry,
            "assize cannot run a generator that writes several tests; download the full package");
    AUTO_FREE char *wanted = text_ends_with(words.items[0], ".exe") ? path_stem(words.items[0])
                                                                    : xstrdup(words.items[0]);
    recipe->input = NULL;
    recipe->generate = import_arguments(task, &words, 1);
    foreach (executable, executables, "executable") {
        const char *path = text_of(node_get(executable, "source"), "path");
        AUTO_FREE char *stem = path_stem(path);
        if (strcmp(stem, wanted) == 0 || strcmp(path_name(path), wanted) == 0)
            return source_of(task, executable, &recipe->generator, error);
    }
    return fail_at(error, entry, "the package has no generator '%s'", wanted);
}

static bool add_test(struct task *task, const struct node *executables, const struct node *testset,
                     const struct node *entry, struct error *error)
{
    int number = (int)task->test_count + 1;
    const char *input = NULL;
    const char *answer = NULL;
    if (!test_path(task, testset, "input-path-pattern", number, &input, error) ||
        !test_path(task, testset, "answer-path-pattern", number, &answer, error))
        return false;
    struct test recipe = {.name = path_name(input), .input = input};
    bool is_stored = is_file(input) && (is_file(answer) || task_has(task, ROLE_INTERACTOR));
    if (is_stored
            ? !import_add_test(task, recipe.name, input, is_file(answer) ? answer : NULL, error)
            : !((is_file(input) || read_recipe(task, executables, entry, &recipe, error)) &&
                import_add_unmade_test(task, &recipe, error)))
        return false;
    struct test *test = &task->tests[task->test_count - 1];
    if (!node_number(entry, "points", 0, MOST_POINTS, &test->points, error))
        return false;
    test->sample = says(entry, "sample", "true");
    return says(entry, "group", "") || add_group(task, node_get(testset, "groups"),
                                                 text_of(entry, "group"), 0, &test->group, error);
}

/* A group's own points count only where its tests have none. */
static bool share_group_points(struct task *task, const struct node *group, struct error *error)
{
    int index = task_find_group(task, text_of(group, "name"));
    double points = 0;
    double of_tests = 0;
    int count = 0;
    if (!node_number(group, "points", 0, MOST_POINTS, &points, error))
        return false;
    for (size_t i = 0; index != NO_GROUP && i < task->test_count; i++) {
        count += task->tests[i].group == index;
        of_tests += task->tests[i].group == index ? task->tests[i].points : 0;
    }
    for (size_t i = 0; count && of_tests == 0 && i < task->test_count; i++)
        if (task->tests[i].group == index)
            task->tests[i].points = points / count;
    return true;
}

/* A misspelt dependency adds a group with no tests, which always passes. Refuse it. */
static bool check_dependencies(const struct task *task, const struct node *groups,
                               struct error *error)
{
    bool has_tests[TASK_MOST_GROUPS] = {0};
    for (size_t i = 0; i < task->test_count; i++)
        if (task->tests[i].group != NO_GROUP)
            has_tests[task->tests[i].group] = true;
    for (size_t i = 0; i < task->scoring.group_count; i++) {
        const char *name = task->scoring.groups[i].name;
        if (!has_tests[i] && (!*name || !find_group(groups, name)))
            return fail_at(error, groups, "a dependency names '%s', which is not a group", name);
    }
    return true;
}

static bool read_testset(struct task *task, const struct node *executables,
                         const struct node *testset, struct error *error)
{
    const struct node *groups = node_get(testset, "groups");
    double count = 0;
    if (groups && groups->count > TASK_MOST_GROUPS)
        return fail_at(error, groups, "there may be at most %d groups", TASK_MOST_GROUPS);
    if (!import_limit(testset, "time-limit", MILLISECOND, &task->running.limits.time, error) ||
        !import_limit(testset, "memory-limit", 1, &task->running.limits.memory, error) ||
        !node_number(testset, "test-count", 0, TASK_MOST_TESTS, &count, error))
        return false;
    foreach (entry, node_get(testset, "tests"), "test")
        if (!add_test(task, executables, testset, entry, error))
            return false;
    while ((double)task->test_count < count)
        if (!add_test(task, executables, testset, NULL, error))
            return false;
    foreach (group, groups, "group")
        if (!share_group_points(task, group, error))
            return false;
    for (size_t i = 0; i < task->test_count; i++)
        task->tests[i].sample &= task->tests[i].points == 0;
    return !groups || check_dependencies(task, groups, error);
}

/* Says what the tests are worth if the package does not, and what a checker's points are out of. */
static void settle_points(struct task *task, const struct node *judging, const struct node *testset)
{
    bool in_percent = says(judging, "treat-points-from-checker-as-percent", "true");
    bool has_points = false;
    for (size_t i = 0; i < task->test_count; i++)
        has_points |= task->tests[i].points > 0;
    bool is_scored = node_get(node_get(node_get(testset, "tests"), "test"), "points") != NULL;
    if (!has_points)
        import_share_points(task);
    for (size_t i = 0; in_percent && i < task->test_count; i++)
        task->tests[i].full_marks = 100;
    if (in_percent)
        import_note(task, "a checker's points are a percentage of the test's");
    else if (is_scored && !has_points)
        import_note(task, "every test has points=0, so a checker's points are assumed to be out "
                          "of the test's share of 100");
}

static bool read_judging(struct task *task, const struct node *executables,
                         const struct node *judging, struct error *error)
{
    const struct node *chosen = node_get(judging, "testset");
    AUTO_WORDS struct words others = {0};
    if (!says(judging, "run-count", "") && !says(judging, "run-count", "1"))
        return fail_unsupported_at(error, judging, "several runs of a submission on each test");
    foreach (testset, judging, "testset")
        chosen = says(testset, "name", "tests") ? testset : chosen;
    foreach (testset, judging, "testset")
        if (testset != chosen)
            words_add(&others, text_of(testset, "name"));
    import_note_names(task, "other test sets, not used", &others);
    bool is_interactive = task_has(task, ROLE_INTERACTOR);
    bool reads_stream = is_interactive || says(judging, "input-file", "stdin");
    bool writes_stream = is_interactive || says(judging, "output-file", "stdout");
    if (!import_io(task, judging, reads_stream ? "" : text_of(judging, "input-file"),
                   writes_stream ? "" : text_of(judging, "output-file"), error) ||
        !read_testset(task, executables, chosen, error))
        return false;
    settle_points(task, judging, chosen);
    return polygon_add_checker_args(task, text_of(chosen, "name"), error);
}

static void add_solutions(struct task *task, const struct node *solutions)
{
    static const struct {
        const char *tag;
        unsigned permitted, required;
    } tags[] = {
        {"main", BIT(AC), 0},
        {"accepted", BIT(AC), 0},
        {"wrong-answer", BIT(AC) | BIT(PA) | BIT(WA), BIT(PA) | BIT(WA)},
        {"presentation-error", BIT(AC) | BIT(WA), BIT(WA)},
        {"time-limit-exceeded", BIT(AC) | BIT(TLE), BIT(TLE)},
        {"time-limit-exceeded-or-accepted", BIT(AC) | BIT(TLE), 0},
        {"time-limit-exceeded-or-memory-limit-exceeded", BIT(AC) | BIT(TLE) | BIT(MLE),
         BIT(TLE) | BIT(MLE)},
        {"memory-limit-exceeded", BIT(AC) | BIT(MLE), BIT(MLE)},
        {"rejected", 0, BIT(PA) | BIT(WA) | BIT(TLE) | BIT(MLE) | BIT(RTE) | BIT(OLE)},
    };
    AUTO_WORDS struct words unused = {0};
    foreach (solution, solutions, "solution") {
        struct error ignored;
        const char *source = NULL;
        size_t i = 0;
        while (i < COUNT_OF(tags) && !says(solution, "tag", tags[i].tag))
            i++;
        if (i < COUNT_OF(tags) && source_of(task, solution, &source, &ignored))
            *ARENA_APPEND(&task->arena, task->making.submissions, task->making.submission_count) =
                (struct known_submission){.file = source,
                                          .permitted = tags[i].permitted,
                                          .required = tags[i].required,
                                          .is_main = says(solution, "tag", "main")};
        else
            words_add(&unused, text_of(node_get(solution, "source"), "path"));
    }
    import_note_names(task, "solutions that are missing or have no verdict to check", &unused);
}

static bool read_assets(struct task *task, const struct node *assets, struct error *error)
{
    for (size_t i = 0; assets && i < assets->count; i++) {
        const struct node *asset = &assets->items[i];
        AUTO_FREE char *feature = xformat("the asset <%s>", excerpt(span_of(asset->key)).text);
        if (asset->count && !text_is_among(asset->key, NODE_KEYS("checker", "interactor",
                                                                 "validators", "solutions")))
            return fail_unsupported_at(error, asset, feature);
    }
    for (int role = ROLE_CHECKER; role <= ROLE_INTERACTOR; role++) {
        const struct node *program = node_get(assets, role_names[role]);
        const char **source = &task_program_to_set(task, role)->source;
        if (!program)
            continue;
        if (!source_of(task, program, source, error))
            return false;
        import_note(task, "the %s is %s", role_names[role], import_name(task, *source));
    }
    if (!task_has(task, ROLE_CHECKER) && !task_has(task, ROLE_INTERACTOR)) {
        task->running.comparison.kind = COMPARE_TOKENS;
        import_note(task, "no checker is given, so tokens are compared");
    }
    foreach (validator, node_get(assets, "validators"), "validator") {
        const char *source = NULL;
        bool is_there = source_of(task, validator, &source, error);
        task->making.validator_left_out |= !is_there;
        if (!is_there)
            import_note(task, "a validator is missing, and so not used");
        else if (!task_has(task, ROLE_VALIDATOR))
            task->making.validator.source = source;
        else
            ARENA_APPEND(&task->arena, task->making.more_validators,
                         task->making.more_validator_count)
                ->source = source;
    }
    add_solutions(task, node_get(assets, "solutions"));
    return true;
}

/* The resources marked for solutions are the grader. A language with no such file gets none. */
static bool read_resources(struct task *task, const struct node *resources, struct error *error)
{
    foreach (file, resources, "file") {
        const char *path = NULL;
        bool is_grader = false;
        foreach (asset, node_get(file, "assets"), "asset")
            is_grader |= says(asset, "name", "solution");
        if (!is_grader)
            continue;
        foreach (stage, node_get(file, "stages"), "stage")
            if (!says(stage, "name", "compile"))
                return fail_unsupported_at(error, file, "a file that submissions get as they run");
        if (!inner_path(task, file, text_of(file, "path"), &path, error))
            return false;
        if (!is_file(path))
            return fail_at(error, file, "the grader %s is missing", path);
        grader_add(task, path, NULL, NULL);
        task->running.grader.optional = true;
    }
    return true;
}

static void read_description(struct task *task, const struct node *root)
{
    if (!says(root, "short-name", ""))
        task->name = text_of(root, "short-name");
    foreach (name, node_get(root, "names"), "name")
        if (!task->showing.title || says(name, "language", "english"))
            task->showing.title = text_of(name, "value");
    foreach (statement, node_get(root, "statements"), "statement") {
        const char *name = text_of(statement, "path");
        if (text_ends_with(name, ".pdf") && path_stays_inside(name) &&
            folder_has(task->origin.folder, name) &&
            (!task->showing.statement || says(statement, "language", "english")))
            task->showing.statement = import_path(task, name);
    }
}

static bool read_polygon(struct task *task, struct error *error)
{
    struct node root;
    task->origin.format = "polygon";
    if (!xml_load(import_path(task, "problem.xml"), &task->arena, &root, error))
        return false;
    const struct node *judging = node_get(&root, "judging");
    if (!node_get(judging, "testset"))
        return fail_at(error, &root, "expected <judging> with a <testset>, as Polygon writes it");
    read_description(task, &root);
    return read_resources(task, node_get(node_get(&root, "files"), "resources"), error) &&
           read_assets(task, node_get(&root, "assets"), error) &&
           read_judging(task, node_get(node_get(&root, "files"), "executables"), judging, error);
}

/* As on Codeforces, where a contestant chooses among the C++ standards, up to 23. */
static const struct language_flags flags[] = {
    {.language = "cpp", .fallback = "-std=gnu++23"},
    {.language = "pascal", .compile = "-Mdelphi"},
    {.language = "java", .run = "-DONLINE_JUDGE=true"},
    {.language = "rust", .compile = "--cfg ONLINE_JUDGE"},
    {0},
};

const struct importer polygon_importer = {is_polygon, read_polygon, "ONLINE_JUDGE", flags};
