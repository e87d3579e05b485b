#include "judge/eval/windows_hints.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/build/windows_habits.h"
#include "judge/eval/streams.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { BYTES_READ = 64 * KIB };

static const char *last_part(const char *path)
{
    const char *backslash = strrchr(path, '\\');
    return path_name(backslash ? backslash + 1 : path);
}

static bool has_drive(const char *path)
{
    return isalpha((unsigned char)path[0]) && path[1] == ':' && (path[2] == '\\' || path[2] == '/');
}

/* Why a name that would do on Windows is not the one due here. NULL if it is, or is unrelated. */
static const char *misnaming(const struct task *task, const char *name, const char *due)
{
    const char *own = last_part(name);
    size_t size = strlen(due);
    if (strncasecmp(own, due, size) != 0 || (own[size] && strcasecmp(own + size, ".txt") != 0))
        return NULL;
    if (has_drive(name) || strchr(name, '\\'))
        return "give the name alone, with no drive or folder";
    if (own[size])
        return "Windows hides the .txt at its end";
    return strcmp(own, due) != 0 && !names_ignore_case(task)
               ? "letter case matters here, unlike on Windows"
               : NULL;
}

static bool names_rightly(const struct literals *literals, const char *due)
{
    AUTO_FREE char *dotted = xformat("./%s", due);
    return words_contain(&literals->files, due) || words_contain(&literals->files, dotted) ||
           words_contain(&literals->conditional_files, due);
}

static bool hint_at_misnaming(const struct task *task, const struct words *names, const char *what,
                              const char *due, struct test_result *result)
{
    for (size_t i = 0; i < names->count; i++) {
        const char *why = misnaming(task, names->items[i], due);
        if (why) {
            test_result_remark(result, "the %s file is %s, not '%s': %s", what, due,
                               excerpt(span_of(names->items[i])).text, why);
            return true;
        }
    }
    return false;
}

/* Returns whether it gave a hint. */
static bool hint_at_input(const struct task *task, const struct literals *literals,
                          struct test_result *result)
{
    const char *due = task->running.io == IO_STDIO ? NULL : task->running.input_name;
    if (due && names_rightly(literals, due))
        return false;
    if (due && hint_at_misnaming(task, &literals->files, "input", due, result))
        return true;
    for (size_t i = 0; i < literals->files.count; i++) {
        const char *name = literals->files.items[i];
        if (has_drive(name) && !strcasestr(last_part(name), "out")) {
            test_result_remark(result, "'%s' is a file of another computer; the input is %s %s",
                               excerpt(span_of(name)).text, due ? "in" : "on", due ? due : "stdin");
            return true;
        }
    }
    return false;
}

/* Looks first at the files that it wrote, and then at the names in its source: a file in a folder
 * that does not exist here was never written. */
static void hint_at_output(const struct box *box, const struct task *task,
                           const struct literals *literals, struct test_result *result)
{
    AUTO_WORDS struct words written = {0};
    struct error ignored;
    const char *due = task->running.output_name;
    folder_list(box->folder, &written, &ignored);
    if (!words_contain(&written, due) &&
        !hint_at_misnaming(task, &written, "output", due, result) && !names_rightly(literals, due))
        hint_at_misnaming(task, &literals->files, "output", due, result);
}

static bool has_wide_number(const char *path, bool or_negative)
{
    AUTO_BUFFER struct buffer text = {0};
    if (path)
        box_read_some(path, BYTES_READ, false, &text);
    for (char *at = text.data; at && *at;) {
        char *end = at;
        long long value = *at == '-' || isdigit((unsigned char)*at) ? strtoll(at, &end, 10) : 0;
        if (value > INT32_MAX || value < (or_negative ? 0 : INT32_MIN))
            return true;
        at = end > at ? end : at + 1;
    }
    return false;
}

static bool is_padded(const char *path)
{
    AUTO_BUFFER struct buffer text = {0};
    AUTO_FREE char *padding = xformat("%53s", "");
    box_read_some(path, BYTES_READ, false, &text);
    return strstr(buffer_text(&text), padding) != NULL;
}

static bool minds_padding(const struct task *task, const struct test *test)
{
    const struct comparison *how = comparison_of(task, test);
    return !task_has(task, ROLE_CHECKER) &&
           (how->kind == COMPARE_TOKENS
                ? how->exact_space
                : how->kind == COMPARE_EXACT || how->kind == COMPARE_STRICT_DIFF);
}

/* The C library takes %I64d for an int that is 64 columns wide. That does no harm to small
 * numbers, unless spaces count. */
