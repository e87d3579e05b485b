#include "judge/formats/polygon/xml_tree.h"

#include "core/file.h"
#include "core/text.h"

#include <expat.h>
#include <string.h>

#define LARGEST_FILE (8 * MIB)
#define WHITE_SPACE " \t\r\n"
enum { DEEPEST_NESTING = 32, MOST_NODES = 500000 };

struct xml_reader {
    XML_Parser parser;
    struct arena *arena;
    struct node open[DEEPEST_NESTING + 1]; /* the first holds the root */
    int depth;
    size_t node_count;
    struct buffer text;
    const char *refusal;
};

static void refuse(struct xml_reader *builder, const char *why)
{
    builder->refusal = why;
    XML_StopParser(builder->parser, XML_FALSE);
}

static void add_child(struct xml_reader *builder, struct node child)
{
    struct node *parent = &builder->open[builder->depth];
    *ARENA_APPEND(builder->arena, parent->items, parent->count) = child;
    if (++builder->node_count > MOST_NODES)
        refuse(builder, "there may be at most 500000 elements and attributes");
}

static void open_element(void *data, const char *name, const char **attributes)
{
    struct xml_reader *builder = data;
    if (builder->depth == DEEPEST_NESTING)
        refuse(builder, "elements may nest at most 32 deep");
    if (builder->refusal)
        return;
    struct node node = {.kind = NODE_MAP,
                        .file = builder->open[0].file,
                        .line = (int)XML_GetCurrentLineNumber(builder->parser),
                        .key = arena_copy(builder->arena, name)};
    builder->open[++builder->depth] = node;
    buffer_resize(&builder->text, 0);
    node.kind = NODE_TEXT;
    for (; *attributes; attributes += 2) {
        node.key = arena_copy(builder->arena, attributes[0]);
        node.text = arena_copy(builder->arena, attributes[1]);
        add_child(builder, node);
    }
}

static void close_element(void *data, const char *name)
{
    struct xml_reader *builder = data;
    (void)name;
    if (builder->refusal)
        return;
    struct node node = builder->open[builder->depth--];
    if (node.count == 0) {
        const char *text = buffer_text(&builder->text);
        text += strspn(text, WHITE_SPACE);
        size_t size = strlen(text);
        while (size > 0 && strchr(WHITE_SPACE, text[size - 1]))
            size--;
        node.kind = NODE_TEXT;
        node.text = arena_keep(builder->arena, xstrndup(text, size));
    }
    add_child(builder, node);
}

static void add_text(void *data, const char *text, int size)
{
    buffer_add(&((struct xml_reader *)data)->text, text, (size_t)size);
}

static void open_doctype(void *data, const char *name, const char *system, const char *public,
                         int has_subset)
{
    (void)name, (void)system, (void)public;
    if (has_subset)
        refuse(data, "a DOCTYPE with its own declarations is not supported");
}

bool xml_load(const char *path, struct arena *arena, struct node *root, struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    if (!file_read(path, LARGEST_FILE, &text, error))
        return false;
    /* An editor that saves as UTF-16 leaves the declared encoding as it was. */
    bool is_utf16 = text.size >= 2 && (unsigned char)text.data[0] >= 0xFE;
    text_tidy(&text);
    struct xml_reader builder = {.parser = XML_ParserCreate(is_utf16 ? "UTF-8" : NULL),
                                 .arena = arena,
                                 .open = {{.kind = NODE_MAP, .file = arena_copy(arena, path)}}};
    if (!builder.parser)
        return fail(error, STATUS_FAULT, "out of memory");
    XML_SetUserData(builder.parser, &builder);
    XML_SetElementHandler(builder.parser, open_element, close_element);
    XML_SetCharacterDataHandler(builder.parser, add_text);
    XML_SetStartDoctypeDeclHandler(builder.parser, open_doctype);
    bool parsed =
        XML_Parse(builder.parser, buffer_text(&text), (int)text.size, XML_TRUE) == XML_STATUS_OK;
    if (parsed)
        *root = builder.open[0].items[0];
    else
        error_set(
            error, STATUS_USAGE, "%s:%d: %s", path, (int)XML_GetCurrentLineNumber(builder.parser),
            builder.refusal ? builder.refusal : XML_ErrorString(XML_GetErrorCode(builder.parser)));
    XML_ParserFree(builder.parser);
    buffer_free(&builder.text);
    return parsed;
}
