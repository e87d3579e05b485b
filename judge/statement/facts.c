#include "judge/statement/facts.h"

#include "judge/statement/faults.h"
#include "judge/statement/input_facts.h"
#include "judge/task/membership.h"
#include "judge/task/units.h"

#include <string.h>

const char *statement_number(const struct statement *statement, const char *number)
{
    return arena_keep(statement->arena,
                      text_replace(number, ".", statement_word(statement, "decimal_point")));
}

static struct fact limit_fact(const struct statement *statement, const char *key,
                              struct unit_text value)
{
    return (struct fact){statement_word(statement, key), statement_number(statement, value.text)};
}

static struct fact stream_fact(const struct statement *statement, const char *key, const char *file)
{
    AUTO_FREE char *stream_key = xformat("standard_%s", key);
    const char *stream = arena_copy(statement->arena, statement_word(statement, stream_key));
    enum io_mode mode = file ? statement->task->running.io : IO_STDIO;
    return (struct fact){statement_word(statement, key),
                         mode == IO_STDIO ? stream
                         : mode == IO_FILES
                             ? file
                             : arena_format(statement->arena, "%s %s %s", file,
                                            statement_word(statement, "or"), stream)};
}

size_t statement_limits(const struct statement *statement, struct fact facts[MOST_FACTS])
{
    const struct task *task = statement->task;
    struct limits limits = task_limits(task, NULL);
    size_t count = 0;
    if (!traits_of(task)->takes_program)
        return 0;
    facts[count++] = limit_fact(statement, "time", time_words(limits.time));
    facts[count++] = limit_fact(statement, "memory", size_words(limits.memory));
    if (task->running.limits.move)
        facts[count++] = limit_fact(statement, "move", time_words(limits.move));
    if (task->running.limits.stack && limits.stack < limits.memory)
        facts[count++] = limit_fact(statement, "stack", size_words(limits.stack));
    if (task->running.grader.count == 0 && !task->running.fifos) {
        facts[count++] = stream_fact(statement, "input", task->running.input_name);
        facts[count++] = stream_fact(statement, "output", task->running.output_name);
    }
    return count;
}

/* What a group's row shows. One that only adds up the groups in it leaves them their own rows. */
static double row_points(const struct task *task, const struct group *group)
{
    bool holds_groups = false;
    for (int above = group->parent; above != NO_GROUP; above = task->scoring.groups[above].parent)
        if (task->scoring.groups[above].rule.aggregation != AGGREGATE_SUM)
            return 0;
    for (size_t i = 0; i < task->scoring.group_count; i++)
        holds_groups |= task->scoring.groups[i].parent == group - task->scoring.groups;
    if (!holds_groups || group->rule.aggregation != AGGREGATE_SUM)
        return group->points;
    double own = 0;
    for (size_t i = 0; i < group->member_count; i++)
        own += group->members[i].points;
    return own;
}

/* The setter's own words, or else the group's conditions. */
static const char *group_text(const struct statement *statement, const struct group *group)
{
    const struct translations *texts = &group->description;
    const char *text =
        texts->count ? texts->items[0].text : statement_group_conditions(statement, group);
    for (size_t i = 0; i < texts->count; i++)
        if (texts->items[i].language && strcmp(texts->items[i].language, statement->language) == 0)
            text = texts->items[i].text;
    return text;
}

static void add_description(struct buffer *row, const struct statement *statement,
                            const struct group *group)
{
    const struct task *task = statement->task;
    const char *text = group_text(statement, group);
    if (!*text && task->making.spec &&
        constraining_group(task, (int)(group - task->scoring.groups)) == NO_GROUP)
        text = statement_word(statement, "unconstrained");
    /* A bar would end the cell. In mathematics, \| is another sign. */
    bool in_math = false;
    for (const char *at = text; *at; at++) {
        bool escaped = at > text && at[-1] == '\\';
        in_math ^= *at == '$' && !escaped;
        if (*at == '|' && !escaped)
            buffer_add_text(row, in_math ? "\\vert " : "\\|");
        else
            buffer_add_char(row, (char)(*at == '\n' ? ' ' : *at));
    }
}

static void add_dependencies(struct buffer *row, const struct task *task, const struct group *group)
{
    for (size_t i = 0; i < group->depend_count; i++) {
        buffer_add_text(row, i ? ", " : "");
        markdown_add_plain(row, task->scoring.groups[group->depends[i]].name);
    }
}

/* The key of the sentence that says how a group is scored. */
static const char *scoring_key(const struct group *group)
{
    static const char *const keys[] = {
        [AGGREGATE_SUM] = "each_test",     [AGGREGATE_ALL] = "all_tests",
        [AGGREGATE_MIN] = "worst_test",    [AGGREGATE_MAX] = "best_test",
        [AGGREGATE_LEAST] = "worst_test",  [AGGREGATE_GREATEST] = "best_test",
        [AGGREGATE_AVERAGE] = "each_test",
    };
    /* No sentence fits a program's rule, nor a group of groups that has a rule of its own. */
    for (size_t i = 0; group->rule.aggregation != AGGREGATE_ALL && i < group->part_count; i++)
        if (group->parts[i].group != NO_GROUP)
            return "";
    return group->rule.scorer_args ? "" : keys[group->rule.aggregation];
}

