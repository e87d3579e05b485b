/* Problems whose tests are drawn from a description. */
#include "core/text.h"
#include "tests/support/support.h"

#define TREE                                                                                       \
    "N\nrepeat N - 1:\n    a b\nwhere:\n    2 <= N <= 300\n    tree(N, a, b)\n"                    \
    "group small:\n    N <= 10\n"
#define TREE_GROUPS                                                                                \
    "groups:\n  - {name: small, points: 30, scoring: all}\n"                                       \
    "  - {name: full, points: 70, scoring: all, include: [small]}\n"

/* The solver's commands find the first line in $n. */
static void put_problem(const char *description, const char *solver, const char *manifest)
{
    AUTO_FREE char *script = xformat("#!/bin/sh\nread n\n%s\n", solver);
    AUTO_FREE char *yaml =
        xformat("format: 1\nname: p\ninput: input.spec\nsolver: solver.sh\n%s", manifest);
    put_file("p/input.spec", description);
    put_file("p/solver.sh", script);
    put_file("p/assize.yaml", yaml);
}

static double score_of(const char *arguments)
{
    return number_at(parse_json(sh("assize judge %s --json", arguments).out), "score");
}

START_TEST(draw_prints_a_legal_input_for_each_seed)
{
    put_problem(TREE, "echo $n", TREE_GROUPS "tests: [{group: small, cover: 1}]\n");
    const char *input = sh_ok("assize draw p --group small --where 'N >= 10' --seed 5").out;
    ck_assert(text_starts_with(input, "10\n"));
    ck_assert_str_eq(
        input, sh_ok("assize draw p/input.spec --group small --where 'N >= 10' --seed 5").out);
    ck_assert_str_ne(input, sh_ok("assize draw p --group small --where 'N >= 10' --seed 6").out);
    sh_ok("assize draw p | assize validate p - --strict");
    assert_contains(sh_expect(2, "assize draw p --group small --where 'N > 10'").err, "N <= 10");
    assert_contains(sh_expect(2, "assize draw p --where 'M > 1'").err, "--where, column 1");
    /* With a validator, the drawing is done in a box. */
    put_file("p/validator.sh", "#!/bin/sh\n");
    edit_file("p/assize.yaml", "groups:", "validator: validator.sh\ngroups:");
    ck_assert_str_eq(input, sh_ok("assize draw p --group small --where 'N >= 10' --seed 5").out);
}
END_TEST

START_TEST(a_pack_is_drawn_and_works_without_its_problem)
{
    put_problem(TREE, "echo $n",
                TREE_GROUPS "oracle: solver.sh\ntests:\n  - {group: small, cover: 5}\n"
                            "  - {group: full, cover: 8}\n"
                            "  - {group: full, draw: 'N == 77 and path(N, a, b)', count: 2}\n");
    assert_contains(sh_ok("assize gen p -o pack").out, "\n13-p  full   ");
    sh_ok("assize gen p -o again --fresh && diff -r pack again && rm -r p");
    ck_assert_str_eq(sh_ok("head -qn1 pack/14-p.in pack/15-p.in").out, "77\n77\n");
    const char *report = sh_ok("assize verify pack").out;
    assert_contains(report, "ok    variety");
    assert_contains(report, "ok    bounds");
    assert_contains(report, "ok    oracle");
    assert_contains(report, "the same bytes again for 15 tests");
    put_file("wrong.sh", "#!/bin/sh\nread n\n[ $n -lt 4 ] && echo $n\n");
    assert_contains(sh_expect(1, "assize stress pack wrong.sh").out, "the input:\n    4\n");
}
END_TEST

START_TEST(a_drawn_test_counts_in_every_group_that_it_fits)
{
    put_problem(TREE, "echo $n",
                TREE_GROUPS "tests:\n  - {group: small, draw: N == 3}\n"
                            "  - {group: full, draw: N == 7}\n  - {group: full, draw: N == 99}\n");
    put_file("not-7.sh", "#!/bin/sh\nread n\n[ $n != 7 ] && echo $n\n");
    put_file("not-99.sh", "#!/bin/sh\nread n\n[ $n != 99 ] && echo $n\n");
    sh_ok("assize gen p -o pack");
    ck_assert_double_eq(score_of("pack not-7.sh"), 0);
    ck_assert_double_eq(score_of("p not-7.sh --group small"), 0);
    ck_assert_double_eq(score_of("pack not-99.sh"), 30);
    assert_contains(sh_ok("assize verify p").out, "each test counts in every group that allows it");
}
END_TEST

