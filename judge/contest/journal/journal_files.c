#include "judge/contest/journal/journal.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/folder.h"
#include "core/path.h"
#include "judge/contest/find/names.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>

#define SUFFIX ".journal"
#define SYNC_EVERY (2 * SECOND)

bool journal_read_file(const char *path, struct journal_reader *reader, struct error *error)
{
    AUTO_CLOSE int fd = file_open(path, error);
    AUTO_BUFFER struct buffer text = {0};
    ssize_t got = 0;
    if (fd < 0)
        return false;
    do {
        got = read(fd, buffer_reserve(&text, 64 * KIB), 64 * KIB);
        if (got < 0)
            return fail_errno(error, STATUS_USAGE, "cannot read %s", path);
        buffer_resize(&text, text.size + (size_t)got);
        const char *last = memrchr(text.data, '\n', text.size);
        size_t whole = last ? (size_t)(last + 1 - text.data) : 0;
        if (got == 0 || text.size - whole > JOURNAL_LONGEST_LINE)
            whole = text.size;
        if (!journal_parse((struct span){text.data, whole}, reader, error))
            return fail_within(error, "%s", path);
        memmove(text.data, text.data + whole, text.size - whole);
        buffer_resize(&text, text.size - whole);
    } while (got > 0);
    return true;
}

bool journal_read_folder(const char *folder, struct journal_reader *reader, struct error *error)
{
    AUTO_WORDS struct words names = {0};
    if (!folder_list(folder, &names, error))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *path = path_join(folder, names.items[i]);
        if (names.items[i][0] != '.' && text_ends_with(path, SUFFIX) &&
            !text_ends_with(path, TIME_LIMIT_SUFFIX) && !text_ends_with(path, REJUDGE_SUFFIX) &&
            !journal_read_file(path, reader, error))
            return false;
    }
    return true;
}

void journal_open(struct journal_writer *writer, const char *folder)
{
    struct utsname machine;
    *writer = (struct journal_writer){.folder = folder, .fd = -1, .synced_at = clock_now()};
    snprintf(writer->host, sizeof writer->host, "%s",
             uname(&machine) == 0 ? machine.nodename : "unknown");
    pthread_mutex_init(&writer->lock, NULL);
}

static bool create_file(struct journal_writer *writer)
{
    AUTO_FREE char *host = name_slug(writer->host);
    do {
        AUTO_FREE char *path = xformat("%s/%lld-%s-%d" SUFFIX, writer->folder,
                                       (long long)clock_read(CLOCK_REALTIME), host, (int)getpid());
        writer->fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    } while (writer->fd < 0 && errno == EEXIST);
    if (writer->fd < 0)
        return false;
    /* Or a power cut could lose the file's name. */
    AUTO_CLOSE int folder = open(writer->folder, O_RDONLY | O_CLOEXEC);
    if (folder >= 0)
        fsync(folder);
    return true;
}

static bool sync_file(int fd)
{
    return fdatasync(fd) == 0 || errno == EINVAL;
}

static bool fail_to_write(const struct journal_writer *writer, struct error *error)
{
    return fail_errno(error, STATUS_FAULT, "cannot write the journal in %s", writer->folder);
}

bool journal_append(struct journal_writer *writer, const struct record *record, struct error *error)
{
    AUTO_BUFFER struct buffer line = {0};
    record_format(record, &line);
    int64_t now = clock_now();
    pthread_mutex_lock(&writer->lock);
    bool written =
        ((writer->fd >= 0 || create_file(writer)) && fd_write(writer->fd, line.data, line.size)) ||
        fail_to_write(writer, error);
    bool is_due = now - writer->synced_at >= SYNC_EVERY;
    if (is_due)
        writer->synced_at = now;
    pthread_mutex_unlock(&writer->lock);
    /* Outside the lock, so that only one worker waits for the disk. */
    return written && (!is_due || sync_file(writer->fd) || fail_to_write(writer, error));
}

bool journal_close(struct journal_writer *writer, struct error *error)
{
    bool synced = writer->fd < 0 || sync_file(writer->fd) || fail_to_write(writer, error);
    fd_close(&writer->fd);
    pthread_mutex_destroy(&writer->lock);
    return synced;
}
