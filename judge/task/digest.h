/* SHA-256. */
#ifndef JUDGE_TASK_DIGEST_H
#define JUDGE_TASK_DIGEST_H

#include "core/buffer.h"
#include "core/error.h"

struct digest {
    char hex[65];
};

struct digest digest_of(const void *bytes, size_t size);
bool digest_of_file(const char *path, struct digest *digest, struct error *error);
bool digest_equals(const struct digest *left, const struct digest *right);

/* Appends the digest of a file, or the names and digests of all that a folder holds: the makings
 * of a key for something that depends on them. */
bool digest_describe(const char *path, struct buffer *into, struct error *error);

#endif
