#include "judge/build/build.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/build/compile.h"
#include "judge/build/executable.h"
#include "judge/task/flatten.h"
#include "judge/task/install.h"
#include "judge/task/units.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGEST_SOURCE = 16 * MIB, LARGEST_EXECUTABLE = 256 * MIB };

/* What a path holds: sources, or else an open executable or script. */
struct handed_in {
    struct sources sources;
    enum file_kind kind;
    int fd;
};

#define AUTO_HANDED_IN __attribute__((cleanup(handed_in_free)))

static void handed_in_free(struct handed_in *file)
{
    sources_free(&file->sources);
    fd_close(&file->fd);
}

void runnable_free(struct runnable *runnable)
{
    if (runnable->own_copy)
        unlink(runnable->own_copy);
    free(runnable->own_copy);
    free(runnable->folder);
    free(runnable->messages);
    words_free(&runnable->command);
    words_free(&runnable->reads);
    *runnable = (struct runnable){0};
}

static bool fail_unknown_language(const struct languages *languages, struct error *error)
{
    AUTO_BUFFER struct buffer known = {0};
    for (size_t i = 0; i < languages->count; i++)
        buffer_format(&known, "%s%s", i ? ", " : "", languages->items[i].extensions.items[0]);
    return fail(
        error, STATUS_FINDING,
        "this is not a Linux program, and its name does not end as a source file's does (%s)",
        buffer_text(&known));
}

/* What is wrong with the file itself is STATUS_FINDING. */
static bool take_in(const struct languages *languages, const char *path, bool for_setter,
                    struct handed_in *file, struct error *error)
{
    if (is_folder(path))
        return sources_of_folder(&file->sources, languages, path, error);
    const char *why = NULL;
    if ((file->fd = file_open(path, error)) < 0)
        return false;
    file->kind = file_kind_of(file->fd, &why);
    if (file->kind == FILE_USELESS)
        return fail(error, STATUS_FINDING, "%s", why);
    struct stat status;
    int64_t most = file->kind == FILE_EXECUTABLE ? LARGEST_EXECUTABLE : LARGEST_SOURCE;
    if (fstat(file->fd, &status) == 0 && status.st_size > most)
        return fail(error, STATUS_FINDING, "the file is larger than the limit of %s",
                    size_words(most).text);
    const struct language *language =
        file->kind == FILE_EXECUTABLE ? NULL : language_of(languages, path);
    if (!language)
        return file->kind != FILE_TEXT || fail_unknown_language(languages, error);

    AUTO_BUFFER struct buffer text = {0};
    if (!(for_setter && can_flatten(path) ? flatten(path, &text, error)
                                          : fd_read(file->fd, path, LARGEST_SOURCE, &text, error)))
        return false;
    sources_of_text(&file->sources, language, &text);
    return true;
}

static bool copy_script(int from, const char *path, int to, struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    if (!fd_read(from, path, LARGEST_SOURCE, &text, error))
        return false;
    text_tidy(&text);
    return fd_write(to, text.data, text.size);
}

/* The copy has its run bit, lies where programs may run, and cannot change while it is judged. */
static bool adopt_executable(struct worker *worker, const struct handed_in *file, const char *path,
                             struct runnable *runnable, struct error *error)
{
    runnable->own_copy = xformat("%s/program-XXXXXX", worker->pool->scratch.path);
    runnable->is_script = file->kind == FILE_SCRIPT;
    AUTO_CLOSE int copy = mkostemp(runnable->own_copy, O_CLOEXEC);
    if (copy < 0 || fchmod(copy, 0500) != 0 ||
        !(runnable->is_script ? copy_script(file->fd, path, copy, error) : fd_copy(file->fd, copy)))
        return fail_errno(error, STATUS_FAULT, "cannot copy %s to %s", path,
                          worker->pool->scratch.path);
    words_add(&runnable->command, runnable->own_copy);
    runnable->too_large = executable_is_too_large(file->fd);
    runnable->ready = true;
    return true;
}

bool build_hello(struct worker *worker, const struct language *language, struct runnable *runnable,
                 struct error *error)
{
    AUTO_SOURCES struct sources sources = {0};
    AUTO_BUFFER struct buffer text = {0};
    buffer_format(&text, "%s\n", language->hello);
    sources_of_text(&sources, language, &text);
    return compile(worker, &sources, false, runnable, error) &&
           (runnable->ready ||
            fail(error, STATUS_FAULT,
                 "the %s compiler cannot build even an empty program; check the package %s "
                 "and your languages.yaml\n%s",
                 language->title, language->package ? language->package : "that holds it",
                 runnable->messages));
}

static bool build(struct worker *worker, const char *path, bool for_setter,
                  struct runnable *runnable, struct error *error)
{
    AUTO_HANDED_IN struct handed_in file = {.fd = -1};
    *runnable = (struct runnable){0};
    if (!take_in(&worker->pool->languages, path, for_setter, &file, error)) {
        if (error->status == STATUS_FINDING)
            runnable->messages = xstrdup(error->text);
        return error->status == STATUS_FINDING;
    }
    const struct language *language = file.sources.language;
    if (!language)
        return adopt_executable(worker, &file, path, runnable, error);
    if (!compile(worker, &file.sources, for_setter, runnable, error))
        return false;
    /* A broken toolchain refuses everything, and that is nobody's CE. */
    AUTO_RUNNABLE struct runnable hello = {0};
    return runnable->ready || !language->hello || build_hello(worker, language, &hello, error);
}

bool build_submission(struct worker *worker, const char *path, struct runnable *runnable,
                      struct error *error)
{
    return build(worker, path, false, runnable, error);
}

static bool find_library_program(const char *name, struct runnable *runnable, struct error *error)
{
    AUTO_FREE char *stem = xstrndup(name, strlen(name) - strlen(path_extension(name)));
    AUTO_FREE char *file = text_replace(stem, "/", "-");
    *runnable = (struct runnable){.ready = true};
    words_take(&runnable->command, install_program_path(file));
    return is_file(runnable->command.items[0]) ||
           fail(error, STATUS_USAGE, "assize's library has no program %s (looked for %s)", name,
                runnable->command.items[0]);
}

bool build_program(struct worker *worker, const char *source, struct runnable *runnable,
                   struct error *error)
{
    if (text_starts_with(source, LIBRARY_PREFIX))
        return find_library_program(source + strlen(LIBRARY_PREFIX), runnable, error);
    if (!build(worker, source, true, runnable, error))
        return false;
    if (runnable->too_large)
        return fail(error, STATUS_USAGE, "%s has more static data than can be loaded", source);
    return runnable->ready ||
           fail(error, STATUS_USAGE, "%s does not compile:\n%s", source, runnable->messages);
}

bool build_key(const struct pool *pool, const char *path, struct digest *key, struct error *error)
{
    AUTO_HANDED_IN struct handed_in file = {.fd = -1};
    if (!take_in(&pool->languages, path, false, &file, error)) {
        *key = digest_of(error->text, strlen(error->text));
        return error->status == STATUS_FINDING;
    }
    const struct language *language = file.sources.language;
    if (!language)
        return digest_of_file(path, key, error);
    /* The limits too, since they decide a CE. */
    const struct limits *limits = &language->compile_limits;
    AUTO_FREE char *makings =
        xformat("%s %s %s %s", sources_key(&file.sources).hex, time_text(limits->time).text,
                size_text(limits->memory).text, size_text(limits->output).text);
    *key = digest_of(makings, strlen(makings));
    return true;
}
