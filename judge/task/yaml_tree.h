/* A YAML file as a tree whose nodes know their place. */
#ifndef JUDGE_TASK_YAML_TREE_H
#define JUDGE_TASK_YAML_TREE_H

#include "core/arena.h"
#include "core/buffer.h"
#include "core/words.h"

#include <stdint.h>

enum node_kind { NODE_TEXT, NODE_LIST, NODE_MAP };

struct node {
    enum node_kind kind;
    const char *file;
    int line;
    const char *key;  /* in the map that holds it */
    const char *text; /* NULL unless NODE_TEXT; "" for an empty value */
    bool quoted;
    struct node *items;
    size_t count;
};

/* An empty file is an empty map. The arena owns the tree. */
bool node_load(const char *path, struct arena *arena, struct node *root, struct error *error);
/* The same, but a key that is given twice takes its last value, and is added to `repeated`. */
bool node_load_last_wins(const char *path, struct arena *arena, struct node *root,
                         struct words *repeated, struct error *error);
/* The same for a text that stands for the file, which it tidies. `repeated` may be NULL. */
bool node_parse(struct buffer *text, const char *path, struct arena *arena, struct node *root,
                struct words *repeated, struct error *error);
/* The value of a key. NULL if there is none, or if `map` is NULL or no map. */
const struct node *node_get(const struct node *map, const char *key);
/* Whether a node is NULL or has no value, as after `key:` or `key: ~`. */
bool node_is_empty(const struct node *node);

/* For `return fail_at(...)`: a usage error that opens with the node's file and line. */
#define fail_at(error, node, ...) (node_error(error, node, __VA_ARGS__), false)
void node_error(struct error *error, const struct node *node, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Fails unless the node is a map with no key but these (NULL-ended). Suggests the nearest. */
bool node_check_keys(const struct node *map, const char *const *known, struct error *error);
#define NODE_KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Each reads one key of a map, and leaves the value alone if the key or the map is absent. */
bool node_text(const struct node *map, const char *key, const char **value, struct error *error);
bool node_count(const struct node *map, const char *key, int least, int most, int *count,
                struct error *error);
bool node_flag(const struct node *map, const char *key, bool *value, struct error *error);
bool node_number(const struct node *map, const char *key, double least, double most, double *value,
                 struct error *error);
bool node_time(const struct node *map, const char *key, int64_t *value, struct error *error);
bool node_size(const struct node *map, const char *key, int64_t *value, struct error *error);
bool node_choice(const struct node *map, const char *key, const char *const *choices, int *value,
                 struct error *error);
/* Adds the texts of a list, or a lone text. */
bool node_texts(const struct node *map, const char *key, struct words *values, struct error *error);
/* Gives a list. One that is absent or empty has no items. */
bool node_list(const struct node *map, const char *key, struct node *list, struct error *error);

#endif
