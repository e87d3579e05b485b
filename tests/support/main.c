/* Runs the suite of the test file that its argument names, or else all suites. CK_RUN_SUITE=NAME
 * selects one by name. The exit statuses are those of Automake's test driver. */
#include "tests/support/support.h"

#include "core/folder.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

/* Far above any test's need: it only ends a hang. */
enum { TEST_TIMEOUT_SECONDS = 600 };
enum { EXIT_SKIPPED = 77, EXIT_BROKEN = 99 };

static struct suite_entry {
    const char *name;
    const char *file;
    void (*add)(TCase *);
} * entries;
static size_t entry_count;

static struct temp_folder root;
/* Shared with the process of each test. */
static int *skipped;

static void enter_empty_folder(void)
{
    AUTO_FREE char *folder = xformat("%s/test-XXXXXX", root.path);
    ck_assert_ptr_nonnull(mkdtemp(folder));
    ck_assert_int_eq(chdir(folder), 0);
    setenv("XDG_CONFIG_HOME", folder, 1);
}

static void leave_folder(void)
{
    AUTO_FREE char *folder = getcwd(NULL, 0);
    support_release();
    if (folder && strncmp(folder, root.path, strlen(root.path)) == 0 && chdir("/") == 0)
        folder_remove(folder);
}

/* Check knows no skips, so the test passes there and is taken off that count. */
void skip_test(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    char *why = xvformat(format, values);
    va_end(values);
    dprintf(STDOUT_FILENO, "SKIP %s: %s\n", tcase_name(), why);
    ++*skipped;
    leave_folder();
    _exit(0);
}

void support_register(const char *name, const char *file, void (*add)(TCase *))
{
    entries = xrealloc(entries, entry_count + 1, sizeof *entries);
    entries[entry_count++] = (struct suite_entry){name, file, add};
}

static Suite *make_suite(const struct suite_entry *entry)
{
    Suite *suite = suite_create(entry->name);
    TCase *tests = tcase_create(entry->name);
    tcase_set_timeout(tests, TEST_TIMEOUT_SECONDS);
    tcase_add_checked_fixture(tests, enter_empty_folder, leave_folder);
    entry->add(tests);
    suite_add_tcase(suite, tests);
    return suite;
}

/* A test file's path from the top of the source tree. */
static const char *tree_path(const char *path)
{
    const char *last = path;
    for (const char *found = path; (found = strstr(found, "/tests/")); found++)
        last = found + 1;
    return last;
}

static SRunner *make_runner(const char *file)
{
    SRunner *runner = srunner_create(NULL);
    for (size_t i = 0; i < entry_count; i++)
        if (!file || strcmp(tree_path(file), tree_path(entries[i].file)) == 0)
            srunner_add_suite(runner, make_suite(&entries[i]));
    return runner;
}

static void set_environment(void)
{
    AUTO_FREE char *path = xformat("%s:%s", getenv("BUILD"), getenv("PATH"));
    const char *cache = getenv("TEST_CACHE");
    setenv("PATH", path, 1);
    /* Else every export to CMS would start Chromium. */
    setenv("ASSIZE_BROWSER", "none", 1);
    setenv("XDG_CACHE_HOME", cache && *cache ? cache : root.path, 1);
    /* Sanitizers exit with 1 by default, which would pass for a finding. */
    setenv("ASAN_OPTIONS", "exitcode=99", 1);
    setenv("UBSAN_OPTIONS", "exitcode=99", 1);
    /* A test's own make is no part of the one that started it. */
    unsetenv("MAKEFLAGS");
    unsetenv("MFLAGS");
    unsetenv("MAKELEVEL");
}

int main(int argc, char **argv)
{
    struct error error;
    if (!getenv("BUILD") || !getenv("SOURCE")) {
        fputs("run the tests with `make check`\n", stderr);
        return EXIT_BROKEN;
    }
    if (!temp_folder_make(&root, "/tmp", "assize-tests-", &error)) {
        fprintf(stderr, "%s\n", error.text);
        return EXIT_BROKEN;
    }
    skipped =
        mmap(NULL, sizeof *skipped, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    set_environment();
    check_set_max_msg_size(32768);

    SRunner *runner = make_runner(argc > 1 ? argv[1] : NULL);
    srunner_run_all(runner, CK_ENV);
    int ran = srunner_ntests_run(runner);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    temp_folder_remove(&root);
    if (ran == 0) {
        fputs("no suite matches, so no test was run\n", stderr);
        return EXIT_BROKEN;
    }
    struct rusage used;
    getrusage(RUSAGE_CHILDREN, &used);
    printf("CPU time: %ld s\n", (long)(used.ru_utime.tv_sec + used.ru_stime.tv_sec));
    printf("%d passed, %d failed, %d skipped\n", ran - failed - *skipped, failed, *skipped);
    return failed > 0 ? EXIT_FAILURE : *skipped == ran ? EXIT_SKIPPED : EXIT_SUCCESS;
}
