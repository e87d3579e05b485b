#include "tests/support/support.h"

#include "core/compare.h"
#include "core/pcg32.h"

static const struct comparison diff = {.kind = COMPARE_DIFF};
static const struct comparison exact = {.kind = COMPARE_EXACT};
static const struct comparison tokens = {.kind = COMPARE_TOKENS};
static const struct comparison any_case = {.kind = COMPARE_TOKENS, .ignore_case = true};
static const struct comparison by_line = {.kind = COMPARE_TOKENS, .by_line = true};
static const struct comparison spaced = {.kind = COMPARE_TOKENS, .exact_space = true};
static const struct comparison absolute = {
    .kind = COMPARE_TOKENS, .has_absolute = true, .absolute = 0.01};
static const struct comparison relative = {
    .kind = COMPARE_TOKENS, .has_relative = true, .relative = 0.01};

static const struct {
    const struct comparison *how;
    const char *output, *answer, *difference;
} cases[] = {
    {&diff, "\n 1 \t2 \r\n\r\n3", "1 2\n3\n", NULL},
    {&diff, "\n\n", "", NULL},
    {&diff, "1\n\n2 5\n", "1\n2 4\n", "line 3: expected '2 4', got '2 5'"},
    {&diff, "1 2\n", "1\n2\n", "line 1: expected '1', got '1 2'"},
    {&diff, "1\n2\n", "1 2\n", "line 1: expected '1 2', got '1'"},
    {&diff, "12\n", "1 2\n", "line 1: expected '1 2', got '12'"},
    {&diff, "1\n", "1\n2\n", "line 2: expected '2', got the end of the output"},
    {&diff, "1", "1\n2\n", "line 2: expected '2', got the end of the output"},
    {&diff, "1", "1 2\n", "line 1: expected '1 2', got '1'"},
    {&diff, "1\n2\n", "1\n", "line 2: expected the end of the output, got '2'"},
    {&diff, "", "1\n", "line 1: expected '1', got an empty output"},
    {&diff, "yes\r\n", "YES\r\n", "line 1: expected 'YES', got 'yes'"},
    {&diff, "1 1 1 1 1 1 1 1 1 1 1 1 7", "1 1 1 1 1 1 1 1 1 1 1 1 8",
     "line 1: expected '...1 1 1 1 1 1 1 1 1 1 8', got '...1 1 1 1 1 1 1 1 1 1 7'"},
    {&exact, "1\n2", "1\n2\n", "line 2, byte 4: expected '2\\x0a', got '2'"},
    {&tokens, "1\n2", "1 2\n", NULL},
    {&tokens, "1.0", "1", "line 1: expected '1', got '1.0'"},
    {&any_case, "yes", "YES", NULL},
    {&by_line, "1  2\n3\n\n", "1 2\n3", NULL},
    {&by_line, "1\n\n2", "1\n2",
     "line 1: the white space differs: expected '\\x0a', got '\\x0a\\x0a'"},
    {&spaced, "1  2\n", "1 2\n", "line 1: the white space differs: expected ' ', got '  '"},
    {&absolute, "1.01 2e0 word", "1 2.01 word", NULL},
    {&absolute, "1.0101", "1", "line 1: expected '1', got '1.0101'"},
    {&absolute, "nan", "1", "line 1: expected '1', got 'nan'"},
    {&absolute, "0x1", "1", "line 1: expected '1', got '0x1'"},
    {&relative, "-1010", "-1000", NULL},
    {&relative, "1e999", "1e300", "line 1: expected '1e300', got '1e999'"},
    {&relative, "0.001", "0", "line 1: expected '0', got '0.001'"},
};

START_TEST(finds_the_first_difference)
{
    AUTO_FREE char *difference =
        compare_texts(cases[_i].how, span_of(cases[_i].output), span_of(cases[_i].answer));
    ck_assert_pstr_eq(difference, cases[_i].difference);
}

static void make_text(struct pcg32 *random, char *text, size_t size)
{
    size_t length = pcg32_below(random, (uint32_t)size);
    for (size_t i = 0; i < length; i++)
        text[i] = "ab \t\r\n\n"[pcg32_below(random, 7)];
    text[length] = '\0';
}

/* One blank between words, one newline between lines that have any, and nothing around them. */
static char *canonical(const char *text)
{
    struct buffer plain = {0};
    char gap = 0;
    for (; *text; text++) {
        if (strchr("ab", *text)) {
            if (gap && plain.size)
                buffer_add_char(&plain, gap);
            buffer_add_char(&plain, *text);
            gap = 0;
        } else if (gap != '\n') {
            gap = *text == '\n' ? '\n' : ' ';
        }
    }
    return buffer_take(&plain);
}

START_TEST(diff_accepts_exactly_the_texts_with_one_canonical_form)
{
    struct pcg32 random;
    int matches = 0;
    pcg32_seed(&random, 2026, 1);
    for (int round = 0; round < 100000; round++) {
        char output[8];
        char answer[8];
        make_text(&random, output, sizeof output);
        make_text(&random, answer, sizeof answer);
        AUTO_FREE char *left = canonical(output);
        AUTO_FREE char *right = canonical(answer);
        AUTO_FREE char *difference = compare_texts(&diff, span_of(output), span_of(answer));
        if ((strcmp(left, right) == 0) != (difference == NULL))
            ck_abort_msg("round %d: '%s' against '%s'", round, output, answer);
        matches += !difference;
    }
    ck_assert_int_gt(matches, 1000);
}

SUITE(compare)
{
    ADD_TABLE_TEST(tests, finds_the_first_difference, cases);
    tcase_add_test(tests, diff_accepts_exactly_the_texts_with_one_canonical_form);
}
