#include "judge/formats/import/loose_tests.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"
enum { NOT_A_TEST = -1, INPUT = 0, LAST_RANK = 99 };

struct loose_file {
    const char *key; /* the same for an input and its answer */
    const char *path;
    int rank; /* INPUT, or how likely it is to be the jury's answer: lowest first */
};

struct gathering {
    struct arena arena;
    struct loose_file *files;
    size_t count;
    struct words *others;
};

/* A .out may be some program's leftover, so it comes last. */
static int rank_of_extension(const char *extension, size_t size)
{
    static const char *const extensions[] = {".in", ".input", ".inp",    ".ok", ".ans",
                                             ".a",  ".sol",   ".output", ".out"};
    for (int i = 0; i < (int)COUNT_OF(extensions); i++)
        if (strlen(extensions[i]) == size && strncasecmp(extension, extensions[i], size) == 0)
            return i < 3 ? INPUT : i;
    return NOT_A_TEST;
}

static bool is_number(const char *text)
{
    return *text && !text[strspn(text, DIGITS)];
}

/* For input7.txt, output.7 and in7.txt. */
static const char *after_word(const char *name, const char *word)
{
    size_t length = strlen(word);
    if (strncasecmp(name, word, length) != 0)
        return NULL;
    const char *rest = name + length + strspn(name + length, "._- ");
    return isdigit((unsigned char)*rest) ? rest : NULL;
}

/* `side` is what the file's folder says of it: INPUT, LAST_RANK or NOT_A_TEST. */
static struct loose_file classify(struct arena *arena, const char *name, int side)
{
    static const char *const words[] = {"input", "output", "in", "out"};
    const char *extension = path_extension(name);
    char *stem = arena_keep(arena, path_stem(name));
    struct loose_file file = {stem, NULL, rank_of_extension(extension, strlen(extension))};
    const char *inner = path_extension(stem);
    bool ends_in_number = *extension && isdigit((unsigned char)extension[1]);
    bool is_plain = !*extension || ends_in_number || strcasecmp(extension, ".txt") == 0;
    if (is_plain && rank_of_extension(inner, strlen(inner)) != NOT_A_TEST) {
        /* name.in.7, or 7.in.txt as Notepad saves it */
        file.rank = rank_of_extension(inner, strlen(inner));
        file.key = arena_format(arena, "%.*s%s", (int)(inner - stem), stem,
                                ends_in_number ? extension : "");
        return file;
    }
    if (ends_in_number)
        file.key = arena_copy(arena, name);
    for (size_t i = 0; i < COUNT_OF(words) && (is_plain || file.rank != NOT_A_TEST); i++) {
        const char *rest = after_word(file.key, words[i]);
        if (rest && file.rank == NOT_A_TEST)
            file.rank = i % 2 ? LAST_RANK : INPUT;
        file.key = rest ? rest : file.key;
    }
    /* input.NAME and output.NAME, as CMS hands out its tests */
    for (size_t i = 0; i < 2 && file.rank == NOT_A_TEST && strpbrk(extension, DIGITS); i++)
        if (strcasecmp(stem, words[i]) == 0)
            file =
                (struct loose_file){arena_copy(arena, extension + 1), NULL, i ? LAST_RANK : INPUT};
    if (file.rank == NOT_A_TEST && (is_plain || side == NOT_A_TEST))
        file.rank = side == NOT_A_TEST && is_number(name) ? INPUT : side;
    return file;
}

bool is_loose_test(const char *name)
{
    struct arena arena = {0};
    int rank = classify(&arena, name, NOT_A_TEST).rank;
    arena_free(&arena);
    return rank != NOT_A_TEST;
}

static int side_of_folder(const char *name, bool *holds_tests)
{
    static const char *const names[] = {"input", "inputs",  "in",    "output", "outputs", "out",
                                        "ok",    "answers", "tests", "teste",  "test",    "data"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        *holds_tests = strcasecmp(name, names[i]) == 0;
        if (*holds_tests)
            return i < 3 ? INPUT : i < 8 ? LAST_RANK : NOT_A_TEST;
    }
    return NOT_A_TEST;
}

static bool gather(struct gathering *found, const char *folder, int side, int depth,
                   struct error *error)
{
    AUTO_WORDS struct words names = {0};
    if (!import_list(folder, &names, error))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        const char *path = arena_keep(&found->arena, path_join(folder, names.items[i]));
        struct loose_file file = {.rank = NOT_A_TEST};
        bool holds_tests = false;
        int inner_side = side_of_folder(names.items[i], &holds_tests);
        if (!is_folder(path)) {
            file = classify(&found->arena, names.items[i], side);
        } else if (holds_tests && depth < 2) {
            if (!gather(found, path, inner_side, depth + 1, error))
                return false;
            continue;
        }
        file.path = path;
        if (file.rank != NOT_A_TEST)
            *ARENA_APPEND(&found->arena, found->files, found->count) = file;
        else if (found->others)
            words_add(found->others, path);
    }
    return true;
}

