#include "judge/build/checktestdata.h"

#include "core/text.h"

const struct language *checktestdata_language(const char *path)
{
    static char *extensions[] = {".ctd", NULL};
    static const struct language language = {.name = "checktestdata",
                                             .title = "Checktestdata",
                                             .extensions = {extensions, 1},
                                             .run = "checktestdata {folder}/{source}"};
    return text_ends_with(path, extensions[0]) ? &language : NULL;
}
