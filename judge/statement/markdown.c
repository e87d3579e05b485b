#include "judge/statement/markdown.h"

#include <md4c.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST_NESTING = 64 };

struct markdown_reader {
    struct span source;
    struct arena *arena;
    struct element *open;
    int depth;
    int spans; /* open ones: md4c does not pair them where a link and a picture cross */
    const char *comment_end;
};

static struct element *add_child(struct markdown_reader *reader, enum element_kind kind)
{
    struct element *parent = reader->open;
    struct element *child = arena_keep(reader->arena, xcalloc(1, sizeof *child));
    *child = (struct element){.kind = kind, .parent = parent};
    *(parent->last ? &parent->last->next : &parent->first) = child;
    return parent->last = child;
}

static bool is_in_source(const struct markdown_reader *reader, const char *text)
{
    return (uintptr_t)text - (uintptr_t)reader->source.start < reader->source.size;
}

/* Copies text that md4c made itself, which lasts only for the callback. */
static struct span keep(struct markdown_reader *reader, const char *text, size_t size)
{
    if (size == 0)
        return span_of("");
    return (struct span){
        is_in_source(reader, text) ? text : arena_keep(reader->arena, xstrndup(text, size)), size};
}

static int enter(struct markdown_reader *reader, enum element_kind kind, unsigned number)
{
    reader->open = add_child(reader, kind);
    reader->open->number = number;
    return ++reader->depth > DEEPEST_NESTING ? -1 : 0;
}

static int leave(struct markdown_reader *reader)
{
    reader->open = reader->open->parent;
    reader->depth--;
    return 0;
}

static unsigned alignment_of(const MD_BLOCK_TD_DETAIL *cell)
{
    return cell->align == MD_ALIGN_RIGHT    ? ALIGN_RIGHT
           : cell->align == MD_ALIGN_CENTER ? ALIGN_CENTER
                                            : ALIGN_LEFT;
}

static int enter_block(MD_BLOCKTYPE type, void *detail, void *context)
{
    static const enum element_kind kinds[] = {
        [MD_BLOCK_QUOTE] = ELEMENT_QUOTE,     [MD_BLOCK_UL] = ELEMENT_BULLETS,
        [MD_BLOCK_OL] = ELEMENT_NUMBERS,      [MD_BLOCK_LI] = ELEMENT_ITEM,
        [MD_BLOCK_HR] = ELEMENT_RULE,         [MD_BLOCK_H] = ELEMENT_HEADING,
        [MD_BLOCK_CODE] = ELEMENT_CODE_BLOCK, [MD_BLOCK_HTML] = ELEMENT_PARAGRAPH,
        [MD_BLOCK_P] = ELEMENT_PARAGRAPH,     [MD_BLOCK_TABLE] = ELEMENT_TABLE,
        [MD_BLOCK_TR] = ELEMENT_ROW,          [MD_BLOCK_TH] = ELEMENT_HEAD_CELL,
        [MD_BLOCK_TD] = ELEMENT_CELL,
    };
    if (type == MD_BLOCK_DOC)
        return 0;
    unsigned number = type == MD_BLOCK_H    ? ((MD_BLOCK_H_DETAIL *)detail)->level
                      : type == MD_BLOCK_OL ? ((MD_BLOCK_OL_DETAIL *)detail)->start
                      : type == MD_BLOCK_TH || type == MD_BLOCK_TD ? alignment_of(detail)
                                                                   : 0;
    return enter(context, type < COUNT_OF(kinds) ? kinds[type] : ELEMENT_GROUP, number);
}

static int leave_block(MD_BLOCKTYPE type, void *detail, void *context)
{
    (void)detail;
    struct markdown_reader *reader = context;
    for (; reader->spans > 0; reader->spans--)
        leave(reader);
    struct element *block = reader->open, *only = block->first;
    if (type == MD_BLOCK_P && only && !only->next && only->kind == ELEMENT_TEXT) {
        block->kind = span_is(only->text, "{{subtasks}}")      ? ELEMENT_SUBTASKS
                      : span_is(only->text, "{{samples}}")     ? ELEMENT_SAMPLES
                      : span_is(only->text, "{{input}}")       ? ELEMENT_LAYOUT
                      : span_is(only->text, "{{constraints}}") ? ELEMENT_CONSTRAINTS
                                                               : ELEMENT_PARAGRAPH;
        if (block->kind != ELEMENT_PARAGRAPH) {
            block->text = only->text;
            block->first = block->last = NULL;
        }
    }
    return type == MD_BLOCK_DOC ? 0 : leave(reader);
}

static int enter_span(MD_SPANTYPE type, void *detail, void *context)
{
    static const enum element_kind kinds[] = {
        [MD_SPAN_EM] = ELEMENT_EMPHASIS,
        [MD_SPAN_STRONG] = ELEMENT_STRONG,
        [MD_SPAN_A] = ELEMENT_LINK,
        [MD_SPAN_IMG] = ELEMENT_PICTURE,
        [MD_SPAN_CODE] = ELEMENT_CODE,
        [MD_SPAN_LATEXMATH] = ELEMENT_MATH,
        [MD_SPAN_LATEXMATH_DISPLAY] = ELEMENT_DISPLAY_MATH,
    };
    struct markdown_reader *reader = context;
    reader->spans++;
    int result = enter(reader, type < COUNT_OF(kinds) ? kinds[type] : ELEMENT_GROUP, 0);
    const MD_ATTRIBUTE *address = type == MD_SPAN_A     ? &((MD_SPAN_A_DETAIL *)detail)->href
                                  : type == MD_SPAN_IMG ? &((MD_SPAN_IMG_DETAIL *)detail)->src
                                                        : NULL;
    if (address)
        reader->open->text = keep(reader, address->text, address->size);
    return result;
}

