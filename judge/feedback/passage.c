#include "judge/feedback/passage.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

struct text_limit {
    size_t lines, bytes;
};

static const struct text_limit shown = {40, 2000}, opening_of_long = {12, 600},
                               beside_difference = {5, 200};

static bool is_within_character(const struct buffer *text, size_t at)
{
    return at < text->size && (text->data[at] & 0xC0) == 0x80;
}

static size_t go_forward(const struct buffer *text, size_t from, struct text_limit most)
{
    size_t at = from;
    for (size_t lines = 0; at < text->size && at - from < most.bytes && lines < most.lines;)
        lines += text->data[at++] == '\n';
    for (int i = 0; i < 3 && is_within_character(text, at); i++)
        at++;
    return at;
}

static size_t go_back(const struct buffer *text, size_t from, struct text_limit most)
{
    size_t at = from;
    for (size_t lines = 0; at > 0 && from - at < most.bytes; at--)
        if (text->data[at - 1] == '\n' && ++lines > most.lines)
            break;
    for (int i = 0; i < 3 && at > 0 && is_within_character(text, at); i++)
        at--;
    return at;
}

static bool is_short(const struct buffer *text)
{
    return go_forward(text, 0, shown) == text->size;
}

static const char *piece(const char *opening, const struct buffer *text, size_t start, size_t end,
                         const char *closing, struct arena *arena)
{
    struct buffer printable = {0};
    buffer_add_text(&printable, opening);
    text_add_printable(&printable, (struct span){buffer_text(text) + start, end - start}, true);
    buffer_add_text(&printable, closing);
    return arena_keep(arena, buffer_take(&printable));
}

struct passage passage_at_start(const struct buffer *text, struct arena *arena)
{
    size_t end = is_short(text) ? text->size : go_forward(text, 0, opening_of_long);
    return (struct passage){
        piece("", text, 0, end, end < text->size ? "…" : "", arena), "", "", 1, text->size, NULL};
}

struct passage passage_at_end(const struct buffer *text, struct arena *arena)
{
    size_t start = go_back(text, text->size, shown);
    const char *cut = start == 0 ? "" : text->data[start - 1] == '\n' ? "…\n" : "…";
    return (struct passage){
        piece(cut, text, start, text->size, "", arena), "", "", 0, text->size, NULL};
}

static struct passage passage_around(const struct buffer *text, struct span word,
                                     struct arena *arena)
{
    size_t at = (size_t)(word.start - buffer_text(text));
    size_t word_end = word.size ? go_forward(text, at, (struct text_limit){1, word.size}) : at;
    size_t start = 0, end = text->size, line = 1;
    if (!is_short(text)) {
        start = go_back(text, at, beside_difference);
        end = go_forward(text, at, beside_difference);
        word_end = word_end < end ? word_end : end;
    }
    for (size_t i = 0; i < start; i++)
        line += text->data[i] == '\n';
    return (struct passage){
        piece(start > 0 && text->data[start - 1] != '\n' ? "…" : "", text, start, at, "", arena),
        piece("", text, at, word_end, "", arena),
        piece("", text, word_end, end, end < text->size ? "…" : "", arena),
        line,
        text->size,
        NULL};
}

/* Empty at the end of the text. */
static struct span next_word(const struct buffer *text, struct span last)
{
    const char *start = last.start + last.size, *end = buffer_text(text) + text->size;
    while (start < end && isspace((unsigned char)*start))
        start++;
    size_t size = 0;
    while (start + size < end && !isspace((unsigned char)start[size]))
        size++;
    return (struct span){start, size};
}

static bool words_match(const struct comparison *how, struct span got, struct span wanted)
{
    if (span_equals(got, wanted))
        return true;
    AUTO_FREE char *difference = how ? compare_texts(how, got, wanted) : NULL;
    return how && !difference;
}

void passages_at_difference(const struct comparison *how, const struct buffer *answer,
                            const struct buffer *output, struct failing_input *into,
                            struct arena *arena)
{
    struct span wanted = {buffer_text(answer), 0}, got = {buffer_text(output), 0};
    do {
        wanted = next_word(answer, wanted);
        got = next_word(output, got);
    } while (wanted.size && got.size && words_match(how, got, wanted));
    if (!wanted.size && !got.size) {
        /* Only the white space differs. */
        size_t same = 0;
        while (same < answer->size && same < output->size &&
               answer->data[same] == output->data[same])
            same++;
        wanted.start = buffer_text(answer) + same;
        got.start = buffer_text(output) + same;
    }
    if (!how)
        wanted.size = got.size = 0;
    into->answer = passage_around(answer, wanted, arena);
    into->output = passage_around(output, got, arena);
}
