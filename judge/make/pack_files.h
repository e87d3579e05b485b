/* All that a pack carries besides its tests: programs/, the statement, invalid/ and submissions/.
 */
#ifndef JUDGE_MAKE_PACK_FILES_H
#define JUDGE_MAKE_PACK_FILES_H

#include "judge/task/languages.h"

struct pack_files {
    const char *folder; /* the pack's; the caller sets this and the next */
    const struct languages *languages;
    struct arena arena;
    struct copied_file {
        const char **field; /* the task's, which names the original */
        const char *copy;   /* NULL if there was nothing to copy */
    } * copies;
    size_t count;
    const char *statement_language; /* NULL to leave the task's */
};

#define AUTO_PACK_FILES __attribute__((cleanup(pack_files_free)))
/* Changes nothing in the task, so its tests can be made meanwhile. */
bool pack_files_copy(struct pack_files *files, struct task *problem, struct error *error);
/* Points the task at the copies. */
void pack_files_adopt(const struct pack_files *files, struct task *problem);
void pack_files_free(struct pack_files *files);

#endif
