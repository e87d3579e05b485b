/* Keys that hold one text, or one for each language. */
#include "judge/task/manifest.h"

#include "core/text.h"

#include <string.h>

bool is_language_code(const char *code)
{
    size_t size = strspn(code, "abcdefghijklmnopqrstuvwxyz");
    size_t region = code[size] == '-' ? strspn(code + size + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") : 0;
    return (size == 2 || size == 3) && !code[size + (region == 2 ? 3 : 0)];
}

/* As "$N \times M$" has, once YAML has read it. A block of text ends in a harmless newline. */
static bool has_control_character(const char *text)
{
    while ((unsigned char)*text >= ' ')
        text++;
    return text[strspn(text, "\n")] != '\0';
}

bool manifest_translations(struct manifest *manifest, const struct node *map, const char *key,
                           bool (*read)(struct manifest *, const struct node *, const char *,
                                        const char **),
                           struct translations *texts)
{
    const struct node *node = node_get(map, key);
    bool by_language = node && node->kind == NODE_MAP;
    for (size_t i = 0; i < (by_language ? node->count : 1); i++) {
        struct translation entry = {by_language ? node->items[i].key : NULL, NULL};
        const struct node *holder = by_language ? node : map;
        if (by_language && !is_language_code(entry.language))
            return fail_at(manifest->error, &node->items[i],
                           "%s: '%s' is not a language's code, such as en, ro or pt-BR", key,
                           excerpt(span_of(entry.language)).text);
        if (!(read ? read(manifest, holder, entry.language ?: key, &entry.text)
                   : node_text(holder, entry.language ?: key, &entry.text, manifest->error)))
            return false;
        if (!read && entry.text && has_control_character(entry.text))
            return fail_at(manifest->error, by_language ? &node->items[i] : node,
                           "%s: write it on one line, and put TeX in single quotes; within double "
                           "ones, \\t is a tab and \\n a line break",
                           key);
        if (entry.text)
            *ARENA_APPEND(&manifest->task->arena, texts->items, texts->count) = entry;
    }
    return true;
}
