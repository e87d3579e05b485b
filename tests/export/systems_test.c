/* What DOMjudge, Kilonova, CMS and testlib do in their own ways, on import and on export. */
#include "tests/export/exports.h"

#include "core/compare.h"
#include "core/pcg32.h"

static const char *const plain[3] = {"points: 20", "points: 30", "points: 50"};

static void put_printer(const char *path, const char *format)
{
    sh_ok("cat >%s <<'E'\n#!/bin/sh\nread n; printf '%s' $n\nE", path, format);
}

START_TEST(domjudge_gets_the_tolerance_in_problem_yaml)
{
    make_echo_pack("compare: {kind: tokens, absolute: 0.5}\nstatement: echo.c", plain);
    assert_contains(sh_ok("assize export pack --to domjudge -o out").err, "points: they are lost");
    const char *yaml = get_file("out/problem.yaml");
    assert_contains(yaml, "validator_flags: \"case_sensitive float_absolute_tolerance 0.5\"\n");
    assert_lacks(yaml, "scoring");
    sh_expect(1, "grep -r output_validator_flags out/data");
    ck_assert_str_eq(get_file("out/.timelimit"), "5\n");
    assert_contains(get_file("out/problem.txt"), "putchar");
    put_printer("near", "%s.4");
    put_printer("far", "%s.6");
    ck_assert_str_eq(score_lines("out", "near far"), "100\n0\n");
    sh_ok("cd pack; mv statement.c statement.pdf; sed -i s/statement.c/statement.pdf/ pack.yaml; "
          "assize export . --to domjudge -o ../out && test -f ../out/problem.pdf");
    assert_contains(sh_ok("assize export pack --to icpc-legacy -o out").err, "--to domjudge");
}

/* DOMjudge knows `validation` only as a whole string, and runs an interactor with no flags. */
START_TEST(domjudge_gets_programs_that_need_no_flags)
{
    static const char *const roles[][2] = {{"checker", "validation: custom\n"},
                                           {"interactor", "validation: custom interactive\n"}};
    need_program("python3");
    put_file("problem/rule.py", "import sys\nsys.exit(0 if sys.argv[4:] == ['a b'] else 1)\n");
    AUTO_FREE char *key = xformat("%s: {source: rule.py, args: \"'a b'\"}", roles[_i][0]);
    make_echo_pack(key, plain);
    sh_ok("assize export pack --to domjudge -o out");
    assert_contains(get_file("out/problem.yaml"), roles[_i][1]);
    assert_lacks(get_file("out/problem.yaml"), "validator_flags");
    sh_expect(42, "python3 out/output_validators/*/*.py problem/1.in problem/1.in ./ </dev/null");
}

START_TEST(the_ini_wins_over_timelimit)
{
    make_echo_pack("compare: tokens", plain);
    sh_ok(
        "assize export pack --to domjudge -o out && echo timelimit=7 >out/domjudge-problem.ini && "
        "assize export out --to domjudge -o again");
    ck_assert_str_eq(get_file("again/.timelimit"), "7\n");
}

START_TEST(domjudge_refuses_flags_that_differ_by_test)
{
    make_echo_pack("", plain);
    edit_file("pack/pack.yaml", "sample: true", "sample: true\n    compare: exact");
    assert_contains(sh_expect(2, "assize export pack --to domjudge -o out").err,
                    "checks all alike");
}

static void add_random_lines(struct pcg32 *random, bool with_blank_lines, struct buffer *text)
{
    static const char *const starts[] = {"", "", "", "", "", " ", "\t ", "\xEF\xBB\xBF"};
    static const char *const gaps[] = {" ", " ", " ", " ", "\t", "\r", "  ", "\n"};
    static const char *const ends[] = {"\n", " \n", "\r\n", "\n\n", "\n \n", "\r\n\r\n"};
    for (int line = 0; line < 2; line++) {
        buffer_format(text, "%s1", starts[pcg32_below(random, with_blank_lines ? 8 : 7)]);
        buffer_format(text, "%s2", gaps[pcg32_below(random, 8)]);
        buffer_add_text(text, ends[pcg32_below(random, with_blank_lines ? 6 : 3)]);
    }
}

START_TEST(strict_diff_is_gnu_diff)
{
    need_program("diff");
    struct pcg32 random;
    int same = 0;
    pcg32_seed(&random, 3, 1);
    for (int round = 0; round < 200; round++) {
        AUTO_BUFFER struct buffer got = {0};
        AUTO_BUFFER struct buffer due = {0};
        add_random_lines(&random, true, &got);
        add_random_lines(&random, false, &due);
        put_file("got", got.data);
        put_file("due", due.data);
        AUTO_FREE char *difference =
            compare_texts(&(struct comparison){.kind = COMPARE_STRICT_DIFF}, span_of(got.data),
                          span_of(due.data));
        ck_assert_msg(sh("diff -qBbEa got due").status == (difference != NULL), "'%s' against '%s'",
                      got.data, due.data);
        same += !difference;
    }
    ck_assert(same > 10 && same < 190);
}

START_TEST(kilonova_keeps_either_diff)
{
    make_echo_pack("", plain);
    put_printer("indents", " %s");
    assert_contains(sh_ok("assize export pack --to kilonova --memory 2G -o out").err,
                    "memory: 2048 MiB is lowered to 640 MiB");
    assert_contains(get_file("out/grader.properties"), "memory=640\n");
    ck_assert_str_eq(score_lines("out", "indents"), "100\n");
    sh_ok("assize export pack --to kilonova --compare strict-diff -o out && ! ls out/*/checker*");
    assert_contains(sh_expect(1, "assize judge out indents").out, "expected no blank at its start");
}

