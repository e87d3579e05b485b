/* Whole files. Failing to read is STATUS_USAGE; failing to write is STATUS_FAULT. */
#ifndef CORE_FILE_H
#define CORE_FILE_H

#include "core/buffer.h"
#include "core/error.h"

#define KIB ((size_t)1 << 10)
#define MIB ((size_t)1 << 20)
#define GIB ((size_t)1 << 30)

/* Closes a descriptor variable, unless it is negative, when it leaves scope. */
#define AUTO_CLOSE __attribute__((cleanup(fd_close)))
/* Closes and sets to -1. Keeps errno. */
void fd_close(int *fd);

/* Appends all that is left in fd, and refuses more than `limit` bytes. `name` is for errors. */
bool fd_read(int fd, const char *name, size_t limit, struct buffer *into, struct error *error);
/* False, with errno set, unless every byte was written. */
bool fd_write(int fd, const void *bytes, size_t size);
/* Copies a regular file from its start, whatever its offset. False with errno set. */
bool fd_copy(int from, int to);

/* Opens a regular file for reading; anything else, such as a FIFO, is refused. -1 on failure. */
int file_open(const char *path, struct error *error);
bool file_read(const char *path, size_t limit, struct buffer *into, struct error *error);
bool file_write(const char *path, const void *bytes, size_t size, struct error *error);
/* As file_write, but a reader or a crash sees the old file or the new one, never a part. */
bool file_replace(const char *path, const void *bytes, size_t size, struct error *error);
bool file_copy(const char *from, const char *to, struct error *error);
/* Lets whoever may read the file run it. */
bool file_make_executable(const char *path, struct error *error);

/* All three follow links. */
bool has_run_bit(const char *path);
bool is_file(const char *path);
bool is_folder(const char *path);

#endif
