/* Descriptions are parsed, and inputs are held against them. */
#include "tests/support/support.h"

#include "judge/input/check.h"
#include "judge/input/print.h"

#define TOLL                                                                                       \
    "# The lines.\nN Q\nrepeat N - 1:\n    a b w\nrepeat Q:\n    u v\n\nwhere:\n"                  \
    "    2 <= N <= 200000\n    1 <= Q <= 200000\n    1 <= w <= 10^9\n    1 <= u, v <= N\n"         \
    "    tree(N, a, b)\n"
#define CASES                                                                                      \
    "T\nrepeat T:\n  N M\n  repeat M:\n    a b\nwhere:\n  sum(N) <= 6\n  simple(N, a, b)\n"        \
    "  connected(N, a, b)\n"
#define QUERIES                                                                                    \
    "N Q\nA[N]\nrepeat Q:\n  one of kind:\n    1 l x\n    2 l r\nwhere:\n  -10^9 <= A, x <= "      \
    "10^9\n"                                                                                       \
    "  1 <= l <= r <= N\n"
#define GRID "H W\nrepeat H:\n  row\nwhere:\n  row in [.#S]{W}  # walls\n  count(row, 'S') == 1\n"
#define LIST "N\nA[N]\nwhere:\n  "
#define EDGES "N M\nrepeat M:\n  a b\nwhere:\n  "
#define MATRIX "N\nrepeat N:\n  A[N]\nwhere:\n  "
#define WORD "N\nS\nwhere:\n  S in [a-z]{N}\n  "
#define REAL "x\nwhere:\n  decimals(x, 2)\n  0.01 <= x < 2.5\n"

