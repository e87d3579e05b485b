#include "tests/support/support.h"

START_TEST(a_copy_takes_the_new_name_and_leaves_packs_behind)
{
    sh_ok("assize new runs");
    put_file("runs/pack/pack.yaml", "format: 1\n");
    sh_ok("sed -i 's/$/\\r/' runs/assize.yaml");
    sh_ok("assize new day-2/name --from runs");
    assert_contains(get_file("day-2/name/assize.yaml"), "\nname: \"name\"");
    ck_assert_str_eq(sh("diff -rq runs day-2/name | grep -v assize.yaml").out,
                     "Only in runs: pack\n");
}
END_TEST

START_TEST(a_grader_keeps_the_name_that_it_imports)
{
    sh_ok("assize new runs --type grader && assize new copy --from runs");
    assert_contains(get_file("copy/assize.yaml"), "\nname: \"runs\"");
}
END_TEST

START_TEST(a_copy_that_cannot_work_is_not_made)
{
    sh_ok("assize new runs && mv runs/solver.c .");
    edit_file("runs/assize.yaml", "solver: solver.c", "solver: ../solver.c");
    assert_contains(sh_expect(2, "assize new far/copy --from runs").err, "outside its folder");
    ck_assert_str_eq(sh_ok("ls -A far").out, "");
    sh_ok("assize new near --from runs");
    assert_contains(sh_expect(2, "assize new near --from runs").err, "already exists");
    assert_contains(sh_expect(2, "assize new x --from jco6").err, "did you mean 'joc6'");
    assert_contains(sh_expect(2, "assize new x --from joc6 --type batch").err, "--type");
}
END_TEST

SUITE(copy)
{
    tcase_add_test(tests, a_copy_takes_the_new_name_and_leaves_packs_behind);
    tcase_add_test(tests, a_grader_keeps_the_name_that_it_imports);
    tcase_add_test(tests, a_copy_that_cannot_work_is_not_made);
}
