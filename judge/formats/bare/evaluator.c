#include "judge/formats/bare/evaluator.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/source/tokens.h"
#include "judge/task/yaml_tree.h"

#include <ctype.h>
#include <string.h>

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

bool take_if_evaluator(struct task *task, const char *path)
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
