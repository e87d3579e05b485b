/* Writes pack.yaml, in block style so that a change shows as a small diff. */
#include "judge/task/manifest.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/task/membership.h"
#include "judge/task/units.h"
#include "judge/task/yaml_quote.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

struct writer {
    struct buffer text;
    const char *folder;
    int indent;
    bool opens_item;     /* the next key is the first of a list's item */
    const char *heading; /* written before the next key, so that no section is empty */
    bool failed;
    struct error *error;
};

static void add_scalar(struct writer *writer, const char *text)
{
    AUTO_FREE char *scalar = quote_yaml_if_needed(text);
    if (scalar)
        buffer_add_text(&writer->text, scalar);
    else
        error_set(writer->error, STATUS_USAGE, "'%s' is not UTF-8, so a pack cannot record it",
                  excerpt(span_of(text)).text);
    writer->failed |= !scalar;
}

static void open_line(struct writer *writer)
{
    if (writer->heading)
        buffer_format(&writer->text, "%s:\n", writer->heading);
    buffer_format(&writer->text, "%*s", writer->indent, writer->opens_item ? "- " : "");
    writer->heading = NULL;
    writer->opens_item = false;
}

/* A NULL heading returns to the top level. */
static void open_section(struct writer *writer, const char *heading)
{
    writer->heading = heading;
    writer->indent = heading ? 2 : 0;
}

static void open_item(struct writer *writer)
{
    writer->indent = 4;
    writer->opens_item = true;
}

static void open_mapping(struct writer *writer, const char *key)
{
    open_line(writer);
    add_scalar(writer, key);
    buffer_add_text(&writer->text, ":\n");
    writer->indent += 2;
}

static void put(struct writer *writer, const char *key, const char *value)
{
    if (!value)
        return;
    open_line(writer);
    add_scalar(writer, key);
    buffer_add_text(&writer->text, ": ");
    add_scalar(writer, value);
    buffer_add_char(&writer->text, '\n');
}

static void put_flag(struct writer *writer, const char *key, bool value)
{
    put(writer, key, value ? "true" : NULL);
}

/* With the fewest digits that read back as the same double. */
static void put_number(struct writer *writer, const char *key, double value)
{
    for (int digits = 15; digits <= 17; digits++) {
        AUTO_FREE char *text = xformat("%.*g", digits, value);
        if (digits == 17 || strtod(text, NULL) == value) {
            put(writer, key, text);
            return;
        }
    }
}

static void put_list(struct writer *writer, const char *key, const struct words *values)
{
    if (values->count == 0)
        return;
    open_line(writer);
    buffer_format(&writer->text, "%s:\n", key);
    for (size_t i = 0; i < values->count; i++) {
        buffer_format(&writer->text, "%*s- ", writer->indent + 2, "");
        add_scalar(writer, values->items[i]);
        buffer_add_char(&writer->text, '\n');
    }
}

static const char *path_below(const char *path, const char *folder)
{
    if (!path || !folder || !text_starts_with(path, folder))
        return NULL;
    const char *rest = path + strlen(folder);
    const char *name = rest + strspn(rest, "/");
    return (name > rest || text_ends_with(folder, "/")) && path_stays_inside(name) ? name : NULL;
}

static void put_path(struct writer *writer, const char *key, const char *path)
{
    if (!path)
        return;
    const char *name =
        text_starts_with(path, LIBRARY_PREFIX) ? path : path_below(path, writer->folder);
    AUTO_FREE char *real_path = name ? NULL : realpath(path, NULL);
    AUTO_FREE char *real_folder = name ? NULL : realpath(writer->folder, NULL);
    name = name ? name : path_below(real_path, real_folder);
    if (!name) {
        error_set(writer->error, STATUS_FAULT, "the %s %s lies outside the pack", key, path);
        writer->failed = true;
    }
    put(writer, key, name);
}

static void put_comparison(struct writer *writer, const struct comparison *comparison)
{
    if (comparison->kind != COMPARE_TOKENS) {
        put(writer, "compare", comparison_names[comparison->kind]);
        return;
    }
    open_mapping(writer, "compare");
    put(writer, "kind", comparison_names[comparison->kind]);
    if (comparison->has_absolute)
        put_number(writer, "absolute", comparison->absolute);
    if (comparison->has_relative)
        put_number(writer, "relative", comparison->relative);
    put_flag(writer, "ignore_case", comparison->ignore_case);
    put_flag(writer, "by_line", comparison->by_line);
    put_flag(writer, "exact_space", comparison->exact_space);
    writer->indent -= 2;
}

