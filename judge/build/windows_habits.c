#include "judge/build/windows_habits.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/source/tokens.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_READ = MIB, MOST_NAMES = 64, LONGEST_NAME = 260, LONGEST_EXTENSION = 4 };

static bool looks_like_a_file_name(const char *text)
{
    const char *dot = strrchr(text, '.');
    size_t size = 0;
    while (dot && isalpha((unsigned char)dot[1 + size]))
        size++;
    return size > 0 && size <= LONGEST_EXTENSION && !dot[1 + size];
}

static bool has_i64_format(const char *text)
{
    for (const char *at = strchr(text, '%'); at; at = strchr(at + 1, '%'))
        if (text_starts_with(at + 1 + strspn(at + 1, "-+0123456789"), "I64"))
            return true;
    return false;
}

static void note_literal(struct span quoted, bool is_conditional, enum syntax syntax,
                         struct literals *literals)
{
    if (quoted.size < 2 || quoted.size > LONGEST_NAME)
        return;
    AUTO_FREE char *text = xstrndup(quoted.start + 1, quoted.size - 2);
    struct words *names = is_conditional ? &literals->conditional_files : &literals->files;
    if (looks_like_a_file_name(text) && names->count < MOST_NAMES)
        words_add(names, text);
    literals->has_i64 |= syntax == SYNTAX_C && !is_conditional && has_i64_format(text);
}

static void note_literals(struct source_tokens tokens, enum syntax syntax,
                          struct literals *literals)
{
    int depth = 0;
    for (size_t i = 1; i < tokens.count; i++) {
        const struct source_token *token = &tokens.items[i];
        if (token->in_directive && span_is(token[-1].text, "#"))
            depth += text_starts_with(token->text.start, "if") -
                     (depth > 0 && span_is(token->text, "endif"));
        else if (token->kind == TOKEN_STRING && !span_is(token[-1].text, "include"))
            note_literal(token->text, depth > 0, syntax, literals);
    }
}

static bool is_ascii(struct span text)
{
    for (size_t i = 0; i < text.size; i++)
        if (text.start[i] & 0x80)
            return false;
    return true;
}

/* In Shift-JIS, GBK and Big5, a character's second byte can be that of a backslash. At the end of a
 * // comment, it joins the next line to the comment. Returns the start of that line if it holds
 * code, or else NULL. */
static const char *find_swallowed_line(const char *space, const char *end)
{
    const char *comment = memmem(space, (size_t)(end - space), "//", 2);
    for (const char *at = comment; comment && at + 2 < end; at++) {
        if (!(at[0] & 0x80) || at[1] != '\\' || at[2] != '\n')
            continue;
        const char *next = at + 3 + strspn(at + 3, " \t");
        if (*next != '\n' && !text_starts_with(next, "//"))
            return at + 3;
    }
    return NULL;
}

/* For a file that is not UTF-8. Returns whether it has bytes outside ASCII in a name. */
static bool note_code_page(const struct source_file *file, enum syntax syntax,
                           struct literals *literals)
{
    const char *space = file->text, *rest = space, *swallowed = NULL;
    bool has_foreign_name = false;
    for (struct source_token token; token_next(&rest, syntax, &token); space = rest) {
        if (syntax == SYNTAX_C && !swallowed)
            swallowed = find_swallowed_line(space, token.text.start);
        has_foreign_name |= token.kind == TOKEN_NAME && !is_ascii(token.text);
        literals->has_foreign_text |= token.kind == TOKEN_STRING && !is_ascii(token.text);
    }
    literals->was_recoded |= file->was_recoded;
    if (swallowed && !literals->swallowed_line)
        for (const char *at = file->text; at <= swallowed; at = text_next_line(at))
            literals->swallowed_line++;
    return has_foreign_name;
}

char *swallowed_line_words(int line)
{
    return xformat("line %d is part of the comment above it, whose last byte the compiler takes "
                   "for a backslash; save the source as UTF-8",
                   line);
}

static bool has_cpp_words(struct source_tokens tokens)
{
    for (size_t i = 1; i < tokens.count; i++) {
        struct span first = tokens.items[i - 1].text, second = tokens.items[i].text;
        if ((span_is(first, "using") && span_is(second, "namespace")) ||
            (span_is(first, "std") && span_is(second, "::")) ||
            (span_is(first, "cin") && span_is(second, ">>")) ||
            (span_is(first, "cout") && span_is(second, "<<")))
            return true;
    }
    return false;
}

static bool is_one_of(struct span word, const char *const *words)
{
    while (*words && !span_is(word, *words))
        words++;
    return *words != NULL;
}

/* The index of the bracket that closes the one at `at`, or else the count. */
static size_t closing_of(struct source_tokens tokens, size_t at, const char *close)
{
    struct span open = tokens.items[at].text;
    for (int depth = 0; at < tokens.count; at++) {
        depth += span_equals(tokens.items[at].text, open) - span_is(tokens.items[at].text, close);
        if (depth == 0)
            break;
    }
    return at;
}

