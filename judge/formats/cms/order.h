/* CMS names tests 000, 001 and so on, and sorts the names as text: 1000 comes after 100. A subtask
 * that takes "the next so many" tests takes them in that order. */
#ifndef JUDGE_FORMATS_CMS_ORDER_H
#define JUDGE_FORMATS_CMS_ORDER_H

#include <stdbool.h>
#include <stddef.h>

enum { CMS_TESTS_IN_ORDER = 1000 };

/* The number of the test at each place. The caller frees it. */
size_t *cms_test_order(size_t count);
/* Turns a mark for each place into a mark for each test. */
void cms_mark_by_number(bool *marks, size_t count);

#endif
