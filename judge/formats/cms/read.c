/* A CMS task in the italy_yaml format. */
#include "judge/formats/cms/read_gen.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/text.h"
#include "judge/formats/cms/order.h"
#include "judge/formats/cms/read_checks.h"
#include "judge/formats/cms/read_manager.h"
#include "judge/formats/import/grader.h"
#include "judge/task/units.h"

#include <regex.h>
#include <string.h>

enum { LONGEST_PATTERN = 2000, MOST_PATTERN_OPERATORS = 12 };

struct cms {
    struct task *task;
    struct node root;
    bool is_of_task_maker; /* it has task.yaml.orig, from which task-maker writes task.yaml */
    struct gen_tests list;
    struct error *error;
};

static bool is_cms(const char *folder)
{
    return folder_has(folder, "task.yaml") || folder_has(folder, "task.yaml.orig");
}

/* Most keys have an older, Italian name too. */
static const char *either_key(const struct cms *cms, const char *key, const char *older)
{
    return node_get(&cms->root, key) ? key : older;
}

static bool read_settings(struct cms *cms)
{
    struct task *task = cms->task;
    struct error *error = cms->error;
    const struct node *root = &cms->root;
    const char *input = cms->is_of_task_maker ? "" : "input.txt";
    const char *output = cms->is_of_task_maker ? "" : "output.txt";
    bool output_only = false;
    if (root->kind != NODE_MAP)
        return fail_at(error, root, "expected keys with values, such as 'name: ...'");
    if (!node_text(root, either_key(cms, "name", "nome_breve"), &task->name, error) ||
        !node_text(root, either_key(cms, "title", "nome"), &task->showing.title, error) ||
        !import_limit(root, either_key(cms, "time_limit", "timeout"), SECOND,
                      &task->running.limits.time, error) ||
        !import_limit(root, either_key(cms, "memory_limit", "memlimit"), MIB,
                      &task->running.limits.memory, error) ||
        !node_text(root, "infile", &input, error) || !node_text(root, "outfile", &output, error) ||
        !node_flag(root, "output_only", &output_only, error))
        return false;
    const char *controller =
        import_find(task, NODE_KEYS("check/controller", "check/controller.[!ho]*", "cor/controller",
                                    "cor/controller.[!ho]*"));
    if (controller)
        return fail_unsupported(error, controller, "task-maker's interactive controller");
    if (cms->is_of_task_maker)
        import_add_flags(task,
                         &(struct language_flags){.language = "rust", .compile = "--cfg EVAL"});
    if (!output_only && !cms_read_manager(task, root, cms->is_of_task_maker, error))
        return false;
    if (task_has(task, ROLE_MANAGER)) {
        input = output = "";
    } else if (output_only) {
        task->running.type = TASK_OUTPUT_ONLY;
        input = output = "";
    } else if (!node_is_empty(node_get(root, "output_only_testcases")))
        return fail_unsupported(error, root->file, "output-only tests among those of a program");
    else if (!cms->is_of_task_maker && (!node_get(root, "infile") || !node_get(root, "outfile")))
        import_note(task, "infile or outfile is not given, so it is CMS's input.txt or output.txt");
    task->running.comparison = (struct comparison){.kind = COMPARE_WHITE_DIFF};
    if (folder_has(task->origin.folder, "att"))
        task->showing.attachments = import_path(task, "att");
    task->showing.statement =
        import_find(task, NODE_KEYS("statement/statement.pdf", "testo/testo.pdf", "statement/*.pdf",
                                    "statement/*.md"));
    return import_io(task, root, input, output, error);
}

static bool read_programs(struct cms *cms)
{
    struct task *task = cms->task;
    if (!import_cms_grader(task, "sol", task_has(task, ROLE_MANAGER) ? "stub" : "grader",
                           cms->error))
        return false;
    if (task_has(task, ROLE_MANAGER))
        return true;
    /* A source comes before a binary, which may be for another machine. */
    const char *checker = import_find(
        task, NODE_KEYS("check/checker.cpp", "check/checker.cc", "check/checker.c",
                        "cor/correttore.cpp", "cor/correttore.c", "check/checker", "cor/correttore",
                        "check/checker.[!ho]*", "cor/correttore.[!ho]*"));
    task->running.checker = (struct program){.source = checker, .protocol = PROTOCOL_CMS};
    if (checker)
        import_note(task, "the checker is %s", import_name(task, checker));
    for (const char *const *folder = NODE_KEYS("check", "cor"); !checker && *folder; folder++) {
        AUTO_WORDS struct words names = {0};
        if (!import_list(import_path(task, *folder), &names, cms->error))
            return false;
        for (size_t i = 0; i < names.count; i++)
            if (may_be_program(names.items[i]) &&
                !text_is_among(names.items[i], NODE_KEYS("Makefile", "README")))
                task->origin.unused_checker =
                    arena_format(&task->arena, "%s/%s", *folder, names.items[i]);
    }
    return true;
}

