#include "judge/sandbox/proc.h"

#include "core/clock.h"
#include "judge/sandbox/cookie.h"
#include "judge/sandbox/path_calls.h"
#include "judge/sandbox/run.h"
#include "judge/sandbox/shortage.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { TEXT_SIZE = 1024 };

typedef bool (*entry_visitor)(int folder, const char *name, void *context);

/* Leaves the text empty if the process is gone. */
static void read_fact(int folder, const char *owner, const char *fact, char text[TEXT_SIZE])
{
    char path[320];
    snprintf(path, sizeof path, "%s/%s", owner, fact);
    int fd = cookie_open(folder, path, O_RDONLY, 0);
    int size = fd < 0 ? 0 : shortage_note((int)read(fd, text, TEXT_SIZE - 1));
    text[size > 0 ? size : 0] = '\0';
    if (fd >= 0)
        close(fd);
}

static int64_t second_number(const char *text)
{
    const char *blank = strchr(text, ' ');
    return blank ? strtoll(blank, NULL, 10) : 0;
}

bool proc_each_entry(int folder, entry_visitor visit, void *context)
{
    char entries[1024] __attribute__((aligned(8)));
    lseek(folder, 0, SEEK_SET);
    for (int size = 0;
         (size = shortage_note((int)getdents64(folder, entries, sizeof entries))) > 0;) {
        for (int at = 0; at < size;) {
            const struct dirent64 *entry = (const struct dirent64 *)(entries + at);
            at += entry->d_reclen;
            if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0 &&
                !visit(folder, entry->d_name, context))
                return false;
        }
    }
    return true;
}

static bool each_in(pid_t pid, const char *subfolder, entry_visitor visit, void *context)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/%s", pid, subfolder);
    int folder = cookie_open(AT_FDCWD, path, O_RDONLY | O_DIRECTORY, 0);
    if (folder < 0)
        return true;
    bool finished = proc_each_entry(folder, visit, context);
    close(folder);
    return finished;
}

struct child_walk {
    bool (*visit)(pid_t child, void *context);
    void *context;
};

static bool visit_children_of_thread(int tasks, const char *thread, void *context)
{
    const struct child_walk *walk = context;
    char text[TEXT_SIZE];
    read_fact(tasks, thread, "children", text);
    char *end = NULL;
    for (char *next = text;; next = end) {
        pid_t child = (pid_t)strtol(next, &end, 10);
        if (end == next || *end != ' ')
            return true;
        if (!walk->visit(child, walk->context))
            return false;
    }
}

static bool each_child(pid_t pid, bool (*visit)(pid_t child, void *context), void *context)
{
    return each_in(pid, "task", visit_children_of_thread, &(struct child_walk){visit, context});
}

/* Any live thread knows the resident set. The first may have exited, and then says 0. */
static bool add_thread(int tasks, const char *thread, void *context)
{
    struct proc_usage *usage = context;
    if (usage->memory == 0) {
        char text[TEXT_SIZE];
        read_fact(tasks, thread, "statm", text);
        usage->memory = second_number(text) * getpagesize();
    }
    return ++usage->threads <= RUN_MOST_THREADS;
}

static bool add_child(pid_t child, void *context)
{
    struct proc_usage *usage = context;
    proc_add_usage(child, true, usage);
    return usage->threads <= RUN_MOST_THREADS;
}

void proc_add_descendants(pid_t pid, struct proc_usage *usage)
{
    each_child(pid, add_child, usage);
}

void proc_add_usage(pid_t pid, bool with_descendants, struct proc_usage *usage)
{
    clockid_t clock = 0;
    struct proc_usage own = {0};
    each_in(pid, "task", add_thread, &own);
    usage->memory += own.memory;
    usage->threads += own.threads;
    if (clock_getcpuclockid(pid, &clock) == 0)
        usage->cpu += clock_read(clock);
    if (with_descendants)
        proc_add_descendants(pid, usage);
}

static bool add_time_queued(int tasks, const char *thread, void *context)
{
    char text[TEXT_SIZE];
    read_fact(tasks, thread, "schedstat", text);
    *(int64_t *)context += second_number(text) / 1000;
    return true;
}

int64_t proc_time_queued(pid_t pid)
{
    int64_t queued = 0;
    each_in(pid, "task", add_time_queued, &queued);
    return queued;
}

static bool add_child_time_queued(pid_t child, void *context)
{
    each_in(child, "task", add_time_queued, context);
    return each_child(child, add_child_time_queued, context);
}