/* A legal input has no message, and is printed back as it is unless that is "lenient". */
static const struct {
    const char *spec, *input, *message;
} inputs[] = {
    {TOLL, "3 1\n1 2 5\n3 2 1000000000\n1 3\n", NULL},
    {TOLL, "3 1\n1 2 5\n3 2 0\n1 3\n", "line 3: w is 0, which breaks 1 <= w <= 10^9 (s:11)"},
    {TOLL, "3 1\n1 2 5\n2 1 1\n1 3\n", "line 3: the edge 2 1 closes a cycle, which breaks tree("},
    {TOLL, "3 1\n1 2 5\n2 4 1\n1 3\n", "line 3: the vertex 4 is not from 1 to 3"},
    {TOLL, "3 1\n1 2 5\n2 3 1\n1 4\n", "line 4: v is 4 and N is 3, which breaks 1 <= u, v <= N"},
    {TOLL, "300000 1\n1 2 5\n", "line 1: N is 300000, which breaks"},
    {TOLL, "3 1\n1 2 5\n", "line 3: expected a, but the input ends"},
    {TOLL, "2 1\n1 2\n1 2\n", "line 2: expected w, but the line ends"},
    {TOLL, "2 1\n1 2 3 4\n1 2\n", "line 2: expected the end of the line, but found '4'"},
    {TOLL, "2 1\n1 2 x\n1 2\n", "line 2: expected a whole number for w, but found 'x'"},
    {TOLL, "2 1\n1 2 99999999999999999999\n1 2\n", "expected a smaller number for w"},
    {TOLL, "2 1\n1 2 3\n1 2\n1 2\n", "line 4: expected the end of the input"},
    {TOLL, "2  1\n1 2 3\n1 2\n", "lenient"},
    {TOLL,
     "\xEF\xBB\xBF"
     "2 1\r\n1 2 3 \r\n\r\n1\t2",
     "lenient"},
    {TOLL, "2 1\n1 2 03\n1 2\n", "lenient"},
    {TOLL, "2 1\n1 2 3\n1 2\n\n", "lenient"},
    {TOLL "  a[i] == i\n  b[i] == i + 1\n", "3 1\n1 2 5\n2 3 1\n1 3\n", NULL},
    {TOLL "  a[i] == i\n", "3 1\n1 2 5\n3 2 1\n1 3\n", "line 3: a[i] is 3 and i is 2"},
    {TOLL "  a == 1 or b == 1\n", "3 1\n1 2 5\n3 2 1\n1 3\n", "line 3: a is 3 and b is 2"},
    {CASES, "2\n3 2\n1 2\n2 3\n3 3\n1 2\n2 3\n3 1\n", NULL},
    {CASES, "2\n3 2\n1 2\n2 3\n4 0\n", "line 5: sum(N) is 7, which breaks"},
    {CASES, "2\n1 0\n3 2\n1 2\n2 1\n", "line 5: edge number 2 repeats number 1"},
    {CASES, "1\n3 1\n1 2\n", "the graph is in 2 pieces"},
    {QUERIES, "2 2\n-5 7\n1 2 -9\n2 1 2\n", NULL},
    {QUERIES, "2 1\n-5 7\n2 2 1\n", "line 3: l is 2 and r is 1"},
    {QUERIES, "2 1\n-5 7\n3 2 1\n", "line 3: expected 1 or 2, but found '3'"},
    {QUERIES, "2 1\n-5 7\n1 3 1\n", "line 3: l is 3 and N is 2"},
    {LIST "1 <= A[i] < A[i + 1] <= 9\n", "1\n10\n", "A[i] is 10"},
    {LIST "1 <= A[i] < A[i + 1] <= 9\n", "2\n1 9\n", NULL},
    {LIST "-2^63 <= A < 2^63\n", "3\n1 -9223372036854775808 9223372036854775807\n", NULL},
    {LIST "A in {S, SE}\n  count(A, S) == 1\n", "2\nS SE\n", NULL},
    {LIST "A in {00, 01}\n", "2\n01 00\n", NULL},
    {WORD "different_letters(S) == length(S) and alphabet(S) == 4\n", "3\nbda\n", NULL},
    {WORD "different_letters(S) == length(S)\n", "3\naba\n", "different_letters(S) is 2"},
    {WORD "alphabet(S) <= 3\n", "3\nbda\n", "alphabet(S) is 4"},
    {WORD "count(S, 'aa') == 2\n", "3\naaa\n", NULL},
    {WORD "N > 0\n", "3\n\n abc\n", "lenient"},
    {"S\nwhere:\n  S in [a ]{3}\n", " a \n", NULL},
    {"N\nrepeat N:\n  if N < 0:\n    x\n", "9999999\n", "nothing to read"},
    {QUERIES "  kind == 2\n", "2 1\n-5 7\n1 2 1\n", "line 3: kind is 1"},
    {QUERIES "  A[l] > 0\n", "2 1\n-5 7\n1 1 1\n", "A[l] is -5"},
    {GRID, "2 3\n.#.\nS..\n", NULL},
    {GRID, "2 3\n.#S\nS..\n", "count(row, 'S') is 2"},
    {GRID, "2 3\n.#\nS..\n", "line 2: row is '.#', of length 2 and W is 3"},
    {LIST "A[i] < A[i + 1]\n", "3\n1 5 7\n", NULL},
    {LIST "A[i] < A[i + 1]\n", "3\n1 5 5\n", "line 2: A[i] is 5"},
    {LIST "permutation(A)\n", "3\n3 1 3\n", "item number 3 repeats number 1"},
    {LIST "permutation(A)\n", "0\n\n", NULL},
    {LIST "A <= i\n", "2\n1 3\n", "A is 3 and i is 2"},
    {LIST "2 * A <= sum(A) and count(A > 1) == N / 2\n", "4\n1 1 2 3\n", NULL},
    {LIST "count(A > 1) == N / 2\n", "3\n1 1 2\n", "which breaks"},
    {LIST "A % 3 == 2 and min(A) == -1 and abs(max(A)) == 2\n", "2\n-1 2\n", NULL},
    {LIST "A ^ 9 > 0\n", "1\n1000000000\n", "overflow"},
    {LIST "A ^ 9 > 0\n  A < 5\n", "1\n1000000000\n", "which breaks A < 5"},
    {LIST "A in {1, 2, 5}\n", "2\n5 3\n", "A is 3"},
    {LIST "tree(N + 1, A, i + 1)\n", "2\n3 2\n", "closes a cycle"},
    {EDGES "path(N, a, b)\n", "4 3\n1 2\n1 3\n1 4\n", "the vertex 1 has a third edge"},
    {EDGES "star(0..N-1, a, b)\n", "4 3\n1 2\n1 3\n1 0\n", NULL},
    {EDGES "star(N, a, b)\n", "4 3\n1 2\n2 3\n3 4\n", "second centre"},
    {EDGES "acyclic(N, a, b)\n", "1000000000000 3\n1 2\n2 9999999999\n1 9999999999\n", NULL},
    {EDGES "acyclic(N, a, b)\n", "3 3\n1 2\n2 3\n3 1\n", "lies on a cycle"},
    {EDGES "bipartite(N, a, b)\n", "3 3\n1 2\n2 3\n1 3\n",
     "line 4: the edge 1 3 closes a cycle of odd"},
    {EDGES "forest(N, a, b) and distinct(a, b)\n", "5 2\n1 2\n3 4\n", NULL},
    {MATRIX "A[i][j] == A[j][i]\n  A[i][i] == 0\n", "2\n0 4\n4 0\n", NULL},
    {MATRIX "A[i][j] == A[j][i]\n", "2\n0 4\n3 0\n", "line 3: A[i][j] is 4"},
    {MATRIX "A[i][i] == 0\n", "2\n0 4\n4 1\n", "line 3: A[i][i] is 1"},
    {REAL, "2.49\n", NULL},
    {REAL, "2.5\n", "x is 2.5, which breaks"},
    {REAL, "0.125\n", "expected fewer decimals for x"},
    {REAL, ".890\n", "lenient"},
    {"repeat until N == 0:\n  N\n  A[N]\nwhere:\n  count(N) <= 2\n", "1\n0\n2\n3 4\n0\n", NULL},
    {"repeat until N, M == -1:\n  N M\n", "-1 2\n", "expected the closing line -1"},
    {"repeat until end:\n  K A[K]\n", "0\n2 3 4\n", NULL},
    {"K (x y)[K]\nif K > 1:\n  \"z\" w\nwhere:\n  w in {YES, NO}\n  w != NO\n",
     "2 1 2 3 4\nz YES\n", NULL},
    {"S\nT\nwhere:\n  S in [a-z ]{0,9}\n  T in [1-9][0-9]{0,3}\n", "\n907\n", NULL},
    {"S\nT\nwhere:\n  S in [a-z ]{0,9}\n  T in [1-9][0-9]{0,3}\n", "a b\n09\n",
     "line 2: T is '09'"},
    {"\xEF\xBB\xBFN\r\nrepeat N:\r\n\tx\r\nwhere:\r\n\t−2 ≤ x ≤ 2·10^1\r\n", "2\n-2\n21\n",
     "line 3: x is 21"},
};

