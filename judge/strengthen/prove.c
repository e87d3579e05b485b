#include "judge/strengthen/prove.h"

#include "core/clock.h"
#include "judge/sandbox/interrupt.h"
#include "judge/strengthen/accepted.h"
#include "judge/strengthen/agree.h"
#include "judge/strengthen/find.h"
#include "judge/strengthen/screen.h"
#include "judge/strengthen/subtasks.h"
#include "judge/strengthen/suspects.h"
#include "judge/stress/keep.h"

/* A mutant may read memory that it never set, and fail only now and then. */
enum { RERUNS = 4, READABLE_SIZE = 500 };

/* Under the task's own limits, and with half as much time again. */
static bool always_fails(struct strengthening *state, struct suspect *suspect,
                         const struct candidate *candidate)
{
    struct judging judging = {.test = &candidate->test, .lenient = true};
    enum verdict first = VERDICT_NONE;
    for (int run = 0; run < RERUNS && first != VERDICT_TLE; run++) {
        enum verdict verdict = judge_suspect(&state->pool->workers[0], state, suspect, judging);
        if (!is_failure(verdict) || (run > 0 && verdict != first))
            return false;
        first = verdict;
    }
    return true;
}

static void add_witness(struct strengthening *state, struct candidate *candidate, int within)
{
    struct error ignored;
    if (candidate->is_witness)
        return;
    if (!choose_group(&state->stress, candidate->test.input, within, &candidate->narrowest_group,
                      &ignored) ||
        candidate->narrowest_group == NO_GROUP)
        candidate->narrowest_group = candidate->test.group;
    candidate->is_witness = true;
    state->witnesses =
        arena_grow(&state->arena, state->witnesses, state->witness_count, sizeof(void *));
    state->witnesses[state->witness_count++] = candidate;
}

/* Otherwise the mistake is not to blame. */
static bool original_passes(struct strengthening *state, const struct accepted *origin,
                            const struct candidate *candidate)
{
    AUTO_TEST_RESULT struct test_result result = {0};
    struct judging judging = {
        .program = &origin->runnable, .args = origin->args, .test = &candidate->test};
    return !origin->is_left_out &&
           judge_once(&state->pool->workers[0], state, &judging, &result) == VERDICT_AC;
}

static bool proves(struct strengthening *state, struct suspect *suspect,
                   struct candidate *candidate)
{
    return all_agree_on(state, candidate) &&
           (!suspect->origin || original_passes(state, suspect->origin, candidate)) &&
           always_fails(state, suspect, candidate);
}

static struct candidate *find_witness(struct strengthening *state, struct suspect *suspect,
                                      struct candidate *lead, enum verdict verdict)
{
    struct judging judging = {.program = &suspect->runnable,
                              .args = suspect->origin ? suspect->origin->args : NULL,
                              .most_time = time_for_candidate(suspect, lead)};
    /* Most that run out of their short time are only slower, which shrinking would not tell. */
    if (verdict == VERDICT_TLE && !lead->is_witness && !always_fails(state, suspect, lead))
        return NULL;
    struct candidate *smaller =
        lead->is_witness ? lead : shrink_candidate(state, &judging, lead, verdict);
    /* Nobody reads either, and only the first can be kept as a line. */
    if (lead->line.args && smaller->test.input_version.size > LARGEST_KEPT_FILE)
        smaller = lead;
    if (proves(state, suspect, smaller))
        return smaller;
    return smaller != lead && smaller->agreement == AGREEMENT_REACHED &&
                   proves(state, suspect, lead)
               ? lead
               : NULL;
}

/* Whether the lead still counts against the suspect, which may have lost subtasks since. */
static bool lead_counts(struct strengthening *state, struct suspect *suspect,
                        struct candidate *lead)
{
    if (suspect->state == SUSPECT_OPEN && is_subtask_mutant(suspect) &&
        !keep_subtasks_worth_a_gap(state, suspect))
        close_suspect(state, suspect, SUSPECT_CAUGHT);
    return suspect->state == SUSPECT_OPEN &&
           (!suspect->subtasks ||
            subtask_allowing(&state->pool->workers[0], state, suspect, lead) != NO_GROUP);
}

/* A mutant that reads or writes out of bounds may do otherwise in a batch, so only its own build
 * counts. A short turn in the batch often saves that build. */
static bool passes_tests_alone(struct strengthening *state, struct suspect *suspect,
                               struct candidate *lead)
{
    struct worker *worker = &state->pool->workers[0];
    if (suspect->batch && lead_counts(state, suspect, lead))
        screen_suspect(worker, state, suspect, clock_now() + SECOND / 2);
    if (!lead_counts(state, suspect, lead))
        return false;
    if (suspect->batch)
        build_alone(worker, state, suspect);
    if (suspect->state == SUSPECT_OPEN)
        screen_suspect(worker, state, suspect, state->deadline + state->duration / 4);
    return lead_counts(state, suspect, lead) && suspect->tests_left == 0;
}

