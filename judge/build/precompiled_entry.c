#include "judge/build/precompiled_entry.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/build/toolchain.h"
#include "judge/run/run.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

/* The system's headers can be upgraded without the compiler, and GCC would not notice. So an entry
 * keeps the digest of their text. */
#define TEXT_DIGEST "text.sha256"

enum { LARGEST_HEADER = 512 * MIB };

static struct limits header_limits(const struct language *language)
{
    struct limits limits = compile_limits(language, true);
    limits.output = LARGEST_HEADER;
    return limits;
}

struct digest entry_settings(const struct pool *pool, const struct compilation *compilation)
{
    const struct language *language = compilation->sources->language;
    AUTO_RUN struct run run = run_new(pool, "precompile", header_limits(language));
    run.program = language->settings;
    toolchain_describe(compilation->command, &run.settings);
    run_set(&run, "flags", compilation->flags);
    for (size_t i = 0; compilation->defines && i < compilation->defines->count; i++)
        run_set(&run, "define", compilation->defines->items[i]);
    return run_key(&run);
}

char *entry_path(const struct pool *pool, const struct precompiled_entry *entry)
{
    return path_join(pool->cache.builds, entry->key.hex);
}

/* Runs the compilation's command on a file that holds only the headers. */
static bool run_on_headers(struct worker *worker, const struct compilation *compilation,
                           const struct source_opening *opening, size_t header_count,
                           const char *options)
{
    AUTO_FREE char *text = opening_text(opening, header_count);
    struct source_file file = {
        .name = "header.h", .text = text, .size = strlen(text), .compiled = true};
    struct sources sources = {
        .language = compilation->sources->language, .files = &file, .count = 1, .entry = file.name};
    struct compilation own = *compilation;
    own.sources = &sources;
    own.options = options;
    own.is_quick = true;
    own.limits = header_limits(sources.language);
    AUTO_FREE char *refusal = NULL;
    struct error ignored;
    return run_compiler(worker, &own, &refusal, &ignored) && !refusal;
}

struct preprocessed entry_measure(struct worker *worker, const struct compilation *compilation,
                                  const struct source_opening *opening, size_t header_count)
{
    struct preprocessed text = {0};
    struct error ignored;
    struct stat status;
    if (!run_on_headers(worker, compilation, opening, header_count,
                        "-E -dD -fno-working-directory"))
        return text;
    AUTO_CLOSE int output = box_open_result(worker->boxes[0], PROGRAM);
    if (digest_of_fd(output, PROGRAM, &text.digest, &ignored) && fstat(output, &status) == 0)
        text.size = status.st_size;
    return text;
}

bool entry_check(struct worker *worker, const struct compilation *compilation,
                 const struct source_opening *opening, struct precompiled_entry *entry)
{
    AUTO_FREE char *folder = entry_path(worker->pool, entry);
    AUTO_FREE char *path = path_join(folder, TEXT_DIGEST);
    AUTO_BUFFER struct buffer kept = {0};
    struct error ignored;
    struct cache_hold hold = cache_hold(&worker->pool->cache, &entry->key);
    if (cache_has(folder) && file_read(path, KIB, &kept, &ignored)) {
        struct preprocessed now = entry_measure(worker, compilation, opening, entry->header_count);
        if (now.size && strcmp(buffer_text(&kept), now.digest.hex) == 0) {
            entry->text = now;
            return true;
        }
        if (now.size)
            folder_remove(folder);
    }
    cache_release(&hold);
    return false;
}

/* A header must not take the room that builds need. */
static bool has_room(const struct worker *worker)
{
    struct statvfs disk;
    return !box_is_short_of(worker->boxes[0], LARGEST_HEADER) &&
           statvfs(worker->pool->cache.builds, &disk) == 0 &&
           disk.f_bavail * disk.f_frsize >= 2 * (uint64_t)LARGEST_HEADER;
}

/* NAME is the opening's first header. GCC takes NAME.gch for a first #include, and the other
 * headers' guards then make it skip them. For a later #include, or if it finds NAME.gch unfit, it
 * takes NAME, which leads on to the real header unless the program holds that. */
bool entry_make(struct worker *worker, const struct compilation *compilation,
                const struct source_opening *opening, const struct precompiled_entry *entry)
{
    const struct opening_header *first = opening->headers;
    const char *digest = entry->text.digest.hex;
    struct error ignored;
    if (!worker_box(worker, 0, &ignored) || !has_room(worker) ||
        !run_on_headers(worker, compilation, opening, entry->header_count, "-c"))
        return false;
    AUTO_FREE char *made = path_join(worker->boxes[0]->folder, PROGRAM);
    AUTO_FREE char *folder = path_join(worker->boxes[0]->folder, "entry");
    AUTO_FREE char *digest_path = path_join(folder, TEXT_DIGEST);
    AUTO_FREE char *plain = path_join(folder, first->name);
    AUTO_FREE char *parent = path_parent(plain);
    AUTO_FREE char *precompiled = xformat("%s.gch", plain);
    AUTO_FREE char *line = xformat("#pragma GCC system_header\n#include_next <%s>\n", first->name);
    AUTO_FREE char *path = entry_path(worker->pool, entry);
    cache_hold(&worker->pool->cache, &entry->key);
    return folder_make(parent, &ignored) && rename(made, precompiled) == 0 &&
           file_write(plain, line, first->inlined.size ? 0 : strlen(line), &ignored) &&
           file_write(digest_path, digest, strlen(digest), &ignored) &&
           cache_store(&worker->pool->cache, path, folder, NULL, &ignored);
}
