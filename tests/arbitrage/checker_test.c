#include "core/buffer.h"
#include "tests/arbitrage/programs.h"

/* Table 1 pays on 1-2 and on 3-4. Table 2 is an exact tie. */
#define INPUT "4\n1.1 1 0\n1 0 0\n1 0 2\n0 0 1\n3\n0.1 0\n0 0.1\n101 0\n"
#define ANSWER "1 2 1\n" NONE

static const struct {
    const char *output;
    int status;
    const char *reason;
} outputs[] = {
    {ANSWER, 0, ""},
    {"4 3 4\n" NONE, 0, ""},
    {" 2  1\t2 \r\n\r\nno arbitrage  sequence exists ", 0, ""},
    {"1 2 3\n" NONE, 1, "table 1: not closed: it starts at 1 and ends at 3"},
    {"1 3 1\n" NONE, 1, "table 1: not profitable: 1 becomes 1, and"},
    {"1\n" NONE, 1, "table 1: not profitable"},
    {"1 2 1\n1 2 3 1\n", 1, "table 2: not profitable: 1 becomes exactly 1.01"},
    {"1 2 1 2 1\n" NONE, 1, "table 1: not shortest: 4 exchanges, but 2 are enough"},
    {"1 1 2 1\n" NONE, 1, "table 1: not shortest"},
    {"1 2 1 2 1 1\n" NONE, 1, "table 1: too long: 5 exchanges"},
    {NONE NONE, 1, "table 1: missed: a sequence of 2 exchanges"},
    {"0 1 0\n" NONE, 1, "'0' is not a currency from 1 to 4"},
    {"5 1 5\n" NONE, 1, "'5' is not a currency"},
    {"01 2 1\n" NONE, 1, "'01' is not a currency"},
    {"4294967297 2 1\n" NONE, 1, "'4294967297' is not a currency"},
    {"1 2 \033[1\n" NONE, 1, "'\\x1b[1' is not a currency"},
    {"1 2 1/n" NONE, 1, "'1/nno' is not a currency"},
    {"1 2 1 " NONE, 1, "'no' is not a currency"},
    {"1 2 1\nNo arbitrage sequence exists\n", 1, "table 2: a line that starts with 'No'"},
    {"1 2 1\nno arbitrage sequence\n", 1, "neither a sequence nor"},
    {"1 2 1\nno arbitrage sequence exists 0\n", 1, "neither a sequence nor"},
    {"", 1, "table 1: the output ends"},
    {"1 2 1\n", 1, "table 2: the output ends"},
    {ANSWER "0\n", 1, "'0' follows the last table's line"},
};

START_TEST(each_output_gets_its_verdict_and_reason)
{
    put_file("in", INPUT);
    put_file("out", outputs[_i].output);
    put_file("ok", ANSWER);
    assert_contains(sh_expect(outputs[_i].status, CHECKER " in out ok").err, outputs[_i].reason);
}
END_TEST

static const char *const jury_faults[][3] = {
    {INPUT, NONE NONE, "the jury's answer: table 1: missed"},
    {INPUT, "1 2 1\n", "the jury's answer: table 2: the output ends"},
    {INPUT, ANSWER NONE, "the jury's answer: 'no' follows"},
    {"2\n1\n", ANSWER, "the jury's input: line 2: the input ends"},
};

START_TEST(a_fault_of_the_jury_is_never_the_contestants)
{
    put_file("in", jury_faults[_i][0]);
    put_file("out", ANSWER);
    put_file("ok", jury_faults[_i][1]);
    assert_contains(sh_expect(3, CHECKER " in out ok").err, jury_faults[_i][2]);
}
END_TEST

START_TEST(floods_are_wrong_and_missing_files_are_failures)
{
    put_file("in", INPUT);
    put_file("ok", ANSWER);
    sh_ok("yes 1 | head -n 100000 | tr '\\n' ' ' >long && truncate -s 64M huge");
    assert_contains(sh_expect(1, CHECKER " in long ok").err, "too long: 99999 exchanges");
    assert_contains(sh_expect(1, CHECKER " in huge ok").err, "larger than 16 MiB");
    assert_contains(sh_expect(3, CHECKER " in ok absent").err, "absent");
    assert_contains(sh_expect(3, CHECKER " in ok").err, "usage");
}
END_TEST

/* Tries every sequence. The pair 1-3 is a tie, so that a triangle is shortest; then it pays. */
START_TEST(exactly_the_shortest_profitable_sequences_pass)
{
    const long long hundredths[3][3] = {{100, 102, 101 + _i}, {99, 100, 100}, {100, 100, 100}};
    AUTO_FREE char *input = xformat("3\n1.02 1.0%d\n0.99 1\n1 1\n", 1 + _i);
    int shortest = 0;
    int accepted = 0;
    put_file("in", input);
    sh_ok(SOLVER " <in >ok");
    for (int length = 1, count = 9; length <= 4; length++, count *= 3) {
        for (int code = 0; code < count; code++) {
            AUTO_BUFFER struct buffer line = {0};
            long long product = 100;
            long long threshold = 101;
            int rest = code;
            for (int i = 0; i < length; i++, rest /= 3) {
                buffer_format(&line, "%d ", rest % 3 + 1);
                product *= hundredths[rest % 3][rest / 3 % 3];
                threshold *= 100;
            }
            buffer_format(&line, "%d\n", rest + 1);
            bool pays = rest == code % 3 && product > threshold;
            shortest = pays && !shortest ? length : shortest;
            put_file("out", line.data);
            accepted += !sh_expect(!(pays && length == shortest), CHECKER " in out ok").status;
        }
    }
    ck_assert_int_eq(accepted, _i == 0 ? 3 : 2);
}
END_TEST

SUITE(arbitrage_checker)
{
    ADD_TABLE_TEST(tests, each_output_gets_its_verdict_and_reason, outputs);
    ADD_TABLE_TEST(tests, a_fault_of_the_jury_is_never_the_contestants, jury_faults);
    tcase_add_test(tests, floods_are_wrong_and_missing_files_are_failures);
    tcase_add_loop_test(tests, exactly_the_shortest_profitable_sequences_pass, 0, 2);
}
