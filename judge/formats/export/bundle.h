/* The files of an export, listed before any is written, so that a refusal leaves nothing. */
#ifndef JUDGE_FORMATS_EXPORT_BUNDLE_H
#define JUDGE_FORMATS_EXPORT_BUNDLE_H

#include "core/arena.h"
#include "core/buffer.h"
#include "core/folder.h"

/* Lists the digests of the other files, in the format of sha256sum. */
#define BUNDLE_LISTING "assize-export.sha256"

struct bundle_file {
    const char *name;
    const char *source; /* a file to copy, or NULL for the text */
    const char *text;
    bool executable;
};

/* A zeroed bundle is empty. It keeps copies of the strings that it is given. */
struct bundle {
    struct arena arena;
    struct bundle_file *files;
    size_t count;
    struct temp_folder made; /* holds sources that were made for it */
};

#define AUTO_BUNDLE __attribute__((cleanup(bundle_free)))
void bundle_free(struct bundle *bundle);

/* The result is valid until the next addition. */
struct bundle_file *bundle_add_text(struct bundle *bundle, const char *name, const char *text);
struct bundle_file *bundle_add_file(struct bundle *bundle, const char *name, const char *source);
/* A file or a whole folder, with its permission to run. */
bool bundle_add_tree(struct bundle *bundle, const char *name, const char *source,
                     struct error *error);
bool bundle_has(const struct bundle *bundle, const char *name);

/* Fails unless the path is free, an empty folder, or an earlier export that nobody has changed. */
bool bundle_check_target(const char *path, struct error *error);
/* Writes a folder, or a zip if the path ends in .zip, whole or not at all. Gives up once `stopped`
 * returns other than 0. */
bool bundle_write(struct bundle *bundle, const char *path, int (*stopped)(void),
                  struct error *error);

#endif
