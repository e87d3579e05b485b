#include "judge/build/opening.h"

#include "core/path.h"
#include "judge/source/flatten_lines.h"

#include <string.h>

/* What flatten writes before the text of each file, up to its name. */
#define INLINED_MARK "#line 1 \""

static bool span_has(struct span span, const char *word)
{
    return memmem(span.start, span.size, word, strlen(word)) != NULL;
}

/* Under some flags, a trigraph in a comment joins the next line to it. */
static bool next_certain_line(const char **text, struct source_line *line)
{
    while (source_line_next(text, line) && !span_has(line->text, "?\?/"))
        if (!line->is_blank)
            return true;
    return false;
}

static bool is_include(const struct source_line *line)
{
    return span_is(line->directive, "include") && line->operand.size &&
           strchr("<\"", *line->operand.start);
}

/* The header's place in the language's list, or the list's length if it is not there or if a file
 * of the program has its name. */
static size_t rank_of(const struct sources *sources, struct span name)
{
    const struct words *listed = &sources->language->precompile;
    size_t rank = 0;
    for (size_t i = 0; i < sources->count; i++)
        if (span_is(name, sources->files[i].name))
            return listed->count;
    while (rank < listed->count && !span_is(name, listed->items[rank]))
        rank++;
    return rank;
}

static bool add_header(struct source_opening *opening, const struct sources *sources,
                       struct span name, struct span inlined)
{
    const struct words *listed = &sources->language->precompile;
    size_t rank = rank_of(sources, name);
    if (rank < listed->count)
        opening->headers[opening->count++] = (struct opening_header){listed->items[rank], inlined};
    return rank < listed->count;
}

/* The header's guard makes the compiler skip the program's own copy. GCC forgets some pragmas when
 * it precompiles, so only those about messages may be there. */
static bool add_inlined(struct source_opening *opening, const struct sources *sources,
                        struct span mark)
{
    const char *text = mark.start + mark.size, *end = past_macro_guard(text);
    if (!end)
        return false;
    for (struct source_line line; text < end && source_line_next(&text, &line);)
        if (span_is(line.directive, "pragma") && !span_is(line.operand, "warning") &&
            !span_has(line.text, "GCC diagnostic"))
            return false;
    const char *path = mark.start + strlen(INLINED_MARK);
    AUTO_FREE char *name = xstrndup(path, strcspn(path, "\""));
    return add_header(opening, sources, span_of(path_name(name)),
                      (struct span){mark.start, (size_t)(end - mark.start)});
}

/* It ends after an inlined header, or at any other line: a macro or a pragma could change what the
 * next header means. */
static struct source_opening read_opening(const struct sources *sources, const char *text,
                                          bool for_setter)
{
    struct source_opening opening = {0};
    struct source_line line;
    bool goes_on = true;
    while (goes_on && opening.count < LONGEST_OPENING && next_certain_line(&text, &line)) {
        struct span operand = line.operand;
        if (for_setter && sources->count == 1 && text_starts_with(line.text.start, INLINED_MARK))
            goes_on = !add_inlined(&opening, sources, line.text);
        else
            goes_on = is_include(&line) &&
                      add_header(&opening, sources,
                                 (struct span){operand.start + 1, operand.size - 1}, span_of(""));
    }
    return opening;
}

/* GCC gives the whole opening to each file whose first #include names its first header. So it is
 * cut to what such a file shares, and to nothing if that #include may follow other lines. */
static void cut_to_fit(struct source_opening *opening, const struct sources *sources,
                       const char *text)
{
    struct source_opening own = read_opening(sources, text, false);
    struct source_line line;
    const char *rest = text;
    size_t shared = 0;
    while (shared < own.count && shared < opening->count &&
           own.headers[shared].name == opening->headers[shared].name)
        shared++;
    if (shared || (!(next_certain_line(&rest, &line) && is_include(&line)) &&
                   strstr(text, opening->headers[0].name)))
        opening->count = shared;
}

/* With an option such as -I., a grader's header could stand in for one of the system's. */
static bool redirects_includes(const char *options)
{
    AUTO_WORDS struct words words = {0};
    words_split(&words, options);
    for (size_t i = 0; i < words.count; i++)
        if (words.items[i][0] == '-' &&
            strpbrk(words.items[i], "Ii") == words.items[i] + strspn(words.items[i], "-"))
            return true;
    return false;
}

struct source_opening opening_of(const struct compilation *compilation, bool for_setter)
{
    const struct sources *sources = compilation->sources;
    struct source_opening chosen = {0};
    size_t own = 0, best = sources->language->precompile.count;
    for (size_t i = 0; i < sources->count; i++)
        own += !sources->files[i].of_grader;
    if (own != 1 || best == 0 || compilation->sanitized ||
        (sources->count > 1 &&
         (redirects_includes(compilation->command) || redirects_includes(compilation->flags))))
        return chosen;
    for (size_t i = 0; i < sources->count; i++) {
        const struct source_file *file = &sources->files[i];
        struct source_opening opening =
            read_opening(sources, file->compiled ? file->text : "", for_setter);
        size_t rank = opening.count ? rank_of(sources, span_of(opening.headers[0].name)) : best;
        if (rank < best) {
            best = rank;
            chosen = opening;
        }
    }
    for (size_t i = 0; sources->count > 1 && chosen.count && i < sources->count; i++)
        if (sources->files[i].compiled)
            cut_to_fit(&chosen, sources, sources->files[i].text);
    return chosen;
}

char *opening_text(const struct source_opening *opening, size_t count)
{
    struct buffer text = {0};
    for (const struct opening_header *header = opening->headers; count--; header++)
        if (header->inlined.size)
            buffer_add(&text, header->inlined.start, header->inlined.size);
        else
            buffer_format(&text, "#include <%s>\n", header->name);
    return buffer_take(&text);
}
