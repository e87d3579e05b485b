#include "tests/support/support.h"

#define SUBMISSIONS "\"$SOURCE\"/problems/walls/submissions/"

static json_t *judge(int status, const char *submission)
{
    sh_ok("assize gen walls -o pack");
    return parse_json(sh_expect(status, "assize judge pack %s --json", submission).out);
}

static const char *const perfect_bots[] = {"\"$BUILD\"/libexec/solver-walls-reference",
                                           SUBMISSIONS "union_find.c"};

START_TEST(a_perfect_bot_scores_100)
{
    json_t *result = judge(0, perfect_bots[_i]);
    ck_assert_str_eq(text_at(result, "verdict"), "AC");
    ck_assert_double_eq(number_at(result, "score"), 100);
    ck_assert_double_eq(number_at(result, "max_score"), 100);
}
END_TEST

START_TEST(one_wall_short_earns_points_in_proportion)
{
    static const int perfect_counts[] = {20, 10, 31, 25, 19, 44, 36, 30, 59, 43};
    double due = 0;
    for (size_t i = 0; i < COUNT_OF(perfect_counts); i++)
        due += 10.0 * (perfect_counts[i] - 1) / perfect_counts[i];
    json_t *result = judge(1, SUBMISSIONS "one_short.c");
    ck_assert_str_eq(text_at(result, "verdict"), "PA");
    ck_assert_double_eq_tol(number_at(result, "score"), due, 0.05);
    assert_contains(text_at(result, "tests.1.message"), "19 of 20 safe walls");
}
END_TEST

/* A perfect bot behind a shim that runs a statement before each flush. */
static json_t *judge_altered(int status, const char *statement)
{
    AUTO_FREE char *shim = xformat("#include <stdio.h>\n#include <unistd.h>\nstatic int turn;\n"
                                   "#define fflush(file) { turn++; %s; fflush(file); }\n",
                                   statement);
    put_file("altered.c", shim);
    sh_ok("cat " SUBMISSIONS "union_find.c >>altered.c");
    return judge(status, "altered.c");
}

START_TEST(five_seconds_of_silence_is_tle)
{
    json_t *result = judge_altered(1, "if (k == 19 && turn == 3) sleep(60)");
    ck_assert_str_eq(text_at(result, "verdict"), "TLE");
    ck_assert_double_eq(number_at(result, "score"), 90);
    ck_assert_double_ge(number_at(result, "tests.10.wall_ms"), 5000);
    ck_assert_double_lt(number_at(result, "tests.10.wall_ms"), 30000);
}
END_TEST

START_TEST(each_move_has_five_seconds_of_its_own)
{
    json_t *result = judge_altered(0, "if (k == 19 && turn <= 6) sleep(1)");
    ck_assert_double_eq(number_at(result, "score"), 100);
    ck_assert_double_ge(number_at(result, "tests.10.wall_ms"), 6000);
}
END_TEST

START_TEST(a_repeated_wall_is_wa_and_is_named)
{
    json_t *result =
        judge_altered(1, "if (turn == 2) printf(\"%c %d %d\\n\", \"HV\"[vertical], r, c)");
    ck_assert_str_eq(text_at(result, "verdict"), "WA");
    ck_assert_double_eq(number_at(result, "score"), 0);
    assert_contains(text_at(result, "tests.0.message"), "is already drawn");
}
END_TEST

SUITE(walls_judging)
{
    ADD_TABLE_TEST(tests, a_perfect_bot_scores_100, perfect_bots);
    tcase_add_test(tests, one_wall_short_earns_points_in_proportion);
    tcase_add_test(tests, five_seconds_of_silence_is_tle);
    tcase_add_test(tests, each_move_has_five_seconds_of_its_own);
    tcase_add_test(tests, a_repeated_wall_is_wa_and_is_named);
}
