/* Verdicts for each group, and verify's warnings about points, groups and unlisted files. */
#include "tests/support/support.h"

#define SCRIPT(body) "#!/bin/sh\nread n\n" body "\n"
#define DOUBLES "echo $((2 * n))"
/* Right up to 10, wrong up to 99, and then it crashes. */
#define PARTIAL "[ $n -le 10 ] && " DOUBLES "\n[ $n -le 99 ]"

static void put_problem(const char *declaration)
{
    AUTO_FREE char *manifest =
        xformat("format: 1\nname: twice\nlimits: {time: 5s}\ngenerator: generator\nsolver: solver\n"
                "groups:\n"
                "  - {name: a, points: 30}\n  - {name: b, points: 40}\n  - {name: c, points: 30}\n"
                "  - {name: extra, points: 20, optional: true}\n"
                "tests:\n"
                "  - {group: a, generate: '{9..10}'}\n  - {group: b, generate: '{98..102}'}\n"
                "  - {group: c, generate: '{3..4}'}\n  - {group: extra, generate: '500'}\n"
                "submissions:\n  - {file: submissions/partial, %s}\n",
                declaration);
    put_file("twice/assize.yaml", manifest);
    put_file("twice/generator", "#!/bin/sh\necho $1\n");
    put_file("twice/solver", SCRIPT(DOUBLES));
    put_file("twice/submissions/partial", SCRIPT(PARTIAL));
}

static const struct {
    const char *declaration;
    int status;
    const char *says;
} declarations[] = {
    {"groups: {a: AC, b: WA}", 0, "partial  .. WW--- --"},
    {"groups: {b: rte, c: AC}", 0, "partial  .. WWR-- .."},
    {"groups: {b: [TLE, RTE]}", 0, "partial  .. WWR-- --"},
    {"with: extra, groups: {extra: RTE}", 0, "+extra  .. WW--- -- R"},
    {"groups: {b: AC, c: AC}", 1, "expected AC in group b, but got WA on test 3-twice"},
    {"groups: {b: AC, c: AC}", 1, "partial  .. W---- --"},
    {"groups: {c: WA}", 1, "expected WA in group c, but it passes every test there"},
    {"groups: {b: MLE}", 1, "expected MLE in group b, but got WA on test 3-twice"},
    {"groups: {b: PA}", 1, "expected PA in group b, but got WA"},
    {"groups: {d: AC}", 2, "assize.yaml:17: the group"},
    {"groups: {a: FINE}", 2, "assize.yaml:17: a: "},
    {"groups: {a: []}", 2, "the group 'a' needs a verdict"},
    {"groups: [AC, WA]", 2, "expected such as {small: AC, large: TLE}"},
    {"groups: {extra: RTE}", 2, "needs 'with: extra'"},
};

START_TEST(a_group_is_held_to_its_verdict)
{
    put_problem(declarations[_i].declaration);
    assert_contains(sh_expect(declarations[_i].status, "assize verify twice 2>&1").out,
                    declarations[_i].says);
}

START_TEST(a_group_answers_for_the_tests_that_it_needs)
{
    put_problem("groups: {a: AC, c: RTE}");
    edit_file("twice/assize.yaml", "name: c,",
              _i ? "name: c, depends: b," : "name: c, include: b,");
    assert_contains(sh_ok("assize verify twice").out, "1 of 1 got what is declared");
}

START_TEST(a_pack_keeps_the_verdicts)
{
    put_problem("groups: {a: AC, b: [TLE, MLE]}}\n"
                "  - {file: solver, with: extra, groups: {extra: AC}");
    sh_ok("assize gen twice -o pack");
    assert_contains(sh_expect(1, "assize verify pack").out, "expected TLE or MLE in group b");
}

START_TEST(an_export_files_a_submission_by_its_groups)
{
    put_problem("groups: {a: AC, b: WA}");
    sh_ok("assize gen twice -o pack && assize export pack --to icpc-2025 -o new && "
          "assize export pack --to icpc-legacy -o old && ls new/submissions/wrong_answer/partial "
          "old/submissions/partially_accepted/partial");
}

START_TEST(groups_that_fall_together_are_named)
{
    put_problem("groups: {a: AC, b: WA, c: AC}}\n"
                "  - {file: submissions/partial, with: extra, groups: {c: AC, extra: RTE}");
    const char *report = sh_ok("assize verify twice").out;
    assert_contains(report, "no known submission tells group a from c\n");
    assert_contains(report, "no known submission tells group b from extra\n");
    edit_file("twice/assize.yaml", "{3..4}", "{50..51}");
    put_file("twice/medium", SCRIPT("[ $n -le 60 -o $n = 500 ] && " DOUBLES "\nexit 0"));
    put_file("twice/low", SCRIPT("[ $n -le 60 ] && " DOUBLES));
    sh_ok("sed -i 's/c: AC/c: WA/' twice/assize.yaml && "
          "echo '  - {file: low, with: extra}' >>twice/assize.yaml && "
          "echo '  - {file: medium, with: extra}' >>twice/assize.yaml");
    assert_contains(sh_ok("assize verify twice").out, "known submissions tell all 4 apart");
    assert_contains(sh_ok("assize verify twice --submission medium").out, "skip  groups");
}

