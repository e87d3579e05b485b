#include "judge/formats/bare/evaluator.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/task/yaml_tree.h"

#include <ctype.h>
#include <string.h>

/* The NAME of the first "NAME.out" in quotes, outside a // comment. */
static char *opened_stem(const char *text)
{
    for (const char *line = text; *line; line = text_next_line(line)) {
        AUTO_FREE char *code = xstrndup(line, strcspn(line, "\n"));
        char *comment = strstr(code, "//");
        if (comment)
            *comment = '\0';
        for (const char *end = strstr(code, ".out"); end; end = strstr(end + 1, ".out")) {
            const char *start = end;
            while (start > code && (isalnum((unsigned char)start[-1]) || strchr("_-", start[-1])))
                start--;
            if (start > code && start < end && strchr("\"'", start[-1]) && end[4] == start[-1])
                return xstrndup(start, (size_t)(end - start));
        }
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
    AUTO_FREE char *stem = opened_stem(source);
    /* A checker of another protocol takes three files as arguments. */
    if (!stem || !is_plain_file_name(stem) || strstr(source, "testlib") ||
        strstr(source, "argv[3]") || strcasestr(source, "paramstr(3)"))
        return false;
    task->running.checker = (struct program){.source = arena_copy(&task->arena, path),
                                             .protocol = PROTOCOL_VERIF,
                                             .args = arena_copy(&task->arena, stem)};
    return true;
}
