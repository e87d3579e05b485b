#include "tests/author/problem.h"

#include <expat.h>

static const struct {
    const char *file, *from, *to;
    const char *check, *cause;
} breakages[] = {
    {"solver.c", "best = LLONG_MIN", "best = -1", "FAIL  oracle",
     "The input:\n        1\n        -"},
    {"solver.c", "ending_here > 0", "ending_here > 5", "FAIL  tests",
     "the solver disagrees with the answer in runs/sample.ok"},
    {"solver.c", "    while (",
     "    static volatile char waste[80 << 20];\n"
     "    for (int i = 0; i < 80 << 20; i += 4096)\n        waste[i] = 1;\n    while (",
     "FAIL  reference", "test 0-runs: MLE"},
    {"generator.c", "strtoull(argv[4], NULL, 10)", "({ long time(long *); time(0); })",
     "FAIL  generator", "does it use the clock"},
    {"submissions/empty_run.c", "sum = sum + value > 0 ? sum + value : 0;",
     "sum = (sum > 0 ? sum : 0) + value, best = i ? best : value;", "FAIL  submissions",
     "empty_run.c: expected WA, but it passes every test"},
    {"submissions/prefix_sums.c", "lowest = 0", "lowest = 1", "FAIL  submissions",
     "prefix_sums.c: expected AC, but got WA on test 1-runs"},
    {"submissions/prefix_sums.c", "int main", "int main int", "FAIL  submissions",
     "expected AC, but got CE"},
    {"assize.yaml", "score: 70", "score: 60", "FAIL  submissions",
     "expected 60 points, but got 70"},
    {"assize.yaml", "verdict: WA, score: 70", "permitted: [AC, TLE]", "FAIL  submissions",
     "expected AC or TLE, but got WA on test 1-runs"},
    {"assize.yaml", "verdict: WA, score: 70", "required: RTE", "FAIL  submissions",
     "expected RTE on some test"},
    {"assize.yaml", "--max-n 100}", "--max-n 99}", "FAIL  tests", "illegal in group small"},
    {"invalid/too_few.in", "3", "2", "FAIL  validator", "runs/invalid/too_few.in was accepted"},
    {"validator.c", "exit(1)", "abort()", "FAIL  validator", "the validator runs/validator.c"},
};

START_TEST(a_breakage_fails_and_is_named)
{
    new_runs();
    AUTO_FREE char *path = xformat("runs/%s", breakages[_i].file);
    edit_file(path, breakages[_i].from, breakages[_i].to);
    const char *report = sh_expect(1, "assize verify runs").out;
    assert_contains(report, breakages[_i].check);
    assert_contains(report, breakages[_i].cause);
    assert_contains(report, "runs FAILED");
}
END_TEST

START_TEST(a_careless_checker_fails)
{
    new_runs();
    edit_manifest("# checker: checker.cpp", "checker: checker.c");
    put_file("runs/checker.c", "#include <stdio.h>\n"
                               "int main(int argc, char **argv)\n{\n"
                               "    long long got, want;\n"
                               "    fscanf(fopen(argv[3], \"r\"), \"%lld\", &want);\n"
                               "    return fscanf(fopen(argv[2], \"r\"), \"%lld\", &got) == 1 &&\n"
                               "           got != want;\n}\n");
    const char *report = sh_expect(1, "assize verify runs").out;
    assert_contains(report, "test 0-runs: empty output gets AC");
    assert_contains(report, "test 0-runs: padded output gets AC");
}
END_TEST

START_TEST(a_changed_answer_file_is_named)
{
    sh_ok("assize gen joc6 -o pack && echo 1 >>pack/7-joc6.ok && rm pack/9-joc6.in");
    const char *report = sh_expect(1, "assize verify pack").out;
    assert_contains(report, "pack/7-joc6.ok has changed");
    assert_contains(report, "pack/9-joc6.in");
}
END_TEST

START_TEST(a_bundled_pack_meets_todays_reference)
{
    sh_ok(
        "assize gen joc6 -o pack && cd pack && old=$(sha256sum <7-joc6.ok) && echo 1 >7-joc6.ok && "
        "new=$(sha256sum <7-joc6.ok) && sed -i -e \"s/${old%%%% *}/${new%%%% *}/\" "
        "-e '/^submissions:/,/^tests:/{/^tests:/!d}' pack.yaml && echo broken >programs/solver.c");
    const char *report = sh_expect(1, "assize verify pack").out;
    assert_contains(report, "FAIL  reference    today's solver");
    assert_contains(report, "WA against 7-joc6.ok");
    assert_contains(report, "ok    generator");
}
END_TEST

