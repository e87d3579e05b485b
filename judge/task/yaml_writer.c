#include "judge/task/yaml_writer.h"

#include "judge/task/yaml_quote.h"

#include <stdlib.h>
#include <string.h>

void add_scalar(struct writer *writer, const char *text)
{
    AUTO_FREE char *scalar = quote_yaml_if_needed(text);
    if (scalar) {
        buffer_add_text(&writer->text, scalar);
        return;
    }
    /* No YAML, but a hash of the text must still tell such values apart. */
    buffer_format(&writer->text, "!%zu %s", strlen(text), text);
    error_set(writer->error, STATUS_USAGE, "'%s' is not UTF-8, so a pack cannot record it",
              excerpt(span_of(text)).text);
    writer->failed = true;
}

void open_line(struct writer *writer)
{
    if (writer->heading)
        buffer_format(&writer->text, "%s:\n", writer->heading);
    buffer_format(&writer->text, "%*s", writer->indent, writer->opens_item ? "- " : "");
    writer->heading = NULL;
    writer->opens_item = false;
}

void open_section(struct writer *writer, const char *heading)
{
    writer->heading = heading;
    writer->indent = heading ? 2 : 0;
}

void open_item(struct writer *writer)
{
    writer->indent = 4;
    writer->opens_item = true;
}

void open_mapping(struct writer *writer, const char *key)
{
    open_line(writer);
    add_scalar(writer, key);
    buffer_add_text(&writer->text, ":\n");
    writer->indent += 2;
}

void put(struct writer *writer, const char *key, const char *value)
{
    if (!value)
        return;
    open_line(writer);
    add_scalar(writer, key);
    buffer_add_text(&writer->text, ": ");
    add_scalar(writer, value);
    buffer_add_char(&writer->text, '\n');
}

void put_flag(struct writer *writer, const char *key, bool value)
{
    put(writer, key, value ? "true" : NULL);
}

void put_number(struct writer *writer, const char *key, double value)
{
    for (int digits = 15; digits <= 17; digits++) {
        AUTO_FREE char *text = xformat("%.*g", digits, value);
        if (digits == 17 || strtod(text, NULL) == value) {
            put(writer, key, text);
            return;
        }
    }
}

void put_list(struct writer *writer, const char *key, const struct words *values)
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

void put_path(struct writer *writer, const char *key, const char *path)
{
    AUTO_FREE char *name = path && writer->name_file ? writer->name_file(writer, path) : NULL;
    put(writer, key, writer->name_file ? name : path);
}
