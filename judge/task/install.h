/* Where assize's own files are, whether it runs installed, moved or from its build tree. Each
 * path is the caller's to free. */
#ifndef JUDGE_TASK_INSTALL_H
#define JUDGE_TASK_INSTALL_H

/* A data file by its path in the source tree, such as "problems" or "core/pcg32.h". */
char *install_data_path(const char *name);
/* A program that was built with assize, such as "assize-sandbox". */
char *install_program_path(const char *name);
/* The program of this machine that a command starts, such as "gcc -O2". NULL if it is not
 * installed, or if the command is NULL. */
char *install_find_tool(const char *command);
/* A folder for large temporary files, from which programs may be run. Removes what killed commands
 * left in each such folder. */
char *install_scratch_path(void);
/* $variable/assize/name, or else ~/usual/assize/name. NULL without a home. */
char *install_user_path(const char *variable, const char *usual, const char *name);

#endif
