/* The files that were handed in, and what each one is. No link is ever followed. */
#ifndef JUDGE_CONTEST_FIND_LISTING_H
#define JUDGE_CONTEST_FIND_LISTING_H

#include "judge/contest/contest.h"

#include <sys/stat.h>

enum { DEEPEST_FILE = 5, NO_PROBLEM = -1 };

enum listed_kind {
    LISTED_SOURCE,
    LISTED_EXECUTABLE,
    LISTED_FOLDER,   /* or a zip that has been unpacked */
    LISTED_LEFTOVER, /* a backup, an object file, test data */
    LISTED_OTHER,
    LISTED_REFUSED,
};

enum layout_fit {
    LAYOUT_SILENT,  /* there is none, or it says nothing more of this file */
    LAYOUT_NAMES,   /* it names this very file or folder */
    LAYOUT_HOLDS,   /* it names a folder that holds this file */
    LAYOUT_EXCLUDES /* the file is its owner's, but not what the layout asks for */
};

struct listed_file {
    const char *path;      /* as people know it: a zip stands in it as a folder does */
    const char *given;     /* the same, from the working folder */
    const char *root;      /* the folder on the disk that listed_location starts from */
    size_t root_length;    /* how much of the path that folder stands for */
    const char *place;     /* what a layout is matched with: the path, less what Moodle added */
    const char *name;      /* as it was handed in */
    const char *stem;      /* the name, less the extension of a source, executable or archive */
    const char *extension; /* a source's or a zip's, in lower case; otherwise "" */
    const char *refusal;   /* such as "is a link" */

    const char *owner;     /* if Moodle, the layout or the roster tells; otherwise NULL */
    const char *long_name; /* with Moodle's number, which tells namesakes apart; or NULL */
    int problem;           /* the one that the layout or a folder's name tells, or NO_PROBLEM */
    enum layout_fit fit;

    enum listed_kind kind;
    int depth;       /* 0 if it lies beside the contestants' folders, 1 in one, and so on */
    bool is_moodle;  /* Moodle's name for it tells whose it is */
    bool disguised;  /* a source with more after its extension, as sum2.cpp.txt */
    bool zipped;     /* from a zip within a contestant's folder */
    bool bad_zip;    /* it could not be unpacked, and `refusal` says why */
    bool unreadable; /* and that is not its owner's doing */
    bool empty;
    bool hard_linked;
    dev_t device;
    ino_t inode;
};

struct listing {
    struct arena arena;
    struct contest *contest;
    const struct languages *languages;
    struct listed_file *files;
    size_t count;
    const char *fault; /* why some files may be missing from the list, or NULL */
};

#define AUTO_LISTING __attribute__((cleanup(listing_free)))
void listing_free(struct listing *listing);

static inline struct listing listing_like(const struct listing *other)
{
    return (struct listing){.contest = other->contest, .languages = other->languages};
}

/* The copy shares the file's texts. */
struct listed_file *listing_add(struct listing *listing, const struct listed_file *file);
/* Adds what a folder holds, but for hidden files and what operating systems leave behind. `depth`
 * is that of the files in it. The folder is a value because the listing's files move. */
void listing_add_folder(struct listing *listing, struct listed_file folder, int depth);
/* Adds what the folders from `first` on hold, down to a few levels. */
void listing_descend(struct listing *listing, size_t first);

/* The file's path within its root. */
const char *listed_location(const struct listed_file *file);
/* The caller frees it. */
char *listed_disk_path(const struct listed_file *file);

static inline bool listed_is_zip(const struct listed_file *file)
{
    return file->kind == LISTED_OTHER && *file->extension;
}

static inline bool listed_is_program(const struct listed_file *file)
{
    return file->kind == LISTED_SOURCE || file->kind == LISTED_EXECUTABLE;
}

/* Whether something was handed in, or may have been. */
static inline bool entry_has_work(const struct entry *entry)
{
    return entry->file || entry->fault || entry->doubt;
}

/* In any letter case, or NO_PROBLEM. */
int problem_called(const struct contest *contest, const char *name);
/* A name that suits two problems means neither. */
int problem_suited(const struct contest *contest, const char *name,
                   bool (*suits)(const char *name, const char *problem));
/* The one that it is called, or else the only one that it mentions; or NO_PROBLEM. */
int problem_mentioned(const struct contest *contest, const char *name);
/* False for NO_PROBLEM. */
bool problem_is_output_only(const struct contest *contest, int problem);

/* By its name. */
bool is_archive(const char *path);
/* Such as "is an archive that assize does not open", for what may hold files that are not listed;
 * otherwise NULL. */
const char *why_unopened(const struct listed_file *file);

/* Opens an ordinary file within a folder, refusing a link at any step. -1 on failure. */
int open_without_links(const char *folder, const char *path, bool may_be_folder,
                       struct error *error);

#endif
