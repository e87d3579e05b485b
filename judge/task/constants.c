#include "judge/task/constants.h"

#include <string.h>

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_."

size_t placeholder_size(const char *at)
{
    size_t length = text_starts_with(at, "{{") ? strspn(at + 2, NAME_CHARACTERS) : 0;
    return length > 0 && text_starts_with(at + 2 + length, "}}") ? length + 4 : 0;
}

const char *constant_value(const struct node *constants, struct span name)
{
    AUTO_FREE char *key = xstrndup(name.start, name.size);
    char *variant = key;
    strsep(&variant, ".");
    const struct node *constant = node_get(constants, key);
    if (constant && (!constant->text || (variant && strcmp(variant, "value") != 0)))
        constant = node_get(constant, variant ? variant : "value");
    return constant ? constant->text : NULL;
}

bool constants_fill(const struct node *constants, struct span text, size_t most,
                    struct buffer *into)
{
    bool met = false;
    for (size_t at = 0, size = 0; constants && at < text.size; at += size) {
        size = placeholder_size(text.start + at);
        const char *value =
            size ? constant_value(constants, (struct span){text.start + at + 2, size - 4}) : NULL;
        met |= value != NULL;
        if (value && into->size + strnlen(value, most) < most) {
            buffer_add_text(into, value);
        } else {
            buffer_add_char(into, text.start[at]);
            size = 1;
        }
    }
    return met;
}
