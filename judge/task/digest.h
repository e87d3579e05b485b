/* SHA-256. */
#ifndef JUDGE_TASK_DIGEST_H
#define JUDGE_TASK_DIGEST_H

#include "core/buffer.h"
#include "core/error.h"

#include <stdint.h>

struct digest {
    char hex[65];
};

/* The bytes of a file, and how to tell without reading it that they are still there. */
struct file_version {
    struct digest digest; /* empty if not known */
    int64_t size;
    uint64_t device, inode;
    int64_t changed; /* its ctime, in nanoseconds */
};

struct digest digest_of(const void *bytes, size_t size);
/* From its start, whatever its offset. `name` is for errors. */
bool digest_of_fd(int fd, const char *name, struct digest *digest, struct error *error);
bool digest_of_file(const char *path, struct digest *digest, struct error *error);
bool digest_equals(const struct digest *left, const struct digest *right);

/* Appends the digest of a file, or the names and digests of all that a folder holds: the makings
 * of a key for something that depends on them. */
bool digest_describe(const char *path, struct buffer *into, struct error *error);

#endif
