#include "judge/make/make_tests.h"

#include "core/path.h"
#include "judge/make/files.h"
#include "judge/sandbox/interrupt.h"

struct task task_placed_in(const struct task *problem, const char *folder)
{
    struct task task = *problem;
    task.arena = (struct arena){0};
    task.unpacked = (struct temp_folder){0};
    task.notes = task.defines = task.stress = task.oracle_inputs = (struct words){0};
    words_add_all(&task.defines, &problem->defines);
    words_add_all(&task.stress, &problem->stress);
    words_add_all(&task.oracle_inputs, &problem->oracle_inputs);
    task.folder = arena_copy(&task.arena, folder);
    task.tests = arena_keep(&task.arena, xcalloc(task.test_count + 1, sizeof *task.tests));
    for (size_t i = 0; i < task.test_count; i++) {
        struct test *test = &task.tests[i];
        *test = problem->tests[i];
        test->input = arena_format(&task.arena, "%s/%s.in", folder, test->name);
        test->answer = arena_format(&task.arena, "%s/%s.ok", folder, test->name);
    }
    return task;
}

static bool has_second_opinion(const struct task *problem, const struct test *test)
{
    return test->answer && task_has(problem, ROLE_SOLVER) && !task_has(problem, ROLE_INTERACTOR);
}

bool making_needs_jury(const struct task *problem)
{
    for (size_t i = 0; i < problem->test_count; i++)
        if (has_second_opinion(problem, &problem->tests[i]))
            return true;
    return false;
}

char *describe_test(const struct task *task, const struct test *test)
{
    if (!test->generate)
        return xformat("%s (%s)", test->name, test->input);
    struct recipe recipe = recipe_of_test(task, test);
    AUTO_FREE char *args = recipe_args(&recipe);
    return xformat("%s (%s %s)", test->name,
                   test->generator ? path_name(test->generator) : "generate:", args);
}

static bool make_input(struct worker *worker, const struct workshop *workshop,
                       const struct test *test, const char *input, struct error *error)
{
    if (!test->generate)
        return copy_tidied(test->input, input, error);
    struct recipe recipe = recipe_of_test(workshop->task, test);
    return workshop_generate(worker, workshop, &recipe, input, error);
}

bool demand_legal(struct worker *worker, const struct workshop *workshop, const struct test *made,
                  struct error *error)
{
    struct legality legality;
    if (!workshop_validate(worker, workshop, made->input, true, made->group, &legality, error))
        return false;
    bool grouped = made->group != NO_GROUP;
    return legality.legal ||
           fail(error, STATUS_FINDING, "the input is illegal%s%s: %s", grouped ? " in group " : "",
                grouped ? workshop->task->groups[made->group].name : "", legality.message);
}

static bool demand_agreement(struct worker *worker, const struct workshop *workshop,
                             const struct jury *jury, const char *written, const struct test *made,
                             struct error *error)
{
    struct test_result result = {0};
    AUTO_FREE char *output = path_join(worker->folder, "solved");
    bool agreed = workshop_solve(worker, workshop, ROLE_SOLVER, made->input, output, error) &&
                  judge_against_answer(worker, jury, made, output, &result, error) &&
                  (result.verdict == VERDICT_AC ||
                   fail(error, STATUS_FINDING, "the solver disagrees with the answer in %s: %s",
                        written, result.message ? result.message : verdict_names[result.verdict]));
    test_result_free(&result);
    return agreed;
}

static bool make_answer(struct worker *worker, const struct workshop *workshop,
                        const struct jury *jury, const struct test *test, const struct test *made,
                        struct error *error)
{
    if (!test->answer)
        return workshop_solve(worker, workshop, ROLE_SOLVER, made->input, made->answer, error);
    return copy_tidied(test->answer, made->answer, error) &&
           (!has_second_opinion(workshop->task, test) ||
            demand_agreement(worker, workshop, jury, test->answer, made, error));
}

bool make_test(struct worker *worker, const struct workshop *workshop, const struct jury *jury,
               size_t index, struct test *made, struct error *error)
{
    const struct test *test = &workshop->task->tests[index];
    if (interrupt_check(error) && make_input(worker, workshop, test, made->input, error) &&
        demand_legal(worker, workshop, made, error) &&
        make_answer(worker, workshop, jury, test, made, error) &&
        digest_of_file(made->input, &made->input_digest, error) &&
        digest_of_file(made->answer, &made->answer_digest, error))
        return true;
    AUTO_FREE char *description = describe_test(workshop->task, test);
    return fail_within(error, "test %s", description);
}

bool demand_content(const struct task *problem, const struct task *pack, struct error *error)
{
    struct digest empty = digest_of("", 0);
    size_t generated = 0, inputs = 0, solved = 0, answers = 0;
    for (size_t i = 0; i < pack->test_count; i++) {
        bool is_generated = problem->tests[i].generate != NULL;
        generated += is_generated;
        inputs += is_generated && !digest_equals(&pack->tests[i].input_digest, &empty);
        solved += !problem->tests[i].answer;
        answers += !digest_equals(&pack->tests[i].answer_digest, &empty);
    }
    if (generated && !inputs)
        return fail(error, STATUS_FINDING,
                    "every generated input is empty: a generator must print its input on stdout");
    /* A checker or an interactor may need no answers. */
    if (!solved || answers || task_has(problem, ROLE_CHECKER) || task_has(problem, ROLE_INTERACTOR))
        return true;
    return fail(error, STATUS_FINDING,
                "every answer is empty: the solver %s wrote nothing to %s; if it uses other files, "
                "name them under `io` in the manifest",
                problem->programs[ROLE_SOLVER].source,
                problem->output_name ? problem->output_name : "stdout");
}

bool judge_against_answer(struct worker *worker, const struct jury *jury, const struct test *test,
                          const char *output, struct test_result *result, struct error *error)
{
    struct test_result own = {0};
    if (!judge_output(worker, jury, test, output, result, error))
        return false;
    if (!result->credit_in_points)
        return true;
    bool judged = judge_output(worker, jury, test, test->answer, &own, error);
    bool as_good = own.credit_in_points && result->credit >= own.credit - 1e-6;
    result->verdict = as_good ? VERDICT_AC : result->credit > 0 ? VERDICT_PA : VERDICT_WA;
    test_result_free(&own);
    return judged;
}
