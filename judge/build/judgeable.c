#include "judge/build/judgeable.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/build/executable.h"
#include "judge/build/sources.h"
#include "judge/build/toolchain.h"
#include "judge/sandbox/box.h"
#include "judge/task/install.h"

#include <string.h>

static bool check_installed(const struct language *language, struct error *error)
{
    const char *commands[] = {language->compile, language->run};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        AUTO_WORDS struct words words = {0};
        AUTO_WORDS struct words reads = {0};
        if (commands[i] && !toolchain_prepare(language, commands[i], &words, &reads, error))
            return false;
    }
    return true;
}

/* The #! line decides how a script of no known language runs, and may name a dialect that we lack.
 */
static bool check_interpreter(const char *path, const struct language *language,
                              struct error *error)
{
    AUTO_BUFFER struct buffer start = {0};
    AUTO_WORDS struct words words = {0};
    box_read_some(path, 256, false, &start);
    const char *text = buffer_text(&start);
    text += strcspn(text, "/");
    AUTO_FREE char *line = xstrndup(text, strcspn(text, "\r\n"));
    if (!words_split(&words, line) || words.count == 0)
        return true;
    bool uses_env = words.count > 1 && strcmp(path_name(words.items[0]), "env") == 0;
    const char *interpreter = words.items[uses_env ? words.count - 1 : 0];
    const char *foreign =
        language ? language_foreign_dialect(language, path_name(interpreter)) : NULL;
    if (foreign)
        return fail(error, STATUS_FINDING, "its #! line names %s, but its extension means %s",
                    foreign, language->title);
    if (language)
        return true;
    AUTO_FREE char *found = install_find_tool(interpreter);
    return found ||
           fail(error, STATUS_FINDING, "it needs `%s`, which is not installed", interpreter);
}

bool check_judgeable(const struct languages *languages, const char *path, struct error *error)
{
    if (is_folder(path)) {
        AUTO_SOURCES struct sources sources = {0};
        return sources_of_folder(&sources, languages, path, error) &&
               check_installed(sources.language, error);
    }
    const char *why = NULL;
    const struct language *language = language_of(languages, path);
    AUTO_CLOSE int fd = file_open(path, error);
    if (fd < 0)
        return false;
    enum file_kind kind = file_kind_of(fd, &why);
    if (kind == FILE_SCRIPT && !check_interpreter(path, language, error))
        return false;
    if (language)
        return check_installed(language, error);
    return kind != FILE_TEXT ||
           fail(error, STATUS_FINDING, "no language is set up for %s files", path_extension(path));
}
