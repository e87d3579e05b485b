/* A submission to an output-only task: a folder or zip with a file for each test, or one such file.
 */
#ifndef JUDGE_FORMATS_OUTPUTS_H
#define JUDGE_FORMATS_OUTPUTS_H

#include "judge/task/task.h"

struct outputs {
    struct arena arena;
    struct temp_folder unpacked;
    const char **files;  /* for each test, the path of its output, or NULL */
    size_t count;        /* of the tests that have one */
    const char *remarks; /* printable lines on what was not used and why, or NULL */
};

#define AUTO_OUTPUTS __attribute__((cleanup(outputs_free)))
void outputs_free(struct outputs *outputs);

/* Follows no link within the submission. A zip that cannot be unpacked has no outputs, and the
 * remarks say why. `name` stands for the path in them. */
bool outputs_find(struct outputs *outputs, const struct task *task, const char *path,
                  const char *name, struct error *error);
/* Such as "output_000.txt or 1-sum.out". The caller frees it. */
char *outputs_usual_names(const struct task *task, size_t test);

#endif