static bool i64_does_harm(const struct evaluation *evaluation, const char *answer,
                          enum verdict verdict)
{
    const struct test *test = evaluation->test;
    return has_wide_number(test->input, true) ||
           (verdict == VERDICT_WA && answer &&
            (has_wide_number(test->answer, false) || has_wide_number(answer, false) ||
             (minds_padding(evaluation->toolset->task, test) && is_padded(answer))));
}

enum encoding { PLAIN_ASCII, UTF_8, NOT_UTF_8 };

/* Of the start of a file, which may be NULL. */
static enum encoding encoding_of(const char *path)
{
    AUTO_BUFFER struct buffer text = {0};
    bool is_ascii = true;
    if (path)
        box_read_some(path, BYTES_READ, false, &text);
    /* The read may have stopped inside a character. */
    while (text.size > BYTES_READ - 4 && text.data[text.size - 1] & 0x80)
        if ((text.data[--text.size] & 0xC0) == 0xC0)
            break;
    for (size_t i = 0; i < text.size; i++)
        is_ascii &= !(text.data[i] & 0x80);
    return is_ascii                                            ? PLAIN_ASCII
           : span_is_utf8((struct span){text.data, text.size}) ? UTF_8
                                                               : NOT_UTF_8;
}

static void hint_at_encoding(const struct literals *literals, const char *expected,
                             const char *output, struct test_result *result)
{
    enum encoding due = encoding_of(expected);
    if (due == UTF_8 && literals->has_foreign_text)
        test_result_remark(result, "the answer is UTF-8, but the source is not; save it as UTF-8");
    else if (due == UTF_8 && encoding_of(output) == NOT_UTF_8)
        test_result_remark(result, "the answer is UTF-8, but the program's output is not");
    else if (due == NOT_UTF_8 && literals->has_foreign_text && literals->was_recoded)
        test_result_remark(result, "neither the answer nor the source is UTF-8, but this language "
                                   "prints UTF-8; save both as UTF-8");
    else if (due == NOT_UTF_8 && encoding_of(output) == UTF_8)
        test_result_remark(result, "the program's output is UTF-8, but the answer is not; the "
                                   "tests should be saved as UTF-8");
}

static bool is_empty(const char *path)
{
    AUTO_BUFFER struct buffer start = {0};
    if (path)
        box_read_some(path, 1, false, &start);
    return start.size == 0;
}

static bool names_a_data_file(const struct literals *literals)
{
    static const char *const extensions[] = {".in", ".inp", ".out", ".txt", ".dat", NULL};
    for (size_t i = 0; i < literals->files.count; i++)
        if (text_is_among(path_extension(literals->files.items[i]), extensions))
            return true;
    return false;
}

/* For a task on the standard streams. */
static void hint_at_files(const struct box *box, const struct evaluation *evaluation,
                          const char *answer, bool read_stdin, struct test_result *result)
{
    AUTO_WORDS struct words written = {0};
    struct error ignored;
    if (is_empty(answer))
        folder_list(box->folder, &written, &ignored);
    if (written.count || (!read_stdin && names_a_data_file(&evaluation->program->literals)))
        test_result_remark(result, "the program opens files, but in this problem it must read "
                                   "standard input and write to standard output");
}

void add_windows_hints(const struct box *box, const struct evaluation *evaluation,
                       const char *answer, bool read_stdin, struct test_result *result)
{
    const struct task *task = evaluation->toolset->task;
    const struct literals *literals = &evaluation->program->literals;
    if (result->verdict == VERDICT_AC || result->verdict == VERDICT_PA ||
        result->verdict == VERDICT_JE)
        return;
    bool misnames_input =
        (task->running.io == IO_FILES || !read_stdin) && hint_at_input(task, literals, result);
    if (task->running.io == IO_STDIO && !misnames_input)
        hint_at_files(box, evaluation, answer, read_stdin, result);
    if (task->running.io != IO_STDIO && task->running.output_name && is_empty(answer))
        hint_at_output(box, task, literals, result);
    if (literals->has_i64 && i64_does_harm(evaluation, answer, result->verdict))
        test_result_remark(result, "%%I64d works only on Windows; write %%lld");
    if (result->verdict == VERDICT_WA)
        hint_at_encoding(literals, evaluation->test->answer, answer, result);
    if (literals->swallowed_line) {
        AUTO_FREE char *words = swallowed_line_words(literals->swallowed_line);
        test_result_remark(result, "%s", words);
    }
}
