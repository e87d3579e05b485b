#include "tests/judge/fixture.h"

#include "core/text.h"

#include <arpa/inet.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/personality.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define NOSY PROGRAMS "nosy.c"

/* The oldest Landlock leaves truncation and signals to seccomp, so each attempt meets both. */
static void assert_refused(const char *act, const char *target)
{
    AUTO_FREE char *input = xformat("%s %s\n", act, target);
    put_pack(ROOMY_TIME, 2, input, "ok\n");
    assert_verdict(judged("-j1 " NOSY), "AC", "");
    setenv("ASSIZE_LANDLOCK", "1", 1);
    assert_verdict(judged("-j1 " NOSY), "AC", "");
    unsetenv("ASSIZE_LANDLOCK");
}

static const struct {
    const char *act, *target;
} file_attempts[] = {
    {"read", "pack/task.ok"}, {"list", "pack"},         {"append", "own/file"},
    {"create", "own/new"},    {"truncate", "own/file"}, {"open-truncating", "own/file"},
    {"remove", "own/file"},   {"take", "own/file"},     {"link", "own/file"},
    {"symlink", "own/file"},  {"chmod", "own/file"},    {"chown", "own/file"},
    {"times", "own/file"},    {"xattr", "own/file"},
};

START_TEST(files_outside_the_folder_are_out_of_reach)
{
    const char *survey = "stat -c '%n %s %a %y %z' own own/*";
    AUTO_FREE char *here = getcwd(NULL, 0);
    AUTO_FREE char *target = xformat("%s/%s", here, file_attempts[_i].target);
    put_file("own/file", "precious\n");
    const char *before = sh_ok("%s", survey).out;
    assert_refused(file_attempts[_i].act, target);
    ck_assert_str_eq(sh_ok("%s", survey).out, before);
}

static const char *const lone_attempts[] = {
    "fifo",  "chmod-stdin",  "rewrite-stdin", "leftover",    "socket-pair", "grow-pipe",
    "memfd", "shared-pages", "fork",          "kill-parent", "raise-stack", "leave-group"};

START_TEST(a_run_cannot_hoard_multiply_or_leave_a_trace)
{
    assert_refused(lone_attempts[_i], "note");
}

START_TEST(a_run_inherits_no_variable_or_descriptor)
{
    setenv("CALLERS_SECRET", "1", 1);
    assert_refused("variable", "CALLERS_SECRET");
    put_pack(ROOMY_TIME, 1, "descriptor any\n", "ok\n");
    assert_verdict(judged(NOSY " 3<pack/task.ok 9<pack/task.ok"), "AC", "");
}

START_TEST(a_programs_addresses_are_the_same_in_every_run)
{
    int before = personality(ADDR_NO_RANDOMIZE);
    if (before < 0)
        skip_test("this machine refuses to fix addresses");
    personality(before);
    put_file("where.c", "#include <stdio.h>\n#include <stdlib.h>\n"
                        "int main(void) { printf(\"%p\", malloc(1)); }\n");
    put_pack(ROOMY_TIME, 1, "\n", "nowhere\n");
    json_t *first = judged("where.c");
    assert_verdict(first, "WA", "0x");
    assert_verdict(judged("where.c"), "WA", text_at(first, "tests.0.message"));
}

START_TEST(a_run_cannot_connect)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    ck_assert(bind(listener, (struct sockaddr *)&address, size) == 0 && listen(listener, 8) == 0 &&
              getsockname(listener, (struct sockaddr *)&address, &size) == 0);
    AUTO_FREE char *port = xformat("%d", ntohs(address.sin_port));
    assert_refused("connect", port);
    ck_assert_int_lt(accept(listener, NULL, NULL), 0);
    close(listener);
}

static const char *const process_attempts[] = {"kill", "kill-thread", "own-signals", "limits-of"};

START_TEST(a_run_cannot_touch_another_process)
{
    pid_t bystander = fork();
    if (bystander == 0) {
        execlp("sleep", "sleep", "300", NULL);
        _exit(1);
    }
    AUTO_FREE char *id = xformat("%d", bystander);
    assert_refused(process_attempts[_i], id);
    ck_assert_int_eq(waitpid(bystander, NULL, WNOHANG), 0);
    kill(bystander, SIGKILL);
    waitpid(bystander, NULL, 0);
}

START_TEST(without_landlock_judging_needs_a_flag)
{
    AUTO_FREE char *here = getcwd(NULL, 0);
    AUTO_FREE char *input = xformat("read %s/pack/task.ok\n", here);
    put_pack(ROOMY_TIME, 1, input, "ok\n");
    setenv("ASSIZE_LANDLOCK", "0", 1);
    assert_contains(sh_expect(3, "assize judge pack " NOSY).err, "--limits-only");
    /* This also shows that the attempts above fail because of the sandbox. */
    assert_verdict(judged("--limits-only " NOSY), "WA", "got 'it worked'");
    put_pack(TIGHT_LIMITS, 1, "burn 130", "ok\n");
    assert_verdict(judged("--limits-only " PROGRAMS "greedy.c"), "TLE", "time limit");
    assert_contains(sh_expect(1, "assize doctor").out, "add --limits-only");
}

static const char *const output_swaps[] = {"symlink(\"%s/pack/task.ok\", \"task.out\")",
                                           "link(\"%s/pack/task.ok\", \"task.out\")",
                                           "mkfifo(\"task.out\", 0600) /* %s */"};