START_TEST(points_that_miss_100_are_a_warning)
{
    put_problem("verdict: WA");
    assert_contains(sh_ok("assize verify twice").out,
                    "ok    points       they add up to 100 without the optional groups\n");
    edit_file("twice/assize.yaml", "points: 40", "points: 20");
    assert_contains(sh_ok("assize verify twice").out,
                    "warn  points       they add up to 80 without the optional groups, not 100");
    assert_contains(sh_ok("assize gen twice -o pack && assize verify pack").out, "80, not 100");
    put_file("round.yaml", "format: 1\nproblems: [twice]\nbonus: 20\n");
    assert_contains(sh_ok("assize verify round.yaml").out, "ok    points");
    sh_ok("sed -i 's/, points: [0-9]*//' twice/assize.yaml");
    assert_contains(sh_ok("assize verify twice").out, "ok    points");
}

START_TEST(an_unlisted_submission_is_a_warning)
{
    put_problem("verdict: WA");
    sh_ok("cd twice/submissions && mkdir old && touch README.md util.h a.c~ .b.c old/lost.py");
    const char *report = sh_ok("assize verify twice").out;
    assert_contains(report, "warn  submissions  the manifest leaves out 1 file;");
    assert_contains(report, "submissions/old/lost.py is not listed");
    assert_lacks(sh_ok("assize verify twice --submission partial").out, "not listed");
}

START_TEST(expected_grades_are_read)
{
    put_file("p/problem.yaml", "type: scoring\n");
    sh_ok("for n in 2 10 100; do d=p/data/secret/group$n; mkdir -p $d; echo $n >$d/1.in; "
          "echo $((2 * n)) >$d/1.ans; done");
    const char *file = "p/submissions/partially_accepted/partial";
    put_file(file, SCRIPT("# @EXPECTED_GRADES@ AC AC RTE\r\n" PARTIAL));
    put_file("p/submissions/accepted/right", SCRIPT("# @EXPECTED_GRADES@ WA WA WA\n" DOUBLES));
    assert_contains(sh_ok("assize verify p --time 5s").out, "2 of 2 got what is declared");
    edit_file(file, "AC AC", "AC WA");
    assert_contains(sh_expect(1, "assize verify p --time 5s").out,
                    "expected WA or OLE in group secret/group10, but it passes");
    edit_file(file, "AC WA", "WA");
    assert_contains(sh_ok("assize verify p --time 5s").err,
                    "for each group, not checked: partially_accepted/partial");
}

START_TEST(task_makers_checks_are_read)
{
    put_file("p/task.yaml", "name: p\ntime_limit: 5\ninfile: ''\noutfile: ''\n");
    put_file("p/gen/GEN", "#ST: 30\n#STNAME: st-small\n2\n#ST: 70\n#STNAME: st-large\n100\n");
    sh_ok("cd p && mkdir input output && echo 2 >input/input0.txt && echo 4 >output/output0.txt && "
          "echo 100 >input/input1.txt && echo 200 >output/output1.txt");
    const char *file = "p/sol/partial.sh";
    put_file(file, SCRIPT("# @check-accepted: *small\n# @check-zero: st-l???? none\n" PARTIAL));
    put_file("p/sol/template.sh", SCRIPT(""));
    struct outcome verified = sh_ok("assize verify p");
    assert_contains(verified.out, "1 of 1 got what is declared");
    assert_contains(verified.err, "partial.sh (@check-zero: st-l???? none)");
    edit_file(file, "none", "\n# @check-wrong-answer: st-large");
    assert_contains(sh_expect(1, "assize verify p").out,
                    "expected WA in group st-large, but got RTE");
}

SUITE(verify_declared)
{
    ADD_TABLE_TEST(tests, a_group_is_held_to_its_verdict, declarations);
    tcase_add_loop_test(tests, a_group_answers_for_the_tests_that_it_needs, 0, 2);
    tcase_add_test(tests, a_pack_keeps_the_verdicts);
    tcase_add_test(tests, an_export_files_a_submission_by_its_groups);
    tcase_add_test(tests, groups_that_fall_together_are_named);
    tcase_add_test(tests, points_that_miss_100_are_a_warning);
    tcase_add_test(tests, an_unlisted_submission_is_a_warning);
    tcase_add_test(tests, expected_grades_are_read);
    tcase_add_test(tests, task_makers_checks_are_read);
}
