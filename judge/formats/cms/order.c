#include "judge/formats/cms/order.h"

#include "judge/task/task.h"

#include <string.h>

_Static_assert(TASK_MOST_TESTS <= 10000, "a name has three or four digits");

size_t *cms_test_order(size_t count)
{
    size_t *order = xcalloc(count + 1, sizeof *order);
    size_t place = 0;
    for (size_t start = 0; start < count && start < CMS_TESTS_IN_ORDER; start++) {
        order[place++] = start;
        for (size_t next = 10 * start; start >= 100 && next < 10 * start + 10 && next < count;
             next++)
            order[place++] = next;
    }
    return order;
}

void cms_mark_by_number(bool *marks, size_t count)
{
    AUTO_FREE size_t *order = cms_test_order(count);
    AUTO_FREE bool *by_place = xcalloc(count + 1, sizeof *by_place);
    memcpy(by_place, marks, count * sizeof *marks);
    for (size_t place = 0; place < count; place++)
        marks[order[place]] = by_place[place];
}
