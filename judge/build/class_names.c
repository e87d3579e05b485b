#include "judge/build/class_names.h"

#include "core/text.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_NAME = 200, DEEPEST_CLASS = 3 };

static bool is_name_byte(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_' || byte == '$' || byte == '.' ||
           (byte & 0x80);
}

static const char *past(const char *text, const char *end_mark, bool with_escapes)
{
    while (*text && !text_starts_with(text, end_mark))
        text += with_escapes && text[0] == '\\' && text[1] ? 2 : 1;
    return *text ? text + strlen(end_mark) : text;
}

/* A dotted name or one other character, outside comments and literals. Empty at the end. */
static struct span next_token(const char **cursor)
{
    const char *text = *cursor;
    for (;;) {
        if (isspace((unsigned char)*text))
            text++;
        else if (text_starts_with(text, "//"))
            text = past(text, "\n", false);
        else if (text_starts_with(text, "/*"))
            text = past(text + 2, "*/", false);
        else if (text_starts_with(text, "\"\"\""))
            text = past(text + 3, "\"\"\"", true);
        else if (*text == '"' || *text == '\'')
            text = past(text + 1, *text == '"' ? "\"" : "'", true);
        else
            break;
    }
    size_t size = *text != '\0';
    while (is_name_byte(*text) && is_name_byte(text[size]))
        size++;
    *cursor = text + size;
    return (struct span){text, size};
}

static bool declares_a_type(struct span word)
{
    return span_is(word, "class") || span_is(word, "interface") || span_is(word, "enum") ||
           span_is(word, "record");
}

static bool is_name(struct span token)
{
    return is_name_byte(*token.start) && token.size <= LONGEST_NAME;
}

/* Of several, a top-level class beats a nested one, and then a public one beats the rest. */
void find_class_names(const char *source, struct arena *arena, struct class_names *names)
{
    const char *package = "";
    const char *types[DEEPEST_CLASS + 1] = {0}; /* by the depth of the braces around each */
    bool is_public = false;
    int best_rank = 0;
    int depth = 0;
    struct span before = span_of("");
    for (struct span token; (token = next_token(&source)).size > 0; before = token) {
        depth += span_is(token, "{") - span_is(token, "}");
        if (depth < 0 || depth > DEEPEST_CLASS)
            continue;
        const char *outer = depth > 0 ? types[depth - 1] : NULL;
        if (span_is(token, "}")) {
            types[depth] = NULL;
            is_public &= depth > 0;
        } else if (depth == 0 && span_is(token, "public")) {
            is_public = true;
        } else if (depth == 0 && is_name(token) && span_is(before, "package")) {
            package = arena_format(arena, "%.*s.", (int)token.size, token.start);
        } else if (depth == 0 && is_name(token) && declares_a_type(before)) {
            types[0] = arena_format(arena, "%.*s", (int)token.size, token.start);
            names->file = is_public ? types[0] : names->file;
        } else if (outer && !types[depth] && is_name(token) && declares_a_type(before)) {
            types[depth] = arena_format(arena, "%s$%.*s", outer, (int)token.size, token.start);
        } else if (outer && span_is(before, "void") && span_is(token, "main")) {
            int rank = depth > 1 ? 1 : 2 + is_public;
            if (rank >= best_rank)
                names->main_class = arena_format(arena, "%s%s", package, outer);
            best_rank = rank > best_rank ? rank : best_rank;
        }
    }
}