static int leave_span(MD_SPANTYPE type, void *detail, void *context)
{
    struct markdown_reader *reader = context;
    (void)type, (void)detail;
    if (reader->spans == 0)
        return 0;
    reader->spans--;
    return leave(reader);
}

static void add_text(struct markdown_reader *reader, struct span text)
{
    struct element *last = reader->open->last;
    if (last && last->kind == ELEMENT_TEXT && last->text.start + last->text.size == text.start &&
        is_in_source(reader, text.start))
        last->text.size += text.size;
    else
        add_child(reader, ELEMENT_TEXT)->text = keep(reader, text.start, text.size);
}

static void add_numbered_character(struct markdown_reader *reader, const char *digits)
{
    AUTO_BUFFER struct buffer character = {0};
    bool hex = *digits == 'x' || *digits == 'X';
    unsigned long code = strtoul(digits + hex, NULL, hex ? 16 : 10);
    bool valid = code >= ' ' && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
    text_encode(&character, valid ? (uint32_t)code : 0xFFFD);
    add_text(reader, span_of(character.data));
}

/* md4c passes HTML a line at a time. A comment may hold a setter's notes, so it is never shown. */
static void add_html(struct markdown_reader *reader, struct span html)
{
    const char *at = html.start, *end = at + html.size;
    if (!is_in_source(reader, at)) {
        if (!reader->comment_end)
            add_text(reader, html);
        return;
    }
    if (span_is(html, "<br>") || span_is(html, "<br/>") || span_is(html, "<br />")) {
        add_child(reader, ELEMENT_BREAK);
        return;
    }
    while (at < end) {
        if (reader->comment_end) {
            at = at > reader->comment_end ? at : reader->comment_end;
            if (at > end)
                return;
            reader->comment_end = NULL;
        }
        const char *comment = memmem(at, (size_t)(end - at), "<!--", 4);
        add_text(reader, (struct span){at, (size_t)((comment ?: end) - at)});
        if (!comment)
            return;
        const char *closing = strstr(comment + 2, "-->");
        reader->comment_end = closing ? closing + 3 : comment + strlen(comment);
        add_child(reader, ELEMENT_COMMENT)->text =
            (struct span){comment, (size_t)(reader->comment_end - comment)};
        at = comment;
    }
}

static int take_text(MD_TEXTTYPE type, const char *text, MD_SIZE size, void *context)
{
    struct markdown_reader *reader = context;
    if (type == MD_TEXT_BR)
        add_child(reader, ELEMENT_BREAK);
    else if (type == MD_TEXT_HTML)
        add_html(reader, (struct span){text, size});
    else if (type == MD_TEXT_ENTITY && text[1] == '#')
        add_numbered_character(reader, text + 2);
    else if (type == MD_TEXT_ENTITY)
        add_child(reader, ELEMENT_ENTITY)->text = keep(reader, text, size);
    else
        add_text(reader, (struct span){text, size});
    return 0;
}

bool markdown_parse(const char *text, struct arena *arena, struct element **root,
                    struct error *error)
{
    static const MD_PARSER parser = {
        .flags = MD_FLAG_TABLES | MD_FLAG_LATEXMATHSPANS,
        .enter_block = enter_block,
        .leave_block = leave_block,
        .enter_span = enter_span,
        .leave_span = leave_span,
        .text = take_text,
    };
    *root = arena_keep(arena, xcalloc(1, sizeof **root));
    struct markdown_reader reader = {.source = span_of(text), .arena = arena, .open = *root};
    return md_parse(text, (MD_SIZE)reader.source.size, &parser, &reader) == 0 ||
           fail(error, STATUS_USAGE, "its lists, quotes or emphasis nest more than %d deep",
                DEEPEST_NESTING);
}

struct element *element_after(const struct element *element, const struct element *root)
{
    if (element->first)
        return element->first;
    while (element != root && !element->next)
        element = element->parent;
    return element == root ? NULL : element->next;
}

char *element_text(const struct element *element)
{
    struct buffer text = {0};
    buffer_add_text(&text, "");
    for (const struct element *at = element; at; at = element_after(at, element))
        if (at->kind == ELEMENT_TEXT || at->kind == ELEMENT_ENTITY)
            buffer_add(&text, at->text.start, at->text.size);
    return buffer_take(&text);
}

char *link_address(const struct element *link)
{
    AUTO_FREE char *text = element_text(link);
    return link->text.size == 0 || span_is(link->text, text)
               ? NULL
               : xstrndup(link->text.start, link->text.size);
}

void markdown_add_plain(struct buffer *markdown, const char *text)
{
    AUTO_FREE char *line = text_printable(text, false);
    for (const char *at = line; *at; at++)
        buffer_format(markdown, "%s%c", strchr("\\`*_[]<>|$&#~", *at) ? "\\" : "", *at);
}
