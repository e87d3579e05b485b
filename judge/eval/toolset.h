/* A task's own programs, each built when first wanted. Workers share a toolset. */
#ifndef JUDGE_EVAL_TOOLSET_H
#define JUDGE_EVAL_TOOLSET_H

#include "judge/build/build.h"
#include "judge/task/result.h"

struct toolset {
    struct pool *pool;
    const struct task *task;
    struct tool {
        const char *source;
        unsigned roles;
        pthread_mutex_t lock;
        struct runnable runnable; /* ready once built */
    } * tools;
    size_t count;
    /* Of task->running, with its programs; empty until JUDGING_ROLES are built. */
    struct digest running_key;
    struct digest solver_key; /* of an interactor's reference, which may never be built */
    /* For each group, if there is a scorer. Most of a group's tests get the same points. */
    struct last_measure {
        pthread_mutex_t lock;
        double credit;
        enum measure measure;
    } * measures;
};

/* How the task has a contestant's program built. */
struct build_request submission_request(const struct task *task, const char *path);

#define AUTO_TOOLSET __attribute__((cleanup(toolset_close)))
/* Builds those of these roles that the task has, with all workers. */
bool toolset_open(struct toolset *toolset, struct pool *pool, const struct task *task,
                  unsigned roles, struct error *error);
/* Builds more. ROLE_GENERATOR brings the tests' own generators, and ROLE_VALIDATOR all validators.
 */
bool toolset_build(struct toolset *toolset, unsigned roles, struct error *error);
/* Does nothing to a zeroed toolset. */
void toolset_close(struct toolset *toolset);

/* The program with this source, which is built if need be. NULL, with an error, if that fails or
 * the source is NULL. `role` is for the error. */
const struct runnable *toolset_get(const struct toolset *toolset, struct worker *worker,
                                   enum role role, const char *source, struct error *error);
/* The program of a role that has been built, or NULL if the task has none. */
const struct runnable *toolset_built(const struct toolset *toolset, enum role role);
/* The same, by its source. */
const struct runnable *toolset_built_from(const struct toolset *toolset, const char *source);

#endif
