#include "judge/formats/export/adapt.h"

#include "core/file.h"
#include "core/text.h"
#include "judge/source/flatten.h"
#include "judge/task/install.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* In a comment between a checker's adapter and its own text, before its protocol and arguments. */
#define PROGRAM_MARK " assize adapted this program: "
#define PYTHON_TEXT_OPENS "\nPROGRAM = (\n    b\"\"\n"
#define PYTHON_LINE_OPENS "    b\""

static bool add_adapter(struct buffer *text, const char *name, struct error *error)
{
    AUTO_FREE char *inside = xformat("judge/formats/export/adapters/%s", name);
    AUTO_FREE char *path = install_data_path(inside);
    if (file_read(path, MIB, text, error))
        return true;
    error->status = STATUS_FAULT;
    return false;
}

/* Octal escapes mean the same in C and in Python. '?' could make a trigraph. */
static void add_escaped(struct buffer *text, struct span bytes)
{
    for (size_t i = 0; i < bytes.size; i++) {
        unsigned char byte = bytes.start[i];
        if (!isprint(byte) || strchr("\"\\?", byte))
            buffer_format(text, "\\%03o", byte);
        else
            buffer_add_char(text, (char)byte);
    }
}

static void add_literal(struct buffer *text, const char *before, const char *word,
                        const char *after)
{
    buffer_format(text, "%s\"", before);
    add_escaped(text, span_of(word));
    buffer_format(text, "\"%s", after);
}

/* Reads what add_escaped wrote, up to the closing quote, and returns what follows that. */
static const char *read_escaped(const char *at, struct buffer *into)
{
    for (; *at && *at != '"'; at++) {
        if (*at == '\\' && strspn(at + 1, "01234567") >= 3) {
            buffer_add_char(into, (char)((at[1] - '0') * 64 + (at[2] - '0') * 8 + at[3] - '0'));
            at += 3;
        } else {
            buffer_add_char(into, *at);
        }
    }
    return *at ? at + 1 : at;
}

static void add_python_text(struct buffer *text, const char *program)
{
    buffer_add_text(text, PYTHON_TEXT_OPENS);
    while (*program) {
        size_t size = strcspn(program, "\n");
        size += program[size] == '\n';
        buffer_add_text(text, PYTHON_LINE_OPENS);
        add_escaped(text, (struct span){program, size});
        buffer_add_text(text, "\"\n");
        program += size;
    }
    buffer_add_text(text, ")\n");
}

static void add_mark(struct buffer *text, const struct source *source, const struct words *fixed)
{
    AUTO_BUFFER struct buffer args = {0};
    for (size_t i = 0; i < fixed->count; i++) {
        AUTO_FREE char *word = text_replace(fixed->items[i], "'", "'\"'\"'");
        buffer_format(&args, "'%s' ", word);
    }
    buffer_format(text, "\n%s" PROGRAM_MARK "%s", source->kind == SOURCE_PYTHON ? "#" : "//",
                  protocol_names[source->protocol]);
    add_literal(text, " ", buffer_text(&args), "\n");
}

static void finish(struct export_plan *plan, struct source *source, const struct buffer *text)
{
    source->text = arena_copy(plan->arena, buffer_text(text));
}

static bool add_c_adapter(struct buffer *text, const char *name, const struct words *fixed,
                          struct error *error)
{
    buffer_add_text(text, "#define ASSIZE_ARGUMENTS");
    for (size_t i = 0; i < fixed->count; i++)
        add_literal(text, " ", fixed->items[i], ",");
    buffer_add_char(text, '\n');
    return add_adapter(text, "entry.h", error) && add_adapter(text, name, error);
}

static void add_python_list(struct buffer *text, const struct words *words)
{
    buffer_add_char(text, '[');
    for (size_t i = 0; i < words->count; i++)
        add_literal(text, "b", words->items[i], ".decode(), ");
    buffer_add_char(text, ']');
}

static bool adapt_c_checker(struct buffer *text, const struct source *source, int judge,
                            bool interactive, const struct words *fixed, struct error *error)
{
    static const char *const names[] = {"TESTLIB", "ICPC", "CMS", "KILONOVA"};
    buffer_format(text, "#define ASSIZE_SETTINGS ASSIZE_%s, ASSIZE_%s, %s\n",
                  names[source->protocol], names[judge], interactive ? "true" : "false");
    if (!add_c_adapter(text, "checker.h", fixed, error))
        return false;
    add_mark(text, source, fixed);
    buffer_add_text(text, source->text);
    return true;
}

static bool adapt_python_checker(struct buffer *text, const struct source *source, int judge,
                                 bool interactive, const struct words *fixed, struct error *error)
{
    static const char *const names[] = {"testlib", "icpc", "cms", "kilonova"};
    if (!add_adapter(text, "program.py", error))
        return false;
    buffer_add_text(text, "\n\n");
    if (!add_adapter(text, "checker.py", error))
        return false;
    buffer_add_char(text, '\n');
    add_mark(text, source, fixed);
    add_python_text(text, source->text);
    buffer_format(text, "Adapter(\"%s\", \"%s\", %s, ", names[source->protocol], names[judge],
                  interactive ? "True" : "False");
    add_python_list(text, fixed);
    buffer_add_text(text, ").run(lambda: run_program(PROGRAM))\n");
    return true;
}

