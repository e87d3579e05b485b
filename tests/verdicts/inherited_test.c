/* A limit that assize inherits, or a full disk, gives the right verdict or none. */
#include "tests/verdicts/fixture.h"

#include <stdlib.h>
#include <unistd.h>

#define PLAIN_C "#include <stdio.h>\nint main(void) { puts(\"3\"); }\n"
#define PLAIN_PYTHON "import fractions\nprint(sum(map(int, input().split())))\n"
#define PLAIN_JAVA                                                                                 \
    "class Main { public static void main(String[] args) { System.out.println(3); } }\n"

/* Grades a right program, as `before` says. It gets AC, or no verdict and a message with `cause`.
 * Returns whether it got AC. */
static bool assert_right_or_none(const char *before, const char *cause)
{
    struct outcome graded = sh("%s " GRADE " -j2", before);
    if (graded.status == 0) {
        const char *verdict = text_at(graded_result(), "verdict");
        ck_assert_msg(strcmp(verdict, "AC") == 0, "%s after `%s`", verdict, before);
    } else {
        ck_assert_msg(graded.status == 3 && strstr(graded.err, cause),
                      "status %d after `%s`, where 3 and '%s' are due: %.2000s", graded.status,
                      before, cause, graded.err);
    }
    return graded.status == 0;
}

/* Each program is right within the pack's limits, and cannot be within the caller's. */
static const struct {
    const char *limit, *cause, *source;
} needy[] = {
    {"-s 8192", "ulimit -Hs",
     "#include <stdio.h>\n"
     "int dive(int n) { volatile char a[1000] = {3}; return n ? dive(n - 1) & a[0] : 3; }\n"
     "int main(void) { printf(\"%d\", dive(20000)); }\n"},
    {"-t 1", "ulimit -Ht",
     "#include <stdio.h>\n#include <time.h>\n"
     "int main(void) { while (clock() < 1.1 * CLOCKS_PER_SEC); puts(\"3\"); }\n"},
    {"-n 48", "ulimit -Hn",
     "#include <stdio.h>\n#include <unistd.h>\n"
     "int main(void) { for (int i = 0; i < 50; i++) if (dup(0) < 0) return 0; puts(\"3\"); }\n"},
    {"-f 8000", "ulimit -Hf",
     "#include <stdio.h>\nint main(void) { printf(\"3%*s\", 10 << 20, \"\"); }\n"},
#ifndef __SANITIZE_ADDRESS__
    {"-v 400000", "ulimit -Hv",
     "#include <stdio.h>\n#include <stdlib.h>\nchar *volatile a;\n"
     "int main(void) { a = malloc(500 << 20); puts(a ? \"3\" : \"0\"); }\n"},
#endif
};

START_TEST(a_hard_limit_gives_no_verdict_and_a_soft_one_is_lifted)
{
    put_sum(ROOMY_LIMITS, "c", needy[_i].source);
    assert_contains(sh_expect(3, "ulimit %s; " JUDGE " -j1", needy[_i].limit).err, needy[_i].cause);
    AUTO_FREE char *hard = xformat("ulimit %s;", needy[_i].limit);
    ck_assert(!assert_right_or_none(hard, needy[_i].cause));
    AUTO_FREE char *soft = xformat("ulimit -S %s; " GRADE, needy[_i].limit);
    assert_graded(soft, "AC");
}

START_TEST(a_runtime_that_catches_the_overflow_gets_no_verdict_either)
{
    need_program("fpc");
    put_sum(ROOMY_LIMITS, "pas",
            "function dive(n: longint): longint; var a: array[0..999] of byte;\n"
            "begin fillchar(a, 1000, 3); if n = 0 then dive := 3\n"
            "  else dive := dive(n - 1) and a[n mod 1000] end;\n"
            "begin writeln(dive(20000)) end.\n");
    assert_right_or_none("ulimit -s 8192;", "ulimit -Hs");
    assert_graded(GRADE, "AC");
}

START_TEST(doctor_names_the_limits_that_get_in_the_way)
{
    /* Doctor tries every language, and these are found missing at once. */
    put_file("assize/languages.yaml", "java: {compile: absent}\ncpp: {compile: absent}\n"
                                      "pascal: {compile: absent}\npython: {compile: absent}\n");
    const char *report = sh("ulimit -s 8192; ulimit -t 5; assize doctor").out;
    assert_contains(report, "Inherited limits");
    assert_contains(report, "ulimit -Hs");
    assert_contains(report, "ulimit -Ht");
    assert_contains(sh("ulimit -n 48; assize doctor 2>&1").out, "ulimit -Hn");
}

static const struct {
    const char *tool, *extension, *source;
} plain[] = {
    {"gcc", "c", PLAIN_C},
    {"python3", "py", PLAIN_PYTHON},
    {"javac", "java", PLAIN_JAVA},
    {"gcc", "c",
     "#include <pthread.h>\n#include <stdio.h>\n#include <unistd.h>\n"
     "void *rest(void *a) { pause(); return a; }\n"
     "int main(void) { pthread_t t; int made = 0;\n"
     "  for (int i = 0; i < 30; i++) made += !pthread_create(&t, 0, rest, 0);\n"
     "  printf(\"%d\", made / 10); }\n"},
};

