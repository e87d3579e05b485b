#include "judge/task/digest.h"

#include "core/file.h"
#include "core/folder.h"
#include "core/path.h"

#include <string.h>
#include <unistd.h>

/* The newer interface loads providers first, which takes longer than judging a small pack. */
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/sha.h>

enum { DEEPEST_FOLDER = 16 };

static struct digest finish(SHA256_CTX *state)
{
    unsigned char bytes[SHA256_DIGEST_LENGTH];
    struct digest digest = {{0}};
    SHA256_Final(bytes, state);
    for (size_t i = 0; i < sizeof bytes; i++) {
        digest.hex[2 * i] = "0123456789abcdef"[bytes[i] >> 4];
        digest.hex[2 * i + 1] = "0123456789abcdef"[bytes[i] & 15];
    }
    return digest;
}

struct digest digest_of(const void *bytes, size_t size)
{
    SHA256_CTX state;
    SHA256_Init(&state);
    SHA256_Update(&state, bytes, size);
    return finish(&state);
}

bool digest_of_fd(int fd, const char *name, struct digest *digest, struct error *error)
{
    SHA256_CTX state;
    char block[64 * KIB];
    ssize_t size = 0;
    SHA256_Init(&state);
    for (off_t at = 0; (size = pread(fd, block, sizeof block, at)) > 0; at += size)
        SHA256_Update(&state, block, (size_t)size);
    *digest = finish(&state);
    return size == 0 || fail_errno(error, STATUS_USAGE, "cannot read %s", name);
}

bool digest_of_file(const char *path, struct digest *digest, struct error *error)
{
    AUTO_CLOSE int fd = file_open(path, error);
    return fd >= 0 && digest_of_fd(fd, path, digest, error);
}

bool digest_equals(const struct digest *left, const struct digest *right)
{
    return strcmp(left->hex, right->hex) == 0;
}

static bool describe(const char *path, int depth, struct buffer *into, struct error *error)
{
    if (!is_folder(path)) {
        struct digest digest;
        if (!digest_of_file(path, &digest, error))
            return false;
        buffer_format(into, "%s\n", digest.hex);
        return true;
    }
    AUTO_WORDS struct words names = {0};
    if (depth > DEEPEST_FOLDER)
        return fail(error, STATUS_USAGE, "%s is more than %d folders deep", path, DEEPEST_FOLDER);
    if (!folder_list(path, &names, error))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *inner = path_join(path, names.items[i]);
        buffer_format(into, "%d/%s/", depth, names.items[i]);
        if (!describe(inner, depth + 1, into, error))
            return false;
    }
    return true;
}

bool digest_describe(const char *path, struct buffer *into, struct error *error)
{
    return describe(path, 0, into, error);
}
