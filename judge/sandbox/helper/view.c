#include "judge/sandbox/helper/view.h"

#include "core/alloc.h"
#include "judge/sandbox/cookie.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { MOST_LINKS = 40, MOST_PLACES = 2 * WIRE_MOST_WORDS };

#define OWN_PROC "/proc/self/"
#define OWN_FILES OWN_PROC "fd/"

/* A right holds for a path and all below it, except VIEW_PASS, which holds for the path alone. */
static struct view_place {
    const char *path;
    size_t length;
    enum view_right right;
} places[MOST_PLACES];
static size_t place_count;
static char place_texts[4 * WIRE_WORDS_SIZE];
static size_t place_texts_size;
/* The first places are the system's, and are kept from one run to the next. */
static size_t system_place_count, system_texts_size;
/* The folder that the run last went into, of those that it cannot change. Compilers go back to it
 * again and again. */
static char last_folder[PATH_MAX];

/* tmpfile() checks that /tmp exists, and Mono that /proc/self/maps does. */
static const char *const always_passed[] = {"/dev/stdin",     "/dev/stdout", "/dev/stderr",
                                            "/dev/fd",        "/tmp",        "/proc/self/fd",
                                            "/proc/self/maps"};

struct path_walk {
    struct helper_job *job;
    pid_t thread; /* 0 while places are added: the links that the walk meets then become places */
    struct view_file *file; /* how far it has come; the root's path is empty until the end */
    int links;
};

void view_forget(void)
{
    place_count = system_place_count;
    place_texts_size = system_texts_size;
    last_folder[0] = '\0';
}

static void add_place(struct helper_job *job, const char *path, enum view_right right)
{
    size_t length = strlen(path);
    if (place_count == MOST_PLACES || place_texts_size + length >= sizeof place_texts) {
        errno = E2BIG;
        job_fault(job, "list the files that the run may read");
        return;
    }
    places[place_count++] = (struct view_place){
        memcpy(place_texts + place_texts_size, path, length + 1), length, right};
    place_texts_size += length + 1;
}

bool view_is_own_link(const char *path)
{
    if (strncmp(path, OWN_FILES, strlen(OWN_FILES)) != 0)
        return strcmp(path, OWN_PROC "exe") == 0 || strcmp(path, OWN_PROC "cwd") == 0;
    const char *number = path + strlen(OWN_FILES);
    return *number && number[strspn(number, "0123456789")] == '\0';
}

/* Sets the file's right from its path. Returns whether it is a folder above some place. */
static bool find_right(struct view_file *file)
{
    size_t length = strlen(file->path);
    bool is_above = false;
    file->right = view_is_own_link(file->path) ? VIEW_PASS : VIEW_HIDDEN;
    for (const struct view_place *place = places; place < places + place_count; place++) {
        enum view_right right = VIEW_HIDDEN;
        if (memcmp(place->path, file->path, length < place->length ? length : place->length) != 0)
            continue;
        if (length == place->length) {
            right = place->right == VIEW_CHANGE ? VIEW_WRITE : place->right;
        } else if (length < place->length && place->path[length] == '/') {
            right = VIEW_PASS;
            is_above = true;
        } else if (length > place->length && file->path[place->length] == '/' &&
                   place->right != VIEW_PASS) {
            right = place->right;
        }
        file->right = right > file->right ? right : file->right;
    }
    /* Even for a language that reads all of /proc, since we could open what the run cannot. */
    if (strncmp(file->path, "/proc/", 6) == 0 &&
        (isdigit((unsigned char)file->path[6]) || strcmp(file->path, "/proc/thread-self") == 0))
        file->right = VIEW_HIDDEN;
    return is_above;
}

static int read_link(const char *path, char target[PATH_MAX])
{
    long length = cookie_call(SYS_readlinkat, AT_FDCWD, (long)path, (long)target, PATH_MAX - 1);
    if (length < 0)
        return -errno;
    target[length] = '\0';
    return (int)length;
}

