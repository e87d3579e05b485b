#include "core/contents.h"

#include "core/file.h"

#include <sys/mman.h>
#include <sys/stat.h>

enum { SMALLEST_MAPPED = 256 * 1024 };

bool contents_load(int fd, const char *name, struct contents *contents, struct error *error)
{
    struct stat status;
    if (fstat(fd, &status) == 0 && S_ISREG(status.st_mode) && status.st_size >= SMALLEST_MAPPED) {
        void *mapping = mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, fd, 0);
        if (mapping == MAP_FAILED)
            return fail_errno(error, STATUS_FAULT, "cannot read %s", name);
        contents->mapping = mapping;
        contents->text.start = (const char *)mapping;
        contents->text.size = (size_t)status.st_size;
        return true;
    }
    bool loaded = fd_read(fd, name, SIZE_MAX / 2, &contents->small, error);
    contents->text.start = buffer_text(&contents->small);
    contents->text.size = contents->small.size;
    return loaded;
}

void contents_free(struct contents *contents)
{
    buffer_free(&contents->small);
    if (contents->mapping)
        munmap(contents->mapping, contents->text.size);
}
