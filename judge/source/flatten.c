/* A header goes where it was included, and the library's .c files straight after it, before the
 * setter's own macros and `using namespace` can change their meaning. */
#include "judge/source/flatten.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/source/flatten_lines.h"
#include "judge/task/install.h"
#include "judge/task/task.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MOST_DEPTH = 64, MOST_MIB = 16, MOST_INCLUDES = 4096, MOST_MARKS = 8 };

struct flattening {
    struct buffer text;
    char *library;        /* canonical, as are all paths here */
    char *home;           /* the program's folder */
    struct words found;   /* pairs: a path as it was asked for, and its canonical one or "" */
    struct words folders; /* the same for the folders of headers */
    struct words done;    /* guarded headers that are in force from here on */
    struct words sources; /* the library's .c files that must come along */
    size_t sources_added;
    int includes;
    bool uses_library;
};

struct inclusion {
    const char *path;
    const char *name; /* for diagnostics */
    const struct inclusion *includer;
    int depth;
    int conditions; /* #if blocks open around this point, include guards aside */
};

enum guard { GUARD_NONE, GUARD_MACRO, GUARD_PRAGMA };

static bool add_file(struct flattening *flat, struct inclusion *file, struct error *error);

/* "core/pcg32.h", or NULL if the file is not of the library. */
static const char *library_name(const struct flattening *flat, const char *path)
{
    if (!flat->library || !path_is_under(path, flat->library))
        return NULL;
    const char *name = path + strlen(flat->library) + 1;
    bool inside = text_starts_with(name, "core/") || text_starts_with(name, "gen/") ||
                  text_starts_with(name, "solver/") || text_starts_with(name, "judge/input/");
    return inside ? name : NULL;
}

static const char *recall_path(const struct words *pairs, const char *path)
{
    for (size_t i = 0; i < pairs->count; i += 2)
        if (strcmp(pairs->items[i], path) == 0)
            return pairs->items[i + 1];
    return NULL;
}

/* Takes `real`, which may be NULL. */
static const char *remember_path(struct words *pairs, const char *path, char *real)
{
    words_add(pairs, path);
    words_take(pairs, real ?: xstrdup(""));
    return pairs->items[pairs->count - 1];
}

/* realpath asks about every folder on the way, and headers share theirs. */
static char *resolve_file(struct flattening *flat, const char *path)
{
    struct stat status;
    if (lstat(path, &status) != 0)
        return NULL;
    if (!S_ISREG(status.st_mode))
        return is_file(path) ? realpath(path, NULL) : NULL;
    AUTO_FREE char *parent = path_parent(path);
    const char *folder = recall_path(&flat->folders, parent)
                             ?: remember_path(&flat->folders, parent, realpath(parent, NULL));
    return *folder ? path_join(folder, path_name(path)) : NULL;
}

/* The canonical path, or NULL if there is no such file. Each place is looked up once. */
static const char *find_in(struct flattening *flat, const char *folder, const char *name)
{
    if (!folder)
        return NULL;
    AUTO_FREE char *path = path_join(folder, name);
    const char *real = recall_path(&flat->found, path);
    if (real)
        return *real ? real : NULL;
    char *resolved = resolve_file(flat, path);
    /* Only so many misses are remembered, since a source may name any number of headers. */
    if (!resolved && flat->found.count >= MOST_INCLUDES)
        return NULL;
    real = remember_path(&flat->found, path, resolved);
    return *real ? real : NULL;
}

static const char *find_header(struct flattening *flat, const struct inclusion *file,
                               const char *name, bool quoted)
{
    if (quoted || strcmp(name, "testlib.h") == 0) {
        AUTO_FREE char *folder = file->includer ? path_parent(file->path) : NULL;
        const char *path = find_in(flat, folder, name) ?: find_in(flat, flat->home, name);
        if (path)
            return path;
    }
    const char *path = find_in(flat, flat->library, name);
    return path && library_name(flat, path) ? path : NULL;
}

static void add_line_mark(struct buffer *text, int line, const char *name)
{
    buffer_format(text, "#line %d \"", line);
    for (; *name; name++) {
        if (*name == '"' || *name == '\\' || (unsigned char)*name < ' ')
            buffer_format(text, "\\%03o", (unsigned char)*name);
        else
            buffer_add_char(text, *name);
    }
    buffer_add_text(text, "\"\n");
}

