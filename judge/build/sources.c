#include "judge/build/sources.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/build/class_names.h"
#include "judge/build/scripted.h"
#include "judge/source/tokens.h"
#include "judge/task/units.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum { MOST_FILES = 256, DEEPEST_FOLDER = 8, LARGEST_FILE = 16 * MIB };

void sources_free(struct sources *sources)
{
    arena_free(&sources->arena);
}

bool span_is_utf8(struct span text)
{
    uint32_t character = 0;
    for (size_t at = 0, size = 0; at < text.size; at += size)
        if (!(size = text_decode(text.start + at, text.size - at, &character)))
            return false;
    return true;
}

/* The stray bytes of a span become characters. In a name, one that is no letter in Latin-1 may be a
 * letter in the author's code page, so it becomes a letter of its own from Latin Extended-B. */
static void recode_span(struct buffer *into, const char *at, const char *end, bool is_name)
{
    while (at < end) {
        uint32_t character = 0, byte = (unsigned char)*at;
        size_t size = text_decode(at, (size_t)(end - at), &character);
        bool needs_letter =
            is_name && byte != 0xA0 && (byte < 0xC0 || byte == 0xD7 || byte == 0xF7);
        text_encode(into, size ? character : needs_letter ? byte + 0x100 : byte);
        at += size ? size : 1;
    }
}

/* Comments and names typed in an old Windows code page must not stop the compiler. */
static void recode(struct buffer *text, enum syntax syntax)
{
    struct buffer recoded = {0};
    const char *done = text->data, *rest = done;
    for (struct source_token token; syntax != SYNTAX_UNKNOWN && token_next(&rest, syntax, &token);
         done = rest) {
        recode_span(&recoded, done, token.text.start, false);
        recode_span(&recoded, token.text.start, rest, token.kind == TOKEN_NAME);
    }
    recode_span(&recoded, done, text->data + text->size, false);
    buffer_free(text);
    *text = recoded;
}

/* As "# coding: cp1250" does, in one of the first two lines. */
static bool names_its_encoding(const char *text, const char *mark)
{
    for (int line = 0; mark && line < 2; line++) {
        size_t size = strcspn(text, "\n");
        const char *word = memmem(text, size, mark, strlen(mark));
        if (text[0] == '#' && word && strchr(":=", word[strlen(mark)]))
            return true;
        text += size + (text[size] == '\n');
    }
    return false;
}

/* Returns whether it had to be recoded. */
static bool tidy_source(const struct language *language, struct buffer *text)
{
    /* A BOM is all that lets Python 2 take some sources as UTF-8. */
    bool keeps_bom =
        language->encoding_mark && !language->needs_utf8 && text_bom_size(text->data, text->size);
    text_tidy(text);
    if (keeps_bom) {
        struct buffer marked = {0};
        buffer_add_text(&marked, "\xEF\xBB\xBF");
        buffer_add(&marked, buffer_text(text), text->size);
        buffer_free(text);
        *text = marked;
    }
    /* DOS editors end a file with Ctrl-Z. */
    while (text->size > 0 && text->data[text->size - 1] == '\x1a')
        buffer_resize(text, text->size - 1);
    if (!language->needs_utf8 || span_is_utf8((struct span){text->data, text->size}) ||
        names_its_encoding(buffer_text(text), language->encoding_mark))
        return false;
    recode(text, syntax_of(language->name));
    return true;
}

static struct source_file *add_file(struct sources *sources, const char *name, struct buffer *text)
{
    struct source_file *file = ARENA_APPEND(&sources->arena, sources->files, sources->count);
    file->name = arena_copy(&sources->arena, name);
    file->size = text->size;
    file->text = arena_keep(&sources->arena, buffer_take(text));
    return file;
}

struct source_file *sources_put(struct sources *sources, const char *name, struct buffer *text)
{
    bool compiled = language_compiles(sources->language, name);
    bool was_recoded = compiled && tidy_source(sources->language, text);
    struct source_file *file = add_file(sources, name, text);
    file->compiled = compiled;
    file->was_recoded = was_recoded;
    for (struct source_file *old = sources->files; old < file; old++) {
        if (strcmp(old->name, name) == 0) {
            *old = sources->files[--sources->count];
            return old;
        }
    }
    return file;
}

void sources_of_text(struct sources *sources, const struct language *language, struct buffer *text)
{
    struct class_names names = {.file = "submission"};
    bool was_recoded = tidy_source(language, text);
    if (language->names_class)
        find_class_names(buffer_text(text), &sources->arena, &names);
    AUTO_FREE char *name = xformat("%s%s", names.file, language->extensions.items[0]);
    struct source_file *file = add_file(sources, name, text);
    file->compiled = true;
    file->was_recoded = was_recoded;
    sources->language = language;
    sources->entry = file->name;
    sources->main_class = names.main_class ? names.main_class : names.file;
}