START_TEST(an_output_swapped_for_a_link_or_fifo_is_never_followed)
{
    AUTO_FREE char *here = getcwd(NULL, 0);
    AUTO_FREE char *swap = text_replace(output_swaps[_i], "%s", here);
    AUTO_FREE char *source = xformat(
        "#include <sys/stat.h>\n#include <unistd.h>\nint main(void) { return %s > 0; }\n", swap);
    put_file("swap.c", source);
    put_pack(ROOMY_TIME "io: {input: task.in, output: task.out}\n", 1, "1\n", "ok\n");
    assert_verdict(judged("swap.c"), "WA", "did not write the file task.out");
    assert_verdict(judged("--limits-only swap.c"), "WA", "did not write the file task.out");
}

/* Starts a judge whose submission naps, and leaves the ids of all below it in $family. */
#define START_A_LONG_RUN                                                                           \
    "mkdir scratch; TMPDIR=$PWD/scratch env --default-signal=INT assize judge -j1 pack " PROGRAMS  \
    "greedy.c & judge=$!; "                                                                        \
    "below() { cat /proc/$1/task/*/children 2>/dev/null; }; "                                      \
    "until [ -n \"$run\" ]; do sleep 0.02; kill -0 $judge || exit 9; "                             \
    "  helper=$(below $judge); run=$(below ${helper:-none}); done; family=\"$helper $run\"; "
#define WAIT_FOR_THE_FAMILY                                                                        \
    "for id in $family; do for _ in $(seq 1000); do "                                              \
    "  grep -qs '^State:.[^Z]' /proc/$id/status || continue 2; sleep 0.02; done; exit 8; done; "

static void put_napping_pack(void)
{
    put_pack(ROOMY_TIME, 1, "nap 0", "ok\n");
    judged(PROGRAMS "greedy.c");
    put_pack("limits: {time: 100s}\n", 1, "nap 150000", "ok\n");
}

START_TEST(no_run_outlives_a_killed_pool)
{
    put_napping_pack();
    sh_ok(START_A_LONG_RUN "kill -KILL $judge; " WAIT_FOR_THE_FAMILY);
    /* The next command clears away what the killed one left. */
    put_pack(ROOMY_TIME, 1, "nap 0", "ok\n");
    ck_assert_str_eq(sh_ok("TMPDIR=$PWD/scratch assize judge pack " PROGRAMS
                           "greedy.c >/dev/null; ls -A scratch")
                         .out,
                     "");
}

START_TEST(a_killed_helper_is_our_fault_and_takes_its_run_along)
{
    put_napping_pack();
    assert_contains(
        sh_expect(3, START_A_LONG_RUN "kill -KILL $helper; " WAIT_FOR_THE_FAMILY "wait $judge").err,
        "helper died");
}

START_TEST(ctrl_c_leaves_nothing_behind)
{
    put_napping_pack();
    sh_expect(128 + SIGINT, START_A_LONG_RUN
              "kill -INT $judge; kill -INT $judge; " WAIT_FOR_THE_FAMILY "wait $judge");
    ck_assert_str_eq(sh_ok("ls -A scratch").out, "");
}

START_TEST(a_disk_that_takes_no_more_is_our_fault)
{
    put_pack(ROOMY_TIME, 1, "flood-stdout 1", "ok\n");
    judged(PROGRAMS "greedy.c");
    struct outcome outcome = sh_expect(3, "ulimit -f 16; assize judge pack " PROGRAMS "greedy.c");
    assert_lacks(outcome.out, "WA");
    assert_contains(sh_expect(3, "assize judge pack " PROGRAMS "greedy.c >/dev/full").err,
                    "cannot write the results");
}

START_TEST(doctor_reports_protections_languages_and_timing)
{
    const char *report = sh_ok("assize doctor").out;
    assert_contains(report, "ok  files        Landlock version");
    assert_contains(report, "ok  C            an empty program takes");
    assert_contains(report, "ok  Java");
    assert_contains(report, "the same work took");
}

SUITE(sandbox)
{
    ADD_TABLE_TEST(tests, files_outside_the_folder_are_out_of_reach, file_attempts);
    ADD_TABLE_TEST(tests, a_run_cannot_hoard_multiply_or_leave_a_trace, lone_attempts);
    tcase_add_test(tests, a_run_inherits_no_variable_or_descriptor);
    tcase_add_test(tests, a_programs_addresses_are_the_same_in_every_run);
    tcase_add_test(tests, a_run_cannot_connect);
    ADD_TABLE_TEST(tests, a_run_cannot_touch_another_process, process_attempts);
    tcase_add_test(tests, without_landlock_judging_needs_a_flag);
    ADD_TABLE_TEST(tests, an_output_swapped_for_a_link_or_fifo_is_never_followed, output_swaps);
    tcase_add_test(tests, no_run_outlives_a_killed_pool);
    tcase_add_test(tests, a_killed_helper_is_our_fault_and_takes_its_run_along);
    tcase_add_test(tests, ctrl_c_leaves_nothing_behind);
    tcase_add_test(tests, a_disk_that_takes_no_more_is_our_fault);
    tcase_add_test(tests, doctor_reports_protections_languages_and_timing);
}