static bool is_pragma_once(const struct source_line *line)
{
    return span_is(line->directive, "pragma") && span_is(line->operand, "once");
}

static enum guard find_guard(const char *text)
{
    const char *rest = past_macro_guard(text);
    if (rest && !next_filled_line(&rest, &(struct source_line){0}))
        return GUARD_MACRO;
    for (struct source_line line; source_line_next(&text, &line);)
        if (is_pragma_once(&line))
            return GUARD_PRAGMA;
    return GUARD_NONE;
}

static bool is_open(const struct inclusion *file, const char *path)
{
    for (; file; file = file->includer)
        if (strcmp(file->path, path) == 0)
            return true;
    return false;
}

static void note_library_header(struct flattening *flat, const char *path)
{
    flat->uses_library = true;
    if (!text_ends_with(path, ".h"))
        return;
    AUTO_FREE char *source = xformat("%.*sc", (int)strlen(path) - 1, path);
    if (is_file(source) && !words_contain(&flat->sources, source))
        words_add(&flat->sources, source);
}

static bool add_library_sources(struct flattening *flat, const struct inclusion *program,
                                struct error *error)
{
    while (flat->sources_added < flat->sources.count) {
        const char *path = flat->sources.items[flat->sources_added++];
        struct inclusion file = {path, library_name(flat, path), program, 1, 0};
        if (file.name && !is_open(program, path) && !add_file(flat, &file, error))
            return false;
    }
    return true;
}

static bool add_header(struct flattening *flat, const struct inclusion *includer, const char *path,
                       const char *spelling, struct error *error)
{
    if (++flat->includes > MOST_INCLUDES || includer->depth >= MOST_DEPTH)
        return fail(error, STATUS_USAGE, "includes go more than %d deep, or number more than %d",
                    MOST_DEPTH, MOST_INCLUDES);
    if (words_contain(&flat->done, path) || is_open(includer, path))
        return true;
    const char *name = library_name(flat, path);
    if (name)
        note_library_header(flat, path);
    else
        name = spelling[0] == '/' ? path_name(spelling) : spelling;
    struct inclusion file = {path, name, includer, includer->depth + 1, includer->conditions};
    if (!add_file(flat, &file, error))
        return false;
    return includer->includer || includer->conditions > 0 ||
           add_library_sources(flat, includer, error);
}

/* *replaced says whether the line was an include that is now inlined. */
static bool follow_include(struct flattening *flat, const struct inclusion *file,
                           const struct source_line *line, bool *replaced, struct error *error)
{
    struct span operand = line->operand;
    if (!span_is(line->directive, "include") || operand.size < 2 || !strchr("\"<", *operand.start))
        return true;
    AUTO_FREE char *spelling = xstrndup(operand.start + 1, operand.size - 1);
    const char *path = find_header(flat, file, spelling, *operand.start == '"');
    *replaced = path != NULL;
    return !path || add_header(flat, file, path, spelling, error);
}

static bool add_lines(struct flattening *flat, struct inclusion *file, const char *text,
                      struct error *error)
{
    /* A #line in a block that the compiler skips has no effect, so each branch needs its own. */
    bool marks_may_be_skipped = false;
    int number = 1;
    for (struct source_line line; source_line_next(&text, &line); number += line.height) {
        bool replaced = false;
        if (!follow_include(flat, file, &line, &replaced, error))
            return file->depth > 1 ? false : fail_within(error, "%s:%d", file->name, number);
        if (file->includer && is_pragma_once(&line))
            buffer_add_char(&flat->text, '\n');
        else if (!replaced)
            buffer_add(&flat->text, line.text.start, line.text.size);
        marks_may_be_skipped |= replaced && file->conditions > 0;
        file->conditions += nesting_change(&line);
        bool ends_branch = nesting_change(&line) < 0 || span_is(line.directive, "else") ||
                           span_is(line.directive, "elif");
        if (replaced || (ends_branch && marks_may_be_skipped))
            add_line_mark(&flat->text, number + line.height, file->name);
    }
    return true;
}

