#include "judge/statement/markdown.h"

#include <ctype.h>
#include <md4c.h>
#include <stdlib.h>
#include <string.h>

/* A short text can make a huge tree: each row is filled out to the width of its table, and each
 * link repeats the address that it refers to. */
enum { DEEPEST_NESTING = 64, MOST_ELEMENTS = 200000, MOST_ADDRESS_BYTES = 1 << 20 };

struct markdown_reader {
    struct span source;
    const char *masked; /* the copy that md4c reads */
    size_t elements, address_bytes;
    struct arena *arena;
    struct element *open;
    int depth;
    int spans; /* open ones: md4c does not pair them where a link and a picture cross */
    const char *comment_end;
    bool in_table;
};

static struct element *add_child(struct markdown_reader *reader, enum element_kind kind)
{
    struct element *parent = reader->open;
    struct element *child = arena_keep(reader->arena, xcalloc(1, sizeof *child));
    *child = (struct element){.kind = kind, .parent = parent};
    reader->elements++;
    *(parent->last ? &parent->last->next : &parent->first) = child;
    return parent->last = child;
}

static bool is_in_source(const struct markdown_reader *reader, const char *text)
{
    return (uintptr_t)text - (uintptr_t)reader->source.start < reader->source.size;
}

static const char *unmask(const struct markdown_reader *reader, const char *text)
{
    size_t offset = (uintptr_t)text - (uintptr_t)reader->masked;
    return offset < reader->source.size ? reader->source.start + offset : text;
}

static bool is_too_large(const struct markdown_reader *reader)
{
    return reader->elements > MOST_ELEMENTS || reader->address_bytes > MOST_ADDRESS_BYTES;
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
    return ++reader->depth > DEEPEST_NESTING || is_too_large(reader) ? -1 : 0;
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
    ((struct markdown_reader *)context)->in_table = type == MD_BLOCK_TH || type == MD_BLOCK_TD;
    unsigned number = type == MD_BLOCK_H    ? ((MD_BLOCK_H_DETAIL *)detail)->level
                      : type == MD_BLOCK_OL ? ((MD_BLOCK_OL_DETAIL *)detail)->start
                      : type == MD_BLOCK_TH || type == MD_BLOCK_TD ? alignment_of(detail)
                                                                   : 0;
    return enter(context, type < COUNT_OF(kinds) ? kinds[type] : ELEMENT_GROUP, number);
}

/* Undoes mask_footnotes, which made a list item of each. */
static void find_footnote(const struct markdown_reader *reader, struct element *item)
{
    struct element *words = item->first;
    if (words && words->kind == ELEMENT_PARAGRAPH)
        words = words->first;
    if (!words || words->kind != ELEMENT_TEXT || !is_in_source(reader, words->text.start) ||
        words->text.start < reader->source.start + 2)
        return;
    const char *mark = words->text.start - 2;
    size_t size = footnote_mark_size(mark);
    if (size == 0 || reader->masked[mark - reader->source.start] != '+' ||
        words->text.size < size - 1)
        return;
    item->kind = ELEMENT_FOOTNOTE;
    item->text = (struct span){mark, size};
    words->text = (struct span){mark + size + 1, words->text.size - (size - 1)};
}

static int leave_block(MD_BLOCKTYPE type, void *detail, void *context)
{
    (void)detail;
    struct markdown_reader *reader = context;
    for (; reader->spans > 0; reader->spans--)
        leave(reader);
    if (type == MD_BLOCK_LI)
        find_footnote(reader, reader->open);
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
        reader->open->text = keep(reader, unmask(reader, address->text), address->size);
    reader->address_bytes += reader->open->text.size;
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

/* In a table, \| stands for a bar even in code. */
static void add_code_of_cell(struct markdown_reader *reader, struct span code)
{
    for (const char *bar; (bar = memmem(code.start, code.size, "\\|", 2));) {
        size_t before = (size_t)(bar - code.start);
        add_text(reader, (struct span){code.start, before});
        code = (struct span){bar + 1, code.size - before - 1};
    }
    add_text(reader, code);
}

static int take_text(MD_TEXTTYPE type, const char *text, MD_SIZE size, void *context)
{
    struct markdown_reader *reader = context;
    text = unmask(reader, text);
    if (type == MD_TEXT_BR)
        add_child(reader, ELEMENT_BREAK);
    else if (type == MD_TEXT_HTML)
        add_html(reader, (struct span){text, size});
    else if (type == MD_TEXT_ENTITY && text[1] == '#')
        add_numbered_character(reader, text + 2);
    else if (type == MD_TEXT_ENTITY)
        add_child(reader, ELEMENT_ENTITY)->text = keep(reader, text, size);
    else if (type == MD_TEXT_CODE && reader->in_table)
        add_code_of_cell(reader, (struct span){text, size});
    else
        add_text(reader, (struct span){text, size});
    return is_too_large(reader) ? -1 : 0;
}

size_t footnote_mark_size(const char *at)
{
    if (!text_starts_with(at, "[^"))
        return 0;
    size_t size = 2;
    while (isalnum((unsigned char)at[size]) || at[size] == '-' || at[size] == '_' ||
           at[size] & 0x80)
        size++;
    return size > 2 && at[size] == ']' ? size + 1 : 0;
}

/* md4c knows no footnotes, and would take them for links. So it gets a copy of the same size, in
 * which each mark is a plain word and each footnote is a list item. */
static char *mask_footnotes(const char *text)
{
    char *masked = xstrdup(text);
    for (const char *at = text; (at = strstr(at, "[^")); at++) {
        size_t size = footnote_mark_size(at);
        char *mark = memset(masked + (at - text), '^', size);
        if (size > 0 && at[size] == ':' && (at == text || at[-1] == '\n')) {
            mark[0] = '+';
            mark[1] = ' ';
        }
    }
    return masked;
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
    AUTO_FREE char *masked = mask_footnotes(text);
    struct markdown_reader reader = {
        .source = span_of(text), .masked = masked, .arena = arena, .open = *root};
    if (md_parse(masked, (MD_SIZE)reader.source.size, &parser, &reader) == 0 &&
        !is_too_large(&reader))
        return true;
    return is_too_large(&reader)
               ? fail(error, STATUS_USAGE,
                      "it grows past %d cells and pieces of text, or 1 MiB of addresses",
                      MOST_ELEMENTS)
               : fail(error, STATUS_USAGE, "its lists, quotes or emphasis nest more than %d deep",
                      DEEPEST_NESTING);
}

bool is_formula(const struct element *element)
{
    return element->kind == ELEMENT_MATH || element->kind == ELEMENT_DISPLAY_MATH;
}

bool is_prose(const struct element *element)
{
    return element->kind == ELEMENT_TEXT && !is_formula(element->parent) &&
           element->parent->kind != ELEMENT_CODE && element->parent->kind != ELEMENT_CODE_BLOCK;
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
