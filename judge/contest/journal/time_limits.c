#include "judge/contest/journal/time_limits.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/contest/journal/journal.h"
#include "judge/task/units.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static void spot_format_1(void *found, const struct record *record)
{
    *(bool *)found |= record->format == 1;
}

/* The release that wrote format 1 assumed the limit, and its results must stand. */
static bool choose_limit(struct pool *pool, const struct task *task, const char *journal,
                         timing_progress *progress, int64_t *limit, struct buffer *reason,
                         struct error *error)
{
    bool is_old = false;
    struct journal_reader reader = {.take = spot_format_1, .context = &is_old};
    if (!folder_make(journal, error) || !journal_read_folder(journal, &reader, error))
        return false;
    if (is_old)
        buffer_add_text(reason, "assumed, as it was when this folder was first graded");
    return is_old || derive_time_limit(pool, task, progress, limit, reason, error);
}

/* Of shards that derive a limit at once, the first to finish decides. */
static bool keep_first(const char *folder, const char *path, int64_t limit, struct error *error)
{
    AUTO_TEMP_FOLDER struct temp_folder staging = {0};
    AUTO_FREE char *text = xformat("%s\n", time_text(limit).text);
    if (!temp_folder_make(&staging, folder, ".new-", error))
        return false;
    AUTO_FREE char *own = path_join(staging.path, "limit");
    /* FAT has no links, nor shards on several machines. */
    return file_replace(own, text, strlen(text), error) &&
           (link(own, path) == 0 || errno == EEXIST || is_file(path) || rename(own, path) == 0 ||
            fail_errno(error, STATUS_FAULT, "cannot write %s", path));
}

static bool read_limit(const char *path, int64_t *limit, struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    if (!file_read(path, KIB, &text, error))
        return false;
    text_tidy(&text);
    AUTO_FREE char *line = xstrndup(buffer_text(&text), strcspn(buffer_text(&text), "\n"));
    return (time_parse(line, limit, error) && *limit > 0) ||
           fail(error, STATUS_USAGE,
                "%s must hold a time limit such as 2s; remove it to have one derived again", path);
}

bool contest_time_limit(struct pool *pool, const struct task *task, const char *journal,
                        timing_progress *progress, int64_t *limit, struct buffer *reason,
                        struct error *error)
{
    AUTO_FREE char *path = xformat("%s/%s" TIME_LIMIT_SUFFIX, journal, task->name);
    int64_t own = task->running.limits.time;
    if (!is_file(path) && (!choose_limit(pool, task, journal, progress, &own, reason, error) ||
                           !keep_first(journal, path, own, error)))
        return false;
    if (!read_limit(path, limit, error))
        return false;
    if (own != *limit)
        buffer_resize(reason, 0);
    buffer_format(reason, "%s kept in %s", reason->size ? ", and" : "as", path);
    return true;
}