static bool add_folder(struct sources *sources, const struct languages *languages,
                       const char *folder, const char *prefix, int depth, struct error *error)
{
    AUTO_WORDS struct words names = {0};
    bool added = folder_list(folder, &names, error);
    for (size_t i = 0; added && i < names.count; i++) {
        AUTO_FREE char *path = path_join(folder, names.items[i]);
        AUTO_FREE char *name =
            xformat("%s%s%s", prefix, names.items[i], is_folder(path) ? "/" : "");
        AUTO_BUFFER struct buffer text = {0};
        const struct language *language = language_of(languages, name);
        if (names.items[i][0] == '.' || words_contain(&languages->any.ignored, names.items[i]))
            continue;
        if (sources->count == MOST_FILES || depth > DEEPEST_FOLDER)
            return fail(error, STATUS_FINDING,
                        "the program is past the limit of %d files or %d nested folders",
                        MOST_FILES, DEEPEST_FOLDER);
        struct stat status;
        if (stat(path, &status) == 0 && status.st_size > LARGEST_FILE)
            return fail(error, STATUS_FINDING, "%s is larger than the limit of %s",
                        excerpt(span_of(name)).text, size_words(LARGEST_FILE).text);
        if (is_folder(path)) {
            added = add_folder(sources, languages, path, name, depth + 1, error);
        } else if ((added = file_read(path, LARGEST_FILE, &text, error))) {
            bool was_recoded = language && tidy_source(language, &text);
            struct source_file *file = add_file(sources, name, &text);
            file->compiled = language != NULL;
            file->was_recoded = was_recoded;
        }
    }
    return added;
}

bool is_entry_name(const struct language *language, const char *name)
{
    AUTO_FREE char *stem = path_stem(name);
    return strcasecmp(stem, "main") == 0 || words_contain(&language->entry_names, stem);
}

/* That of main.EXT, or else the first in the table; but C++ if there is both C and C++. */
static void choose_language(struct sources *sources, const struct languages *languages)
{
    const struct source_file *chosen = NULL;
    bool has_entry = false;
    for (size_t i = 0; i < sources->count; i++) {
        const struct language *language = language_of(languages, sources->files[i].name);
        bool is_entry = language && is_entry_name(language, sources->files[i].name);
        if (language &&
            (!chosen || (is_entry == has_entry ? language < sources->language : is_entry))) {
            chosen = &sources->files[i];
            sources->language = language;
            has_entry = is_entry;
        }
    }
    for (size_t i = 0; chosen && i < sources->count; i++) {
        const struct language *language = language_of(languages, sources->files[i].name);
        if (language && !language_takes(language, chosen->name) &&
            language_compiles(language, chosen->name))
            sources->language = language;
    }
    for (size_t i = 0; chosen && i < sources->count; i++)
        sources->files[i].compiled = language_compiles(sources->language, sources->files[i].name);
}

static void choose_entry(struct sources *sources)
{
    const char *only = NULL;
    size_t compiled = 0;
    for (size_t i = 0; i < sources->count; i++) {
        const struct source_file *file = &sources->files[i];
        struct class_names names = {0};
        if (!file->compiled)
            continue;
        only = compiled++ ? NULL : file->name;
        if (sources->language->names_class)
            find_class_names(file->text, &sources->arena, &names);
        if (sources->language->names_class
                ? names.main_class &&
                      (!sources->entry || is_entry_name(sources->language, file->name))
                : is_entry_name(sources->language, file->name)) {
            sources->entry = file->name;
            sources->main_class = names.main_class;
        }
    }
    if (!sources->entry)
        sources->entry = only;
}

bool sources_of_scripted(struct sources *sources, const struct languages *languages,
                         const char *folder, struct error *error)
{
    sources->language = scripted_language(folder);
    sources->entry = "run";
    return add_folder(sources, languages, folder, "", 0, error);
}

bool sources_of_folder(struct sources *sources, const struct languages *languages,
                       const char *folder, struct error *error)
{
    if (!add_folder(sources, languages, folder, "", 0, error))
        return false;
    choose_language(sources, languages);
    if (!sources->language)
        return fail(error, STATUS_FINDING, "the folder holds no source file in a known language");
    choose_entry(sources);
    return true;
}

bool sources_check_entry(const struct sources *sources, struct error *error)
{
    const struct language *language = sources->language;
    bool needs_entry = language->run || strstr(language->compile, "{source}");
    return sources->entry || !needs_entry ||
           fail(error, STATUS_FINDING,
                "the folder has several sources; name the one that starts main%s",
                language->extensions.items[0]);
}

void sources_describe(const struct sources *sources, struct buffer *into)
{
    for (size_t i = 0; i < sources->count; i++)
        buffer_format(into, "%s %s\n",
                      digest_of(sources->files[i].text, sources->files[i].size).hex,
                      sources->files[i].name);
    if (sources->has_grader)
        buffer_format(into, "with a grader, from %s\n", sources->entry ? sources->entry : "");
}

bool sources_test_macro(const struct sources *sources, const char *macro)
{
    for (size_t i = 0; i < sources->count; i++) {
        for (const char *line = sources->files[i].text; *line; line = text_next_line(line)) {
            const char *start = line + strspn(line, " \t{");
            const char *word = start + 1 + strspn(start + (*start != '\0'), " ");
            if ((*start == '#' || *start == '$') && strncasecmp(word, "if", 2) == 0 &&
                memmem(word, strcspn(word, "\n"), macro, strlen(macro)))
                return true;
        }
    }
    return false;
}