START_TEST(an_input_is_legal_or_its_fault_is_named)
{
    AUTO_SPEC struct spec spec;
    AUTO_INPUT struct input_value strict = {0};
    AUTO_INPUT struct input_value lenient = {0};
    AUTO_BUFFER struct buffer printed = {0};
    struct error error = {0}, ignored;
    const char *message = inputs[_i].message;
    struct span text = span_of(inputs[_i].input);
    ck_assert_msg(spec_parse(&spec, "s", span_of(inputs[_i].spec), &error), "%s", error.text);
    bool is_legal = input_check(&strict, &spec, text, true, NULL, &error);
    ck_assert_msg(is_legal == !message, "%s", error.text);
    if (!message || strcmp(message, "lenient") == 0)
        ck_assert_msg(input_check(&lenient, &spec, text, false, NULL, &ignored), "%s",
                      ignored.text);
    else
        assert_contains(error.text, message);
    if (is_legal) {
        input_print(&strict, &printed);
        ck_assert_str_eq(printed.data, inputs[_i].input);
    }
}
END_TEST

static const char *const mistakes[][2] = {
    {"Size\nwhere:\n  1 <= size\n",
     "s:3:8: there is no name 'size'; did you mean 'Size'?\n    1 <= size\n         ^"},
    {LIST "distnct(A)\n", "s:4:3: there is no function 'distnct'; did you mean 'distinct'?"},
    {EDGES "tree(a, b)\n", "expected such as tree(N, a, b)"},
    {EDGES "1 <= N <= 5, 1 <= M <= 7\n", "on lines of their own"},
    {EDGES "a <= N, b <= M\n", "on lines of their own"},
    {EDGES "N <= M, a <= 5\n", "on lines of their own"},
    {LIST "N <= 200,000\n", "write numbers without"},
    {LIST "N <= 200.000\n", "N is a whole number"},
    {LIST "N in [1, 100]\n", "write a range of numbers"},
    {LIST "N in {1..5}\n", "list every member"},
    {LIST "A[0] == 1\n", "counted from 1"},
    {WORD "letter(S, 0) == 'a'\n", "counted from 1"},
    {LIST "A < 2^64\n", "must fit in 64 bits"},
    {LIST "decimals(A, 12) and A <= 10^9\n", "must fit in 64 bits"},
    {MATRIX "A[i] != A[j]\n", "for pairs within a list"},
    {TOLL "  a < u\n", "another list or repeat"},
    {LIST "N < i\n", "there is none here"},
    {LIST "A == 'x'\n", "give its letters"},
    {LIST "N + 1\n", "expected a condition, but this is a number"},
    {LIST "A in [a-z]+\n", "give the least and the greatest length"},
    {"A[N]\nN\n", "s:1:3: N has not been read yet"},
    {"N\nA[N]\nB[A]\n", "no single value"},
    {"N N\n", "already the name"},
    {"N\nrepeat N\n  x\n", "s:2:9: expected ':'"},
    {"N\nrepeat N:\nx\n", "expected indented lines"},
    {"N\n  x\n", "this line is indented"},
    {"N\n1 <= N\n", "conditions go under 'where:'"},
    {"repeat until N > 0:\n  N\n", "as in N == 0"},
    {"one of:\n  x\n", "starts with a literal"},
    {LIST "((((((((((((((((((N)))))))))))))))))) > 0\n", "at most 16 deep"},
    {"# nothing\n", "is empty"},
};

