#ifndef JUDGE_FORMATS_UNZIP_H
#define JUDGE_FORMATS_UNZIP_H

#include "core/folder.h"

/* Whether a file opens as a zip does. */
bool is_zip(const char *path);
/* Unpacks into a new temporary folder. Refuses paths that leave it and expansion past the limits.
 * A link is refused too, unless allow_links and it leads to something else in the archive. */
bool unzip(const char *path, bool allow_links, struct temp_folder *into, struct error *error);

#endif