static bool add_unmade_test(struct cms *cms, size_t index, struct test stored)
{
    struct test test = stored;
    test.answer = NULL;
    if (!is_file(stored.input) && index < cms->list.count) {
        test = cms->list.tests[index];
        test.name = stored.name;
        if (!test.input && !(test.generator && is_file(test.generator)))
            return fail(cms->error, STATUS_USAGE, "%s is missing, and the package has no %s",
                        stored.input, test.generate ? "generator for it" : "file to copy");
    }
    cms->task->making.validator = cms->list.validator;
    return import_add_unmade_test(cms->task, &test, cms->error);
}

static bool add_tests(struct cms *cms, double declared)
{
    struct task *task = cms->task;
    bool can_solve = task->making.submission_count > 0;
    for (int i = 0;; i++) {
        AUTO_FREE char *name = xformat("%03d", i);
        AUTO_FREE char *input = xformat("%s/input/input%d.txt", task->origin.folder, i);
        AUTO_FREE char *answer = xformat("%s/output/output%d.txt", task->origin.folder, i);
        if (declared >= 0 ? i >= declared : !is_file(input))
            break;
        bool has_answers = !task_has(task, ROLE_MANAGER);
        bool is_stored = is_file(input) && (is_file(answer) || !has_answers || !can_solve);
        if (is_stored
                ? !import_add_test(task, name, input, has_answers ? answer : NULL, cms->error)
                : !add_unmade_test(cms, (size_t)i, (struct test){.name = name, .input = input}))
            return false;
    }
    AUTO_WORDS struct words names = {0};
    if (!import_list(import_path(task, "input"), &names, cms->error))
        return false;
    if (names.count > task->test_count)
        import_note(task, "input/ has %zu files, but only input0.txt to input%d.txt are tests",
                    names.count, (int)task->test_count - 1);
    return true;
}

/* The official solution, in each language that it comes in. */
static void add_solutions(struct task *task)
{
    static const char *const stems[] = {"solution", "soluzione"};
    static const char *const extensions[] = {"cpp", "cc", "c", "pas", "py", "java", "rs", "go"};
    for (size_t i = 0; i < COUNT_OF(stems) * COUNT_OF(extensions); i++) {
        AUTO_FREE char *name =
            xformat("sol/%s.%s", stems[i % COUNT_OF(stems)], extensions[i / COUNT_OF(stems)]);
        if (folder_has(task->origin.folder, name))
            import_add_accepted(task, import_path(task, name), task->making.submission_count == 0);
    }
}

/* Keeps to patterns that mean the same in Python and POSIX, and that compile quickly. */
static bool is_simple_pattern(const char *pattern)
{
    int operators = 0;
    for (const char *at = pattern; *at; at++) {
        bool repeats = strchr("*+?{", *at) != NULL;
        if ((repeats && (at == pattern || !strchr("0123456789.])", at[-1]))) ||
            (repeats && *at != '?' && at[-1] == ')') || (*at == '{' && (!at[1] || at[2] != '}')) ||
            (*at == '|' && strchr("|)", at[1])) || (*at == '(' && strchr("|)", at[1])))
            return false;
        operators += repeats || *at == '(';
    }
    return operators <= MOST_PATTERN_OPERATORS && strlen(pattern) <= LONGEST_PATTERN &&
           !pattern[strspn(pattern, "0123456789.*+?{}[]()|^$-")];
}

