/* Runs one program at a time under limits, and measures it.
 *
 * Theory of operation. A box is a private folder and a helper process (judge/sandbox/helper).
 * For each run the harness builds a Landlock ruleset, opens the program and its streams, and sends
 * those descriptors to the helper. The helper has no capabilities and has loaded the seccomp
 * filter. It vforks a child, which takes its rlimits, enters the ruleset and execs. The helper
 * then sleeps on the child's pidfd, waking to read its CPU clock, resident set and disk use, and
 * kills it when one is over the limit or when the harness's end of the socket closes.
 *
 * Landlock keeps a run from opening other files, but not from learning that they exist, or their
 * size. So the filter passes every call that takes a path to the helper, which answers as if only
 * the run's own files existed (helper/view.h). It also passes the calls that it refuses on
 * purpose, so that the helper can name them.
 *
 * A false return is always a fault of ours. What the program did is in struct run_result. */
#ifndef JUDGE_SANDBOX_BOX_H
#define JUDGE_SANDBOX_BOX_H

#include "core/buffer.h"
#include "judge/sandbox/proc.h"
#include "judge/sandbox/run.h"
#include "judge/sandbox/sandbox.h"

#include <sched.h>
#include <sys/types.h>

struct box {
    const struct sandbox *sandbox;
    char *folder;      /* where runs start, and all that they may write */
    char *stdout_path; /* what the last run printed, unless it was sent elsewhere */
    char *stderr_path;
    char *stdin_path;
    int folder_fd;
    int64_t staged;         /* bytes copied into the folder */
    int64_t written_before; /* by the helper and its runs, when a piped run started */
    int *rule_fds;          /* the paths that the started run may read */
    size_t rule_count;
    struct box_helper {
        pid_t pid;
        int socket;
    } helpers[PROFILE_COUNT], *busy; /* each started when first needed */
};

struct run_request {
    char *const *argv;         /* argv[0] is the program's path */
    char *const *environment;  /* added to PATH, HOME, TMPDIR and LANG; may be NULL */
    const struct words *reads; /* files and folders besides the system's; may be NULL */
    struct limits limits;
    int input;              /* a descriptor; 0 for an empty stdin */
    int output;             /* a descriptor; 0 for stdout_path */
    bool piped;             /* both are pipes */
    const cpu_set_t *cores; /* as for box_set_cores; may be NULL */
    enum run_profile profile;
    bool is_compiler;
    bool huge_pages; /* allowed, though they inflate the memory that is measured */
};

/* Makes the box's files under `home`, a folder that must not exist yet. */
bool box_open(struct box *box, const struct sandbox *sandbox, const char *home,
              struct error *error);
/* Ends any run. Does nothing to a zeroed box. */
void box_close(struct box *box);

/* Empties the folder. Call it before staging a run. */
bool box_clean(struct box *box, struct error *error);
/* Copies an open file into the folder. */
bool box_stage(struct box *box, const char *name, int from, struct error *error);
/* Copies an open file to a private one outside the folder, so that /proc/self/fd/0 tells a run
 * nothing of where it came from. `input` gets a read-only descriptor, for the caller to close. */
bool box_stage_input(struct box *box, int from, int *input, struct error *error);

/* The stack limit wanted, or the most that our own hard limit allows. */
int64_t box_fit_stack(int64_t wanted);

bool box_start(struct box *box, const struct run_request *request, struct error *error);
/* Readable once the started run has ended. */
int box_ended_fd(const struct box *box);
/* Whether the started run is waiting, for anything but a processor or the helper. */
bool box_is_asleep(const struct box *box);
/* Whether the started run is waiting, and for something other than a clock. */
bool box_is_blocked(const struct box *box);
/* Microseconds that the started run's threads have waited for a processor so far. */
int64_t box_time_queued(const struct box *box);
/* Its CPU time so far. */
int64_t box_time_used(const struct box *box);
/* What its live processes have read and written. */
struct proc_traffic box_traffic(const struct box *box);
/* All that a piped run has written, to whatever file, and a few bytes of the helper's. It may miss
 * some until the run has been waited for. -1 if the kernel does not tell. */
int64_t box_bytes_written(const struct box *box);
/* Keeps the started run, and later ones of its profile, on these cores. */
void box_set_cores(const struct box *box, const cpu_set_t *cores);
/* Kills the started run, which must still be waited for. */
void box_cancel(struct box *box);
bool box_wait(struct box *box, struct run_result *result, struct error *error);
bool box_run(struct box *box, const struct run_request *request, struct run_result *result,
             struct error *error);

/* Opens an ordinary file that a run left in the folder. -1 for a link, a FIFO or nothing. */
int box_open_result(const struct box *box, const char *name);
/* Appends at most `most` bytes of a file of the box: its start, or its end if `from_end`. */
void box_read_some(const char *path, size_t most, bool from_end, struct buffer *into);

/* Whether the folder's disk has less than this much room. */
bool box_is_short_of(const struct box *box, int64_t bytes);
/* Fails if, in this thread, a function above that cannot fail ran out of descriptors or memory.
 * What it returned is then not to be trusted. box_wait and box_check_disk also ask. */
bool box_check_shortage(struct error *error);
/* Fails if the disk takes no more data, which would explain any failed run. */
bool box_check_disk(const struct box *box, struct error *error);

#endif
