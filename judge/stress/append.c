#include "judge/stress/append.h"

#include <string.h>
#include <yaml.h>

/* The list of tests, as the parser saw it. */
struct list {
    yaml_mark_t start;
    yaml_mark_t last_entry;
    yaml_mark_t end; /* of the last entry's last value */
    bool is_flow, last_is_block, ends_in_block_text;
    bool complete;
    bool at_points; /* the last event was that key of an entry */
    size_t points_to_pass;
    yaml_mark_t points_start, points_end; /* of the value that comes after those */
};

struct yaml_walk {
    int depth;
    bool at_value;     /* of the top mapping, rather than at a key */
    bool key_is_tests; /* the last key there */
    struct list list;
};

static void see_points(struct list *list, const yaml_event_t *event, int depth)
{
    bool is_text = event->type == YAML_SCALAR_EVENT && depth == 3;
    if (is_text && list->at_points && list->points_to_pass-- == 0) {
        list->points_start = event->start_mark;
        list->points_end = event->end_mark;
    }
    list->at_points = is_text && strcmp((const char *)event->data.scalar.value, "points") == 0;
}

static void see_in_list(struct list *list, const yaml_event_t *event, int depth)
{
    see_points(list, event, depth);
    if (event->type == YAML_SEQUENCE_START_EVENT && depth == 1) {
        list->start = event->start_mark;
        list->is_flow = event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
    } else if (event->type == YAML_SEQUENCE_END_EVENT && depth == 2) {
        list->complete = true;
    } else if (event->type == YAML_MAPPING_START_EVENT && depth == 2) {
        list->last_entry = event->start_mark;
        list->last_is_block = event->data.mapping_start.style == YAML_BLOCK_MAPPING_STYLE;
    } else if (event->end_mark.index > event->start_mark.index) {
        /* The end of a block has no width, and lies after any comments that follow it. */
        list->end = event->end_mark;
        list->ends_in_block_text = event->type == YAML_SCALAR_EVENT &&
                                   event->data.scalar.style >= YAML_LITERAL_SCALAR_STYLE;
    }
}

static void see(struct yaml_walk *walk, const yaml_event_t *event)
{
    yaml_event_type_t type = event->type;
    if (walk->at_value && walk->key_is_tests)
        see_in_list(&walk->list, event, walk->depth);
    else if (walk->depth == 1 && !walk->at_value)
        walk->key_is_tests = type == YAML_SCALAR_EVENT &&
                             strcmp((const char *)event->data.scalar.value, "tests") == 0;
    bool opens = type == YAML_MAPPING_START_EVENT || type == YAML_SEQUENCE_START_EVENT;
    walk->depth += opens - (type == YAML_MAPPING_END_EVENT || type == YAML_SEQUENCE_END_EVENT);
    if (walk->depth == 1 && !opens)
        walk->at_value = !walk->at_value;
}

static bool find_list(struct span text, struct list *list)
{
    yaml_parser_t parser;
    yaml_event_t event;
    struct yaml_walk walk = {.list = *list};
    if (!yaml_parser_initialize(&parser))
        return false;
    yaml_parser_set_input_string(&parser, (const unsigned char *)text.start, text.size);
    yaml_parser_set_encoding(&parser, YAML_UTF8_ENCODING);
    while (!walk.list.complete && yaml_parser_parse(&parser, &event) &&
           event.type != YAML_STREAM_END_EVENT) {
        see(&walk, &event);
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    *list = walk.list;
    return list->complete;
}

static size_t line_end(struct span text, size_t offset)
{
    while (offset < text.size && text.start[offset] != '\r' && text.start[offset] != '\n')
        offset++;
    return offset;
}

static const char *line_break_at(struct span text, size_t offset)
{
    if (offset == text.size || text.start[offset] == '\n')
        return "\n";
    return offset + 1 < text.size && text.start[offset + 1] == '\n' ? "\r\n" : "\r";
}

/* The parser counts columns in characters. */
static size_t offset_of(struct span text, yaml_mark_t mark)
{
    size_t offset = 0;
    uint32_t character = 0;
    for (size_t line = 0; line < mark.line && offset < text.size; line++) {
        offset = line_end(text, offset);
        offset += offset < text.size ? strlen(line_break_at(text, offset)) : 0;
    }
    for (size_t column = 0; column < mark.column && offset < text.size; column++)
        offset += text_decode(text.start + offset, text.size - offset, &character);
    return offset;
}

static char *block_entry(const struct list *list, const struct words *fields,
                         const char *line_break)
{
    int dash = (int)list->start.column;
    int keys =
        list->last_entry.column > list->start.column + 1 ? (int)list->last_entry.column : dash + 2;
    AUTO_FREE char *between =
        list->last_is_block ? xformat("%s%*s", line_break, keys, "") : xstrdup(", ");
    AUTO_FREE char *joined = words_join(fields, between);
    return xformat("%s%*s%-*s%s%s%s", line_break, dash, "", keys - dash, "-",
                   list->last_is_block ? "" : "{", joined, list->last_is_block ? "" : "}");
}

bool append_test_entry(struct span manifest, const struct words *fields, struct buffer *into)
{
    size_t bom = text_bom_size(manifest.start, manifest.size);
    struct span text = {manifest.start + bom, manifest.size - bom};
    struct list list = {0};
    if (!find_list(text, &list))
        return false;
    size_t offset = offset_of(text, list.end);
    /* Text after > or | takes in the blank lines that follow it. */
    while (list.ends_in_block_text && offset > 0 && strchr(" \r\n", text.start[offset - 1]))
        offset--;
    offset = list.is_flow ? offset : line_end(text, offset);
    AUTO_FREE char *joined = words_join(fields, ", ");
    AUTO_FREE char *entry =
        list.is_flow
            ? xformat(", {%s}", joined)
            : block_entry(&list, fields,
                          line_break_at(text, line_end(text, offset < text.size ? offset : 0)));
    buffer_add(into, manifest.start, bom + offset);
    buffer_add_text(into, entry);
    buffer_add(into, text.start + offset, text.size - offset);
    return true;
}

struct span find_test_points(struct span manifest, size_t number)
{
    size_t bom = text_bom_size(manifest.start, manifest.size);
    struct span text = {manifest.start + bom, manifest.size - bom};
    struct list list = {.points_to_pass = number};
    if (!find_list(text, &list))
        return (struct span){0};
    size_t start = offset_of(text, list.points_start);
    return (struct span){text.start + start, offset_of(text, list.points_end) - start};
}
