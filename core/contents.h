/* A whole file to read. A large one is mapped, so that only as much as is read takes memory. */
#ifndef CORE_CONTENTS_H
#define CORE_CONTENTS_H

#include "core/error.h"
#include "core/text.h"

struct contents {
    struct span text;
    struct buffer small;
    void *mapping;
};

#define AUTO_CONTENTS __attribute__((cleanup(contents_free)))
/* Starts from zeroed contents, and a descriptor at the start of a file or a pipe. */
bool contents_load(int fd, const char *name, struct contents *contents, struct error *error);
void contents_free(struct contents *contents);

#endif
