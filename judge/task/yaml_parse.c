/* Builds the tree from libyaml's events. An alias shares its anchor's items, so the tree stays
 * small, but it is charged in full: readers walk it in full. */
#include "judge/task/yaml_tree.h"

#include "core/file.h"
#include "core/text.h"

#include <string.h>
#include <yaml.h>

#define LARGEST_FILE (8 * MIB)
#define HEAVIEST_TREE (32 * MIB)
enum { DEEPEST_NESTING = 32, MOST_KEYS = 1000, MOST_ANCHORS = 1000, NODE_WEIGHT = 64 };

struct anchor {
    const char *name;
    struct node node;
    size_t weight;
};

struct yaml_reader {
    yaml_parser_t parser;
    yaml_event_t event;
    const struct buffer *text;
    struct node place; /* of the event */
    struct arena *arena;
    struct anchor *anchors;
    size_t anchor_count;
    size_t weight;
    struct words *repeated; /* NULL if a repeated key is an error */
    struct error *error;
};

static int line_of_offset(const struct buffer *text, size_t offset)
{
    int line = 1;
    for (size_t i = 0; i < offset && i < text->size; i++)
        line += text->data[i] == '\n';
    return line;
}

static bool line_holds(const struct buffer *text, int line, const char *part)
{
    const char *start = buffer_text(text);
    while (--line > 0 && strchr(start, '\n'))
        start = strchr(start, '\n') + 1;
    return memmem(start, strcspn(start, "\n"), part, strlen(part)) != NULL;
}

static const char *syntax_hint(const struct yaml_reader *builder, const char *problem)
{
    const struct buffer *text = builder->text;
    int line = builder->place.line;
    if (builder->parser.error == YAML_READER_ERROR)
        return "save the file as UTF-8 text";
    if (line_holds(text, line, "\t"))
        return "this line has a tab, and YAML is indented with spaces only";
    if (line_holds(text, line, "\u00A0") || line_holds(text, line - 1, "\u00A0"))
        return "this line or the one before has a no-break space; type an ordinary one";
    if (line_holds(text, line, "```"))
        return "remove this Markdown fence";
    if (strstr(problem, "escape"))
        return "a backslash is special within double quotes, so use single quotes";
    if (strstr(problem, "end of stream"))
        return "close the quote";
    if (strstr(problem, "','"))
        return "look for a missing comma or bracket, and quote any text that holds { } [ ] or ,";
    if (strstr(problem, "mapping values"))
        return "check the indentation, and quote any text that holds ': '";
    if (strstr(problem, "':'"))
        return "write a colon and a space after each key";
    return "check the indentation, and quote any text that opens with punctuation";
}

static bool fail_syntax(struct yaml_reader *builder)
{
    const yaml_parser_t *parser = &builder->parser;
    const char *problem = parser->problem ? parser->problem : "not YAML";
    /* These show only after the line at fault. */
    bool is_late = strstr(problem, "end of stream") || strstr(problem, "':'");
    int line = (int)(is_late ? parser->context_mark : parser->problem_mark).line + 1;
    int opened = (int)parser->context_mark.line + 1;
    if (parser->error == YAML_READER_ERROR)
        line = line_of_offset(builder->text, parser->problem_offset);
    builder->place.line = line;
    AUTO_FREE char *where = strstr(problem, "','") && opened != line
                                ? xformat(" for the bracket on line %d", opened)
                                : xstrdup("");
    return fail_at(builder->error, &builder->place, "%s%s; %s", problem, where,
                   syntax_hint(builder, problem));
}

static bool advance(struct yaml_reader *builder)
{
    yaml_event_delete(&builder->event);
    if (!yaml_parser_parse(&builder->parser, &builder->event))
        return fail_syntax(builder);
    builder->place.line = (int)builder->event.start_mark.line + 1;
    return true;
}

