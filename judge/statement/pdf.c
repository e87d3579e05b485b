#include "judge/statement/pdf.h"

#include "core/file.h"
#include "core/folder.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/sandbox/interrupt.h"
#include "judge/task/install.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { DEADLINE_SECONDS = 300, LOOKS_A_SECOND = 50 };

static char *find_program(const char *name)
{
    if (strchr(name, '/'))
        return is_file(name) && has_run_bit(name) ? xstrdup(name) : NULL;
    for (const char *at = getenv("PATH") ?: ""; *at; at += *at == ':') {
        size_t size = strcspn(at, ":");
        char *path = xformat("%.*s/%s", (int)size, at, name);
        if (size > 0 && is_file(path) && has_run_bit(path))
            return path;
        free(path);
        at += size;
    }
    return NULL;
}

static char *find_browser(struct error *error)
{
    static const char *const names[] = {"chromium", "chromium-browser", "google-chrome"};
    const char *given = getenv("ASSIZE_BROWSER");
    char *path = NULL;
    if (given && *given) {
        if (strcmp(given, "none") == 0 || !(path = find_program(given)))
            error_set(error, STATUS_USAGE,
                      "a PDF needs Chromium, and ASSIZE_BROWSER is '%s', which is no program",
                      given);
        return path;
    }
    for (size_t i = 0; !path && i < COUNT_OF(names); i++)
        path = find_program(names[i]);
    if (!path)
        error_set(error, STATUS_USAGE,
                  "a PDF needs Chromium: install chromium, set ASSIZE_BROWSER to it or to Chrome, "
                  "or write a .html statement and print that from any browser");
    return path;
}

bool pdf_check_browser(struct error *error)
{
    AUTO_FREE char *browser = find_browser(error);
    return browser != NULL;
}

/* Whoever has no root installs fonts at home. */
static bool lend_fonts(const char *folder, struct error *error)
{
    AUTO_FREE char *fonts = xformat("%s/.local/share/fonts", getenv("HOME") ?: "");
    AUTO_FREE char *link = path_join(folder, ".fonts");
    return !is_folder(fonts) || symlink(fonts, link) == 0 ||
           fail_errno(error, STATUS_FAULT, "cannot make %s", link);
}

/* The browser gets its own home folder, and cannot look up any host. */
static bool start_browser(const char *browser, const char *folder, pid_t *pid, struct error *error)
{
    AUTO_WORDS struct words command = {0};
    AUTO_WORDS struct words environment = {0};
    words_add(&command, browser);
    words_split(&command, "--headless --disable-gpu --disable-quic --no-first-run --disable-sync "
                          "--disable-background-networking --disable-component-update "
                          "--disable-extensions --no-proxy-server --no-pdf-header-footer "
                          "--enable-logging=stderr --print-to-pdf-no-header "
                          "'--host-resolver-rules=MAP * ~NOTFOUND'");
    /* Chromium does not start as root with its own sandbox. */
    if (geteuid() == 0)
        words_add(&command, "--no-sandbox");
    words_take(&command, xformat("--user-data-dir=%s/profile", folder));
    words_take(&command, xformat("--print-to-pdf=%s/page.pdf", folder));
    words_take(&command, path_join(folder, "page.html"));
    words_take(&environment, xformat("HOME=%s", folder));
    words_take(&environment, xformat("PATH=%s", getenv("PATH") ?: "/usr/bin:/bin"));
    words_add(&environment, "LANG=C.UTF-8");

    AUTO_FREE char *log = path_join(folder, "log");
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, log, O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    int fault = posix_spawn(pid, browser, &files, &attributes, command.items, environment.items);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    errno = fault;
    return fault == 0 || fail_errno(error, STATUS_USAGE, "cannot start %s", browser);
}

static bool await_browser(const char *browser, pid_t pid, struct error *error)
{
    siginfo_t ending = {0};
    for (int look = 0; look < DEADLINE_SECONDS * LOOKS_A_SECOND && !interrupt_signal(); look++) {
        if (waitid(P_PID, (id_t)pid, &ending, WEXITED | WNOHANG | WNOWAIT) != 0 || ending.si_pid)
            break;
        usleep(1000000 / LOOKS_A_SECOND);
    }
    /* Until it is reaped, its id cannot pass to another group. */
    kill(-pid, SIGKILL);
    waitpid(pid, NULL, 0);
    return interrupt_check(error) &&
           (ending.si_pid ||
            fail(error, STATUS_FAULT, "%s made no PDF in %d seconds", browser, DEADLINE_SECONDS));
}

static bool fail_with_log(const char *browser, struct buffer *log, struct error *error)
{
    enum { SHOWN = 600 };
    while (log->size > 0 && log->data[log->size - 1] == '\n')
        buffer_resize(log, log->size - 1);
    AUTO_FREE char *tail =
        text_printable(buffer_text(log) + (log->size > SHOWN ? log->size - SHOWN : 0), true);
    return fail(error, STATUS_FAULT, "%s made no PDF%s%s", browser, *tail ? ": " : "", tail);
}

static void fix_date(struct buffer *pdf, const char *key)
{
    static const char date[14] = {'2', '0', '0', '0', '0', '1', '0',
                                  '1', '0', '0', '0', '0', '0', '0'};
    char *at = memmem(pdf->data, pdf->size, key, strlen(key));
    if (at && strspn(at + strlen(key), "0123456789") == sizeof date)
        memcpy(at + strlen(key), date, sizeof date);
}

bool pdf_print(const struct buffer *page, struct buffer *pdf, struct buffer *log,
               struct error *error)
{
    AUTO_FREE char *browser = find_browser(error);
    AUTO_FREE char *scratch = install_scratch_path();
    AUTO_TEMP_FOLDER struct temp_folder folder = {0};
    if (!browser || !temp_folder_make(&folder, scratch, "assize-print-", error))
        return false;
    AUTO_FREE char *source = path_join(folder.path, "page.html");
    AUTO_FREE char *printed = path_join(folder.path, "page.pdf");
    AUTO_FREE char *log_path = path_join(folder.path, "log");
    pid_t pid = 0;
    if (!file_write(source, page->data, page->size, error) || !lend_fonts(folder.path, error) ||
        !start_browser(browser, folder.path, &pid, error) || !await_browser(browser, pid, error) ||
        !file_read(log_path, GIB, log, error))
        return false;
    if (!file_read(printed, GIB, pdf, error) || !text_starts_with(buffer_text(pdf), "%PDF"))
        return fail_with_log(browser, log, error);
    fix_date(pdf, "/CreationDate (D:");
    fix_date(pdf, "/ModDate (D:");
    return true;
}