static void put_limits(struct writer *writer, const struct task *task)
{
    const struct limits *limits = &task->running.limits;
    open_section(writer, "limits");
    put(writer, "time", limits->time ? time_text(limits->time).text : NULL);
    put(writer, "wall", limits->wall ? time_text(limits->wall).text : NULL);
    put(writer, "move", limits->move ? time_text(limits->move).text : NULL);
    put(writer, "memory", limits->memory ? size_text(limits->memory).text : NULL);
    put(writer, "stack", limits->stack ? size_text(limits->stack).text : NULL);
    put(writer, "output", limits->output ? size_text(limits->output).text : NULL);
    open_section(writer, "allowances");
    for (size_t i = 0; i < task->running.allowance_count; i++) {
        const struct allowance *allowance = &task->running.allowances[i];
        open_mapping(writer, allowance->language);
        if (allowance->time_factor >= 0)
            put_number(writer, "time_factor", allowance->time_factor);
        if (allowance->extra_time >= 0)
            put(writer, "extra_time", time_text(allowance->extra_time).text);
        if (allowance->extra_memory >= 0)
            put(writer, "extra_memory", size_text(allowance->extra_memory).text);
        writer->indent -= 2;
    }
}

static void put_program(struct writer *writer, const struct program *program)
{
    if (!program->source)
        return;
    put_path(writer, "source", program->source);
    put(writer, "args", program->args);
    put(writer, "strict", program->strict);
    if (program->protocol != PROTOCOL_TESTLIB)
        put(writer, "protocol", protocol_names[program->protocol]);
}

static void put_programs(struct writer *writer, const char *key, const struct program *programs,
                         size_t count)
{
    open_section(writer, key);
    for (size_t i = 0; i < count; i++) {
        open_item(writer);
        put_program(writer, &programs[i]);
    }
}

static void put_grader(struct writer *writer, const struct grader *grader)
{
    if (grader->count == 0)
        return;
    open_section(writer, "grader");
    put(writer, "module", grader->module);
    put_flag(writer, "optional", grader->optional);
    open_mapping(writer, "files");
    for (size_t i = 0; i < grader->count; i++) {
        open_item(writer);
        writer->indent += 2;
        put_path(writer, "file", grader->files[i].path);
        put(writer, "name", grader->files[i].name);
        put(writer, "language", grader->files[i].language);
    }
}

static void put_statements(struct writer *writer, const struct task *task)
{
    open_section(writer, task->showing.statement_language ? "statement" : NULL);
    put_path(writer, task->showing.statement_language ?: "statement", task->showing.statement);
    for (size_t i = 0; task->showing.statement && i < task->showing.translations.count; i++)
        put_path(writer, task->showing.translations.items[i].language,
                 task->showing.translations.items[i].text);
    open_section(writer, NULL);
}

static void put_description(struct writer *writer, const struct translations *texts)
{
    bool by_language = texts->count > 0 && texts->items[0].language;
    if (by_language)
        open_mapping(writer, "description");
    for (size_t i = 0; i < texts->count; i++)
        put(writer, texts->items[i].language ?: "description", texts->items[i].text);
    writer->indent -= by_language ? 2 : 0;
}

static void put_settings(struct writer *writer, const struct task *task)
{
    buffer_format(&writer->text, "format: %d\n", MANIFEST_FORMAT);
    put(writer, "name", task->name);
    /* The other types follow from the programs. */
    put(writer, "type",
        task->running.type == TASK_OUTPUT_ONLY ? task_type_names[task->running.type] : NULL);
    put(writer, "title", task->showing.title);
    put(writer, "credit", task->showing.credit);
    put(writer, "bundled", task->origin.bundled);
    buffer_format(&writer->text, "seed: %" PRIu64 "\n", task->making.seed);
    put_statements(writer, task);
    put_path(writer, "invalid", task->making.invalid);
    if (task->running.processes > 1)
        put_number(writer, "processes", task->running.processes);
    put_flag(writer, "fifos", task->running.fifos);
    if (task->running.passes)
        put_number(writer, "passes", task->running.passes);
    put_comparison(writer, &task->running.comparison);
    put_limits(writer, task);
    open_section(writer, "io");
    put(writer, "mode", io_mode_names[task->running.io]);
    put(writer, "input", task->running.input_name);
    put(writer, "output", task->running.output_name);
    for (int role = 0; role < ROLE_COUNT; role++) {
        open_section(writer, role_names[role]);
        put_program(writer, task_program(task, role));
    }
    put_grader(writer, &task->running.grader);
    put_programs(writer, "more_validators", task->making.more_validators,
                 task->making.more_validator_count);
    put_programs(writer, "more_checkers", task->running.more_checkers,
                 task->running.more_checker_count);
    open_section(writer, NULL);
    put_flag(writer, "validator_left_out", task->making.validator_left_out);
    put_list(writer, "defines", &task->running.defines);
    put_list(writer, "stress", &task->making.stress);
    put_list(writer, "oracle_inputs", &task->making.oracle_inputs);
}

