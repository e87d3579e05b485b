/* A contestant's folder also holds other problems and older tries, so it cannot be built whole. */
#include "judge/contest/find/project.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/build/sources.h"
#include "judge/contest/find/unpack.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

enum { LARGEST_MEMBER = 16 * MIB, MOST_MEMBERS = 255 };

static const char *const header_extensions[] = {".h",   ".hh",  ".hpp", ".hxx", ".h++",
                                                ".inc", ".inl", ".ipp", ".tpp", NULL};
/* How a line that names other files starts, once its blanks are gone. */
static const char *const import_marks[] = {"#include\"", "import", "from",  "uses",
                                           "{$i",        "mod",    "pubmod"};

struct project {
    const struct listing *listing;
    const struct listed_file *source;
    const struct language *language;
    const struct task *task;
    struct buffer imports; /* the members' lines that may name a file */
    struct words names;    /* of the members */
};

static const struct language *language_of_source(const struct listing *listing,
                                                 const struct listed_file *file)
{
    AUTO_FREE char *name = xformat("source%s", file->extension);
    return file->kind == LISTED_SOURCE ? language_of(listing->languages, name) : NULL;
}

bool is_main_source(const struct listing *listing, const struct listed_file *file)
{
    const struct language *language = language_of_source(listing, file);
    return language && is_entry_name(language, file->name);
}

static bool read_member(const struct listed_file *file, struct buffer *text, struct error *error)
{
    AUTO_CLOSE int fd = open_without_links(file->root, listed_location(file), false, error);
    return fd >= 0 && fd_read(fd, file->path, LARGEST_MEMBER, text, error);
}

static bool is_word_part(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_';
}

/* What follows the word's next use, or NULL. */
static const char *after_word(const char *text, const char *word)
{
    for (const char *at = text; *word && (at = strcasestr(at, word)); at++)
        if ((at == text || !is_word_part(at[-1])) && !is_word_part(at[strlen(word)]))
            return at + strlen(word);
    return NULL;
}

static bool defines_main(const char *text)
{
    while ((text = after_word(text, "main")))
        if (text[strspn(text, " \t\n")] == '(')
            return true;
    return false;
}

static bool is_import(const char *line)
{
    char start[16] = "";
    for (size_t i = 0, size = 0; line[i] && size + 1 < sizeof start; i++)
        if (!text_is_blank(line[i]))
            start[size++] = (char)tolower((unsigned char)line[i]);
    for (size_t i = 0; i < COUNT_OF(import_marks); i++)
        if (text_starts_with(start, import_marks[i]))
            return !strchr(line, '=');
    return strstr(line, "require(") != NULL;
}

/* A class is used without an import, and Pascal's list of units may take several lines. */
static void add_imports(struct project *project, const char *text)
{
    for (; *text; text = text_next_line(text)) {
        AUTO_FREE char *line = xstrndup(text, strcspn(text, "\n"));
        if (project->language->names_class || is_import(line))
            buffer_format(&project->imports, "%.*s\n",
                          (int)strcspn(text, strncasecmp(line + strspn(line, " \t"), "uses", 4) == 0
                                                 ? ";"
                                                 : "\n"),
                          text);
    }
}

/* Its path from the source's folder, or NULL if it lies elsewhere. */
static const char *name_beside(const struct listed_file *source, const struct listed_file *file)
{
    size_t length = (size_t)(path_name(source->place) - source->place);
    return file->root == source->root && strncmp(file->place, source->place, length) == 0
               ? file->place + length
               : NULL;
}

/* So that the builder knows where the program starts, or a grader finds it. */
static char *name_of_source(const struct language *language, const struct listed_file *source,
                            const struct task *task)
{
    const char *stem = language->names_class        ? source->stem
                       : task->running.grader.count ? task->running.grader.module
                                                    : "main";
    return xformat("%s%s", stem, source->extension);
}

static bool may_join(const struct project *project, const struct listed_file *file)
{
    for (size_t i = 0; i < project->task->running.grader.count; i++)
        if (strcmp(project->task->running.grader.files[i].name, file->name) == 0)
            return false;
    if (file->refusal || file->depth == 0 || !name_beside(project->source, file))
        return false;
    if (file->kind != LISTED_SOURCE)
        return file->kind == LISTED_OTHER &&
               text_is_among(path_extension(file->name), header_extensions);
    return language_compiles(project->language, file->name) &&
           !is_main_source(project->listing, file);
}