START_TEST(a_pack_stands_alone_or_meets_a_problem)
{
    new_runs();
    sh_ok("assize gen runs -o pack && mv runs moved && sed -i 's/$/\\r/' pack/3-runs.*");
    assert_contains(sh_ok("assize verify pack").out, "runs passed: 13 ok");
    edit_file("moved/solver.c", "best = LLONG_MIN", "best = 0");
    assert_contains(sh_expect(1, "assize verify pack --problem moved").out, "WA against 1-runs.ok");
    assert_contains(sh_expect(1, "assize verify pack --memory 64K").out, "FAIL  reference");
    sh_expect(2, "assize verify moved --problem moved");
    sh_expect(2, "assize verify nothing");
}
END_TEST

START_TEST(weak_tests_earn_warnings)
{
    new_runs();
    put_file("runs/assize.yaml", "format: 1\nname: runs\ngenerator: generator.c\nsolver: solver.c\n"
                                 "groups: [{name: flat}, {name: rest}]\n"
                                 "tests:\n"
                                 "  - {generate: 2 5 5 1, count: 2, group: flat}\n"
                                 "  - {generate: 1 -4 -4 1, group: rest}\n"
                                 "  - {generate: 1 4 4 1, group: rest}\n"
                                 "submissions: [{file: submissions/empty_run.c, verdict: WA}]\n");
    const char *report = sh_ok("assize verify runs").out;
    assert_contains(report, "test 2-runs is a duplicate of 1-runs");
    assert_contains(report, "every answer is the same in the 2 tests of group flat");
    assert_lacks(report, "group rest");
    assert_contains(report, "test         12 34\n"
                            "empty_run.c  .. W.  WA      75  ! only test 3-runs catches it\n");
    assert_contains(report, "skip  inputs       there is no validator");
    assert_contains(report, "skip  oracle       there is no oracle");
}
END_TEST

START_TEST(an_optional_group_counts_only_where_named)
{
    new_runs();
    edit_manifest("points: 60}", "points: 60}\n  - {name: bonus, points: 20, optional: true}");
    edit_manifest("\n\n# What", "\n  - {group: bonus, generate: 3 -9 -1 1}\n\n# What");
    edit_manifest("score: 50}", "score: 50}\n"
                                "  - {file: submissions/narrow_answer.c, with: bonus, score: 70}");
    assert_contains(sh_ok("assize verify runs").out, "narrow_answer.c +bonus  . .... WWWW.W .  WA");
    assert_lacks(sh_ok("assize gen runs -o pack && assize verify pack").out, "+bonus");
}
END_TEST

START_TEST(a_missing_language_is_a_loud_skip)
{
    new_runs();
    put_file("assize/languages.yaml",
             "rare: {title: Rare, extensions: [.rare], compile: 'no-such-compiler {source}'}\n");
    put_file("runs/a.rare", "text\n");
    put_file("runs/b.unheard", "text\n");
    put_file("runs/c.rb", "#!/usr/bin/env no-such-ruby\n");
    put_file("runs/d.py", "#!/usr/bin/python2\nprint 1\n");
    edit_manifest("score: 70}", "score: 70}\n  - {file: c.rb}\n  - {file: d.py}");
    edit_manifest(
        "score: 50}",
        "score: 50}\n  - {file: a.rare, verdict: AC}\n  - {file: b.unheard, verdict: AC}");
    const char *report = sh_ok("assize verify runs --junit r.xml").out;
    assert_contains(report, "a.rare: SKIPPED: Rare needs `no-such-compiler`");
    assert_contains(report, "b.unheard: SKIPPED: no language is set up for .unheard files");
    assert_contains(report, "c.rb: SKIPPED: it needs `no-such-ruby`");
    assert_contains(report, "d.py: SKIPPED: its #! line names Python 2");
    assert_contains(report, "4 submissions NOT judged");
    assert_contains(get_file("r.xml"), "failures=\"0\" errors=\"0\" skipped=\"4\"");
}
END_TEST

