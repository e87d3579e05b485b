#include "judge/strengthen/agree.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/path.h"
#include "judge/eval/evaluate.h"
#include "judge/eval/sanitize.h"
#include "judge/sandbox/interrupt.h"
#include "judge/strengthen/accepted.h"
#include "judge/strengthen/reduce.h"
#include "judge/task/score.h"

#include <string.h>

static bool has_fault(const struct strengthening *state, const char *program)
{
    for (size_t i = 0; i < state->fault_count; i++)
        if (state->faults[i].program && strcmp(state->faults[i].program, program) == 0)
            return true;
    return false;
}

void add_fault(struct strengthening *state, const char *program, struct candidate *input,
               const char *format, ...)
{
    if ((program && has_fault(state, program)) || interrupt_signal())
        return;
    va_list values;
    va_start(values, format);
    const char *what = arena_keep(&state->arena, xvformat(format, values));
    va_end(values);
    input->agreement = AGREEMENT_REFUSED;
    *ARENA_APPEND(&state->arena, state->faults, state->fault_count) =
        (struct problem_fault){.program = program, .what = what, .input = input};
}

struct hearing {
    struct strengthening *state;
    const struct candidate *candidate;
    enum verdict *verdicts;
};

static enum verdict judge_accepted(struct worker *worker, struct strengthening *state,
                                   const struct accepted *accepted,
                                   const struct candidate *candidate, struct test_result *result)
{
    struct judging judging = {
        .program = &accepted->runnable, .args = accepted->args, .test = &candidate->test};
    return judge_once(worker, state, &judging, result);
}

static bool ask_accepted(struct worker *worker, size_t index, void *context, struct error *error)
{
    const struct hearing *hearing = context;
    struct accepted *accepted = &hearing->state->accepted[index];
    AUTO_TEST_RESULT struct test_result result = {0};
    (void)error;
    if (accepted_build(worker, hearing->state, accepted))
        hearing->verdicts[index] =
            judge_accepted(worker, hearing->state, accepted, hearing->candidate, &result);
    return true;
}

struct candidate *shrink_candidate(struct strengthening *state, const struct judging *judging,
                                   struct candidate *candidate, enum verdict verdict)
{
    size_t before = state->stress.shrinks_cut_short;
    struct candidate *smaller = reduce_input(state, judging, candidate, verdict);
    smaller->is_cut_short |= state->stress.shrinks_cut_short > before;
    return smaller;
}

static bool is_other_answer(enum verdict verdict)
{
    return verdict == VERDICT_WA || verdict == VERDICT_PA;
}

/* Its words, on one line. */
static const char *describe_output(struct strengthening *state, const struct buffer *output)
{
    AUTO_BUFFER struct buffer line = {0};
    const char *at = buffer_text(output);
    for (size_t size; line.size < sizeof(struct excerpt) &&
                      (size = strcspn(at += strspn(at, " \t\r\n"), " \t\r\n"));
         at += size)
        buffer_format(&line, "%s%.*s", line.size ? " " : "", (int)size, at);
    return arena_format(&state->arena, "'%s'", excerpt(span_of(buffer_text(&line))).text);
}

/* All that the checker accepts go with the reference. Others go together if they print the same. */
static void list_answers(struct strengthening *state, struct problem_fault *fault)
{
    struct worker *worker = &state->pool->workers[0];
    AUTO_FREE char *path = path_join(worker->folder, "answer.out");
    AUTO_WORDS struct words keys = {0};
    for (struct accepted *one = state->accepted; one < state->accepted + state->accepted_count;
         one++) {
        AUTO_TEST_RESULT struct test_result result = {0};
        AUTO_BUFFER struct buffer output = {0};
        struct error ignored;
        struct judging judging = {.program = &one->runnable,
                                  .args = one->args,
                                  .test = &fault->input->test,
                                  .keep_output = path};
        enum verdict verdict =
            one->is_left_out ? VERDICT_NONE : judge_once(worker, state, &judging, &result);
        bool differs = is_other_answer(verdict);
        if (!verdict || (verdict != VERDICT_AC && !accepted_passes_tests(state, one)))
            continue;
        one->has_dissented |= differs;
        file_read(path, GIB, &output, &ignored);
        struct digest digest = digest_of(buffer_text(&output), output.size);
        const char *key = differs ? digest.hex : verdict_names[verdict];
        size_t index = 0;
        while (index < keys.count && strcmp(keys.items[index], key) != 0)
            index++;
        if (index == keys.count) {
            words_add(&keys, key);
            ARENA_APPEND(&state->arena, fault->answers, fault->answer_count)->text =
                differs || verdict == VERDICT_AC ? describe_output(state, &output) : key;
        }
        struct given_answer *answer = &fault->answers[index];
        answer->programs =
            arena_grow(&state->arena, answer->programs, answer->count, sizeof(void *));
        answer->programs[answer->count++] = one->name;
    }
}

