/* The files that a contestant left, and what each one is. No link is ever followed. */
#ifndef JUDGE_CONTEST_LISTING_H
#define JUDGE_CONTEST_LISTING_H

#include "judge/contest/contest.h"

#include <sys/stat.h>

enum { DEEPEST_FILE = 5 };

enum listed_kind {
    LISTED_SOURCE,
    LISTED_EXECUTABLE,
    LISTED_FOLDER,
    LISTED_LEFTOVER, /* a backup, an object file, test data */
    LISTED_OTHER,
    LISTED_REFUSED,
};

struct listed_file {
    const char *path; /* within the contest's folder */
    const char *stem;
    const char *room;      /* of a contestant's folder or loose file, or NULL */
    const char *extension; /* a source's or a zip's, in lower case; otherwise "" */
    const char *refusal;   /* such as "is a link" */
    enum listed_kind kind;
    int depth;      /* 0 if it lies beside the contestants' folders, 1 in one, and so on */
    bool disguised; /* a source with more after its extension, as sum2.cpp.txt */
    bool empty;
    bool hard_linked;
    dev_t device;
    ino_t inode;
};

struct listing {
    struct arena arena;
    const struct contest *contest;
    const struct languages *languages;
    struct listed_file *files;
    size_t count;
    const char *fault; /* why some files may be missing from the list, or NULL */
};

#define AUTO_LISTING __attribute__((cleanup(listing_free)))
void listing_free(struct listing *listing);

/* Adds what a folder holds, but for hidden files and what operating systems leave behind. `path`
 * is "" for the contest's folder, and `depth` is that of the files in it. */
void listing_add_folder(struct listing *listing, const char *path, int depth);
/* Adds what the listed folders hold, down to a few levels. */
void listing_descend(struct listing *listing);

static inline bool listed_is_zip(const struct listed_file *file)
{
    return file->kind == LISTED_OTHER && *file->extension;
}

/* By its name. */
bool is_archive(const char *path);
#define IS_AN_ARCHIVE "is an archive; unpack it and grade again"

/* Opens an ordinary file within a folder, refusing a link at any step. An absolute path, which
 * only a ruling gives, starts at the root. -1 on failure. */
int open_without_links(const char *folder, const char *path, bool may_be_folder,
                       struct error *error);

enum { NO_PROBLEM = -1 };

/* The problem that a program is for, going by its name or its folder's, or NO_PROBLEM. */
int problem_claimed(const struct contest *contest, const struct listed_file *file);

/* Fills in the contestant's entries and notices from their files. chosen[i] becomes the file for
 * problem i, or NULL. */
void choose_entries(struct contest *contest, const struct listing *listing,
                    struct contestant *contestant, const struct listed_file **chosen);

#endif
