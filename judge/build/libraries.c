#include "judge/build/libraries.h"

#include "core/file.h"
#include "core/folder.h"
#include "core/path.h"
#include "judge/build/toolchain.h"
#include "judge/source/flatten.h"
#include "judge/source/flatten_lines.h"
#include "judge/source/tokens.h"

#include <pthread.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    MOST_BYTES_READ = 256 * MIB, /* files past this total count by their size alone */
    MOST_HEADERS_NAMED = 10000,  /* in one file */
};

struct library_search {
    enum syntax syntax;
    struct words folders;
    struct words paths; /* of the files found, in order */
    void *seen;         /* a tsearch tree of those paths */
};

static int by_text(const void *left, const void *right)
{
    return strcmp(left, right);
}

static void add_file(struct library_search *search, const char *path)
{
    char *real = is_file(path) ? realpath(path, NULL) : NULL;
    if (real && *(char **)tsearch(real, &search->seen, by_text) == real)
        words_add(&search->paths, real);
    else
        free(real);
}

/* Whether glibc or the kernel supplies it. C++'s own headers lie in no folder that we search. */
static bool is_standard_header(const char *name)
{
    static const char standard[] =
        " alloca assert byteswap complex ctype dirent dlfcn endian err errno error execinfo fcntl "
        "features fenv fnmatch getopt glob grp iconv inttypes langinfo libgen libintl limits "
        "locale malloc math memory netdb poll pthread pwd regex sched search semaphore setjmp "
        "signal spawn stdint stdio stdio_ext stdlib string strings syscall termios tgmath threads "
        "time uchar ucontext unistd utime values wait wchar wctype "
        "arpa/ asm/ bits/ gnu/ linux/ net/ netinet/ sys/ ";
    size_t size = strcspn(name, "./");
    AUTO_FREE char *word = xformat(" %.*s ", (int)size + (name[size] == '/'), name);
    return (name[size] == '/' || strcmp(name + size, ".h") == 0) && strstr(standard, word);
}

/* A contestant chooses the name, so it must not lead us to files that are closed to a compiler. */
static void add_if_within_folders(struct library_search *search, const char *path)
{
    AUTO_FREE char *real = realpath(path, NULL);
    for (size_t i = 0; real && i < search->folders.count; i++) {
        AUTO_FREE char *folder = realpath(search->folders.items[i], NULL);
        if (folder && path_is_under(real, folder))
            add_file(search, real);
    }
}

static void find_header_in(struct library_search *search, const char *folder, const char *name)
{
    AUTO_FREE char *path = path_join(folder, name);
    if (text_starts_with(folder, "/usr/include") && is_standard_header(name))
        return;
    if (path_stays_inside(name))
        add_file(search, path);
    else
        add_if_within_folders(search, path);
}

/* The header that a line names, with its opening mark. `#define NAME "header"` counts, since
 * `#include NAME` may follow. */
static struct span named_header(const struct source_line *line)
{
    if (span_is(line->directive, "define")) {
        const char *value = past_space(line->operand.start + line->operand.size, SYNTAX_C);
        return (struct span){value, *value ? 1 + strcspn(value + 1, "\">\n") : 0};
    }
    bool includes = span_is(line->directive, "include") || span_is(line->directive, "include_next");
    return includes ? line->operand : span_of("");
}

/* `beside` is the folder of the text, or NULL for a program's own file. */
static void find_headers(struct library_search *search, const char *text, const char *beside)
{
    size_t named = 0;
    for (struct source_line line; named < MOST_HEADERS_NAMED && source_line_next(&text, &line);) {
        struct span header = named_header(&line);
        if (header.size < 2 || !strchr("\"<", *header.start))
            continue;
        named++;
        AUTO_FREE char *name = xstrndup(header.start + 1, header.size - 1);
        AUTO_FREE char *neighbour = beside && *header.start == '"' ? path_join(beside, name) : NULL;
        if (neighbour)
            add_if_within_folders(search, neighbour);
        for (size_t i = 0; i < search->folders.count; i++)
            find_header_in(search, search->folders.items[i], name);
    }
}

/* A package counts whole. */
static void find_module(struct library_search *search, const char *name)
{
    for (size_t i = 0; i < search->folders.count; i++) {
        AUTO_FREE char *package = path_join(search->folders.items[i], name);
        AUTO_FREE char *module = xformat("%s.*", package);
        AUTO_WORDS struct words found = {0};
        struct error ignored;
        if (is_folder(package))
            folder_list_tree(package, TREE_SKIP_HIDDEN, &found, &ignored);
        toolchain_add_matches(module, &found);
        for (size_t j = 0; j < found.count; j++) {
            AUTO_FREE char *path = path_join(package, found.items[j]);
            add_file(search, path);
        }
    }
}

/* Reads the files found, and those that they lead to. Only a file's own name goes into the
 * description, since its folder may differ between machines. */
static void describe_files(struct library_search *search, struct buffer *into)
{
    AUTO_WORDS struct words modules = {0};
    size_t room = MOST_BYTES_READ, modules_found = 0;
    for (size_t i = 0; i < search->paths.count; i++) {
        const char *path = search->paths.items[i];
        AUTO_BUFFER struct buffer text = {0};
        AUTO_FREE char *folder = path_parent(path);
        struct stat status = {0};
        struct error ignored;
        if (stat(path, &status) == 0 && (size_t)status.st_size <= room)
            file_read(path, room, &text, &ignored);
        room -= text.size < room ? text.size : room;
        buffer_format(into, "library %s %lld %s\n", digest_of(text.data, text.size).hex,
                      (long long)status.st_size, path_name(path));
        text_tidy(&text);
        if (search->syntax == SYNTAX_C)
            find_headers(search, buffer_text(&text), folder);
        else if (is_python(path))
            python_imports(buffer_text(&text), &modules);
        for (; modules_found < modules.count; modules_found++)
            find_module(search, modules.items[modules_found]);
    }
    tdestroy(search->seen, free);
    search->seen = NULL;
    words_free(&search->paths);
}

