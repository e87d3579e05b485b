#include "judge/cli/setter.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/formats/load.h"
#include "judge/formats/override.h"
#include "judge/make/open_tests.h"
#include "judge/make/sample_dialogues.h"
#include "judge/report/terminal.h"
#include "judge/sandbox/interrupt.h"
#include "judge/statement/printing.h"
#include "judge/statement/samples.h"
#include "judge/task/contest_file.h"
#include "judge/task/units.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

struct booklet {
    const char *language, *class_name, *output;
    bool duplex;
    struct words with;
    struct pool_options options;
    struct arena arena;
    struct contest_file contest;
    struct pool pool; /* opened only if a sample or a time limit has yet to be made */
    bool has_pool;
    struct task *tasks;
    size_t task_count;
    struct statement *statements;
    size_t count;
};

static void booklet_free(struct booklet *booklet)
{
    for (size_t i = 0; i < booklet->task_count; i++)
        task_free(&booklet->tasks[i]);
    if (booklet->has_pool)
        pool_close(&booklet->pool);
    contest_file_free(&booklet->contest);
    arena_free(&booklet->arena);
    words_free(&booklet->with);
}

static bool need_pool(struct booklet *booklet, struct error *error)
{
    bool was_open = booklet->has_pool;
    booklet->has_pool = true;
    return was_open || pool_open(&booklet->pool, &booklet->options, error);
}

static bool make_samples(struct booklet *booklet, struct task *task, struct error *error)
{
    AUTO_FREE bool *wanted = xcalloc(task->test_count + 1, sizeof *wanted);
    bool missing = false;
    for (size_t i = 0; i < task->test_count; i++) {
        const struct test *test = &task->tests[i];
        wanted[i] = test->sample;
        missing |= test->sample && task->making.is_unmade &&
                   (!test->input || (!test->answer && shows_answers(task)));
        missing |= lacks_dialogue(task, test);
    }
    return !missing ||
           (need_pool(booklet, error) && open_tests(&booklet->pool, task, wanted, error) &&
            record_dialogues(&booklet->pool, task, error));
}

static bool is_in_class(const struct booklet *booklet, const char *entry, const struct task *task)
{
    const struct node *list = node_get(booklet->contest.classes, booklet->class_name);
    for (size_t i = 0; i < (list->text ? 1 : list->count); i++) {
        const char *name = list->text ?: list->items[i].text;
        if (name && (strcmp(name, entry) == 0 || strcmp(name, task->name) == 0))
            return true;
    }
    return false;
}

static bool add_statement(struct booklet *booklet, struct task *task, struct error *error)
{
    struct statement *all = NULL;
    size_t count = 0;
    if (!statements_read(task, booklet->language, &booklet->arena, &all, &count, error))
        return false;
    if (all->kind == STATEMENT_NONE)
        return fail(error, STATUS_USAGE,
                    "%s has no statement: write one, and add 'statement: statement.md' to its "
                    "manifest",
                    task->name);
    if (!statements_demand(all, count, booklet->language, error)) {
        if (!booklet->contest.path)
            return false;
        print_message("%s, so the booklet has the one in %s", error->text, all->language);
    }
    *ARENA_APPEND(&booklet->arena, booklet->statements, booklet->count) = *all;
    struct statement *statement = &booklet->statements[booklet->count - 1];
    if (statement->kind != STATEMENT_MARKDOWN)
        return true;
    if (statement->fault)
        return fail(error, STATUS_USAGE, "%s", statement->fault);
    if (!headings_know(&statement->headings, statement->language))
        print_message("%s: there are no headings in %s, so they are in English; add yours to "
                      "~/.config/assize/headings.yaml",
                      task->name, statement->language);
    statement_complete(statement);
    return ((task->making.time_rule.factor == 0 && !task_is_unbounded(task)) ||
            (need_pool(booklet, error) && settle_scores_and_time(&booklet->pool, task, error))) &&
           (!statement_has(statement, ELEMENT_SAMPLES) || make_samples(booklet, task, error));
}

static bool add_problem(struct booklet *booklet, const char *path,
                        const struct listed_problem *listed, struct error *error)
{
    struct task *task = &booklet->tasks[booklet->task_count++];
    if (!(may_hold_tests(path)
              ? (listed && listed->is_bare ? load_bare : load_pack)(path, task, error)
              : load_problem(path, &booklet->with, task, error)) ||
        (listed && !override_by_contest(task, listed, error)))
        return false;
    return (listed && booklet->class_name && !is_in_class(booklet, listed->written, task)) ||
           add_statement(booklet, task, error);
}

static bool gather(struct booklet *booklet, const char *operand, struct error *error)
{
    struct contest_file *contest = &booklet->contest;
    if (names_a_contest(operand) && !contest_file_read(operand, contest, error))
        return false;
    if (booklet->class_name && !node_get(contest->classes, booklet->class_name))
        return fail(error, STATUS_USAGE, "--class: %s has no class '%s'", operand,
                    booklet->class_name);
    if (booklet->with.count > 0 && (contest->path || may_hold_tests(operand)))
        return fail(error, STATUS_USAGE, "--with is for one problem, and not a pack or a contest");
    booklet->tasks =
        arena_keep(&booklet->arena, xcalloc(contest->problem_count + 1, sizeof *booklet->tasks));
    if (!contest->path)
        return add_problem(booklet, operand, NULL, error);
    for (size_t i = 0; i < contest->problem_count; i++)
        if (!add_problem(booklet, contest->problems[i].path, &contest->problems[i], error))
            return false;
    return booklet->count > 0 || fail(error, STATUS_USAGE, "%s lists no problem to print", operand);
}

