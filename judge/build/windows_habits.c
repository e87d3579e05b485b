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
    bool is_cpp_header =
        *header && (!*path_extension(mended) || strcmp(mended, "bits/stdc++.h") == 0);
    if (is_c && (has_cpp || is_cpp_header))
        return xstrdup("this is C++, but a file whose name ends in .c is compiled as C; name it "
                       ".cpp");
    if (text_is_among(header, of_windows))
        return xformat("%s exists only on Windows; remove it, and calls such as getch() that "
                       "need it",
                       header);
    if (strchr(header, '\\'))
        return xformat("only Windows takes a backslash in #include; write %s", mended);
    return NULL;
}

void note_windows_habits(const struct sources *sources, struct runnable *runnable)
{
    enum syntax syntax = syntax_of(sources->language->name);
    bool has_cpp = false;
    for (size_t i = 0; i < sources->count; i++) {
        const struct source_file *file = &sources->files[i];
        if (file->size > LARGEST_READ || !(file->compiled || syntax == SYNTAX_C))
            continue;
        struct arena arena = {0};
        struct source_tokens tokens = tokenize(file->text, syntax, &arena);
        note_literals(tokens, syntax, &runnable->literals);
        has_cpp |= file->compiled && !runnable->ready && has_cpp_words(tokens);
        arena_free(&arena);
    }
    if (runnable->ready || !runnable->messages || syntax != SYNTAX_C)
        return;
    AUTO_FREE char *cause =
        cause_of_refusal(runnable->messages, strcmp(sources->language->name, "c") == 0, has_cpp);
    if (!cause)
        return;
    AUTO_FREE char *words = runnable->messages;
    runnable->messages = xformat("%s\n%s", cause, words);
}