static bool charge(struct yaml_reader *builder, size_t weight)
{
    builder->weight += weight;
    return builder->weight <= HEAVIEST_TREE ||
           fail_at(builder->error, &builder->place,
                   "the file holds too many values (the limit is %zu, with aliases expanded)",
                   HEAVIEST_TREE / NODE_WEIGHT);
}

static bool build_alias(struct yaml_reader *builder, struct node *node)
{
    const char *name = (const char *)builder->event.data.alias.anchor;
    for (size_t i = builder->anchor_count; i-- > 0;) {
        if (strcmp(builder->anchors[i].name, name) == 0) {
            *node = builder->anchors[i].node;
            return charge(builder, builder->anchors[i].weight);
        }
    }
    return fail_at(builder->error, node, "no earlier &%s; quote any text that opens with *", name);
}

static bool build_text(struct yaml_reader *builder, struct node *node)
{
    const char *text = (const char *)builder->event.data.scalar.value;
    size_t length = builder->event.data.scalar.length;
    if (strlen(text) != length)
        return fail_at(builder->error, node, "a text cannot hold a NUL character");
    node->quoted = builder->event.data.scalar.style != YAML_PLAIN_SCALAR_STYLE;
    bool is_null = !node->quoted && (strcmp(text, "~") == 0 || strcmp(text, "null") == 0);
    node->text = is_null ? "" : arena_copy(builder->arena, text);
    return charge(builder, length);
}

static bool build_node(struct yaml_reader *builder, int depth, struct node *node);

static bool build_list(struct yaml_reader *builder, int depth, struct node *list)
{
    list->kind = NODE_LIST;
    while (advance(builder)) {
        if (builder->event.type == YAML_SEQUENCE_END_EVENT)
            return true;
        if (!build_node(builder, depth + 1, ARENA_APPEND(builder->arena, list->items, list->count)))
            return false;
    }
    return false;
}

static bool add_entry(struct yaml_reader *builder, struct node *map, const struct node *entry)
{
    const struct node *earlier = node_get(map, entry->key);
    if (earlier && builder->repeated) {
        if (builder->repeated->count < MOST_KEYS && !words_contain(builder->repeated, entry->key))
            words_add(builder->repeated, entry->key);
        map->items[earlier - map->items] = *entry;
        return true;
    }
    if (earlier)
        return fail_at(builder->error, entry, "'%s' was already given on line %d; keep only one",
                       excerpt(span_of(entry->key)).text, earlier->line);
    if (map->count == MOST_KEYS)
        return fail_at(builder->error, entry, "a mapping may have at most %d keys", MOST_KEYS);
    *ARENA_APPEND(builder->arena, map->items, map->count) = *entry;
    return true;
}

/* `<<: *other` supplies the keys that a mapping lacks. */
static bool merge(struct yaml_reader *builder, struct node *map, const struct node *other)
{
    for (size_t i = 0; i < other->count; i++)
        if (!node_get(map, other->items[i].key) && !add_entry(builder, map, &other->items[i]))
            return false;
    return true;
}

static bool build_map(struct yaml_reader *builder, int depth, struct node *map)
{
    struct node merged = {0};
    map->kind = NODE_MAP;
    while (advance(builder)) {
        struct node key;
        struct node value;
        if (builder->event.type == YAML_MAPPING_END_EVENT)
            return merge(builder, map, &merged);
        if (!build_node(builder, depth + 1, &key) || !advance(builder) ||
            !build_node(builder, depth + 1, &value))
            return false;
        if (key.kind != NODE_TEXT)
            return fail_at(builder->error, &key, "a key must be text; quote what holds brackets");
        value.key = key.text;
        value.line = key.line;
        if (strcmp(key.text, "<<") == 0 && value.kind == NODE_MAP && !merged.key)
            merged = value;
        else if (!add_entry(builder, map, &value))
            return false;
    }
    return false;
}