START_TEST(a_mistake_in_a_description_is_shown_in_its_place)
{
    AUTO_SPEC struct spec spec;
    struct error error = {0};
    ck_assert(!spec_parse(&spec, "s", span_of(mistakes[_i][0]), &error));
    ck_assert_int_eq(error.status, STATUS_USAGE);
    assert_contains(error.text, mistakes[_i][1]);
}
END_TEST

START_TEST(a_group_adds_its_conditions)
{
    AUTO_SPEC struct spec spec;
    struct error error = {0};
    ck_assert(spec_parse(&spec, "s", span_of(TOLL "group small one:\n  N, Q <= 2\n"), &error));
    ck_assert(spec_add_group(&spec, "--where", "w > 5 and path(N, a, b)", &error));
    ck_assert_int_eq(spec_find_group(&spec, "small one"), 0);
    for (int i = 0; i < 3; i++) {
        AUTO_INPUT struct input_value input = {0};
        bool groups[] = {i == 1, i == 2};
        ck_assert(input_check(&input, &spec, span_of("3 1\n1 2 5\n2 3 7\n1 3\n"), true, groups,
                              &error) == !i);
    }
    assert_contains(error.text, "line 2: w is 5, which breaks w > 5 and path(N, a, b) (--where)");
}
END_TEST

/* The quick reader of rows takes eight bytes at a time, so every length and every stray byte
 * counts. */
START_TEST(numbers_of_every_length_are_read_exactly)
{
    AUTO_SPEC struct spec spec;
    struct error error = {0};
    ck_assert(spec_parse(&spec, "s", span_of("A[4]\n"), &error));
    for (long long number = 7, digits = 1; digits <= 18; number = 10 * number + digits++ % 10) {
        AUTO_FREE char *text = xformat("%lld %lld 0 12345678\n", number, -number);
        AUTO_INPUT struct input_value input = {0};
        struct span whole = span_of(text);
        ck_assert(input_check(&input, &spec, whole, true, NULL, &error));
        ck_assert_int_eq(input.columns[0].numbers[0], number);
        ck_assert_int_eq(input.columns[0].numbers[1], -number);
        for (int byte = 0; byte < 256; byte++) {
            AUTO_INPUT struct input_value spoilt = {0};
            text[digits - 1] = (char)byte;
            ck_assert(input_check(&spoilt, &spec, whole, true, NULL, &error) ==
                      (byte >= '0' && byte <= '9'));
        }
    }
}
END_TEST

START_TEST(a_persons_input_may_be_in_utf16)
{
    static const char wide_text[] = "\xFF\xFE"
                                    "1\0\r\0\n\0z\0";
    AUTO_SPEC struct spec spec;
    AUTO_INPUT struct input_value input = {0};
    struct error error = {0};
    ck_assert(spec_parse(&spec, "s", span_of(WORD), &error));
    ck_assert(input_check(&input, &spec, (struct span){wide_text, sizeof wide_text - 1}, false,
                          NULL, &error));
    ck_assert(span_is(input.columns[1].words[0], "z"));
}
END_TEST

SUITE(input_check)
{
    tcase_add_test(tests, a_persons_input_may_be_in_utf16);
    tcase_add_test(tests, numbers_of_every_length_are_read_exactly);
    ADD_TABLE_TEST(tests, an_input_is_legal_or_its_fault_is_named, inputs);
    ADD_TABLE_TEST(tests, a_mistake_in_a_description_is_shown_in_its_place, mistakes);
    tcase_add_test(tests, a_group_adds_its_conditions);
}
