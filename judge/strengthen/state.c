#include "judge/strengthen/state.h"

#include "judge/eval/evaluate.h"
#include "judge/sandbox/interrupt.h"
#include "judge/task/score.h"

enum { MOST_NOTES = 20 };

bool suspect_is_unproven(const struct suspect *suspect)
{
    return suspect->state <= SUSPECT_RETIRED && suspect->tests_left == 0 && !suspect->solution &&
           !is_subtask_mutant(suspect);
}

struct suspect_counts count_suspects(const struct strengthening *state, enum suspect_kind kind)
{
    struct suspect_counts counts = {0};
    for (size_t i = 0; i < state->suspect_count; i++) {
        const struct suspect *suspect = state->suspects[i];
        counts.gaps += suspect->state == SUSPECT_PROVEN;
        if (suspect->kind != kind)
            continue;
        bool is_open = suspect->state <= SUSPECT_RETIRED;
        counts.caught +=
            suspect->state == SUSPECT_CAUGHT || (is_open && is_subtask_mutant(suspect));
        counts.proven += suspect->state == SUSPECT_PROVEN;
        counts.unproven += suspect_is_unproven(suspect);
        counts.unfinished += is_open && suspect->tests_left > 0 && !is_subtask_mutant(suspect);
        counts.untried += suspect->state == SUSPECT_WAITING;
    }
    for (size_t i = 0; kind == SUSPECT_MUTANT && i < state->accepted_count; i++)
        counts.untried += state->accepted[i].is_left_out ? 0 : state->accepted[i].mutations_left;
    return counts;
}

void add_note(struct strengthening *state, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    AUTO_FREE char *note = xvformat(format, values);
    va_end(values);
    pthread_mutex_lock(&state->lock);
    if (!interrupt_signal() && state->notes.count < MOST_NOTES &&
        !words_contain(&state->notes, note))
        words_add(&state->notes, note);
    pthread_mutex_unlock(&state->lock);
}

enum verdict judge_once(struct worker *worker, struct strengthening *state,
                        const struct judging *judging, struct test_result *result)
{
    struct retry_history history = {0};
    bool may_retry = !judging->most_time && !judging->lenient && !judging->once;
    struct evaluation evaluation = {.toolset = &state->stress.toolset,
                                    .test = judging->test,
                                    .program = judging->program,
                                    .args = judging->args,
                                    .history = may_retry ? &history : NULL,
                                    .lenient = judging->lenient,
                                    .keep_output = judging->keep_output,
                                    .most_time = judging->most_time};
    struct error error;
    test_result_free(result);
    state->progress.show(state->progress.context);
    if (evaluate(worker, &evaluation, result, &error))
        return verdict_of(state->task, judging->test, result);
    add_note(state, "a run was left out: %s", error.text);
    return VERDICT_NONE;
}