static bool build_node(struct yaml_reader *builder, int depth, struct node *node)
{
    const yaml_event_t *event = &builder->event;
    yaml_event_type_t type = event->type;
    size_t weight_before = builder->weight;
    *node = builder->place;
    if (depth > DEEPEST_NESTING)
        return fail_at(builder->error, node, "values may nest at most %d deep", DEEPEST_NESTING);
    if (type == YAML_ALIAS_EVENT)
        return build_alias(builder, node);
    const yaml_char_t *label = type == YAML_SCALAR_EVENT ? event->data.scalar.anchor
                               : type == YAML_SEQUENCE_START_EVENT
                                   ? event->data.sequence_start.anchor
                                   : event->data.mapping_start.anchor;
    const char *name = arena_copy(builder->arena, (const char *)label);
    bool built = charge(builder, NODE_WEIGHT) &&
                 (type == YAML_SCALAR_EVENT           ? build_text(builder, node)
                  : type == YAML_SEQUENCE_START_EVENT ? build_list(builder, depth, node)
                                                      : build_map(builder, depth, node));
    if (!built || !name)
        return built;
    if (builder->anchor_count == MOST_ANCHORS)
        return fail_at(builder->error, node, "a file may have at most %d anchors", MOST_ANCHORS);
    *ARENA_APPEND(builder->arena, builder->anchors, builder->anchor_count) =
        (struct anchor){name, *node, builder->weight - weight_before};
    return true;
}

static bool build_stream(struct yaml_reader *builder, struct node *root)
{
    bool has_root = false;
    *root = (struct node){.kind = NODE_MAP, .file = builder->place.file, .line = 1};
    while (advance(builder)) {
        struct node document;
        if (builder->event.type == YAML_STREAM_END_EVENT)
            return true;
        if (builder->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        if (!advance(builder) || !build_node(builder, 0, &document))
            return false;
        if (node_is_empty(&document))
            continue;
        if (has_root)
            return fail_at(builder->error, &document, "a second document; remove the '---' line");
        *root = document;
        has_root = true;
    }
    return false;
}

static bool parse_text(const struct buffer *text, const char *path, struct arena *arena,
                       struct node *root, struct words *repeated, struct error *error)
{
    struct yaml_reader builder = {.text = text,
                                  .repeated = repeated,
                                  .place = {.file = arena_copy(arena, path)},
                                  .arena = arena,
                                  .error = error};
    if (!yaml_parser_initialize(&builder.parser))
        return fail(error, STATUS_FAULT, "out of memory");
    yaml_parser_set_input_string(&builder.parser, (const unsigned char *)buffer_text(text),
                                 text->size);
    bool built = build_stream(&builder, root);
    yaml_event_delete(&builder.event);
    yaml_parser_delete(&builder.parser);
    return built;
}

/* YAML forbids it, but where tabs alone indent there is no doubt what was meant. */
static bool respace_tab_indents(const struct buffer *text, struct buffer *respaced)
{
    bool indenting = true;
    if (!strstr(buffer_text(text), "\n\t") || strstr(text->data, "\n "))
        return false;
    for (size_t i = 0; i < text->size; i++) {
        if (indenting && text->data[i] == '\t') {
            buffer_add_text(respaced, "  ");
        } else {
            buffer_add_char(respaced, text->data[i]);
            indenting = text->data[i] == '\n';
        }
    }
    return true;
}

bool node_parse(struct buffer *text, const char *path, struct arena *arena, struct node *root,
                struct words *repeated, struct error *error)
{
    AUTO_BUFFER struct buffer respaced = {0};
    struct error ignored;
    text_tidy(text);
    return parse_text(text, path, arena, root, repeated, error) ||
           (respace_tab_indents(text, &respaced) &&
            parse_text(&respaced, path, arena, root, repeated, &ignored));
}

bool node_load_last_wins(const char *path, struct arena *arena, struct node *root,
                         struct words *repeated, struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    return file_read(path, LARGEST_FILE, &text, error) &&
           node_parse(&text, path, arena, root, repeated, error);
}

bool node_load(const char *path, struct arena *arena, struct node *root, struct error *error)
{
    return node_load_last_wins(path, arena, root, NULL, error);
}
