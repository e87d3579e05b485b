#include "core/file.h"
#include "core/folder.h"
#include "tests/support/support.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static void assert_tree(const char *folder, unsigned options, const char *expected)
{
    AUTO_WORDS struct words names = {0};
    struct error error;
    ck_assert(folder_list_tree(folder, options, &names, &error));
    AUTO_FREE char *joined = words_join(&names, " ");
    ck_assert_str_eq(joined, expected);
}

START_TEST(trees_are_listed_and_copied_as_the_options_say)
{
    struct error error;
    sh_ok("mkdir -p a/in a/__pycache__ && touch a/.hidden a/in/10 a/in/2 && chmod +x a/in/2 && "
          "ln -s in a/link");
    assert_tree("a", 0, ".hidden __pycache__ in in/2 in/10 link");
    ck_assert(folder_copy("a", "b", TREE_SKIP_HIDDEN, &error));
    assert_tree("b", 0, "in in/2 in/10 link link/2 link/10");
    ck_assert(has_run_bit("b/in/2") && !has_run_bit("b/in/10"));
    ck_assert(folder_copy("a/.hidden", "c", TREE_ALL_EXECUTABLE, &error) && has_run_bit("c"));
    sh_ok("ln -s . a/in/loop");
    ck_assert(!folder_copy("a", "d", 0, &error));
    assert_contains(error.text, "more than 16 deep");
}

/* Returns the path of a temporary folder whose owner was killed. The caller frees it. */
static char *abandon(const char *parent, const char *prefix)
{
    int status = 0;
    pid_t child = fork();
    if (child == 0) {
        struct temp_folder folder;
        struct error error;
        if (temp_folder_make(&folder, parent, prefix, &error))
            file_write("abandoned", folder.path, strlen(folder.path), &error);
        raise(SIGKILL);
    }
    ck_assert(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
    return xstrdup(get_file("abandoned"));
}

/* Where a command was killed, the prefix of its folder, and the next command. */
static const char *const leftovers[][3] = {
    {"tmp", "assize-run-", "judge pack echo.py"},
    {"tmp", "assize-zip-", "judge pack echo.py"},
    {"tmp", "assize-checker-", "judge pack echo.py"},
    {"/var/tmp", "assize-run-", "judge pack echo.py"},
    {"out", ".assize-gen-", "new out/sum"},
    {"out", ".assize-swap-", "export pack --to cms -o out/sum.zip"},
    {"out", ".assize-export-", "gen problem -o out/sum"},
    {"out", ".assize-new-", "export pack --to cms -o out/sum"},
};

START_TEST(the_next_command_removes_what_a_killed_one_left)
{
    const char *const *row = leftovers[_i];
    put_file("echo.py", "print(input())\n");
    put_file("problem/assize.yaml", "format: 1\nname: sum\ntests: [{file: a, answer: a}]\n");
    sh_ok("mkdir tmp out pack && echo 1 | tee pack/1.in pack/1.ok problem/a");
    AUTO_FREE char *left = abandon(row[0], row[1]);
    /* Any command on the machine may sweep a shared place first. */
    ck_assert(row[0][0] == '/' || is_folder(left));
    sh_ok("TMPDIR=$PWD/tmp assize %s", row[2]);
    ck_assert(!is_folder(left));
    ck_assert_str_eq(sh_ok("find tmp out -name 'assize-*-*' -o -name '.assize-*'").out, "");
}

START_TEST(a_sweep_spares_live_folders_and_the_users_own)
{
    AUTO_TEMP_FOLDER struct temp_folder live = {0};
    struct error error;
    sh_ok("mkdir -p tmp/assize-run-backup && mkdir -m 1777 tmp/assize-run-shared && "
          "mkdir -m 1700 tmp/assize- tmp/assize-problems tmp/other-abcdef");
    ck_assert(temp_folder_make(&live, "tmp", "assize-run-", &error));
    temp_folders_sweep("tmp", NULL);
    ck_assert_str_eq(sh_ok("ls tmp | wc -l").out, "6\n");
}

START_TEST(a_half_written_file_is_used_up_by_the_next_writer)
{
    struct error error;
    put_file("out/file.assize.partial", "a longer text, cut sh");
    ck_assert(file_replace("out/file", "new", 3, &error));
    ck_assert_str_eq(get_file("out/file"), "new");
    assert_tree("out", 0, "file");
}

START_TEST(writers_of_one_file_take_turns)
{
    static const char *const texts[] = {"short", "a longer text"};
    struct error error;
    int status = 0;
    pid_t child = fork();
    const char *text = texts[child == 0];
    bool whole = true;
    for (int i = 0; whole && i < 200; i++) {
        AUTO_BUFFER struct buffer read = {0};
        whole = file_replace("file", text, strlen(text), &error) &&
                file_read("file", KIB, &read, &error) &&
                (strcmp(read.data, texts[0]) == 0 || strcmp(read.data, texts[1]) == 0);
    }
    if (child == 0)
        _exit(!whole);
    ck_assert(waitpid(child, &status, 0) == child && status == 0 && whole);
}

SUITE(folder)
{
    tcase_add_test(tests, trees_are_listed_and_copied_as_the_options_say);
    ADD_TABLE_TEST(tests, the_next_command_removes_what_a_killed_one_left, leftovers);
    tcase_add_test(tests, a_sweep_spares_live_folders_and_the_users_own);
    tcase_add_test(tests, a_half_written_file_is_used_up_by_the_next_writer);
    tcase_add_test(tests, writers_of_one_file_take_turns);
}