START_TEST(kilonova_sorts_unnumbered_names_as_text)
{
    put_file("k/grader.properties", "console_input=true\ngroups=0-1,2-9\nweights=30,70\n");
    sh_ok("cd k; for i in $(seq 10); do echo $i | tee test$i.in >test$i.ok; done");
    put_file("ones", "#!/bin/sh\nread n; case $n in 1*) echo $n; esac\n");
    ck_assert_str_eq(score_lines("k", "ones"), "30\n");
    assert_contains(sh("assize judge k ones").err, "numbers the tests from 0");
}

START_TEST(cms_compares_in_its_own_way)
{
    put_file("c/task.yaml", "name: c\ninfile: ''\noutfile: ''\n");
    put_file("c/input/input0.txt", "1\n");
    put_file("c/output/output0.txt", "1\r2\r\n");
    put_printer("blank", "%s 2\\n\\n");
    put_printer("break", "%s\\n2");
    put_printer("bom", "\\357\\273\\277%s 2");
    ck_assert_str_eq(score_lines("c", "blank break bom"), "100\n0\n0\n");
    const char *notes = sh_ok("assize export c --to cms -o out && ! test -e out/check").err;
    assert_contains(notes, "contest rules: the best submission counts");
    assert_contains(notes, "the results of no test");
}

/* CMS's loader lists sol/ for headers, and crashes without it. */
START_TEST(a_communication_task_has_a_sol_folder_for_cms)
{
    put_file(
        "pack/pack.yaml",
        "format: 1\nname: m\nmanager: m.py\ntests: [{name: a, input: a, answer: a, points: 1}]\n");
    put_file("pack/m.py", "print(1)\n");
    sh_ok("echo 1 >pack/a && assize export pack --to cms -o out && test -d out/sol");
    ck_assert_str_eq(score_lines("out", "/bin/true"), "1\n");
}

/* The other system would fail every program on such an answer. */
START_TEST(exported_tests_are_tidied)
{
    put_file("old/1-a.in", "1\r\n");
    put_file("old/1-a.ok", "\xEF\xBB\xBF"
                           "2\r\n");
    sh_ok("assize export old --to cms --compare white-diff -o out");
    ck_assert_str_eq(get_file("out/input/input0.txt"), "1\n");
    ck_assert_str_eq(get_file("out/output/output0.txt"), "2\n");
}

/* The first 102 names in text order are 000 to 100, and 1000. */
START_TEST(cms_counts_off_tests_in_text_order)
{
    put_file("c/task.yaml", _i ? "name: c\n"
                               : "name: c\nn_input: 1002\nscore_type: "
                                 "GroupMin\nscore_type_parameters: [[40, 102], [60, 900]]\n");
    sh_ok("cd c; mkdir input output gen; (echo '#ST: 40'; seq 102; echo '#ST: 60'; seq 900) "
          ">gen/GEN; "
          "for i in $(seq 0 1001); do echo $i >input/input$i.txt; echo >output/output$i.txt; done");
    sh_ok("assize export c --to cms -o out && ! test -e out/gen/GEN");
    assert_contains(get_file("out/task.yaml"), "[40, 102]");
    ck_assert_str_eq(get_file("out/input/input1000.txt"), "1000\n");
    assert_contains(sh("assize judge c /bin/true --group subtask-1 --json --io stdio").out,
                    "\"1000\"");
}

START_TEST(a_polygon_checker_is_told_the_group)
{
    put_file("p/problem.xml",
             "<problem><judging><testset name='tests'><input-path-pattern>%d</input-path-pattern>"
             "<answer-path-pattern>%d.a</answer-path-pattern><tests><test group='a' points='1'/>"
             "<test group='b' points='2'/></tests></testset></judging>"
             "<assets><checker><source path='check'/></checker></assets></problem>");
    put_file("p/check",
             "#!/bin/sh\n# checker.group()\nshift 3\n[ \"$*\" = '--testset tests --group b' ]\n");
    sh_ok("cd p; for f in 1 1.a 2 2.a; do echo 1 >$f; done");
    ck_assert_str_eq(verdict_lines("p", "/bin/true"), "2 WA AC\n");
    put_file("p/check", "#!/bin/sh\n[ $# = 3 ]\n");
    ck_assert_str_eq(verdict_lines("p", "/bin/true"), "3 AC AC\n");
}

SUITE(other_systems)
{
    tcase_add_test(tests, domjudge_gets_the_tolerance_in_problem_yaml);
    tcase_add_loop_test(tests, domjudge_gets_programs_that_need_no_flags, 0, 2);
    tcase_add_test(tests, the_ini_wins_over_timelimit);
    tcase_add_test(tests, domjudge_refuses_flags_that_differ_by_test);
    tcase_add_test(tests, strict_diff_is_gnu_diff);
    tcase_add_test(tests, kilonova_keeps_either_diff);
    tcase_add_test(tests, kilonova_sorts_unnumbered_names_as_text);
    tcase_add_test(tests, cms_compares_in_its_own_way);
    tcase_add_test(tests, a_communication_task_has_a_sol_folder_for_cms);
    tcase_add_test(tests, exported_tests_are_tidied);
    tcase_add_loop_test(tests, cms_counts_off_tests_in_text_order, 0, 2);
    tcase_add_test(tests, a_polygon_checker_is_told_the_group);
}
