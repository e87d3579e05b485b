/* A stored result is reused only for the same bytes under the same conditions. */
#include "tests/verdicts/fixture.h"

#include <unistd.h>

START_TEST(a_result_without_confinement_is_not_reused)
{
    AUTO_FREE char *here = getcwd(NULL, 0);
    AUTO_FREE char *cheat = xformat("#!/bin/sh\nread a <%s/pack/task.ok\necho $a\n", here);
    put_sum(ROOMY_LIMITS, "sh", cheat);
    assert_graded(GRADE " --limits-only", "AC");
    assert_graded(GRADE, "WA");
}

START_TEST(a_result_under_another_stack_limit_is_not_reused)
{
    put_sum(ROOMY_LIMITS, "sh", "#!/bin/sh\nulimit -s >size\nread a <size\necho $((a / 2730))\n");
    int status = sh("ulimit -s 8192; " GRADE).status;
    ck_assert(status == 0 || status == 3);
    assert_graded(GRADE, "WA");
    assert_graded(GRADE " --stack 8M", "AC");
}

START_TEST(a_result_under_other_macros_is_not_reused)
{
    put_sum(ROOMY_LIMITS, "c",
            "#include <stdio.h>\nint main(void) {\n#ifdef RIGHT\nputs(\"3\");\n#endif\n}\n");
    assert_graded(GRADE, "WA");
    assert_graded(GRADE " --define RIGHT", "AC");
    assert_graded(GRADE " --define OTHER --forget", "WA");
    edit_file("pack/pack.yaml", "tests:", "defines: [RIGHT]\ntests:");
    assert_graded(GRADE " --forget", "AC");
}

START_TEST(a_compile_error_under_other_macros_is_not_reused)
{
    put_sum(ROOMY_LIMITS, "c", "#include <stdio.h>\nint main(void) { printf(\"%d\", 2 + ONE); }\n");
    assert_graded(GRADE, "CE");
    assert_graded(GRADE " --define ONE", "AC");
}

START_TEST(a_result_under_another_output_limit_is_not_reused)
{
    put_sum(ROOMY_LIMITS, "sh", "#!/bin/sh\nprintf '%9000d' 3\n");
    assert_graded(GRADE " --output-limit 4K", "OLE");
    assert_graded(GRADE " --forget", "AC");
}

#define EACH_FILE(pattern, edit) "for f in pack/" pattern "; do " edit "; done"

static const char *const changes[] = {
    "assize gen problem -o pack --seed 5",
    "assize gen problem -o other --seed 5 && cp other/*.in other/*.ok pack",
    EACH_FILE("*.in", "echo 7 7 >$f"),
    EACH_FILE("*.ok", "echo 7 >$f"),
    EACH_FILE("*.ok", "echo 7 >new && mv new $f"),
    /* The same size and date */
    EACH_FILE("*.ok", "tr 0-9 1-90 <$f >new && touch -r $f new && cp -p new $f"),
    "rm pack/*.ok",
};

START_TEST(a_pack_that_changes_during_grading_spoils_no_result)
{
    put_adding_problem(ROOMY_LIMITS);
    edit_file("problem/assize.yaml", "{generate: 1 2}", "{generate: '1 {seed}', count: 2}");
    put_file("class/pupil.sh", "#!/bin/sh\nread a b\necho $((a + b))\nexec sleep 0.2\n");
    sh_ok("assize gen problem -o pack && cp -r pack first");
    AUTO_FREE char *action =
        xformat("kill -STOP $assize; %s; done=$?; kill -CONT $assize; [ $done = 0 ]", changes[_i]);
    struct outcome graded = sh_meanwhile(GRADE " -j1", "sleep", action);
    if (graded.status == 0)
        ck_assert_str_eq(text_at(graded_result(), "verdict"), "AC");
    else
        ck_assert_msg(graded.status == 3, "status %d: %s", graded.status, graded.err);
    assert_graded("rm -r pack && mv first pack && " GRADE " -j3", "AC");
}

START_TEST(a_wrong_answer_gains_nothing_from_a_passing_change)
{
    put_sum(ROOMY_LIMITS, "sh", "#!/bin/sh\necho 7\nexec sleep 0.5\n");
    sh_meanwhile(GRADE, "sleep", "echo 7 >pack/task.ok");
    assert_graded("echo 3 >pack/task.ok && " GRADE, "WA");
}

START_TEST(a_submission_that_changes_during_grading_spoils_no_result)
{
    put_sum(ROOMY_LIMITS, "sh", "#!/bin/sh\necho 3\nexec sleep 0.3\n");
    for (int i = 1; i <= 4; i++)
        sh_ok("printf '#!/bin/sh\\necho 3 # %d\\nexec sleep 0.1\\n' >class/pupil-%d.sh", i, i);
    sh_ok("cp -r class first");
    sh_meanwhile(GRADE " -j1", "sleep", "for f in class/*; do echo '#!/bin/sh' >$f; done");
    sh_ok("cp first/* class && " GRADE " -j4");
    ck_assert_double_eq(number_at(scoreboard(), "contestants.4.total"), 1);
}

SUITE(verdicts_reuse)
{
    tcase_add_test(tests, a_result_without_confinement_is_not_reused);
    tcase_add_test(tests, a_result_under_another_stack_limit_is_not_reused);
    tcase_add_test(tests, a_result_under_other_macros_is_not_reused);
    tcase_add_test(tests, a_compile_error_under_other_macros_is_not_reused);
    tcase_add_test(tests, a_result_under_another_output_limit_is_not_reused);
    ADD_TABLE_TEST(tests, a_pack_that_changes_during_grading_spoils_no_result, changes);
    tcase_add_test(tests, a_wrong_answer_gains_nothing_from_a_passing_change);
    tcase_add_test(tests, a_submission_that_changes_during_grading_spoils_no_result);
}
