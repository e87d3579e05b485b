/* The one description of how a task runs. pack.yaml holds it, and the key of each run holds its
 * hash, so a field that is saved cannot be missing from the keys. Write a new field only when it is
 * set: results that were kept before it existed then stand wherever it is not. */
#ifndef JUDGE_TASK_SAVE_RUNNING_H
#define JUDGE_TASK_SAVE_RUNNING_H

#include "judge/task/task.h"
#include "judge/task/yaml_writer.h"

void put_running(struct writer *writer, const struct running *running);
/* `name_file` says what stands for each program or file. If it is NULL, the path does. */
struct digest running_digest(const struct running *running,
                             char *(*name_file)(struct writer *writer, const char *path),
                             const void *context);
/* Their paths must be spelt alike too. */
bool running_equals(const struct running *a, const struct running *b);

/* Parts of it, which tests and the other programs have too. */
void put_comparison(struct writer *writer, const struct comparison *comparison);
void put_program(struct writer *writer, const struct program *program);
void put_programs(struct writer *writer, const char *key, const struct program *programs,
                  size_t count);

#endif