static bool opens_with_mark(const struct buffer *text)
{
    const char *start = buffer_text(text);
    return text_bom_size(start, text->size) || text_starts_with(start, "\xFF\xFE") ||
           text_starts_with(start, "\xFE\xFF");
}

static bool read_source(const struct inclusion *file, struct buffer *text, struct error *error)
{
    if (!file_read(file->path, MOST_MIB * MIB, text, error))
        return false;
    /* A file that was converted twice has two byte order marks. */
    int passes = 0;
    do {
        if (passes++ == MOST_MARKS)
            return fail(error, STATUS_USAGE, "%s has more than %d byte order marks", file->name,
                        MOST_MARKS);
        text_tidy(text);
    } while (opens_with_mark(text));
    if (text->size > 0 && memchr(text->data, '\0', text->size))
        return fail(error, STATUS_USAGE, "%s is not text: it holds a NUL byte", file->name);
    if (text->size > 0 && text->data[text->size - 1] != '\n')
        buffer_add_char(text, '\n');
    return true;
}

static bool add_file(struct flattening *flat, struct inclusion *file, struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    if (!read_source(file, &text, error))
        return false;
    if (flat->text.size + text.size > MOST_MIB * MIB)
        return fail(error, STATUS_USAGE, "with its headers, the program is over %d MiB", MOST_MIB);
    if (!file->includer)
        return add_lines(flat, file, buffer_text(&text), error);

    /* A header that came in under an #if may be needed again, and one with no guard is meant to be
     * read each time. */
    enum guard guard = find_guard(buffer_text(&text));
    if (guard != GUARD_NONE && file->conditions == 0)
        words_add(&flat->done, file->path);
    file->conditions -= guard == GUARD_MACRO;
    if (guard == GUARD_PRAGMA) {
        struct digest digest = digest_of(text.data, text.size);
        buffer_format(&flat->text, "#ifndef ONCE_%.16s\n#define ONCE_%.16s\n", digest.hex,
                      digest.hex);
    }
    add_line_mark(&flat->text, 1, file->name);
    bool added = add_lines(flat, file, buffer_text(&text), error);
    if (guard == GUARD_PRAGMA)
        buffer_add_text(&flat->text, "#endif\n");
    return added;
}

bool can_flatten(const char *source)
{
    static const char *const extensions[] = {".c", ".cc", ".cpp", ".cxx", ".c++", ".C", ".CPP"};
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        if (strcmp(path_extension(source), extensions[i]) == 0)
            return true;
    return false;
}

static void flattening_free(struct flattening *flat)
{
    buffer_free(&flat->text);
    free(flat->library);
    free(flat->home);
    words_free(&flat->found);
    words_free(&flat->folders);
    words_free(&flat->done);
    words_free(&flat->sources);
}

bool flatten(const char *source, struct buffer *into, struct error *error)
{
    bool of_library = text_starts_with(source, LIBRARY_PREFIX);
    const char *name = of_library ? source + strlen(LIBRARY_PREFIX) : path_name(source);
    AUTO_FREE char *given = of_library ? install_data_path(name) : xstrdup(source);
    AUTO_FREE char *path = realpath(given, NULL);
    if (!path)
        return fail_errno(error, STATUS_USAGE, "cannot read %s", source);

    AUTO_FREE char *library = install_data_path(".");
    __attribute__((cleanup(flattening_free))) struct flattening flat = {
        .library = realpath(library, NULL),
        .home = path_parent(given),
        .uses_library = of_library,
    };
    if (of_library && !library_name(&flat, path))
        return fail(error, STATUS_USAGE, "%s is not a program of assize's library", source);
    struct inclusion program = {.path = path, .name = name};
    if (!add_file(&flat, &program, error) || !add_library_sources(&flat, &program, error))
        return false;

    if (flat.uses_library)
        buffer_add_text(into, "#ifndef _GNU_SOURCE\n#define _GNU_SOURCE\n#endif\n");
    if (flat.includes > 0)
        add_line_mark(into, 1, name);
    buffer_add(into, buffer_text(&flat.text), flat.text.size);
    return true;
}