static bool spare_sources(const struct booklet *booklet, struct error *error)
{
    AUTO_FREE char *output = realpath(booklet->output, NULL);
    for (size_t i = 0; output && i < booklet->count; i++) {
        AUTO_FREE char *source = realpath(booklet->statements[i].path, NULL);
        if (source && strcmp(source, output) == 0)
            return fail(error, STATUS_USAGE, "%s is the statement itself; give -o another name",
                        booklet->output);
    }
    return true;
}

/* Nobody asked for this name, so it may replace only a page that assize wrote. */
static bool name_output(struct booklet *booklet, struct error *error)
{
    AUTO_FREE char *stem = booklet->contest.path ? path_stem(booklet->contest.path) : NULL;
    AUTO_BUFFER struct buffer old = {0};
    booklet->output =
        arena_format(&booklet->arena, "%s.html", stem ?: path_name(booklet->tasks->name));
    return !is_file(booklet->output) ||
           (file_read(booklet->output, GIB, &old, error) &&
            strstr(buffer_text(&old), HANDOUT_SIGN)) ||
           fail(error, STATUS_USAGE, "%s is not a statement that assize wrote; give -o a name",
                booklet->output);
}

static bool typeset(struct booklet *booklet, bool as_pdf, struct buffer *result,
                    struct error *error)
{
    const struct contest_file *contest = &booklet->contest;
    for (size_t i = 0; i < booklet->count; i++) {
        const struct statement *statement = &booklet->statements[i];
        if (statement->kind == STATEMENT_PDF && as_pdf && !contest->path)
            return file_read(statement->path, GIB, result, error);
        if (statement->kind != STATEMENT_MARKDOWN)
            return fail(error, STATUS_USAGE, "%s is %s, and assize typesets only Markdown",
                        statement->path, statement->kind == STATEMENT_PDF ? "a PDF" : "LaTeX");
    }
    AUTO_FREE char *stem = contest->path ? path_stem(contest->path) : NULL;
    struct handout handout = {.statements = booklet->statements,
                              .count = booklet->count,
                              .cover = contest->title ?: stem,
                              .language = booklet->language ?: booklet->statements->language};
    if (booklet->class_name)
        handout.subtitle =
            arena_format(&booklet->arena, "%s %s",
                         heading(&booklet->statements->headings, handout.language, "class"),
                         booklet->class_name);
    return as_pdf ? print_pdf(handout, booklet->duplex, result, error)
                  : print_html(&handout, result, error);
}

static bool run_statement(int argc, char **argv, enum status *status, struct error *error)
{
    __attribute__((cleanup(booklet_free))) struct booklet booklet = {
        .options = {.jobs = 1, .reuse = REUSE_TOOLS}};
    AUTO_WORDS struct words operands = {0};
    const struct option_spec specs[] = {
        TEXT_OPTION("-o --output", booklet.output),
        TEXT_OPTION("--language", booklet.language),
        TEXT_OPTION("--class", booklet.class_name),
        {.name = "--with", .kind = OPTION_TEXTS, .value = &booklet.with},
        {.name = "--duplex", .kind = OPTION_FLAG, .value = &booklet.duplex},
        {.name = "--limits-only", .kind = OPTION_FLAG, .value = &booklet.options.limits_only},
    };
    if (!options_parse(argc, argv, specs, COUNT_OF(specs), &operands, error))
        return false;
    if (operands.count != 1)
        return fail_usage("statement", "a PROBLEM, PACK or CONTEST", error);
    const char *extension = booklet.output ? path_extension(booklet.output) : ".html";
    bool as_pdf = strcasecmp(extension, ".pdf") == 0;
    if (!as_pdf && strcasecmp(extension, ".html") != 0)
        return fail(error, STATUS_USAGE, "-o: %s must end in .html or .pdf", booklet.output);
    if (booklet.duplex && !as_pdf)
        return fail(error, STATUS_USAGE, "--duplex is for a .pdf");

    AUTO_BUFFER struct buffer result = {0};
    interrupt_catch();
    if (!gather(&booklet, operands.items[0], error) ||
        !(booklet.output ? spare_sources(&booklet, error) : name_output(&booklet, error)))
        return false;
    AUTO_FREE char *folder = path_parent(booklet.output);
    if (!typeset(&booklet, as_pdf, &result, error) || !interrupt_check(error) ||
        !folder_make(folder, error) ||
        !file_replace(booklet.output, result.data, result.size, error))
        return false;
    print_styled(stdout, STYLE_PLAIN, "%s: %zu statement%s\n", booklet.output, booklet.count,
                 plural_s(booklet.count));
    *status = STATUS_OK;
    return true;
}

COMMAND(statement, .summary = "write the statement that contestants are handed, as HTML or PDF",
        .run = run_statement,
        .help = "Examples:\n"
                "  assize statement " EXAMPLE_PROBLEM " -o statement.html\n"
                "  assize statement pack --language ro -o enunt.pdf\n"
                "  assize statement contest.yaml -o booklet.pdf\n\n"
                "Usage: assize statement PROBLEM|PACK|CONTEST [OPTION]...\n\n"
                "Typesets a Markdown statement, with its pictures and mathematics. The limits,\n"
                "file names, subtasks and samples come from the manifest. A contest becomes one\n"
                "booklet with a cover page.\n\n"
                "Options:\n"
                "  -o, --output FILE a .html page that needs no other file, or a .pdf, which\n"
                "                    needs Chromium on PATH or in ASSIZE_BROWSER\n"
                "                    (default: NAME.html)\n"
                "  --language CODE   such as en or ro (default: the first in the manifest)\n"
                "  --class NAME      only the problems of this class of the contest\n"
                "  --duplex          start each problem of a .pdf booklet on a new sheet\n"
                "  --with GROUP      list this optional group too; may be repeated\n"
                "  --limits-only     make missing samples without Landlock\n");
