#include "judge/formats/bare/loose_checker.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/formats/import/loose_tests.h"
#include "judge/source/tokens.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* The NAME of the first string "NAME.out". */
static char *opened_stem(const char *text, const char *extension)
{
    enum syntax syntax = strcasecmp(extension, ".pas") == 0  ? SYNTAX_PASCAL
                         : strcasecmp(extension, ".py") == 0 ? SYNTAX_PYTHON
                                                             : SYNTAX_C;
    for (struct source_token token; token_next(&text, syntax, &token);) {
        const char *start = token.text.start + 1, *end = start;
        while (token.kind == TOKEN_STRING &&
               (isalnum((unsigned char)*end) || *end == '_' || *end == '-'))
            end++;
        if (end > start && text_starts_with(end, ".out") && end[4] == start[-1])
            return xstrndup(start, (size_t)(end - start));
    }
    return NULL;
}

bool take_if_verif(struct task *task, const char *path)
{
    AUTO_BUFFER struct buffer text = {0};
    struct error ignored;
    const char *name = path_name(path);
    if (!(strcasestr(name, "verif") || strcasestr(name, "eval")) ||
        !text_is_among(path_extension(path), NODE_KEYS(".c", ".cpp", ".cc", ".pas", ".py")) ||
        !file_read(path, MIB, &text, &ignored))
        return false;
    text_tidy(&text);
    const char *source = buffer_text(&text);
    AUTO_FREE char *stem = opened_stem(source, path_extension(path));
    /* A checker of another protocol takes three files as arguments. */
    if (!stem || !is_plain_file_name(stem) || strstr(source, "testlib") ||
        strstr(source, "argv[3]") || strcasestr(source, "paramstr(3)"))
        return false;
    task->running.checker = (struct program){.source = arena_copy(&task->arena, path),
                                             .protocol = PROTOCOL_VERIF,
                                             .args = arena_copy(&task->arena, stem)};
    return true;
}

static bool looks_like_checker(const char *name)
{
    return strcasestr(name, "check") || strcasestr(name, "verif") || strcasestr(name, "eval") ||
           strcasestr(name, "grader") || strcasestr(name, "interact");
}

/* A verif checker lies among the tests, or in a folder of its own. Returns the one of `others` that
 * is or holds it. */
static const char *find_evaluator(struct task *task, const struct words *others)
{
    for (size_t i = 0; i < others->count; i++) {
        AUTO_WORDS struct words names = {0};
        struct error ignored;
        if (take_if_verif(task, others->items[i]))
            return others->items[i];
        if (looks_like_checker(path_name(others->items[i])))
            import_list(others->items[i], &names, &ignored);
        for (size_t k = 0; k < names.count; k++) {
            AUTO_FREE char *path = path_join(others->items[i], names.items[k]);
            if (take_if_verif(task, path))
                return others->items[i];
        }
    }
    return NULL;
}

/* A solution may be named after a task such as "eval". */
static bool may_be_checker(struct task *task, const char *path)
{
    AUTO_FREE char *stem = path_stem(path);
    const char *tests = loose_tests_stem(task);
    return looks_like_checker(stem) && may_be_program(path) &&
           !(tests && strcasecmp(stem, tests) == 0);
}

const char *take_loose_checker(struct task *task, const struct words *others)
{
    const char *found = find_evaluator(task, others);
    if (found)
        import_note_on(task, NOTE_CHECKING,
                       "the evaluator %s is taken as the checker; --compare diff leaves it out",
                       import_name(task, task->running.checker.source));
    for (size_t i = 0; !found && i < others->count; i++) {
        if (may_be_checker(task, others->items[i])) {
            found = others->items[i];
            task->origin.unused_checker = arena_copy(&task->arena, import_name(task, found));
        }
    }
    return found;
}
