/* What the machine does to a run or a compiler is never the submission's verdict. */
#include "tests/judge/fixture.h"

#include <stdlib.h>
#include <unistd.h>

/* Runs the judge, and kills the first `count` processes below it that are called `sleep`, as a
 * kernel that is short of memory would. The command `before` precedes each kill. */
static struct outcome kill_sleepers(const char *judge, int count, const char *before)
{
    return sh("%s & judge=$! left=%d; "
              "below() { for id in $(cat /proc/$1/task/*/children 2>/dev/null); do "
              "  echo $id; below $id; done; }; "
              "while kill -0 $judge; do for id in $(below $judge); do "
              "  if [ $id != \"$last\" ] && grep -qsx sleep /proc/$id/comm; then "
              "    %s; kill -KILL $id; last=$id left=$((left - 1)); "
              "    if [ $left = 0 ]; then wait $judge; exit; fi; "
              "  fi; "
              "done; sleep 0.02; done; exit 9",
              judge, count, before);
}

static struct outcome judge_and_kill_a_sleeper(const char *submission)
{
    AUTO_FREE char *judge = xformat("assize judge -j1 pack %s", submission);
    return kill_sleepers(judge, 1, ":");
}

/* A language whose source is its own compiler, and whose programs all print 3. */
static void put_scripted_compiler(const char *compile_time, const char *source)
{
    AUTO_FREE char *here = getcwd(NULL, 0);
    AUTO_FREE char *table =
        xformat("own: {extensions: .own, compile: 'sh {source}', run: echo 3, compile_time: %s}\n",
                compile_time);
    setenv("XDG_CACHE_HOME", here, 1);
    put_file("assize/languages.yaml", table);
    put_file("class/pupil.own", source);
    put_pack(ROOMY_TIME, 1, "1 2\n", "3\n");
}

START_TEST(a_run_that_is_killed_from_outside_is_run_again)
{
    put_pack(ROOMY_TIME, 1, "\n", "\n");
    put_file("naps", "#!/bin/sh\necho\nexec sleep 3\n");
    ck_assert_int_eq(judge_and_kill_a_sleeper("naps").status, 0);
    put_file("quits", "#!/bin/sh\nkill -KILL $$\n");
    assert_verdict(judged("quits"), "RTE", "SIGKILL");
}

/* The judge sees a counter of the test's own in place of the kernel's. */
START_TEST(a_run_that_the_kernel_kills_each_time_gets_no_verdict)
{
    const char *unshare = getuid() ? "unshare -rm" : "unshare -m";
    const char *mount = "mount --bind counts /proc/vmstat";
    put_file("counts", "pgfault 9\noom_kill 4\n");
    if (sh("%s %s", unshare, mount).status != 0)
        skip_test("cannot mount a file in a namespace of its own");
    put_pack(ROOMY_TIME, 1, "\n", "\n");
    put_file("naps", "#!/bin/sh\necho\nexec sleep 3\n");
    AUTO_FREE char *judge =
        xformat("%s sh -c '%s && exec assize judge -j1 pack naps'", unshare, mount);
    struct outcome run = kill_sleepers(judge, 2, "printf '\\noom_kill %d' $((9 - left)) > counts");
    ck_assert_int_eq(run.status, 3);
    assert_contains(run.err, "this machine ran out of memory");
}
END_TEST

static const char *const slow_compilers[] = {
    "exec sleep 3",
    "sleep 3 && exit; echo 'gcc: fatal error: Killed signal terminated program cc1' >&2; exit 1",
    "sleep 3 && exit; echo 'collect2: fatal error: ld terminated with signal 9' >&2; exit 1",
};

START_TEST(a_compiler_that_is_killed_from_outside_is_run_again)
{
    put_scripted_compiler("15s", slow_compilers[_i]);
    ck_assert_int_eq(judge_and_kill_a_sleeper("class/pupil.own").status, 0);
}

