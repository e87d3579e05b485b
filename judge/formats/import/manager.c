/* The manager of a communication task, which CMS and Kilonova call alike. */
#include "judge/formats/import/import.h"

bool import_manager(struct task *task, const char *source, const struct node *settings,
                    const char *key, struct error *error)
{
    task->running.manager = (struct program){.source = source, .protocol = PROTOCOL_CMS};
    task->running.io = IO_STDIO;
    task->running.input_name = task->running.output_name = NULL;
    task->running.processes = 1;
    if (!node_count(settings, key, 1, TASK_MOST_PROCESSES, &task->running.processes, error))
        return false;
    import_note(task, "the manager is %s, and talks to %d process%s through %s",
                import_name(task, source), task->running.processes,
                task->running.processes > 1 ? "es" : "",
                task->running.fifos ? "FIFOs" : "stdin and stdout");
    return true;
}
