#include "tests/support/support.h"

#include "core/arena.h"
#include "core/file.h"
#include "core/folder.h"
#include "core/path.h"
#include "core/text.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

static struct arena kept;
static json_t *kept_json;

void support_release(void)
{
    arena_free(&kept);
    json_decref(kept_json);
    kept_json = NULL;
}

static const char *read_and_close(int fd)
{
    struct buffer text = {0};
    struct error error;
    lseek(fd, 0, SEEK_SET);
    ck_assert_msg(fd_read(fd, "the file", GIB, &text, &error), "%s", error.text);
    close(fd);
    return arena_keep(&kept, buffer_take(&text));
}

static struct outcome run_shell(const char *command)
{
    int out = memfd_create("stdout", MFD_CLOEXEC);
    int err = memfd_create("stderr", MFD_CLOEXEC);
    pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
        dup2(out, STDOUT_FILENO);
        dup2(err, STDERR_FILENO);
        execl("/bin/sh", "sh", "-c", command, NULL);
        _exit(127);
    }
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    return (struct outcome){
        .status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
        .out = read_and_close(out),
        .err = read_and_close(err),
    };
}

struct outcome sh(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    AUTO_FREE char *command = xvformat(format, values);
    va_end(values);
    return run_shell(command);
}

struct outcome sh_expect(int status, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    AUTO_FREE char *command = xvformat(format, values);
    va_end(values);
    struct outcome outcome = run_shell(command);
    ck_assert_msg(outcome.status == status, "`%.500s` exited with %d, not %d\n%.3000s%.3000s",
                  command, outcome.status, status, outcome.out, outcome.err);
    return outcome;
}

void need_katex(void)
{
    if (sh("test -f \"${ASSIZE_KATEX:-/usr/share/javascript/katex}/katex.min.js\"").status != 0)
        skip_test("KaTeX is not installed");
}

void need_program(const char *name)
{
    if (sh("command -v %s", name).status != 0)
        skip_test("it needs %s", name);
}

void put_file(const char *path, const char *text)
{
    struct error error;
    AUTO_FREE char *parent = path_parent(path);
    ck_assert_msg(folder_make(parent, &error) && file_write(path, text, strlen(text), &error), "%s",
                  error.text);
}

const char *get_file(const char *path)
{
    struct error error;
    int fd = file_open(path, &error);
    ck_assert_msg(fd >= 0, "%s", error.text);
    return read_and_close(fd);
}

void edit_file(const char *path, const char *from, const char *to)
{
    const char *old = get_file(path);
    assert_contains(old, from);
    AUTO_FREE char *text = text_replace(old, from, to);
    put_file(path, text);
}

json_t *parse_json(const char *text)
{
    json_error_t error;
    json_t *value = json_loads(text, JSON_DISABLE_EOF_CHECK, &error);
    ck_assert_msg(value, "%s in: %.3000s", error.text, text);
    if (!kept_json)
        kept_json = json_array();
    json_array_append_new(kept_json, value);
    return value;
}

json_t *json_at(json_t *root, const char *path)
{
    AUTO_FREE char *steps = xstrdup(path);
    char *rest = steps;
    for (char *step = strsep(&rest, "."); step; step = strsep(&rest, ".")) {
        root = json_is_array(root) ? json_array_get(root, strtoul(step, NULL, 10))
                                   : json_object_get(root, step);
        ck_assert_msg(root, "the JSON has no %s", path);
    }
    return root;
}

void assert_search(const char *text, const char *part, int wanted, const char *file, int line)
{
    ck_assert_msg(text && (strstr(text, part) != NULL) == wanted, "%s:%d: '%s' is %s: %.4000s",
                  file, line, part, wanted ? "missing from" : "found in", text ? text : "(null)");
}