static const char *const doomed_compilers[] = {"sleep 100", "kill -KILL $$"};

START_TEST(a_compiler_that_the_machine_never_lets_finish_is_our_fault)
{
    put_scripted_compiler("0.2s", doomed_compilers[_i]);
    assert_contains(sh_expect(3, "assize judge pack class/pupil.own").err, "short of memory");
    sh_expect(3, "assize grade pack --submissions class -o out");
    assert_lacks(sh("cat out/journal/*.journal").out, "refused");
}

/* AddressSanitizer reserves terabytes, so a harness that has it cannot start under these limits. */
static void need_small_address_space(void)
{
#ifdef __SANITIZE_ADDRESS__
    skip_test("it needs a build without AddressSanitizer");
#endif
}

static const struct {
    const char *limit, *name, *source;
} cramped[] = {
    {"-v 400000", "sparse.c",
     "#include <stdio.h>\nvolatile char a[1 << 30];\n"
     "int main(void) { return printf(\"%d\", a[9] + 3) < 0; }"},
    {"-d 400000", "reserves.cpp",
     "#include <cstdio>\nchar *volatile a;\n"
     "int main() { a = new char[1 << 30]; std::puts(\"3\"); }"},
    {"-v 1200000", "Main.java",
     "class Main { public static void main(String[] args) { System.out.println(3); } }"},
};

START_TEST(the_callers_limit_on_address_space_is_our_fault)
{
    need_small_address_space();
    put_pack(ROOMY_TIME, 1, "1 2\n", "3\n");
    put_file(cramped[_i].name, cramped[_i].source);
    sh_ok("ulimit -S %s; assize judge -j1 pack %s", cramped[_i].limit, cramped[_i].name);
    assert_contains(
        sh_expect(3, "ulimit %s; assize judge -j1 pack %s", cramped[_i].limit, cramped[_i].name)
            .err,
        "ulimit -H");
}

START_TEST(a_runtime_that_cannot_reserve_its_memory_is_our_fault)
{
    need_small_address_space();
    put_scripted_compiler("15s", "text");
    put_file("assize/languages.yaml",
             "own:\n  extensions: .own\n  hello: text\n  extra_memory: 16M\n  run: python3 -c "
             "'import mmap; mmap.mmap(-1, 8 << 30, mmap.MAP_PRIVATE, 0); print(3)'\n");
    assert_verdict(judged("class/pupil.own"), "AC", "");
    assert_contains(sh_expect(3, "ulimit -v 4000000; assize judge pack class/pupil.own").err,
                    "ulimit -Hv");
}

START_TEST(a_roomy_limit_on_address_space_changes_no_verdict)
{
    need_small_address_space();
    put_pack(ROOMY_TIME, 1, "1 2\n", "3\n");
    put_file("fails.c", "int main(void) { return 3; }");
    put_file("fails.py", "1 // 0");
    const char *table = sh_expect(1, "ulimit -v 4000000; assize judge pack fails.c fails.py").out;
    assert_contains(table, "exited with code 3");
    assert_contains(table, "ZeroDivisionError");
}

SUITE(machine)
{
    tcase_add_test(tests, a_run_that_is_killed_from_outside_is_run_again);
    tcase_add_test(tests, a_run_that_the_kernel_kills_each_time_gets_no_verdict);
    ADD_TABLE_TEST(tests, a_compiler_that_is_killed_from_outside_is_run_again, slow_compilers);
    ADD_TABLE_TEST(tests, a_compiler_that_the_machine_never_lets_finish_is_our_fault,
                   doomed_compilers);
    ADD_TABLE_TEST(tests, the_callers_limit_on_address_space_is_our_fault, cramped);
    tcase_add_test(tests, a_runtime_that_cannot_reserve_its_memory_is_our_fault);
    tcase_add_test(tests, a_roomy_limit_on_address_space_changes_no_verdict);
}
