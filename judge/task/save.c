/* Writes pack.yaml. */
#include "judge/task/manifest.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/task/membership.h"
#include "judge/task/rule_keys.h"
#include "judge/task/save_running.h"
#include "judge/task/units.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char *path_below(const char *path, const char *folder)
{
    if (!path || !folder || !text_starts_with(path, folder))
        return NULL;
    const char *rest = path + strlen(folder);
    const char *name = rest + strspn(rest, "/");
    return (name > rest || text_ends_with(folder, "/")) && path_stays_inside(name) ? name : NULL;
}

/* A pack names its files from its own folder. */
static char *name_in_pack(struct writer *writer, const char *path)
{
    const char *folder = writer->context;
    const char *name = text_starts_with(path, LIBRARY_PREFIX) ? path : path_below(path, folder);
    AUTO_FREE char *real_path = name ? NULL : realpath(path, NULL);
    AUTO_FREE char *real_folder = name ? NULL : realpath(folder, NULL);
    name = name ? name : path_below(real_path, real_folder);
    if (!name) {
        error_set(writer->error, STATUS_FAULT, "%s lies outside the pack", path);
        writer->failed = true;
    }
    return name ? xstrdup(name) : NULL;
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
    put(writer, "title", task->showing.title);
    put(writer, "credit", task->showing.credit);
    put(writer, "bundled", task->origin.bundled);
    buffer_format(&writer->text, "seed: %" PRIu64 "\n", task->making.seed);
    put_statements(writer, task);
    put_path(writer, "attachments", task->showing.attachments);
    put_path(writer, "input", task->making.description);
    if (task->making.description)
        put_number(writer, "families", task->making.families);
    put_path(writer, "invalid", task->making.invalid);
    put_running(writer, &task->running);
    for (int role = 0; role < ROLE_COUNT; role++) {
        open_section(writer, role_names[role]);
        if (!(ROLE_BIT(role) & JUDGING_ROLES))
            put_program(writer, task_program(task, role));
    }
    put_programs(writer, "more_validators", task->making.more_validators,
                 task->making.more_validator_count);
    open_section(writer, NULL);
    put_flag(writer, "validator_left_out", task->making.validator_left_out);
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
    put(writer, "scoring", aggregation_names[group->rule.aggregation]);
    put_rule(writer, &group->rule);
    put(writer, "parent", group_name(task, group->parent));
    put_list(writer, "depends", &depends);
    put_list(writer, "include", &included);
    put(writer, "validate", group->validate);
    put_description(writer, &group->description);
    put_flag(writer, "optional", group->optional);
}

static void put_scoring(struct writer *writer, const struct task *task)
{
    const struct scoring *scoring = &task->scoring;
    enum aggregation aggregation = scoring->root.rule.aggregation;
    put(writer, "scoring", aggregation ? aggregation_names[aggregation] : NULL);
    put_rule(writer, &scoring->root.rule);
    put(writer, "checker_points",
        scoring->checker_points ? checker_points_names[scoring->checker_points] : NULL);
    put_path(writer, "scorer", scoring->scorer);
    open_section(writer, "groups");
    for (size_t i = 0; i < scoring->group_count; i++)
        put_group(writer, task, &scoring->groups[i]);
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
    put_flag(writer, "by_answer", test->has_no_worth);
    put(writer, "time", test->time ? time_text(test->time).text : NULL);
    put(writer, "memory", test->memory ? size_text(test->memory).text : NULL);
    put(writer, "generate", test->generate);
    put_path(writer, "generator", test->generator);
    if (test->redraws)
        put_number(writer, "redraws", (double)test->redraws);
    put(writer, "checker_args", test->checker_args);
    if (test->comparison)
        put_comparison(writer, test->comparison);
    put_path(writer, "input", test->input);
    put(writer, "input_sha256", test->input_digest.hex[0] ? test->input_digest.hex : NULL);
    put_path(writer, "answer", test->answer);
    put(writer, "answer_sha256", test->answer_digest.hex[0] ? test->answer_digest.hex : NULL);
    put_path(writer, "shown_answer", test->public_files[SHOWN_ANSWER]);
    put_path(writer, "player", test->player);
}

bool save_pack_manifest(const struct task *task, const char *folder, struct error *error)
{
    struct writer writer = {.name_file = name_in_pack, .context = folder, .error = error};
    put_settings(&writer, task);
    put_scoring(&writer, task);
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
