#include "core/pcg32.h"
#include "core/text.h"
#include "tests/support/support.h"

#define BYTES(literal)                                                                             \
    {                                                                                              \
        literal, sizeof(literal) - 1                                                               \
    }

static const struct span saved_forms[] = {
    BYTES("ă 1\n2\n"),
    BYTES("\xEF\xBB\xBFă 1\r\n2\r\n"),
    BYTES("ă 1\r2\r"),
    BYTES("\xFF\xFE\x03\x01 \0\x31\0\r\0\n\0\x32\0\r\0\n\0"),
    BYTES("\xFE\xFF\x01\x03\0 \0\x31\0\n\0\x32\0\n"),
};

START_TEST(every_saved_form_tidies_to_the_same_text)
{
    AUTO_BUFFER struct buffer text = {0};
    buffer_add(&text, saved_forms[_i].start, saved_forms[_i].size);
    text_tidy(&text);
    ck_assert_str_eq(text.data, "ă 1\n2\n");
}
END_TEST

START_TEST(printable_text_is_utf8_without_controls)
{
    struct pcg32 random;
    pcg32_seed(&random, 5, 5);
    for (int round = 0; round < 2000; round++) {
        char bytes[24];
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = (char)pcg32_next(&random);
        AUTO_BUFFER struct buffer shown = {0};
        text_add_printable(&shown, (struct span){bytes, sizeof bytes}, false);
        json_t *valid = json_stringn(shown.data, shown.size);
        ck_assert_ptr_nonnull(valid);
        json_decref(valid);
        ck_assert_ptr_null(strpbrk(shown.data, "\033\a\b\r\n\177"));
    }
    ck_assert_str_eq(excerpt(span_of("Ștefan\033[2J\xC2\x9B")).text, "Ștefan\\x1b[2J\\u009b");
}
END_TEST

START_TEST(numbers_in_names_order_by_value)
{
    const char *const ordered[] = {"01.in", "1.in", "2.in", "010.in", "a", "a2", "a10", "b"};
    for (size_t i = 0; i < COUNT_OF(ordered); i++)
        for (size_t j = 0; j < COUNT_OF(ordered); j++)
            ck_assert_int_eq(text_natural_order(ordered[i], ordered[j]) < 0, i < j);
}
END_TEST

START_TEST(only_a_close_word_is_suggested)
{
    const char *const keys[] = {"time", "memory", NULL};
    ck_assert_pstr_eq(text_closest("tiem", keys), "time");
    ck_assert_pstr_eq(text_closest("Memroy", keys), "memory");
    ck_assert_ptr_null(text_closest("colour", keys));
}
END_TEST

SUITE(text)
{
    ADD_TABLE_TEST(tests, every_saved_form_tidies_to_the_same_text, saved_forms);
    tcase_add_test(tests, printable_text_is_utf8_without_controls);
    tcase_add_test(tests, numbers_in_names_order_by_value);
    tcase_add_test(tests, only_a_close_word_is_suggested);
}
