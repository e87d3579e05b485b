#include "tests/pack/summary.h"

START_TEST(an_olympiad_archive_is_read_and_the_rest_is_named)
{
    AUTO_TASK struct task task = {0};
    put_seed("bare/olympiad");
    expect_pack("sum", &task);
    ck_assert_str_eq(task.origin.format, "bare");
    ck_assert_str_eq(tests_summary(&task), "0-sum=0 1-sum=12.5 2-sum=7.5 10-sum=80");
    ck_assert_str_eq(task.tests[3].answer, "sum/10-sum.ok");
    ck_assert_int_eq(task.running.io, IO_EITHER);
    ck_assert_str_eq(task.running.output_name, "sum.out");
    const char *notes = notes_summary(&task);
    assert_contains(notes, "inputs with no answer, not judged: sum.in");
    assert_contains(notes, "not used: 10-sum.out");
    assert_contains(notes, "not used: notes.pdf");
    ck_assert_str_eq(task.origin.unused_checker, "verif.cpp");
    assert_contains(notes, "sharing the 80 points left of 100: 10-sum");
    assert_contains(notes, "1 s is assumed");
}
END_TEST

static const struct {
    const char *bundle, *tests, *input_name;
} layouts[] = {
    {"--- 9-joc6.in 9-joc6.ok 10-joc6.IN 10-joc6.OK\n", "9-joc6=50 10-joc6=50", "joc6.in"},
    {"--- joc6.9.in joc6.9.ok joc6.10.in joc6.10.ok\n", "joc6.9=50 joc6.10=50", "joc6.in"},
    {"--- grader_test1.in grader_test1.ok\n", "grader_test1=100", "sum.in"},
    {"--- 01.in 01.out 02.in 02.ans ._01.in\n", "01=50 02=50", NULL},
    {"--- 01 01.a\n", "01=100", NULL},
    {"--- 1.in.txt 1.out.txt\n", "1=100", NULL},
    {"--- coci.in.1 coci.out.1\n", "coci.1=100", "coci.in"},
    {"--- input/input0.txt output/output0.txt\n", "0=100", "input.txt"},
    {"--- 'input/a b.txt' 'output/a b.txt'\n", "a b=100", NULL},
    {"--- input.ab9 output.ab9 input.ab10 output.ab10 input.c\n", "ab9=50 ab10=50", "ab.in"},
    {"--- input.t_1_2 output.t_1_2 input.t_2_1 output.t_2_1\n", "t_1_2=50 t_2_1=50", "input.txt"},
    {"--- ab3-s1-0.in ab3-s1-0.ok ab3-s2-0.in ab3-s2-0.ok\n", "ab3-s1-0=50 ab3-s2-0=50", "ab3.in"},
    {"--- ab0-s1.in ab0-s1.ok ab1.in ab1.ok\n", "ab0-s1=50 ab1=50", "ab.in"},
    {"--- 1_ab_x.in 1_ab_x.ok 2_ab_y.in 2_ab_y.ok\n", "1_ab_x=50 2_ab_y=50", "ab.in"},
    {"--- group1-1.in group1-1.ok group2-1.in group2-1.ok\n", "group1-1=50 group2-1=50", NULL},
    {"--- input/1.in output/1.out\n", "1=100", NULL},
    {"--- teste/1-ab.in teste/1-ab.ok sources/a.c\n--- teste/teste.txt\n1 7\n", "1-ab=7", "ab.in"},
    {"--- a/b/1.in a/b/1.ok __MACOSX/a/x README\n", "1=100", NULL},
};

START_TEST(each_usual_layout_is_known)
{
    AUTO_TASK struct task task = {0};
    put_bundle(layouts[_i].bundle);
    expect_pack("sum", &task);
    ck_assert_str_eq(tests_summary(&task), layouts[_i].tests);
    ck_assert_pstr_eq(task.running.input_name, layouts[_i].input_name);
}
END_TEST

START_TEST(a_task_is_named_after_its_folder_in_any_alphabet)
{
    AUTO_TASK struct task task = {0};
    sh_ok("mkdir -p 'sumă 2/teste' && cd 'sumă 2/teste' && touch 1.in 1.ok");
    expect_pack("sumă 2/teste/", &task);
    ck_assert_str_eq(task.name, "sumă_2");
}
END_TEST

#define TWO_TESTS "--- 1-a.in 1-a.ok 2-a.in 2-a.ok\n"
static const char *const points_files[] = {
    "1 2.5\n2 10\n",
    "\xEF\xBB\xBF 01\t2,5 \r\n\r\n02\t10",
    "test,points\n1,2.5\n2,10\n",
    "1;2,5\n2;10\n;\nTotal;12,5\n",
    "2-a.in 10 # large\n1-a: 2.5\n",
    "\"1\",\"2,5\"\n\"2\",\"10\"\n",
};

START_TEST(points_are_read_however_they_were_saved)
{
    AUTO_TASK struct task task = {0};
    put_bundle(TWO_TESTS);
    put_file("sum/tests.txt", points_files[_i]);
    expect_pack("sum", &task);
    ck_assert_str_eq(tests_summary(&task), "1-a=2.5 2-a=10");
}
END_TEST

static const struct refusal refusals[] = {
    {TWO_TESTS "--- 3-a.in\n", "sum/3-a.in has no answer"},
    {TWO_TESTS "--- 0-a.ok\n", "sum/0-a.ok has no input"},
    {"--- a.in b.in\n", "a.in has no answer, nor has any other"},
    {TWO_TESTS "--- tests/1-a.in\n", "are inputs of the same test"},
    {TWO_TESTS "--- teste.txt\n1 5\n3 5\n", "teste.txt:2: there is no test 3"},
    {TWO_TESTS "--- teste.txt\n1 5\n1 5\n", "teste.txt:2: test 1 is listed twice"},
    {TWO_TESTS "--- teste.txt\n1 five\n", "teste.txt:1: expected a test and its points"},
    {TWO_TESTS "--- 1-b.in 1-b.ok\n--- teste.txt\n1 5\n", "may mean 1-a or 1-b"},
};

REFUSAL_TEST(what_would_change_a_score_is_refused, refusals)

SUITE(import_bare)
{
    tcase_add_test(tests, an_olympiad_archive_is_read_and_the_rest_is_named);
    ADD_TABLE_TEST(tests, each_usual_layout_is_known, layouts);
    tcase_add_test(tests, a_task_is_named_after_its_folder_in_any_alphabet);
    ADD_TABLE_TEST(tests, points_are_read_however_they_were_saved, points_files);
    ADD_TABLE_TEST(tests, what_would_change_a_score_is_refused, refusals);
}
