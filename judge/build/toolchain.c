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

void toolchain_describe(const char *command, struct buffer *into)
{
    AUTO_FREE char *tool = install_find_tool(command);
    struct stat status = {0};
    if (tool)
        stat(tool, &status);
    buffer_format(into, "%s\n%lld %lld\n", command ? command : "", (long long)status.st_size,
                  (long long)status.st_mtime);
}

static bool has_part(const char *prefix, const char *part)
{
    AUTO_FREE char *path = path_join(prefix, part);
    return is_folder(path);
}

static void add_parts(const char *prefix, const char *parts, struct words *reads)
{
    AUTO_WORDS struct words names = {0};
    AUTO_FREE char *home = realpath(getenv("HOME") ?: "/", NULL);
    /* There, a folder such as lib is the user's own and not the tool's. */
    if (home && path_is_under(home, prefix))
        return;
    words_split(&names, parts);
    for (size_t i = 0; i < names.count; i++)
        words_take(reads, path_join(prefix, names.items[i]));
}

/* Lets a tool in /opt or a home folder read its own files, but not its whole prefix, which may also
 * hold settings and passwords. */
static void add_installation(const char *tool, struct words *reads)
{
    AUTO_FREE char *real = realpath(tool, NULL);
    if (!real || text_starts_with(real, "/usr/bin/") || text_starts_with(real, "/usr/lib/") ||
        text_starts_with(real, "/bin/") || text_starts_with(real, "/usr/local/bin/"))
        return;
    AUTO_FREE char *bin = path_parent(real);
    AUTO_FREE char *prefix = path_parent(bin);
    words_add(reads, real);
    if (strcmp(path_name(bin), "bin") == 0)
        add_parts(prefix, "bin lib lib64 libexec include conf lib_pypy lib-python", reads);
    if (has_part(prefix, "pkg/tool"))
        add_parts(prefix, "pkg src go.env VERSION", reads);
    /* conda may keep a tool in a folder of its own, and has its own C library for compilers. */
    for (char *slash = NULL; (slash = strrchr(bin, '/')) && slash != bin;) {
        *slash = '\0';
        if (has_part(bin, "conda-meta")) {
            add_parts(bin, "lib x86_64-conda-linux-gnu aarch64-conda-linux-gnu", reads);
            break;
        }
    }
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
    char *tool = install_find_tool(command);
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
