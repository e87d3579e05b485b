#include "judge/eval/explain.h"

#include "core/file.h"
#include "core/text.h"
#include "judge/run/ending.h"
#include "judge/task/units.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { STDERR_LINES = 5, STDERR_BYTES = 600 };

static void set_ruling(struct test_result *result, enum verdict verdict, struct buffer *text)
{
    test_result_free(result);
    *result = (struct test_result){.verdict = verdict, .message = take_message(text)};
}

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

static void rule_on_crash(const struct box *box, const struct attempt_request *request,
                          const char *words, int code, struct test_result *result)
{
    const struct language *language = request->runnable->language;
    const struct limits *limits = &request->limits;
    struct buffer text = {0};
    /* An executable may be C++ too. */
    char *cpp_sign[] = {"std::bad_alloc", NULL};
    if (printed_any_of(box->stderr_path,
                       language ? &language->out_of_memory : &(struct words){cpp_sign, 1})) {
        buffer_format(&text, "the program asked for more than the memory limit of %s",
                      size_words(limits->memory).text);
        set_ruling(result, VERDICT_MLE, &text);
        return;
    }
    if (language && printed_any_of(box->stderr_path, &language->out_of_stack)) {
        buffer_format(&text, "the program overflowed the stack limit of %s",
                      size_words(limits->stack).text);
    } else {
        buffer_format(&text, "the program %s", words);
        if (code)
            add_meaning_of_code(&text, language, code);
    }
    add_end_of_stderr(&text, box, request->runnable);
    set_ruling(result, VERDICT_RTE, &text);
}

bool explain_failure(const struct box *box, const struct attempt_request *request,
                     struct attempt *attempt)
{
    struct ending ending = ending_of(&attempt->run, &request->limits);
    struct buffer text = {0};
    if (ending.verdict == VERDICT_RTE) {
        rule_on_crash(box, request, ending.words, ending.exited ? attempt->run.exit_code : 0,
                      &attempt->result);
    } else if (ending.verdict != VERDICT_AC) {
        buffer_format(&text, "the program %s", ending.words);
        if (ending.verdict == VERDICT_TLE && attempt->run.written >= (int64_t)MIB)
            buffer_format(&text, ", and had written %s", size_words(attempt->run.written).text);
        set_ruling(&attempt->result, ending.verdict, &text);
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
    return task->io == IO_FILES && task->output_name &&
           !has_bytes(box->folder_fd, task->output_name) && has_bytes(AT_FDCWD, box->stdout_path);
}

static void add_missing_file(struct buffer *text, const struct box *box, const struct task *task)
{
    AUTO_WORDS struct words names = {0};
    struct error ignored;
    buffer_format(text, "the program did not write the file %s", task->output_name);
    folder_list(box->folder, &names, &ignored);
    for (size_t i = 0; i < names.count; i++) {
        if (!task->input_name || strcmp(names.items[i], task->input_name) != 0) {
            buffer_format(text, ", but wrote '%s'", excerpt(span_of(names.items[i])).text);
            return;
        }
    }
    buffer_add_text(text, ", and printed nothing on stdout");
}

void explain_wrong_answer(const struct box *box, const struct attempt_request *request,
                          const struct attempt *attempt, struct test_result *result)
{
    const struct task *task = request->jury->task;
    const struct language *language = request->runnable->language;
    const char *name = task->output_name;
    struct buffer text = {0};
    /* Java and Python exit with 0 after one in any thread but the first. */
    if (language && language->run && printed_any_of(box->stderr_path, &language->crash)) {
        rule_on_crash(box, request, "had an uncaught exception in a thread", 0, result);
        return;
    }
    bool is_empty = !attempt->answer || !has_bytes(AT_FDCWD, attempt->answer);
    if (answered_on_stdout_instead(box, task))
        buffer_format(&text, "the program answered on stdout, but the answer is due in %s%s", name,
                      attempt->answer ? ", which it left empty"
                                      : " (--io stdio or --io either accepts stdout)");
    else if (!attempt->answer)
        add_missing_file(&text, box, task);
    else if (is_empty && task->io == IO_STDIO && name && has_bytes(box->folder_fd, name))
        buffer_format(&text, "the program answered in %s, but the answer is due on stdout", name);
    else
        buffer_format(&text, "%s%s", result->message ? result->message : "",
                      is_empty && task->io == IO_FILES && name && !attempt->wanted_stdin
                          ? "; was the file closed?"
                          : "");
    if (attempt->wanted_stdin)
        buffer_format(&text, "\nit read stdin, but the input is in %s", task->input_name);
    free(result->message);
    result->message = take_message(&text);
}
