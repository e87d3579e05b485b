/* Packages whose tests are yet to be made, and the programs that make them. */
#include "judge/formats/import/import.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/formats/import/python_2.h"

#include <string.h>

bool import_add_unmade_test(struct task *task, const struct test *recipe, struct error *error)
{
    if (recipe->input && !is_file(recipe->input))
        return fail(error, STATUS_USAGE, "the input %s is missing, or is not a file",
                    recipe->input);
    task->making.is_unmade = true;
    return import_copy_test(task, recipe, error) != NULL;
}

const char *import_arguments(struct task *task, const struct words *words, size_t first)
{
    AUTO_BUFFER struct buffer line = {0};
    for (size_t i = first; i < words->count; i++) {
        const char *word = words->items[i];
        AUTO_FREE char *escaped = text_replace(word, "'", "'\"'\"'");
        const char *quote = !*word || strpbrk(word, " \t\r\n\"'") ? "'" : "";
        buffer_format(&line, "%s%s%s%s", i > first ? " " : "", quote, escaped, quote);
    }
    return arena_copy(&task->arena, buffer_text(&line));
}

static void add_marked_lines(const char *path, const char *mark, struct words *lines)
{
    AUTO_BUFFER struct buffer text = {0};
    struct error ignored;
    if (!is_file(path) || !file_read(path, MIB, &text, &ignored))
        return;
    text_tidy(&text);
    for (const char *at = buffer_text(&text); (at = strstr(at, mark)); at = text_next_line(at)) {
        at += strlen(mark);
        words_take(lines, xstrndup(at, strcspn(at, "\n")));
    }
}

void import_marked_lines(const char *path, const char *mark, struct words *lines)
{
    AUTO_WORDS struct words names = {0};
    struct error ignored;
    add_marked_lines(path, mark, lines);
    if (is_folder(path))
        folder_list_tree(path, TREE_SKIP_HIDDEN, &names, &ignored);
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *inner = path_join(path, names.items[i]);
        add_marked_lines(inner, mark, lines);
    }
}

bool may_be_program(const char *path)
{
    return text_is_among(path_extension(path),
                         NODE_KEYS("", ".exe", ".c", ".cpp", ".cc", ".cxx", ".pas", ".dpr", ".py",
                                   ".java", ".class", ".jar", ".rs", ".go", ".cs", ".js", ".sh"));
}

bool import_check_sources(struct task *task, struct error *error)
{
    if (!import_check_python_2(task, error))
        return false;
    if (!task->making.is_unmade)
        return true;
    const char *solver = task->making.solver.source;
    if (!solver && task_judging_role(task) == ROLE_CHECKER)
        return fail(error, STATUS_USAGE,
                    "%s lacks some of its answers, and has no main solution to make them",
                    task->origin.folder);
    task->making.solver_is_known = false;
    import_note(task, "the tests are not all there, so they are made from the sources%s%s",
                solver ? ", and solved by " : "", solver ? import_name(task, solver) : "");
    return true;
}
