/* No run can learn where the answers are, under any command. */
#include "tests/verdicts/fixture.h"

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

SUITE(verdicts_secrecy)
{
    ADD_TABLE_TEST(tests, a_run_finds_neither_the_pack_nor_an_answer, commands);
    tcase_add_test(tests, a_run_does_not_find_a_bare_folder_of_tests);
}
