#include "judge/build/build.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/build/compile.h"
#include "judge/build/scripted.h"
#include "judge/build/windows_habits.h"
#include "judge/build/with_grader.h"
#include "judge/task/install.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Contest code tests these to tell a judge from its author's own machine. */
static const char *const judges_macros[] = {"ONLINE_JUDGE", "EVAL"};

static bool executable_key(const struct program_files *files, const char *path,
                           struct buffer *script, struct digest *key, struct error *error)
{
    if (files->kind != FILE_SCRIPT)
        return digest_of_fd(files->fd, path, key, error);
    if (!program_files_script(files, path, script, error))
        return false;
    *key = digest_of(script->data, script->size);
    return true;
}

/* The copy has its run bit, lies where programs may run, and cannot change while it is judged. */
static bool adopt_executable(struct worker *worker, const struct program_files *files,
                             const char *path, struct runnable *runnable, struct error *error)
{
    AUTO_BUFFER struct buffer script = {0};
    runnable->is_script = files->kind == FILE_SCRIPT;
    if (runnable->is_script && !executable_key(files, path, &script, &runnable->key, error))
        return false;
    runnable->own_copy = xformat("%s/program-XXXXXX", worker->pool->scratch.path);
    AUTO_CLOSE int copy = mkostemp(runnable->own_copy, O_CLOEXEC);
    if (copy < 0 || fchmod(copy, 0500) != 0 ||
        !(runnable->is_script ? fd_write(copy, script.data, script.size)
                              : fd_copy(files->fd, copy)))
        return fail_errno(error, STATUS_FAULT, "cannot copy %s to %s", path,
                          worker->pool->scratch.path);
    words_add(&runnable->command, runnable->own_copy);
    runnable->too_large = executable_is_too_large(copy);
    runnable->ready = true;
    return runnable->is_script || digest_of_fd(copy, path, &runnable->key, error);
}

static bool build_empty(struct worker *worker, const struct language *language,
                        const struct running *running, struct runnable *runnable,
                        struct error *error)
{
    AUTO_SOURCES struct sources sources = {0};
    AUTO_BUFFER struct buffer text = {0};
    buffer_format(&text, "%s\n", language->hello);
    sources_of_text(&sources, language, &text);
    return compile(worker, &sources, &(struct build_request){.running = running}, runnable,
                   error) &&
           (runnable->ready ||
            fail(error, STATUS_FAULT,
                 "the %s compiler cannot build even an empty program; check the package %s, "
                 "any `flags` and your languages.yaml\n%s",
                 language->title, language->package ? language->package : "that holds it",
                 runnable->messages));
}

bool build_hello(struct worker *worker, const struct language *language, struct runnable *runnable,
                 struct error *error)
{
    return build_empty(worker, language, NULL, runnable, error);
}

static const char *find_undefined_macro(const struct sources *sources,
                                        const struct running *running)
{
    for (size_t i = 0; sources->language->define && i < COUNT_OF(judges_macros); i++)
        if (!(running && words_contain(&running->defines, judges_macros[i])) &&
            sources_test_macro(sources, judges_macros[i]))
            return judges_macros[i];
    return NULL;
}

static bool build_files(struct worker *worker, const struct build_request *request,
                        struct runnable *runnable, struct error *error)
{
    AUTO_PROGRAM_FILES struct program_files files;
    if (!program_files_read(&worker->pool->languages, request, &files, error)) {
        runnable->key = digest_of(error->text, strlen(error->text));
        runnable->messages = xstrdup(error->text);
        return error->status == STATUS_FINDING;
    }
    const struct language *language = files.sources.language;
    if (!language)
        return adopt_executable(worker, &files, request->path, runnable, error);
    if (!compile(worker, &files.sources, request, runnable, error))
        return false;
    explain_misfit(&files.sources, &runnable->messages);
    if (!request->for_setter && !request->is_variant)
        note_windows_habits(&files.sources, runnable);
    runnable->is_script = language == scripted_language(request->path);
    runnable->undefined_macro = find_undefined_macro(&files.sources, request->running);
    /* A broken compiler refuses every source, so check it before giving a CE. */
    AUTO_RUNNABLE struct runnable hello = {0};
    return runnable->ready || !language->hello ||
           build_empty(worker, language, request->running, &hello, error);
}

static bool is_of_library(const struct build_request *request)
{
    return request->for_setter && text_starts_with(request->path, LIBRARY_PREFIX);
}

static bool find_library_program(const char *source, struct runnable *runnable, struct error *error)
{
    const char *name = source + strlen(LIBRARY_PREFIX);
    AUTO_FREE char *stem = xstrndup(name, strlen(name) - strlen(path_extension(name)));
    AUTO_FREE char *file = text_replace(stem, "/", "-");
    runnable->ready = true;
    words_take(&runnable->command, install_program_path(file));
    const char *path = runnable->command.items[0];
    return is_file(path) ? digest_of_file(path, &runnable->key, error)
                         : fail(error, STATUS_USAGE,
                                "assize's library has no program %s (looked for %s)", name, path);
}

bool build(struct worker *worker, const struct build_request *request, struct runnable *runnable,
           struct error *error)
{
    *runnable = (struct runnable){.signs = &worker->pool->languages.any};
    if (is_of_library(request))
        return find_library_program(request->path, runnable, error);
    if (!build_files(worker, request, runnable, error))
        return false;
    if (request->for_setter && runnable->too_large)
        return fail(error, STATUS_USAGE, "%s has more static data than can be loaded",
                    request->path);
    return !request->for_setter || runnable->ready ||
           fail(error, STATUS_USAGE, "%s does not compile:\n%s", request->path, runnable->messages);
}

bool build_expect(const struct pool *pool, const struct build_request *request, size_t variants)
{
    const struct language *language =
        language_of(&pool->languages, request->name ? request->name : request->path);
    if (!language || language->precompile.count == 0 || is_of_library(request))
        return false;
    AUTO_PROGRAM_FILES struct program_files files;
    struct error ignored;
    return program_files_read(&pool->languages, request, &files, &ignored) &&
           files.sources.language && compile_expect(pool, &files.sources, request, variants);
}

bool build_key(const struct pool *pool, const struct build_request *request, struct digest *key,
               const struct language **language, struct error *error)
{
    *language = NULL;
    if (is_of_library(request)) {
        AUTO_RUNNABLE struct runnable runnable = {0};
        bool found = find_library_program(request->path, &runnable, error);
        *key = runnable.key;
        return found;
    }
    AUTO_PROGRAM_FILES struct program_files files;
    AUTO_BUFFER struct buffer script = {0};
    if (!program_files_read(&pool->languages, request, &files, error)) {
        *key = digest_of(error->text, strlen(error->text));
        return error->status == STATUS_FINDING;
    }
    *language = files.sources.language;
    if (!*language)
        return executable_key(&files, request->path, &script, key, error);
    *key = compile_key(pool, &files.sources, request);
    return true;
}
