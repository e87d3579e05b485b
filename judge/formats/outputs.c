#include "judge/formats/outputs.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/formats/unzip.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MOST_NAMED = 8 };

/* What may follow a test's name, best first. */
static const char *const endings[] = {".out", ".txt", ".out.txt", "", ".ans", ".ok"};

/* A file name that stands for a test. */
struct output_name {
    const char *name;
    size_t test;
    size_t rank; /* lower is better */
};

struct output_search {
    struct outputs *outputs;
    const struct task *task;
    void *names;   /* a search tree of struct output_name */
    size_t *ranks; /* for each test, that of the file taken so far */
    struct words strays, spares, links;
};

void outputs_free(struct outputs *outputs)
{
    temp_folder_remove(&outputs->unpacked);
    arena_free(&outputs->arena);
}

/* If the first test is named 001, output_001.txt must not mean the second. */
static bool may_go_by_number(const struct task *task)
{
    for (size_t i = 0; i < task->test_count; i++) {
        const char *name = task->tests[i].name;
        size_t digits = strspn(name, "0123456789");
        if (digits >= 3 && !name[digits] && strtoull(name, NULL, 10) != i)
            return false;
    }
    return true;
}

char *outputs_usual_names(const struct task *task, size_t test)
{
    const char *name = task->tests[test].name;
    return may_go_by_number(task) ? xformat("output_%03zu.txt or %s.out", test, name)
                                  : xformat("output_%s.txt or %s.out", name, name);
}

static int by_name(const void *left, const void *right)
{
    return strcasecmp(((const struct output_name *)left)->name,
                      ((const struct output_name *)right)->name);
}

/* A name keeps its first meaning. */
static void add_name(struct output_search *search, char *name, size_t test, size_t rank)
{
    struct arena *arena = &search->outputs->arena;
    struct output_name *entry = arena_keep(arena, xcalloc(1, sizeof *entry));
    *entry = (struct output_name){arena_keep(arena, name), test, rank};
    tsearch(entry, &search->names, by_name);
}

static void list_names(struct output_search *search)
{
    const struct task *task = search->task;
    bool by_number = may_go_by_number(task);
    for (size_t i = 0; i < task->test_count; i++)
        add_name(search,
                 by_number ? xformat("output_%03zu.txt", i)
                           : xformat("output_%s.txt", task->tests[i].name),
                 i, 0);
    for (size_t rank = 0; rank < COUNT_OF(endings); rank++)
        for (size_t i = 0; i < task->test_count; i++)
            add_name(search, xformat("%s%s", task->tests[i].name, endings[rank]), i, rank + 1);
    for (size_t rank = 0; task->test_count == 1 && rank < COUNT_OF(endings); rank++)
        add_name(search, xformat("%s%s", task->name, endings[rank]), 0,
                 COUNT_OF(endings) + rank + 1);
}

static bool is_hard_link_to_answer(const struct test *test, const struct stat *file)
{
    struct stat answer;
    return file->st_nlink > 1 && test->answer && stat(test->answer, &answer) == 0 &&
           answer.st_dev == file->st_dev && answer.st_ino == file->st_ino;
}

/* Of two files for one test, the one in fewer folders wins, and then the better name. */
static void consider(struct output_search *search, const char *path, const char *name,
                     const struct stat *status)
{
    struct outputs *outputs = search->outputs;
    struct output_name *const *found =
        tfind(&(struct output_name){.name = path_name(name)}, &search->names, by_name);
    if (!S_ISREG(status->st_mode) ||
        (found && is_hard_link_to_answer(&search->task->tests[(*found)->test], status))) {
        words_add(&search->links, name);
        return;
    }
    if (!found) {
        words_add(&search->strays, name);
        return;
    }
    size_t test = (*found)->test, rank = (*found)->rank;
    for (const char *at = name; *at; at++)
        rank += *at == '/' ? 2 * COUNT_OF(endings) + 1 : 0;
    const char *earlier = outputs->files[test];
    if (earlier && search->ranks[test] <= rank) {
        words_add(&search->spares, name);
        return;
    }
    if (earlier)
        words_add(&search->spares, earlier + (strlen(path) - strlen(name)));
    outputs->count += !earlier;
    outputs->files[test] = arena_copy(&outputs->arena, path);
    search->ranks[test] = rank;
}

static bool search_folder(struct output_search *search, const char *folder, struct error *error)
{
    AUTO_WORDS struct words names = {0};
    if (!folder_list_tree(folder, TREE_SKIP_HIDDEN, &names, error))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        struct stat status;
        AUTO_FREE char *path = path_join(folder, names.items[i]);
        if (lstat(path, &status) != 0)
            return fail_errno(error, STATUS_USAGE, "cannot read %s", path);
        if (!S_ISDIR(status.st_mode))
            consider(search, path, names.items[i], &status);
    }
    return true;
}

static bool search_file(struct output_search *search, const char *path, const char *name,
                        struct buffer *remarks, struct error *error)
{
    struct stat status;
    AUTO_CLOSE int fd = file_open(path, error);
    if (fd < 0)
        return false;
    if (fstat(fd, &status) != 0)
        return fail_errno(error, STATUS_USAGE, "cannot read %s", path);
    if (!is_zip(path)) {
        consider(search, path, path_name(name), &status);
        return true;
    }
    if (unzip(path, false, &search->outputs->unpacked, error))
        return search_folder(search, search->outputs->unpacked.path, error);
    AUTO_FREE char *cause = text_replace(error->text, path, path_name(name));
    text_add_printable(remarks, span_of(cause), false);
    buffer_add_char(remarks, '\n');
    return error->status != STATUS_FAULT;
}

static void remark_on(struct words *files, const char *cause, struct buffer *remarks)
{
    AUTO_FREE char *list = words_summary(files, MOST_NAMED);
    AUTO_FREE char *printable = text_printable(list, false);
    if (files->count)
        buffer_format(remarks, "ignored %s: %s\n", printable, cause);
    words_free(files);
}

static void keep_name(void *name)
{
    (void)name;
}

bool outputs_find(struct outputs *outputs, const struct task *task, const char *path,
                  const char *name, struct error *error)
{
    AUTO_FREE size_t *ranks = xcalloc(task->test_count, sizeof *ranks);
    AUTO_BUFFER struct buffer remarks = {0};
    struct output_search search = {.outputs = outputs, .task = task, .ranks = ranks};
    outputs->files = arena_keep(&outputs->arena, xcalloc(task->test_count, sizeof(char *)));
    list_names(&search);
    bool searched = is_folder(path) ? search_folder(&search, path, error)
                                    : search_file(&search, path, name, &remarks, error);
    tdestroy(search.names, keep_name);
    remark_on(&search.strays, "not named after a test", &remarks);
    remark_on(&search.spares, "another file is for the same test", &remarks);
    remark_on(&search.links, "links and special files are never read", &remarks);
    if (outputs->count == 0 && task->test_count > 0) {
        AUTO_FREE char *usual = outputs_usual_names(task, 0);
        AUTO_FREE char *printable = text_printable(usual, false);
        buffer_format(&remarks,
                      "the task is output-only: hand in a folder or zip of files such as %s\n",
                      printable);
    }
    outputs->remarks = remarks.size ? arena_copy(&outputs->arena, remarks.data) : NULL;
    return searched;
}
