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
    ELEMENT_FOOTNOTE, /* stays where it was written, but is shown at the end */
    ELEMENT_FOOTNOTE_MARK,
    ELEMENT_SUBTASKS, /* this and the rest stand for a {{place}} */
    ELEMENT_SAMPLES,
    ELEMENT_NEXT_SAMPLE,
    ELEMENT_LAYOUT,
    ELEMENT_CONSTRAINTS,
    ELEMENT_KIND_COUNT
};

enum cell_alignment { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT };

struct element {
    enum element_kind kind;
    struct element *parent, *first, *last, *next;
    /* Of text, an entity, a comment or a {{place}}; the address of a link or picture; the label of
     * a footnote. */
    struct span text;
    /* A heading's level, a list's first number, a cell's alignment, a footnote's number, or how
     * many samples come before a {{place}}. */
    unsigned number;
    const char *path;   /* a picture's file, once found */
    const char *rename; /* and its name in an export */
};

/* The tree points into the text, and the arena owns it. Fails if it nests too deeply or is too
 * large. A [^label] stays text, and a line that opens with [^label]: becomes ELEMENT_FOOTNOTE. */
bool markdown_parse(const char *text, struct arena *arena, struct element **root,
                    struct error *error);
/* The size of the [^label] that starts here, or 0. */
size_t footnote_mark_size(const char *at);
bool is_formula(const struct element *element);
/* Whether it is text outside code and formulas. */
bool is_prose(const struct element *element);
/* The one after this in reading order, or NULL at the end of `root`. */
struct element *element_after(const struct element *element, const struct element *root);
/* All its text, without markup. The caller frees it. */
char *element_text(const struct element *element);
/* A link's address, or NULL if its text already says it. The caller frees it. */
char *link_address(const struct element *link);
/* Appends text on one line, so that Markdown shows it as it is. */
void markdown_add_plain(struct buffer *markdown, const char *text);

#endif
