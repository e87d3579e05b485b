#include "judge/eval/pack_check.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/task/test_files.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool looks_untidy(const char *path)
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
           end[0] == '\r' || end[1] == '\r';
}

static const char *keep_path(struct task *task, const char *path)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    const char *kept = arena_copy(&task->arena, path);
    pthread_mutex_unlock(&lock);
    return kept;
}

/* CMS treats a CR with no LF after it as a blank, and not as a line break. */
static void blank_lone_returns(struct buffer *text)
{
    bool is_utf16 = strlen(buffer_text(text)) < text->size;
    for (size_t i = 0; !is_utf16 && i < text->size; i++)
        if (text->data[i] == '\r' && text->data[i + 1] != '\n')
            text->data[i] = ' ';
}

/* Points the test at a copy without a BOM, UTF-16 or CRLF. A file that matches its recorded digest
 * is left as it is. */
static bool tidy(const struct pool *pool, struct task *task, const struct digest *recorded,
                 const char **path, struct file_version *version, bool as_cms, struct error *error)
{
    bool is_recorded = recorded->hex[0] != '\0';
    if (!*path || digest_equals(&version->digest, recorded) ||
        !(is_recorded || looks_untidy(*path)))
        return true;
    AUTO_BUFFER struct buffer text = {0};
    AUTO_TEST_FILE struct test_file file = {0};
    if (!test_file_open(&file, *path, version, error) ||
        !fd_read(file.fd, *path, 4 * GIB, &text, error) || !test_file_confirm(&file, error))
        return false;
    if (as_cms && !is_recorded)
        blank_lone_returns(&text);
    text_tidy(&text);

    /* The copy keeps the file's name, which a checker may read. */
    AUTO_FREE char *folder = xformat("%s/tidy-XXXXXX", pool->folder);
    if (!mkdtemp(folder))
        return fail_errno(error, STATUS_FAULT, "cannot make %s", folder);
    AUTO_FREE char *copy = path_join(folder, path_name(*path));
    AUTO_TEST_FILE struct test_file tidied = {0};
    if (!file_write(copy, text.data, text.size, error) ||
        !test_file_open(&tidied, copy, NULL, error))
        return false;
    *path = keep_path(task, copy);
    *version = tidied.version;
    return true;
}

bool check_and_tidy_test(const struct pool *pool, struct task *task, struct test *test,
                         struct error *error)
{
    struct test recorded = *test;
    bool as_cms =
        !task_has(task, ROLE_CHECKER) && comparison_of(task, test)->kind == COMPARE_WHITE_DIFF;
    return check_test_files(test, error) &&
           tidy(pool, task, &recorded.input_digest, &test->input, &test->input_version, false,
                error) &&
           tidy(pool, task, &recorded.answer_digest, &test->answer, &test->answer_version, as_cms,
                error);
}

bool check_stored_test(struct worker *worker, size_t index, void *task, struct error *error)
{
    struct test *test = &((struct task *)task)->tests[index];
    const struct sandbox *sandbox = &worker->pool->sandbox;
    const char *secret = test->answer ? test->answer : test->input;
    const char *exposed = sandbox->landlock && secret ? sandbox_exposes(sandbox, secret) : NULL;
    if (exposed)
        return fail(error, STATUS_USAGE,
                    "%s lies in %s, which every submission may read; move the pack", secret,
                    exposed);
    return check_and_tidy_test(worker->pool, task, test, error);
}
