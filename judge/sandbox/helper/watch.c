#include "judge/sandbox/helper/helper.h"

#include "core/clock.h"
#include "judge/sandbox/cookie.h"
#include "judge/sandbox/proc.h"
#include "judge/sandbox/shortage.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#define SHORTEST_NAP (1 * MILLISECOND)
#define LONGEST_NAP (10 * MILLISECOND)
/* A compiler has several processes to look at, and wide limits. */
#define LONGEST_COMPILERS_NAP (50 * MILLISECOND)
#define DISK_CHECK_PERIOD (10 * MILLISECOND)
/* A look that comes this late shows that the helper was paused or starved. */
#define LONGEST_DELAY (50 * MILLISECOND)

enum {
    /* About the fastest that a program can touch new pages. */
    BYTES_TOUCHED_PER_MICROSECOND = 4096,
    /* On a busy machine the wall deadline stretches, but only so far. */
    MOST_WALL_STRETCH = 10,
};

struct disk_use {
    int64_t bytes;
    int files;
    int depth;
};

static bool add_entry(int folder, const char *name, void *context)
{
    struct disk_use *use = context;
    struct stat status;
    if (!cookie_stat(folder, name, &status, AT_SYMLINK_NOFOLLOW))
        return true;
    if (S_ISREG(status.st_mode))
        use->bytes += status.st_size;
    if (S_ISDIR(status.st_mode)) {
        int inner = cookie_open(folder, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW, 0);
        /* A folder that takes files but cannot be listed could hide any amount. */
        bool hides = (status.st_mode & S_IRWXU) == (S_IWUSR | S_IXUSR);
        if (++use->depth > RUN_MOST_FOLDERS || hides)
            use->files = RUN_MOST_FILES;
        else if (inner >= 0)
            proc_each_entry(inner, add_entry, use);
        use->depth--;
        close(inner);
    }
    return ++use->files <= RUN_MOST_FILES;
}

static int64_t size_if_regular(int fd)
{
    struct stat status;
    return cookie_stat(fd, "", &status, AT_EMPTY_PATH) && S_ISREG(status.st_mode) ? status.st_size
                                                                                  : 0;
}

/* Too many files count as too many bytes. */
static int64_t bytes_written(const struct helper_job *job)
{
    struct disk_use use = {0};
    if (!proc_each_entry(job->fds[WIRE_FOLDER], add_entry, &use))
        return job->request.limits.output + 1;
    int64_t in_folder = use.bytes > job->request.staged ? use.bytes - job->request.staged : 0;
    return in_folder + size_if_regular(job->fds[WIRE_STDOUT]) +
           size_if_regular(job->fds[WIRE_STDERR]);
}

