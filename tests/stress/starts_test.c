/* Stress with no manifest, within a group, and with no generator. */
#include "core/text.h"
#include "tests/stress/fixture.h"

#include <stdlib.h>

#define FAILURE "counterexample/failure.in"
#define THREE_FILES "assize stress wrong.c --generator gen.c --solver sum/solver.c"

static void put_three_files(const char *fault)
{
    put_sum_problem(SUM_MANIFEST);
    put_sum_program("wrong.c", fault);
    put_file("gen.c", "#include <stdio.h>\n#include <stdlib.h>\n"
                      "int main(int argc, char **argv) {\n"
                      "    if (argc != 2) return 1;\n"
                      "    srand(atoi(argv[1]));\n"
                      "    int n = 10 + rand() % 30;\n"
                      "    printf(\"%d\\n\", n);\n"
                      "    while (n--) printf(\"%d%c\", 50 + rand() % 20, n ? ' ' : '\\n');\n"
                      "}\n");
}

START_TEST(three_files_need_no_manifest)
{
    put_three_files("sum += n > 2");
    assert_contains(sh_expect(1, THREE_FILES).out, "legality was not checked");
    ck_assert_str_eq(get_file(FAILURE), "3\n50 50 50\n");
    assert_contains(sh_expect(1, "assize judge counterexample wrong.c").out, "WA");
    assert_lacks(sh_expect(1, THREE_FILES " --validator sum/validator.c").out, "legality");
    ck_assert_str_eq(get_file(FAILURE), "3\n0 0 0\n");
    put_sum_program("wrong.c", "");
    assert_contains(sh_ok(THREE_FILES " --inputs 3").out, "passed 3 inputs");
}
END_TEST

static const char *const bad_usage[][2] = {
    {"wrong.c --generator gen.c", "both --generator and --solver"},
    {"sum wrong.c --solver gen.c", "no PROBLEM"},
    {"wrong.c --generator absent.c --solver gen.c", "--generator: cannot read absent.c"},
    {"wrong.c --generator gen.c --solver gen.c --keep", "--keep needs a PROBLEM"},
    {"sum wrong.c --group small", "no group 'small'"},
};

START_TEST(bad_usage_is_refused)
{
    put_three_files("");
    assert_contains(sh_expect(2, "assize stress %s", bad_usage[_i][0]).err, bad_usage[_i][1]);
}
END_TEST

START_TEST(a_group_bounds_the_search_and_the_shrinking)
{
    put_sum_problem(SUM_HEAD SUM_VALIDATOR SUM_STRESS
                    "groups:\n"
                    "  - {name: small, points: 40, validate: 40 5}\n"
                    "  - {name: large, points: 60}\n"
                    "tests:\n"
                    "  - {generate: \"6 {seed}\", group: small}\n"
                    "  - {generate: \"2000 {seed}\", group: large}\n");
    edit_file("sum/validator.c", "n < 1 ", "n < (argc > 2 ? atoi(argv[2]) : 1) ");
    put_sum_program("partial.c", "sum += n > 40");
    assert_contains(sh_ok("assize stress sum partial.c --group small --inputs 40").out,
                    "passed 40 inputs of the group small");
    assert_contains(sh_expect(1, "assize stress sum partial.c --group large --shrink-for 0").err,
                    "no validator knows the constraints");
    put_sum_program("wrong.c", "sum++");
    assert_contains(sh_expect(1, "assize stress sum wrong.c --group small --keep").out,
                    "in the group small");
    ck_assert_str_eq(get_file(FAILURE), "5\n0 0 0 0 0\n");
}
END_TEST

START_TEST(without_a_generator_the_tests_are_edited)
{
    put_sum_problem("format: 1\nname: sum\nsolver: solver.c\n" SUM_VALIDATOR
                    "tests: [{file: 1.in}]\n");
    put_file("sum/1.in", "4\n7 300 12 9\n");
    put_sum_program("wrong.c", "sum += n == 2");
    sh_ok("assize gen sum -o pack");
    assert_contains(sh_expect(1, "assize stress pack wrong.c --inputs 2000").out,
                    "an edit of the test 1-sum");
    ck_assert_str_eq(get_file(FAILURE), "2\n0 0\n");
    assert_contains(sh_ok("assize stress sum sum/solver.c --inputs 20").out, "passed");
}
END_TEST

START_TEST(a_saved_failure_is_checked_as_the_packs_tests_are)
{
    put_sum_problem("format: 1\nname: sum\nsolver: solver.c\n" SUM_VALIDATOR
                    "compare: {kind: tokens, absolute: 5}\ntests: [{file: 1.in}]\n");
    put_file("sum/1.in", "4\n7 300 12 9\n");
    put_sum_program("wrong.c", "sum++");
    sh_ok("assize gen sum -o pack && assize judge pack wrong.c");
    edit_file("pack/pack.yaml", "    input: 1-sum.in", "    compare: exact\n    input: 1-sum.in");
    sh_expect(1, "assize stress pack wrong.c");
    assert_contains(sh_expect(1, "assize judge counterexample wrong.c").out, "WA");
}
END_TEST

#define TOLL_SPEC                                                                                  \
    "N Q\nrepeat N - 1:\n    a b w\nrepeat Q:\n    u v\nwhere:\n    2 <= N <= 300\n"               \
    "    1 <= Q <= 300\n    1 <= w <= 9\n    1 <= u, v <= N\n    tree(N, a, b)\n"                  \
    "group small:\n    N <= 4\n"

