#include "core/scan.h"
#include "tests/support/support.h"

#include <limits.h>

START_TEST(tokens_know_their_lines_in_an_untidy_file)
{
    const char text[] = "\xEF\xBB\xBF"
                        "12\t x \r\n\r\n  last";
    struct scanner scanner;
    struct span token;
    scan_start(&scanner, text, strlen(text));
    ck_assert(scan_token(&scanner, &token) && span_is(token, "12"));
    ck_assert(scan_token_in_line(&scanner, &token) && span_is(token, "x"));
    ck_assert(!scan_token_in_line(&scanner, &token));
    ck_assert(scan_token(&scanner, &token) && span_is(token, "last"));
    ck_assert_int_eq(scanner.line, 3);
    ck_assert(!scan_token(&scanner, &token));
}
END_TEST

START_TEST(integers_saturate_and_refuse_letters)
{
    long long value = 0;
    ck_assert(span_to_integer(span_of("-17"), &value) && value == -17);
    ck_assert(span_to_integer(span_of("18446744073709551617"), &value) && value == LLONG_MAX);
    ck_assert(!span_to_integer(span_of("1x"), &value));
    ck_assert(!span_to_integer(span_of("-"), &value));
    ck_assert(!span_to_integer(span_of(""), &value));
}
END_TEST

SUITE(scan)
{
    tcase_add_test(tests, tokens_know_their_lines_in_an_untidy_file);
    tcase_add_test(tests, integers_saturate_and_refuse_letters);
}
