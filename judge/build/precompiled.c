#include "judge/build/precompiled.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/build/toolchain.h"
#include "judge/run/cache.h"
#include "judge/run/run.h"
#include "judge/source/flatten_lines.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* In an entry: the digest of all the text that the header brought in. */
#define TEXT_DIGEST "text.sha256"

enum {
    /* Precompiling costs about three plain builds, and saves two thirds of each later one. */
    COST_IN_BUILDS = 3,
    BUILDS_TO_REPAY = 5,
    LARGEST_HEADER = 512 * MIB,
    MOST_HEADERS = 64,
};

enum header_state { HEADER_UNCHECKED, HEADER_ABSENT, HEADER_READY, HEADER_TRIED };

/* What this process knows of each entry, since checking one means reading some 100 MB. */
static struct known_header {
    struct digest key;
    enum header_state state;
    size_t expected, missed;
} known[MOST_HEADERS];
static pthread_mutex_t known_lock = PTHREAD_MUTEX_INITIALIZER;

/* What a source includes before all else. Empty if it starts otherwise. */
static struct span first_include(const char *text)
{
    struct source_line line = {0};
    while (source_line_next(&text, &line) && line.is_blank)
        continue;
    bool includes = line.operand.size && span_is(line.directive, "include") &&
                    strchr("<\"", *line.operand.start);
    return includes ? (struct span){line.operand.start + 1, line.operand.size - 1} : span_of("");
}

/* GCC takes a precompiled header only for a file's first #include. A macro or a pragma before that
 * could change what the header means, and GCC does not always notice, so we allow none. */
static bool serves(const struct sources *sources, const char *header)
{
    bool is_wanted = false;
    for (size_t i = 0; i < sources->count; i++) {
        const struct source_file *file = &sources->files[i];
        if (!file->compiled)
            continue;
        struct span first = first_include(file->text);
        if (first.size == 0 && strstr(file->text, header))
            return false;
        is_wanted |= span_is(first, header);
    }
    return is_wanted;
}

const char *precompiled_header_of(const struct sources *sources)
{
    const struct words *headers = &sources->language->precompile;
    size_t own = 0;
    for (size_t i = 0; i < sources->count; i++)
        own += !sources->files[i].of_grader;
    for (size_t i = 0; own == 1 && i < headers->count; i++)
        if (serves(sources, headers->items[i]))
            return headers->items[i];
    return NULL;
}

static struct limits header_limits(const struct language *language)
{
    struct limits limits = compile_limits(language, true);
    limits.output = LARGEST_HEADER;
    return limits;
}

static struct digest header_key(const struct pool *pool, const struct compilation *compilation,
                                const char *header)
{
    const struct language *language = compilation->sources->language;
    AUTO_RUN struct run run = run_new(pool, "precompile", header_limits(language));
    run.program = language->settings;
    toolchain_describe(compilation->command, &run.settings);
    run_set(&run, "header", header);
    run_set(&run, "flags", compilation->flags);
    for (size_t i = 0; compilation->defines && i < compilation->defines->count; i++)
        run_set(&run, "define", compilation->defines->items[i]);
    return run_key(&run);
}

/* NULL if the compilation can use none. The caller holds the lock. */
static struct known_header *look_up(const struct pool *pool, const struct compilation *compilation)
{
    const char *header = precompiled_header_of(compilation->sources);
    if (!header)
        return NULL;
    struct digest key = header_key(pool, compilation, header);
    for (size_t i = 0; i < MOST_HEADERS; i++) {
        if (!known[i].key.hex[0])
            known[i].key = key;
        if (digest_equals(&known[i].key, &key))
            return &known[i];
    }
    return NULL;
}

static void add_demand(const struct pool *pool, const struct compilation *compilation,
                       size_t expected, size_t missed)
{
    pthread_mutex_lock(&known_lock);
    struct known_header *header = look_up(pool, compilation);
    if (header) {
        header->expected += expected;
        header->missed += missed;
    }
    pthread_mutex_unlock(&known_lock);
}

void precompiled_expect(const struct pool *pool, const struct compilation *compilation,
                        size_t count)
{
    add_demand(pool, compilation, count, 0);
}

void precompiled_note_missed(const struct pool *pool, const struct compilation *compilation)
{
    add_demand(pool, compilation, 0, 1);
}

/* While the header is made, the other workers build without it, so each needs more builds to repay
 * it. */
static bool will_be_repaid(const struct pool *pool, const struct known_header *header)
{
    size_t enough = BUILDS_TO_REPAY + COST_IN_BUILDS * (pool->worker_count - 1);
    return header->expected >= enough || header->missed >= enough;
}

