#include "judge/build/compile.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/build/compiler.h"
#include "judge/build/executable.h"
#include "judge/build/libraries.h"
#include "judge/build/precompiled.h"
#include "judge/build/toolchain.h"
#include "judge/build/with_grader.h"
#include "judge/run/cache.h"
#include "judge/run/run.h"

#include <stdlib.h>
#include <string.h>

static bool is_sanitized(const struct sources *sources, const struct build_request *request)
{
    return request->sanitized && sources->language->sanitize;
}

static struct compilation compilation_of(const struct sources *sources,
                                         const struct build_request *request, const char *command)
{
    struct language_flags flags = language_flags(sources->language, request->running);
    bool is_fallback = command == sources->language->fallback;
    return (struct compilation){.sources = sources,
                                .defines = request->running ? &request->running->defines : NULL,
                                .flags =
                                    is_fallback && flags.fallback ? flags.fallback : flags.compile,
                                .command = command,
                                .sanitized = is_sanitized(sources, request),
                                .limits = compile_limits(sources->language, request->for_setter)};
}

/* Only a compiler that has made a header is known to accept a quick build's options. GCC names a
 * signal if one of its programs crashed. */
static bool blames_source(const struct compilation *quick, const char *refusal)
{
    return quick->headers && !text_starts_with(refusal, OWN_WORDS) && !strstr(refusal, " signal ");
}

/* A quick build costs less and words errors differently. So only one that succeeds, and well within
 * the limits, is kept. Any other is decided by a plain build. A lone source with no precompiled
 * header goes straight to that, since its author may be waiting for the errors. */
static bool build_dialect(struct worker *worker, const struct sources *sources,
                          const struct build_request *request, const char *command, char **refusal,
                          struct error *error)
{
    struct compilation plain = compilation_of(sources, request, command);
    struct source_opening opening = opening_of(&plain, request->for_setter);
    struct precompiled precompiled = precompiled_find(worker, &plain, &opening);
    bool ran = true, is_decided = false;
    if (precompiled.headers || precompiled.is_one_of_many) {
        struct compilation quick = plain;
        quick.headers = precompiled.headers;
        quick.options = precompiled.options;
        quick.is_quick = true;
        quick.limits.time /= 2;
        quick.limits.memory /= 2;
        ran = run_compiler(worker, &quick, refusal, error);
        is_decided = !ran || !*refusal || (request->is_variant && blames_source(&quick, *refusal));
        if (!is_decided)
            free(*refusal);
    }
    if (!is_decided)
        ran = run_compiler(worker, &plain, refusal, error);
    precompiled_end(&precompiled, ran && (!*refusal || request->is_variant));
    return ran;
}

/* The linker does not notice if a grader and a submission give a function different types. So
 * unless they share a header, a trial build compares the declarations. Other failures of that build
 * are ignored, and so is a clash of type names: a contestant cannot know the grader's own. */
static bool check_declarations(struct worker *worker, const struct sources *sources,
                               const struct build_request *request, char **refusal,
                               struct error *error)
{
    const struct language *language = sources->language;
    if (!sources->has_grader || !language->link_check || request->for_setter ||
        request->is_variant || includes_graders_header(sources))
        return true;
    struct compilation trial = compilation_of(sources, request, language->compile);
    trial.options = language->link_check;
    if (!run_compiler(worker, &trial, refusal, error))
        return false;
    if (*refusal &&
        (!strstr(*refusal, "[-Werror=") || strstr(*refusal, "in another translation unit"))) {
        free(*refusal);
        *refusal = NULL;
    }
    return true;
}

