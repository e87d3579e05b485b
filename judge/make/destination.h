/* Where a pack goes. It is built in a hidden folder and moved into place, so that it appears whole
 * or not at all. Each pack lists what gen wrote, and only such files are ever replaced. */
#ifndef JUDGE_MAKE_DESTINATION_H
#define JUDGE_MAKE_DESTINATION_H

#include "core/folder.h"

struct destination {
    const char *shown; /* as the user typed it */
    char *target;
    bool fixed; /* the folder itself cannot be renamed, so its contents are moved */
    struct temp_folder draft;
};

#define AUTO_DESTINATION __attribute__((cleanup(destination_close)))

/* Refuses anything but a new name, an empty folder or a pack to which nothing was added. */
bool destination_open(struct destination *destination, const char *path, struct error *error);
/* Turns the draft into the pack. */
bool destination_publish(struct destination *destination, struct error *error);
/* Removes an unpublished draft. Does nothing to a zeroed destination. */
void destination_close(struct destination *destination);

#endif
