#include "judge/formats/import/python_2.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/source/flatten.h"
#include "judge/source/tokens.h"
#include "judge/task/install.h"

#include <string.h>

static bool is_marked(const char *source)
{
    return source && text_ends_with(source, ".py2");
}

bool import_as_python_2(struct task *task, const char **source, struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    const char *suffix = text_ends_with(*source, ".py") ? "2" : ".py2";
    return is_marked(*source) || (flatten_python_as(*source, "python2", &text, error) &&
                                  (*source = import_copy_path(task, *source, suffix, error)) &&
                                  file_write(*source, buffer_text(&text), text.size, error));
}

/* Such as `print x` or `print >>file`, which cannot run in Python 3. */
static bool has_print_statement(const char *text)
{
    static const char *const operators[] = {"if", "else", "for",    "in",   "is",    "not", "and",
                                            "or", "as",   "import", "from", "async", NULL};
    struct span before = span_of("");
    for (struct source_token token; token_next(&text, SYNTAX_PYTHON, &token); before = token.text) {
        if (!span_is(before, "print"))
            continue;
        AUTO_FREE char *word = xstrndup(token.text.start, token.text.size);
        if (token.kind == TOKEN_NUMBER || token.kind == TOKEN_STRING ||
            text_starts_with(token.text.start, ">>") ||
            (token.kind == TOKEN_NAME && !text_is_among(word, operators)))
            return true;
    }
    return false;
}

/* cmsMake, and task-maker while it had Python 2, go by the #! line, where `pypy` means version 2.
 * A plain `python` may be either version. */
static bool is_python_2(const char *source)
{
    AUTO_BUFFER struct buffer text = {0};
    struct error ignored;
    if (!source || (*path_extension(source) && !is_python(source)) || !is_file(source) ||
        !file_read(source, MIB, &text, &ignored))
        return false;
    text_tidy(&text);
    const char *at = buffer_text(&text);
    AUTO_FREE char *first = xstrndup(at, text_starts_with(at, "#!") ? strcspn(at, "\n") : 0);
    if (strstr(first, "python3") || strstr(first, "pypy3"))
        return false;
    return strstr(first, "python2") || strstr(first, "pypy") ||
           ((is_python(source) || strstr(first, "python")) && has_print_statement(at));
}

static bool mark(struct task *task, const char **source, struct error *error)
{
    return !is_python_2(*source) || import_as_python_2(task, source, error);
}

bool import_find_python_2(struct task *task, struct error *error)
{
    struct making *making = &task->making;
    bool marked = mark(task, &task->scoring.scorer, error);
    for (int role = 0; marked && role < ROLE_COUNT; role++)
        marked = mark(task, &task_program_to_set(task, role)->source, error);
    for (size_t i = 0; marked && i < making->more_validator_count; i++)
        marked = mark(task, &making->more_validators[i].source, error);
    for (size_t i = 0; marked && i < task->running.more_checker_count; i++)
        marked = mark(task, &task->running.more_checkers[i].source, error);
    for (size_t i = 0; marked && i < making->submission_count; i++)
        marked = mark(task, &making->submissions[i].file, error);
    const char *previous = NULL;
    for (size_t i = 0; marked && i < task->test_count; i++) {
        const char *original = task->tests[i].generator;
        if (i > 0 && original == previous)
            task->tests[i].generator = task->tests[i - 1].generator;
        else
            marked = mark(task, &task->tests[i].generator, error);
        previous = original;
    }
    return marked;
}

/* The first program in Python 2 without which no submission can be judged, or NULL. */
static const char *find_needed(const struct task *task)
{
    const char *judge = task_program(task, task_judging_role(task))->source;
    const struct making *making = &task->making;
    for (size_t i = 0; making->is_unmade && i < task->test_count; i++)
        if (is_marked(task->tests[i].generator))
            return task->tests[i].generator;
    return is_marked(judge)                                        ? judge
           : is_marked(task->scoring.scorer)                       ? task->scoring.scorer
           : making->is_unmade && is_marked(making->solver.source) ? making->solver.source
                                                                   : NULL;
}

bool import_check_python_2(struct task *task, struct error *error)
{
    struct program *validator = &task->making.validator;
    const char *needed = find_needed(task);
    AUTO_LANGUAGES struct languages languages = {0};
    if (!needed && !(task->making.is_unmade && is_marked(validator->source)))
        return true;
    if (!languages_load(&languages, NULL, error))
        return false;
    const struct language *language = language_of(&languages, needed ?: validator->source);
    AUTO_FREE char *tool = language ? install_find_tool(language->run ?: language->compile) : NULL;
    if (tool || !language)
        return true;
    const char *name = import_name(task, needed ?: validator->source);
    /* Without the 2 that its copy was given. */
    AUTO_FREE char *lack =
        xformat("%.*s needs Python 2, which is not installed", (int)strlen(name) - 1, name);
    if (needed)
        return fail(error, STATUS_USAGE, "%s: %s; install the package %s", task->origin.folder,
                    lack, language->package ?: "python2");
    import_note(task, "the validator %s, and so is not used", lack);
    *validator = (struct program){0};
    task->making.validator_left_out = true;
    return true;
}
