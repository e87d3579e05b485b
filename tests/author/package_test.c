/* validate, solve and stress on packs and on packages of other systems. */
#include "tests/author/problem.h"

static void put_icpc(void)
{
    put_file("p/problem.yaml", "problem_format_version: 2025-09\nname: p\n");
    put_file("p/data/secret/1.in", "1\n");
    put_file("p/data/secret/1.ans", "a\n");
    put_file("p/input_validators/v.c",
             "#include <stdio.h>\nint main(void) { if (getchar() < '9') return 42;\n"
             "fputs(\"too large\", stderr); return 43; }\n");
    put_file("p/submissions/accepted/a.sh", "#!/bin/sh\necho a\n");
    put_file("p/submissions/accepted/b.sh", "#!/bin/sh\necho b\n");
    put_file("p/submissions/wrong_answer/w.c", "int main(void) { return 0; }\n");
}

START_TEST(an_icpc_package_validates_and_solves)
{
    put_icpc();
    assert_contains(sh_ok("echo 8 | assize validate p -").out, "stdin: ok");
    assert_contains(sh_expect(1, "echo 9 | assize validate p -").err, "too large");
    assert_contains(sh_expect(1, "echo 9 | assize solve p").err, "too large");
    ck_assert_str_eq(sh_ok("echo 8 | assize solve p").out, "a\n");
    put_file("p/submissions/submissions.yaml", "accepted/b.sh:\n  model_solution: true\n");
    ck_assert_str_eq(sh_ok("echo 8 | assize solve p").out, "b\n");
    assert_contains(sh_expect(1, "assize stress p p/submissions/accepted/a.sh").out,
                    "expected 'b', got 'a'");
    sh_ok("mv p/input_validators validators");
    assert_contains(sh_expect(2, "assize stress p p/submissions/accepted/a.sh").err, "generator");
    sh_ok("mv validators p/input_validators");
    sh_ok("rm -r p/submissions/accepted");
    assert_contains(sh_expect(2, "echo 8 | assize solve p").err, "has no accepted solution");
}
END_TEST

START_TEST(polygons_main_solution_is_the_solver)
{
    put_file("p/problem.xml", "<problem><judging><testset name='tests'><test-count>1</test-count>"
                              "<input-path-pattern>tests/%02d</input-path-pattern>"
                              "<answer-path-pattern>tests/%02d.a</answer-path-pattern>"
                              "<tests><test/></tests></testset></judging><assets><solutions>"
                              "<solution tag='accepted'><source path='a.sh'/></solution>"
                              "<solution tag='main'><source path='b.sh'/></solution>"
                              "</solutions></assets></problem>");
    put_file("p/tests/01", "1\n");
    put_file("p/tests/01.a", "b\n");
    put_file("p/a.sh", "#!/bin/sh\necho a\n");
    put_file("p/b.sh", "#!/bin/sh\necho b\n");
    ck_assert_str_eq(sh_ok("echo 8 | assize solve p").out, "b\n");
}
END_TEST

START_TEST(a_pack_is_stressed)
{
    new_runs();
    sh_ok("assize gen runs -o pack");
    const char *command = "assize stress pack runs/submissions/empty_run.c --shrink-for 0";
    assert_contains(sh_expect(1, "%s", command).out, "gets WA");
    assert_contains(sh_expect(2, "%s --keep", command).err, "pack is a pack");
}
END_TEST

SUITE(package)
{
    tcase_add_test(tests, an_icpc_package_validates_and_solves);
    tcase_add_test(tests, polygons_main_solution_is_the_solver);
    tcase_add_test(tests, a_pack_is_stressed);
}