static const char *group_name(const struct task *task, int group)
{
    return group == NO_GROUP ? NULL : task->scoring.groups[group].name;
}

static void put_group(struct writer *writer, const struct task *task, const struct group *group)
{
    AUTO_WORDS struct words depends = {0};
    for (size_t i = 0; i < group->depend_count; i++)
        words_add(&depends, group_name(task, group->depends[i]));
    AUTO_WORDS struct words included = {0};
    for (int i = 0; i < (int)task->scoring.group_count; i++)
        if (group_includes(task, (int)(group - task->scoring.groups), i))
            words_add(&included, group_name(task, i));
    open_item(writer);
    put(writer, "name", group->name);
    put(writer, "scoring", aggregation_names[group->scoring]);
    put(writer, "parent", group_name(task, group->parent));
    put_list(writer, "depends", &depends);
    put_list(writer, "include", &included);
    put(writer, "validate", group->validate);
    put_description(writer, &group->description);
    put_flag(writer, "optional", group->optional);
}

static void put_verdicts(struct writer *writer, const char *key, unsigned verdicts)
{
    AUTO_WORDS struct words names = {0};
    add_verdict_names(&names, verdicts);
    if (names.count == 1)
        put(writer, key, names.items[0]);
    else
        put_list(writer, key, &names);
}

static void put_submission(struct writer *writer, const struct known_submission *known)
{
    open_item(writer);
    put_path(writer, "file", known->file);
    put(writer, "with", known->with);
    put_verdicts(writer, "verdict", known->verdicts);
    put_verdicts(writer, "permitted", known->permitted);
    put_verdicts(writer, "required", known->required);
    if (known->has_score)
        put_number(writer, "score", known->score);
    if (known->group_count)
        open_mapping(writer, "groups");
    for (size_t i = 0; i < known->group_count; i++) {
        AUTO_WORDS struct words names = {0};
        add_verdict_names(&names, known->groups[i].verdicts);
        AUTO_FREE char *list = words_join(&names, ", ");
        open_line(writer);
        add_scalar(writer, known->groups[i].group);
        buffer_format(&writer->text, names.count == 1 ? ": %s\n" : ": [%s]\n", list);
    }
}

/* A key of its own, which a release that knows one group for each test refuses. */
static void put_memberships(struct writer *writer, const struct task *task, const struct test *test)
{
    if (test_group_count(test) == 1) {
        put(writer, "group", group_name(task, test->group));
        put_number(writer, "points", test->points);
        return;
    }
    open_mapping(writer, "groups");
    for (size_t i = 0; i < test->membership_count; i++)
        put_number(writer, group_name(task, test->memberships[i].group),
                   test->memberships[i].points);
    writer->indent -= 2;
}

static void put_test(struct writer *writer, const struct task *task, const struct test *test)
{
    open_item(writer);
    put(writer, "name", test->name);
    put_flag(writer, "sample", test->sample);
    put_memberships(writer, task, test);
    if (test->full_marks > 0)
        put_number(writer, "full_marks", test->full_marks);
    put(writer, "time", test->time ? time_text(test->time).text : NULL);
    put(writer, "memory", test->memory ? size_text(test->memory).text : NULL);
    put(writer, "generate", test->generate);
    put_path(writer, "generator", test->generator);
    put(writer, "checker_args", test->checker_args);
    if (test->comparison)
        put_comparison(writer, test->comparison);
    put_path(writer, "input", test->input);
    put(writer, "input_sha256", test->input_digest.hex[0] ? test->input_digest.hex : NULL);
    put_path(writer, "answer", test->answer);
    put(writer, "answer_sha256", test->answer_digest.hex[0] ? test->answer_digest.hex : NULL);
}

bool save_pack_manifest(const struct task *task, const char *folder, struct error *error)
{
    struct writer writer = {.folder = folder, .error = error};
    put_settings(&writer, task);
    open_section(&writer, "groups");
    for (size_t i = 0; i < task->scoring.group_count; i++)
        put_group(&writer, task, &task->scoring.groups[i]);
    open_section(&writer, "submissions");
    for (size_t i = 0; i < task->making.submission_count; i++)
        put_submission(&writer, &task->making.submissions[i]);
    open_section(&writer, "tests");
    for (size_t i = 0; i < task->test_count; i++)
        put_test(&writer, task, &task->tests[i]);
    AUTO_FREE char *path = path_join(folder, PACK_MANIFEST);
    bool saved = !writer.failed && file_replace(path, writer.text.data, writer.text.size, error);
    buffer_free(&writer.text);
    return saved;
}
