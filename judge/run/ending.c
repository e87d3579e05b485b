#include "judge/run/ending.h"

#include "core/text.h"
#include "judge/sandbox/box.h"
#include "judge/task/units.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

enum { SIGN_BYTES = 2048 };

static const char *const signal_words[] = {
    [SIGSEGV] =
        "SIGSEGV: an invalid memory access, such as an index out of range or a null pointer",
    [SIGBUS] = "SIGBUS: an invalid memory access",
    [SIGFPE] = "SIGFPE: a division by zero, or one that overflows",
    [SIGABRT] = "SIGABRT: it aborted, as after a failed assertion or an uncaught exception",
    [SIGILL] =
        "SIGILL: an illegal instruction, as when a function ends without returning its value",
    [SIGTRAP] = "SIGTRAP: a trap or a breakpoint",
    [SIGKILL] = "SIGKILL",
    [SIGTERM] = "SIGTERM",
    [SIGPIPE] = "SIGPIPE: it wrote to a closed pipe",
    [SIGALRM] = "SIGALRM: its own alarm went off",
    [SIGSYS] = "SIGSYS: a system call of another architecture",
};

PRINTF_LIKE(2, 3) static struct ending ended(enum verdict verdict, const char *format, ...)
{
    struct ending ending = {.verdict = verdict};
    va_list values;
    va_start(values, format);
    vsnprintf(ending.words, sizeof ending.words, format, values);
    va_end(values);
    return ending;
}

struct ending ending_of(const struct run_result *run, const struct limits *limits)
{

    if (run->exec_errno == ENOENT || run->exec_errno == EACCES)
        return ended(
            VERDICT_RTE,
            "could not start: the loader or interpreter that it names is not among the system's");
    if (run->exec_errno)
        return ended(VERDICT_RTE, "could not start: %s", strerror(run->exec_errno));
    if (run->stop == STOP_MEMORY || run->memory > limits->memory)
        return ended(VERDICT_MLE, "used more than the memory limit of %s",
                     size_words(limits->memory).text);
    if (run->stop == STOP_OUTPUT || run->signal == SIGXFSZ || run->written > limits->output)
        return ended(VERDICT_OLE, "wrote more than the output limit of %s or %d files",
                     size_words(limits->output).text, RUN_MOST_FILES);
    if (run->stop == STOP_TIME || run->cpu > limits->time)
        return ended(VERDICT_TLE, "ran past the time limit of %s", time_words(limits->time).text);
    if (run->stop == STOP_WALL)
        return ended(VERDICT_TLE,
                     "was sleeping or blocked, and was stopped at the wall-clock deadline of %s",
                     time_words(limits->wall).text);
    if (run->stop == STOP_THREADS)
        return ended(VERDICT_RTE, "started more than %d threads", RUN_MOST_THREADS);
    if (run->signal && (size_t)run->signal < COUNT_OF(signal_words) && signal_words[run->signal])
        return ended(VERDICT_RTE, "was killed by %s", signal_words[run->signal]);
    if (run->signal)
        return ended(VERDICT_RTE, "was killed by signal %d (%s)", run->signal,
                     strsignal(run->signal));
    struct ending ending =
        ended(run->exit_code ? VERDICT_RTE : VERDICT_AC, "exited with code %d", run->exit_code);
    ending.exited = true;
    return ending;
}

bool was_killed_by_another(const struct run_result *run)
{
    return run->signal == SIGKILL && run->stop == STOP_NONE;
}

static void add_lines(struct buffer *into, struct buffer *text, size_t from, size_t to)
{
    if (from == to)
        return;
    text_add_printable(into, (struct span){text->data + from, to - from}, true);
    if (into->data[into->size - 1] != '\n')
        buffer_add_char(into, '\n');
}

void add_first_lines(struct buffer *into, const char *path, int lines, size_t bytes)
{
    AUTO_BUFFER struct buffer text = {0};
    box_read_some(path, bytes, false, &text);
    size_t end = 0;
    while (end < text.size && lines > 0)
        lines -= text.data[end++] == '\n';
    add_lines(into, &text, 0, end);
    if (end < text.size || text.size == bytes)
        buffer_add_text(into, "...\n");
}

void add_last_lines(struct buffer *into, const char *path, int lines, size_t bytes)
{
    AUTO_BUFFER struct buffer text = {0};
    box_read_some(path, bytes, true, &text);
    size_t end = text.size;
    while (end > 0 && text.data[end - 1] == '\n')
        end--;
    size_t start = end;
    while (start > 0 && (text.data[start - 1] != '\n' || --lines > 0))
        start--;
    add_lines(into, &text, start, end);
}

bool printed_any_of(const char *path, const struct words *signs)
{
    AUTO_BUFFER struct buffer text = {0};
    if (signs->count == 0)
        return false;
    box_read_some(path, SIGN_BYTES, false, &text);
    box_read_some(path, SIGN_BYTES, true, &text);
    for (size_t i = 0; i < signs->count; i++)
        if (memmem(text.data, text.size, signs->items[i], strlen(signs->items[i])))
            return true;
    return false;
}

char *take_message(struct buffer *text)
{
    while (text->size > 0 &&
           (text->data[text->size - 1] == '\n' || text->data[text->size - 1] == ' '))
        buffer_resize(text, text->size - 1);
    if (text->size > 0)
        return buffer_take(text);
    buffer_free(text);
    return NULL;
}