START_TEST(a_cover_has_no_more_tests_than_there_are_inputs)
{
    put_problem("N\nwhere:\n    1 <= N <= 3\n", "echo $n",
                "groups: [{name: a, points: 30}, {name: b, points: 70}]\n"
                "tests: [{group: a, cover: 9}, {group: b, cover: 9}]\n");
    assert_contains(sh_ok("assize gen p -o pack").out, "100 points");
    ck_assert_str_eq(sh_ok("cat $(ls -v pack/*.in | head -n3) | sort").out, "1\n2\n3\n");
    ck_assert_int_le(strlen(sh_ok("cat pack/*.in").out), 2 * 6);
    assert_contains(sh_ok("assize verify pack").out, "ok    generator");
    put_file("not-2.sh", "#!/bin/sh\nread n\n[ $n != 2 ] && echo $n\n");
    ck_assert_double_eq(score_of("pack not-2.sh"), score_of("p not-2.sh"));
    ck_assert_double_eq(score_of("pack p/solver.sh"), 100);
}
END_TEST

START_TEST(a_cover_with_one_answer_is_drawn_again)
{
    put_problem("N\nA[N]\nwhere:\n    1 <= N <= 100\n    1 <= A <= 10^9\n",
                "[ $n -gt 1 -a $n -lt 100 ] && echo YES || for a in $(cat); do echo NO; done",
                "tests: [{cover: 2}]\n");
    sh_ok("assize gen p -o pack");
    ck_assert_str_eq(sh_ok("sort -u pack/*.ok").out, "NO\nYES\n");
    assert_contains(get_file("pack/pack.yaml"), "redraws: ");
}
END_TEST

START_TEST(a_refused_draw_is_made_again)
{
    put_problem("N\nwhere:\n    1 <= N <= 1000\n", "echo $n",
                "validator: validator.sh\ngroups: [{name: g, validate: 2}]\n"
                "tests: [{group: g, cover: 3}, {group: g, draw: N > 500}]\n");
    put_file("p/validator.sh", "#!/bin/sh\nread n\n[ $((n % (3 * ${1:-1}))) = 0 ]\n");
    sh_ok("assize gen p -o pack && awk '$1 %% 6 { exit 1 }' pack/*.in");
    sh_ok("assize draw p --group g | awk '$1 %% 6 { exit 1 }'");
    assert_contains(sh_ok("assize verify pack").out, "the same bytes again for 4 tests");
    assert_contains(sh_expect(2, "assize draw p --where 'N == 1'").err, "refused 200 draws");
}
END_TEST

START_TEST(a_generators_tests_are_checked)
{
    put_problem(TREE, "echo $n",
                TREE_GROUPS "generator: generator.sh\ntests: [{group: small, generate: '1'}]\n");
    put_file("p/generator.sh", "#!/bin/sh\nprintf '2\\n1 %s\\n' $1\n");
    assert_contains(sh_expect(1, "assize gen p -o pack").err, "breaks tree(N, a, b)");
    edit_file("p/assize.yaml", "'1'}", "'2'}, {group: full, draw: ''}");
    assert_contains(sh_ok("assize gen p -o pack").out, "2 tests");
}
END_TEST

SUITE(drawn)
{
    tcase_add_test(tests, draw_prints_a_legal_input_for_each_seed);
    tcase_add_test(tests, a_pack_is_drawn_and_works_without_its_problem);
    tcase_add_test(tests, a_drawn_test_counts_in_every_group_that_it_fits);
    tcase_add_test(tests, a_cover_has_no_more_tests_than_there_are_inputs);
    tcase_add_test(tests, a_cover_with_one_answer_is_drawn_again);
    tcase_add_test(tests, a_refused_draw_is_made_again);
    tcase_add_test(tests, a_generators_tests_are_checked);
}
