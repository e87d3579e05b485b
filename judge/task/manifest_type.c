/* A manifest's `type`, and the keys that belong to one type. */
#include "judge/task/manifest.h"

static bool refuse_keys(struct manifest *manifest, const char *const *keys, const char *why)
{
    for (; *keys; keys++)
        if (node_get(&manifest->root, *keys))
            return fail_at(manifest->error, node_get(&manifest->root, *keys), "%s: %s", *keys, why);
    return true;
}

static bool read_communication(struct manifest *manifest)
{
    struct task *task = manifest->task;
    struct program *manager = &task->running.manager;
    const struct node *protocol = node_get(node_get(&manifest->root, "manager"), "protocol");
    if (!manager->source)
        return refuse_keys(manifest, NODE_KEYS("processes", "fifos", "separate_times"),
                           "this is for a communication task, which has a 'manager'");
    if (protocol && manager->protocol != PROTOCOL_CMS)
        return fail_at(manifest->error, protocol, "protocol: a manager's is always cms");
    manager->protocol = PROTOCOL_CMS;
    task->running.processes = 1;
    return refuse_keys(manifest, NODE_KEYS("checker", "interactor", "passes"),
                       "a task with a 'manager' has none, since the manager gives the verdict") &&
           (task->running.io == IO_STDIO ||
            refuse_keys(manifest, NODE_KEYS("io"), "a task with a 'manager' has no named files")) &&
           node_count(&manifest->root, "processes", 1, TASK_MOST_PROCESSES,
                      &task->running.processes, manifest->error) &&
           node_flag(&manifest->root, "separate_times", &task->running.separate_times,
                     manifest->error) &&
           node_flag(&manifest->root, "fifos", &task->running.fifos, manifest->error);
}

static bool read_passes(struct manifest *manifest, bool is_declared)
{
    struct task *task = manifest->task;
    const struct node *node = node_get(&manifest->root, "passes");
    const struct program *validator = task_program(task, task_judging_role(task));
    task->running.passes = is_declared ? 2 : 0;
    return node_count(&manifest->root, "passes", 2, TASK_MOST_PASSES, &task->running.passes,
                      manifest->error) &&
           (!task->running.passes || (validator->source && validator->protocol == PROTOCOL_ICPC) ||
            fail_at(manifest->error, node ? node : node_get(&manifest->root, "type"),
                    "a multi-pass task needs a checker or interactor with 'protocol: icpc', "
                    "which writes nextpass.in"));
}

/* Where `type` is absent, task_complete infers it. */
bool manifest_type(struct manifest *manifest)
{
    struct task *task = manifest->task;
    const struct node *node = node_get(&manifest->root, "type");
    int type = TASK_BATCH;
    if (!node_choice(&manifest->root, "type", task_type_names, &type, manifest->error) ||
        !read_communication(manifest) || !read_passes(manifest, type == TASK_MULTI_PASS))
        return false;
    task->running.type = (enum task_type)type;
    enum task_type implied = implied_type(&task->running);
    if (!node || implied == (type == TASK_OUTPUT_ONLY ? TASK_BATCH : task->running.type))
        return true;
    return fail_at(manifest->error, node, "type: %s",
                   implied == TASK_COMMUNICATION || type == TASK_COMMUNICATION
                       ? "a task has a 'manager' exactly if its type is communication"
                   : implied == TASK_MULTI_PASS
                       ? "a task with 'passes' is multi-pass"
                       : "a task has an 'interactor' exactly if it is interactive");
}