static void count_cases(void *count, const char *element, const char **attributes)
{
    (void)attributes;
    *(int *)count += strcmp(element, "testcase") == 0;
}

START_TEST(junit_is_well_formed_whatever_was_printed)
{
    new_runs();
    put_file("runs/<a&\"b>.c", "#include <stdio.h>\n"
                               "int main(void) { puts(\"]]><&\\33\\xFF\\xEF\\xBF\\xBF\"); }\n");
    edit_manifest("score: 50}", "score: 50}\n  - {file: '<a&\"b>.c', verdict: AC}");
    sh_expect(1, "assize verify runs --junit reports/verify.xml");
    const char *xml = get_file("reports/verify.xml");
    int cases = 0;
    XML_Parser parser = XML_ParserCreate(NULL);
    XML_SetUserData(parser, &cases);
    XML_SetStartElementHandler(parser, count_cases);
    ck_assert_msg(XML_Parse(parser, xml, (int)strlen(xml), 1) == XML_STATUS_OK, "%s", xml);
    XML_ParserFree(parser);
    ck_assert_int_eq(cases, 18);
    assert_contains(xml, "<testsuite name=\"runs\" tests=\"18\" failures=\"2\"");
    assert_contains(xml, "<failure message=\"expected AC, but got WA on test 0-runs");
    sh_expect(2, "assize verify runs --junit reports");
}
END_TEST

START_TEST(a_foreign_package_gets_the_checks_that_it_allows)
{
    put_file("echo/problem.yaml", "name: Echo\n");
    put_file("echo/data/secret/1.in", "1\n");
    put_file("echo/data/secret/1.ans", "1\n");
    put_file("echo/input_validators/any.c", "int main(void) { return 42; }\n");
    put_file("echo/submissions/accepted/one.c", "#include <stdio.h>\nint main() { puts(\"1\"); }");
    const char *report = sh_ok("assize verify echo --time 1s").out;
    assert_contains(report, "ok    inputs");
    assert_contains(report, "skip  reference    there is no solver");
    assert_contains(report, "ok    submissions  1 of 1");

    sh_ok("cd echo && cp -r submissions/accepted submissions/wrong_answer && "
          "sed -i s/42/43/ input_validators/any.c");
    report = sh_expect(1, "assize verify echo --time 1s").out;
    assert_contains(report, "FAIL  inputs");
    assert_contains(report, "wrong_answer/one.c: expected WA");
}
END_TEST

START_TEST(a_checker_that_gives_points_hides_no_disagreement)
{
    new_runs();
    edit_manifest("# checker: checker.cpp", "checker: points.c");
    put_file("runs/points.c", "#include <stdio.h>\n#include <string.h>\n"
                              "int main(int argc, char **argv)\n{\n"
                              "    static char got[99], want[99];\n"
                              "    fread(got, 1, 98, fopen(argv[2], \"r\"));\n"
                              "    fread(want, 1, 98, fopen(argv[3], \"r\"));\n"
                              "    fprintf(stderr, \"points %d\", strcmp(got, want) ? 0 : 10);\n"
                              "    return 7;\n}\n");
    assert_contains(sh_ok("assize verify runs").out, "runs passed: 13 ok");
    edit_file("runs/solver.c", "best = LLONG_MIN", "best = -1");
    assert_contains(sh_expect(1, "assize verify runs").out, "FAIL  oracle");
    put_file("runs/sample.ok", "7\n");
    assert_contains(sh_expect(1, "assize gen runs").err, "the solver disagrees");
}
END_TEST

SUITE(verify)
{
    tcase_add_test(tests, a_checker_that_gives_points_hides_no_disagreement);
    tcase_add_test(tests, a_foreign_package_gets_the_checks_that_it_allows);
    ADD_TABLE_TEST(tests, a_breakage_fails_and_is_named, breakages);
    tcase_add_test(tests, a_careless_checker_fails);
    tcase_add_test(tests, a_changed_answer_file_is_named);
    tcase_add_test(tests, a_bundled_pack_meets_todays_reference);
    tcase_add_test(tests, a_pack_stands_alone_or_meets_a_problem);
    tcase_add_test(tests, weak_tests_earn_warnings);
    tcase_add_test(tests, an_optional_group_counts_only_where_named);
    tcase_add_test(tests, a_missing_language_is_a_loud_skip);
    tcase_add_test(tests, junit_is_well_formed_whatever_was_printed);
}