/* Whether a body has no way out but its end, or ends in a plain statement that is none. */
static bool falls_off(const struct source_token *open, const struct source_token *close)
{
    static const char *const ways_out[] = {"return", "throw", "exit", "abort", "assert", NULL};
    bool ends_plainly = span_is(close[-1].text, ";");
    for (const struct source_token *token = close - 2; token > open; token--) {
        if (is_one_of(token->text, ways_out))
            return false;
        if (ends_plainly && span_is(token->text, ";"))
            break;
    }
    return true;
}

/* Older compilers let a function such as `int read() { cin >> n; }` work. Returns the line of the
 * first such function, or 0. */
static int find_missing_return(struct source_tokens tokens)
{
    static const char *const types[] = {"int", "long",     "short",  "bool",   "char", "float",
                                        "ll",  "unsigned", "double", "string", NULL};
    for (size_t i = 0; i + 2 < tokens.count; i++) {
        const struct source_token *name = &tokens.items[i + 1];
        if (name->in_directive || name->kind != TOKEN_NAME || !span_is(name[1].text, "(") ||
            span_is(name->text, "main") || !is_one_of(name[-1].text, types))
            continue;
        size_t open = i = closing_of(tokens, i + 2, ")");
        if (++open >= tokens.count || !span_is(tokens.items[open].text, "{"))
            continue;
        i = closing_of(tokens, open, "}");
        if (i < tokens.count && falls_off(&tokens.items[open], &tokens.items[i]))
            return name->line;
    }
    return 0;
}

/* The header at which the compiler stopped, or "". The caller frees it. */
static char *missing_header(const char *messages)
{
    static const char mark[] = "fatal error: ";
    const char *start = strstr(messages, mark);
    const char *end = start ? strstr(start, ": No such file") : NULL;
    start = end ? start + strlen(mark) : NULL;
    return start && start < end ? xstrndup(start, (size_t)(end - start)) : xstrdup("");
}

static char *cause_of_refusal(const char *messages, bool is_c, bool has_cpp)
{
    static const char *const of_windows[] = {"conio.h", "windows.h", "dos.h",     "io.h",
                                             "tchar.h", "direct.h",  "process.h", NULL};
    AUTO_FREE char *header = missing_header(messages);
    AUTO_FREE char *mended = text_replace(header, "\\", "/");
    bool is_cpp_header = *header && *header != '/' &&
                         (!*path_extension(mended) || strcmp(mended, "bits/stdc++.h") == 0);
    if (is_c && (has_cpp || is_cpp_header))
        return xstrdup("this is C++, but a file whose name ends in .c is compiled as C; name it "
                       ".cpp");
    if (text_is_among(header, of_windows))
        return xformat("%s exists only on Windows; remove it, and calls such as getch() that "
                       "need it",
                       header);
    if (strstr(messages, "error: reference to ") && strstr(messages, " std::"))
        return xstrdup("a global name is also one of the standard library's; rename it");
    if (strchr(header, '\\'))
        return xformat("only Windows takes a backslash in #include; write %s", mended);
    return NULL;
}

void note_windows_habits(const struct sources *sources, struct runnable *runnable)
{
    enum syntax syntax = syntax_of(sources->language->name);
    bool has_cpp = false, has_foreign_name = false;
    for (size_t i = 0; i < sources->count; i++) {
        const struct source_file *file = &sources->files[i];
        if (file->size > LARGEST_READ || !(file->compiled || syntax == SYNTAX_C))
            continue;
        struct arena arena = {0};
        struct source_tokens tokens = tokenize(file->text, syntax, &arena);
        note_literals(tokens, syntax, &runnable->literals);
        has_cpp |= file->compiled && !runnable->ready && has_cpp_words(tokens);
        if (strcmp(sources->language->name, "cpp") == 0 && !file->of_grader &&
            !runnable->literals.unreturning_line)
            runnable->literals.unreturning_line = find_missing_return(tokens);
        arena_free(&arena);
        if (!file->of_grader && (file->was_recoded || !span_is_utf8(span_of(file->text))))
            has_foreign_name |= note_code_page(file, syntax, &runnable->literals);
    }
    if (runnable->ready || !runnable->messages)
        return;
    bool is_c = strcmp(sources->language->name, "c") == 0;
    AUTO_FREE char *cause =
        syntax == SYNTAX_C ? cause_of_refusal(runnable->messages, is_c, has_cpp) : NULL;
    if (!cause && runnable->literals.swallowed_line)
        cause = swallowed_line_words(runnable->literals.swallowed_line);
    if (!cause && has_foreign_name && !runnable->literals.was_recoded)
        cause = xstrdup("a name has letters from an old code page; write it in plain letters, or "
                        "save the source as UTF-8");
    if (!cause)
        return;
    AUTO_FREE char *words = runnable->messages;
    runnable->messages = xformat("%s\n%s", cause, words);
}
