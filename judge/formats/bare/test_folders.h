/* A folder for each test, as Themis has it: Test01/SUM.INP and Test01/SUM.OUT. */
#ifndef JUDGE_FORMATS_BARE_TEST_FOLDERS_H
#define JUDGE_FORMATS_BARE_TEST_FOLDERS_H

#include "judge/formats/import/import.h"

bool has_test_folders(const char *folder);
/* Adds the tests, and names the task's files after theirs. `others` gets what is not a test. */
bool add_test_folders(struct task *task, struct words *others, struct error *error);

#endif
