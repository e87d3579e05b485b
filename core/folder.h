/* Listing, making, copying and removing folders. */
#ifndef CORE_FOLDER_H
#define CORE_FOLDER_H

#include "core/words.h"

/* Adds the names in a folder, in natural order. */
bool folder_list(const char *path, struct words *names, struct error *error);

enum tree_option {
    TREE_FOLLOW_LINKS = 1,   /* enter links to folders, and refuse more than 16 levels */
    TREE_SKIP_HIDDEN = 2,    /* leave out __pycache__ and names that open with a dot */
    TREE_ALL_EXECUTABLE = 4, /* of a copy: every file may be run, whatever its original's mode */
};

/* Adds the relative path of all that a folder holds, each folder before its contents. */
bool folder_list_tree(const char *path, unsigned options, struct words *names, struct error *error);
/* Copies a file or a whole tree, with the permission to run. Always follows links. */
bool folder_copy(const char *from, const char *to, unsigned options, struct error *error);
/* Makes a folder and any missing parents. */
bool folder_make(const char *path, struct error *error);
/* Removes what an open folder holds. Follows no link. */
bool folder_empty(int fd);
/* Removes a file or a whole tree. Follows no link. True if it is gone. */
bool folder_remove(const char *path);

/* A folder for work in progress. Its owner holds a lock on it, so that those which a killed
 * process left can be told, and removed. */
struct temp_folder {
    char *path;
    int lock;
};

#define AUTO_TEMP_FOLDER __attribute__((cleanup(temp_folder_remove)))

/* Removes the abandoned ones whose prefix is this one, which may be NULL, or opens with "assize-"
 * or ".assize-". */
void temp_folders_sweep(const char *parent, const char *prefix);
/* Sweeps the parent first. The prefix ends in a hyphen. */
bool temp_folder_make(struct temp_folder *folder, const char *parent, const char *prefix,
                      struct error *error);
/* Gives the folder its final name and usual permissions in one step. A folder that is already
 * there is replaced, so the caller must know that it may be. */
bool temp_folder_publish(struct temp_folder *folder, const char *target, struct error *error);
/* Does nothing to a zeroed or published folder. */
void temp_folder_remove(struct temp_folder *folder);

#endif
