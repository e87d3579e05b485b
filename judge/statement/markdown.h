/* Markdown as a tree, parsed by md4c. Raw HTML is text, but for comments and <br>. */
#ifndef JUDGE_STATEMENT_MARKDOWN_H
#define JUDGE_STATEMENT_MARKDOWN_H

#include "core/arena.h"
#include "core/error.h"
#include "core/text.h"

enum element_kind {
    ELEMENT_GROUP, /* adds nothing to its children */
    ELEMENT_PARAGRAPH,
    ELEMENT_HEADING,
    ELEMENT_QUOTE,
    ELEMENT_BULLETS,
    ELEMENT_NUMBERS,
    ELEMENT_ITEM,
    ELEMENT_RULE,
    ELEMENT_CODE_BLOCK,
    ELEMENT_TABLE,
    ELEMENT_ROW,
    ELEMENT_HEAD_CELL,
    ELEMENT_CELL,
    ELEMENT_EMPHASIS,
    ELEMENT_STRONG,
    ELEMENT_CODE,
    ELEMENT_MATH,
    ELEMENT_DISPLAY_MATH,
    ELEMENT_LINK,
    ELEMENT_PICTURE,
    ELEMENT_TEXT,
    ELEMENT_ENTITY, /* one with a name, such as &le; */
    ELEMENT_BREAK,
    ELEMENT_COMMENT,
    ELEMENT_SUBTASKS, /* a paragraph of {{subtasks}} alone */
    ELEMENT_SAMPLES,  /* and of {{samples}}, {{input}} or {{constraints}} */
    ELEMENT_LAYOUT,
    ELEMENT_CONSTRAINTS,
    ELEMENT_KIND_COUNT
};

enum cell_alignment { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT };

struct element {
    enum element_kind kind;
    struct element *parent, *first, *last, *next;
    struct span text;   /* of text, an entity or a comment; the address of a link or picture */
    unsigned number;    /* a heading's level, a list's first number, or a cell's alignment */
    const char *path;   /* a picture's file, once found */
    const char *rename; /* and its name in an export */
};

/* The tree points into the text, and the arena owns it. Fails if it nests too deeply. */
bool markdown_parse(const char *text, struct arena *arena, struct element **root,
                    struct error *error);
/* The one after this in reading order, or NULL at the end of `root`. */
struct element *element_after(const struct element *element, const struct element *root);
/* All its text, without markup. The caller frees it. */
char *element_text(const struct element *element);
/* A link's address, or NULL if its text already says it. The caller frees it. */
char *link_address(const struct element *link);
/* Appends text on one line, so that Markdown shows it as it is. */
void markdown_add_plain(struct buffer *markdown, const char *text);

#endif
