#include "judge/source/fingerprints.h"

#include <stdlib.h>
#include <string.h>

/* Comparing two programs takes time in proportion to their tokens, so these are bounded. */
enum { MOST_COMPARED = 10000 };

static bool is_among(struct span word, const char *const *words)
{
    for (; *words; words++)
        if ((*word.start | ' ') == (**words | ' ') && strlen(*words) == word.size &&
            strncasecmp(word.start, *words, word.size) == 0)
            return true;
    return false;
}

/* A name that a copier can change. Those of types and library functions count too. */
static bool is_free_name(const struct source_token *token)
{
    static const char *const keywords[] = {
        "if",       "then",   "else",  "elif", "for",    "while",  "do",  "switch", "case",
        "break",    "return", "begin", "end",  "repeat", "until",  "and", "or",     "not",
        "continue", "div",    "mod",   "to",   "def",    "downto", "in",  NULL};
    return token->kind == TOKEN_NAME && !is_among(token->text, keywords);
}

/* Leaves out what can be added or changed at no cost: preprocessor lines, imports, the marks that
 * end statements and blocks, and a type or modifier before a name. */
static size_t keep_compared(struct source_tokens all)
{
    static const char *const imports[] = {"import", "package", "using", "uses", NULL};
    static const char *const marks[] = {";", "{", "}", "begin", "end", NULL};
    size_t count = 0;
    bool in_import = false;
    for (size_t i = 0; i < all.count && count < MOST_COMPARED; i++) {
        const struct source_token *token = &all.items[i];
        bool ends = token->kind == TOKEN_END || span_is(token->text, ";");
        in_import = !ends && (in_import || is_among(token->text, imports));
        if (ends || in_import || token->in_directive || is_among(token->text, marks) ||
            (i + 1 < all.count && is_free_name(token) && is_free_name(token + 1)))
            continue;
        all.items[count++] = *token;
    }
    return count;
}

static uint64_t mix(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * 0x9E3779B97F4A7C15;
    return hash ^ (hash >> 29);
}

struct hashed_token {
    uint64_t spelling;
    bool is_free_name;
};

/* A name counts as the place in the run where it first stands. So `a = a + b` is `x = x + y`, but
 * is not `x = y + z`. */
static uint64_t hash_run(const struct hashed_token *run)
{
    uint64_t hash = 1;
    for (size_t i = 0; i < RUN_LENGTH; i++) {
        size_t first = 0;
        while (run[i].is_free_name && run[first].spelling != run[i].spelling)
            first++;
        hash = mix(hash, run[i].is_free_name ? first : run[i].spelling);
    }
    return hash;
}

struct fingerprints fingerprints_of(const char *text, enum syntax syntax)
{
    struct arena arena = {0};
    struct source_tokens all = tokenize(text, syntax, &arena);
    struct fingerprints prints = {.text = xstrdup(text)};
    for (size_t i = 0; i < all.count; i++)
        prints.length += !all.items[i].in_directive && all.items[i].kind != TOKEN_END;
    size_t count = prints.token_count = keep_compared(all);
    prints.run_count = count < RUN_LENGTH ? 0 : count - RUN_LENGTH + 1;
    prints.tokens = xcalloc(count, sizeof *prints.tokens);
    AUTO_FREE struct hashed_token *hashed = xcalloc(count, sizeof *hashed);
    for (size_t i = 0; i < count; i++) {
        struct span word = all.items[i].text;
        prints.tokens[i].start = (uint32_t)(word.start - text);
        prints.tokens[i].end = (uint32_t)(word.start + word.size - text);
        hashed[i].is_free_name = is_free_name(&all.items[i]);
        int to_lower = syntax == SYNTAX_PASCAL ? ' ' : 0;
        for (size_t j = 0; j < word.size; j++)
            hashed[i].spelling = mix(hashed[i].spelling, (unsigned char)(word.start[j] | to_lower));
    }
    for (size_t i = 0; i < prints.run_count; i++) {
        prints.tokens[i].run = hash_run(&hashed[i]);
        prints.hash = mix(prints.hash, prints.tokens[i].run);
    }
    arena_free(&arena);
    return prints;
}

void fingerprints_free(struct fingerprints *prints)
{
    free(prints->text);
    free(prints->tokens);
    *prints = (struct fingerprints){0};
}
