/* Built programs, a folder for each key. An entry appears whole, so processes may share them. */
#ifndef JUDGE_RUN_CACHE_H
#define JUDGE_RUN_CACHE_H

#include "core/error.h"

/* The user's cache, or a folder in `scratch` if programs could not be kept or run there. The
 * caller frees it. */
char *cache_choose_folder(const char *scratch);
/* Whether the entry is there and whole. Marks it as used, or removes it if it is damaged. */
bool cache_has(const char *entry);
/* Makes an entry from a build folder: from its file `only`, or from everything if that is NULL. */
bool cache_store(const char *entry, const char *built, const char *only, struct error *error);

#endif