/* Leaves it the verdict and the message that the task's own limits give. */
static bool fails_as_judged(struct strengthening *state, struct suspect *suspect)
{
    struct judging judging = {.test = &suspect->lead->test};
    return is_failure(judge_suspect(&state->pool->workers[0], state, suspect, judging));
}

/* Any other failure is a disagreement among the accepted solutions. */
static void blame_solution(struct strengthening *state, struct suspect *suspect,
                           struct candidate *lead, enum verdict verdict)
{
    size_t before = state->fault_count;
    if (verdict != VERDICT_TLE) {
        all_agree_on(state, lead);
    } else if (accepted_passes_tests(state, suspect->solution) &&
               always_fails(state, suspect, lead) && suspect->verdict == VERDICT_TLE) {
        /* The input may still prove another program wrong, unless the reference is the slow one. */
        bool agreement = suspect->solution == state->accepted || all_agree_on(state, lead);
        add_fault(state, suspect->name, lead,
                  "is accepted, but gets TLE on a legal input, even with half as much time again");
        if (agreement && suspect->solution != state->accepted)
            lead->agreement = AGREEMENT_REACHED;
    }
    if (state->fault_count > before || ++suspect->false_leads >= MOST_FALSE_LEADS)
        close_suspect(state, suspect, SUSPECT_RETIRED);
}

void follow_lead(struct strengthening *state, struct suspect *suspect)
{
    struct candidate *lead = suspect->lead;
    enum verdict verdict = suspect->verdict;
    suspect->lead = NULL;
    if (suspect->solution) {
        blame_solution(state, suspect, lead, verdict);
        return;
    }
    /* No build is spent on a failure that the mutant has from its original. */
    if (suspect->batch && !original_passes(state, suspect->origin, lead)) {
        all_agree_on(state, lead);
        suspect->false_leads++;
        return;
    }
    if (!passes_tests_alone(state, suspect, lead) ||
        (suspect->subtasks && !(lead = candidate_in_subtask(state, suspect, lead))))
        return;
    suspect->lead = find_witness(state, suspect, lead, verdict);
    if (!suspect->lead || !fails_as_judged(state, suspect)) {
        suspect->lead = NULL;
        suspect->false_leads++;
        return;
    }
    add_witness(state, suspect->lead, suspect->subtasks ? lead->test.group : state->group);
    close_suspect(state, suspect, SUSPECT_PROVEN);
}

void try_witnesses(struct strengthening *state)
{
    for (size_t i = 0; i < state->suspect_count; i++) {
        struct suspect *suspect = state->suspects[i];
        while (suspect->state == SUSPECT_OPEN && suspect_is_unproven(suspect) &&
               suspect->next_witness < state->witness_count && !interrupt_signal()) {
            struct candidate *witness = state->witnesses[suspect->next_witness++];
            struct judging quick = {.test = &witness->test,
                                    .most_time = time_for_candidate(suspect, witness)};
            if (!is_failure(judge_suspect(&state->pool->workers[0], state, suspect, quick)))
                continue;
            suspect->lead = witness;
            follow_lead(state, suspect);
        }
    }
}

/* Another that will do as well, and is no harder to read. */
static struct candidate *find_stand_in(struct strengthening *state, struct suspect *suspect)
{
    const struct candidate *own = suspect->lead;
    int64_t most = 2 * own->test.input_version.size + READABLE_SIZE;
    for (size_t i = 0; suspect->verdict != VERDICT_TLE && i < state->witness_count; i++) {
        struct candidate *other = state->witnesses[i];
        struct suspect copy = *suspect;
        copy.result = (struct test_result){0};
        struct judging quick = {.test = &other->test,
                                .most_time = time_for_candidate(suspect, other)};
        bool closes =
            other != own && other->test.input_version.size <= most &&
            other->narrowest_group == own->narrowest_group &&
            judge_suspect(&state->pool->workers[0], state, &copy, quick) == suspect->verdict &&
            always_fails(state, &copy, other) && copy.verdict == suspect->verdict;
        if (closes) {
            test_result_free(&suspect->result);
            suspect->result = copy.result;
            return other;
        }
        test_result_free(&copy.result);
    }
    return NULL;
}

static bool is_spare(struct strengthening *state, const struct candidate *witness)
{
    for (size_t i = 0; i < state->suspect_count; i++) {
        struct suspect *suspect = state->suspects[i];
        if (suspect->state != SUSPECT_PROVEN || suspect->lead != witness)
            continue;
        struct candidate *other = find_stand_in(state, suspect);
        if (!other)
            return false;
        suspect->lead = other;
    }
    return true;
}

void drop_spare_witnesses(struct strengthening *state)
{
    for (size_t i = 0; i < state->witness_count && !interrupt_signal();) {
        if (!is_spare(state, state->witnesses[i])) {
            i++;
            continue;
        }
        state->witness_count--;
        for (size_t later = i; later < state->witness_count; later++)
            state->witnesses[later] = state->witnesses[later + 1];
    }
}