/* The solver prints how many edges each query's path has, and wrong.c is wrong from 4 on. */
static void put_toll_files(void)
{
    static const char source[] =
        "#include <stdio.h>\nint a[999], b[999], n, q, u, v;\n"
        "void go(int x, int from, int edges) {\n"
        "    if (x == v) printf(\"%d\\n\", edges > 999 ? 0 : edges);\n"
        "    for (int i = 1; i < n; i++)\n"
        "        if ((a[i] == x || b[i] == x) && a[i] + b[i] - x != from)\n"
        "            go(a[i] + b[i] - x, x, edges + 1);\n"
        "}\nint main(void) {\n"
        "    scanf(\"%d %d\", &n, &q);\n"
        "    for (int i = 1; i < n; i++) scanf(\"%d %d %*d\", a + i, b + i);\n"
        "    while (q--) scanf(\"%d %d\", &u, &v), go(u, 0, 0);\n"
        "}\n";
    put_file("right.c", source);
    put_file("wrong.c", source);
    edit_file("wrong.c", "> 999", "> 3");
    put_file("input.spec", TOLL_SPEC);
}

/* The query names the last vertex, and the leaf 4 plays no part. */
START_TEST(queries_follow_the_vertices_of_a_shrunk_tree)
{
    static const char *const ways[] = {"--input input.spec", "--validator validator.c"};
    put_toll_files();
    put_file("gen.c",
             "int puts(const char *);\n"
             "int main(void) { puts(\"6 1\\n1 2 1\\n1 3 1\\n1 4 1\\n2 5 1\\n3 6 1\\n5 6\"); }\n");
    put_file(
        "validator.c",
        "#include <stdio.h>\nint n, q, a, b, w, up[999];\n"
        "int top(int x) { return up[x] ? top(up[x]) : x; }\n"
        "int ends(void) { return scanf(\"%d %d\", &a, &b) == 2 && a > 0 && b > 0 && a <= n && b <= "
        "n; }\n"
        "int main(void) {\n"
        "    if (scanf(\"%d %d\", &n, &q) != 2 || n < 2 || q < 1) return 1;\n"
        "    for (int i = 1; i < n; i++, up[top(a)] = top(b))\n"
        "        if (!ends() || scanf(\"%d\", &w) != 1 || w < 1 || top(a) == top(b)) return 1;\n"
        "    while (q--) if (!ends()) return 1;\n"
        "    return scanf(\"%d\", &w) != EOF;\n"
        "}\n");
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        sh_expect(1, "assize stress wrong.c --generator gen.c --solver right.c %s", ways[i]);
        ck_assert_str_eq(get_file(FAILURE), "5 1\n1 2 1\n1 3 1\n2 4 1\n3 5 1\n4 5\n");
    }
}
END_TEST

START_TEST(a_description_stands_in_for_a_generator)
{
    put_toll_files();
    assert_lacks(
        sh_expect(1, "assize stress wrong.c --input input.spec --solver right.c --inputs 200").out,
        "legality");
    ck_assert(text_starts_with(get_file(FAILURE), "5 1\n"));
    sh_ok("assize validate input.spec " FAILURE);
    assert_contains(
        sh_ok("assize stress wrong.c --input input.spec --solver right.c --group small --inputs 40")
            .out,
        "passed 40 inputs of the group small");
    put_file("assize.yaml", "format: 1\nname: toll\ninput: input.spec\nsolver: right.c\n"
                            "groups: [{name: small, points: 40}, {name: full, points: 60}]\n"
                            "tests: [{group: small, cover: 2}, {group: full, cover: 2}]\n");
    sh_ok("rm -r counterexample && assize stress . wrong.c --group small --inputs 40");
    sh_expect(1, "assize stress . wrong.c --inputs 200");
    ck_assert(text_starts_with(get_file(FAILURE), "5 1\n"));
}
END_TEST

/* The opening has 16 inputs of each recipe, and each large one takes 2 s. So with no
 * sharing, at most 19 are begun in 6 s. */
START_TEST(a_slow_recipe_waits_for_the_quick_ones)
{
    put_sum_problem(SUM_HEAD SUM_TESTS
                    "limits: {time: 5s}\nstress: [\"3 {seed}\", \"2000 {seed}\"]\n");
    put_sum_program("slow.c", "unsigned sleep(unsigned); if (n > 3) sleep(2)");
    const char *said = sh_ok("assize stress sum slow.c -j 1 --for 6s").out;
    ck_assert_msg(strstr(said, "passed ") && strtol(strstr(said, "passed ") + 7, NULL, 10) > 19,
                  "%s", said);
}
END_TEST

SUITE(stress_starts)
{
    tcase_add_test(tests, a_description_stands_in_for_a_generator);
    tcase_add_test(tests, a_slow_recipe_waits_for_the_quick_ones);
    tcase_add_test(tests, queries_follow_the_vertices_of_a_shrunk_tree);
    tcase_add_test(tests, a_saved_failure_is_checked_as_the_packs_tests_are);
    tcase_add_test(tests, three_files_need_no_manifest);
    ADD_TABLE_TEST(tests, bad_usage_is_refused, bad_usage);
    tcase_add_test(tests, a_group_bounds_the_search_and_the_shrinking);
    tcase_add_test(tests, without_a_generator_the_tests_are_edited);
}
