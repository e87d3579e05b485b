/* What came of a run, a file for each: its output, then its outcome, then a trailer. */
#include "judge/run/cache.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/task/test_files.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct cache_trailer {
    int64_t outcome_size;
    char output[64]; /* its digest */
    char seal[64];   /* of the entry's name, the outcome and the line above */
};

static char *entry_path(const struct cache *cache, const struct digest *key)
{
    struct digest name = digest_of((struct digest[]){cache->judge, *key}, 2 * sizeof *key);
    return path_join(cache->runs, name.hex);
}

static struct cache_trailer trailer_of(const char *entry, const struct buffer *outcome,
                                       const struct digest *output)
{
    struct cache_trailer trailer = {.outcome_size = (int64_t)outcome->size};
    AUTO_BUFFER struct buffer sealed = {0};
    buffer_format(&sealed, "%s %s ", path_name(entry), output->hex);
    buffer_add(&sealed, outcome->data, outcome->size);
    memcpy(trailer.output, output->hex, sizeof trailer.output);
    memcpy(trailer.seal, digest_of(sealed.data, sealed.size).hex, sizeof trailer.seal);
    return trailer;
}

/* Returns the size of the output, or -1 if the entry is damaged. */
static off_t read_outcome(int fd, const char *entry, struct buffer *outcome, struct digest *output)
{
    struct cache_trailer found;
    off_t end = lseek(fd, -(off_t)sizeof found, SEEK_END);
    if (end < 0 || read(fd, &found, sizeof found) != sizeof found || found.outcome_size <= 0 ||
        found.outcome_size > end || found.outcome_size > (off_t)MIB)
        return -1;
    size_t size = (size_t)found.outcome_size;
    if (pread(fd, buffer_reserve(outcome, size), size, end - found.outcome_size) != (ssize_t)size)
        return -1;
    buffer_resize(outcome, size);
    memcpy(output->hex, found.output, sizeof found.output);
    struct cache_trailer due = trailer_of(entry, outcome, output);
    return memcmp(due.seal, found.seal, sizeof due.seal) == 0 ? end - found.outcome_size : -1;
}

static bool restore_output(int entry, off_t size, const struct digest *digest, const char *output,
                           struct file_version *version)
{
    struct error ignored;
    unlink(output);
    AUTO_CLOSE int fd = open(output, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    bool written = fd >= 0 && fd_copy(entry, fd) && ftruncate(fd, size) == 0;
    fd_close(&fd);
    return written && file_version_of(output, version, &ignored) &&
           digest_equals(&version->digest, digest);
}

static bool read_entry(const char *entry, struct buffer *outcome, const char *output,
                       struct file_version *version)
{
    struct digest digest = {{0}};
    AUTO_CLOSE int fd = open(entry, O_RDONLY | O_CLOEXEC);
    off_t size = fd < 0 ? -1 : read_outcome(fd, entry, outcome, &digest);
    if (size < 0 || (output && !restore_output(fd, size, &digest, output, version)))
        return false;
    futimens(fd, NULL);
    return true;
}

bool cache_recall(struct cache *cache, const struct digest *key, struct buffer *outcome,
                  const char *output, struct file_version *version)
{
    AUTO_FREE char *entry = entry_path(cache, key);
    bool found = !cache->fresh && read_entry(entry, outcome, output, version);
    ++*(found ? &cache->reused : &cache->not_reused);
    return found;
}

void cache_keep(struct cache *cache, const struct digest *key, const struct buffer *outcome,
                const char *output, const struct file_version *version)
{
    AUTO_FREE char *entry = entry_path(cache, key);
    AUTO_TEST_FILE struct test_file file = {0};
    struct error ignored;
    unlink(entry);
    if (outcome->size == 0 || (output && (version->size > cache->limit / 4 ||
                                          !test_file_open(&file, output, version, &ignored))))
        return;
    struct cache_trailer trailer =
        trailer_of(entry, outcome, output ? &version->digest : &(struct digest){{0}});
    AUTO_CLOSE int fd = open(entry, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (fd < 0)
        return;
    if ((!output || fd_copy(file.fd, fd)) && fd_write(fd, outcome->data, outcome->size) &&
        fd_write(fd, &trailer, sizeof trailer))
        cache_count(cache, entry);
    else
        unlink(entry);
}
