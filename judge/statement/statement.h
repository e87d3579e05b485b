/* One of a task's statements, read from its file. docs/statements.md says what it may hold. */
#ifndef JUDGE_STATEMENT_STATEMENT_H
#define JUDGE_STATEMENT_STATEMENT_H

#include "judge/statement/headings.h"
#include "judge/statement/markdown.h"
#include "judge/task/task.h"

enum statement_kind { STATEMENT_NONE, STATEMENT_MARKDOWN, STATEMENT_LATEX, STATEMENT_PDF };

enum { MOST_FOOTNOTES = 200 };

struct picture_file {
    const char *name; /* relative to the statement */
    const char *path;
    struct element *element; /* NULL in LaTeX */
};

/* The arena owns all of it. */
struct statement {
    const struct task *task;
    struct arena *arena;
    struct headings headings;
    enum statement_kind kind;
    const char *path, *language;
    const char *text; /* "" for STATEMENT_NONE and STATEMENT_PDF */
    size_t size;
    struct element *body;
    const struct element *title; /* the heading that opens the body, or NULL */
    struct picture_file *pictures;
    size_t picture_count;
    const struct element *footnotes[MOST_FOOTNOTES];
    size_t footnote_count;
    const char *fault; /* the first thing that cannot be shown as written; or NULL */
};

/* The main statement has index 0, and its translations follow. A task with none gives
 * STATEMENT_NONE. */
bool statement_read(const struct task *task, size_t index, struct arena *arena,
                    struct statement *statement, struct error *error);
/* Reads them all, with the one in `language` first, or the main one if that is NULL or missing. */
bool statements_read(const struct task *task, const char *language, struct arena *arena,
                     struct statement **statements, size_t *count, struct error *error);
/* Fails, naming the languages that there are, unless the first is in this one or that is NULL. */
bool statements_demand(const struct statement *statements, size_t count, const char *language,
                       struct error *error);
/* As plain text: its own, or else the task's. */
const char *statement_title(const struct statement *statement);
const char *statement_word(const struct statement *statement, const char *key);
/* Its media type, or NULL if the name is not that of a picture for the web. */
const char *picture_type(const char *name);

#endif
