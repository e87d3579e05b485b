#include "judge/contest/find/doubts.h"

#include "core/path.h"
#include "core/text.h"

#include <string.h>
#include <unistd.h>

#define UNDER_RULINGS "under 'rulings:' in a contest file:"

enum { MOST_RULINGS = 8 };

void set_doubt(struct contest *contest, struct entry *entry, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    AUTO_FREE char *text = xvformat(format, values);
    va_end(values);
    const char *doubt = entry->doubt ?: arena_keep(&contest->arena, text_printable(text, true));
    *entry = (struct entry){.doubt = doubt};
}

static void add_quoted(struct buffer *yaml, const char *key, const char *text)
{
    AUTO_FREE char *printable = text_printable(text, false);
    AUTO_FREE char *doubled = text_replace(printable, "'", "''");
    buffer_format(yaml, "%s: '%s', ", key, doubled);
}

static void start_ruling(struct buffer *yaml, const struct contest *contest,
                         const struct contestant *contestant, int problem)
{
    buffer_format(yaml, "\n  - {");
    add_quoted(yaml, "contestant", contestant->name);
    add_quoted(yaml, "problem", contest->problems[problem].task.name);
}

/* A ruling's path starts at the contest file's folder. */
static char *path_in_ruling(const struct contest *contest, const char *path)
{
    AUTO_FREE char *base = path_parent(contest->file.path ?: "contest.yaml");
    if (path_is_under(path, base))
        return xstrdup(path + strlen(base) + !text_ends_with(base, "/"));
    AUTO_FREE char *here = *path == '/' || strcmp(base, ".") == 0 ? NULL : getcwd(NULL, 0);
    return here ? path_join(here, path) : xstrdup(path);
}

void doubt_rivals(const struct listing *listing, const bool *rivals, struct contestant *contestant,
                  int problem)
{
    AUTO_BUFFER struct buffer rulings = {0};
    size_t count = 0;
    for (size_t i = 0; i < listing->count; i++) {
        if (!rivals[i] || count++ >= MOST_RULINGS)
            continue;
        AUTO_FREE char *path = path_in_ruling(listing->contest, listing->files[i].given);
        start_ruling(&rulings, listing->contest, contestant, problem);
        add_quoted(&rulings, "file", path);
        buffer_format(&rulings, "reason: the file that counts}");
    }
    set_doubt(listing->contest, &contestant->entries[problem],
              "%zu different files are equally good. Keep only the right one, or put one\n"
              "of these " UNDER_RULINGS "%s",
              count, buffer_text(&rulings));
}

void doubt_unopened(struct contest *contest, const struct listed_file *file,
                    struct contestant *contestant, int problem)
{
    AUTO_BUFFER struct buffer ruling = {0};
    AUTO_FREE char *path = text_printable(file->path, false);
    start_ruling(&ruling, contest, contestant, problem);
    set_doubt(contest, &contestant->entries[problem],
              "%s %s.\nReplace it with the files that it holds, or put this " UNDER_RULINGS
              "%sscore: 0, reason: no file could be opened}",
              path, why_unopened(file), buffer_text(&ruling));
}
