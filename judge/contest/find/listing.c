#include "judge/contest/find/listing.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/contest/find/names.h"

#include <ctype.h>
#include <elf.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { MOST_FILES = 10000 };
#define LARGEST_FILE (256 * MIB)

static const char *const system_litter[] = {
    "__MACOSX",     "__pycache__", "Thumbs.db", "desktop.ini", "System Volume Information",
    "$RECYCLE.BIN", "lost+found",  NULL};
static const char *const leftover_extensions[] = {
    ".bak", ".old", ".orig", ".save",   ".swp",    ".tmp", ".o",   ".obj", ".class", ".pyc",
    ".ppu", ".exe", ".cbp",  ".depend", ".layout", ".in",  ".out", ".ok",  ".ans",   NULL};
static const char *const executable_extensions[] = {".exe", ".out", ".bin", ".elf", NULL};
static const char *const archive_extensions[] = {".zip", ".rar", ".7z", ".tar", ".gz",
                                                 ".tgz", ".bz2", ".xz", ".zst", NULL};
/* What Notepad and browsers add to a name. */
static const char *const added_extensions[] = {".txt", ".text", NULL};

bool is_archive(const char *path)
{
    return text_is_among(path_extension(path), archive_extensions);
}

const char *why_unopened(const struct listed_file *file)
{
    if (file->kind == LISTED_FOLDER)
        return file->depth == DEEPEST_FILE ? "lies too many folders deep to be opened" : NULL;
    if (file->kind == LISTED_OTHER && is_archive(file->name))
        return "is an archive that assize does not open";
    return file->bad_zip ? file->refusal : NULL;
}

void listing_free(struct listing *listing)
{
    arena_free(&listing->arena);
}

struct listed_file *listing_add(struct listing *listing, const struct listed_file *file)
{
    struct listed_file *copy = ARENA_APPEND(&listing->arena, listing->files, listing->count);
    *copy = *file;
    return copy;
}

const char *listed_location(const struct listed_file *file)
{
    return strlen(file->path) > file->root_length ? file->path + file->root_length : ".";
}

char *listed_disk_path(const struct listed_file *file)
{
    const char *location = listed_location(file);
    return strcmp(location, ".") == 0 ? xstrdup(file->root) : path_join(file->root, location);
}

int problem_called(const struct contest *contest, const char *name)
{
    for (size_t i = 0; i < contest->problem_count; i++)
        if (strcasecmp(name, contest->problems[i].task.name) == 0)
            return (int)i;
    return NO_PROBLEM;
}

int problem_suited(const struct contest *contest, const char *name,
                   bool (*suits)(const char *name, const char *problem))
{
    int found = NO_PROBLEM;
    for (size_t i = 0; i < contest->problem_count; i++) {
        if (!suits(name, contest->problems[i].task.name))
            continue;
        if (found != NO_PROBLEM)
            return NO_PROBLEM;
        found = (int)i;
    }
    return found;
}

int problem_mentioned(const struct contest *contest, const char *name)
{
    int called = problem_called(contest, name);
    return called != NO_PROBLEM ? called : problem_suited(contest, name, name_mentions);
}

bool problem_is_output_only(const struct contest *contest, int problem)
{
    return problem != NO_PROBLEM && !traits_of(&contest->problems[problem].task)->takes_program;
}

int open_without_links(const char *folder, const char *path, bool may_be_folder,
                       struct error *error)
{
    AUTO_FREE char *steps = xstrdup(path);
    char *rest = steps + (*path == '/');
    int fd = open(*path == '/' ? "/" : folder, O_PATH | O_CLOEXEC);
    while (fd >= 0 && rest) {
        const char *step = strsep(&rest, "/");
        AUTO_CLOSE int parent = fd;
        fd = openat(parent, step,
                    O_NOFOLLOW | O_CLOEXEC | (rest ? O_PATH | O_DIRECTORY : O_RDONLY | O_NONBLOCK));
    }
    struct stat status;
    if (fd < 0 || fstat(fd, &status) != 0)
        error_set_errno(error, STATUS_FAULT, "cannot read the submission");
    else if (!(S_ISREG(status.st_mode) || (may_be_folder && S_ISDIR(status.st_mode))) ||
             (size_t)status.st_size > LARGEST_FILE)
        error_set(error, STATUS_FAULT, "the submission changed while it was being graded");
    else
        return fd;
    fd_close(&fd);
    return -1;
}

