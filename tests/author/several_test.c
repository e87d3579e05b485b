/* gen, verify and export on a whole contest. */
#include "tests/support/support.h"

static void put_problem(const char *name, const char *rest)
{
    AUTO_FREE char *path = xformat("round/%s/assize.yaml", name);
    AUTO_FREE char *manifest = xformat("format: 1\nname: %s\ngenerator: generator\nsolver: solver\n"
                                       "tests:\n  - {generate: '{seed}'}\n%s",
                                       name, rest);
    put_file(path, manifest);
    sh_ok("cd round/%s && printf '#!/bin/sh\\necho $1\\n' >generator && "
          "printf '#!/bin/sh\\nread a\\necho $a\\n' >solver",
          name);
}

static void put_contest(const char *problems)
{
    AUTO_FREE char *contest = xformat("format: 1\nproblems: [%s]\n", problems);
    put_file("round/contest.yaml", contest);
    put_problem("one", "");
    put_problem("two", "  - {generate: '7', group: big}\n"
                       "groups: [{name: big, optional: true, points: 20}]\n");
    put_problem("weak", "submissions: [{file: solver, verdict: WA}]\n");
    put_problem("broken", "colour: red\n");
}

START_TEST(verify_goes_on_after_a_failure)
{
    put_contest("weak, broken, one");
    struct outcome verified = sh_expect(2, "assize verify round/contest.yaml --junit all.xml");
    assert_contains(verified.out, "weak FAILED");
    assert_contains(verified.out, "one passed");
    assert_contains(verified.out, "1 of 3 problems passed; FAILED: round/weak, round/broken\n");
    assert_contains(verified.err, "contest.yaml:2: round/broken: round/broken/assize.yaml:7");
    ck_assert_str_eq(sh_ok("grep -o '<testsuite name=\"[^\"]*' all.xml | cut -d'\"' -f2").out,
                     "weak\nround/broken\none\n");
    assert_contains(get_file("all.xml"), "colour");
}

START_TEST(verify_takes_several_operands)
{
    put_contest("one");
    assert_contains(sh_ok("assize verify round/two round/contest.yaml").out,
                    "2 of 2 problems passed\n");
    sh_expect(1, "assize verify round/weak round/one");
    sh_ok("echo binary >walls && assize gen walls");
    assert_contains(sh_expect(2, "assize verify round/one round/two --submission x").err,
                    "--submission is for one problem");
}

START_TEST(gen_makes_each_pack)
{
    put_contest("broken, one, two, ready");
    sh_ok("assize gen round/weak -o round/ready");
    const char *report = sh_expect(2, "assize gen round/contest.yaml -o packs --with big").out;
    assert_contains(report, "packs/two: 2 tests");
    assert_contains(report, "round/ready has all its tests");
    assert_contains(report, "3 of 4 problems ready; FAILED: round/broken\n");
    sh_ok("assize gen round/one -o alone && diff -r alone packs/one");
    assert_contains(sh_expect(2, "assize gen round/contest.yaml --with bog").err, "--with bog");
    sh_expect(2, "cd round && assize gen contest.yaml -o .");
    sh_ok("test -f round/one/assize.yaml");
}

START_TEST(two_problems_never_share_a_place)
{
    put_contest("one, two");
    edit_file("round/two/assize.yaml", "name: two", "name: One");
    assert_contains(sh_expect(2, "assize gen round/contest.yaml -o packs").err, "are both");
    assert_contains(sh_expect(2, "assize export round/contest.yaml --to cms -o out").err,
                    "are both");
}

START_TEST(export_makes_each_package)
{
    put_contest("broken, one, ready");
    sh_ok("assize gen round/two -o round/ready");
    assert_contains(sh_expect(2, "assize export round/contest.yaml --to kilonova -o out").out,
                    "2 of 3 problems exported");
    sh_ok("assize gen round/one -o pack && assize export pack --to kilonova -o one.zip && "
          "cmp one.zip out/one.zip && assize judge out/two.zip round/two/solver");
    assert_contains(sh_expect(2, "assize export round/contest.yaml --to cms -o all.zip").err,
                    "-o needs a folder");
}

SUITE(several_problems)
{
    tcase_add_test(tests, verify_goes_on_after_a_failure);
    tcase_add_test(tests, verify_takes_several_operands);
    tcase_add_test(tests, gen_makes_each_pack);
    tcase_add_test(tests, two_problems_never_share_a_place);
    tcase_add_test(tests, export_makes_each_package);
}
