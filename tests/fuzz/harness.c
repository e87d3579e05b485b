/* The harness's other readers. */
#include "tests/fuzz/fuzz.h"

#include "core/compare.h"
#include "core/file.h"
#include "core/scan.h"
#include "judge/build/executable.h"
#include "judge/build/sources.h"
#include "judge/contest/journal/journal.h"
#include "judge/source/flatten.h"
#include "judge/stress/reducer.h"
#include "tests/fuzz/bundle.h"

#include <string.h>

void fuzz_languages(struct span input)
{
    struct languages languages = {0};
    const struct task task = {0};
    struct error error;
    DEMAND_SUCCESS(folder_make("assize", &error));
    fuzz_write("assize/languages.yaml", input);
    if (languages_load(&languages, NULL, &error)) {
        for (size_t i = 0; i < languages.count; i++) {
            struct allowance allowance = language_allowance(&languages.items[i], &task);
            DEMAND(task_limits(&task, &allowance).time > 0);
        }
        language_of(&languages, "a.cpp");
    }
    languages_free(&languages);
}

/* As an executable, and as a source whose class names must be found. */
void fuzz_submission(struct span input)
{
    char *extension = ".java";
    const struct language java = {
        .run = "{class}", .names_class = true, .extensions = {&extension, 1}, .needs_utf8 = true};
    AUTO_SOURCES struct sources sources = {0};
    AUTO_BUFFER struct buffer text = {0};
    const char *why = NULL;
    struct error error;
    fuzz_write("file", input);
    AUTO_CLOSE int fd = file_open("file", &error);
    DEMAND(file_kind_of(fd, &why) != FILE_USELESS || why);
    executable_is_too_large(fd);
    buffer_add(&text, input.start, input.size);
    sources_of_text(&sources, &java, &text);
    DEMAND(!strchr(sources.entry, '/') && strlen(sources.entry) < 256 &&
           sources.main_class[0] != '-');
}

/* Tries some 64 candidates, spread over all of them. */
void fuzz_reducer(struct span input)
{
    AUTO_BUFFER struct buffer text = {0};
    AUTO_REDUCER struct reducer reducer = {0};
    buffer_add(&text, input.start, input.size);
    reducer_open(&reducer, NULL, (struct span){buffer_text(&text), text.size});
    for (size_t i = 0; i < reducer.candidate_count; i += 1 + reducer.candidate_count / 64) {
        AUTO_BUFFER struct buffer candidate = {0};
        DEMAND(reducer_propose(&reducer, i, &candidate));
    }
}

/* In a block of its own size, so that a read past either end is seen. */
static char *exact_copy(struct span text)
{
    return memcpy(xcalloc(text.size, 1), text.start, text.size);
}

void fuzz_compare(struct span input)
{
    static const struct comparison ways[] = {
        {.kind = COMPARE_DIFF},
        {.kind = COMPARE_STRICT_DIFF},
        {.kind = COMPARE_WHITE_DIFF},
        {.kind = COMPARE_EXACT},
        {.kind = COMPARE_TOKENS},
        {.kind = COMPARE_TOKENS, .by_line = true},
        {.kind = COMPARE_TOKENS, .ignore_case = true, .exact_space = true},
        {.kind = COMPARE_TOKENS, .has_absolute = true, .absolute = 1e-6},
        {.kind = COMPARE_TOKENS, .by_line = true, .has_relative = true, .relative = 1e-3},
    };
    struct span output = fuzz_next_part(&input);
    AUTO_FREE char *output_copy = exact_copy(output);
    AUTO_FREE char *answer_copy = exact_copy(input);
    struct span answer = {answer_copy, input.size};
    output.start = output_copy;
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        AUTO_FREE char *with_itself = compare_texts(&ways[i], input, answer);
        AUTO_FREE char *forwards = compare_texts(&ways[i], output, answer);
        AUTO_FREE char *backwards = compare_texts(&ways[i], answer, output);
        DEMAND(!with_itself);
        DEMAND(!forwards == !backwards || ways[i].has_absolute || ways[i].has_relative ||
               text_bom_size(output.start, output.size) !=
                   text_bom_size(answer.start, answer.size));
        DEMAND(!forwards || !strchr(forwards, '\033'));
    }
}

void fuzz_flatten(struct span input)
{
    AUTO_BUFFER struct buffer once = {0};
    AUTO_BUFFER struct buffer twice = {0};
    struct error error;
    unbundle(input, "source");
    if (!flatten("source/main.c", &once, &error))
        return;
    /* In a folder of its own, or an include that was missing could now be found. */
    DEMAND_SUCCESS(folder_make("flat", &error));
    fuzz_write("flat/main.c", (struct span){buffer_text(&once), once.size});
    DEMAND_SUCCESS(flatten("flat/main.c", &twice, &error));
    DEMAND(once.size == twice.size &&
           memcmp(buffer_text(&once), buffer_text(&twice), once.size) == 0);
}

static void write_record(void *lines, const struct record *record)
{
    record_format(record, lines);
}

/* Without the checksum that ends a line, no input would get further. */
static void sign_lines(struct span input, struct buffer *into)
{
    struct scanner scanner;
    struct span line;
    scan_start(&scanner, input.start, input.size);
    while (scan_line(&scanner, &line)) {
        buffer_add(into, line.start, line.size);
        buffer_format(into, "%.16s\n", digest_of(line.start, line.size).hex);
    }
}

/* What was read can be written, and then reads back whole. */
void fuzz_journal(struct span input)
{
    AUTO_BUFFER struct buffer first = {0};
    AUTO_BUFFER struct buffer second = {0};
    struct journal_reader reader = {.take = write_record, .context = &first};
    struct journal_reader again = {.take = write_record, .context = &second};
    struct error error;
    AUTO_BUFFER struct buffer lines = {0};
    sign_lines(input, &lines);
    buffer_add(&lines, input.start, input.size);
    if (!journal_parse((struct span){lines.data, lines.size}, &reader, &error))
        return;
    DEMAND_SUCCESS(journal_parse((struct span){buffer_text(&first), first.size}, &again, &error));
    DEMAND(again.damaged == 0);
}
