/* No run can learn anything of the answers, under any command. */
#include "tests/verdicts/fixture.h"

#include "core/text.h"

#include <stdlib.h>
#include <unistd.h>

static const char *const commands[] = {
    "assize judge hidden-pack class/pupil.c",
    "assize judge hidden-pack class/pupil.c --io either --io-names task.in,task.out",
    "cd hidden-pack && assize judge . ../class/pupil.c",
    "assize grade hidden-pack --submissions class -o out",
    "assize verify hidden-pack",
    "assize verify hidden-problem",
    "assize stress hidden-problem class/pupil.c --inputs 2",
};

START_TEST(a_run_finds_neither_the_pack_nor_an_answer)
{
    put_adding_problem(ROOMY_LIMITS "submissions: [{file: seeker.c, verdict: AC}]\n");
    edit_file("problem/solver", "echo", "printf '%776d\\n'");
    sh_ok("mv problem hidden-problem && mkdir class && cp " VERDICT_PROGRAMS "seeker.c "
          "hidden-problem && cp hidden-problem/seeker.c class/pupil.c && "
          "assize gen hidden-problem -o hidden-pack");
    ck_assert_uint_eq(strlen(get_file("hidden-pack/1-task.ok")), 777);
    sh_ok("%s -j1", commands[_i]);
    if (strstr(commands[_i], "grade"))
        ck_assert_str_eq(text_at(graded_result(), "verdict"), "AC");
}

START_TEST(a_run_does_not_find_a_bare_folder_of_tests)
{
    sh_ok("mkdir hidden && echo 1 2 >hidden/1.in && printf '%%776d\\n' 3 >hidden/1.ok && "
          "cp " VERDICT_PROGRAMS "seeker.c . && assize judge hidden seeker.c");
}

#define PROBER VERDICT_PROGRAMS "prober.c"

static void put_probing_pack(const char *act)
{
    AUTO_FREE char *here = getcwd(NULL, 0);
    AUTO_FREE char *input = xformat("%s %s/secret\n", act, here);
    sh_ok("mkdir -p secret/inner && echo 1 >secret/there && ln -sf there secret/link");
    put_pack(ROOMY_LIMITS, 1, input, "ok\n");
}

/* The act, and how many threads the run has. */
static const char *const probes[] = {"compare 1", "compare 2", "race 1", "own-files 1",
                                     "own-files 2"};

START_TEST(only_the_files_that_a_run_may_use_exist_for_it)
{
    put_probing_pack(probes[_i]);
    assert_verdict(judged(PROBER), "AC", "");
    if (!strstr(probes[_i], "race"))
        assert_verdict(judged("--allow-fork " PROBER), "AC", "");
    setenv("ASSIZE_LANDLOCK", "1", 1);
    assert_verdict(judged(PROBER), "AC", "");
}

START_TEST(the_probes_do_find_files_outside_the_sandbox)
{
    put_probing_pack("compare 1");
    setenv("ASSIZE_LANDLOCK", "0", 1);
    assert_verdict(judged("--limits-only " PROBER), "RTE", "learned of");
}

static const char *const probing_sources[] = {
    "#if __has_include(\"%s/secret/there\")\n#error found\n#endif\nint main(void) {}\n",
    "#include \"%s/secret/there\"\n",
    "__asm__(\".incbin \\\"%s/secret/there\\\"\");\nint main(void) {}\n",
};

START_TEST(a_compiler_says_the_same_whether_or_not_a_hidden_file_exists)
{
    AUTO_FREE char *here = getcwd(NULL, 0);
    AUTO_FREE char *source = text_replace(probing_sources[_i], "%s", here);
    put_file("probe.c", source);
    put_pack(ROOMY_LIMITS, 1, "\n", "\n");
    json_t *without = judged("probe.c");
    put_file("secret/there", "int main(void) {}\n");
    AUTO_FREE char *cache = xformat("%s/other-cache", here);
    setenv("XDG_CACHE_HOME", cache, 1);
    json_t *with = judged("probe.c");
    ck_assert_str_eq(text_at(with, "verdict"), _i == 0 ? "AC" : "CE");
    ck_assert_str_eq(text_at(without, "verdict"), text_at(with, "verdict"));
    if (_i > 0)
        ck_assert_str_eq(text_at(without, "message"), text_at(with, "message"));
}

SUITE(verdicts_secrecy)
{
    ADD_TABLE_TEST(tests, only_the_files_that_a_run_may_use_exist_for_it, probes);
    tcase_add_test(tests, the_probes_do_find_files_outside_the_sandbox);
    ADD_TABLE_TEST(tests, a_compiler_says_the_same_whether_or_not_a_hidden_file_exists,
                   probing_sources);
    ADD_TABLE_TEST(tests, a_run_finds_neither_the_pack_nor_an_answer, commands);
    tcase_add_test(tests, a_run_does_not_find_a_bare_folder_of_tests);
}
