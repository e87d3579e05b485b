/* Files that describe a task in a way that no reader here understands. */
#include "judge/formats/import/import.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/task/units.h"

#include <string.h>
#include <strings.h>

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

/* Whether a key is made only of words that describe a test's files, as inputFile and md5_out are.
 */
static bool is_key_of_list(const char *key)
{
    const char *const *words =
        NODE_KEYS("test", "case", "input", "index", "in", "output", "out", "answer", "ans", "ok",
                  "expected", "file", "name", "path", "id", "number", "count", "size", "extra",
                  "md", "sha", "hash", "is", "example", "sample", "pretest", "s");
    while (*(key += strspn(key, "_- 0123456789"))) {
        const char *const *word = words;
        while (*word && strncasecmp(key, *word, strlen(*word)) != 0)
            word++;
        if (!*word)
            return false;
        key += strlen(*word);
    }
    return true;
}

/* A bare number could be a test's points, and a list within a list a subtask. At the top,
 * `input: sum.in` could name the file that submissions read. */
static bool only_lists_tests(const struct node *node, int depth)
{
    double number = 0;
    for (size_t i = 0; i < node->count; i++) {
        const struct node *item = &node->items[i];
        const char *key = node->kind == NODE_MAP ? item->key : "";
        bool is_bare = !key[strspn(key, "0123456789")];
        bool is_number = item->text && !item->quoted && number_parse(item->text, &number);
        if (!is_key_of_list(key) || (is_bare && (is_number || item->kind == NODE_LIST)) ||
            (depth == 0 && item->quoted && !is_bare &&
             !text_is_among(key, NODE_KEYS("name", "id"))) ||
            !only_lists_tests(item, depth + 1))
            return false;
    }
    return true;
}

static bool is_list_of_tests(const char *path)
{
    struct arena arena = {0};
    struct node root;
    bool is_list = strcasecmp(path_extension(path), ".json") == 0 &&
                   node_load(path, &arena, &root, &(struct error){0}) && root.count > 0 &&
                   only_lists_tests(&root, 0);
    arena_free(&arena);
    return is_list;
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
        if (is_metadata(path) && !is_list_of_tests(path) && !words_contain(paths, path))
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
