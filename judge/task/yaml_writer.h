/* Writes YAML in block style, so that a change shows as a small diff. */
#ifndef JUDGE_TASK_YAML_WRITER_H
#define JUDGE_TASK_YAML_WRITER_H

#include "core/text.h"
#include "core/words.h"

struct writer {
    /* Set by the caller. */
    char *(*name_file)(struct writer *writer, const char *path); /* for put_path, which frees it */
    const void *context;
    struct error *error;

    struct buffer text;
    int indent;
    bool opens_item;     /* the next key is the first of a list's item */
    const char *heading; /* written before the next key, so that no section is empty */
    bool failed;
};

/* A NULL heading returns to the top level. */
void open_section(struct writer *writer, const char *heading);
/* The next item of a section that is a list. */
void open_item(struct writer *writer);
/* Indents by 2, which the caller takes back. */
void open_mapping(struct writer *writer, const char *key);
void open_line(struct writer *writer);
void add_scalar(struct writer *writer, const char *text);

/* These write nothing for NULL, false or an empty list. */
void put(struct writer *writer, const char *key, const char *value);
void put_flag(struct writer *writer, const char *key, bool value);
void put_list(struct writer *writer, const char *key, const struct words *values);
void put_path(struct writer *writer, const char *key, const char *path);
/* With the fewest digits that read back as the same double. */
void put_number(struct writer *writer, const char *key, double value);

#endif
