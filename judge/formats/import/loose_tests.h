/* Tests that are known only by their file names, as in a bare folder or a Kilonova archive. */
#ifndef JUDGE_FORMATS_IMPORT_LOOSE_TESTS_H
#define JUDGE_FORMATS_IMPORT_LOOSE_TESTS_H

#include "judge/formats/import/import.h"

/* Whether a file is named as an input or an answer is. */
bool is_loose_test(const char *name);
/* Whether any file in the folder, or in its usual subfolders, is named as an input is. */
bool has_loose_tests(const char *folder);
/* Whether they are numbered, and more than the one pair that a trial run leaves behind. */
bool has_row_of_loose_tests(const char *folder);
/* Pairs inputs with answers, and adds them in natural order. `others` gets what is not a test. */
bool add_loose_tests(struct task *task, struct words *others, struct error *error);
/* NAME if every test is called N-NAME, NAME.N or the like, else NULL. */
const char *loose_tests_stem(struct task *task);
/* The number in a test's name, or -1. */
long test_number(const char *name);
#define NO_POINTS (-1.0)
/* Gives points to the test that has this name or number, which must have NO_POINTS so far. */
bool give_points(struct task *task, const long *numbers, const struct node *place,
                 const char *which, double points, struct error *error);
/* Reads lines of `test points`, where a test is a name or one of `numbers`, which has an entry for
 * each test. Tests that are not listed share what is left of 100. */
bool read_points_file(struct task *task, const char *path, const long *numbers,
                      struct error *error);
/* test_number for each test. The task owns them. */
long *test_numbers(struct task *task);

#endif