/* By content, since zips and memory sticks lose permissions. One that cannot be read may be one,
 * and then gets a JE rather than nothing. */
static bool is_executable(const struct listed_file *file)
{
    struct error ignored;
    Elf32_Ehdr head = {0};
    AUTO_CLOSE int fd = open_without_links(file->root, listed_location(file), false, &ignored);
    if (fd < 0 || read(fd, &head, sizeof head) < 0)
        return true;
    return memcmp(&head, "#!", 2) == 0 || (memcmp(&head, ELFMAG, SELFMAG) == 0 &&
                                           (head.e_type == ET_EXEC || head.e_type == ET_DYN));
}

static char *without_end_blanks(struct arena *arena, const char *name)
{
    char *copy = arena_copy(arena, name);
    for (size_t size = strlen(copy); size > 1 && strchr(" .", copy[size - 1]);)
        copy[--size] = '\0';
    return copy;
}

static bool take_as_source(struct listing *listing, struct listed_file *file)
{
    const char *name = file->name;
    char *bare = without_end_blanks(&listing->arena, name);
    while (!language_of(listing->languages, bare) &&
           text_is_among(path_extension(bare), added_extensions))
        *strrchr(bare, '.') = '\0';
    if (!language_of(listing->languages, bare))
        return false;
    file->disguised = strcmp(bare, name) != 0;
    file->stem = arena_keep(&listing->arena, path_stem(bare));
    char *extension = strrchr(bare, '.');
    for (char *at = extension; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    file->extension = extension;
    return true;
}

static enum listed_kind kind_of_ordinary(struct listing *listing, struct listed_file *file)
{
    const char *name = file->name;
    const char *extension = path_extension(name);
    if (text_ends_with(name, "~") || (name[0] == '#' && text_ends_with(name, "#")))
        return LISTED_LEFTOVER;
    if (take_as_source(listing, file))
        return LISTED_SOURCE;
    if (is_archive(name)) {
        file->stem = arena_keep(&listing->arena, path_stem(name));
        if (strcasecmp(path_extension(file->stem), ".tar") == 0)
            file->stem = arena_keep(&listing->arena, path_stem(file->stem));
        file->extension = strcasecmp(extension, ".zip") == 0 ? ".zip" : "";
        return LISTED_OTHER;
    }
    bool is_usual = text_is_among(extension, executable_extensions);
    if (is_usual)
        file->stem = arena_keep(&listing->arena, path_stem(name));
    /* Beside the folders, a dot may be part of a contestant's name. */
    bool is_leftover = text_is_among(extension, leftover_extensions);
    if ((is_usual || !*extension || (file->depth == 0 && !is_leftover)) && is_executable(file))
        return LISTED_EXECUTABLE;
    return is_leftover ? LISTED_LEFTOVER : LISTED_OTHER;
}

static bool is_same_file(const char *path, const struct stat *status)
{
    struct stat other;
    return path && stat(path, &other) == 0 && other.st_dev == status->st_dev &&
           other.st_ino == status->st_ino;
}

static bool belongs_to_a_pack(const struct contest *contest, const struct stat *status)
{
    for (size_t i = 0; i < contest->problem_count; i++) {
        const struct task *task = &contest->problems[i].task;
        for (size_t j = 0; j < task->test_count; j++)
            if (is_same_file(task->tests[j].input, status) ||
                is_same_file(task->tests[j].answer, status))
                return true;
        for (size_t role = 0; role < ROLE_COUNT; role++)
            if (is_same_file(task_program(task, role)->source, status))
                return true;
    }
    return false;
}

static const char *refusal_of(const struct contest *contest, const struct stat *status)
{
    if (S_ISLNK(status->st_mode))
        return "is a link, and links are never followed";
    if (S_ISDIR(status->st_mode))
        return NULL;
    if (!S_ISREG(status->st_mode))
        return "is not an ordinary file";
    if ((size_t)status->st_size > LARGEST_FILE)
        return "is larger than the limit of 256 MiB";
    if (status->st_nlink > 1 && belongs_to_a_pack(contest, status))
        return "is a hard link to a file of the pack";
    return NULL;
}

/* Moodle names a folder NAME_NUMBER_assignsubmission_PLUGIN, with a last _ in older releases, and
 * in a flat download puts that and _ before each file's name. NAME has no _, and the number is
 * another in each assignment. Returns what the file adds to its folder's place. */
static const char *read_moodle_name(struct arena *arena, struct listed_file *file, bool is_folder)
{
    static const char mark[] = "_assignsubmission_";
    const char *name = file->name;
    const char *found = strstr(name, mark);
    const char *rest = found ? strchr(found + strlen(mark), '_') : NULL;
    if (!found || found == name || (!is_folder && !(rest && rest[1])))
        return name;
    file->is_moodle = true;
    file->long_name = arena_format(arena, "%.*s", (int)(found - name), name);
    file->owner = arena_format(arena, "%.*s", (int)strcspn(name + 1, "_") + 1, name);
    if (is_folder)
        return file->owner;
    file->name = file->stem = rest + 1;
    return arena_format(arena, "%s/%s", file->owner, file->name);
}

static const char *join(struct arena *arena, const char *folder, const char *name)
{
    return arena_format(arena, "%s%s%s", folder, *folder ? "/" : "", name);
}

static void add_file(struct listing *listing, const struct listed_file *folder, const char *name,
                     int depth)
{
    struct stat status;
    struct listed_file file = {.path = join(&listing->arena, folder->path, name),
                               .given = arena_keep(&listing->arena, path_join(folder->given, name)),
                               .root = folder->root,
                               .root_length = folder->root_length,
                               .extension = "",
                               .problem = folder->problem,
                               .depth = depth,
                               .zipped = folder->zipped};
    AUTO_FREE char *whole = listed_disk_path(&file);
    if (lstat(whole, &status) != 0) {
        listing->fault =
            arena_format(&listing->arena, "cannot read %s: %s", file.path, strerror(errno));
        return;
    }
    file.name = file.stem = path_name(file.path);
    file.place = join(&listing->arena, folder->place,
                      read_moodle_name(&listing->arena, &file, S_ISDIR(status.st_mode)));
    file.refusal = refusal_of(listing->contest, &status);
    file.empty = status.st_size == 0;
    file.hard_linked = status.st_nlink > 1;
    file.device = status.st_dev;
    file.inode = status.st_ino;
    file.kind = file.refusal              ? LISTED_REFUSED
                : S_ISDIR(status.st_mode) ? LISTED_FOLDER
                                          : kind_of_ordinary(listing, &file);
    listing_add(listing, &file);
}

void listing_add_folder(struct listing *listing, struct listed_file folder, int depth)
{
    AUTO_FREE char *whole = listed_disk_path(&folder);
    AUTO_WORDS struct words names = {0};
    struct error error;
    if (!folder_list(whole, &names, &error))
        listing->fault = arena_copy(&listing->arena, error.text);
    int problem = depth > 1 ? problem_mentioned(listing->contest, folder.stem) : NO_PROBLEM;
    if (problem != NO_PROBLEM)
        folder.problem = problem;
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (depth > 0 && listing->count >= MOST_FILES) {
            listing->fault = "the folder holds more than the limit of 10,000 files";
            return;
        }
        if (name[0] != '.' && !text_is_among(name, system_litter))
            add_file(listing, &folder, name, depth);
    }
}

void listing_descend(struct listing *listing, size_t first)
{
    for (size_t i = first; i < listing->count; i++)
        if (listing->files[i].kind == LISTED_FOLDER && listing->files[i].depth < DEEPEST_FILE)
            listing_add_folder(listing, listing->files[i], listing->files[i].depth + 1);
}
