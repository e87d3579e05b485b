#include "tests/support/support.h"

#include "core/folder.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Far above any test's need: it only ends a hang. */
enum { TEST_TIMEOUT_SECONDS = 600 };

static SRunner *runner;
static struct temp_folder root;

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

void support_register(const char *name, void (*add)(TCase *))
{
    Suite *suite = suite_create(name);
    TCase *tests = tcase_create(name);
    tcase_set_timeout(tests, TEST_TIMEOUT_SECONDS);
    tcase_add_checked_fixture(tests, enter_empty_folder, leave_folder);
    add(tests);
    suite_add_tcase(suite, tests);
    if (!runner)
        runner = srunner_create(NULL);
    srunner_add_suite(runner, suite);
}

int main(void)
{
    struct error error;
    if (!getenv("BUILD") || !getenv("SOURCE")) {
        fputs("run the tests with `make check`\n", stderr);
        return 2;
    }
    if (!temp_folder_make(&root, "/tmp", "assize-tests-", &error)) {
        fprintf(stderr, "%s\n", error.text);
        return 2;
    }
    AUTO_FREE char *path = xformat("%s:%s", getenv("BUILD"), getenv("PATH"));
    setenv("PATH", path, 1);
    setenv("XDG_CACHE_HOME", root.path, 1);
    /* Sanitizers exit with 1 by default, which would pass for a finding. */
    setenv("ASAN_OPTIONS", "exitcode=99", 1);
    setenv("UBSAN_OPTIONS", "exitcode=99", 1);
    check_set_max_msg_size(32768);

    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    int passed = srunner_ntests_run(runner) - failed;
    srunner_free(runner);
    temp_folder_remove(&root);
    printf("%d passed, %d failed\n", passed, failed);
    return failed > 0 || passed == 0;
}