static bool has_input(const char *folder, bool numbered)
{
    struct gathering found = {0};
    struct error ignored;
    bool has_one = false;
    gather(&found, folder, NOT_A_TEST, 0, &ignored);
    for (size_t i = 0; i < found.count; i++)
        has_one |= found.files[i].rank == INPUT &&
                   (!numbered || (found.count > 2 && strpbrk(found.files[i].key, DIGITS)));
    arena_free(&found.arena);
    return has_one;
}

bool has_loose_tests(const char *folder)
{
    return has_input(folder, false);
}

bool has_row_of_loose_tests(const char *folder)
{
    return has_input(folder, true);
}

/* The digits that open a name, or else those that end it. Empty if there are none. */
static struct span number_in(const char *name)
{
    size_t end = strlen(name);
    size_t start = end;
    while (start > 0 && isdigit((unsigned char)name[start - 1]))
        start--;
    size_t opening = strspn(name, DIGITS);
    /* In 2sum.7, the 2 belongs to the name. */
    if (opening && (start == end || !isalpha((unsigned char)name[opening])))
        return (struct span){name, opening};
    return (struct span){name + start, end - start};
}

long test_number(const char *name)
{
    struct span digits = number_in(name);
    return digits.size && digits.size < 10 ? strtol(digits.start, NULL, 10) : -1;
}

static char *without_number(const char *name)
{
    struct span digits = number_in(name);
    return xformat("%.*s%s", (int)(digits.start - name), name, digits.start + digits.size);
}

static int compare_files(const void *left, const void *right)
{
    const struct loose_file *a = left;
    const struct loose_file *b = right;
    int order = text_natural_order(a->key, b->key);
    return order ? order : a->rank != b->rank ? a->rank - b->rank : strcmp(a->path, b->path);
}

/* Whether a file without its pair is one of a numbered series of tests, and not a stray. */
static bool belongs_to_row(const struct gathering *found, const struct loose_file *lone)
{
    AUTO_FREE char *pattern = without_number(lone->key);
    for (int step = -1; step <= 1 && test_number(lone->key) >= 0; step += 2) {
        ptrdiff_t at = lone - found->files + step;
        if (at < 0 || at >= (ptrdiff_t)found->count)
            continue;
        AUTO_FREE char *other = without_number(found->files[at].key);
        if (strcmp(pattern, other) == 0 ||
            (test_number(found->files[at].key) >= 0 && isdigit((unsigned char)lone->key[0])))
            return true;
    }
    return false;
}

static bool pair_files(struct task *task, struct gathering *found, struct error *error)
{
    AUTO_WORDS struct words lone = {0};
    AUTO_WORDS struct words spare = {0};
    for (size_t at = 0, end = 0; at < found->count; at = end) {
        const struct loose_file *files = &found->files[at];
        while (end < found->count && strcmp(found->files[end].key, files->key) == 0)
            end++;
        size_t count = end - at;
        if (count > 1 && files[1].rank == INPUT)
            return fail(error, STATUS_USAGE, "%s and %s are inputs of the same test; remove one",
                        files[0].path, files[1].path);
        bool is_pair = count > 1 && files->rank == INPUT;
        if (!is_pair && belongs_to_row(found, files))
            return fail(error, STATUS_USAGE, "%s has no %s; add it, or move this file away",
                        files->path, files->rank == INPUT ? "answer" : "input");
        if (is_pair && !import_add_test(task, files->key, files[0].path, files[1].path, error))
            return false;
        for (size_t i = is_pair ? 2 : 0; i < count; i++)
            words_add(files[i].rank == INPUT ? &lone : &spare, import_name(task, files[i].path));
    }
    if (task->test_count == 0 && lone.count)
        return fail(error, STATUS_USAGE,
                    "%s: %s has no answer, nor has any other input; an answer has its input's "
                    "name, and ends in .ok, .out or .ans",
                    task->origin.folder, lone.items[0]);
    import_note_names(task, "inputs with no answer, not judged", &lone);
    import_note_names(task, "second answers, or answers with no input, not used", &spare);
    return true;
}

bool add_loose_tests(struct task *task, struct words *others, struct error *error)
{
    struct gathering found = {.others = others};
    bool added = gather(&found, task->origin.folder, NOT_A_TEST, 0, error);
    if (found.count)
        qsort(found.files, found.count, sizeof *found.files, compare_files);
    added = added && pair_files(task, &found, error);
    arena_free(&found.arena);
    return added;
}

const char *loose_tests_stem(struct task *task)
{
    char *stem = NULL;
    for (size_t i = 0; i < task->test_count; i++) {
        AUTO_FREE char *own = without_number(task->tests[i].name);
        if (test_number(task->tests[i].name) < 0 || (stem && strcmp(stem, own) != 0))
            return NULL;
        stem = stem ? stem : arena_copy(&task->arena, own);
    }
    if (!stem)
        return NULL;
    stem += strspn(stem, "-_. ");
    for (size_t end = strlen(stem); end > 0 && strchr("-_. ", stem[end - 1]); end--)
        stem[end - 1] = '\0';
    return is_plain_file_name(stem) ? stem : NULL;
}
