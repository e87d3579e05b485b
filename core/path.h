/* Paths as text. Nothing here touches the disk. */
#ifndef CORE_PATH_H
#define CORE_PATH_H

#include <stdbool.h>

/* folder/name, or name alone if it is absolute. The caller frees it. */
char *path_join(const char *folder, const char *name);
/* What follows the last slash. */
const char *path_name(const char *path);
/* The name's last dot and what follows, or "". */
const char *path_extension(const char *path);
/* The name without its extension. The caller frees it. */
char *path_stem(const char *path);
/* The folder that holds path: "." for a bare name. The caller frees it. */
char *path_parent(const char *path);
/* Whether a path is relative and has no ".." part. */
bool path_stays_inside(const char *path);
/* Whether path is folder or lies in it. Both must be canonical. */
bool path_is_under(const char *path, const char *folder);

#endif
