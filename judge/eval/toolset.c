#include "judge/eval/toolset.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/build/precompiled.h"
#include "judge/run/schedule.h"
#include "judge/task/description.h"
#include "judge/task/save_running.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

/* These stand in for a contestant, and are built as one is. */
#define SOLVING_ROLES (ROLE_BIT(ROLE_SOLVER) | ROLE_BIT(ROLE_ORACLE))

static struct tool *find_tool(const struct toolset *toolset, const char *source)
{
    for (size_t i = 0; source && i < toolset->count; i++)
        if (strcmp(toolset->tools[i].source, source) == 0)
            return &toolset->tools[i];
    return NULL;
}

static void add_tool(struct toolset *toolset, enum role role, const char *source)
{
    if (!source)
        return;
    if (!find_tool(toolset, source)) {
        toolset->tools = xrealloc(toolset->tools, toolset->count + 1, sizeof *toolset->tools);
        toolset->tools[toolset->count++] =
            (struct tool){.source = source, .lock = PTHREAD_MUTEX_INITIALIZER};
    }
    find_tool(toolset, source)->roles |= ROLE_BIT(role);
}

struct build_request submission_request(const struct task *task, const char *path)
{
    return (struct build_request){
        .path = path, .running = &task->running, .grader = &task->running.grader};
}

static struct build_request request_for(const struct task *task, const char *source, unsigned roles)
{
    struct build_request request = roles & SOLVING_ROLES ? submission_request(task, source)
                                                         : (struct build_request){.path = source};
    request.running = request.running ? solver_running(task) : NULL;
    request.for_setter = true;
    return request;
}

/* The program gets a copy of the text that the task was loaded with, and that is in its key. */
static bool give_description(const struct toolset *toolset, struct runnable *runnable,
                             struct error *error)
{
    const struct making *making = &toolset->task->making;
    if (!making->description)
        return fail(error, STATUS_USAGE, DESCRIPTION_PROGRAM " needs 'input: FILE.spec'");
    struct span text = making->description_text;
    const char *name = path_name(making->description);
    runnable->own_copy = xformat("%s/description-XXXXXX", toolset->pool->scratch.path);
    AUTO_CLOSE int copy = mkostemp(runnable->own_copy, O_CLOEXEC);
    if (copy < 0 || !fd_write(copy, text.start, text.size))
        return fail_errno(error, STATUS_FAULT, "cannot write %s", runnable->own_copy);
    /* Huge pages take a third off the time for a large input. */
    runnable->huge_pages = true;
    words_add(&runnable->reads, runnable->own_copy);
    words_add(&runnable->command, runnable->own_copy);
    words_add(&runnable->command, name);
    words_take(&runnable->command, xformat("--families=%d", making->families));
    AUTO_FREE char *key = xformat("%s %s %d %s", runnable->key.hex,
                                  digest_of(text.start, text.size).hex, making->families, name);
    runnable->key = digest_of(key, strlen(key));
    return true;
}

static bool build_tool(const struct toolset *toolset, struct worker *worker, struct tool *tool,
                       struct error *error)
{
    struct build_request request = request_for(toolset->task, tool->source, tool->roles);
    pthread_mutex_lock(&tool->lock);
    bool built = tool->runnable.ready || (build(worker, &request, &tool->runnable, error) &&
                                          (!is_description_program(tool->source) ||
                                           give_description(toolset, &tool->runnable, error)));
    if (!built)
        runnable_free(&tool->runnable);
    pthread_mutex_unlock(&tool->lock);
    if (!built && tool->roles & JUDGING_ROLES && tool->source != toolset->task->scoring.scorer)
        error_prefix(
            error, "the %s",
            role_names[tool->roles & ROLE_BIT(ROLE_CHECKER) ? ROLE_CHECKER
                                                            : task_judging_role(toolset->task)]);
    return built;
}

struct wanted_tools {
    const struct toolset *toolset;
    struct tool **tools;
};

static bool build_wanted(struct worker *worker, size_t index, void *context, struct error *error)
{
    const struct wanted_tools *wanted = context;
    return build_tool(wanted->toolset, worker, wanted->tools[index], error);
}

/* A program stands for its build, and any other file for its content. */
static char *name_by_content(struct writer *writer, const char *path)
{
    const struct tool *tool = find_tool(writer->context, path);
    struct digest digest = tool ? tool->runnable.key : (struct digest){{0}};
    /* Whoever needs a file that cannot be read will say so. */
    if (!tool || !(tool->roles & JUDGING_ROLES))
        digest_of_file(path, &digest, writer->error);
    return xstrdup(digest.hex);
}

