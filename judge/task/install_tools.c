/* Finds the machine's compilers and interpreters.
 *
 * pyenv and rustup put a stand-in on PATH, which needs the home folder to choose the real program.
 * So we read their settings and choose it here. Asking them would let a file in the working folder,
 * which may be a contestant's, name the program to run. */
#include "judge/task/install.h"

#include "core/file.h"
#include "core/folder.h"
#include "core/path.h"
#include "core/text.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_tool(const char *path)
{
    return path[0] == '/' && is_file(path) && access(path, X_OK) == 0;
}

/* The tool of the latest version in a folder whose name is `wanted`, or opens with it: 3.11 stands
 * for 3.11.7, and stable for stable-x86_64-unknown-linux-gnu. An empty name stands for any. */
static char *tool_of_version(const char *folder, struct span wanted, const char *name)
{
    AUTO_WORDS struct words versions = {0};
    struct error ignored;
    char *found = NULL;
    folder_list(folder, &versions, &ignored);
    for (size_t i = 0; i < versions.count; i++) {
        const char *version = versions.items[i];
        AUTO_FREE char *path = xformat("%s/%s/bin/%s", folder, version, name);
        if (strncmp(version, wanted.start, wanted.size) != 0 || !is_tool(path) ||
            (wanted.size && !strchr(".-", version[wanted.size])))
            continue;
        free(found);
        found = xstrdup(path);
        if (!version[wanted.size])
            break;
    }
    return found;
}

static void read_setting(const char *root, const char *file, struct buffer *text)
{
    AUTO_FREE char *path = path_join(root, file);
    struct error ignored;
    file_read(path, MIB, text, &ignored);
}

/* pyenv has a shim for the tools of every version, even of those that are not selected. */
static char *tool_of_pyenv(const char *root, const char *name)
{
    AUTO_FREE char *versions = path_join(root, "versions");
    AUTO_BUFFER struct buffer selected = {0};
    buffer_add_text(&selected, getenv("PYENV_VERSION") ?: "");
    if (selected.size == 0)
        read_setting(root, "version", &selected);
    bool is_last = false;
    char *found = NULL;
    for (const char *at = buffer_text(&selected); !found && !is_last;) {
        at += strspn(at, ": \t\r\n");
        struct span version = {at, strcspn(at, ": \t\r\n")};
        found = tool_of_version(versions, version, name);
        is_last = !*at;
        at += version.size;
    }
    return found;
}

static char *tool_of_rustup(const char *name)
{
    AUTO_FREE char *usual = path_join(getenv("HOME") ?: "/", ".rustup");
    const char *root = getenv("RUSTUP_HOME") ?: usual;
    AUTO_FREE char *toolchains = path_join(root, "toolchains");
    AUTO_BUFFER struct buffer settings = {0};
    read_setting(root, "settings.toml", &settings);
    const char *line = strstr(buffer_text(&settings), "default_toolchain") ?: "";
    line += strcspn(line, "\"'\n");
    const char *wanted = getenv("RUSTUP_TOOLCHAIN") ?: line + strspn(line, "\"'");
    struct span version = {wanted, strcspn(wanted, "\"'\n")};
    return version.size ? tool_of_version(toolchains, version, name) : NULL;
}

/* The program that a file on PATH stands for, or NULL if there is none. */
static char *real_tool(const char *path)
{
    AUTO_FREE char *real = realpath(path, NULL);
    AUTO_FREE char *folder = path_parent(real ?: path);
    AUTO_FREE char *root = path_parent(folder);
    AUTO_FREE char *versions = path_join(root, "versions");
    AUTO_FREE char *rustup = path_join(folder, "rustup");
    struct stat own;
    struct stat other;
    if (strcmp(path_name(folder), "shims") == 0 && is_folder(versions))
        return tool_of_pyenv(root, path_name(path));
    /* rustup's stand-ins are links to rustup itself, hard or symbolic. */
    if (stat(rustup, &other) == 0 && stat(path, &own) == 0 && own.st_ino == other.st_ino &&
        own.st_dev == other.st_dev)
        return tool_of_rustup(path_name(path));
    return xstrdup(path);
}

char *install_find_tool(const char *command)
{
    /* The system's folders come first, so that verdicts do not depend on who runs the judge, and
     * because PATH often starts with wrappers such as ccache's. */
    AUTO_FREE char *folders = xformat("/usr/bin:/bin:/usr/local/bin:%s", getenv("PATH") ?: "");
    AUTO_WORDS struct words words = {0};
    char *found = NULL;
    if (!words_split(&words, command) || words.count == 0)
        return NULL;
    for (char *rest = folders, *folder = NULL; !found && (folder = strsep(&rest, ":"));) {
        AUTO_FREE char *path = path_join(folder, words.items[0]);
        found = *folder && is_tool(path) ? real_tool(path) : NULL;
    }
    return found;
}
