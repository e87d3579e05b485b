/* assize stress on the bundled problems, with their own reducers. */
#include "tests/support/support.h"

#include <stdlib.h>

/* Right unless the C condition holds, which may use `n` and `top`, the highest tax. */
static void put_joc6_program(const char *condition)
{
    AUTO_FREE char *source =
        xformat("#include <stdio.h>\n"
                "int main(void) {\n"
                "    FILE *in = fopen(\"joc6.in\", \"r\"), *out = fopen(\"joc6.out\", \"w\");\n"
                "    for (int n, a; fscanf(in, \"%%d\", &n) == 1 && n;) {\n"
                "        int sum = 0, top = 0;\n"
                "        for (int i = 0; i < n * n && fscanf(in, \"%%d\", &a) == 1; i++)\n"
                "            if (i %% (n + 1) == 0) sum ^= a, top = a > top ? a : top;\n"
                "        fprintf(out, \"%%d\\n\", (sum != 0) != (%s) ? 1 : 2);\n"
                "    }\n"
                "}\n",
                condition);
    put_file("wrong.c", source);
}

static long first_number(const char *path)
{
    return strtol(get_file(path), NULL, 10);
}

static long line_count(const char *path)
{
    return strtol(sh_ok("wc -l <%s", path).out, NULL, 10);
}

START_TEST(joc6_shrinks_to_one_set_of_four_for_any_jobs)
{
    put_joc6_program("n >= 4 && top >= 7");
    sh_expect(1, "assize stress joc6 wrong.c --time 2s --seed %d -j 1 -o one", _i);
    sh_expect(1, "assize stress joc6 wrong.c --time 2s --seed %d -j 5 -o five", _i);
    ck_assert_int_eq(first_number("one/failure.in"), 4);
    ck_assert_int_eq(line_count("one/failure.in"), 1 + 4 + 1);
    ck_assert_str_eq(get_file("one/failure.in"), get_file("five/failure.in"));
    sh_ok("assize validate joc6 one/failure.in --strict");
    assert_contains(sh_expect(1, "assize judge one wrong.c").out, "WA");
}
END_TEST

START_TEST(joc6_fault_at_full_size_is_found)
{
    put_joc6_program("n == 100");
    sh_expect(1, "assize stress joc6 wrong.c --time 2s --inputs 32 --shrink-for 1s");
    ck_assert_int_eq(first_number("counterexample/failure.in"), 100);
    sh_expect(1, "assize judge counterexample wrong.c");
}
END_TEST

START_TEST(arbitrage_wrong_layer_shrinks_to_one_small_table)
{
    const char *submissions = "\"$SOURCE\"/problems/arbitrage/submissions";
    sh_expect(1, "assize stress arbitrage %s/wrong_layer.c --inputs 1000", submissions);
    long size = first_number("counterexample/failure.in");
    ck_assert_int_le(size, 5);
    ck_assert_int_eq(line_count("counterexample/failure.in"), 1 + size);
    assert_contains(sh_expect(1, "assize judge counterexample %s/wrong_layer.c", submissions).out,
                    "WA");
    sh_ok("assize judge counterexample %s/exact.py", submissions);
}
END_TEST

START_TEST(walls_failure_shows_the_dialogue)
{
    const char *submissions = "\"$SOURCE\"/problems/walls/submissions";
    struct outcome found = sh_expect(1, "assize stress walls %s/one_short.c", submissions);
    assert_contains(found.out, "gets PA");
    assert_contains(found.out, "the dialogue");
    assert_contains(get_file("counterexample/failure.out"), "STOP");
    ck_assert_int_eq(first_number("counterexample/failure.in"), 7);
    assert_contains(sh_expect(1, "assize judge counterexample %s/one_short.c", submissions).out,
                    "PA");
}
END_TEST

static const char *const right_programs[][2] = {
    {"joc6", "plain.c"}, {"arbitrage", "doubles.cpp"}, {"walls", "union_find.c"}};

START_TEST(right_programs_survive)
{
    const char *const *right = right_programs[_i];
    struct outcome outcome =
        sh_ok("assize stress %s \"$SOURCE\"/problems/%s/submissions/%s --inputs 40 --time 3s",
              right[0], right[0], right[1]);
    assert_contains(outcome.out, "passed 40 inputs");
    ck_assert_str_eq(outcome.err, "");
    ck_assert_str_eq(sh_ok("ls").out, "");
}
END_TEST

SUITE(stress_bundled)
{
    tcase_add_loop_test(tests, joc6_shrinks_to_one_set_of_four_for_any_jobs, 0, 2);
    tcase_add_test(tests, joc6_fault_at_full_size_is_found);
    tcase_add_test(tests, arbitrage_wrong_layer_shrinks_to_one_small_table);
    tcase_add_test(tests, walls_failure_shows_the_dialogue);
    ADD_TABLE_TEST(tests, right_programs_survive, right_programs);
}
