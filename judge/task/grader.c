#include "judge/task/grader.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"

#include <string.h>

void grader_add(struct task *task, const char *path, const char *name, const char *language)
{
    *ARENA_APPEND(&task->arena, task->running.grader.files, task->running.grader.count) =
        (struct grader_file){arena_copy(&task->arena, path),
                             arena_copy(&task->arena, name ? name : path_name(path)),
                             language ? arena_copy(&task->arena, language) : NULL};
}

/* Two implementations of one language, such as Python's, share their files. */
static bool is_marked_for(const struct grader_file *file, const struct languages *languages,
                          const struct language *language)
{
    const struct language *marked =
        file->language ? language_named(languages, file->language) : NULL;
    return marked && language_reads_like(language, marked);
}

static bool is_own(const struct grader_file *file, const struct languages *languages,
                   const struct language *language)
{
    return file->language ? is_marked_for(file, languages, language)
                          : language_takes(language, file->name);
}

bool grader_gives(const struct grader *grader, const struct grader_file *file,
                  const struct languages *languages, const struct language *language)
{
    if (is_own(file, languages, language) ||
        (!file->language && !language_of(languages, file->name)))
        return true;
    for (size_t i = 0; i < grader->count; i++)
        if (is_own(&grader->files[i], languages, language))
            return false;
    return file->language ? strcmp(file->language, OTHER_LANGUAGES) == 0
                          : language_compiles(language, file->name);
}

bool grader_allows(const struct grader *grader, const struct languages *languages,
                   const struct language *language)
{
    bool has_sources = false;
    for (size_t i = 0; i < grader->count; i++) {
        const struct grader_file *file = &grader->files[i];
        if (!file->language && !language_of(languages, file->name))
            continue;
        if (language && grader_gives(grader, file, languages, language))
            return true;
        has_sources = true;
    }
    return grader->optional || !has_sources;
}

bool is_driver_name(const struct language *language, const char *name)
{
    static const char *const stems[] = {"grader", "stub", "main", NULL};
    AUTO_FREE char *stem = path_stem(name);
    return text_is_among(stem, stems) || words_contain(&language->entry_names, stem);
}

bool grader_copy(const struct grader *grader, const char *folder, struct words *copies,
                 struct error *error)
{
    for (size_t i = 0; i < grader->count; i++) {
        const struct grader_file *file = &grader->files[i];
        AUTO_FREE char *own = path_join(folder, file->language ? file->language : "");
        AUTO_FREE char *copy = path_join(file->language ? own : folder, file->name);
        AUTO_FREE char *parent = path_parent(copy);
        words_add(copies, copy);
        if (!folder_make(parent, error) || !file_copy(file->path, copy, error))
            return false;
    }
    return true;
}