/* Runs the compilation's command on a file that only includes its header. */
static bool run_on_header(struct worker *worker, const struct compilation *compilation,
                          const char *options)
{
    AUTO_FREE char *text = xformat("#include <%s>\n", precompiled_header_of(compilation->sources));
    struct source_file file = {
        .name = "header.h", .text = text, .size = strlen(text), .compiled = true};
    struct sources sources = {
        .language = compilation->sources->language, .files = &file, .count = 1, .entry = file.name};
    struct compilation own = {.sources = &sources,
                              .defines = compilation->defines,
                              .flags = compilation->flags,
                              .command = compilation->command,
                              .options = options,
                              .limits = header_limits(sources.language)};
    AUTO_FREE char *refusal = NULL;
    struct error ignored;
    return run_compiler(worker, &own, &refusal, &ignored) && !refusal;
}

/* The system's headers can be upgraded without the compiler, and GCC would not notice. */
static bool digest_text(struct worker *worker, const struct compilation *compilation,
                        struct digest *digest)
{
    struct error ignored;
    if (!run_on_header(worker, compilation, "-E -dD -fno-working-directory"))
        return false;
    AUTO_CLOSE int text = box_open_result(worker->boxes[0], PROGRAM);
    return digest_of_fd(text, PROGRAM, digest, &ignored);
}

static bool check_entry(struct worker *worker, const struct compilation *compilation,
                        const char *entry)
{
    AUTO_FREE char *path = path_join(entry, TEXT_DIGEST);
    AUTO_BUFFER struct buffer kept = {0};
    struct digest now;
    struct error ignored;
    if (!cache_has(entry) || !file_read(path, KIB, &kept, &ignored) ||
        !digest_text(worker, compilation, &now))
        return false;
    if (strcmp(buffer_text(&kept), now.hex) == 0)
        return true;
    folder_remove(entry);
    return false;
}

/* GCC takes NAME.gch for a first #include, and NAME itself, which leads on to the real header, for
 * a later one or if it finds NAME.gch unfit. */
static bool make_entry(struct worker *worker, const struct compilation *compilation,
                       const char *entry)
{
    const char *header = precompiled_header_of(compilation->sources);
    struct digest text;
    struct error ignored;
    if (!digest_text(worker, compilation, &text) ||
        box_is_short_of(worker->boxes[0], LARGEST_HEADER) ||
        !run_on_header(worker, compilation, "-c"))
        return false;
    AUTO_FREE char *made = path_join(worker->boxes[0]->folder, PROGRAM);
    AUTO_FREE char *folder = path_join(worker->boxes[0]->folder, "entry");
    AUTO_FREE char *digest_path = path_join(folder, TEXT_DIGEST);
    AUTO_FREE char *plain = path_join(folder, header);
    AUTO_FREE char *parent = path_parent(plain);
    AUTO_FREE char *precompiled = xformat("%s.gch", plain);
    AUTO_FREE char *line = xformat("#pragma GCC system_header\n#include_next <%s>\n", header);
    return folder_make(parent, &ignored) && rename(made, precompiled) == 0 &&
           file_write(plain, line, strlen(line), &ignored) &&
           file_write(digest_path, text.hex, strlen(text.hex), &ignored) &&
           cache_store(&worker->pool->cache, entry, folder, NULL, &ignored);
}

char *precompiled_find(struct worker *worker, const struct compilation *compilation)
{
    if (!precompiled_header_of(compilation->sources))
        return NULL;
    pthread_mutex_lock(&known_lock);
    struct known_header *header = look_up(worker->pool, compilation);
    AUTO_FREE char *entry = header ? path_join(worker->pool->cache.builds, header->key.hex) : NULL;
    /* Marks it as used, or the builds that it serves would push it out of the cache. */
    if (header && header->state == HEADER_READY && utimensat(AT_FDCWD, entry, NULL, 0) != 0)
        header->state = HEADER_UNCHECKED;
    /* Held until the command ends. */
    if (header && header->state == HEADER_UNCHECKED)
        cache_hold(&worker->pool->cache, &header->key);
    /* The other workers wait while the header is checked, but not while it is made. */
    if (header && header->state == HEADER_UNCHECKED)
        header->state = check_entry(worker, compilation, entry) ? HEADER_READY : HEADER_ABSENT;
    if (header && header->state == HEADER_ABSENT && will_be_repaid(worker->pool, header)) {
        header->state = HEADER_TRIED;
        pthread_mutex_unlock(&known_lock);
        bool made = make_entry(worker, compilation, entry);
        pthread_mutex_lock(&known_lock);
        header->state = made ? HEADER_READY : HEADER_TRIED;
    }
    bool ready = header && header->state == HEADER_READY;
    pthread_mutex_unlock(&known_lock);
    return ready ? xstrdup(entry) : NULL;
}
