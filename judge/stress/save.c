#include "judge/stress/save.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/formats/load.h"
#include "judge/source/flatten.h"
#include "judge/task/grader.h"
#include "judge/task/manifest.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define TEST_NAME "failure"

static bool holds_a_failure(const char *folder)
{
    AUTO_TASK struct task task = {0};
    struct error ignored;
    return load_pack(folder, &task, &ignored) && task.test_count == 1 &&
           strcmp(task.tests[0].name, TEST_NAME) == 0;
}

static bool check_writable(const char *folder, struct error *error)
{
    AUTO_FREE char *parent = path_parent(folder);
    if (access(folder, F_OK) != 0 && strcmp(parent, folder) != 0)
        return check_writable(parent, error);
    if (!is_folder(folder))
        return fail(error, STATUS_USAGE, "%s is not a folder; choose one with -o", folder);
    return access(folder, W_OK | X_OK) == 0 ||
           fail(error, STATUS_USAGE, "cannot write in %s; choose another folder with -o", folder);
}

bool check_failure_folder(const char *folder, struct error *error)
{
    AUTO_FREE char *problem = path_join(folder, PROBLEM_MANIFEST);
    AUTO_FREE char *pack = path_join(folder, PACK_MANIFEST);
    if (!*folder)
        return fail(error, STATUS_USAGE, "-o needs the name of a folder");
    if (is_file(problem))
        return fail(error, STATUS_USAGE,
                    "%s holds a problem; choose another folder with -o, and use --keep to add the "
                    "counterexample to the problem",
                    folder);
    if (is_file(pack) && !holds_a_failure(folder))
        return fail(error, STATUS_USAGE, "%s holds a pack; choose another folder with -o", folder);
    return check_writable(folder, error);
}

static bool save_part(const char *folder, const char *name, const struct buffer *text,
                      struct error *error)
{
    AUTO_FREE char *path = path_join(folder, name);
    return file_replace(path, text->data, text->size, error);
}

/* A new task, which borrows from the problem all that judging needs. */
static struct task task_of_one_test(const struct task *problem, struct test *test)
{
    test->points = 100;
    for (size_t i = problem->test_count; i-- > 0;)
        if (problem->tests[i].points > 0)
            test->points =
                test_membership(&problem->tests[i], 0).points ?: problem->tests[i].points;
    return (struct task){.name = problem->name,
                         .running = problem->running,
                         .scoring.checker_points = problem->scoring.checker_points,
                         .showing.title = problem->showing.title,
                         .tests = test,
                         .test_count = 1};
}

static bool copy_into_pack(const struct stress *stress, const char *folder, const char *stem,
                           struct program *program, struct task *pack, struct error *error)
{
    AUTO_FREE char *copy = NULL;
    if (!copy_program(&stress->pool->languages, program->source, folder, stem, &copy, error))
        return false;
    program->source = arena_copy(&pack->arena, copy);
    return true;
}

static bool copy_judging_programs(const struct stress *stress, const char *folder,
                                  struct task *pack, struct error *error)
{
    const struct task *task = stress->task;
    AUTO_FREE char *programs = path_join(folder, TEST_NAME ".jury");
    bool copied = true;
    folder_remove(programs);
    pack->running.more_checkers = NULL;
    pack->running.more_checker_count = 0;
    for (int role = 0; copied && role < ROLE_COUNT; role++)
        if (ROLE_BIT(role) & JUDGING_ROLES && task_has(task, role))
            copied = copy_into_pack(stress, programs, role_names[role],
                                    task_program_to_set(pack, role), pack, error);
    for (size_t i = 0; copied && i < task->running.more_checker_count; i++) {
        AUTO_FREE char *stem = xformat("checker-%zu", i + 2);
        struct program *checker = ARENA_APPEND(&pack->arena, pack->running.more_checkers,
                                               pack->running.more_checker_count);
        *checker = task->running.more_checkers[i];
        copied = copy_into_pack(stress, programs, stem, checker, pack, error);
    }
    return copied;
}

/* After the other programs, whose folder it shares. */
static bool copy_grader(const struct grader *grader, const char *folder, struct task *pack,
                        struct error *error)
{
    AUTO_FREE char *place = path_join(folder, TEST_NAME ".jury/grader");
    AUTO_WORDS struct words copies = {0};
    bool copied = grader_copy(grader, place, &copies, error);
    pack->running.grader = (struct grader){.module = grader->module, .optional = grader->optional};
    for (size_t i = 0; copied && i < copies.count; i++)
        grader_add(pack, copies.items[i], grader->files[i].name, grader->files[i].language);
    return copied;
}

bool save_failure(const struct stress *stress, const struct trial *failure, const char *folder,
                  struct error *error)
{
    AUTO_FREE char *input = path_join(folder, TEST_NAME ".in");
    AUTO_FREE char *answer = path_join(folder, TEST_NAME ".ok");
    /* It records no digests, so that the files may be edited and judged again. */
    struct test test = test_like(stress->like, input, answer);
    test.group = NO_GROUP;
    test.membership_count = 0;
    test.full_marks = failure->full_marks;
    struct task pack = task_of_one_test(stress->task, &test);
    test.comparison = comparison_of(stress->task, &test);
    pack.running.comparison = (struct comparison){0};
    bool saved = folder_make(folder, error) &&
                 save_part(folder, TEST_NAME ".in", &failure->input, error) &&
                 save_part(folder, TEST_NAME ".ok", &failure->answer, error) &&
                 save_part(folder, TEST_NAME ".out", &failure->output, error) &&
                 copy_judging_programs(stress, folder, &pack, error) &&
                 copy_grader(&stress->task->running.grader, folder, &pack, error) &&
                 save_pack_manifest(&pack, folder, error);
    arena_free(&pack.arena);
    return saved;
}
