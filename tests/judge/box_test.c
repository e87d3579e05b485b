/* The sandbox through box.h, for what no verdict shows. */
#include "tests/judge/fixture.h"

#include "core/clock.h"
#include "core/file.h"
#include "judge/sandbox/box.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#define must(call) ck_assert_msg(call, "%s", error.text)

static struct sandbox sandbox;
static struct box box;
static struct error error;
static struct run_result result;
static struct run_request request;
static char *arguments[2];

static void open_sandbox(void)
{
    AUTO_FREE char *helper = xformat("%s/libexec/assize-sandbox", getenv("BUILD"));
    sandbox_open(&sandbox, helper, landlock_version());
}

/* `name` is one of the test programs, or NULL if the test has made "program" itself. */
static void open_box(const char *name)
{
    if (name)
        sh_ok("gcc -pthread -o program " PROGRAMS "%s", name);
    AUTO_FREE char *here = getcwd(NULL, 0);
    AUTO_FREE char *home = xformat("%s/box", here);
    open_sandbox();
    must(box_open(&box, &sandbox, home, &error));
    arguments[0] = realpath("program", NULL);
    request = (struct run_request){.argv = arguments,
                                   .limits = {.time = 5 * SECOND,
                                              .wall = 20 * SECOND,
                                              .memory = 512 * MIB,
                                              .stack = MIB,
                                              .output = 4 * MIB}};
}

static void close_box(void)
{
    box_close(&box);
    sandbox_close(&sandbox);
    free(arguments[0]);
}

static void start(const char *input)
{
    put_file("pack/task.in", input);
    AUTO_CLOSE int original = open("pack/task.in", O_RDONLY | O_CLOEXEC);
    must(box_clean(&box, &error) && box_stage_input(&box, original, &request.input, &error) &&
         box_start(&box, &request, &error));
    close(request.input);
    request.input = 0;
}

/* Returns what the run printed. */
static const char *run(const char *input)
{
    start(input);
    must(box_wait(&box, &result, &error));
    return get_file(box.stdout_path);
}

static const struct {
    const char *input, *refused;
} refusals[] = {
    {"fork -", "fork"},
    {"system pause", "fork"},
    {"shared-pages -", "mmap with MAP_SHARED"},
    {"socket -", "socket"},
    {"socket-pair -", "socketpair"},
    {"memfd -", "memfd_create"},
    {"lock -", "fcntl with a file lock"},
    {"leave-group -", "setsid"},
    {"folders 17", "mkdir"},
    {"own-descriptors -", ""},
};

START_TEST(a_refused_call_is_named)
{
    open_box("nosy.c");
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        ck_assert_str_eq(run(refusals[i].input), "ok\n");
        ck_assert_str_eq(result.refused, refusals[i].refused);
    }
    close_box();
}

START_TEST(only_limits_hold_where_a_container_has_the_listener)
{
    struct sock_filter allow_all = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
    prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L);
    AUTO_CLOSE int listener =
        (int)syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER,
                     &(struct sock_fprog){1, &allow_all});
    put_pack(ROOMY_TIME, 1, "fork -\n", "ok\n");
    assert_contains(sh_expect(3, "assize judge pack " PROGRAMS "nosy.c").err, "--limits-only");
    setenv("ASSIZE_LANDLOCK", "0", 1);
    open_box("nosy.c");
    ck_assert_str_eq(run("fork -"), "ok\n");
    ck_assert_str_eq(result.refused, "");
    ck_assert_str_eq(run("ask-for-stack -"), "it worked\n");
    close_box();
}

START_TEST(a_machine_that_closes_a_runs_memory_gives_no_verdict)
{
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_process_vm_readv, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L);
    ck_assert_int_eq(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, 0L,
                             &(struct sock_fprog){COUNT_OF(steps), steps}),
                     0);
    put_pack(ROOMY_TIME, 1, "fork -\n", "ok\n");
    assert_contains(sh_expect(3, "assize judge pack " PROGRAMS "nosy.c").err, "forbids ptrace");
    assert_verdict(judged("--limits-only " PROGRAMS "nosy.c"), "AC", "");
}

START_TEST(a_script_misses_no_file_when_a_background_job_ends)
{
    put_file("program", "#!/bin/sh\nmkdir -p \"$PWD/a/b\" && cd a/b && : >file || exit\n"
                        "for i in $(seq 100); do true & true &\n"
                        "  for j in 1 2 3 4; do [ -f file ] || echo missed; done; wait\n"
                        "done; echo ok\n");
    sh_ok("chmod +x program");
    open_box(NULL);
    request.profile = PROFILE_FORKING;
    ck_assert_str_eq(run(""), "ok\n");
    close_box();
}

