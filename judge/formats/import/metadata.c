/* Files that describe a task in a way that no reader here understands. */
#include "judge/formats/import/import.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"

#include <string.h>

static bool mentions(const char *path, const char *const *words)
{
    AUTO_BUFFER struct buffer text = {0};
    struct error ignored;
    if (!file_read(path, 256 * KIB, &text, &ignored))
        return false;
    text_tidy(&text);
    for (; *words; words++)
        if (strcasestr(buffer_text(&text), *words))
            return true;
    return false;
}

/* An editor's settings, or the saved output of `judge --json`, describe no task. */
static bool is_metadata(const char *path)
{
    AUTO_FREE char *stem = path_stem(path);
    if (is_folder(path))
        return text_is_among(path_name(path), NODE_KEYS("subtasks", "graders"));
    if (!text_is_among(path_extension(path), NODE_KEYS(".json", ".yaml", ".yml", ".toml", ".xml",
                                                       ".ini", ".cfg", ".conf", ".cdf")))
        return strcmp(path_name(path), "mapping") == 0;
    return text_is_among(stem, NODE_KEYS("problem", "task", "config", "conf", "init", "info",
                                         "settings", "meta", "metadata", "manifest", "subtasks",
                                         "testdata", "tests", "data", "limits", "scoring")) ||
           (mentions(path, NODE_KEYS("limit", "subtask", "score", "points", "checker")) &&
            !mentions(path, NODE_KEYS("\"verdict\"", "<testsuite")));
}

void import_find_metadata(const char *folder, struct words *paths)
{
    AUTO_WORDS struct words names = {0};
    struct error ignored;
    import_list(folder, &names, &ignored);
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *path = path_join(folder, names.items[i]);
        if (is_metadata(path) && !words_contain(paths, path))
            words_add(paths, path);
    }
}

bool is_note_of_rules(const char *path)
{
    const char *const *words = NODE_KEYS("punct", "point", "score", "limit", "subtask", "groupmin",
                                         "timp", "memor", "barem");
    if (!text_is_among(path_extension(path), NODE_KEYS(".txt", ".csv", ".md", "")))
        return false;
    for (const char *const *word = words; *word && is_file(path); word++)
        if (strcasestr(path_name(path), *word))
            return true;
    return mentions(path, words);
}
