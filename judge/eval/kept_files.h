/* What `judge -o DIR` keeps of each test that it ran: TEST.in, TEST.ok, TEST.out and TEST.err. */
#ifndef JUDGE_EVAL_KEPT_FILES_H
#define JUDGE_EVAL_KEPT_FILES_H

#include "judge/eval/evaluation.h"
#include "judge/task/score.h"

/* Adds a folder for each submission, and makes it: `folder` itself if there is only one. Refuses a
 * folder in which the task's tests or a submission's files could be replaced. */
bool kept_folders_make(const char *folder, const struct task *task, const struct words *submissions,
                       struct words *folders, struct error *error);
/* The caller frees it. */
char *kept_path(const char *folder, const struct test *test, const char *extension);
/* Removes an earlier run's files, which could be taken for this one's. */
void kept_files_remove(const char *folder, const struct test *test);
/* Writes what the try's program printed on stderr to evaluation->keep_errors. */
bool keep_stderr(const struct worker *worker, const struct evaluation *evaluation,
                 struct error *error);
/* Once all tests have ended, gives those that count as run their input and answer. */
bool kept_files_complete(const char *folder, const struct task *task,
                         const struct submission_result *result, struct error *error);

#endif
