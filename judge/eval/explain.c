#include "judge/eval/explain.h"

#include "core/file.h"
#include "core/text.h"
#include "judge/eval/sanitizer_report.h"
#include "judge/run/ending.h"
#include "judge/task/units.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { STDERR_LINES = 5, STDERR_BYTES = 600 };

static void add_meaning_of_code(struct buffer *text, const struct language *language, int code)
{
    for (size_t i = 0; language && i < language->exit_codes.count; i++) {
        char *meaning = NULL;
        if (strtol(language->exit_codes.items[i], &meaning, 10) == code) {
            buffer_format(text, ":%s", meaning);
            return;
        }
    }
    if (!language || !language->run)
        buffer_add_text(text, ", and main must return 0");
}

static void add_end_of_stderr(struct buffer *text, const struct box *box,
                              const struct runnable *runnable)
{
    AUTO_BUFFER struct buffer last = {0};
    add_last_lines(&last, box->stderr_path, STDERR_LINES, STDERR_BYTES);
    if (last.size == 0)
        return;
    /* A traceback names the build's folder, which says nothing to its reader. */
    AUTO_FREE char *folder = runnable->folder ? xformat("%s/", runnable->folder) : NULL;
    AUTO_FREE char *shown = folder ? text_replace(last.data, folder, "") : buffer_take(&last);
    buffer_format(text, "\nits stderr ends:\n%s", shown);
}

static void rule_on_crash(const struct box *box, const struct runnable *program,
                          const struct ending *ending, struct attempt *attempt)
{
    const struct limits *limits = &attempt->limits;
    struct buffer text = {0};
    if (program->sanitized && add_sanitizer_report(&text, box->stderr_path)) {
        test_result_set(&attempt->result, VERDICT_RTE, take_message(&text));
        return;
    }
    if (printed_any_of(box->stderr_path, &program->signs->out_of_memory)) {
        buffer_format(&text, "the program asked for more than the memory limit of %s",
                      size_words(limits->memory).text);
        test_result_set(&attempt->result, VERDICT_MLE, take_message(&text));
        return;
    }
    if (printed_any_of(box->stderr_path, &program->signs->out_of_stack)) {
        buffer_format(&text, "the program overflowed the stack limit of %s",
                      size_words(limits->stack).text);
    } else {
        buffer_format(&text, "the program %s", ending->words);
        if (ending->exited)
            add_meaning_of_code(&text, program->language, attempt->run.exit_code);
    }
    add_end_of_stderr(&text, box, program);
    test_result_set(&attempt->result, VERDICT_RTE, take_message(&text));
}

bool explain_failure(const struct box *box, const struct runnable *program, struct attempt *attempt)
{
    struct ending ending = ending_of(&attempt->run, &attempt->limits);
    struct buffer text = {0};
    if (ending.verdict == VERDICT_RTE) {
        rule_on_crash(box, program, &ending, attempt);
    } else if (ending.verdict != VERDICT_AC) {
        buffer_format(&text, "the program %s", ending.words);
        if (ending.verdict == VERDICT_TLE && attempt->run.written >= (int64_t)MIB)
            buffer_format(&text, ", and had written %s", size_words(attempt->run.written).text);
        test_result_set(&attempt->result, ending.verdict, take_message(&text));
    }
    return ending.verdict != VERDICT_AC;
}

static bool has_bytes(int folder, const char *name)
{
    struct stat status;
    return fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) == 0 && status.st_size > 0;
}

bool answered_on_stdout_instead(const struct box *box, const struct task *task)
{
    return task->running.io == IO_FILES && task->running.output_name &&
           !has_bytes(box->folder_fd, task->running.output_name) &&
           has_bytes(AT_FDCWD, box->stdout_path);
}

static void add_missing_file(struct buffer *text, const struct box *box, const struct task *task)
{
    AUTO_WORDS struct words names = {0};
    struct error ignored;
    buffer_format(text, "the program did not write the file %s", task->running.output_name);
    folder_list(box->folder, &names, &ignored);
    for (size_t i = 0; i < names.count; i++) {
        if (!task->running.input_name || strcmp(names.items[i], task->running.input_name) != 0) {
            buffer_format(text, ", but wrote '%s'", excerpt(span_of(names.items[i])).text);
            return;
        }
    }
    buffer_add_text(text, ", and printed nothing on stdout");
}

void explain_wrong_answer(const struct box *box, const struct evaluation *evaluation,
                          const char *answer, struct attempt *attempt)
{
    const struct task *task = evaluation->toolset->task;
    struct test_result *result = &attempt->result;
    const char *name = task->running.output_name;
    struct buffer text = {0};
    bool is_empty = !answer || !has_bytes(AT_FDCWD, answer);
    if (answered_on_stdout_instead(box, task))
        buffer_format(&text, "the program answered on stdout, but the answer is due in %s%s", name,
                      answer ? ", which it left empty"
                             : " (--io stdio or --io either accepts stdout)");
    else if (!answer)
        add_missing_file(&text, box, task);
    else
        buffer_format(&text, "%s%s", result->message ? result->message : "",
                      is_empty && task->running.io == IO_FILES && name && !attempt->without_stdin
                          ? "; was the file closed?"
                          : "");
    if (attempt->without_stdin)
        buffer_format(&text, "\nit read stdin, but the input is in %s", task->running.input_name);
    /* Some runtimes exit with 0 after an uncaught exception in any thread but the first. */
    if (printed_any_of(box->stderr_path, &evaluation->program->signs->crash)) {
        buffer_add_text(&text, "\nit reported an exception, perhaps an uncaught one in a thread");
        add_end_of_stderr(&text, box, evaluation->program);
    }
    free(result->message);
    result->message = take_message(&text);
}
