#include "judge/formats/cms/read_manager.h"

bool cms_read_manager(struct task *task, const struct node *root, bool is_of_task_maker,
                      struct error *error)
{
    /* A source comes before a binary, which may be for another machine. */
    const char *manager =
        import_find(task, NODE_KEYS("check/manager.cpp", "check/manager.cc", "check/manager.c",
                                    "cor/manager.cpp", "cor/manager.c", "check/manager",
                                    "cor/manager", "check/manager.[!ho]*", "cor/manager.[!ho]*"));
    if (!manager)
        return true;
    enum { STREAMS, FIFOS };
    /* CMS gives a stub FIFOs unless told otherwise, and task-maker never does. */
    int way = !is_of_task_maker && import_find(task, NODE_KEYS("sol/stub.*")) ? FIFOS : STREAMS;
    if (!node_choice(root, "user_io", NODE_KEYS("std_io", "fifo_io"), &way, error))
        return false;
    task->running.fifos = way == FIFOS;
    return import_manager(task, manager, root, "num_processes", error);
}