static const char *const ordinary_acts[] = {"pipe -", "scratch-file -", "folders 16", "reserve -",
                                            "ask-for-stack -"};

START_TEST(ordinary_calls_work)
{
    open_box("nosy.c");
    for (enum run_profile profile = 0; profile < PROFILE_COUNT; profile++) {
        request.profile = profile;
        for (size_t i = 0; i < COUNT_OF(ordinary_acts); i++) {
            ck_assert_msg(strcmp(run(ordinary_acts[i]), "it worked\n") == 0, "%s",
                          ordinary_acts[i]);
            ck_assert_str_eq(result.refused, "");
        }
    }
    close_box();
}

START_TEST(what_works_stays_within_the_limits)
{
    open_box("greedy.c");
    run("scratch-files 6");
    ck_assert_int_eq(result.stop, STOP_OUTPUT);
    run("hidden-files 6");
    ck_assert_int_gt(result.written, request.limits.output);
    run("raise-and-recurse 4096");
    ck_assert_int_eq(result.signal, SIGSEGV);
    ck_assert_str_eq(run("raise-and-recurse 100"), "ok\n");
    request.limits.time = request.limits.wall = 50 * MILLISECOND;
    run("insist 0");
    ck_assert(result.stop == STOP_WALL || result.stop == STOP_TIME);
    close_box();
}

static const struct {
    const char *script, *refused;
} python_scripts[] = {
    {"import getpass, os, random, threading\nos.urandom(1)\nthreading.Thread().start()", ""},
    {"import resource\nresource.setrlimit(resource.RLIMIT_STACK, (2**26, -1))", ""},
    {"import tempfile\ntempfile.TemporaryFile().write(b'1')\ntempfile.NamedTemporaryFile()\n"
     "with tempfile.TemporaryDirectory() as d: open(d + '/f', 'w').close()",
     ""},
    {"import multiprocessing\nmultiprocessing.Process().start()", "fork"},
    {"import asyncio\nasyncio.run(asyncio.sleep(0))", "socketpair"},
};

START_TEST(python_works_or_learns_what_was_refused)
{
    AUTO_FREE char *script = xformat("#!/usr/bin/python3 -B\n%s\n", python_scripts[_i].script);
    put_file("program", script);
    sh_ok("chmod +x program");
    open_box(NULL);
    run("");
    ck_assert_str_eq(result.refused, python_scripts[_i].refused);
    ck_assert_int_eq(result.exit_code, result.refused[0] ? 1 : 0);
    close_box();
}

#ifdef __x86_64__
START_TEST(a_foreign_call_in_any_thread_ends_the_run)
{
    open_box("nosy.c");
    ck_assert_str_eq(run("foreign-call -"), "");
    /* A kernel without 32-bit calls answers the instruction with SIGSEGV. */
    ck_assert(result.signal == SIGSYS || result.signal == SIGSEGV);
    close_box();
}
#endif

START_TEST(nothing_tells_a_run_where_the_pack_is)
{
    open_box("nosy.c");
    sh_ok("mkdir pack");
    AUTO_CLOSE int held = open("pack", O_RDONLY);
    AUTO_FREE char *pack = realpath("pack", NULL);
    AUTO_FREE char *question = xformat("trace %d %s", getpid(), pack);
    setenv("PWD", pack, 1);
    ck_assert_str_eq(run(question), "ok\n");
    /* The search does find the pack if the input is not staged. */
    request.input = open("pack/task.in", O_RDONLY | O_CLOEXEC);
    must(box_run(&box, &request, &result, &error));
    ck_assert_str_eq(get_file(box.stdout_path), "it worked\n");
    close(request.input);
    close_box();
}

START_TEST(a_staged_input_keeps_nothing_of_a_longer_one)
{
    sh_ok("cp /bin/cat program");
    open_box(NULL);
    ck_assert_str_eq(run("a long input\n"), "a long input\n");
    ck_assert_str_eq(run("short\n"), "short\n");
    ck_assert_str_eq(run(""), "");
    close_box();
}

static void limit_descriptors(pid_t pid, rlim_t most)
{
    struct rlimit limit;
    ck_assert(prlimit(pid, RLIMIT_NOFILE, NULL, &limit) == 0);
    limit.rlim_cur = most ? most : limit.rlim_max;
    ck_assert(prlimit(pid, RLIMIT_NOFILE, &limit, NULL) == 0);
}

