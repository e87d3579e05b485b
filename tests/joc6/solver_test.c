#include "core/buffer.h"
#include "tests/joc6/common.h"

static const char *const programs[] = {SOLVER, ORACLE};

START_TEST(the_sample_is_solved_from_a_file_or_stdin)
{
    ck_assert_str_eq(sh_ok("%s <" PROBLEM "/sample.in", programs[_i]).out, "1\n2\n");
    put_file("joc6.out", "an older and longer answer\n");
    ck_assert_str_eq(sh_ok("cp " PROBLEM "/sample.in joc6.in && %s", programs[_i]).out, "");
    ck_assert_str_eq(get_file("joc6.out"), "1\n2\n");
}
END_TEST

START_TEST(truncated_input_gets_no_answer)
{
    struct outcome run = sh_expect(1, "printf '2\\n8 25\\n25' | %s", programs[_i]);
    ck_assert_str_eq(run.out, "");
    assert_contains(run.err, "joc6");
}
END_TEST

static const char *const small_games[] = {
    "--sets 20 --size 2",
    "--sets 8 --size 3",
    "--sets 8 --size 4 --tax 0..4",
    "--sets 8 --size 5 --tax 0..3 --street-tax 0",
    "--sets 8 --size 6..9 --tax 0..1",
};

START_TEST(the_solver_agrees_with_the_real_game)
{
    for (int seed = 0; seed < 6; seed++) {
        sh_ok(GENERATOR " --seed %d %s >in", seed, small_games[_i]);
        ck_assert_str_eq(sh_ok(SOLVER " <in").out, sh_ok(ORACLE " <in").out);
    }
}
END_TEST

START_TEST(the_oracle_does_not_assume_nim)
{
    put_file("in", "2\n1 0\n0 0\n0\n");
    ck_assert_str_eq(sh_ok(ORACLE " <in").out, "2\n");
    ck_assert_str_eq(sh_ok(SOLVER " <in").out, "1\n");
    assert_contains(sh_expect(1, GENERATOR " --size 100 | " ORACLE).err, "too many positions");
}
END_TEST

/* Each moves the numbers against the solver's blocks and reads in another way. */
static const char *const layouts[] = {
    "cat",
    "sed 's/$/\\r/'",
    "tr '\\n' ' '",
    "sed 's/ / \\t  /g; G'",
    "dd bs=61 2>/dev/null",
    "iconv -t UTF-16",
    "head -c -1",
};

START_TEST(large_inputs_are_solved_in_any_layout)
{
    static struct joc6_input input;
    sh_ok(GENERATOR " --seed %d --sets 20 --size 60..100 >in", _i);
    read_sets(get_file("in"), &input);
    AUTO_BUFFER struct buffer due = {0};
    for (int set = 0; set < input.count; set++)
        buffer_add_text(&due, diagonal_xor(&input.sets[set]) ? "1\n" : "2\n");
    sh_ok("<in %s | " VALIDATOR, layouts[_i]);
    ck_assert_str_eq(sh_ok("<in %s | " SOLVER, layouts[_i]).out, due.data);
}
END_TEST

START_TEST(a_number_may_straddle_two_reads)
{
    for (int blanks = 32768 - 24; blanks <= 32768; blanks++) {
        sh_ok("printf '%%%ds2 10 25 25 10 2 10 25 25 8 0' '' >in", blanks);
        ck_assert_str_eq(sh_ok(SOLVER " <in").out, "2\n1\n");
    }
}
END_TEST

START_TEST(the_solver_stands_alone_and_needs_no_vectors)
{
    sh_ok("cp \"$SOURCE\"/solver/joc6/solver.c . && cc -O1 -U__SSE2__ -o scalar solver.c");
    sh_ok(GENERATOR " --sets 20 >in");
    ck_assert_str_eq(sh_ok("./scalar <in").out, sh_ok(SOLVER " <in").out);
}
END_TEST

SUITE(joc6_solver)
{
    ADD_TABLE_TEST(tests, the_sample_is_solved_from_a_file_or_stdin, programs);
    ADD_TABLE_TEST(tests, truncated_input_gets_no_answer, programs);
    ADD_TABLE_TEST(tests, the_solver_agrees_with_the_real_game, small_games);
    tcase_add_test(tests, the_oracle_does_not_assume_nim);
    ADD_TABLE_TEST(tests, large_inputs_are_solved_in_any_layout, layouts);
    tcase_add_test(tests, a_number_may_straddle_two_reads);
    tcase_add_test(tests, the_solver_stands_alone_and_needs_no_vectors);
}
