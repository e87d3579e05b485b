#include "judge/build/toolchain.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/task/install.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define THREAD_SHIM_LIBRARY "thread-shim.so"

char *toolchain_find(const char *command)
{
    AUTO_WORDS struct words words = {0};
    if (!words_split(&words, command) || words.count == 0)
        return NULL;
    return install_find_tool(words.items[0]);
}

void toolchain_describe(const char *command, struct buffer *into)
{
    AUTO_FREE char *tool = toolchain_find(command);
    struct stat status = {0};
    if (tool)
        stat(tool, &status);
    buffer_format(into, "%s\n%lld %lld\n", command ? command : "", (long long)status.st_size,
                  (long long)status.st_mtime);
}

/* Lets a tool in /opt or a home folder read its own files. Its whole prefix could be the home
 * folder itself. */
static void add_installation(const char *tool, struct words *reads)
{
    static const char *const parts[] = {"bin", "lib", "lib64", "libexec", "include", "conf"};
    AUTO_FREE char *real = realpath(tool, NULL);
    if (!real || text_starts_with(real, "/usr/bin/") || text_starts_with(real, "/usr/lib/") ||
        text_starts_with(real, "/bin/") || text_starts_with(real, "/usr/local/bin/"))
        return;
    AUTO_FREE char *bin = path_parent(real);
    AUTO_FREE char *prefix = path_parent(bin);
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        words_take(reads, path_join(prefix, parts[i]));
}

void toolchain_add_matches(const char *pattern, struct words *paths)
{
    glob_t matches;
    if (glob(pattern, GLOB_TILDE, NULL, &matches) == 0)
        for (size_t i = 0; i < matches.gl_pathc; i++)
            words_add(paths, matches.gl_pathv[i]);
    globfree(&matches);
}

bool toolchain_prepare(const struct language *language, const char *command, struct words *words,
                       struct words *reads, struct error *error)
{
    words_split(words, command);
    for (size_t i = 0; i < language->reads.count; i++)
        toolchain_add_matches(language->reads.items[i], reads);
    if (language->needs_thread_shim)
        words_take(reads, install_program_path(THREAD_SHIM_LIBRARY));
    if (text_starts_with(words->items[0], "{folder}"))
        return true;
    char *tool = toolchain_find(command);
    if (!tool)
        return fail(error, STATUS_FAULT, "%s needs `%s`, which is not installed; install %s%s",
                    language->title, words->items[0], language->package ? "the package " : "it",
                    language->package ? language->package : "");
    free(words->items[0]);
    words->items[0] = tool;
    add_installation(tool, reads);
    return true;
}

void toolchain_environment(const struct language *language, bool for_compiler,
                           struct words *environment)
{
    for (size_t i = 0; i < language->environment.count; i++)
        if (!for_compiler || !strstr(language->environment.items[i], "{memory_mib}"))
            words_add(environment, language->environment.items[i]);
    if (language->needs_thread_shim) {
        AUTO_FREE char *library = install_program_path(THREAD_SHIM_LIBRARY);
        words_take(environment, xformat("LD_PRELOAD=%s", library));
    }
}

void command_fill(struct words *command, const char *placeholder, const char *value)
{
    for (size_t i = 0; i < command->count; i++) {
        char *filled = text_replace(command->items[i], placeholder, value);
        free(command->items[i]);
        command->items[i] = filled;
    }
}
