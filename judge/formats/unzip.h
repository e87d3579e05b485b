#ifndef JUDGE_FORMATS_UNZIP_H
#define JUDGE_FORMATS_UNZIP_H

#include "core/folder.h"

/* Whether a file opens as a zip does. */
bool is_zip(const char *path);
/* Unpacks into a new temporary folder. Refuses paths that leave it and expansion past the limits.
 * A link is refused too, unless allow_links and it leads to something else in the archive. */
bool unzip(const char *path, bool allow_links, struct temp_folder *into, struct error *error);

/* How to read the names that are not in UTF-8, as Windows writes them. */
struct zip_names {
    const char *code_page; /* as iconv calls it; NULL for the zip format's own, CP437 */
    bool has_any;          /* set by unzip_with_names */
};

/* As unzip, with no links. */
bool unzip_with_names(const char *path, struct zip_names *names, struct temp_folder *into,
                      struct error *error);
/* Fails unless iconv knows it. */
bool check_code_page(const char *code_page, struct error *error);

#endif
