#include "tests/fuzz/bundle.h"

#include "core/file.h"
#include "core/folder.h"
#include "core/path.h"

#include <string.h>

#define MARK "--- "
enum { MOST_FILES = 200 };

static void write_copies(struct span line, struct span content, const char *folder, int *written)
{
    AUTO_FREE char *text = xstrndup(line.start, line.size);
    AUTO_WORDS struct words names = {0};
    struct error ignored;
    words_split(&names, text);
    for (size_t i = 0; i < names.count && ++*written <= MOST_FILES; i++) {
        AUTO_FREE char *path = path_join(folder, names.items[i]);
        AUTO_FREE char *parent = path_parent(path);
        if (path_stays_inside(names.items[i]) && strlen(names.items[i]) < 200 &&
            folder_make(parent, &ignored))
            file_write(path, content.start, content.size, &ignored);
    }
}

void unbundle(struct span bundle, const char *folder)
{
    const char *end = bundle.start + bundle.size;
    const char *mark = memmem(bundle.start, bundle.size, MARK, strlen(MARK));
    int written = 0;
    while (mark) {
        const char *names = mark + strlen(MARK);
        const char *newline = memchr(names, '\n', (size_t)(end - names));
        if (!newline)
            return;
        mark = memmem(newline, (size_t)(end - newline), "\n" MARK, strlen("\n" MARK));
        mark = mark ? mark + 1 : NULL;
        write_copies((struct span){names, (size_t)(newline - names)},
                     (struct span){newline + 1, (size_t)((mark ? mark : end) - newline - 1)},
                     folder, &written);
    }
}