static bool mark_matching(struct cms *cms, const struct node *pattern, bool *holds)
{
    AUTO_FREE char *digits = text_replace(pattern->text, "\\d", "[0-9]");
    AUTO_FREE char *posix = text_replace(digits, "(?:", "(");
    regex_t compiled;
    regmatch_t match;
    if (!is_simple_pattern(posix) || regcomp(&compiled, posix, REG_EXTENDED) != 0)
        return fail_at(cms->error, pattern, "the pattern '%s' is not supported; list the tests",
                       excerpt(span_of(pattern->text)).text);
    for (size_t i = 0; i < cms->task->test_count; i++)
        holds[i] = regexec(&compiled, cms->task->tests[i].name, 1, &match, 0) == 0 && !match.rm_so;
    regfree(&compiled);
    return true;
}

/* A subtask's tests are the next so many, those that a pattern matches, or a list. */
static bool mark_tests(struct cms *cms, const struct node *which, size_t *next, bool *holds)
{
    double number = 0;
    bool is_list = which->kind == NODE_LIST;
    if (which->text && (which->quoted || !number_parse(which->text, &number)))
        return mark_matching(cms, which, holds);
    for (size_t i = 0; is_list && i < which->count; i++) {
        const char *name = which->items[i].text;
        if (!name || !number_parse(name, &number) || number < 0 ||
            number >= (double)cms->task->test_count)
            return fail_at(cms->error, &which->items[i], "this is not one of the tests");
        holds[(size_t)number] = true;
    }
    if (!is_list && (number < 1 || number > (double)(cms->task->test_count - *next)))
        return fail_at(cms->error, which, "the subtasks' sizes do not fit n_input");
    for (size_t i = 0; !is_list && i < (size_t)number; i++)
        holds[(*next)++] = true;
    if (!is_list)
        cms_mark_by_number(holds, cms->task->test_count);
    return true;
}

static bool add_subtasks(struct cms *cms, bool adds_up)
{
    struct task *task = cms->task;
    const struct gen_tests *list = &cms->list;
    if (!import_subtasks(task, list->subtasks, list->subtask_count, cms->error))
        return false;
    for (size_t i = 0; adds_up && i < task->scoring.group_count; i++)
        task->scoring.groups[i].rule.aggregation = AGGREGATE_SUM;
    return true;
}

static bool read_score_type(struct cms *cms, const struct node *type)
{
    struct task *task = cms->task;
    const char *name = type->text ? type->text : "";
    struct node list;
    size_t next = 0;
    /* task-maker writes Sum with a list of subtasks, where CMS has the points of one test. */
    bool adds_up = strcmp(name, "Sum") == 0;
    if (adds_up && node_get(&cms->root, "score_type_parameters")->kind != NODE_LIST) {
        double points = 0;
        bool read =
            node_number(&cms->root, "score_type_parameters", 0, MOST_POINTS, &points, cms->error);
        for (size_t i = 0; i < task->test_count; i++)
            task->tests[i].points = points;
        return read;
    }
    /* Without partial credit, a product is a minimum. */
    if (!adds_up && strcmp(name, "GroupMin") != 0 &&
        (strcmp(name, "GroupMul") != 0 || task_has(task, task_judging_role(task))))
        return fail_unsupported_at(cms->error, type, "this score_type");
    if (!node_list(&cms->root, "score_type_parameters", &list, cms->error))
        return false;
    const struct test_set *listed =
        cms->list.subtask_count == list.count ? cms->list.subtasks : NULL;
    cms->list.subtasks = NULL;
    cms->list.subtask_count = 0;
    for (size_t i = 0; i < list.count; i++) {
        const struct node *entry = &list.items[i];
        bool is_pair = entry->kind == NODE_LIST && entry->count >= 2;
        const struct node *points = is_pair ? &entry->items[0] : node_get(entry, "max_score");
        const struct node *which = is_pair ? &entry->items[1] : node_get(entry, "testcases");
        if (!points || !points->text || !which)
            return fail_at(cms->error, entry, "expected [points, tests], such as [30, 5]");
        struct test_set *subtask =
            cms_add_subtask(task, &cms->list, entry, points->text, cms->error);
        if (!subtask || !mark_tests(cms, which, &next, subtask->holds))
            return false;
        subtask->validate = listed ? listed[i].validate : NULL;
    }
    return add_subtasks(cms, adds_up);
}