/* A reference that only stands in for one has no more claim to be right than the others. */
static void report_dissent(struct strengthening *state, struct accepted *accepted,
                           struct candidate *candidate, enum verdict verdict)
{
    AUTO_TEST_RESULT struct test_result result = {0};
    struct judging judging = {.program = &accepted->runnable, .args = accepted->args};
    size_t before = state->fault_count;
    if (verdict != VERDICT_TLE && verdict != VERDICT_JE)
        candidate = shrink_candidate(state, &judging, candidate, verdict);
    judge_accepted(&state->pool->workers[0], state, accepted, candidate, &result);
    bool differs = accepted != state->accepted && is_other_answer(verdict);
    if (differs && state->task->making.solver_is_known)
        add_fault(state, NULL, candidate,
                  "the accepted solutions disagree, so a wrong one passes every test");
    else
        add_fault(state, accepted->name, candidate, "gets %s%s%s%s", verdict_names[verdict],
                  differs ? " against the reference's answer" : "", result.message ? ": " : "",
                  result.message ? result.message : "");
    accepted->has_dissented = true;
    if (differs && state->fault_count > before)
        list_answers(state, &state->faults[before]);
}

/* One that fails the tests here, say for its version of Python, has no say. Nor does a slow one,
 * unless it is the reference. */
static bool accepted_agree(struct strengthening *state, struct candidate *candidate)
{
    AUTO_FREE enum verdict *verdicts = xcalloc(state->accepted_count, sizeof *verdicts);
    struct error ignored;
    if (!schedule_each(state->pool, state->accepted_count, ask_accepted,
                       &(struct hearing){state, candidate, verdicts}, &ignored))
        return false;
    for (size_t i = 0; i < state->accepted_count; i++) {
        struct accepted *accepted = &state->accepted[i];
        if (verdicts[i] == VERDICT_AC || accepted->is_left_out ||
            (i > 0 && verdicts[i] == VERDICT_TLE) || !accepted_passes_tests(state, accepted))
            continue;
        if (verdicts[i] != VERDICT_NONE && !accepted->has_dissented)
            report_dissent(state, accepted, candidate, verdicts[i]);
        return false;
    }
    return true;
}

/* An oracle's arrays may fit no more than the inputs that it was written for. */
static int64_t oracle_reach(struct strengthening *state)
{
    const struct task *task = state->task;
    struct worker *worker = &state->pool->workers[0];
    AUTO_FREE char *input = trial_input_path(worker);
    int64_t reach = 1;
    for (size_t i = 0; i < task->test_count; i++)
        if (task->tests[i].sample && task->tests[i].input_version.size > reach)
            reach = task->tests[i].input_version.size;
    for (size_t i = 0; i < task->making.oracle_inputs.count; i++) {
        struct test test = LONE_TEST(input, NULL);
        struct error ignored;
        if (generate_input(worker, &state->stress.toolset,
                           &(struct recipe){.args = task->making.oracle_inputs.items[i]}, &test,
                           &ignored) &&
            test.input_version.size > reach)
            reach = test.input_version.size;
    }
    return reach;
}

static bool oracle_agrees(struct strengthening *state, struct candidate *candidate)
{
    const struct task *task = state->task;
    const struct toolset *toolset = &state->stress.toolset;
    struct worker *worker = &state->pool->workers[0];
    if (!task_has(task, ROLE_ORACLE) || !traits_of(task)->has_outputs)
        return true;
    state->oracle_reach = state->oracle_reach ? state->oracle_reach : oracle_reach(state);
    AUTO_FREE char *answer = path_join(worker->folder, "oracle.ok");
    AUTO_TEST_RESULT struct test_result result = {0};
    struct test test = test_like(candidate->like, candidate->test.input, answer);
    struct error ignored;
    if (candidate->test.input_version.size > state->oracle_reach ||
        !solve_input_within(worker, toolset, ROLE_ORACLE, SECOND, &test, &ignored) ||
        !evaluate_output(worker, toolset, &test, candidate->test.answer, &result, &ignored) ||
        verdict_of(task, &test, &result) == VERDICT_AC)
        return true;
    add_fault(state, state->accepted->name, candidate, "disagrees with the oracle%s%s",
              result.message ? ": " : "", result.message ? result.message : "");
    return false;
}

/* An answer that rests on undefined behaviour may be another on the day. */
static bool reference_is_clean(struct strengthening *state, struct candidate *candidate)
{
    const struct accepted *reference = state->accepted;
    struct worker *worker = &state->pool->workers[0];
    struct sanitized_run run = {&state->stress.toolset, &candidate->test, &state->sanitized,
                                reference->source, reference->args};
    AUTO_FREE char *report = NULL;
    enum sanity sanity = SANITY_CLEAN;
    struct error error;
    bool ran = state->sanitizer_was_built ||
               sanitize_build(worker, state->task, reference->source, &state->sanitized, &error);
    state->sanitizer_was_built = true;
    if (!ran || (state->sanitized.ready && !sanitize_test(worker, &run, &sanity, &report, &error)))
        add_note(state, "the reference is not run under sanitizers: %s", error.text);
    if (sanity == SANITY_TRIPPED)
        add_fault(state, reference->name, candidate, "trips a sanitizer: %s", report);
    return sanity != SANITY_TRIPPED;
}

bool all_agree_on(struct strengthening *state, struct candidate *candidate)
{
    if (candidate->agreement == AGREEMENT_UNKNOWN)
        candidate->agreement = accepted_agree(state, candidate) &&
                                       oracle_agrees(state, candidate) &&
                                       reference_is_clean(state, candidate) && !interrupt_signal()
                                   ? AGREEMENT_REACHED
                                   : AGREEMENT_REFUSED;
    return candidate->agreement == AGREEMENT_REACHED;
}