/* Tries limits that rise until the program passes. A wrong result that an earlier one left in the
 * journal or among the builds would show under a later one. */
static void assert_never_wrong(const char *before, const char *cause)
{
    /* LeakSanitizer needs a process and descriptors of its own. */
    setenv("ASAN_OPTIONS", "exitcode=99:detect_leaks=0", 1);
    for (int limit = 16; limit <= 1000; limit += limit / 2) {
        AUTO_FREE char *limited = xformat("limit=%d; %s", limit, before);
        if (assert_right_or_none(limited, cause))
            return;
    }
    ck_abort_msg("no verdict under any limit");
}

START_TEST(few_descriptors_give_the_right_verdict_or_none)
{
    need_program(plain[_i].tool);
    put_sum(ROOMY_LIMITS, plain[_i].extension, plain[_i].source);
    assert_never_wrong("ulimit -n $limit;", "ulimit -Hn");
}

START_TEST(few_processes_give_the_right_verdict_or_none)
{
    /* The limit counts all of a user's threads, and does not bind root. */
    AUTO_FREE char *user =
        getuid() ? xstrdup("")
                 : xformat("XDG_CACHE_HOME=$PWD setpriv --reuid %d --regid %d --clear-groups",
                           70000 + getpid(), 70000 + getpid());
    need_program(plain[_i].tool);
    need_program("prlimit");
    put_sum(ROOMY_LIMITS, plain[_i].extension, plain[_i].source);
    if (*user && sh("chmod o+x .. && chmod -R a+rwX . && %s assize --version", user).status != 0)
        skip_test("it needs an ordinary user who can reach the build");
    AUTO_FREE char *before = xformat(
        "%s prlimit --nproc=$((limit + %s))", user,
        *user ? "0" : "$(find /proc/[0-9]*/task/* -maxdepth 0 -user $(id -u) 2>&- | wc -l)");
    assert_never_wrong(before, "ulimit -Hu");
}

#define FILLS_A_FILE                                                                               \
    "#include <stdio.h>\nchar a[6 << 20];\nint main(void) { FILE *f = fopen(\"notes\", \"w\");\n"  \
    "  int whole = f && fwrite(a, sizeof a, 1, f) && fclose(f) == 0;\n"

static const struct {
    const char *options, *source;
} crowded[] = {
    {"size=4M", FILLS_A_FILE "puts(whole ? \"3\" : \"0\"); }"},
    {"size=4M", FILLS_A_FILE "remove(\"notes\");\n"
                             "puts(whole ? \"3\" : \"0\"); }"},
    {"size=4M", FILLS_A_FILE "remove(\"notes\"); puts(\"3\"); return !whole; }"},
    {"size=4M", "#include <stdio.h>\nint main(void) { printf(\"%*d\", 6 << 20, 3); }"},
    /* The linker is the one that runs out. */
    {"size=256K", "/* not built yet */\n" PLAIN_C},
    {"nr_inodes=100",
     "#include <stdio.h>\nint main(void) { char name[9]; int made = 0;\n"
     "  for (int i = 0; i < 300; i++) { sprintf(name, \"%d\", i); FILE *f = fopen(name, \"w\");\n"
     "    made += f && fclose(f) == 0; }\n"
     "  for (int i = 0; i < 300; i++) { sprintf(name, \"%d\", i); remove(name); }\n"
     "  printf(\"%d\", made / 100); }"},
};

START_TEST(a_small_temporary_folder_gives_the_right_verdict_or_none)
{
    AUTO_FREE char *mount = xformat("mount -t tmpfs -o %s tmpfs small", crowded[_i].options);
    const char *unshare = getuid() ? "unshare -rm" : "unshare -m";
    if (sh("mkdir small && %s %s", unshare, mount).status != 0)
        skip_test("it needs a mount namespace of its own");
    put_sum(ROOMY_LIMITS, "c", crowded[_i].source);
    AUTO_FREE char *before =
        xformat("%s sh -c '%s && TMPDIR=$PWD/small exec \"$@\"' sh", unshare, mount);
    assert_right_or_none(before, "TMPDIR");
    assert_graded(GRADE, "AC");
}

SUITE(verdicts_inherited)
{
    ADD_TABLE_TEST(tests, a_hard_limit_gives_no_verdict_and_a_soft_one_is_lifted, needy);
    tcase_add_test(tests, a_runtime_that_catches_the_overflow_gets_no_verdict_either);
    tcase_add_test(tests, doctor_names_the_limits_that_get_in_the_way);
    ADD_TABLE_TEST(tests, few_descriptors_give_the_right_verdict_or_none, plain);
    ADD_TABLE_TEST(tests, few_processes_give_the_right_verdict_or_none, plain);
    ADD_TABLE_TEST(tests, a_small_temporary_folder_gives_the_right_verdict_or_none, crowded);
}
