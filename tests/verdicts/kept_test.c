#include "tests/contest/fixture.h"

#define TALKER "#!/bin/sh\nread n\necho \"read $n\" >&2\necho $((3 * n))\n"

START_TEST(a_test_leaves_its_four_files)
{
    put_doubling_pack("pack", "twice", 3, "");
    put_file("talker", TALKER);
    sh_expect(1, "assize judge pack talker --test t2 -o appeal/new --output 1M");
    ck_assert_str_eq(sh_ok("cd appeal/new && ls && cat t2.in t2.ok t2.out t2.err").out,
                     "t2.err\nt2.in\nt2.ok\nt2.out\n2\n4\n6\nread 2\n");
    put_file("broken.c", "wrong");
    sh_expect(1, "assize judge pack broken.c -o appeal/new");
    ck_assert_str_eq(sh_ok("ls appeal/new").out, "");
}
END_TEST

START_TEST(submissions_of_one_name_get_a_folder_each)
{
    put_doubling_pack("pack", "twice", 1, "");
    put_file("a/main", TALKER "exit 1\n");
    put_solution("b/main", 1, 0);
    sh_expect(1, "assize judge pack a/main b/main -o kept");
    ck_assert_str_eq(sh_ok("cat kept/1-main/t1.out kept/1-main/t1.err kept/2-main/t1.out").out,
                     "3\nread 1\n2\n");
}
END_TEST

START_TEST(the_tests_own_folder_is_refused)
{
    put_doubling_pack("pack", "twice", 1, "");
    put_file("talker", TALKER);
    assert_contains(sh_expect(2, "assize judge pack talker -o pack/.").err, "holds the files of");
    assert_contains(sh_expect(2, "assize judge pack talker -o talker").err, "is not a folder");
}
END_TEST

static const char *const types[] = {"interactive", "communication", "multi-pass"};

START_TEST(every_type_of_task_keeps_what_was_said)
{
    sh_ok("assize new task --type %s", types[_i]);
    sh_ok("assize judge ./task task/solver.c -o kept");
    sh_ok("for file in kept/*.in; do test -s $file && test -s ${file%%.in}.out && "
          "test -f ${file%%.in}.err || exit 1; done");
}
END_TEST

SUITE(kept)
{
    tcase_add_test(tests, a_test_leaves_its_four_files);
    tcase_add_test(tests, submissions_of_one_name_get_a_folder_each);
    tcase_add_test(tests, the_tests_own_folder_is_refused);
    ADD_TABLE_TEST(tests, every_type_of_task_keeps_what_was_said, types);
}