const char *view_own_path(pid_t thread, const char *path, char own[PATH_MAX])
{
    if (strncmp(path, OWN_PROC, strlen(OWN_PROC)) != 0)
        return path;
    snprintf(own, PATH_MAX, "/proc/%d/%s", thread, path + strlen(OWN_PROC));
    return own;
}

int view_read_link(pid_t thread, const char *path, char target[PATH_MAX])
{
    char own[PATH_MAX];
    return read_link(view_own_path(thread, path, own), target);
}

static int read_descriptor_path(int fd, char target[PATH_MAX])
{
    char link[64];
    snprintf(link, sizeof link, OWN_FILES "%d", fd);
    return read_link(link, target);
}

/* A pipe has no path. We hold it open, because the run could put another file at its number. */
static int hold_pipe(struct path_walk *walk)
{
    struct view_file *file = walk->file;
    struct stat status;
    char own[PATH_MAX];
    file->pipe = cookie_open(AT_FDCWD, view_own_path(walk->thread, file->path, own), O_PATH, 0);
    if (file->pipe < 0 || !cookie_stat(file->pipe, "", &status, AT_EMPTY_PATH) ||
        !S_ISFIFO(status.st_mode))
        return -ENXIO;
    snprintf(file->path, sizeof file->path, OWN_FILES "%d", file->pipe);
    file->type = S_IFIFO;
    file->right = VIEW_WRITE;
    return 0;
}

static void go_up(struct view_file *file)
{
    char *slash = strrchr(file->path, '/');
    if (slash)
        *slash = '\0';
    file->type = S_IFDIR;
    find_right(file);
}

static bool leads_to_last_folder(const char *path, size_t length)
{
    return strncmp(path, last_folder, length) == 0 &&
           (!last_folder[length] || last_folder[length] == '/');
}

static int go_down(struct view_file *file, const char *name, size_t length, bool trusted)
{
    size_t end = strlen(file->path);
    if (end + length + 2 > sizeof file->path)
        return -ENAMETOOLONG;
    file->path[end] = '/';
    *(char *)mempcpy(file->path + end + 1, name, length) = '\0';
    bool is_above = find_right(file);
    struct stat status;
    if (file->right == VIEW_HIDDEN && !trusted)
        return -ENOENT;
    if (is_above || leads_to_last_folder(file->path, end + 1 + length)) {
        file->type = S_IFDIR;
        return 0;
    }
    if (view_is_own_link(file->path))
        file->type = S_IFLNK;
    else if (cookie_stat(AT_FDCWD, file->path, &status, AT_SYMLINK_NOFOLLOW))
        file->type = status.st_mode & S_IFMT;
    else if (errno == ENOENT)
        file->type = 0;
    else
        return -errno;
    if (file->type == S_IFDIR && file->right == VIEW_READ && !trusted)
        memcpy(last_folder, file->path, end + length + 2);
    return 0;
}

static int walk_path(struct path_walk *walk, const char *path, bool follow, bool trusted);

/* A run can make no link, so a link's target may lead through hidden folders. It may not end in
 * one. */
static int follow_link(struct path_walk *walk, bool trusted)
{
    struct view_file *file = walk->file;
    char target[PATH_MAX];
    if (++walk->links > MOST_LINKS)
        return -ELOOP;
    int result = view_read_link(walk->thread, file->path, target);
    if (result < 0)
        return result;
    bool is_own = view_is_own_link(file->path);
    if (is_own && target[0] != '/')
        return hold_pipe(walk);
    if (!walk->thread)
        add_place(walk->job, file->path, VIEW_PASS);
    go_up(file);
    /* The run chooses where its own links point. */
    result = walk_path(walk, target, true, !is_own);
    return file->right == VIEW_HIDDEN && (!trusted || is_own) ? -ENOENT : result;
}

