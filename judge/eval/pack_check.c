/* Makes sure that a pack's files are whole, private and tidy before anyone is judged on them. */
#include "judge/eval/judge.h"

#include "core/file.h"
#include "core/text.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct check {
    struct task *task;
    char **copies; /* two for each test, or NULL */
};

static bool looks_untidy(const char *path, bool needs_last_newline)
{
    char start[16 * KIB];
    AUTO_CLOSE int fd = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t size = fd < 0 ? 0 : read(fd, start, sizeof start);
    if (size <= 0)
        return false;
    bool is_utf16 =
        size >= 2 && (memcmp(start, "\xFF\xFE", 2) == 0 || memcmp(start, "\xFE\xFF", 2) == 0);
    if (!is_utf16 && memchr(start, '\0', (size_t)size))
        return false;
    char end[2] = {0};
    off_t whole = lseek(fd, 0, SEEK_END);
    if (pread(fd, whole > 1 ? end : end + 1, whole > 1 ? 2 : 1, whole > 1 ? whole - 2 : 0) < 0)
        return false;
    return is_utf16 || text_bom_size(start, (size_t)size) || memchr(start, '\r', (size_t)size) ||
           end[0] == '\r' || (needs_last_newline && end[1] != '\n');
}

/* A file that matches its recorded digest is what the setter meant, whatever it holds. */
static bool tidy_copy(const struct worker *worker, const char *path, const struct digest *recorded,
                      char **copy, struct error *error)
{
    bool is_recorded = recorded->hex[0] != '\0';
    if (!path || !looks_untidy(path, !is_recorded))
        return true;
    AUTO_BUFFER struct buffer text = {0};
    if (!file_read(path, 4 * GIB, &text, error))
        return false;
    struct digest found = digest_of(text.data, text.size);
    if (digest_equals(&found, recorded))
        return true;
    text_tidy(&text);
    if (!is_recorded && text.size > 0 && text.data[text.size - 1] != '\n')
        buffer_add_char(&text, '\n');
    *copy = xformat("%s/tidy-XXXXXX", worker->pool->scratch.path);
    AUTO_CLOSE int fd = mkostemp(*copy, O_CLOEXEC);
    return (fd >= 0 && fd_write(fd, text.data, text.size)) ||
           fail_errno(error, STATUS_FAULT, "cannot write %s", *copy);
}

static bool check_test(struct worker *worker, size_t index, void *context, struct error *error)
{
    const struct check *check = context;
    struct test *test = &check->task->tests[index];
    struct test recorded = *test;
    const struct sandbox *sandbox = &worker->pool->sandbox;
    const char *secret = test->answer ? test->answer : test->input;
    const char *exposed = sandbox->landlock && secret ? sandbox_exposes(sandbox, secret) : NULL;
    if (exposed)
        return fail(error, STATUS_USAGE,
                    "%s lies in %s, which every submission may read; move the pack", secret,
                    exposed);
    return check_test_files(test, error) &&
           tidy_copy(worker, test->input, &recorded.input_digest, &check->copies[2 * index],
                     error) &&
           tidy_copy(worker, test->answer, &recorded.answer_digest, &check->copies[2 * index + 1],
                     error);
}

bool judge_check_pack(struct pool *pool, struct task *task, struct error *error)
{
    AUTO_FREE char **copies = xcalloc(2 * task->test_count, sizeof *copies);
    bool whole =
        pool_each(pool, task->test_count, check_test, &(struct check){task, copies}, error);
    for (size_t i = 0; i < task->test_count; i++) {
        if (copies[2 * i])
            task->tests[i].input = arena_keep(&task->arena, copies[2 * i]);
        if (copies[2 * i + 1])
            task->tests[i].answer = arena_keep(&task->arena, copies[2 * i + 1]);
    }
    return whole;
}