int64_t proc_descendants_time_queued(pid_t pid)
{
    int64_t queued = 0;
    each_child(pid, add_child_time_queued, &queued);
    return queued;
}

bool proc_add_traffic(pid_t pid, struct proc_traffic *traffic)
{
    char owner[32], text[TEXT_SIZE];
    snprintf(owner, sizeof owner, "/proc/%d", pid);
    read_fact(AT_FDCWD, owner, "io", text);
    const char *written = strstr(text, "wchar:");
    if (!written)
        return false;
    traffic->read += second_number(text);
    traffic->written += second_number(written);
    return true;
}

static bool add_child_traffic(pid_t child, void *context)
{
    proc_add_traffic(child, context);
    return each_child(child, add_child_traffic, context);
}

struct proc_traffic proc_descendants_traffic(pid_t pid)
{
    struct proc_traffic traffic = {0};
    each_child(pid, add_child_traffic, &traffic);
    return traffic;
}

struct thread_walk {
    void (*visit)(pid_t thread, const void *context);
    const void *context;
};

static bool visit_thread(int tasks, const char *thread, void *context)
{
    const struct thread_walk *walk = context;
    (void)tasks;
    walk->visit((pid_t)strtol(thread, NULL, 10), walk->context);
    return true;
}

static bool visit_threads(pid_t pid, void *context)
{
    return each_in(pid, "task", visit_thread, context) && each_child(pid, visit_threads, context);
}

void proc_each_thread(pid_t pid, void (*visit)(pid_t thread, const void *context),
                      const void *context)
{
    visit_threads(pid, &(struct thread_walk){visit, context});
}

static bool add_if_deleted(int fds, const char *fd, void *context)
{
    struct stat status;
    if (cookie_stat(fds, fd, &status, 0) && S_ISREG(status.st_mode) && status.st_nlink == 0)
        *(int64_t *)context += status.st_size;
    return true;
}

int64_t proc_deleted_bytes(pid_t pid)
{
    int64_t bytes = 0;
    each_in(pid, "fd", add_if_deleted, &bytes);
    return bytes;
}

static bool is_asleep(int tasks, const char *thread)
{
    char text[TEXT_SIZE];
    read_fact(tasks, thread, "stat", text);
    const char *name_end = strrchr(text, ')');
    return name_end && strncmp(name_end, ") S", 3) == 0;
}

/* The system call that a thread waits in, or -1. A thread that runs, or waits only for the helper
 * to answer, sets `is_busy`. */
static long awaited_call(int tasks, const char *thread, bool *is_busy)
{
    char text[TEXT_SIZE];
    read_fact(tasks, thread, "syscall", text);
    long call = text[0] ? strtol(text, NULL, 10) : -1;
    *is_busy = text[0] == 'r' || path_call_find(call);
    return call;
}

/* The context counts the threads that wait for something other than another thread. */
static bool is_thread_blocked(int tasks, const char *thread, void *context)
{
    bool is_busy = false;
    if (!is_asleep(tasks, thread))
        return false;
    long call = awaited_call(tasks, thread, &is_busy);
    if (is_busy || call == SYS_nanosleep || call == SYS_clock_nanosleep)
        return false;
    *(int *)context += call != SYS_futex;
    /* Some machines hide the call. Reading the state again shows that the thread is not gone. */
    return is_asleep(tasks, thread);
}

static bool is_child_blocked(pid_t child, void *context)
{
    return each_in(child, "task", is_thread_blocked, context) &&
           each_child(child, is_child_blocked, context);
}

static bool is_thread_asleep(int tasks, const char *thread, void *context)
{
    char text[TEXT_SIZE];
    (void)context;
    read_fact(tasks, thread, "stat", text);
    const char *name_end = strrchr(text, ')');
    bool is_busy = !name_end || strncmp(name_end, ") R", 3) == 0;
    if (!is_busy)
        awaited_call(tasks, thread, &is_busy);
    return !is_busy;
}

static bool is_child_asleep(pid_t child, void *context)
{
    return each_in(child, "task", is_thread_asleep, context) &&
           each_child(child, is_child_asleep, context);
}

bool proc_descendants_asleep(pid_t pid)
{
    return each_child(pid, is_child_asleep, NULL);
}

bool proc_descendants_blocked(pid_t pid)
{
    int waiting = 0;
    return each_child(pid, is_child_blocked, &waiting) && waiting > 0;
}