/* With each number of descriptors, first in the helper and then here. */
START_TEST(a_lack_of_descriptors_gives_the_right_result_or_none)
{
    put_file("data", "1\n");
    sh_ok("cp /bin/cat program");
    open_box(NULL);
    AUTO_FREE char *data = realpath("data", NULL);
    request.argv = (char *[]){arguments[0], data, NULL};
    request.reads = &(struct words){.items = (char *[]){data, NULL}, .count = 1};
    run("");
    int faults = 0;
    bool ran = false;
    for (rlim_t most = 4; most < 64; most++) {
        pid_t pid = _i ? 0 : box.helpers[0].pid;
        limit_descriptors(pid, most);
        ran = box_run(&box, &request, &result, &error);
        limit_descriptors(pid, 0);
        faults += !ran;
        if (ran)
            ck_assert_str_eq(get_file(box.stdout_path), "1\n");
        else
            ck_assert_int_eq(error.status, STATUS_FAULT);
    }
    ck_assert(faults > 0 && ran);
    close_box();
}

START_TEST(a_file_that_cannot_be_opened_does_not_pass_for_a_missing_one)
{
    put_file("program", "#!/bin/sh\necho >answer\n");
    sh_ok("chmod +x program");
    open_box(NULL);
    run("");
    ck_assert_int_lt(box_open_result(&box, "missing"), 0);
    must(box_check_shortage(&error));
    limit_descriptors(0, 3);
    int answer = box_open_result(&box, "answer");
    limit_descriptors(0, 0);
    ck_assert(answer < 0 && !box_check_shortage(&error));
    close_box();

    limit_descriptors(0, 3);
    open_sandbox();
    limit_descriptors(0, 0);
    ck_assert(!box_open(&box, &sandbox, "another", &error));
    assert_contains(error.text, "Too many open files");
    sandbox_close(&sandbox);
}

START_TEST(a_pause_of_the_helper_does_not_count_toward_the_deadline)
{
    open_box("greedy.c");
    run("nap 0");
    request.limits.wall = 600 * MILLISECOND;
    start("nap 1100");
    usleep(100 * MILLISECOND);
    kill(box.busy->pid, SIGSTOP);
    usleep(900 * MILLISECOND);
    kill(box.busy->pid, SIGCONT);
    must(box_wait(&box, &result, &error));
    ck_assert_int_eq(result.stop, STOP_NONE);
    close_box();
}

START_TEST(threads_on_one_processor_are_seen_to_wait)
{
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    ck_assert(sched_setaffinity(0, sizeof one, &one) == 0);
    open_box("greedy.c");
    start("four-threads 1000");
    for (int tries = 0; box_time_queued(&box) < 100 * MILLISECOND; tries++) {
        ck_assert_int_lt(tries, 500);
        usleep(10 * MILLISECOND);
    }
    close_box();
}

START_TEST(the_paths_of_rules_stay_open_until_the_run_has_ended)
{
    put_file("data", "");
    sh_ok("cp /bin/cat program");
    open_box(NULL);
    request.reads = &(struct words){.items = (char *[]){"data", NULL}, .count = 1};
    start("");
    assert_contains(sh_ok("ls -l /proc/%d/fd/ 2>&1 || true", getpid()).out, "/data\n");
    must(box_wait(&box, &result, &error));
    assert_lacks(sh_ok("ls -l /proc/%d/fd/ 2>&1 || true", getpid()).out, "/data\n");
    close_box();
}

SUITE(box)
{
    tcase_add_test(tests, a_refused_call_is_named);
    tcase_add_test(tests, a_machine_that_closes_a_runs_memory_gives_no_verdict);
    tcase_add_test(tests, a_script_misses_no_file_when_a_background_job_ends);
    tcase_add_test(tests, only_limits_hold_where_a_container_has_the_listener);
    tcase_add_test(tests, ordinary_calls_work);
    tcase_add_test(tests, what_works_stays_within_the_limits);
    ADD_TABLE_TEST(tests, python_works_or_learns_what_was_refused, python_scripts);
#ifdef __x86_64__
    tcase_add_test(tests, a_foreign_call_in_any_thread_ends_the_run);
#endif
    tcase_add_test(tests, nothing_tells_a_run_where_the_pack_is);
    tcase_add_test(tests, a_staged_input_keeps_nothing_of_a_longer_one);
    tcase_add_loop_test(tests, a_lack_of_descriptors_gives_the_right_result_or_none, 0, 2);
    tcase_add_test(tests, a_file_that_cannot_be_opened_does_not_pass_for_a_missing_one);
    tcase_add_test(tests, a_pause_of_the_helper_does_not_count_toward_the_deadline);
    tcase_add_test(tests, threads_on_one_processor_are_seen_to_wait);
    tcase_add_test(tests, the_paths_of_rules_stay_open_until_the_run_has_ended);
}
