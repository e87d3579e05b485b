/* A test's files. They are hashed once, and every later use makes sure of the same bytes, so that
 * a pack that changes under a command gives no result rather than a wrong one. */
#ifndef JUDGE_TASK_TEST_FILES_H
#define JUDGE_TASK_TEST_FILES_H

#include "judge/task/task.h"

/* Fails, with STATUS_USAGE, unless the test's files are there and match any recorded digests.
 * Fills in the digests and versions. Tests may be checked in parallel. */
bool check_test_files(struct test *test, struct error *error);

/* Hashes a file. */
bool file_version_of(const char *path, struct file_version *version, struct error *error);

/* A file in use. */
struct test_file {
    const char *path;
    int fd;
    struct file_version version;
};

#define AUTO_TEST_FILE __attribute__((cleanup(test_file_close)))
/* Fails if the file no longer holds the version due. With a `due` of NULL it is hashed, and with
 * one that has no digest it is taken as it is. */
bool test_file_open(struct test_file *file, const char *path, const struct file_version *due,
                    struct error *error);
/* Fails if the file has changed since it was opened. Call it after reading. */
bool test_file_confirm(const struct test_file *file, struct error *error);
/* Does nothing to a zeroed one. */
void test_file_close(struct test_file *file);

#endif
