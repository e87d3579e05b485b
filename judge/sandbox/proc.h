/* Facts about running processes, from /proc. Nothing here allocates. A fact that cannot be read
 * counts as zero, and shortage.h tells whether the machine was to blame. */
#ifndef JUDGE_SANDBOX_PROC_H
#define JUDGE_SANDBOX_PROC_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

struct proc_usage {
    int64_t cpu;
    int64_t memory;
    int threads;
};

/* Bytes that have passed through calls such as read and write, to and from files of any kind. */
struct proc_traffic {
    int64_t read, written;
};

/* Adds the usage of a process, and perhaps of its descendants. */
void proc_add_usage(pid_t pid, bool with_descendants, struct proc_usage *usage);
/* Adds the usage of a process's descendants alone. */
void proc_add_descendants(pid_t pid, struct proc_usage *usage);

/* How long its live threads have been ready to run while others had the processors. */
int64_t proc_time_queued(pid_t pid);
/* The same, summed over its descendants alone. */
int64_t proc_descendants_time_queued(pid_t pid);
/* Bytes in the files that a process has deleted but holds open. */
int64_t proc_deleted_bytes(pid_t pid);
/* Whether no descendant of a process is running or ready to run. */
bool proc_descendants_asleep(pid_t pid);
/* Whether every descendant of a process waits for something other than a clock. */
bool proc_descendants_blocked(pid_t pid);

/* Adds that of a process and of all that it has reaped. False if the kernel does not tell. */
bool proc_add_traffic(pid_t pid, struct proc_traffic *traffic);
struct proc_traffic proc_descendants_traffic(pid_t pid);

/* Calls visit for each thread of a process and of its descendants. */
void proc_each_thread(pid_t pid, void (*visit)(pid_t thread, const void *context),
                      const void *context);
/* Calls visit for each entry of an open folder, until it returns false. */
bool proc_each_entry(int folder, bool (*visit)(int folder, const char *name, void *context),
                     void *context);

#endif
