#include "judge/formats/kilonova/attachments.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/formats/import/grader.h"
#include "judge/source/flatten.h"
#include "judge/task/languages.h"

#include <fnmatch.h>
#include <jansson.h>
#include <string.h>
#include <sys/stat.h>

/* Whether Kilonova uses the attachment in judging. `usual` holds where the archive does not say. */
static bool is_executed(const char *path, bool usual)
{
    AUTO_FREE char *flags_path = xformat("%s.att_props", path);
    AUTO_BUFFER struct buffer text = {0};
    struct error ignored;
    if (!file_read(flags_path, 64 * KIB, &text, &ignored))
        return usual;
    json_t *flags = json_loads(buffer_text(&text), 0, NULL);
    bool executed = json_is_true(json_object_get(flags, "exec"));
    json_decref(flags);
    return executed;
}

static bool joins_submissions(const char *path)
{
    const char *name = path_name(path);
    return name[0] != '_' && strcmp(name, "testlib.h") != 0 &&
           is_executed(path, text_starts_with(name, "grader."));
}

/* Kilonova names the standard in the extension, as in checker.cpp17, which no compiler knows. */
static bool give_usual_extension(struct task *task, const char **source, struct error *error)
{
    if (fnmatch(".cpp[0-9][0-9]", path_extension(*source), 0) != 0)
        return true;
    AUTO_BUFFER struct buffer text = {0};
    return flatten(*source, &text, error) &&
           (*source = import_copy_path(task, *source, ".cpp", error)) &&
           file_write(*source, buffer_text(&text), text.size, error);
}

/* grader.cpp for grader.cpp17. */
static const char *usual_name(struct task *task, const char *path)
{
    AUTO_FREE char *stem = path_stem(path);
    const char *extension = path_extension(path);
    return arena_format(&task->arena, "%s%s", stem,
                        fnmatch(".cpp[0-9][0-9]", extension, 0) == 0 ? ".cpp" : extension);
}

/* Kilonova takes only the languages of these files, and C++ wherever it takes C. With a file in
 * C++, it takes no C. */
static bool allow_languages_of(struct task *task, const struct words *paths, struct error *error)
{
    AUTO_LANGUAGES struct languages languages = {0};
    bool has_c = false;
    if (!languages_load(&languages, NULL, error))
        return false;
    for (size_t i = 0; i < paths->count; i++) {
        const struct language *language =
            language_of(&languages, usual_name(task, paths->items[i]));
        if (language && strcmp(language->name, "c") == 0)
            has_c = true;
        else if (language)
            import_allow_language(task, language->name);
    }
    if (has_c && !words_contain(&task->running.languages, "cpp")) {
        import_allow_language(task, "c");
        import_allow_language(task, "cpp");
    }
    return true;
}

/* An empty source is no part of the grader: it only allows its language. Kilonova saves a
 * submission as main.EXT. */
static bool add_grader_files(struct task *task, const struct words *paths, struct error *error)
{
    struct grader *grader = &task->running.grader;
    bool has_cpp = false;
    for (size_t i = 0; i < paths->count; i++) {
        const char *name = usual_name(task, paths->items[i]);
        struct stat status;
        grader->module = "main";
        has_cpp |= text_ends_with(name, ".cpp");
        if (stat(paths->items[i], &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
            grader->optional = true;
        else
            grader_add(task, arena_copy(&task->arena, paths->items[i]), name, NULL);
    }
    /* Beside C++, a file in C goes to the C++ compiler. */
    for (size_t i = 0; has_cpp && i < grader->count; i++)
        if (text_ends_with(grader->files[i].name, ".c"))
            grader->files[i].language = "cpp";
    return !grader->optional || allow_languages_of(task, paths, error);
}

static bool take_checker(struct task *task, const char *path, struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    struct error ignored;
    import_note(task, "the checker is %s", import_name(task, path));
    if (file_read(path, MIB, &text, &ignored) && strstr(buffer_text(&text), "testlib.h") &&
        !folder_has(task->origin.folder, "attachments/testlib.h"))
        import_note(task, "for the checker, put Kilonova's own testlib.h in attachments/; the "
                          "usual one speaks another protocol");
    task->running.checker = (struct program){.source = path, .protocol = PROTOCOL_CMS};
    return give_usual_extension(task, &task->running.checker.source, error);
}

bool kilonova_read_attachments(struct task *task, const struct node *properties,
                               struct error *error)
{
    const char *folder = import_path(task, "attachments");
    const char *checker = NULL;
    bool communicates = task->running.type == TASK_COMMUNICATION;
    AUTO_WORDS struct words names = {0};
    AUTO_WORDS struct words joined = {0};
    if (!import_list(folder, &names, error))
        return false;
    const char *output_only = import_path(task, "attachments/.output_only");
    if (is_file(output_only) && is_executed(output_only, true))
        return fail_unsupported(error, output_only, "output-only tests");
    for (size_t i = 0; i < names.count; i++) {
        const char *path = arena_keep(&task->arena, path_join(folder, names.items[i]));
        AUTO_FREE char *stem = path_stem(path);
        const char *extension = path_extension(path);
        bool is_legacy = strcmp(stem, "checker_legacy") == 0;
        bool is_checker = is_legacy || (strcmp(stem, communicates ? "manager" : "checker") == 0 &&
                                        !text_starts_with(extension, ".h"));
        if (strcmp(extension, ".att_props") == 0)
            continue;
        if (is_checker && !is_executed(path, true))
            import_note(task, "%s is not used: its .att_props does not mark it as exec",
                        import_name(task, path));
        else if (is_legacy)
            return fail_unsupported(error, path, "a checker of Kilonova's legacy protocol");
        else if (is_checker && checker)
            return fail(error, STATUS_USAGE, "%s and %s are both checkers; remove one", checker,
                        path);
        else if (is_checker)
            checker = path;
        else if (joins_submissions(path))
            words_add(&joined, path);
    }
    if (!add_grader_files(task, &joined, error))
        return false;
    task->showing.statement =
        import_find(task, NODE_KEYS("attachments/statement-*.md", "attachments/statement-*.pdf"));
    if (communicates && !checker)
        return fail(error, STATUS_USAGE,
                    "%s: a communication task needs a manager, such as manager.cpp", folder);
    if (communicates)
        return import_manager(task, checker, properties, "communication_processes", error) &&
               give_usual_extension(task, &task->running.manager.source, error);
    return !checker || take_checker(task, checker, error);
}
