#include "judge/build/with_grader.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/build/class_names.h"
#include "judge/task/grader.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_GRADER_FILE = 16 * MIB };

static bool fail_no_grader(const struct grader *grader, const struct languages *languages,
                           const struct language *language, struct error *error)
{
    AUTO_WORDS struct words titles = {0};
    for (size_t i = 0; i < languages->count; i++)
        if (grader_allows(grader, languages, &languages->items[i]))
            words_add(&titles, languages->items[i].title);
    if (titles.count == 0)
        return fail(error, STATUS_USAGE, "the grader %s is in no language that is set up",
                    grader->files[0].path);
    AUTO_FREE char *list = words_join(&titles, ", ");
    return fail(error, STATUS_FINDING, "this problem has no grader for %s; hand in a source in %s",
                language ? language->title : "an executable or a script", list);
}

static bool check_marks(const struct grader *grader, const struct languages *languages,
                        struct error *error)
{
    for (size_t i = 0; i < grader->count; i++) {
        const char *mark = grader->files[i].language;
        if (mark && strcmp(mark, OTHER_LANGUAGES) != 0 && !language_named(languages, mark))
            return fail(error, STATUS_USAGE,
                        "the grader %s is for the language '%s', which is not set up",
                        grader->files[i].path, excerpt(span_of(mark)).text);
    }
    return true;
}

/* A lone source takes the name by which the grader imports it, unless its class dictates one. */
static void name_submission(struct sources *sources, const struct grader *grader)
{
    const struct language *language = sources->language;
    if (sources->count != 1 || !grader->module)
        return;
    const char *name = language->names_class ? sources->files[0].name
                                             : arena_format(&sources->arena, "%s%s", grader->module,
                                                            language->extensions.items[0]);
    for (size_t i = 0; i < grader->count; i++)
        if (strcmp(grader->files[i].name, name) == 0)
            return;
    sources->entry = sources->files[0].name = name;
}

static void start_in_driver(struct sources *sources, const struct source_file *file)
{
    struct class_names names = {0};
    if (sources->language->names_class)
        find_class_names(file->text, &sources->arena, &names);
    if (sources->language->names_class ? names.main_class != NULL
                                       : is_driver_name(sources->language, file->name)) {
        sources->entry = file->name;
        sources->main_class = names.main_class;
    }
}

static bool is_name_byte(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_';
}

static bool submission_has_word(const struct sources *sources, const char *word)
{
    for (size_t i = 0; i < sources->count; i++) {
        const char *text = sources->files[i].text;
        for (const char *at = text; !sources->files[i].of_grader && (at = strstr(at, word)); at++)
            if ((at == text || !is_name_byte(at[-1])) && !is_name_byte(at[strlen(word)]))
                return true;
    }
    return false;
}

/* An interpreter would miss a function only when run. This refuses just what is sure to fail: a
 * name that the grader always imports, and that stands nowhere in the submission. */
static bool check_imports(const struct sources *sources, const char *text, const char *module,
                          struct error *error)
{
    AUTO_FREE char *opening = text_replace(sources->language->imports, "{name}", module);
    for (const char *line = text; *line; line = text_next_line(line)) {
        if (!text_starts_with(line, opening))
            continue;
        for (const char *at = line + strlen(opening);; at++) {
            size_t size = 0;
            at += strspn(at, " (");
            while (is_name_byte(at[size]))
                size++;
            AUTO_FREE char *name = xstrndup(at, size);
            if (size && !submission_has_word(sources, name))
                return fail(error, STATUS_FINDING,
                            "the grader calls the function `%s`, which the submission does not "
                            "define; hand in the functions that the statement asks for",
                            name);
            at += strcspn(at, ",#;\n");
            if (*at != ',')
                break;
        }
    }
    return true;
}

bool add_grader(struct sources *sources, const struct grader *grader,
                const struct languages *languages, struct error *error)
{
    const struct language *language = sources->language;
    if (!check_marks(grader, languages, error))
        return false;
    if (!grader_allows(grader, languages, language))
        return fail_no_grader(grader, languages, language, error);
    for (size_t i = 0; language && i < grader->count; i++) {
        const struct grader_file *given = &grader->files[i];
        AUTO_BUFFER struct buffer text = {0};
        if (!grader_gives(grader, given, languages, language))
            continue;
        if (!sources->has_grader)
            name_submission(sources, grader);
        sources->has_grader = true;
        if (!file_read(given->path, LARGEST_GRADER_FILE, &text, error)) {
            error->status = STATUS_USAGE;
            return fail_within(error, "the grader");
        }
        struct source_file *file = sources_put(sources, given->name, &text);
        file->of_grader = true;
        if (file->compiled)
            start_in_driver(sources, file);
    }
    bool has_imports = sources->has_grader && language && language->imports;
    for (size_t i = 0; has_imports && i < sources->count; i++)
        if (sources->files[i].of_grader && sources->files[i].name == sources->entry &&
            !check_imports(sources, sources->files[i].text, grader->module, error))
            return false;
    return true;
}

bool includes_graders_header(const struct sources *sources)
{
    for (size_t i = 0; i < sources->count; i++) {
        if (!sources->files[i].of_grader || sources->files[i].compiled)
            continue;
        AUTO_FREE char *quoted = xformat("\"%s\"", sources->files[i].name);
        if (submission_has_word(sources, quoted))
            return true;
    }
    return false;
}

static bool mentions_any(const char *text, const struct words *signs)
{
    for (size_t i = 0; i < signs->count; i++)
        if (strstr(text, signs->items[i]))
            return true;
    return false;
}

/* A mistake within the submission gives the same messages, so look for the grader's name too. */
static bool mentions_grader(const struct sources *sources, const char *messages)
{
    for (size_t i = 0; i < sources->count; i++)
        if (sources->files[i].of_grader && strstr(messages, sources->files[i].name))
            return true;
    return false;
}

void explain_misfit(const struct sources *sources, char **messages)
{
    const struct language *language = sources->language;
    if (!sources->has_grader || !*messages)
        return;
    const char *cause =
        mentions_any(*messages, &language->own_main)
            ? "the submission has a main program, but here the grader has that; hand in only the "
              "functions that the statement asks for"
        : mentions_any(*messages, &language->missing_function) &&
                mentions_grader(sources, *messages)
            ? "a function that the grader calls is missing, or is not declared as the statement "
              "says"
            : NULL;
    if (!cause)
        return;
    char *whole = xformat("%s\n%s", cause, *messages);
    free(*messages);
    *messages = whole;
}