static bool build_in_box(struct worker *worker, const struct sources *sources,
                         const struct build_request *request, char **refusal, struct error *error)
{
    const struct language *language = sources->language;
    if (!language->compile)
        return worker_box(worker, 0, error) && stage_sources(worker->boxes[0], sources, error);
    if (request->dialects == DIALECTS_FALLBACK && language->fallback)
        return build_dialect(worker, sources, request, language->fallback, refusal, error);
    if (!check_declarations(worker, sources, request, refusal, error))
        return false;
    if (*refusal)
        return true;
    if (!build_dialect(worker, sources, request, language->compile, refusal, error))
        return false;
    if (!*refusal || !language->fallback || request->dialects == DIALECTS_FIRST ||
        text_starts_with(*refusal, OWN_WORDS))
        return true;
    AUTO_FREE char *second = NULL;
    if (!build_dialect(worker, sources, request, language->fallback, &second, error))
        return false;
    if (!second) {
        free(*refusal);
        *refusal = NULL;
    }
    return true;
}

static bool is_essential(const struct sources *sources, const struct build_request *request,
                         const struct source_file *file)
{
    AUTO_FREE char *stem = path_stem(file->name);
    return file->of_grader || (sources->entry && strcmp(file->name, sources->entry) == 0) ||
           (sources->has_grader && strcmp(stem, request->grader->module) == 0);
}

/* Whether a submission has a chief source, and others that its compiler is also given. */
static bool has_spare_sources(const struct sources *sources, const struct build_request *request)
{
    const char *command = sources->language->compile;
    bool has_chief = false, has_spare = false;
    if (request->for_setter || !command || !strstr(command, "{sources}"))
        return false;
    for (size_t i = 0; i < sources->count; i++) {
        const struct source_file *file = &sources->files[i];
        if (file->compiled && !file->of_grader)
            *(is_essential(sources, request, file) ? &has_chief : &has_spare) = true;
    }
    return has_chief && has_spare;
}

/* The other sources may be drafts, or be #included. So a program that is refused is tried as its
 * author may have built it: the compiler is given the chief source, and the rest lie beside it. */
static bool build_whole_or_chief(struct worker *worker, const struct sources *sources,
                                 const struct build_request *request, char **refusal,
                                 struct error *error)
{
    if (!build_in_box(worker, sources, request, refusal, error))
        return false;
    if (!*refusal || !has_spare_sources(sources, request))
        return true;
    AUTO_FREE struct source_file *files = xcalloc(sources->count, sizeof *files);
    AUTO_FREE char *second = NULL;
    struct sources chief = *sources;
    chief.files = files;
    for (size_t i = 0; i < sources->count; i++) {
        files[i] = sources->files[i];
        files[i].compiled &= is_essential(sources, request, &files[i]);
    }
    if (!build_in_box(worker, &chief, request, &second, error))
        return false;
    if (!second) {
        free(*refusal);
        *refusal = NULL;
    }
    return true;
}

/* Only a command that reuses results, such as verify, reuses a compiler's refusal. */
static bool build_or_recall(struct worker *worker, const struct sources *sources,
                            const struct build_request *request, struct runnable *runnable,
                            struct error *error)
{
    struct pool *pool = worker->pool;
    AUTO_BUFFER struct buffer kept = {0};
    bool reuses = pool->reuse == REUSE_EVALUATIONS && !request->for_setter && !request->is_variant;
    if (reuses && cache_recall(&pool->cache, &runnable->key, &kept, NULL, NULL)) {
        runnable->messages = xstrdup(buffer_text(&kept));
        return true;
    }
    if (!build_whole_or_chief(worker, sources, request, &runnable->messages, error))
        return false;
    struct digest after = compile_key(pool, sources, request);
    if (!digest_equals(&after, &runnable->key))
        return fail(error, STATUS_FAULT,
                    "a header or the compiler changed during a build; run the command again");
    buffer_resize(&kept, 0);
    if (runnable->messages && !text_starts_with(runnable->messages, OWN_WORDS))
        buffer_add_text(&kept, runnable->messages);
    if (reuses)
        cache_keep(&pool->cache, &runnable->key, &kept, NULL, NULL);
    return true;
}