/* A sentence for each rule, with the names of its subtasks if there are others. */
static void add_scoring(struct buffer *text, const struct statement *statement)
{
    static const char *const keys[] = {"all_tests", "worst_test", "best_test", "each_test"};
    const struct scoring *scoring = &statement->task->scoring;
    for (size_t key = 0; key < COUNT_OF(keys); key++) {
        AUTO_BUFFER struct buffer names = {0};
        bool is_mixed = false;
        for (size_t i = 0; i < scoring->group_count; i++) {
            const struct group *group = &scoring->groups[i];
            if (row_points(statement->task, group) <= 0)
                continue;
            if (strcmp(scoring_key(group), keys[key]) != 0) {
                is_mixed = true;
                continue;
            }
            buffer_add_text(&names, names.size ? ", " : "");
            markdown_add_plain(&names, group->name);
        }
        if (names.size > 0 && is_mixed)
            buffer_format(text, "\n**%s**: %s\n", names.data, statement_word(statement, keys[key]));
        else if (names.size > 0)
            buffer_format(text, "\n%s\n", statement_word(statement, keys[key]));
    }
}

/* A heading and a table, or "" if the task has no subtasks. */
static const char *statement_subtasks(const struct statement *statement)
{
    const struct task *task = statement->task;
    bool any = false, described = false, dependent = false;
    for (size_t i = 0; i < task->scoring.group_count; i++) {
        const struct group *group = &task->scoring.groups[i];
        if (row_points(task, group) <= 0)
            continue;
        any = true;
        described |= *group_text(statement, group) != '\0';
        dependent |= group->depend_count > 0;
    }
    if (!any)
        return "";
    struct buffer text = {0};
    buffer_format(&text, "## %s\n\n| %s | %s |", statement_word(statement, "subtasks"),
                  statement_word(statement, "subtask"), statement_word(statement, "points"));
    if (described)
        buffer_format(&text, " %s |", statement_word(statement, "constraints"));
    if (dependent)
        buffer_format(&text, " %s |", statement_word(statement, "depends"));
    buffer_format(&text, "\n|---|--:|%s%s\n", described ? "---|" : "", dependent ? "---|" : "");
    for (size_t i = 0; i < task->scoring.group_count; i++) {
        const struct group *group = &task->scoring.groups[i];
        double points = row_points(task, group);
        if (points <= 0)
            continue;
        buffer_add_text(&text, "| ");
        markdown_add_plain(&text, group->name);
        buffer_format(&text, " | %s | ", statement_number(statement, points_text(points).text));
        if (described)
            add_description(&text, statement, group);
        buffer_add_text(&text, described ? " | " : "");
        add_dependencies(&text, task, group);
        buffer_add_text(&text, dependent ? " |\n" : "\n");
    }
    add_scoring(&text, statement);
    return arena_keep(statement->arena, buffer_take(&text));
}

const char *statement_filling(const struct statement *statement, const struct element *element)
{
    return element->kind == ELEMENT_SUBTASKS      ? statement_subtasks(statement)
           : element->kind == ELEMENT_LAYOUT      ? statement_layout(statement)
           : element->kind == ELEMENT_CONSTRAINTS ? statement_constraints(statement)
                                                  : NULL;
}

bool parse_filling(const struct statement *statement, const struct element *element,
                   struct element **filled, struct error *error)
{
    const char *filling = statement_filling(statement, element);
    *filled = NULL;
    return !filling || (markdown_parse(filling, statement->arena, filled, error) &&
                        demand_faithful(statement, *filled, error));
}

bool statement_has(const struct statement *statement, enum element_kind kind)
{
    for (const struct element *at = statement->body; at; at = element_after(at, statement->body))
        if (at->kind == kind)
            return true;
    return false;
}

static void append_unless_placed(struct statement *statement, enum element_kind kind)
{
    if (statement_has(statement, kind))
        return;
    struct element **end = &statement->body->first;
    while (*end)
        end = &(*end)->next;
    *end = arena_keep(statement->arena, xcalloc(1, sizeof **end));
    **end = (struct element){.kind = kind, .parent = statement->body};
    (*end)->text.start = statement->text + statement->size;
    for (const struct element *at = statement->body; at; at = element_after(at, statement->body))
        (*end)->number += at->kind == ELEMENT_NEXT_SAMPLE;
}

void statement_place_samples(struct statement *statement)
{
    append_unless_placed(statement, ELEMENT_SAMPLES);
}

void statement_complete(struct statement *statement)
{
    append_unless_placed(statement, ELEMENT_SUBTASKS);
    statement_place_samples(statement);
}
