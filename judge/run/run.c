#include "judge/run/run.h"

#include "judge/run/machine.h"

#include <string.h>

struct run run_new(const struct pool *pool, const char *kind, struct limits limits)
{
    return (struct run){.kind = kind,
                        .limits = limits,
                        .address_space = machine_address_space(),
                        .confined = pool->sandbox.landlock > 0};
}

void run_free(struct run *run)
{
    buffer_free(&run->settings);
}

void run_set(struct run *run, const char *name, const char *value)
{
    if (value)
        buffer_format(&run->settings, "%s %zu %s\n", name, strlen(value), value);
}

void run_set_number(struct run *run, const char *name, double value)
{
    buffer_format(&run->settings, "%s %a\n", name, value);
}

void run_set_io(struct run *run, const struct task *task, const struct language *language)
{
    run_set_number(run, "extra memory", (double)language_allowance(language, task).extra_memory);
    run_set(run, "io", io_mode_names[task->running.io]);
    run_set(run, "input", task->running.input_name);
    run_set(run, "output", task->running.output_name);
    if (task->running.may_fork)
        run_set_number(run, "may fork", FORKING_RULES_VERSION);
}

struct digest run_key(const struct run *run)
{
    const struct limits *limits = &run->limits;
    const int64_t figures[] = {RULES_VERSION,  run->confined, run->address_space,
                               limits->time,   limits->wall,  limits->move,
                               limits->memory, limits->stack, limits->output};
    AUTO_BUFFER struct buffer text = {0};
    buffer_format(&text, "%s\n%s\n%s\n%s\n", run->kind, run->program.hex, run->input.hex,
                  run->answer.hex);
    for (size_t i = 0; i < COUNT_OF(figures); i++)
        buffer_format(&text, "%lld\n", (long long)figures[i]);
    buffer_add_text(&text, buffer_text(&run->settings));
    return digest_of(text.data, text.size);
}
