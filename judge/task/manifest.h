/* The readers of assize.yaml and pack.yaml, and what they share. */
#ifndef JUDGE_TASK_MANIFEST_H
#define JUDGE_TASK_MANIFEST_H

#include "judge/task/task.h"
#include "judge/task/yaml_tree.h"

#define PROBLEM_MANIFEST "assize.yaml"
#define PACK_MANIFEST "pack.yaml"
#define MOST_POINTS 1e9
enum { MANIFEST_FORMAT = 1 };

/* Each reads the manifest in task->origin.folder. `with` names the optional groups to keep, and
 * NULL keeps all. A `draft`, unless NULL, is read in place of the file. */
bool read_problem_manifest(struct task *task, const struct words *with, struct buffer *draft,
                           struct error *error);
bool read_pack_manifest(struct task *task, struct error *error);
/* Writes folder/pack.yaml. Every path of the task must lie in the folder. */
bool save_pack_manifest(const struct task *task, const char *folder, struct error *error);

struct manifest {
    struct task *task;
    bool is_pack;
    const char *folder;   /* where paths start, if not at the task's */
    struct buffer *draft; /* or NULL */
    struct node root;
    size_t sharings; /* so far; see TASK_MOST_SHARINGS */
    size_t covers;   /* so far */
    struct error *error;
};

#define SHARED_MANIFEST_KEYS                                                                       \
    "format", "type", "name", "title", "credit", "statement", "attachments", "seed", "limits",     \
        "allowances", "io", "compare", "generator", "validator", "solver", "oracle", "reducer",    \
        "checker", "interactor", "groups", "tests", "stress", "oracle_inputs", "invalid",          \
        "submissions", "defines", "manager", "processes", "fifos", "passes", "grader", "flags",    \
        "languages", "source_size", "checker_time", "checker_memory", "separate_times", "input",   \
        "families"

/* Loads the file, and reads the settings that the two have in common. The lists come next. */
bool manifest_open(struct manifest *manifest, const char *const *keys);
/* Limits, allowances, `io`, `defines` and `compare`. Each replaces only what it names. */
bool manifest_running(struct manifest *manifest);
/* `name`, in any alphabet. */
bool manifest_rename(struct manifest *manifest);
/* The type, and the keys that belong to one. The programs and `io` must have been read. */
bool manifest_type(struct manifest *manifest);
/* `flags`, which add to those that the task has, and `languages`, which replace its own. */
bool manifest_languages(struct manifest *manifest);
bool manifest_groups(struct manifest *manifest);
/* `input` and `families`. The groups must have been read. */
bool manifest_input(struct manifest *manifest);
/* The recipes of an entry that has `draw` or `cover`, for tests in the groups of `like`. A cover
 * also gives the words for each. */
bool manifest_draws(struct manifest *manifest, const struct node *entry, const struct test *like,
                    struct words *recipes, struct words *plans);
bool manifest_submissions(struct manifest *manifest);
bool manifest_grader(struct manifest *manifest);
/* As manifest_path, for an item of a list. */
bool manifest_resolve(struct manifest *manifest, const struct node *node, const char **path);

/* The rest leave the value alone if the key is absent. */
bool manifest_require(struct manifest *manifest, const struct node *map, const char *key);
/* A problem's file must exist, and a pack's must lie inside it. */
bool manifest_path(struct manifest *manifest, const struct node *map, const char *key,
                   const char **path);
/* As manifest_path, but it may be assize:PATH. */
bool manifest_source(struct manifest *manifest, const struct node *map, const char *key,
                     const char **source);
bool manifest_arguments(struct manifest *manifest, const struct node *map, const char *key,
                        const char **arguments);
/* One value, or a map from languages to values. Each is read by `read`, or as text if that is NULL.
 */
bool manifest_translations(struct manifest *manifest, const struct node *map, const char *key,
                           bool (*read)(struct manifest *, const struct node *, const char *,
                                        const char **),
                           struct translations *texts);
bool manifest_program(struct manifest *manifest, const struct node *node, struct program *program);
bool manifest_comparison(struct manifest *manifest, const struct node *map,
                         struct comparison *comparison);
/* The index of the group that a key names. */
bool manifest_group(struct manifest *manifest, const struct node *map, const char *key, int *group);
/* Puts a test into the group of this name. `place` is for errors. */
bool manifest_join(struct manifest *manifest, const struct node *place, const char *name,
                   struct test *test, double points);
/* Puts a test into the groups that include one of its own. */
bool manifest_join_includers(struct manifest *manifest, const struct node *place, struct test *test,
                             double points);

/* Gives an empty stress list the arguments of the tests, and sets stress_is_of_tests. */
void settle_stress(struct task *task);
/* Adds a line of generator arguments once for each value of its {A..B} ranges and {A,B} lists. */
bool expand_ranges(const struct node *line, struct words *lines, struct error *error);

#endif