/* Takes one name at a time, as the kernel does. Only a trusted path may pass what is hidden. */
static int walk_path(struct path_walk *walk, const char *path, bool follow, bool trusted)
{
    struct view_file *file = walk->file;
    if (*path == '/') {
        file->path[0] = '\0';
        go_up(file);
    }
    while (*path) {
        if (file->type != S_IFDIR)
            return file->type ? -ENOTDIR : path[strspn(path, "/")] ? -ENOENT : 0;
        path += strspn(path, "/");
        size_t length = strcspn(path, "/");
        int result = 0;
        if (length == 2 && path[0] == '.' && path[1] == '.')
            go_up(file);
        else if (length > 1 || (length == 1 && *path != '.'))
            result = go_down(file, path, length, trusted);
        path += length;
        if (result == 0 && file->type == S_IFLNK && (follow || *path))
            result = follow_link(walk, trusted);
        if (result < 0)
            return result;
    }
    return 0;
}

static void allow_path(struct helper_job *job, const char *path, enum view_right right)
{
    struct view_file file;
    file.type = 0;
    file.pipe = -1;
    if (*path == '/' &&
        walk_path(&(struct path_walk){.job = job, .file = &file}, path, true, true) == 0 &&
        file.type)
        add_place(job, file.path, right);
}

static void allow_descriptor(struct helper_job *job, enum wire_fd fd, enum view_right right)
{
    char path[PATH_MAX];
    if (job->fds[fd] >= 0 && read_descriptor_path(job->fds[fd], path) > 0 && *path == '/')
        add_place(job, path, right);
}

static const char *skip_words(const char *word, int count)
{
    for (; count > 0; count--)
        word += strlen(word) + 1;
    return word;
}

static void allow_paths(struct helper_job *job, const char *word, int count)
{
    for (; count > 0; count--, word = skip_words(word, 1))
        allow_path(job, word, VIEW_READ);
}

static void add_system_places(struct helper_job *job, const char *paths)
{
    for (size_t i = 0; i < COUNT_OF(always_passed); i++)
        add_place(job, always_passed[i], VIEW_PASS);
    add_place(job, "/dev/null", VIEW_WRITE);
    allow_paths(job, paths, job->request.system_path_count);
    system_place_count = place_count;
    system_texts_size = place_texts_size;
}

/* The same files as the run's Landlock rules have. */
static void add_places(struct helper_job *job)
{
    const struct wire_request *request = &job->request;
    const char *paths =
        skip_words(request->words, request->argument_count + request->variable_count);
    if (system_place_count == 0)
        add_system_places(job, paths);
    allow_descriptor(job, WIRE_FOLDER, VIEW_CHANGE);
    allow_descriptor(job, WIRE_STDIN, VIEW_READ);
    allow_descriptor(job, WIRE_STDOUT, VIEW_WRITE);
    allow_descriptor(job, WIRE_STDERR, VIEW_WRITE);
    allow_paths(job, skip_words(paths, request->system_path_count),
                request->path_count - request->system_path_count);
}

int view_find(struct helper_job *job, pid_t thread, int folder, const char *path, bool follow,
              struct view_file *file)
{
    struct path_walk walk = {.job = job, .thread = thread, .file = file};
    int result = 0;
    /* Only now, since most runs never name a file. */
    if (place_count == system_place_count)
        add_places(job);
    file->pipe = -1;
    if (*path != '/') {
        char start[64] = OWN_PROC "cwd";
        if (folder != AT_FDCWD)
            snprintf(start, sizeof start, OWN_FILES "%d", folder);
        result = walk_path(&walk, start, true, false);
        if (result == -ENOENT && folder != AT_FDCWD)
            result = -EBADF;
    }
    if (result == 0)
        result = walk_path(&walk, path, follow, false);
    if (file->path[0] == '\0')
        strcpy(file->path, "/");
    return result;
}
