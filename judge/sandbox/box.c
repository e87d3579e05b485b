#include "judge/sandbox/box.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/sandbox/interrupt.h"
#include "judge/sandbox/wire.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

bool box_open(struct box *box, const struct sandbox *sandbox, const char *home, struct error *error)
{
    *box = (struct box){
        .sandbox = sandbox,
        .folder = path_join(home, "run"),
        .stdout_path = path_join(home, "stdout"),
        .stderr_path = path_join(home, "stderr"),
        .stdin_path = path_join(home, "stdin"),
        .folder_fd = -1,
    };
    errno = sandbox->shortage;
    if (errno)
        return fail_errno(error, STATUS_FAULT, "cannot open the system's folders");
    if (mkdir(home, 0700) == 0 && mkdir(box->folder, 0700) == 0)
        box->folder_fd = open(box->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return box->folder_fd >= 0 || fail_errno(error, STATUS_FAULT, "cannot make %s", box->folder);
}

static void stop_helper(struct box_helper *helper)
{
    if (helper->pid == 0)
        return;
    close(helper->socket);
    while (waitpid(helper->pid, NULL, 0) < 0 && errno == EINTR)
        continue;
    helper->pid = 0;
}

static void close_rules(struct box *box)
{
    while (box->rule_count > 0)
        fd_close(&box->rule_fds[--box->rule_count]);
    free(box->rule_fds);
    box->rule_fds = NULL;
}

void box_close(struct box *box)
{
    if (!box->folder)
        return;
    for (size_t i = 0; i < COUNT_OF(box->helpers); i++)
        stop_helper(&box->helpers[i]);
    close_rules(box);
    fd_close(&box->folder_fd);
    free(box->folder);
    free(box->stdout_path);
    free(box->stderr_path);
    free(box->stdin_path);
    box->folder = NULL;
}

static bool start_helper(const struct sandbox *sandbox, struct box_helper *helper,
                         enum run_profile profile, struct error *error)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
        return fail_errno(error, STATUS_FAULT, "cannot make a socket pair");
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    int failure = 0;
    for (int fd = 0; fd <= WIRE_SOCKET && !failure; fd++)
        failure = posix_spawn_file_actions_adddup2(&files,
                                                   fd < WIRE_SOCKET ? sandbox->null : ends[1], fd);

    /* A group of its own, so that a signal for ours leaves the helper to end the run. */
    posix_spawnattr_t attributes;
    sigset_t signals;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF |
                                              POSIX_SPAWN_SETSIGMASK);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);

    char digit[] = {(char)('0' + profile), '\0'};
    char *argv[] = {sandbox->helper_path, digit, sandbox->landlock ? "1" : "0", NULL};
    if (!failure)
        failure = posix_spawn(&helper->pid, argv[0], &files, &attributes, argv, &argv[3]);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    close(ends[1]);
    helper->socket = ends[0];
    if (!failure)
        return true;
    helper->pid = 0;
    close(ends[0]);
    return fail(error, STATUS_FAULT, "cannot start %s: %s", argv[0], strerror(failure));
}

/* A new file, so that nothing of an earlier run survives. It has the usual permissions, since it
 * may be renamed into a pack. */
