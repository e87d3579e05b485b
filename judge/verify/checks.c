#include "judge/verify/checks.h"

#include "judge/sandbox/interrupt.h"

bool conclude(struct check *check, enum check_state state, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    check->state = state;
    check->summary = xvformat(format, values);
    va_end(values);
    return true;
}

struct collection {
    schedule_work work;
    void *context;
    char **findings;
};

static bool collect_one(struct worker *worker, size_t index, void *context, struct error *error)
{
    struct collection *collection = context;
    if (collection->work(worker, index, collection->context, error))
        return interrupt_check(error);
    collection->findings[index] = xstrdup(error->text);
    return error->status != STATUS_FAULT;
}

bool collect_findings(struct pool *pool, size_t count, schedule_work work, void *context,
                      struct check *check, struct error *error)
{
    AUTO_FREE char **findings = xcalloc(count + 1, sizeof *findings);
    bool finished = schedule_each(pool, count, collect_one,
                                  &(struct collection){work, context, findings}, error);
    for (size_t i = 0; i < count; i++)
        if (findings[i])
            words_take(&check->details, findings[i]);
    return finished;
}
