/* Problems whose inputs a description checks. */
#include "tests/support/support.h"

static void put_problem(void)
{
    put_file("p/input.spec", "N\nA[N]\nS\n\nwhere:\n    1 <= N <= 5\n    0 <= A < 100\n"
                             "    sum(A) <= 200\n    S in [a-z]{1,3}\n\n"
                             "group small:\n    N <= 2\ngroup all even:\n    A % 2 == 0\n");
    put_file("p/solver.sh", "#!/bin/sh\nread n\nread a\necho $n $a\n");
    put_file("p/a.in", "1\n7\nx\n");
    put_file("p/b.in", "3\n0 2 4\nxy\n");
    put_file("p/c.in", "5\n1 2 3 4 5\nxy\n");
    put_file("p/assize.yaml",
             "format: 1\nname: p\ninput: input.spec\nsolver: solver.sh\n"
             "groups:\n"
             "  - {name: small, points: 20, scoring: all}\n"
             "  - {name: all even, points: 30, scoring: all}\n"
             "  - {name: full, points: 50, scoring: all, include: [small, all even]}\n"
             "tests:\n"
             "  - {file: a.in, group: small}\n"
             "  - {file: b.in, group: all even}\n"
             "  - {file: c.in, group: full}\n");
}

/* It refuses the word zz, any argument but --no-7, and with that one a 7. */
static void add_validator(void)
{
    put_file("p/validator.py",
             "import sys\nwords = sys.stdin.read().split()\n"
             "if sys.argv[1:] not in ([], ['--no-7']): sys.exit('usage')\n"
             "if 'zz' in words or sys.argv[1:] and '7' in words: sys.exit('no')\n");
    edit_file("p/assize.yaml", "groups:", "validator: validator.py\ngroups:");
    edit_file("p/assize.yaml", "points: 30,", "points: 30, validate: --no-7,");
}

START_TEST(validate_takes_a_description_a_problem_or_a_pack)
{
    static const char *const subjects[] = {"p/input.spec", "pack"};
    put_problem();
    sh_ok("assize gen p -o pack && mv p q && mkdir p && cp q/input.spec p");
    put_file("loose.in", "\xEF\xBB\xBF"
                         "3\r\n 1  2 3\r\nab");
    for (size_t i = 0; i < COUNT_OF(subjects); i++) {
        assert_contains(sh_ok("assize validate %s loose.in", subjects[i]).out, "loose.in: ok");
        sh_expect(1, "assize validate %s loose.in --strict", subjects[i]);
        const char *why =
            sh_expect(1, "assize validate %s - --group small <loose.in", subjects[i]).err;
        assert_contains(why, "stdin: line 1: N is 3, which breaks N <= 2 (");
        assert_contains(sh_expect(2, "assize validate %s loose.in --group smal", subjects[i]).err,
                        "small");
    }
    assert_contains(sh_ok("assize verify pack").out, "ok    inputs");
    assert_contains(sh_expect(1, "echo 9 | assize solve q").err, "breaks 1 <= N <= 5");
    sh_ok("assize new copy --from q && rm -r q && assize gen copy -o copy-pack");
}
END_TEST

START_TEST(a_test_must_meet_every_group_that_holds_it)
{
    put_problem();
    sh_ok("assize gen p -o pack");
    edit_file("p/assize.yaml", "a.in, group: small", "a.in, group: [small, all even]");
    assert_contains(
        sh_expect(1, "assize gen p -o pack").err,
        "illegal in group all even: line 2: A is 7, which breaks A % 2 == 0 (input.spec:14)");
    edit_file("p/input.spec", "A % 2 == 0", "A % 2 == 0 or A == 7");
    sh_ok("assize gen p -o pack");
    edit_file("p/input.spec", "N <= 5", "N <= 4");
    assert_contains(sh_expect(1, "assize gen p -o pack").err, "illegal: line 1: N is 5");
}
END_TEST

START_TEST(a_validator_runs_after_the_description)
{
    need_program("python3");
    put_problem();
    add_validator();
    assert_contains(sh_expect(1, "echo 1 1 zz | assize validate p -").err, "stdin: no");
    assert_contains(sh_expect(1, "echo 0 zz | assize validate p -").err, "breaks 1 <= N");
}
END_TEST

static const struct {
    const char *file, *from, *to, *message;
} mistakes[] = {
    {"input.spec", "group small", "group smal",
     "group 'smal', which this manifest lacks; did you mean 'small'?"},
    {"input.spec", "sum(A)", "sum(B)", "input.spec:8:9: "},
    {"assize.yaml", "input: input.spec", "input: input.spec\nfamilies: 99", "install a newer one"},
    {"assize.yaml", "input: input.spec", "families: 1", "'input' is missing"},
    {"assize.yaml", "file: c.in", "generate: 5", "this test needs a generator"},
    {"assize.yaml", "file: c.in", "file: c.in, cover: 2", "or else 'draw' or 'cover'"},
    {"assize.yaml", "file: c.in", "cover: 2, count: 2", "takes no 'count'"},
    {"assize.yaml", "file: c.in", "cover: 0", "cover: "},
    {"assize.yaml", "file: c.in", "draw: M == 1", "assize.yaml:12: draw, column 1: "},
};

START_TEST(a_mistake_is_named)
{
    put_problem();
    sh_ok("mv p/* .");
    edit_file(mistakes[_i].file, mistakes[_i].from, mistakes[_i].to);
    assert_contains(sh_expect(2, "assize gen . -o pack").err, mistakes[_i].message);
}
END_TEST

