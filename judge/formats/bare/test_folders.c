#include "judge/formats/bare/test_folders.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

struct test_folders {
    struct arena arena;
    struct test_folder {
        const char *path, *input, *answer; /* a file that is missing is NULL */
    } * items;
    size_t count;
    bool is_mixed; /* some folder holds several inputs, or they are of several tasks */
};

/* Such as 07, Test07 or test-7b. */
static bool is_numbered(const char *name)
{
    static const char *const words[] = {"testcase", "test", "case", "t", ""};
    size_t i = 0;
    while (strncasecmp(name, words[i], strlen(words[i])) != 0)
        i++;
    name += strlen(words[i]);
    return isdigit((unsigned char)name[strspn(name, "-_. ")]);
}

/* The index of the choice that matches the file's extension or its whole name, or -1. */
static int rank_among(const char *name, const char *const *choices)
{
    for (int i = 0; choices[i]; i++)
        if (strcasecmp(*choices[i] == '.' ? path_extension(name) : name, choices[i]) == 0)
            return i;
    return -1;
}

static void look_into(struct test_folders *found, const char *path)
{
    AUTO_WORDS struct words names = {0};
    struct error ignored;
    struct test_folder test = {arena_copy(&found->arena, path), NULL, NULL};
    int best = -1;
    import_list(path, &names, &ignored);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = arena_copy(&found->arena, names.items[i]);
        int rank = rank_among(name, NODE_KEYS(".ok", ".ans", ".out", "answer.txt", "output.txt",
                                              "out.txt", "answer", "output", "out"));
        if (rank_among(name, NODE_KEYS(".inp", ".in", "input.txt", "in.txt", "input", "in")) >= 0) {
            found->is_mixed |= test.input || isdigit((unsigned char)*name);
            test.input = name;
        } else if (rank >= 0 && (best < 0 || rank < best)) {
            best = rank;
            test.answer = name;
        }
    }
    if (!test.input && !test.answer)
        return;
    const char *first = found->count ? found->items[0].input : NULL;
    found->is_mixed |= first && test.input && strcasecmp(first, test.input) != 0;
    *ARENA_APPEND(&found->arena, found->items, found->count) = test;
}

static void find_test_folders(const char *folder, bool is_top, struct test_folders *found,
                              struct words *others)
{
    AUTO_WORDS struct words names = {0};
    struct error ignored;
    import_list(folder, &names, &ignored);
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *path = path_join(folder, names.items[i]);
        size_t before = found->count;
        if (is_numbered(names.items[i]) && is_folder(path))
            look_into(found, path);
        else if (is_top && text_is_among(names.items[i], NODE_KEYS("tests", "teste", "test")))
            find_test_folders(path, false, found, others);
        if (others && found->count == before)
            words_add(others, path);
    }
}

bool has_test_folders(const char *folder)
{
    struct test_folders found = {0};
    bool has_pair = false;
    find_test_folders(folder, true, &found, NULL);
    for (size_t i = 0; i < found.count; i++)
        has_pair |= found.items[i].input && found.items[i].answer;
    arena_free(&found.arena);
    return has_pair && !found.is_mixed;
}

static void name_files(struct task *task, const char *input)
{
    const char *extension = path_extension(input);
    const char *stem = arena_keep(&task->arena, path_stem(input));
    if (!text_is_among(extension, NODE_KEYS(".inp", ".in")) || !is_plain_file_name(input)) {
        task->running.input_name = "input.txt";
        task->running.output_name = "output.txt";
        return;
    }
    task->name = stem;
    task->running.input_name = arena_copy(&task->arena, input);
    task->running.output_name =
        arena_format(&task->arena, "%s.%s", stem, extension[1] == 'I' ? "OUT" : "out");
}

bool add_test_folders(struct task *task, struct words *others, struct error *error)
{
    struct test_folders found = {0};
    bool added = true;
    find_test_folders(task->origin.folder, true, &found, others);
    for (size_t i = 0; added && i < found.count; i++) {
        const struct test_folder *test = &found.items[i];
        if (!test->input || !test->answer) {
            added = fail(error, STATUS_USAGE, "%s has no %s; add it, or move this folder away",
                         test->path, test->input ? "answer" : "input");
            break;
        }
        AUTO_FREE char *input = path_join(test->path, test->input);
        AUTO_FREE char *answer = path_join(test->path, test->answer);
        added = import_add_test(task, path_name(test->path), input, answer, error) != NULL;
        if (i == 0)
            name_files(task, test->input);
    }
    arena_free(&found.arena);
    return added;
}
