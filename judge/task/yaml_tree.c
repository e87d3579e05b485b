#include "judge/task/yaml_tree.h"

#include "core/options.h"
#include "core/text.h"
#include "judge/task/units.h"

#include <string.h>
#include <strings.h>

const struct node *node_get(const struct node *map, const char *key)
{
    for (size_t i = 0; map && map->kind == NODE_MAP && i < map->count; i++)
        if (strcmp(map->items[i].key, key) == 0)
            return &map->items[i];
    return NULL;
}

bool node_is_empty(const struct node *node)
{
    return !node || (node->kind == NODE_TEXT && node->text[0] == '\0');
}

void node_error(struct error *error, const struct node *node, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    AUTO_FREE char *text = xvformat(format, values);
    va_end(values);
    error_set(error, STATUS_USAGE, "%s:%d: %s", node->file, node->line, text);
}

static bool fail_unknown_key(const struct node *entry, const char *const *known,
                             bool may_follow_comma, struct error *error)
{
    struct excerpt key = excerpt(span_of(entry->key));
    const char *closest = text_closest(entry->key, known);
    if (strchr(entry->key, ':'))
        return fail_at(error, entry, "unknown key '%s'; put a space after the colon", key.text);
    if (closest)
        return fail_at(error, entry, "unknown key '%s'; did you mean '%s'?", key.text, closest);
    if (may_follow_comma)
        return fail_at(error, entry,
                       "unknown key '%s'; within braces a comma ends a value, so put text that "
                       "holds one in single quotes",
                       key.text);
    AUTO_BUFFER struct buffer listed = {0};
    for (size_t i = 0; known[i]; i++)
        buffer_format(&listed, "%s%s", i ? ", " : "", known[i]);
    return fail_at(error, entry, "unknown key '%s'; the keys here are %s", key.text,
                   buffer_text(&listed));
}

bool node_check_keys(const struct node *map, const char *const *known, struct error *error)
{
    if (node_is_empty(map))
        return true;
    if (map->kind != NODE_MAP)
        return fail_at(error, map, "%s%sexpected keys with values, such as '%s: ...'",
                       map->key ? map->key : "", map->key ? ": " : "", known[0] ? known[0] : "key");
    for (size_t i = 0; i < map->count; i++) {
        const char *const *match = known;
        while (*match && strcmp(*match, map->items[i].key) != 0)
            match++;
        if (*match)
            continue;
        const struct node *entry = &map->items[i];
        bool may_follow_comma = i > 0 && node_is_empty(entry) && entry[-1].kind == NODE_TEXT &&
                                entry[-1].line == entry->line;
        return fail_unknown_key(entry, known, may_follow_comma, error);
    }
    return true;
}

static bool expect_text(const struct node *node, const char *key, struct error *error)
{
    return node->kind == NODE_TEXT ||
           fail_at(error, node, "%s: expected one value, not a %s", key,
                   node->kind == NODE_LIST ? "list"
                                           : "mapping; quote any text that holds braces or ': '");
}

/* Places an error that a parser of values has set. */
static bool fail_in_value(const struct node *node, struct error *error)
{
    return fail_at(error, node, "%s: %s", node->key, error->text);
}

bool node_text(const struct node *map, const char *key, const char **value, struct error *error)
{
    const struct node *node = node_get(map, key);
    if (node && !expect_text(node, key, error))
        return false;
    if (node)
        *value = node->text;
    return true;
}

bool node_count(const struct node *map, const char *key, int least, int most, int *count,
                struct error *error)
{
    double number = *count;
    if (!node_number(map, key, least, most, &number, error))
        return false;
    *count = (int)number;
    return number == *count ||
           fail_at(error, node_get(map, key), "%s: expected a whole number", key);
}

bool node_flag(const struct node *map, const char *key, bool *value, struct error *error)
{
    static const char *const spellings[] = {"false", "true", "no", "yes", "off", "on"};
    const struct node *node = node_get(map, key);
    if (!node || !expect_text(node, key, error))
        return !node;
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        if (strcasecmp(node->text, spellings[i]) == 0) {
            *value = i % 2;
            return true;
        }
    }
    return fail_at(error, node, "%s: '%s' is neither true nor false", key,
                   excerpt(span_of(node->text)).text);
}

bool node_number(const struct node *map, const char *key, double least, double most, double *value,
                 struct error *error)
{
    const struct node *node = node_get(map, key);
    double number = 0;
    if (!node || !expect_text(node, key, error))
        return !node;
    if (!number_parse(node->text, &number) || number < least || number > most)
        return fail_at(error, node, "%s: '%s' is not a number from %.10g to %.10g", key,
                       excerpt(span_of(node->text)).text, least, most);
    *value = number;
    return true;
}

bool node_time(const struct node *map, const char *key, int64_t *value, struct error *error)
{
    const struct node *node = node_get(map, key);
    return !node || (expect_text(node, key, error) &&
                     (time_parse(node->text, value, error) || fail_in_value(node, error)));
}

bool node_size(const struct node *map, const char *key, int64_t *value, struct error *error)
{
    const struct node *node = node_get(map, key);
    return !node || (expect_text(node, key, error) &&
                     (size_parse(node->text, value, error) || fail_in_value(node, error)));
}

bool node_choice(const struct node *map, const char *key, const char *const *choices, int *value,
                 struct error *error)
{
    const struct node *node = node_get(map, key);
    return !node ||
           (expect_text(node, key, error) &&
            (options_choose(node->text, choices, value, error) || fail_in_value(node, error)));
}

bool node_texts(const struct node *map, const char *key, struct words *values, struct error *error)
{
    const struct node *node = node_get(map, key);
    if (node_is_empty(node))
        return true;
    bool is_list = node->kind == NODE_LIST;
    for (size_t i = 0; i < (is_list ? node->count : 1); i++) {
        const struct node *item = is_list ? &node->items[i] : node;
        if (!expect_text(item, key, error))
            return false;
        words_add(values, item->text);
    }
    return true;
}

bool node_list(const struct node *map, const char *key, struct node *list, struct error *error)
{
    const struct node *node = node_get(map, key);
    *list = node_is_empty(node) ? (struct node){.kind = NODE_LIST} : *node;
    return list->kind == NODE_LIST ||
           fail_at(error, list, "%s: expected a list; open each entry with '- '", key);
}
