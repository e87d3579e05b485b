#include "judge/report/scoreboard.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/contest/journal/results_folder.h"
#include "judge/report/html.h"
#include "judge/report/similar.h"
#include "judge/run/schedule.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PUBLIC_FOLDER "public"

enum { SHARED_JSON, SHARED_INDEX, SHARED_PUBLIC, SHARED_CSV, SHARED_HANDOUT, SHARED_FILES };

struct publication {
    const struct contest *contest;
    const struct page_assets *assets;
    const char *folder;
    struct handout_key key;
};

static bool write_shared(const struct publication *publication, size_t index, struct error *error)
{
    static const char *const names[] = {[SHARED_JSON] = "scoreboard.json",
                                        [SHARED_INDEX] = "index.html",
                                        [SHARED_PUBLIC] = (PUBLIC_FOLDER "/index.html"),
                                        [SHARED_CSV] = "scoreboard.csv",
                                        [SHARED_HANDOUT] = "handout.csv"};
    AUTO_BUFFER struct buffer html = {0};
    struct replacement file;
    if (!replacement_open(&file, publication->folder, names[index], error))
        return false;
    if (index == SHARED_JSON)
        scoreboard_write_json(publication->contest, file.stream);
    else if (index == SHARED_INDEX)
        html_add_index(&html, publication->contest, publication->assets);
    else if (index == SHARED_PUBLIC)
        html_add_public(&html, publication->contest, publication->assets);
    else if (index == SHARED_CSV)
        scoreboard_write_csv(publication->contest, file.stream);
    else
        scoreboard_write_handouts(publication->contest, &publication->key, file.stream);
    fputs(buffer_text(&html), file.stream);
    return replacement_close(&file, error);
}

/* An unchanged page is left alone: that is quicker, and its date shows which to hand out again. */
static bool write_pages(const struct publication *publication, const struct contestant *contestant,
                        struct error *error)
{
    AUTO_FREE char *path =
        xformat("%s/" PAGES_FOLDER "/%s.html", publication->folder, contestant->id);
    AUTO_FREE char *handout = xformat("%s/" HANDOUT_FOLDER "/%s.html", publication->folder,
                                      handout_name(&publication->key, contestant).text);
    AUTO_BUFFER struct buffer html = {0};
    html_add_contestant(&html, publication->contest, publication->assets, contestant);
    return replace_if_changed(path, &html, error) && replace_if_changed(handout, &html, error);
}

/* The pages of PART_SIZE contestants, and their details for the report, which has part 0's. */
static bool write_part(const struct publication *publication, size_t part, struct error *error)
{
    const struct contest *contest = publication->contest;
    AUTO_FREE char *path = xformat("%s/" DETAILS_FOLDER "/%zu.js", publication->folder, part);
    AUTO_BUFFER struct buffer script = {0};
    for (size_t i = part * PART_SIZE; i < contest->contestant_count && i / PART_SIZE == part; i++) {
        if (!write_pages(publication, &contest->contestants[i], error))
            return false;
        if (part > 0)
            html_add_details(&script, publication->assets, contest, &contest->contestants[i]);
    }
    return part == 0 || replace_if_changed(path, &script, error);
}

static bool write_file(struct worker *worker, size_t index, void *context, struct error *error)
{
    (void)worker;
    return index < SHARED_FILES ? write_shared(context, index, error)
                                : write_part(context, index - SHARED_FILES, error);
}