static int fresh_file(const char *path)
{
    unlink(path);
    return open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

static bool allow_reads(struct box *box, int ruleset, const struct words *reads)
{
    close_rules(box);
    if (!reads || reads->count == 0)
        return true;
    box->rule_fds = xcalloc(reads->count, sizeof *box->rule_fds);
    for (size_t i = 0; i < reads->count; i++)
        if (!sandbox_allow_reading(box->sandbox, ruleset, reads->items[i],
                                   &box->rule_fds[box->rule_count++]))
            return false;
    return true;
}

/* The streams get rules too, for programs that open /dev/stdin or /dev/stdout. */
static int make_ruleset(struct box *box, const struct run_request *request, const int *fds)
{
    int version = box->sandbox->landlock;
    int ruleset = sandbox_ruleset(box->sandbox, request->is_compiler);
    bool made = ruleset >= 0 &&
                landlock_allow(ruleset, version, fds[WIRE_FOLDER], GRANT_WORK_FOLDER) &&
                landlock_allow(ruleset, version, fds[WIRE_PROGRAM], GRANT_READ_FILE) &&
                landlock_allow(ruleset, version, fds[WIRE_STDERR], GRANT_WRITE_FILE);
    if (made && !request->piped)
        made = landlock_allow(ruleset, version, fds[WIRE_STDIN], GRANT_READ_FILE) &&
               landlock_allow(ruleset, version, fds[WIRE_STDOUT], GRANT_WRITE_FILE);
    if (!made || !allow_reads(box, ruleset, request->reads))
        fd_close(&ruleset);
    return ruleset;
}

static int pack_words(struct buffer *packed, char *const *words)
{
    int count = 0;
    for (; words && words[count]; count++)
        buffer_add(packed, words[count], strlen(words[count]) + 1);
    return count;
}

static void add_absolute(struct words *paths, const char *path)
{
    AUTO_FREE char *here = *path == '/' ? NULL : getcwd(NULL, 0);
    words_take(paths, here ? path_join(here, path) : xstrdup(path));
}

/* What the helper is to show the run, besides its streams. */
static void pack_paths(struct wire_request *head, struct buffer *packed, const struct box *box,
                       const struct run_request *request)
{
    AUTO_WORDS struct words paths = {0};
    head->system_path_count = sandbox_list_paths(request->is_compiler, &paths);
    words_add(&paths, box->folder); /* for any links in its path */
    add_absolute(&paths, request->argv[0]);
    for (size_t i = 0; request->reads && i < request->reads->count; i++)
        add_absolute(&paths, request->reads->items[i]);
    head->path_count = pack_words(packed, paths.items);
}

static bool send_request(struct box *box, const struct run_request *request, const int *fds,
                         struct error *error)
{
    AUTO_FREE char *home = xformat("HOME=%s", box->folder);
    AUTO_FREE char *temporary = xformat("TMPDIR=%s", box->folder);
    char *const usual[] = {"PATH=/usr/local/bin:/usr/bin:/bin", "LANG=C.UTF-8", home, temporary,
                           NULL};
    AUTO_BUFFER struct buffer words = {0};
    struct wire_request head;
    memset(&head, 0, offsetof(struct wire_request, words));
    head.limits = request->limits;
    head.staged = box->staged;
    head.piped = request->piped;
    head.is_compiler = request->is_compiler;
    head.huge_pages = request->huge_pages;
    head.confined = box->sandbox->landlock > 0;
    head.signals_scoped = box->sandbox->landlock >= LANDLOCK_WITH_SIGNALS;
    head.argument_count = pack_words(&words, request->argv);
    head.variable_count = pack_words(&words, request->environment);
    head.variable_count += pack_words(&words, usual);
    pack_paths(&head, &words, box, request);
    if (words.size > WIRE_WORDS_SIZE || head.argument_count + head.variable_count > WIRE_MOST_WORDS)
        return fail(error, STATUS_USAGE,
                    "the command line of %s is past the limit of %d words or %d bytes",
                    request->argv[0], WIRE_MOST_WORDS, WIRE_WORDS_SIZE);

    size_t fds_size = sizeof(int) * (head.confined ? WIRE_FDS : WIRE_RULESET);
    char control[CMSG_SPACE(sizeof(int) * WIRE_FDS)] __attribute__((aligned(8))) = {0};
    struct iovec parts[] = {{&head, offsetof(struct wire_request, words)},
                            {words.data, words.size}};
    struct msghdr message = {.msg_iov = parts,
                             .msg_iovlen = COUNT_OF(parts),
                             .msg_control = control,
                             .msg_controllen = CMSG_SPACE(fds_size)};
    struct cmsghdr *rights = (struct cmsghdr *)control;
    rights->cmsg_level = SOL_SOCKET;
    rights->cmsg_type = SCM_RIGHTS;
    rights->cmsg_len = CMSG_LEN(fds_size);
    memcpy(CMSG_DATA(rights), fds, fds_size);
    return sendmsg(box->busy->socket, &message, MSG_NOSIGNAL) >= 0 ||
           fail_errno(error, STATUS_FAULT, "cannot reach the sandbox helper");
}

int64_t box_fit_stack(int64_t wanted)
{
    struct rlimit limit;
    return getrlimit(RLIMIT_STACK, &limit) == 0 && limit.rlim_max < (rlim_t)wanted
               ? (int64_t)limit.rlim_max
               : wanted;
}

/* The kernel adds a run's count of bytes to the helper's when the helper reaps it. */
static int64_t written_by_helper(const struct box *box)
{
    struct proc_traffic traffic = {0};
    return proc_add_traffic(box->busy->pid, &traffic) ? traffic.written : -1;
}

bool box_start(struct box *box, const struct run_request *request, struct error *error)
{
    box->busy = &box->helpers[request->profile];
    if (!interrupt_check(error) ||
        (!box->busy->pid && !start_helper(box->sandbox, box->busy, request->profile, error)))
        return false;
    if (request->cores)
        sched_setaffinity(box->busy->pid, sizeof *request->cores, request->cores);
    box->written_before = request->piped ? written_by_helper(box) : -1;
    AUTO_CLOSE int program = open(request->argv[0], O_PATH | O_CLOEXEC);
    if (program < 0)
        return fail_errno(error, STATUS_FAULT, "cannot open %s", request->argv[0]);
    AUTO_CLOSE int output = request->output ? -1 : fresh_file(box->stdout_path);
    AUTO_CLOSE int messages = fresh_file(box->stderr_path);
    if (messages < 0 || (output < 0 && !request->output))
        return fail_errno(error, STATUS_FAULT, "cannot write %s", box->stdout_path);

    int fds[WIRE_FDS] = {
        [WIRE_STDIN] = request->input ? request->input : box->sandbox->null,
        [WIRE_STDOUT] = request->output ? request->output : output,
        [WIRE_STDERR] = messages,
        [WIRE_PROGRAM] = program,
        [WIRE_FOLDER] = box->folder_fd,
    };
    AUTO_CLOSE int ruleset = box->sandbox->landlock ? make_ruleset(box, request, fds) : -1;
    if (box->sandbox->landlock && ruleset < 0)
        return fail_errno(error, STATUS_FAULT, "cannot make the Landlock rules");
    fds[WIRE_RULESET] = ruleset;
    return send_request(box, request, fds, error);
}

int box_ended_fd(const struct box *box)
{
    return box->busy->socket;
}

bool box_is_asleep(const struct box *box)
{
    return proc_descendants_asleep(box->busy->pid);
}

bool box_is_blocked(const struct box *box)
{
    return proc_descendants_blocked(box->busy->pid);
}

int64_t box_time_queued(const struct box *box)
{
    return proc_descendants_time_queued(box->busy->pid);
}

int64_t box_time_used(const struct box *box)
{
    struct proc_usage usage = {0};
    proc_add_descendants(box->busy->pid, &usage);
    return usage.cpu;
}

struct proc_traffic box_traffic(const struct box *box)
{
    return proc_descendants_traffic(box->busy->pid);
}

int64_t box_bytes_written(const struct box *box)
{
    /* In this order, so that a process reaped in between is not counted twice. */
    int64_t reaped = written_by_helper(box);
    return reaped < 0 || box->written_before < 0
               ? -1
               : reaped - box->written_before + box_traffic(box).written;
}

static void set_cores(pid_t thread, const void *cores)
{
    sched_setaffinity(thread, sizeof(cpu_set_t), cores);
}

void box_set_cores(const struct box *box, const cpu_set_t *cores)
{
    if (box->busy->pid)
        proc_each_thread(box->busy->pid, set_cores, cores);
}

void box_cancel(struct box *box)
{
    send(box->busy->socket, "", 1, MSG_NOSIGNAL);
}

bool box_wait(struct box *box, struct run_result *result, struct error *error)
{
    struct pollfd events[] = {{.fd = box->busy->socket, .events = POLLIN},
                              {.fd = interrupt_fd(), .events = POLLIN}};
    while (poll(events, COUNT_OF(events), -1) < 0 && errno == EINTR)
        continue;
    struct wire_reply reply;
    bool replied =
        interrupt_check(error) && (read(box->busy->socket, &reply, sizeof reply) == sizeof reply ||
                                   fail(error, STATUS_FAULT, "the sandbox helper died"));
    if (!replied)
        stop_helper(box->busy);
    close_rules(box);
    if (!replied)
        return false;
    *result = reply.result;
    if (reply.fault_errno)
        return fail(error, STATUS_FAULT, "the sandbox cannot %s: %s", reply.fault,
                    strerror(reply.fault_errno));
    return box_check_shortage(error);
}

bool box_run(struct box *box, const struct run_request *request, struct run_result *result,
             struct error *error)
{
    return box_start(box, request, error) && box_wait(box, result, error);
}
