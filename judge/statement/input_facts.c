#include "judge/statement/input_facts.h"

#include "judge/statement/formulas.h"

#include <string.h>

/* The layout is a quote with a formula for each line, and each block is a quote within it. */
struct layout_writer {
    struct formula_writer formulas;
    struct buffer text;
    int depth, last_depth;
};

static void add_quote_marks(struct layout_writer *writer, int depth)
{
    for (int i = 0; i < depth; i++)
        buffer_add_text(&writer->text, "> ");
}

static void add_row(struct layout_writer *writer, const char *format, const char *row)
{
    if (writer->text.size)
        buffer_add_text(&writer->text, writer->depth == writer->last_depth ? "  \n" : "\n");
    if (writer->depth < writer->last_depth) {
        add_quote_marks(writer, writer->depth - 1);
        buffer_add_text(&writer->text, ">\n");
    }
    add_quote_marks(writer, writer->depth);
    buffer_format(&writer->text, format, row);
    writer->last_depth = writer->depth;
}

/* The first row of a list or a repeat, dots and the last; or else all rows of a short one. NULL
 * stands for the dots. Returns how many there are. */
static size_t shown_rows(const struct layout_writer *writer, const struct item *repeat,
                         const char *rows[3])
{
    const struct expr *count = repeat->expr;
    bool is_short =
        count->kind == EXPR_NUMBER && count->number.bottom == 1 && count->number.top <= 3;
    rows[0] = "1";
    rows[1] = is_short ? "2" : NULL;
    rows[2] = is_short ? "3" : formula_of_count(writer->formulas, repeat);
    return is_short ? (size_t)count->number.top : 3;
}

static void add_fields(struct layout_writer *writer, const struct item *outer, struct buffer *tex)
{
    for (size_t i = 0; i < outer->item_count; i++) {
        const struct item *item = outer->items[i];
        const char *rows[3];
        if (item->kind != ITEM_REPEAT) {
            buffer_format(tex, "%s%s", tex->size ? " \\quad " : "",
                          item->kind == ITEM_FIELD
                              ? formula_of_name(&writer->formulas, item->variable)
                              : formula_of_word(&writer->formulas, item->literal));
            continue;
        }
        const char *letter = writer->formulas.subscripts[item->scope];
        for (size_t row = 0, count = shown_rows(writer, item, rows); row < count; row++) {
            writer->formulas.subscripts[item->scope] = rows[row];
            if (rows[row])
                add_fields(writer, item, tex);
            else
                buffer_add_text(tex, " \\quad \\dots");
        }
        writer->formulas.subscripts[item->scope] = letter;
    }
}

static void add_item(struct layout_writer *writer, const struct item *item);

/* `heading` is NULL for items that stay at this depth. */
static void add_block(struct layout_writer *writer, const char *heading, const struct item *block)
{
    if (heading)
        add_row(writer, "%s", heading);
    writer->depth += heading != NULL;
    for (size_t i = 0; i < block->item_count; i++)
        add_item(writer, block->items[i]);
    writer->depth -= heading != NULL;
}

static void add_repeat(struct layout_writer *writer, const struct item *repeat)
{
    const struct statement *statement = writer->formulas.statement;
    AUTO_BUFFER struct buffer tex = {0};
    const char *rows[3];
    if (has_numbered_rows(writer->formulas.spec, repeat->scope)) {
        for (size_t row = 0, count = shown_rows(writer, repeat, rows); row < count; row++) {
            writer->formulas.subscripts[repeat->scope] = rows[row];
            if (rows[row])
                add_item(writer, repeat->items[0]);
            else
                add_row(writer, "$%s$", "\\vdots");
        }
        writer->formulas.subscripts[repeat->scope] = "i";
        return;
    }
    if (repeat->expr)
        buffer_add_text(&tex, formula_of_count(writer->formulas, repeat));
    for (size_t i = 0; i < repeat->closing_count; i++)
        buffer_format(&tex, "%s%s", i ? "\\ " : "",
                      formula_of_word(&writer->formulas, repeat->closing[i]));
    const char *key = repeat->expr            ? "repeat"
                      : repeat->closing_count ? "repeat_until"
                                              : "repeat_to_end";
    add_block(writer,
              PHRASE(statement, key, arena_format(statement->arena, "$%s$", buffer_text(&tex))),
              repeat);
}

static void add_choice(struct layout_writer *writer, const struct item *choice)
{
    const struct statement *statement = writer->formulas.statement;
    const char *heading = statement_word(statement, "one_of");
    if (writer->formulas.spec->variables[choice->variable].name)
        heading = PHRASE(statement, "one_of_named",
                         arena_format(statement->arena, "$%s$",
                                      formula_of_name(&writer->formulas, choice->variable)));
    for (size_t i = 0; i < choice->item_count; i++)
        add_block(writer, i ? statement_word(statement, "or") : heading, choice->items[i]);
}

static void add_item(struct layout_writer *writer, const struct item *item)
{
    AUTO_BUFFER struct buffer tex = {0};
    if (item->kind == ITEM_LINE) {
        add_fields(writer, item, &tex);
        add_row(writer, "$%s$", tex.size ? tex.data : "{}");
    } else if (item->kind == ITEM_REPEAT) {
        add_repeat(writer, item);
    } else if (item->kind == ITEM_CHOICE) {
        add_choice(writer, item);
    } else {
        add_block(
            writer,
            PHRASE(writer->formulas.statement, "if", sentence_of_branch(writer->formulas, item)),
            item);
    }
}

const char *statement_layout(const struct statement *statement)
{
    const struct spec *spec = statement->task->making.spec;
    struct layout_writer writer = {.formulas = {.statement = statement, .spec = spec}, .depth = 1};
    /* A count such as sum(K) may go over rows that came before. */
    for (int scope = 1; scope < (int)spec->scope_count; scope++)
        if (has_numbered_rows(spec, scope))
            writer.formulas.subscripts[scope] =
                has_numbered_rows(spec, spec->scopes[scope].parent) ? "j" : "i";
    add_block(&writer, NULL, spec->layout);
    buffer_add_char(&writer.text, '\n');
    return arena_keep(statement->arena, buffer_take(&writer.text));
}

const char *statement_constraints(const struct statement *statement)
{
    const struct spec *spec = statement->task->making.spec;
    struct buffer text = {0};
    bool has_whole = false, has_real = false;
    for (size_t i = 0; i < spec->clause_count; i++)
        if (spec->clauses[i].group == EVERY_GROUP)
            buffer_format(&text, "- %s\n", sentence_of_clause(statement, i));
    for (size_t i = 0; i < spec->variable_count; i++) {
        has_real |= spec->variables[i].decimals > 0;
        has_whole |= spec->variables[i].type == TYPE_NUMBER && !spec->variables[i].decimals;
    }
    if (has_whole)
        buffer_format(&text, "- %s\n",
                      statement_word(statement, has_real ? "others_whole" : "all_whole"));
    return arena_keep(statement->arena, buffer_take(&text));
}

const char *statement_group_conditions(const struct statement *statement, const struct group *group)
{
    const struct task *task = statement->task;
    const struct spec *spec = task->making.spec;
    if (!spec)
        return "";
    const char *text =
        group->parent == NO_GROUP
            ? ""
            : statement_group_conditions(statement, &task->scoring.groups[group->parent]);
    int own = spec_find_group(spec, group->name);
    for (size_t i = 0; own != EVERY_GROUP && i < spec->clause_count; i++)
        if (spec->clauses[i].group == own)
            text = arena_format(statement->arena, "%s%s%s", text, *text ? "; " : "",
                                sentence_of_clause(statement, i));
    return text;
}