static bool can_judge(const struct toolset *toolset)
{
    for (size_t i = 0; i < toolset->count; i++)
        if (toolset->tools[i].roles & JUDGING_ROLES && !toolset->tools[i].runnable.ready)
            return false;
    return true;
}

bool toolset_build(struct toolset *toolset, unsigned roles, struct error *error)
{
    AUTO_FREE struct tool **tools = xcalloc(toolset->count, sizeof(struct tool *));
    size_t count = 0;
    for (size_t i = 0; i < toolset->count; i++)
        if (toolset->tools[i].roles & roles && !toolset->tools[i].runnable.ready)
            tools[count++] = &toolset->tools[i];
    for (size_t i = 0; count >= FEWEST_TO_PRECOMPILE && i < count; i++) {
        struct build_request request =
            request_for(toolset->task, tools[i]->source, tools[i]->roles);
        build_expect(toolset->pool, &request, 0);
    }
    if (!schedule_each(toolset->pool, count, build_wanted, &(struct wanted_tools){toolset, tools},
                       error))
        return false;
    if (!toolset->running_key.hex[0] && can_judge(toolset))
        toolset->running_key = running_digest(&toolset->task->running, name_by_content, toolset);
    return true;
}

bool toolset_open(struct toolset *toolset, struct pool *pool, const struct task *task,
                  unsigned roles, struct error *error)
{
    *toolset = (struct toolset){.pool = pool, .task = task};
    if (roles & JUDGING_ROLES && task_has(task, ROLE_INTERACTOR) &&
        task->running.interactor.protocol != PROTOCOL_TESTLIB &&
        task->running.interactor.protocol != PROTOCOL_ICPC)
        return fail(error, STATUS_USAGE,
                    "an interactor must speak the testlib or the icpc protocol");
    for (int role = 0; role < ROLE_COUNT; role++)
        add_tool(toolset, role, task_program(task, role)->source);
    if (task->making.description) {
        add_tool(toolset, ROLE_VALIDATOR, DESCRIPTION_PROGRAM);
        add_tool(toolset, ROLE_GENERATOR, DESCRIPTION_PROGRAM);
    }
    for (size_t i = 0; i < task->test_count; i++)
        add_tool(toolset, ROLE_GENERATOR, task->tests[i].generator);
    for (size_t i = 0; i < task->making.more_validator_count; i++)
        add_tool(toolset, ROLE_VALIDATOR, task->making.more_validators[i].source);
    for (size_t i = 0; i < task->running.more_checker_count; i++)
        add_tool(toolset, ROLE_CHECKER, task->running.more_checkers[i].source);
    if (task->scoring.scorer) {
        add_tool(toolset, ROLE_CHECKER, task->scoring.scorer);
        toolset->measures = xcalloc(task->scoring.group_count, sizeof *toolset->measures);
        for (size_t i = 0; i < task->scoring.group_count; i++)
            pthread_mutex_init(&toolset->measures[i].lock, NULL);
    }
    if (task_own_solver(task) && !traits_of(task)->has_outputs) {
        const struct language *language = NULL;
        struct build_request solver = request_for(task, task->making.solver.source, SOLVING_ROLES);
        /* If it cannot be read, whoever needs it will say so. */
        build_key(pool, &solver, &toolset->solver_key, &language, error);
    }
    return toolset_build(toolset, roles, error);
}

void toolset_close(struct toolset *toolset)
{
    for (size_t i = 0; i < toolset->count; i++)
        runnable_free(&toolset->tools[i].runnable);
    free(toolset->tools);
    free(toolset->measures);
    *toolset = (struct toolset){0};
}

const struct runnable *toolset_get(const struct toolset *toolset, struct worker *worker,
                                   enum role role, const char *source, struct error *error)
{
    struct tool *tool = find_tool(toolset, source);
    if (!tool)
        error_set(error, STATUS_USAGE, "%s has no %s", toolset->task->name, role_names[role]);
    return tool && build_tool(toolset, worker, tool, error) ? &tool->runnable : NULL;
}

const struct runnable *toolset_built(const struct toolset *toolset, enum role role)
{
    return toolset_built_from(toolset, task_program(toolset->task, role)->source);
}

const struct runnable *toolset_built_from(const struct toolset *toolset, const char *source)
{
    const struct tool *tool = find_tool(toolset, source);
    return tool ? &tool->runnable : NULL;
}
