#include "judge/formats/import/grader.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"

#include <ctype.h>
#include <string.h>

bool import_cms_grader(struct task *task, const char *folder, const char *stem, struct error *error)
{
    AUTO_WORDS struct words names = {0};
    AUTO_FREE char *pascal = xformat("%s.pas", stem);
    const char *place = import_path(task, folder);
    const char *foreign = NULL;
    size_t before = task->running.grader.count;
    if (!import_list(place, &names, error))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *own = path_stem(names.items[i]);
        AUTO_FREE char *path = path_join(place, names.items[i]);
        const char *extension = path_extension(path);
        if (strcmp(own, stem) != 0)
            continue;
        /* CMS builds a grader in C only with submissions in C, and not with C++. */
        if (text_is_among(extension,
                          NODE_KEYS(".c", ".cpp", ".pas", ".java", ".py", ".rs", ".cs", ".go")))
            grader_add(task, path, NULL, strcmp(extension, ".c") == 0 ? "c" : NULL);
        else if (text_is_among(extension, NODE_KEYS(".hs", ".php")))
            foreign = arena_copy(&task->arena, path);
    }
    if (task->running.grader.count == before)
        return !foreign || fail_unsupported(error, foreign, "a grader in this language alone");
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *path = path_join(place, names.items[i]);
        if (text_ends_with(path, ".h") || text_ends_with(path, ".hpp") ||
            (text_ends_with(path, "lib.pas") && words_contain(&names, pascal)))
            grader_add(task, path, NULL, NULL);
    }
    return true;
}

static const char *language_of_code(const char *code)
{
    if (strcmp(code, "python3") == 0)
        return "python";
    return text_is_among(code, NODE_KEYS(OTHER_LANGUAGES, "c", "cpp", "pascal", "java", "rust",
                                         "go", "csharp", "javascript")) &&
                   islower((unsigned char)*code)
               ? code
               : NULL;
}

bool import_included_files(struct task *task, struct error *error)
{
    const char *include = import_path(task, "include");
    AUTO_WORDS struct words codes = {0};
    AUTO_WORDS struct words unused = {0};
    if (!import_list(include, &codes, error))
        return false;
    for (size_t i = 0; i < codes.count; i++) {
        AUTO_FREE char *folder = path_join(include, codes.items[i]);
        AUTO_WORDS struct words names = {0};
        const char *language = is_folder(folder) ? language_of_code(codes.items[i]) : NULL;
        if (!language)
            words_add(&unused, codes.items[i]);
        else if (!folder_list_tree(folder, TREE_SKIP_HIDDEN, &names, error))
            return false;
        for (size_t j = 0; j < names.count; j++) {
            AUTO_FREE char *path = path_join(folder, names.items[j]);
            if (is_file(path))
                grader_add(task, path, names.items[j], language);
        }
    }
    import_note_names(task, "in include/, for no language that assize has, not used", &unused);
    task->running.grader.optional = true;
    return true;
}

static bool imports_module(const char *text, const char *module)
{
    static const char *const openings[] = {"import ", "from ", "mod ", "uses ", "'./", "\"./"};
    for (size_t i = 0; i < COUNT_OF(openings); i++) {
        AUTO_FREE char *phrase = xformat("%s%s", openings[i], module);
        for (const char *at = text; (at = strstr(at, phrase)); at++) {
            const char *line = at;
            while (line > text && line[-1] != '\n')
                line--;
            /* In `from a import b`, b is a function. */
            if (strchr(" \r\n;,.'\"", at[strlen(phrase)]) &&
                (line == at || !text_starts_with(line, "from ")))
                return true;
        }
    }
    return false;
}

static void find_module(struct task *task)
{
    AUTO_WORDS struct words candidates = {0};
    words_add(&candidates, task->name);
    for (size_t i = 0; i < task->making.submission_count; i++)
        words_take(&candidates, path_stem(task->making.submissions[i].file));
    words_split(&candidates, "solution submission");
    for (size_t i = 0; i < task->running.grader.count; i++) {
        const struct grader_file *file = &task->running.grader.files[i];
        AUTO_BUFFER struct buffer text = {0};
        struct error ignored;
        if (!text_is_among(path_extension(file->name), NODE_KEYS(".py", ".pas", ".rs", ".js")) ||
            !file_read(file->path, MIB, &text, &ignored))
            continue;
        for (size_t j = 0; j < candidates.count; j++) {
            if (is_plain_file_name(candidates.items[j]) &&
                imports_module(buffer_text(&text), candidates.items[j])) {
                task->running.grader.module = arena_copy(&task->arena, candidates.items[j]);
                import_note(task, "the grader imports a submission as '%s'",
                            task->running.grader.module);
                return;
            }
        }
    }
}

bool import_finish_grader(struct task *task, struct error *error)
{
    AUTO_WORDS struct words names = {0};
    if (task->running.grader.count > GRADER_MOST_FILES)
        return fail(error, STATUS_USAGE, "%s: the grader is past the limit of %d files",
                    task->origin.folder, GRADER_MOST_FILES);
    for (size_t i = 0; i < task->running.grader.count; i++)
        words_add(&names, import_name(task, task->running.grader.files[i].path));
    import_note_names(task, "built with each submission", &names);
    if (!task->running.grader.module)
        find_module(task);
    return true;
}
