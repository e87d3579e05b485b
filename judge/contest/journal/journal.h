/* Results as they arrive, a line each. Every grader appends to a file of its own, so none needs a
 * lock or an atomic append, which NFS lacks. docs/results.md gives the format. */
#ifndef JUDGE_CONTEST_JOURNAL_JOURNAL_H
#define JUDGE_CONTEST_JOURNAL_JOURNAL_H

#include "core/text.h"
#include "judge/task/digest.h"
#include "judge/task/result.h"

#include <pthread.h>

enum { JOURNAL_FORMAT = 3, JOURNAL_LONGEST_LINE = 1 << 20 };

/* Ends the name of a file of time_limits.h, so that copying all journals copies it too. */
#define TIME_LIMIT_SUFFIX ".time-limit.journal"
/* The same, for rejudge.h. */
#define REJUDGE_SUFFIX ".rejudge.journal"

enum record_kind {
    RECORD_BUILT,   /* result.message holds the compiler's messages */
    RECORD_REFUSED, /* the same, for CE */
    RECORD_RUN,
};

struct record {
    enum record_kind kind;
    struct digest build_key;
    struct digest run_key; /* for RECORD_RUN; in format 1, of the test without the program */
    const char *host;
    struct test_result result;
    int format; /* when read */
};

/* Appends the record's line. */
void record_format(const struct record *record, struct buffer *into);

struct journal_reader {
    /* Gets each sound record. Its strings are printable, and last only for the call. */
    void (*take)(void *context, const struct record *record);
    void *context;
    size_t damaged; /* lines that were skipped, but for a torn last one */
};

/* Each takes any bytes at all, and fails only if it cannot read or meets a later format. */
bool journal_parse(struct span text, struct journal_reader *reader, struct error *error);
bool journal_read_file(const char *path, struct journal_reader *reader, struct error *error);
/* Every journal of a folder, oldest first. */
bool journal_read_folder(const char *folder, struct journal_reader *reader, struct error *error);

/* Workers may share one. Its file is made with the first record. */
struct journal_writer {
    const char *folder;
    char host[128];
    pthread_mutex_t lock;
    int fd;
    int64_t synced_at;
};

void journal_open(struct journal_writer *writer, const char *folder);
/* The record survives a kill at once, and a power cut within seconds. */
bool journal_append(struct journal_writer *writer, const struct record *record,
                    struct error *error);
bool journal_close(struct journal_writer *writer, struct error *error);

#endif