START_TEST(verify_lists_every_missed_bound)
{
    put_problem();
    edit_file("p/input.spec", "1 <= N", "0 <= N");
    edit_file("p/b.in", "0 2", "6 2");
    assert_contains(sh_ok("assize verify p").out,
                    "warn  bounds       the tests miss 6 of 8 bounds\n"
                    "        no test has N at its least, 0\n"
                    "        no test has A at its least, 0\n"
                    "        no test has A at its greatest, 99\n"
                    "        no test has sum(A) at its greatest, 200\n"
                    "        no test has the length of S at its greatest, 3\n"
                    "        no test of group small has N at its greatest, 2\n");
    put_file("p/b.in", "0\n\nxyz\n");
    put_file("p/c.in", "5\n0 99 99 1 1\nx\n");
    put_file("p/a.in", "2\n1 1\nx\n");
    assert_contains(sh_ok("assize verify p").out, "the tests reach all 8 bounds");
    sh_ok("assize verify p | grep 'reused \\([0-9]*\\) of \\1 steps'");
}
END_TEST

START_TEST(verify_names_the_tests_that_a_group_lacks)
{
    put_problem();
    assert_contains(sh_ok("assize verify p").out, "each test counts in every group that allows it");
    put_file("p/b.in", "2\n0 2\nxy\n");
    edit_file("p/assize.yaml", "[small, all even]", "[all even]");
    const char *report = sh_ok("assize verify p").out;
    assert_contains(report, "group small lacks 1 test that it allows: 2-p\n");
    assert_contains(report, "group full lacks 1 test that it allows: 1-p\n");
    edit_file("p/assize.yaml", "include:", "depends: [small], include:");
    edit_file("p/assize.yaml", "tests:\n", "tests:\n  - {file: b.in, group: small}\n");
    assert_contains(sh_ok("assize verify p").out, "ok    subtasks");
}
END_TEST

START_TEST(verify_goes_by_validate_arguments_too)
{
    put_problem();
    put_file("p/validator.sh", "#!/bin/sh\nread n\n[ \"$1\" != --most ] || [ $n -le $2 ]\n");
    edit_file("p/assize.yaml", "input: input.spec", "validator: validator.sh");
    edit_file("p/assize.yaml", "points: 20,", "points: 20, validate: --most 3,");
    edit_file("p/assize.yaml", "points: 30,", "points: 30, validate: --even,");
    edit_file("p/assize.yaml", "points: 50,", "points: 50, validate: --most 5,");
    const char *report = sh_ok("assize verify p").out;
    assert_contains(report, "group small lacks 1 test that it allows: 2-p\n");
    assert_contains(report, "the `validate` arguments of group all even reject no test\n");
    assert_lacks(report, "of group full reject");
}
END_TEST

START_TEST(an_illegal_input_may_name_its_group)
{
    put_problem();
    put_file("p/c.in", "2\n1 2\nx\n");
    put_file("p/b.in", "2\n0 2\nx\n");
    assert_contains(sh_ok("assize verify p").out, "the conditions of group small reject no test");
    edit_file("p/assize.yaml",
              "tests:", "  - {name: bonus, optional: true}\ninvalid: invalid\ntests:");
    sh_ok("printf 'group bonus:\\n    N == 1\\n' >>p/input.spec");
    put_file("p/invalid/small/three.in", "3\n1 2 3\nx\n");
    put_file("p/invalid/bonus/three.in", "3\n1 2 3\nx\n");
    const char *report = sh_ok("assize verify p").out;
    assert_contains(report, "rejects 2 illegal inputs");
    assert_lacks(report, "small reject no test");
    assert_contains(sh_ok("assize gen p -o pack && assize verify pack").out,
                    "rejects 1 illegal input");
    put_file("p/invalid/small/two.in", "2\n1 2\nx\n");
    assert_contains(sh_expect(1, "assize verify p").out, "two.in was accepted in group small");
}
END_TEST

/* As problemtools runs them: each validator gets the folder's flags, split at blanks. */
START_TEST(an_export_carries_a_validator_that_builds_alone)
{
    need_program("python3");
    need_program("g++");
    put_problem();
    add_validator();
    sh_ok("assize gen p -o pack && assize export pack --to icpc-legacy -o task && "
          "g++ task/input_validators/description.cpp -o described");
    const char *flags = "$(sed -n 's/^input_validator_flags: \"\\(.*\\)\"/\\1/p' "
                        "task/data/secret/*even/testdata.yaml)";
    sh_expect(42, "./described %s <p/b.in", flags);
    sh_expect(42, "python3 task/input_validators/validator.py %s <p/b.in", flags);
    assert_contains(sh_expect(43, "./described %s <p/c.in", flags).err, "breaks A % 2 == 0");
    sh_expect(43, "python3 task/input_validators/validator.py %s <p/a.in", flags);
    sh_expect(42, "./described <p/c.in");
    sh_expect(43, "printf '1\\n7 \\nx\\n' | ./described");
    sh_ok(
        "assize export pack --to cms -o cms && cc -x c cms/gen/validator-description.cpp -o plain");
    sh_ok("./plain assize-group=small <p/a.in");
    sh_expect(1, "./plain assize-group=small <p/b.in");
}
END_TEST

SUITE(described)
{
    tcase_add_test(tests, validate_takes_a_description_a_problem_or_a_pack);
    tcase_add_test(tests, a_test_must_meet_every_group_that_holds_it);
    tcase_add_test(tests, a_validator_runs_after_the_description);
    ADD_TABLE_TEST(tests, a_mistake_is_named, mistakes);
    tcase_add_test(tests, verify_lists_every_missed_bound);
    tcase_add_test(tests, verify_names_the_tests_that_a_group_lacks);
    tcase_add_test(tests, verify_goes_by_validate_arguments_too);
    tcase_add_test(tests, an_illegal_input_may_name_its_group);
    tcase_add_test(tests, an_export_carries_a_validator_that_builds_alone);
}
