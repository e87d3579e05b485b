/* Ctrl-C makes every wait for a run fail, so that commands unwind and clean up as they do after
 * any error. Another, a second later, ends the process at once. */
#ifndef JUDGE_SANDBOX_INTERRUPT_H
#define JUDGE_SANDBOX_INTERRUPT_H

#include "core/error.h"

/* Catches SIGINT, SIGTERM and SIGHUP from now on. */
void interrupt_catch(void);
/* The signal that arrived, or 0. */
int interrupt_signal(void);
/* Readable once one has. */
int interrupt_fd(void);
/* False, with an error, once one has. */
bool interrupt_check(struct error *error);
/* Dies of the signal, if one arrived, which tells a calling shell to stop too. */
void interrupt_obey(void);

#endif
