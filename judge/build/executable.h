/* What kind of file was handed in, by its first bytes. */
#ifndef JUDGE_BUILD_EXECUTABLE_H
#define JUDGE_BUILD_EXECUTABLE_H

#include <stdbool.h>

enum file_kind {
    FILE_TEXT,
    FILE_SCRIPT, /* starts with #! */
    FILE_EXECUTABLE,
    FILE_USELESS,
};

/* For FILE_USELESS, *why tells its author what it is. */
enum file_kind file_kind_of(int fd, const char **why);
/* Whether an executable declares more static data than this machine will map. */
bool executable_is_too_large(int fd);

#endif