/* The folders of a variable such as PYTHONPATH=a:b. */
static void add_variable(struct library_search *search, const struct language *language,
                         const char *opening)
{
    for (size_t i = 0; i < language->environment.count; i++) {
        if (!text_starts_with(language->environment.items[i], opening))
            continue;
        AUTO_FREE char *list = xstrdup(language->environment.items[i] + strlen(opening));
        for (char *rest = list, *folder = NULL; (folder = strsep(&rest, ":"));)
            if (*folder == '/')
                words_add(&search->folders, folder);
    }
}

/* Adds the folders that the command's tool may read, and those that its options name. `forced` gets
 * a line of C for each header that an option includes. */
static void add_command(struct library_search *search, const struct language *language,
                        const char *command, struct buffer *forced)
{
    static const char *const options[] = {"-I",         "-isystem", "-iquote",
                                          "-idirafter", "-include", "-imacros"};
    enum { FIRST_HEADER_OPTION = 4 };
    AUTO_WORDS struct words words = {0};
    struct error ignored;
    if (command)
        toolchain_prepare(language, command, &words, &search->folders, &ignored);
    for (size_t i = 0; forced && i < words.count; i++) {
        for (size_t j = 0; j < COUNT_OF(options); j++) {
            if (!text_starts_with(words.items[i], options[j]))
                continue;
            const char *joined = words.items[i] + strlen(options[j]);
            const char *value = *joined ? joined : words.items[i + 1];
            if (value && j >= FIRST_HEADER_OPTION)
                buffer_format(forced, "#include <%s>\n", value);
            else if (value && *value == '/')
                words_add(&search->folders, value);
        }
    }
}

static void describe_headers(const struct sources *sources, struct buffer *into)
{
    const struct language *language = sources->language;
    struct library_search search = {.syntax = SYNTAX_C};
    AUTO_BUFFER struct buffer forced = {0};
    add_command(&search, language, language->compile, &forced);
    add_command(&search, language, language->fallback, &forced);
    add_variable(&search, language, "CPATH=");
    add_variable(&search, language, "C_INCLUDE_PATH=");
    add_variable(&search, language, "CPLUS_INCLUDE_PATH=");
    words_add(&search.folders, "/usr/local/include");
    words_add(&search.folders, "/usr/include");
    toolchain_add_matches("/usr/include/*-linux-*", &search.folders);
    find_headers(&search, buffer_text(&forced), NULL);
    for (size_t i = 0; i < sources->count; i++)
        find_headers(&search, sources->files[i].text, NULL);
    describe_files(&search, into);
    words_free(&search.folders);
}

static char *describe_module(const struct language *language, const char *name)
{
    struct library_search search = {.syntax = SYNTAX_PYTHON};
    AUTO_BUFFER struct buffer files = {0};
    add_command(&search, language, language->run, NULL);
    /* A Python in /opt or in a home folder keeps its packages under its own `lib`. */
    for (size_t i = search.folders.count; i-- > 0;) {
        AUTO_FREE char *pattern = path_join(search.folders.items[i], "py*/site-packages");
        toolchain_add_matches(pattern, &search.folders);
    }
    add_variable(&search, language, "PYTHONPATH=");
    toolchain_add_matches("/usr/local/lib*/py*/*-packages", &search.folders);
    toolchain_add_matches("/usr/lib*/py*/*-packages", &search.folders);
    find_module(&search, name);
    describe_files(&search, &files);
    words_free(&search.folders);
    return files.size ? xformat("module %s %s\n", name, digest_of(files.data, files.size).hex)
                      : xstrdup("");
}

/* A package may have thousands of files, so a command reads each package once. */
static void describe_modules(const struct sources *sources, struct buffer *into)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static struct words known, descriptions;
    AUTO_WORDS struct words modules = {0};
    for (size_t i = 0; i < sources->count; i++)
        if (sources->files[i].compiled)
            python_imports(sources->files[i].text, &modules);
    pthread_mutex_lock(&lock);
    for (size_t i = 0; i < modules.count; i++) {
        AUTO_FREE char *key = xformat("%s %s", sources->language->settings.hex, modules.items[i]);
        size_t place = 0;
        while (place < known.count && strcmp(known.items[place], key) != 0)
            place++;
        if (place == known.count) {
            words_add(&known, key);
            words_take(&descriptions, describe_module(sources->language, modules.items[i]));
        }
        buffer_add_text(into, descriptions.items[place]);
    }
    pthread_mutex_unlock(&lock);
}

void libraries_describe(const struct sources *sources, struct buffer *into)
{
    /* By the extension, which a language of the user's own shares. */
    const struct words *extensions = &sources->language->extensions;
    AUTO_FREE char *name = xformat("program%s", extensions->count ? extensions->items[0] : "");
    if (can_flatten(name))
        describe_headers(sources, into);
    else if (is_python(name))
        describe_modules(sources, into);
}
