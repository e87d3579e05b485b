/* The helper is a tiny process that starts and watches runs, one at a time. It exists because a
 * child's peak memory includes its parent's, and because someone must outlive a killed harness
 * to end the run. See judge/sandbox/box.h for the whole picture. */
#ifndef JUDGE_SANDBOX_HELPER_HELPER_H
#define JUDGE_SANDBOX_HELPER_HELPER_H

#include "judge/sandbox/wire.h"

#include <linux/seccomp.h>
#include <sys/types.h>

struct path_call;

struct helper {
    pid_t pid;
    bool forking;     /* its runs may start processes */
    bool hides_files; /* false under --limits-only */
    int filter_errno; /* nonzero if the filter could not be loaded */
    int listener;     /* gives the calls that the filter passes to us; may be -1 */
};

struct helper_job {
    struct wire_request request;
    int fds[WIRE_FDS];
    struct wire_reply reply;
    int folders_made;
};

/* privilege.c */

/* Gives up root's powers and loads the filter that every run inherits. */
bool privilege_drop(struct helper *helper, enum run_profile profile);
/* The name of a call that the filter passes to the helper. */
const char *privilege_call_name(int number);
/* Lets the calling process signal itself alone. */
bool privilege_keep_signals_inside(void);

/* spawn.c */

/* Starts the job's program. Returns -1, or a child that may already have failed; the reply says. */
pid_t spawn(const struct helper *helper, struct helper_job *job);
/* Records errno and the action as a fault of our own. Returns false. */
bool job_fault(struct helper_job *job, const char *action);

/* listener.c */

int listener_call(const struct helper *helper, unsigned long command, const void *argument);
/* If not, the calling thread has moved on or gone, and its id may be another's. Keeps errno. */
bool listener_still_waits(const struct helper *helper, const struct seccomp_notif *notice);
/* These copy from and to the calling thread's memory. */
bool listener_read(const struct seccomp_notif *notice, uint64_t address, void *data, size_t size);
bool listener_write(const struct helper *helper, const struct seccomp_notif *notice,
                    uint64_t address, void *data, size_t size);
/* Moves our descriptor into the calling run, with O_CLOEXEC if `flags` has it. Returns its number
 * there, or -errno. */
long listener_give(const struct helper *helper, const struct seccomp_notif *notice, int fd,
                   int flags);

/* paths.c */

/* Answers besides a value or -errno: the kernel makes the call, or it is refused by name. */
enum { ANSWER_CONTINUE = -5000, ANSWER_REFUSE };

long answer_path_call(const struct helper *helper, struct helper_job *job,
                      const struct seccomp_notif *notice, const struct path_call *call);

/* requests.c */

/* Serves one call that waits on the listener, or refuses it and names it in the reply. */
void answer_request(const struct helper *helper, struct helper_job *job);

/* watch.c */

/* Enforces the limits until the run ends, then reaps it and fills in the reply. */
void watch(const struct helper *helper, struct helper_job *job, pid_t child, int64_t started);

#endif
