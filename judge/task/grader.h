/* Which of a grader's files go with which language. */
#ifndef JUDGE_TASK_GRADER_H
#define JUDGE_TASK_GRADER_H

#include "judge/task/languages.h"

/* Marks a file for each language that has none marked for itself. */
#define OTHER_LANGUAGES "default"

enum { GRADER_MOST_FILES = 256 };

/* Copies the strings. `name` is NULL for the path's own, and `language` may be NULL. */
void grader_add(struct task *task, const char *path, const char *name, const char *language);
/* Whether a submission in this language is built with the file. */
bool grader_gives(const struct grader *grader, const struct grader_file *file,
                  const struct languages *languages, const struct language *language);
/* Whether the task takes submissions in this language, which is NULL for an executable. */
bool grader_allows(const struct grader *grader, const struct languages *languages,
                   const struct language *language);
/* Whether a grader's source of this name starts the program. */
bool is_driver_name(const struct language *language, const char *name);
/* Copies the files into a new folder. `copies` gets their paths, in order. */
bool grader_copy(const struct grader *grader, const char *folder, struct words *copies,
                 struct error *error);

#endif
