#include "judge/formats/export/plan.h"

#include "core/file.h"
#include "core/text.h"
#include "judge/task/units.h"
#include "judge/task/yaml_quote.h"

#include <ctype.h>
#include <string.h>

const char *plan_one_line(struct export_plan *plan, const char *text)
{
    char *spaced = plan_format(plan, "%s", text);
    size_t size = strlen(spaced);
    for (size_t i = 0; i < size; i++)
        if (isspace((unsigned char)spaced[i]))
            spaced[i] = ' ';
    while (size > 0 && spaced[size - 1] == ' ')
        size--;
    AUTO_BUFFER struct buffer line = {0};
    text_add_printable(&line, (struct span){spaced, size}, false);
    return arena_copy(plan->arena, buffer_text(&line));
}

const char *plan_title(struct export_plan *plan)
{
    const struct task *task = plan->task;
    return plan_one_line(plan, task->showing.title && *task->showing.title ? task->showing.title
                                                                           : task->name);
}

const char *plan_safe_name(struct export_plan *plan, const char *name)
{
    char *safe = plan_format(plan, "%.200s", *name ? name : "_");
    for (char *at = safe; *at; at++)
        if (!isalnum((unsigned char)*at) && (at == safe || !strchr("-.", *at)))
            *at = '_';
    return safe;
}

const char *plan_quote(struct export_plan *plan, const char *text)
{
    /* A file's name may be in another encoding. */
    return arena_keep(plan->arena, quote_yaml(text) ?: quote_yaml(plan_one_line(plan, text)));
}

const char *plan_number(struct export_plan *plan, double number)
{
    char *text = plan_format(plan, "%.9f", number);
    char *end = text + strlen(text);
    while (end[-1] == '0')
        end--;
    end[end[-1] == '.' ? -1 : 0] = '\0';
    return text;
}

long long plan_memory_mib(struct export_plan *plan)
{
    int64_t memory = plan->limits.memory;
    long long whole = (long long)((memory + MIB - 1) / MIB);
    if (memory % MIB != 0)
        plan_note(plan, "memory: %s is rounded up to %lld MiB", size_words(memory).text, whole);
    return whole;
}

size_t plan_test_number(const struct export_plan *plan, size_t index)
{
    return index + !plan->task->tests[0].sample;
}

void plan_add_test(struct export_plan *plan, const struct test *test, const char *input,
                   const char *answer)
{
    bundle_add_file(plan->bundle, input, test->input);
    if (test->answer)
        bundle_add_file(plan->bundle, answer, test->answer);
    else
        bundle_add_text(plan->bundle, answer, "");
}

bool plan_keeps_name(const struct export_plan *plan, const char *path)
{
    const struct language *language = language_of(plan->request->toolchain.languages, path);
    return language && language->names_class;
}