static bool write_pair(struct worker *worker, size_t index, void *context, struct error *error)
{
    const struct publication *publication = context;
    const struct contest *contest = publication->contest;
    AUTO_FREE char *path = xformat("%s/" PAIRS_FOLDER "/%zu.html", publication->folder, index + 1);
    AUTO_BUFFER struct buffer html = {0};
    (void)worker;
    html_add_pair(&html, contest, publication->assets, &contest->similar[index]);
    return replace_if_changed(path, &html, error);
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

static bool looks_like_a_part(const char *name)
{
    return strcmp(name + strspn(name, "0123456789"), ".js") == 0;
}

static bool looks_like_a_pair(const char *name)
{
    return strcmp(name + strspn(name, "0123456789"), ".html") == 0;
}

/* Removes those of our files whose stems are not among `current`, which it sorts. */
static bool remove_stale(const char *results, const char *name, bool (*is_ours)(const char *),
                         struct words *current, struct error *error)
{
    AUTO_FREE char *folder = path_join(results, name);
    AUTO_WORDS struct words names = {0};
    words_add(current, ""); /* so that the list is never NULL */
    qsort(current->items, current->count, sizeof *current->items, by_text);
    if (is_folder(folder) && !folder_list(folder, &names, error))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *stem = path_stem(names.items[i]);
        AUTO_FREE char *path = path_join(folder, names.items[i]);
        if (is_ours(names.items[i]) &&
            !bsearch(&stem, current->items, current->count, sizeof *current->items, by_text) &&
            unlink(path) != 0 && is_file(path))
            return fail_errno(error, STATUS_FAULT, "cannot remove %s", path);
    }
    return true;
}

static bool remove_stale_files(const struct publication *publication, size_t part_count,
                               struct error *error)
{
    const struct contest *contest = publication->contest;
    AUTO_WORDS struct words pages = {0};
    AUTO_WORDS struct words handouts = {0};
    AUTO_WORDS struct words parts = {0};
    AUTO_WORDS struct words pairs = {0};
    for (size_t i = 0; i < contest->contestant_count; i++) {
        words_add(&pages, contest->contestants[i].id);
        words_add(&handouts, handout_name(&publication->key, &contest->contestants[i]).text);
    }
    for (size_t i = 1; i < part_count; i++)
        words_take(&parts, xformat("%zu", i));
    for (size_t i = 1; i <= pairs_shown(contest); i++)
        words_take(&pairs, xformat("%zu", i));
    return remove_stale(publication->folder, PAIRS_FOLDER, looks_like_a_pair, &pairs, error) &&
           remove_stale(publication->folder, PAGES_FOLDER, looks_like_a_page, &pages, error) &&
           remove_stale(publication->folder, HANDOUT_FOLDER, looks_like_a_page, &handouts, error) &&
           remove_stale(publication->folder, DETAILS_FOLDER, looks_like_a_part, &parts, error);
}

static bool prepare_folder(const char *results, const char *name, struct error *error)
{
    AUTO_FREE char *folder = path_join(results, name);
    remove_partial_files(folder);
    return folder_make(folder, error);
}

/* Most web servers would list a folder that has no index, and so give every address away. */
static bool hide_handouts(const struct publication *publication, struct error *error)
{
    AUTO_FREE char *path = path_join(publication->folder, HANDOUT_FOLDER "/index.html");
    AUTO_BUFFER struct buffer html = {0};
    const struct wording *wording = &publication->assets->for_others;
    html_add_head(&html, publication->assets, wording, page_word(wording, "page_results"), false);
    html_add(&html, "<body>\n<main><p>%s</p></main>\n", page_word(wording, "page_ask"));
    return replace_if_changed(path, &html, error);
}

bool scoreboard_publish(const struct contest *contest, struct pool *pool, const char *folder,
                        struct error *error)
{
    AUTO_ASSETS struct page_assets assets = {0};
    struct publication publication = {.contest = contest, .assets = &assets, .folder = folder};
    size_t part_count = (contest->contestant_count + PART_SIZE - 1) / PART_SIZE;
    remove_partial_files(folder);
    return page_assets_load(&assets, &contest->file, error) &&
           handout_key_load(folder, &publication.key, error) &&
           prepare_folder(folder, PAGES_FOLDER, error) &&
           prepare_folder(folder, HANDOUT_FOLDER, error) &&
           prepare_folder(folder, PUBLIC_FOLDER, error) &&
           (part_count < 2 || prepare_folder(folder, DETAILS_FOLDER, error)) &&
           (contest->similar_count == 0 || prepare_folder(folder, PAIRS_FOLDER, error)) &&
           hide_handouts(&publication, error) &&
           schedule_each(pool, SHARED_FILES + part_count, write_file, &publication, error) &&
           schedule_each(pool, pairs_shown(contest), write_pair, &publication, error) &&
           remove_stale_files(&publication, part_count, error);
}
