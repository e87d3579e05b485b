#include "judge/contest/journal/results_folder.h"

#include "core/file.h"
#include "core/folder.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/sandbox/interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define MARKER ".assize-grade"
#define PARTIAL ".partial"

bool is_results_folder(const char *path)
{
    AUTO_FREE char *marker = path_join(path, MARKER);
    return is_file(marker);
}

/* Copying with a wildcard loses the marker, which is hidden. */
static bool has_journal(const char *path)
{
    AUTO_FREE char *scores = path_join(path, JOURNAL_FOLDER "/scores.json");
    return is_file(scores);
}

static bool check_owner(const char *path, struct error *error)
{
    AUTO_WORDS struct words names = {0};
    if (!folder_list(path, &names, error))
        return false;
    /* After the listing, since a shard that starts with us makes the marker before all else. */
    if (is_results_folder(path) || has_journal(path))
        return true;
    for (size_t i = 0; i < names.count; i++)
        if (names.items[i][0] != '.')
            return fail(
                error, STATUS_USAGE,
                "%s holds %s and was not made by assize grade; give -o a new or empty folder", path,
                names.items[i]);
    return true;
}

int results_folder_open(const char *path, struct error *error)
{
    AUTO_FREE char *marker = path_join(path, MARKER);
    if (!folder_make(path, error) || !check_owner(path, error))
        return -1;
    int fd = open(marker, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (fd < 0)
        error_set_errno(error, STATUS_USAGE, "cannot write in %s", path);
    return fd;
}

bool results_folder_try_lock(int fd, bool shared)
{
    /* Where a file system has no locks, graders may repeat work but cannot damage it. */
    return flock(fd, (shared ? LOCK_SH : LOCK_EX) | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

bool results_folder_wait(int fd, bool shared, struct error *error)
{
    while (!results_folder_try_lock(fd, shared)) {
        poll(&(struct pollfd){.fd = interrupt_fd(), .events = POLLIN}, 1, 50);
        if (!interrupt_check(error))
            return false;
    }
    return true;
}

char *results_folder_keep(const char *path, struct error *error)
{
    static const char *const kept[] = {
        "index.html", "scoreboard.csv", "scoreboard.json", "contestants", "details",
        "handout",    "handout.csv",    "public",          "similar",     "explanations"};
    AUTO_FREE char *earlier = path_join(path, "earlier");
    AUTO_TEMP_FOLDER struct temp_folder copy = {0};
    if (!folder_make(earlier, error) || !temp_folder_make(&copy, earlier, ".assize-", error))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(kept); i++) {
        AUTO_FREE char *from = path_join(path, kept[i]);
        AUTO_FREE char *to = path_join(copy.path, kept[i]);
        if (access(from, F_OK) == 0 && !folder_copy(from, to, 0, error))
            return NULL;
    }
    for (int number = 1;; number++) {
        AUTO_FREE char *target = xformat("%s/%d", earlier, number);
        if (access(target, F_OK) != 0)
            return temp_folder_publish(&copy, target, error) ? xstrdup(target) : NULL;
    }
}

bool replacement_open(struct replacement *file, const char *folder, const char *name,
                      struct error *error)
{
    file->path = path_join(folder, name);
    file->partial = xformat("%s.%d" PARTIAL, file->path, (int)getpid());
    file->stream = fopen(file->partial, "we");
    return file->stream || replacement_close(file, error);
}

bool replacement_close(struct replacement *file, struct error *error)
{
    bool written = file->stream && fflush(file->stream) == 0 && !ferror(file->stream) &&
                   (fdatasync(fileno(file->stream)) == 0 || errno == EINVAL);
    written &= file->stream && fclose(file->stream) == 0;
    written = written && rename(file->partial, file->path) == 0;
    if (!written) {
        error_set_errno(error, STATUS_FAULT, "cannot write %s", file->path);
        unlink(file->partial);
    }
    free(file->path);
    free(file->partial);
    *file = (struct replacement){0};
    return written;
}

bool replace_if_changed(const char *path, const struct buffer *bytes, struct error *error)
{
    AUTO_BUFFER struct buffer old = {0};
    return (file_read(path, bytes->size, &old, error) && old.size == bytes->size &&
            memcmp(buffer_text(&old), buffer_text(bytes), old.size) == 0) ||
           file_replace(path, buffer_text(bytes), bytes->size, error);
}

void remove_partial_files(const char *folder)
{
    AUTO_WORDS struct words names = {0};
    struct error ignored;
    folder_list(folder, &names, &ignored);
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *path = path_join(folder, names.items[i]);
        if (text_ends_with(path, PARTIAL))
            unlink(path);
    }
}
