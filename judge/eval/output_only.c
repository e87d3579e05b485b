/* An output-only task: a submission is a set of outputs, which are checked and never run. */
#include "core/file.h"
#include "core/text.h"
#include "judge/eval/evaluation.h"
#include "judge/formats/outputs.h"
#include "judge/task/units.h"

#include <string.h>
#include <sys/stat.h>

static size_t output_limit(const struct task *task, const struct test *test)
{
    return (size_t)test_limits(task, test, NULL).output;
}

/* These files come from editors and from PowerShell, not from a program that we ran. */
static void tidy_output(const struct task *task, const struct test *test, struct buffer *output)
{
    const char *text = buffer_text(output);
    bool is_utf16 = text_starts_with(text, "\xFF\xFE") || text_starts_with(text, "\xFE\xFF");
    bool every_byte_counts =
        !task_has(task, ROLE_CHECKER) && comparison_of(task, test)->kind == COMPARE_EXACT;
    if (!every_byte_counts && (is_utf16 || strlen(text) == output->size))
        text_tidy(output);
}

/* Adds the output to `description`, and copies it if there is a folder. One that is past the limit
 * is not read, and leaves an empty file of another name. */
static bool take_output(const struct task *task, size_t index, const char *path, const char *folder,
                        struct buffer *description, struct error *error)
{
    const struct test *test = &task->tests[index];
    AUTO_BUFFER struct buffer output = {0};
    struct stat status;
    bool too_large = stat(path, &status) == 0 && (size_t)status.st_size > output_limit(task, test);
    if (!too_large && !file_read(path, output_limit(task, test), &output, error))
        return false;
    tidy_output(task, test, &output);
    buffer_format(description, "%s %s\n",
                  too_large ? "too large" : digest_of(buffer_text(&output), output.size).hex,
                  test->name);
    if (!folder)
        return true;
    AUTO_FREE char *copy = xformat("%s/%zu.%s", folder, index, too_large ? "large" : "out");
    return file_write(copy, buffer_text(&output), output.size, error);
}

static bool read_outputs(const struct task *task, const struct build_request *request,
                         struct runnable *runnable, struct error *error)
{
    AUTO_OUTPUTS struct outputs outputs = {0};
    AUTO_BUFFER struct buffer description = {0};
    if (!outputs_find(&outputs, task, request->path, request->name ?: request->path, error))
        return false;
    buffer_format(&description, "outputs\n%s\n", outputs.remarks ?: "");
    for (size_t i = 0; i < task->test_count; i++)
        if (outputs.files[i] &&
            !take_output(task, i, outputs.files[i], runnable->outputs.path, &description, error))
            return false;
    runnable->key = digest_of(description.data, description.size);
    runnable->ready = outputs.count > 0;
    runnable->messages = outputs.remarks ? xstrdup(outputs.remarks) : NULL;
    return true;
}

/* The runnable holds a copy of each output, which cannot change while it is judged. One with no
 * output at all is not ready. */
static bool take_outputs(const struct pool *pool, const struct task *task,
                         const struct build_request *request, struct runnable *runnable,
                         struct error *error)
{
    *runnable = (struct runnable){.signs = &pool->languages.any};
    return temp_folder_make(&runnable->outputs, pool->folder, "outputs-", error) &&
           read_outputs(task, request, runnable, error);
}

static bool outputs_key(const struct task *task, const struct build_request *request,
                        struct digest *key, struct error *error)
{
    AUTO_RUNNABLE struct runnable runnable = {0};
    bool read = read_outputs(task, request, &runnable, error);
    *key = runnable.key;
    return read;
}

static char *output_to_check(const struct task *task, const struct runnable *runnable,
                             const struct test *test, struct test_result *result)
{
    size_t index = (size_t)(test - task->tests);
    AUTO_FREE char *output = xformat("%s/%zu.out", runnable->outputs.path, index);
    AUTO_FREE char *large = xformat("%s/%zu.large", runnable->outputs.path, index);
    if (is_file(output))
        return xstrdup(output);
    if (is_file(large)) {
        test_result_set(result, VERDICT_OLE,
                        xformat("the file is larger than the limit of %s",
                                size_words((int64_t)output_limit(task, test)).text));
    } else {
        AUTO_FREE char *names = outputs_usual_names(task, index);
        test_result_set(result, VERDICT_WA, xformat("no %s was handed in", names));
    }
    return NULL;
}

/* The setter's solver is still a program, and runs as in a batch task. */
static bool try_solver(struct worker *worker, const struct evaluation *evaluation,
                       struct attempt *attempt, struct error *error)
{
    return batch_evaluator.try_once(worker, evaluation, attempt, error);
}

const struct evaluator output_only_evaluator = {.try_once = try_solver,
                                                .take = take_outputs,
                                                .key_of = outputs_key,
                                                .find_output = output_to_check};
