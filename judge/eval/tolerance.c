#include "judge/eval/tolerance.h"

#include "core/file.h"
#include "core/scan.h"

#include <math.h>

/* Whether the answers hold numbers, and 0 is within the tolerance of them all. False while some
 * answer is yet to be made. */
static bool covers_every_number(const struct task *task, double tolerance)
{
    bool has_numbers = false;
    for (size_t i = 0; i < task->test_count; i++) {
        AUTO_BUFFER struct buffer text = {0};
        struct error ignored;
        struct scanner scanner;
        struct span token;
        double number = 0;
        if (!task->tests[i].answer || !file_read(task->tests[i].answer, GIB, &text, &ignored))
            return false;
        scan_start(&scanner, buffer_text(&text), text.size);
        while (scan_token(&scanner, &token)) {
            if (!span_to_real(token, &number))
                continue;
            if (fabs(number) > tolerance)
                return false;
            has_numbers = true;
        }
    }
    return has_numbers;
}

bool check_tolerance(const struct task *task, const struct comparison *how, struct error *error)
{
    bool by_ratio = how->has_relative && how->relative >= 1;
    double tolerance = by_ratio ? how->relative : how->has_absolute ? how->absolute : 0;
    /* One test's answer, such as that of a shrunk failure, says little of the problem's scale. */
    bool is_of_task = how == &task->running.comparison;
    if (tolerance < 1 || task_has(task, task_judging_role(task)) ||
        !(by_ratio || (is_of_task && covers_every_number(task, tolerance))))
        return true;
    return fail(error, STATUS_USAGE,
                "%s: %s tolerance of %g accepts 0 in place of every number in the answers; did "
                "you mean %g? Correct it, or give --tolerance",
                task->name, by_ratio ? "a relative" : "an absolute", tolerance,
                tolerance > 1 ? 1 / tolerance : 1e-6);
}

bool check_tolerances(const struct task *task, struct error *error)
{
    for (size_t i = 0; i < task->test_count; i++)
        if (task->tests[i].comparison && !check_tolerance(task, task->tests[i].comparison, error))
            return false;
    return check_tolerance(task, &task->running.comparison, error);
}