/* task-maker adds up the tests of a lone subtask, or those of each if score_type says sum. */
static bool add_listed_subtasks(struct cms *cms, const struct node *type)
{
    struct task *task = cms->task;
    const struct gen_tests *list = &cms->list;
    bool adds_up = cms->is_of_task_maker &&
                   (type && type->text ? text_is_among(type->text, NODE_KEYS("sum", "GroupSum"))
                                       : list->subtask_count == 1);
    import_note(task, "points are those of the subtasks in %s", import_name(task, list->path));
    for (size_t i = 0; !cms->is_of_task_maker && i < list->subtask_count; i++)
        cms_mark_by_number(list->subtasks[i].holds, list->count);
    return add_subtasks(cms, adds_up);
}

/* A task may be handed on without gen/. Only the task.yaml that task-maker wrote then has its
 * subtasks. */
static bool use_written_subtasks(struct cms *cms)
{
    struct task *task = cms->task;
    return !cms->is_of_task_maker || !folder_has(task->origin.folder, "task.yaml") ||
           import_find(task, NODE_KEYS("gen/cases.gen", "gen/GEN")) ||
           node_load(import_path(task, "task.yaml"), &task->arena, &cms->root, cms->error);
}

static bool read_task(struct task *task, struct error *error)
{
    struct cms cms = {.task = task,
                      .is_of_task_maker = folder_has(task->origin.folder, "task.yaml.orig"),
                      .error = error};
    const char *settings = import_path(task, cms.is_of_task_maker ? "task.yaml.orig" : "task.yaml");
    double declared = -1;
    double total = 100;
    task->origin.format = "cms";
    if (import_find(task, NODE_KEYS("managers/generator*")) &&
        !folder_has(task->origin.folder, "input"))
        return fail_unsupported(error, settings, "a new input for each contestant, as Terry has");
    if (!node_load(settings, &task->arena, &cms.root, error) || !read_settings(&cms) ||
        !read_programs(&cms) || !use_written_subtasks(&cms) ||
        !node_number(&cms.root, "n_input", 0, TASK_MOST_TESTS, &declared, error) ||
        !node_number(&cms.root, "total_value", 0, MOST_POINTS, &total, error))
        return false;
    /* task-maker rounds only what it prints. */
    if (!cms.is_of_task_maker && node_get(&cms.root, "score_precision") &&
        !import_rounding(task, &cms.root, ROUND_TOTAL, error))
        return false;
    const struct node *type = node_get(&cms.root, "score_type");
    add_solutions(task);
    if (type && node_get(&cms.root, "score_type_parameters") && declared >= 0) {
        /* CMS then ignores the list, which serves only to make the tests. */
        if (!folder_has(task->origin.folder, "input") &&
            !cms_read_test_list(task, &cms.list, error))
            return false;
        import_note(task, "points are from score_type_parameters");
        /* 0 is task-maker's number for a test whose subtask is not known. */
        const struct node *subtasks = node_get(&cms.root, "score_type_parameters");
        if (cms.list.subtask_count && cms.list.subtasks[0].validate &&
            cms.list.subtask_count != subtasks->count)
            cms.list.validator.args = arena_format(&task->arena, "%s 0", cms.list.validator.args);
        return add_tests(&cms, declared) && read_score_type(&cms, type);
    }
    if (type && !cms.is_of_task_maker)
        import_note(task, "as in CMS, score_type needs score_type_parameters and n_input to count");
    if (!cms_read_test_list(task, &cms.list, error))
        return false;
    if (cms.list.path && declared >= 0 && declared != (double)cms.list.count)
        return fail(error, STATUS_USAGE, "%s lists %zu tests, but n_input in task.yaml is %g",
                    cms.list.path, cms.list.count, declared);
    if (!add_tests(&cms, cms.list.path ? (double)cms.list.count : declared))
        return false;
    if (cms.list.subtask_count)
        return add_listed_subtasks(&cms, type);
    for (size_t i = 0; i < task->test_count; i++)
        task->tests[i].points = total / (double)task->test_count;
    import_note(task, "the tests share %s points equally", points_text(total).text);
    return true;
}

static bool read_cms(struct task *task, struct error *error)
{
    return read_task(task, error) && cms_read_checks(task, error);
}

static const struct language_flags flags[] = {
    {.language = "cpp", .extension = ".C"},
    {.language = "java", .run = "-Deval=true"},
    {0},
};

const struct importer cms_importer = {is_cms, read_cms, "EVAL", flags};
