/* The folder that `assize grade` writes in. */
#ifndef JUDGE_CONTEST_JOURNAL_RESULTS_FOLDER_H
#define JUDGE_CONTEST_JOURNAL_RESULTS_FOLDER_H

#include "core/buffer.h"
#include "core/error.h"

#include <stdio.h>

#define JOURNAL_FOLDER "journal"

bool is_results_folder(const char *path);
/* Makes the folder, or takes an empty one or one of ours; any other is refused. Returns a
 * descriptor to lock, or -1. */
int results_folder_open(const char *path, struct error *error);
/* False while another grader holds the lock. Shards share it; a whole run holds it alone. */
bool results_folder_try_lock(int fd, bool shared);
/* Waits for the lock, or for Ctrl-C. */
bool results_folder_wait(int fd, bool shared, struct error *error);

/* Copies the scoreboards and pages to a new folder under earlier/. Returns its path, which the
 * caller frees, or NULL. */
char *results_folder_keep(const char *path, struct error *error);

/* A file too large to be put together in memory. Readers, and a power cut, see the old one or
 * the new one, never a part. */
struct replacement {
    FILE *stream;
    char *path, *partial;
};

bool replacement_open(struct replacement *file, const char *folder, const char *name,
                      struct error *error);
/* Puts the file in its place, or reports any failed write, and frees it either way. */
bool replacement_close(struct replacement *file, struct error *error);
/* Leaves the file and its date alone if it already holds these bytes. */
bool replace_if_changed(const char *path, const struct buffer *bytes, struct error *error);
/* Removes the halves of files that a killed grader left. */
void remove_partial_files(const char *folder);

#endif
