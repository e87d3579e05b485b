#include "tests/arbitrage/programs.h"

static const char *const illegal_files[][2] = {
    {"closing_zero", "line 4: a table starts with n from 2 to 20, not '0'"},
    {"decimal_comma", "line 2: '1,2' is not a rate"},
    {"diagonal_given", "line 2: row 1 has 2 rates, not 1; leave the diagonal out"},
    {"empty", "line 1: the input has no table"},
    {"exponent", "line 2: '1e2' is not a rate"},
    {"missing_row", "line 3: the input ends after 2 of the table's 3 rows"},
    {"negative_rate", "line 3: '-0.9' is not a rate"},
    {"one_currency", "line 1: a table starts with n from 2 to 20, not '1'"},
    {"rate_too_large", "line 2: the rate 1000000000 is not below 10^9"},
    {"short_row", "line 3: row 2 has 1 rate, not 2"},
    {"too_many_currencies", "line 1: a table starts with n from 2 to 20, not '21'"},
    {"too_many_decimals", "has more than 27 decimals"},
    {"two_points", "line 2: '1.2.3' is not a rate"},
};

START_TEST(known_illegal_inputs_are_rejected_for_their_own_cause)
{
    assert_contains(sh_expect(1, VALIDATOR " <" PROBLEM "/invalid/%s.in", illegal_files[_i][0]).err,
                    illegal_files[_i][1]);
}
END_TEST

/* Legal inputs, and the arguments that rule them out. */
static const char *const constrained[][3] = {
    {"2\r\n1.2\r\n.89\r\n", "--strict", "line 1: the line has a carriage return"},
    {"\xEF\xBB\xBF"
     "2\n1\n1\n",
     "--strict", "line 1: the line has a tab, a byte order mark"},
    {"2\n1\n1", "--strict", "line 3: the last line has no newline"},
    {"2\n1\n\n1\n", "--strict", "line 3: the line is empty"},
    {"2\n1 \n1\n", "--strict", "line 2: numbers must be parted by single spaces"},
    {"3\n1 1\n1  1\n1 1\n", "--strict", "line 3: numbers must be parted by single spaces"},
    {"02\n1\n1\n", "--strict", "line 1: a number has a needless leading zero"},
    {"2\n1.\n1\n", "--strict", "line 2: a number ends with its point"},
    {"2\n1\n1\n3\n1 1\n1 1\n1 1\n", "--max-size 2", "line 4: n is 3, but the most allowed is 2"},
    {"2\n1\n1\n2\n1\n1\n", "--max-tables 1", "line 4: this is table 2"},
    {"3\n0.1 0\n0 0.1\n101 0\n", "--no-ties", "line 1: a tie: the sequence 1 2 3 1 ends within"},
    {"2\n1.010001\n1\n", "--no-ties", "a tie"},
    {"2\n1.009999\n1\n", "--no-ties", "a tie"},
    /* The tie is not the best trade from either of its currencies. */
    {"3\n1.01 2\n1 2\n1 1\n", "--no-ties", "the sequence 1 2 1 ends within"},
};

START_TEST(arguments_narrow_what_is_legal)
{
    put_file("in", constrained[_i][0]);
    sh_ok(VALIDATOR " <in");
    assert_contains(sh_expect(1, VALIDATOR " %s <in", constrained[_i][1]).err, constrained[_i][2]);
}
END_TEST

static const char *const clear_of_ties[] = {
    "2\n1.0100011\n1\n",
    "2\n1.0099989\n1\n",
    /* 1 2 3 1 is a tie, but longer than the answer. */
    "3\n0.1 0\n20 0.1\n101 0\n",
};

START_TEST(only_ties_that_decide_the_answer_count)
{
    put_file("in", clear_of_ties[_i]);
    sh_ok(VALIDATOR " --strict --no-ties <in");
}
END_TEST

START_TEST(countless_shortest_answers_are_cleared_at_once)
{
    sh_ok("{ echo 20; yes 1.001 | head -n 380 | xargs -n 19; } | " VALIDATOR " --no-ties");
}
END_TEST

START_TEST(bad_arguments_and_oversized_input_are_refused)
{
    assert_contains(sh_expect(2, VALIDATOR " --stritc").err, "did you mean --strict?");
    assert_contains(sh_expect(1, "yes 2 | " VALIDATOR).err, "larger than the limit of 8 MiB");
}
END_TEST

SUITE(arbitrage_validator)
{
    ADD_TABLE_TEST(tests, known_illegal_inputs_are_rejected_for_their_own_cause, illegal_files);
    ADD_TABLE_TEST(tests, arguments_narrow_what_is_legal, constrained);
    ADD_TABLE_TEST(tests, only_ties_that_decide_the_answer_count, clear_of_ties);
    tcase_add_test(tests, countless_shortest_answers_are_cleared_at_once);
    tcase_add_test(tests, bad_arguments_and_oversized_input_are_refused);
}