struct digest compile_key(const struct pool *pool, const struct sources *sources,
                          const struct build_request *request)
{
    const struct language *language = sources->language;
    AUTO_RUN struct run run =
        run_new(pool, "compile", compile_limits(language, request->for_setter));
    run.program = language->settings;
    toolchain_describe(language->compile, &run.settings);
    toolchain_describe(language->fallback, &run.settings);
    toolchain_describe(language->run, &run.settings);
    sources_describe(sources, &run.settings);
    libraries_describe(sources, &run.settings);
    const struct running *running = request->running;
    for (size_t i = 0; language->define && running && i < running->defines.count; i++)
        run_set(&run, "define", running->defines.items[i]);
    struct language_flags flags = language_flags(language, running);
    if (flags.compile || flags.fallback || flags.run) {
        run_set(&run, "flags", flags.compile);
        run_set(&run, "fallback's flags", flags.fallback);
        run_set(&run, "flags to run with", flags.run);
    }
    if (sources->has_grader && language->link_check && !request->is_variant)
        run_set(&run, "check of functions", language->link_check);
    if (has_spare_sources(sources, request))
        run_set(&run, "or the chief source alone",
                sources->has_grader ? request->grader->module : "");
    if (is_sanitized(sources, request))
        run_set(&run, "sanitize", language->sanitize);
    return run_key(&run);
}

bool compile_expect(const struct pool *pool, const struct sources *sources,
                    const struct build_request *request, size_t variants)
{
    struct compilation first = compilation_of(sources, request, sources->language->compile);
    struct source_opening opening = opening_of(&first, request->for_setter);
    if (opening.count == 0)
        return false;
    struct digest key = compile_key(pool, sources, request);
    AUTO_FREE char *entry = path_join(pool->cache.builds, cache_build_name(&pool->cache, &key).hex);
    return precompiled_expect(pool, &first, &opening, variants + !is_folder(entry));
}

bool compile(struct worker *worker, const struct sources *sources,
             const struct build_request *request, struct runnable *runnable, struct error *error)
{
    const struct language *language = sources->language;
    runnable->key = compile_key(worker->pool, sources, request);
    struct cache *cache = &worker->pool->cache;
    struct digest name = cache_build_name(cache, &runnable->key);
    if (request->is_variant) {
        runnable->own_copy = xformat("%s/variant-XXXXXX", worker->pool->scratch.path);
        if (!mkdtemp(runnable->own_copy))
            return fail_errno(error, STATUS_FAULT, "cannot make %s", runnable->own_copy);
    } else {
        runnable->hold = cache_hold(cache, &name);
    }
    AUTO_FREE char *entry =
        path_join(request->is_variant ? runnable->own_copy : cache->builds, name.hex);
    runnable->signs = runnable->language = language;
    runnable->sanitized = is_sanitized(sources, request);
    runnable->folder = xstrdup(entry);
    if (!toolchain_prepare(language, language->run ? language->run : "{folder}/" PROGRAM,
                           &runnable->command, &runnable->reads, error))
        return false;
    if (language->run)
        insert_flags(&runnable->command, language_flags(language, request->running).run);
    fill_names(&runnable->command, sources, entry);
    if (language->run)
        words_add(&runnable->reads, entry);
    else
        words_free(&runnable->reads);

    if (request->is_variant || !cache_has(entry)) {
        if (!build_or_recall(worker, sources, request, runnable, error))
            return false;
        if (runnable->messages) {
            /* The linker's words for static data past the 2 GiB that code can address. */
            runnable->ready = runnable->too_large =
                strstr(runnable->messages, ": relocation truncated to fit: R_") != NULL;
            return true;
        }
        const char *built = worker->boxes[0]->folder, *only = language->run ? NULL : PROGRAM;
        if (!(request->is_variant ? copy_build(built, entry, only, error)
                                  : cache_store(cache, entry, built, only, error)))
            return false;
    }
    AUTO_CLOSE int program = file_open(runnable->command.items[0], error);
    runnable->ready = program >= 0;
    runnable->too_large = runnable->ready && executable_is_too_large(program);
    if (runnable->ready)
        return true;
    error->status = STATUS_FAULT;
    return fail_within(error, "the build cache is damaged; remove %s", entry);
}
