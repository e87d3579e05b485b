#include "judge/report/scoreboard.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/contest/results_folder.h"
#include "judge/report/html.h"
#include "judge/run/schedule.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SHARED_JSON, SHARED_INDEX, SHARED_CSV, SHARED_FILES };

struct publication {
    const struct contest *contest;
    const struct page_assets *assets;
    const char *folder;
    const char *pages;
};

static bool write_shared(const struct publication *publication, size_t index, struct error *error)
{
    static const char *const names[] = {"scoreboard.json", "index.html", "scoreboard.csv"};
    struct replacement file;
    if (!replacement_open(&file, publication->folder, names[index], error))
        return false;
    if (index == SHARED_JSON)
        scoreboard_write_json(publication->contest, file.stream);
    else if (index == SHARED_INDEX)
        html_write_index(publication->contest, publication->assets, file.stream);
    else
        scoreboard_write_csv(publication->contest, file.stream);
    return replacement_close(&file, error);
}

/* An unchanged page is left alone: that is quicker, and its date shows which to hand out again. */
static bool write_page(const struct publication *publication, const struct contestant *contestant,
                       struct error *error)
{
    AUTO_FREE char *path = xformat("%s/%s.html", publication->pages, contestant->id);
    AUTO_BUFFER struct buffer html = {0};
    AUTO_BUFFER struct buffer old = {0};
    html_add_head(&html, publication->assets, contestant->name);
    html_add(&html, "<main class=own>\n");
    html_add_contestant(&html, publication->contest, contestant);
    html_add(&html, "</main>\n");
    if (file_read(path, html.size, &old, error) && old.size == html.size &&
        memcmp(old.data, html.data, html.size) == 0)
        return true;
    return file_replace(path, html.data, html.size, error);
}

static bool write_file(struct worker *worker, size_t index, void *context, struct error *error)
{
    const struct publication *publication = context;
    (void)worker;
    if (index < SHARED_FILES)
        return write_shared(publication, index, error);
    return write_page(publication, &publication->contest->contestants[index - SHARED_FILES], error);
}

static int by_text(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static bool looks_like_a_page(const char *name)
{
    size_t digest_size = 16;
    size_t tail = digest_size + strlen(".html");
    return strlen(name) >= tail && text_ends_with(name, ".html") &&
           strspn(name + strlen(name) - tail, "0123456789abcdef") == digest_size;
}

static bool remove_stale_pages(const struct contest *contest, const char *pages,
                               struct error *error)
{
    AUTO_WORDS struct words names = {0};
    AUTO_FREE const char **ids = xcalloc(contest->contestant_count, sizeof *ids);
    for (size_t i = 0; i < contest->contestant_count; i++)
        ids[i] = contest->contestants[i].id;
    qsort(ids, contest->contestant_count, sizeof *ids, by_text);
    if (!folder_list(pages, &names, error))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *id = path_stem(names.items[i]);
        AUTO_FREE char *path = path_join(pages, names.items[i]);
        if (looks_like_a_page(names.items[i]) &&
            !bsearch(&id, ids, contest->contestant_count, sizeof *ids, by_text) &&
            unlink(path) != 0 && is_file(path))
            return fail_errno(error, STATUS_FAULT, "cannot remove %s", path);
    }
    return true;
}

bool scoreboard_publish(const struct contest *contest, struct pool *pool, const char *folder,
                        struct error *error)
{
    AUTO_ASSETS struct page_assets assets = {0};
    AUTO_FREE char *pages = path_join(folder, PAGES_FOLDER);
    struct publication publication = {contest, &assets, folder, pages};
    remove_partial_files(folder);
    remove_partial_files(pages);
    return page_assets_load(&assets, error) && folder_make(pages, error) &&
           schedule_each(pool, SHARED_FILES + contest->contestant_count, write_file, &publication,
                         error) &&
           remove_stale_pages(contest, pages, error);
}
