#include "judge/formats/kilonova/numbers.h"

#include "core/path.h"
#include "core/text.h"
#include "judge/formats/import/import.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

/* From 7-sum, grader_test7, or a last part as in sum.7, sum_7 and 7. Otherwise -1, as for test7. */
static long number_in(const char *name)
{
    static const char infoarena[] = "grader_test";
    size_t digits = strspn(name, DIGITS);
    if (digits > 0 && name[digits] == '-')
        return strtol(name, NULL, 10);
    if (text_starts_with(name, infoarena) && strspn(name + strlen(infoarena), DIGITS) > 0)
        return strtol(name + strlen(infoarena), NULL, 10);
    const char *last = name + strlen(name);
    while (last > name && !strchr("-._", last[-1]))
        last--;
    return *last && !last[strspn(last, DIGITS)] ? strtol(last, NULL, 10) : -1;
}

static char *key_of(const struct test *test)
{
    const char *name = path_name(test->input);
    if (text_is_among(path_extension(name), NODE_KEYS(".in", ".input")))
        return path_stem(name);
    return xstrdup(text_starts_with(name, "input") ? name + strlen("input") : test->name);
}

const long *kilonova_test_numbers(struct task *task)
{
    long *numbers = arena_keep(&task->arena, xcalloc(task->test_count + 1, sizeof *numbers));
    AUTO_WORDS struct words keys = {0};
    const char *unnumbered = NULL;
    for (size_t i = 0; i < task->test_count; i++) {
        words_take(&keys, key_of(&task->tests[i]));
        numbers[i] = number_in(keys.items[i]);
        if (numbers[i] < 0 && !unnumbered)
            unnumbered = task->tests[i].input;
    }
    if (!unnumbered)
        return numbers;
    for (size_t i = 0; i < keys.count; i++) {
        numbers[i] = 0;
        for (size_t k = 0; k < keys.count; k++)
            numbers[i] += strcmp(keys.items[k], keys.items[i]) < 0;
    }
    import_note(task,
                "Kilonova reads no number from a name such as %s, so it numbers the tests from 0, "
                "sorted as text",
                path_name(unnumbered));
    return numbers;
}
