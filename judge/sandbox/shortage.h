/* A missing file is often no error here: a process has ended, or a run wrote no answer. A file that
 * cannot be opened for want of descriptors or memory looks the same, and is the machine's fault.
 * So each thread keeps the last such errno, as a stream keeps its error, until someone asks. */
#ifndef JUDGE_SANDBOX_SHORTAGE_H
#define JUDGE_SANDBOX_SHORTAGE_H

#include <stdbool.h>

bool is_shortage(int error_number);
/* Returns a call's result. If that is negative and errno is a shortage, keeps errno. */
int shortage_note(int result);
/* The errno that this thread kept, or 0. Forgets it. */
int shortage_take(void);

#endif