static int64_t smaller(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

struct watcher {
    const struct helper *helper;
    struct helper_job *job;
    pid_t child;
    int64_t started; /* moved on by each pause of the helper's */
    int64_t next_look;
    int64_t disk_checked;
    int64_t queued; /* the most seen, since /proc forgets the waits of a thread that exits */
    struct proc_usage usage;
};

/* A little past the limit, so that a run that only just missed it can end and be told apart. */
static int64_t time_to_stop(const struct limits *limits)
{
    return limits->time + smaller(limits->time / 100, 50 * MILLISECOND) + MILLISECOND / 2;
}

/* Whatever held the helper up, such as a frozen container or swapping, held the run up too. */
static int64_t time_elapsed(struct watcher *watcher)
{
    int64_t now = clock_now();
    if (now - watcher->next_look > LONGEST_DELAY)
        watcher->started += now - watcher->next_look;
    watcher->next_look = now;
    return now - watcher->started;
}

static enum run_stop limit_passed(struct watcher *watcher)
{
    const struct limits *limits = &watcher->job->request.limits;
    struct proc_usage *usage = &watcher->usage;
    *usage = (struct proc_usage){0};
    if (watcher->helper->forking)
        proc_add_descendants(watcher->helper->pid, usage); /* orphans too */
    if (usage->threads == 0)
        proc_add_usage(watcher->child, false, usage);

    if (usage->memory > limits->memory)
        return STOP_MEMORY;
    if (usage->cpu > time_to_stop(limits))
        return STOP_TIME;
    if (usage->threads > RUN_MOST_THREADS)
        return STOP_THREADS;
    int64_t elapsed = time_elapsed(watcher);
    if (elapsed > limits->wall / 2) {
        int64_t queued = proc_time_queued(watcher->child);
        watcher->queued = queued > watcher->queued ? queued : watcher->queued;
    }
    if (elapsed - watcher->queued > limits->wall || elapsed > MOST_WALL_STRETCH * limits->wall)
        return STOP_WALL;
    if (elapsed - watcher->disk_checked >= DISK_CHECK_PERIOD) {
        watcher->disk_checked = elapsed;
        if (bytes_written(watcher->job) + proc_deleted_bytes(watcher->child) > limits->output)
            return STOP_OUTPUT;
    }
    return STOP_NONE;
}

/* Sleeps no longer than the run would need to pass its time or memory limit. */
static int64_t next_nap(const struct watcher *watcher)
{
    const struct limits *limits = &watcher->job->request.limits;
    const struct proc_usage *usage = &watcher->usage;
    int64_t by_time =
        (time_to_stop(limits) - usage->cpu) / (usage->threads > 1 ? usage->threads : 1);
    int64_t by_memory = (limits->memory - usage->memory) / BYTES_TOUCHED_PER_MICROSECOND;
    int64_t nap = smaller(smaller(by_time, by_memory),
                          watcher->job->request.is_compiler ? LONGEST_COMPILERS_NAP : LONGEST_NAP);
    return nap > SHORTEST_NAP ? nap : SHORTEST_NAP;
}

static enum run_stop wait_for_end(struct watcher *watcher, int pidfd)
{
    watcher->next_look = watcher->started + next_nap(watcher);
    for (;;) {
        struct pollfd events[] = {{.fd = pidfd, .events = POLLIN},
                                  {.fd = WIRE_SOCKET, .events = POLLIN},
                                  {.fd = watcher->helper->listener, .events = POLLIN}};
        int64_t nap = watcher->next_look - clock_now();
        shortage_note(
            ppoll(events, 3, &(struct timespec){.tv_nsec = nap > 0 ? nap * 1000 : 0}, NULL));
        if (events[0].revents)
            return STOP_NONE;
        /* Either a request to cancel, or the harness is gone. */
        if (events[1].revents)
            return STOP_CANCELLED;
        if (events[2].revents & POLLIN)
            answer_request(watcher->helper, watcher->job);
        if (clock_now() < watcher->next_look)
            continue;
        enum run_stop stop = limit_passed(watcher);
        if (stop != STOP_NONE)
            return stop;
        /* A slow look at many files must still be followed by a nap. */
        time_elapsed(watcher);
        watcher->next_look += next_nap(watcher);
    }
}

static int64_t microseconds(struct timeval time)
{
    return time.tv_sec * SECOND + time.tv_usec;
}

void watch(const struct helper *helper, struct helper_job *job, pid_t child, int64_t started)
{
    struct watcher watcher = {.helper = helper, .job = job, .child = child, .started = started};
    struct run_result *result = &job->reply.result;
    int pidfd = (int)cookie_call(SYS_pidfd_open, child, 0, 0, 0);
    if (pidfd < 0)
        job_fault(job,
                  errno == ENOSYS ? "watch a process (pidfd needs Linux 5.3)" : "watch a process");
    else
        result->stop = wait_for_end(&watcher, pidfd);
    result->wall = clock_now() - started;
    close(pidfd);

    /* Until it is reaped the child keeps its id, so the group cannot be anyone else's. */
    if (pidfd < 0 || result->stop != STOP_NONE || helper->forking)
        kill(-child, SIGKILL);
    int status = 0;
    struct rusage usage = {0};
    if (wait4(child, &status, 0, &usage) != child)
        job_fault(job, "reap a process");
    while (helper->forking && wait(NULL) > 0)
        continue;

    result->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    result->exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    result->cpu = microseconds(usage.ru_utime) + microseconds(usage.ru_stime);
    /* Freeing a killed run's memory is not the program's doing. */
    if (result->stop == STOP_TIME)
        result->cpu = watcher.usage.cpu;
    result->memory = usage.ru_maxrss * 1024;
    if (result->memory < watcher.usage.memory)
        result->memory = watcher.usage.memory;
    result->written = bytes_written(job);
    errno = shortage_take();
    if (errno)
        job_fault(job, "measure the run");
}
