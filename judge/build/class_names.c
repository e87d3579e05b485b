#include "judge/build/class_names.h"

#include "judge/source/tokens.h"

enum { LONGEST_NAME = 200, DEEPEST_CLASS = 3 };

/* Returns the name after `package`, and a dot. */
static const char *read_package(const char **source, struct arena *arena)
{
    AUTO_BUFFER struct buffer name = {0};
    for (struct source_token token; token_next(source, SYNTAX_JAVA, &token);) {
        if (token.kind == TOKEN_NAME || span_is(token.text, "."))
            buffer_add(&name, token.text.start, token.text.size);
        else if (token.kind != TOKEN_END)
            break;
    }
    return name.size && name.size <= LONGEST_NAME ? arena_format(arena, "%s.", name.data) : "";
}

static bool declares_a_type(struct span word)
{
    return span_is(word, "class") || span_is(word, "interface") || span_is(word, "enum") ||
           span_is(word, "record");
}

/* Of several, a top-level class beats a nested one, and then a public one beats the rest. */
void find_class_names(const char *source, struct arena *arena, struct class_names *names)
{
    const char *package = "";
    const char *types[DEEPEST_CLASS + 1] = {0}; /* by the depth of the braces around each */
    bool is_public = false;
    int best_rank = 0;
    int depth = 0;
    struct span before = span_of(""), token = before;
    for (struct source_token next; token_next(&source, SYNTAX_JAVA, &next);) {
        if (next.kind == TOKEN_END)
            continue;
        /* The `class` of `Main.class` declares nothing. */
        before = span_is(before, ".") ? span_of("") : token;
        token = next.text;
        bool names_type =
            next.kind == TOKEN_NAME && token.size <= LONGEST_NAME && declares_a_type(before);
        depth += span_is(token, "{") - span_is(token, "}");
        if (depth < 0 || depth > DEEPEST_CLASS)
            continue;
        const char *outer = depth > 0 ? types[depth - 1] : NULL;
        if (span_is(token, "}")) {
            types[depth] = NULL;
            is_public &= depth > 0;
        } else if (depth == 0 && span_is(token, "public")) {
            is_public = true;
        } else if (depth == 0 && span_is(token, "package")) {
            package = read_package(&source, arena);
        } else if (depth == 0 && names_type) {
            types[0] = arena_format(arena, "%.*s", (int)token.size, token.start);
            names->file = is_public ? types[0] : names->file;
        } else if (outer && !types[depth] && names_type) {
            types[depth] = arena_format(arena, "%s$%.*s", outer, (int)token.size, token.start);
        } else if (outer && span_is(before, "void") && span_is(token, "main")) {
            int rank = depth > 1 ? 1 : 2 + is_public;
            if (rank >= best_rank)
                names->main_class = arena_format(arena, "%s%s", package, outer);
            best_rank = rank > best_rank ? rank : best_rank;
        }
    }
}
