#include "judge/build/program_files.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/build/checktestdata.h"
#include "judge/build/scripted.h"
#include "judge/build/with_grader.h"
#include "judge/source/flatten.h"
#include "judge/task/units.h"

#include <string.h>
#include <sys/stat.h>

enum { LARGEST_SOURCE = 16 * MIB, LARGEST_EXECUTABLE = 256 * MIB };

void program_files_free(struct program_files *files)
{
    sources_free(&files->sources);
    fd_close(&files->fd);
}

static bool fail_unknown_language(const struct languages *languages, struct error *error)
{
    AUTO_BUFFER struct buffer known = {0};
    for (size_t i = 0; i < languages->count; i++) {
        const char *extension = languages->items[i].extensions.items[0];
        if (language_is_usual(languages, &languages->items[i]))
            buffer_format(&known, "%s%s", known.size ? ", " : "", extension);
    }
    return fail(
        error, STATUS_FINDING,
        "this is not a Linux program, and its name does not end as a source file's does (%s)",
        buffer_text(&known));
}

/* The language to which the task gives this file's extension, or else `usual`. */
static const struct language *claimed_language(const struct languages *languages,
                                               const struct running *running, const char *name,
                                               const struct language *usual)
{
    for (size_t i = 0; running && i < running->flag_count; i++)
        if (running->flags[i].extension &&
            strcmp(running->flags[i].extension, path_extension(name)) == 0)
            return language_named(languages, running->flags[i].language) ?: usual;
    return usual;
}

static bool read_folder(const struct languages *languages, const struct build_request *request,
                        struct sources *sources, struct error *error)
{
    if (!sources_of_folder(sources, languages, request->path, error))
        return false;
    for (size_t i = 0; i < sources->count; i++)
        if (sources->files[i].compiled)
            sources->language = claimed_language(languages, request->running,
                                                 sources->files[i].name, sources->language);
    return true;
}

/* A task may limit the language and the size of a contestant's sources. */
static bool check_allowed(const struct build_request *request, const struct sources *sources,
                          struct error *error)
{
    const struct running *running = request->running;
    int64_t size = 0;
    if (!running || request->for_setter || request->is_variant)
        return true;
    if (running->languages.count &&
        !words_contain(&running->languages,
                       sources->language ? sources->language->name : EXECUTABLE_LANGUAGE)) {
        AUTO_FREE char *names = words_join(&running->languages, ", ");
        return fail(error, STATUS_FINDING, "this task takes no %s, only: %s",
                    sources->language ? sources->language->title : EXECUTABLE_LANGUAGE, names);
    }
    for (size_t i = 0; i < sources->count; i++)
        size += sources->files[i].compiled ? (int64_t)sources->files[i].size : 0;
    return !running->source_size || size <= running->source_size ||
           fail(error, STATUS_FINDING, "the source has %lld bytes, and this task's limit is %lld",
                (long long)size, (long long)running->source_size);
}

static bool read_own_files(const struct languages *languages, const struct build_request *request,
                           struct program_files *files, struct error *error)
{
    const char *path = request->path;
    const char *name = request->name ? request->name : path;
    const struct language *language =
        claimed_language(languages, request->running, name, language_of(languages, name));
    if (request->for_setter)
        language = checktestdata_language(name) ?: language;
    const char *why = NULL;
    struct stat status = {0};
    *files = (struct program_files){.fd = -1};
    if (request->for_setter && scripted_language(path))
        return sources_of_scripted(&files->sources, languages, path, error);
    if (is_folder(path))
        return read_folder(languages, request, &files->sources, error);
    if ((files->fd = file_open(path, error)) < 0)
        return false;
    fstat(files->fd, &status);
    files->kind = status.st_size == 0 && language && language->may_be_empty
                      ? FILE_TEXT
                      : file_kind_of(files->fd, &why);
    if (files->kind == FILE_USELESS)
        return fail(error, STATUS_FINDING, "%s", why);
    int64_t most = files->kind == FILE_EXECUTABLE ? LARGEST_EXECUTABLE : LARGEST_SOURCE;
    if (status.st_size > most)
        return fail(error, STATUS_FINDING, "the file is larger than the limit of %s",
                    size_words(most).text);
    if (!language || files->kind == FILE_EXECUTABLE)
        return files->kind != FILE_TEXT || fail_unknown_language(languages, error);

    AUTO_BUFFER struct buffer text = {0};
    if (!(request->for_setter && can_flatten(path) ? flatten(path, &text, error)
          : request->for_setter && is_python(path)
              ? flatten_python_as(path, language->name, &text, error)
              : fd_read(files->fd, path, LARGEST_SOURCE, &text, error)))
        return false;
    sources_of_text(&files->sources, language, &text);
    return true;
}

bool program_files_read(const struct languages *languages, const struct build_request *request,
                        struct program_files *files, struct error *error)
{
    return read_own_files(languages, request, files, error) &&
           check_allowed(request, &files->sources, error) &&
           (!request->grader || add_grader(&files->sources, request->grader, languages, error)) &&
           (!files->sources.language || sources_check_entry(&files->sources, error));
}

bool program_files_script(const struct program_files *files, const char *path, struct buffer *text,
                          struct error *error)
{
    if (!fd_read(files->fd, path, LARGEST_SOURCE, text, error))
        return false;
    text_tidy(text);
    return true;
}