/* As util.h names util.cpp too. A package's __init__ goes by its folder. */
static bool is_imported(struct project *project, const struct listed_file *file)
{
    AUTO_FREE char *stem = path_stem(file->name);
    AUTO_FREE char *folder = path_parent(file->place);
    bool is_index = strcmp(stem, "__init__") == 0 || strcmp(stem, "mod") == 0;
    return after_word(buffer_text(&project->imports), is_index ? path_name(folder) : stem) &&
           (is_index || !words_contain(&project->names, file->name));
}

static bool try_member(struct project *project, const struct listed_file *file, bool links_all)
{
    bool is_linked = links_all && file->kind == LISTED_SOURCE &&
                     !strchr(name_beside(project->source, file), '/');
    struct error ignored;
    AUTO_BUFFER struct buffer text = {0};
    if (!is_linked && !is_imported(project, file))
        return false;
    /* One that cannot be read joins, so that copying it gives a JE rather than a CE. */
    if (read_member(file, &text, &ignored))
        text_tidy(&text);
    bool is_module = project->language->run && !project->language->names_class;
    if (file->kind == LISTED_SOURCE && !is_module && defines_main(buffer_text(&text)))
        return false;
    words_add(&project->names, file->name);
    add_imports(project, buffer_text(&text));
    return true;
}

size_t project_find(const struct listing *listing, size_t source, const struct task *task,
                    const bool *taken, bool *members)
{
    const struct listed_file *files = listing->files;
    struct project project = {.listing = listing,
                              .source = &files[source],
                              .language = language_of_source(listing, &files[source]),
                              .task = task};
    AUTO_FREE size_t *candidates = xcalloc(listing->count, sizeof *candidates);
    size_t count = 0;
    for (size_t i = 0; project.language && i < listing->count; i++)
        if (i != source && !taken[i] && may_join(&project, &files[i]))
            candidates[count++] = i;
    struct error ignored;
    AUTO_BUFFER struct buffer text = {0};
    if (count == 0 || !read_member(project.source, &text, &ignored))
        return 0;
    text_tidy(&text);
    add_imports(&project, buffer_text(&text));
    words_take(&project.names, name_of_source(project.language, project.source, task));
    /* A linker needs no import, so main.c may call what any file beside it defines. */
    bool links_all = !project.language->run && is_main_source(listing, project.source) &&
                     defines_main(buffer_text(&text));
    size_t found = 0;
    for (size_t before = SIZE_MAX; before != found;) {
        before = found;
        for (size_t i = 0; i < count && found < MOST_MEMBERS; i++)
            if (!members[candidates[i]] && try_member(&project, &files[candidates[i]], links_all)) {
                members[candidates[i]] = true;
                found++;
            }
    }
    buffer_free(&project.imports);
    words_free(&project.names);
    return found;
}

static bool is_too_large(const struct listed_file *file)
{
    struct error ignored;
    AUTO_CLOSE int fd = open_without_links(file->root, listed_location(file), false, &ignored);
    return fd >= 0 && lseek(fd, 0, SEEK_END) > LARGEST_MEMBER;
}

/* A file past the limit is its author's doing, so a hole as large stands in and earns the CE. */
static bool copy_member(const struct listed_file *file, const char *folder, const char *name,
                        struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    AUTO_FREE char *path = path_join(folder, name);
    AUTO_FREE char *parent = path_parent(path);
    bool too_large = is_too_large(file);
    return (too_large || read_member(file, &text, error)) && folder_make(parent, error) &&
           file_write(path, buffer_text(&text), text.size, error) &&
           (!too_large || truncate(path, LARGEST_MEMBER + 1) == 0 ||
            fail_errno(error, STATUS_FAULT, "cannot write %s", path));
}

bool project_copy(const struct listing *listing, size_t source, const struct task *task,
                  const bool *members, struct entry *entry, struct error *error)
{
    struct contest *contest = listing->contest;
    const struct listed_file *main_file = &listing->files[source];
    AUTO_FREE char *path = listed_disk_path(main_file);
    AUTO_FREE char *key = xformat("%s-%s", digest_of(path, strlen(path)).hex, task->name);
    AUTO_FREE char *name = name_of_source(language_of_source(listing, main_file), main_file, task);
    const char *folder = contest_scratch_path(contest, key, error);
    if (!folder || !copy_member(main_file, folder, name, error))
        return false;
    for (size_t i = 0; i < listing->count; i++) {
        const struct listed_file *file = &listing->files[i];
        if (members[i] && !copy_member(file, folder, name_beside(main_file, file), error))
            return false;
    }
    entry->root = folder;
    entry->location = ".";
    entry->is_project = true;
    return true;
}
