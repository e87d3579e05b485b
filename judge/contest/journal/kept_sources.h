/* Copies of the sources that were graded, so that an appeal sees them whatever has become of the
 * originals. Each is named by the SHA-256 of its bytes, and none is ever removed. */
#ifndef JUDGE_CONTEST_JOURNAL_KEPT_SOURCES_H
#define JUDGE_CONTEST_JOURNAL_KEPT_SOURCES_H

#include "core/arena.h"
#include "judge/task/digest.h"

#define SOURCES_FOLDER "sources"

struct kept_source {
    char *name; /* within a program of several files; NULL for a program of one */
    size_t size;
    enum { SOURCE_KEPT, SOURCE_BINARY, SOURCE_TOO_LARGE } kind;
    struct digest digest; /* if kept */
};

struct kept_sources {
    struct kept_source *items;
    size_t count;
};

#define AUTO_KEPT_SOURCES __attribute__((cleanup(kept_sources_free)))
void kept_sources_free(struct kept_sources *sources);
/* Makes the arena free them. */
void kept_sources_give(const struct kept_sources *sources, struct arena *arena);

/* Copies a program's text files into the folder `store`. Passes over links, and files that cannot
 * be read: the build reports those. */
bool sources_keep(const char *store, const char *program, struct kept_sources *sources,
                  struct error *error);
bool kept_sources_equal(const struct kept_sources *left, const struct kept_sources *right);
bool kept_source_read(const char *store, const struct kept_source *source, struct buffer *into,
                      struct error *error);

#endif
