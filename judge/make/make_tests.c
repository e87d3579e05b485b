#include "judge/make/make_tests.h"

#include "core/path.h"
#include "judge/eval/evaluate.h"
#include "judge/make/files.h"
#include "judge/task/description.h"
#include "judge/task/score.h"
#include "judge/task/test_files.h"

#include <stdio.h>
#include <unistd.h>

static bool has_second_opinion(const struct task *problem, const struct test *test)
{
    return test->answer_source && task_has(problem, ROLE_SOLVER) && traits_of(problem)->has_outputs;
}

void place_tests(struct task *problem, const char *folder)
{
    for (struct test *test = problem->tests; test < problem->tests + problem->test_count; test++) {
        test->input_source = test->input;
        test->answer_source = test->answer;
        test->input = arena_format(&problem->arena, "%s/%s.in", folder, test->name);
        test->answer = arena_format(&problem->arena, "%s/%s.ok", folder, test->name);
        if (test->sample && has_second_opinion(problem, test) &&
            problem->origin.kind == ORIGIN_PROBLEM)
            test->public_files[SHOWN_ANSWER] =
                arena_format(&problem->arena, "%s/%s.shown", folder, test->name);
    }
}

unsigned making_roles(const struct task *problem)
{
    bool judges = solving_needs_judging(problem);
    for (size_t i = 0; i < problem->test_count; i++)
        judges |= has_second_opinion(problem, &problem->tests[i]);
    return MAKING_ROLES | (judges ? JUDGING_ROLES : 0);
}

char *describe_test(const struct task *task, const struct test *test)
{
    if (!test->generate)
        return xformat("%s (%s)", test->name,
                       test->input_source ? test->input_source : test->input);
    struct recipe recipe = recipe_of_test(task, test);
    AUTO_FREE char *args = recipe_args(&recipe);
    return xformat("%s (%s %s)", test->name,
                   is_description_program(test->generator) ? "draw:"
                   : test->generator                       ? path_name(test->generator)
                                                           : "generate:",
                   args);
}

static bool make_input(struct worker *worker, const struct toolset *toolset, struct test *test,
                       struct error *error)
{
    if (!test->generate)
        return copy_tidied(toolset->task, test->input_source, test->input, error) &&
               file_version_of(test->input, &test->input_version, error);
    struct recipe recipe = recipe_of_test(toolset->task, test);
    return generate_input(worker, toolset, &recipe, test, error);
}

bool demand_legal(struct worker *worker, const struct toolset *toolset, const struct test *test,
                  struct error *error)
{
    struct legality legality;
    if (!validate_input(worker, toolset, test, true, &legality, error))
        return false;
    bool grouped = legality.group != NO_GROUP;
    return legality.legal ||
           fail(error, STATUS_FINDING, "the input is illegal%s%s: %s", grouped ? " in group " : "",
                grouped ? toolset->task->scoring.groups[legality.group].name : "",
                legality.message);
}

/* The test as a checker needs it, without its groups and points. */
static struct test files_of(const struct test *test)
{
    struct test files = LONE_TEST(test->input, test->answer);
    files.name = test->name;
    files.checker_args = test->checker_args;
    files.comparison = test->comparison;
    files.input_version = test->input_version;
    files.answer_version = test->answer_version;
    return files;
}

bool check_solver(struct worker *worker, const struct toolset *solving,
                  const struct toolset *judging, const struct test *test, enum verdict *verdict,
                  char **message, struct error *error)
{
    AUTO_FREE char *output = path_join(worker->folder, "solved");
    struct test solved = LONE_TEST(test->input, output);
    struct test files = files_of(test);
    solved.input_version = test->input_version;
    struct test_result result = {0};
    bool checked = solve_input(worker, solving, ROLE_SOLVER, &solved, error) &&
                   evaluate_output(worker, judging, &files, output, &result, error);
    *verdict = verdict_of(judging->task, &files, &result);
    *message = result.message;
    return checked;
}

/* A sample's written answer may be rounded for the statement, so the solver's takes its place. A
 * program that prints the one that is shown must still pass. */
static bool set_answer_aside(struct worker *worker, const struct toolset *toolset,
                             struct test *test, struct error *error)
{
    const char *shown = test->public_files[SHOWN_ANSWER];
    struct digest written = test->answer_version.digest;
    AUTO_TEST_RESULT struct test_result result = {0};
    if (rename(test->answer, shown) != 0)
        return fail_errno(error, STATUS_FAULT, "cannot write %s", shown);
    if (!solve_input(worker, toolset, ROLE_SOLVER, test, error))
        return false;
    if (digest_equals(&written, &test->answer_version.digest)) {
        test->public_files[SHOWN_ANSWER] = NULL;
        unlink(shown);
        return true;
    }
    struct test files = files_of(test);
    return evaluate_output(worker, toolset, &files, shown, &result, error) &&
           (verdict_of(toolset->task, &files, &result) == VERDICT_AC ||
            fail(error, STATUS_FINDING, "a program that printed the answer in %s would fail: %s",
                 test->answer_source, result.message ?: verdict_names[result.verdict]));
}

static bool make_answer(struct worker *worker, const struct toolset *toolset, struct test *test,
                        struct error *error)
{
    enum verdict verdict = VERDICT_AC;
    AUTO_FREE char *message = NULL;
    if (!test->answer_source)
        return solve_input(worker, toolset, ROLE_SOLVER, test, error);
    return copy_tidied(toolset->task, test->answer_source, test->answer, error) &&
           file_version_of(test->answer, &test->answer_version, error) &&
           (!has_second_opinion(toolset->task, test) ||
            check_solver(worker, toolset, toolset, test, &verdict, &message, error)) &&
           (verdict == VERDICT_AC ||
            fail(error, STATUS_FINDING, "the solver disagrees with the answer in %s: %s",
                 test->answer_source, message ? message : verdict_names[verdict])) &&
           (!test->public_files[SHOWN_ANSWER] || set_answer_aside(worker, toolset, test, error));
}

bool make_test(struct worker *worker, const struct toolset *toolset, struct test *test,
               struct error *error)
{
    if (make_input(worker, toolset, test, error) && demand_legal(worker, toolset, test, error) &&
        make_answer(worker, toolset, test, error)) {
        test->input_digest = test->input_version.digest;
        test->answer_digest = test->answer_version.digest;
        return true;
    }
    AUTO_FREE char *description = describe_test(toolset->task, test);
    return fail_within(error, "test %s", description);
}

bool demand_content(const struct task *problem, struct error *error)
{
    size_t generated = 0, inputs = 0, solved = 0, answers = 0;
    for (const struct test *test = problem->tests; test < problem->tests + problem->test_count;
         test++) {
        generated += test->generate != NULL;
        inputs += test->generate && test->input_version.size > 0;
        solved += !test->answer_source;
        answers += test->answer_version.size > 0;
    }
    if (generated && !inputs)
        return fail(error, STATUS_FINDING,
                    "every generated input is empty: a generator must print its input on stdout");
    /* A checker or an interactor may need no answers. */
    if (!solved || answers || task_has(problem, ROLE_CHECKER) || !traits_of(problem)->has_outputs)
        return true;
    return fail(error, STATUS_FINDING,
                "every answer is empty: the solver %s wrote nothing to %s; if it uses other files, "
                "name them under `io` in the manifest",
                problem->making.solver.source,
                problem->running.output_name ? problem->running.output_name : "stdout");
}
