/* What every test shares. Each test starts in an empty folder of its own, with the built programs
 * on PATH, $BUILD and $SOURCE set, and a build cache that lasts for the whole run. Other suites
 * may be running at the same time. */
#ifndef TESTS_SUPPORT_SUPPORT_H
#define TESTS_SUPPORT_SUPPORT_H

#include "core/error.h"

/* Check has an old macro and an enum with the same names as ours. */
#pragma push_macro("fail")
#undef fail
#define test_result check_test_result
#include <check.h>
#undef test_result
#pragma pop_macro("fail")

#include <jansson.h>
#include <string.h>

/* Registers a file's tests: SUITE(name) { tcase_add_test(tests, some_test); } */
#define SUITE(name)                                                                                \
    static void add_tests(TCase *tests);                                                           \
    __attribute__((constructor)) static void register_tests(void)                                  \
    {                                                                                              \
        support_register(#name, __FILE__, add_tests);                                              \
    }                                                                                              \
    static void add_tests(TCase *tests)
void support_register(const char *name, const char *file, void (*add)(TCase *));

#define ADD_TABLE_TEST(tests, test, table) tcase_add_loop_test(tests, test, 0, COUNT_OF(table))

/* Ends the test, which is counted as skipped. */
_Noreturn void skip_test(const char *format, ...) PRINTF_LIKE(1, 2);
/* Skips the test unless the program is on PATH. */
void need_program(const char *name);
/* Or unless statements can show mathematics. */
void need_katex(void);

/* Strings and JSON that these functions return live until the test ends. */
struct outcome {
    int status; /* 128 + N after signal N */
    const char *out;
    const char *err;
};

/* Runs a command line with sh. */
struct outcome sh(const char *format, ...) PRINTF_LIKE(1, 2);
/* As sh, but the test fails unless the exit status is the one given. */
struct outcome sh_expect(int status, const char *format, ...) PRINTF_LIKE(2, 3);
#define sh_ok(...) sh_expect(0, __VA_ARGS__)

/* Writes a file, making its folders. */
void put_file(const char *path, const char *text);
const char *get_file(const char *path);
/* The test fails unless the file holds `from`. */
void edit_file(const char *path, const char *from, const char *to);

json_t *parse_json(const char *text);
/* Follows a path such as "tests.0.verdict". The test fails if it leads nowhere. */
json_t *json_at(json_t *root, const char *path);
#define text_at(root, path) json_string_value(json_at(root, path))
#define number_at(root, path) json_number_value(json_at(root, path))

void support_release(void);

void assert_search(const char *text, const char *part, int wanted, const char *file, int line);
#define assert_contains(text, part) assert_search(text, part, 1, __FILE__, __LINE__)
#define assert_lacks(text, part) assert_search(text, part, 0, __FILE__, __LINE__)

#endif