bool adapt_checker(struct export_plan *plan, struct source *source, const struct words *fixed,
                   struct error *error)
{
    enum { PROTOCOL_KILONOVA = PROTOCOL_CMS + 1 };
    int judge = plan->request->format == EXPORT_CMS        ? PROTOCOL_CMS
                : plan->request->format == EXPORT_KILONOVA ? PROTOCOL_KILONOVA
                                                           : PROTOCOL_ICPC;
    AUTO_BUFFER struct buffer text = {0};
    if (!(source->kind == SOURCE_PYTHON ? adapt_python_checker : adapt_c_checker)(
            &text, source, judge, task_has(plan->task, ROLE_INTERACTOR), fixed, error))
        return false;
    finish(plan, source, &text);
    return true;
}

void adapt_undo(struct export_plan *plan, struct source *source)
{
    const char *at = source->kind == SOURCE_OTHER ? NULL : strstr(source->text, PROGRAM_MARK);
    for (int protocol = 0; at && protocol_names[protocol]; protocol++) {
        AUTO_FREE char *opening = xformat(PROGRAM_MARK "%s \"", protocol_names[protocol]);
        if (!text_starts_with(at, opening))
            continue;
        AUTO_BUFFER struct buffer args = {0};
        AUTO_BUFFER struct buffer text = {0};
        at = text_next_line(read_escaped(at + strlen(opening), &args));
        if (source->kind != SOURCE_PYTHON)
            buffer_add_text(&text, at);
        else if (text_starts_with(at, PYTHON_TEXT_OPENS))
            for (at += strlen(PYTHON_TEXT_OPENS); text_starts_with(at, PYTHON_LINE_OPENS);)
                at = text_next_line(read_escaped(at + strlen(PYTHON_LINE_OPENS), &text));
        source->protocol = protocol;
        source->args = plan_format(plan, "%s%s", buffer_text(&args), source->args ?: "");
        finish(plan, source, &text);
        return;
    }
}

bool adapt_validator(struct export_plan *plan, struct source *source, const struct words *fixed,
                     struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    if (!(source->kind == SOURCE_PYTHON ? add_adapter(&text, "program.py", error)
                                        : add_c_adapter(&text, "validator.h", fixed, error)))
        return false;
    buffer_add_char(&text, '\n');
    if (source->kind == SOURCE_PYTHON) {
        add_python_text(&text, source->text);
        buffer_add_text(&text, "sys.argv[1:] = ");
        add_python_list(&text, fixed);
        buffer_add_text(&text,
                        " + [a for a in sys.argv[1:] if not a.startswith(\"" GROUP_FLAG "\")]");
        buffer_add_text(&text, "\nsys.exit(43 if run_program(PROGRAM) else 42)\n");
    } else {
        buffer_add_text(&text, source->text);
    }
    finish(plan, source, &text);
    return true;
}

/* The description stays readable, a line to a literal. */
static void add_description(struct buffer *text, struct span description)
{
    AUTO_BUFFER struct buffer tidy = {0};
    buffer_add(&tidy, description.start, description.size);
    text_tidy(&tidy);
    buffer_add_text(text, "#define ASSIZE_DESCRIPTION \\\n");
    for (const char *line = buffer_text(&tidy); *line; line = text_next_line(line)) {
        buffer_add_text(text, "    \"");
        add_escaped(text, (struct span){line, strcspn(line, "\n")});
        buffer_add_text(text, "\\n\" \\\n");
    }
    buffer_add_text(text, "    \"\"\n");
}

bool add_description_validator(struct export_plan *plan, const char *stem, enum protocol protocol,
                               struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    if (!plan->task->making.description)
        return true;
    add_description(&text, plan->task->making.description_text);
    buffer_format(&text, "#define ASSIZE_LEGAL %d\n#define ASSIZE_ILLEGAL %d\n",
                  protocol == PROTOCOL_ICPC ? 42 : 0, protocol == PROTOCOL_ICPC ? 43 : 1);
    if (!flatten(LIBRARY_PREFIX "judge/input/exported.c", &text, error))
        return false;
    bundle_add_text(plan->bundle, plan_format(plan, "%s.cpp", stem), text.data);
    return true;
}

bool adapt_streams(struct export_plan *plan, struct source *source, struct error *error)
{
    const char *input = plan->task->running.input_name ?: "",
               *output = plan->task->running.output_name ?: "";
    bool python = source->kind == SOURCE_PYTHON;
    AUTO_BUFFER struct buffer text = {0};
    if (python) {
        buffer_add_text(&text, "#!/usr/bin/env python3\n");
    } else {
        add_literal(&text, "#define ASSIZE_INPUT ", input, "\n");
        add_literal(&text, "#define ASSIZE_OUTPUT ", output, "\n");
    }
    if (!add_adapter(&text, python ? "streams.py" : "streams.h", error))
        return false;
    if (python) {
        add_literal(&text, "\n\nassize_use_streams(b", input, ".decode(), ");
        add_literal(&text, "b", output, ".decode())\n");
    }
    buffer_format(&text, "\n%s", source->text);
    finish(plan, source, &text);
    return true;
}
