#include "judge/run/retry.h"

#include "core/file.h"
#include "judge/run/ending.h"
#include "judge/task/units.h"

#include <math.h>
#include <signal.h>

enum {
    MOST_RUNS = 3,
    /* A run that was stopped at the time limit may never end, so repeating it is mostly wasted.
     * These cap such reruns for one submission; the higher applies once a run ended near the
     * limit. */
    FUTILE_RERUNS = 1,
    FUTILE_RERUNS_NEAR_LIMIT = 6,
};

/* The tries of one run. It holds pool->turns throughout: shared at first, exclusive for reruns. */
struct tries {
    struct worker *worker;
    const struct retry *retry;
    struct attempt *best;
    bool alone;
    struct error *error;
};

static void go_alone(struct tries *tries)
{
    if (tries->alone)
        return;
    pthread_rwlock_unlock(&tries->worker->pool->turns);
    pthread_rwlock_wrlock(&tries->worker->pool->turns);
    tries->alone = true;
}

static bool was_stopped(const struct attempt *attempt)
{
    return attempt->run.stop != STOP_NONE;
}

/* With named files, stdin is offered only so that a program written for it gets far enough to be
 * told so. Any other that touched it is run again without. A direct dialogue is run again through
 * the relay if the result turns on bytes that we did not see. */
static bool try_once(const struct tries *tries, struct attempt *attempt)
{
    const struct retry *retry = tries->retry;
    bool without_stdin = tries->best->without_stdin;
    bool relayed = tries->best->relayed;
    do {
        test_result_free(&attempt->result);
        *attempt = (struct attempt){
            .limits = retry->limits, .without_stdin = without_stdin, .relayed = relayed};
        if (!retry->try_once(tries->worker, retry->context, attempt, tries->error) ||
            !box_check_shortage(tries->error))
            return false;
        without_stdin = attempt->took_stdin;
        relayed |= attempt->needs_relay;
    } while (without_stdin || attempt->needs_relay);
    if (retry->history && !was_stopped(attempt) && attempt->run.cpu >= retry->limits.time / 2)
        retry->history->seen_near_limit = true;
    return true;
}

/* A machine that runs out of memory kills processes, and runs share the disk and the threads. */
static bool repeat_if_crowded(struct tries *tries)
{
    const struct attempt *best = tries->best;
    if (!best->failed || best->disturbance ||
        !(was_killed_by_another(&best->run) ||
          machine_is_crowded(tries->worker->boxes[0], &tries->retry->needs,
                             tries->worker->pool->worker_count)))
        return true;
    go_alone(tries);
    /* A program can send itself SIGKILL, so only the kernel's count shows a kill for memory. */
    int64_t kills = machine_memory_kills();
    return try_once(tries, tries->best) && (!best->failed || !was_killed_by_another(&best->run) ||
                                            machine_check_memory_kills(kills, tries->error));
}

static bool repeat_if_disturbed(struct tries *tries)
{
    for (int runs = 1; tries->best->disturbance; runs++) {
        if (runs == MOST_RUNS)
            return fail(tries->error, STATUS_FAULT, "%s", tries->best->disturbance);
        go_alone(tries);
        if (!try_once(tries, tries->best))
            return false;
    }
    return true;
}

static bool deserves_more_time(const struct tries *tries)
{
    const struct retry_history *history = tries->retry->history;
    if (!history || tries->best->result.verdict != VERDICT_TLE)
        return false;
    int allowed = history->seen_near_limit ? FUTILE_RERUNS_NEAR_LIMIT : FUTILE_RERUNS;
    return !was_stopped(tries->best) || history->futile_reruns < allowed;
}

/* A busy machine makes the same work cost more CPU time. */
static bool repeat_if_slow(struct tries *tries, int *runs)
{
    struct attempt *best = tries->best;
    if (deserves_more_time(tries))
        go_alone(tries);
    /* Decide again now that we run alone: a burst of load slows every worker at once, and the
     * reruns before ours may have used up the submission's allowance. */
    for (; *runs < MOST_RUNS && deserves_more_time(tries); ++*runs) {
        struct attempt again = {0};
        bool ran = try_once(tries, &again);
        tries->retry->history->futile_reruns += was_stopped(best) && was_stopped(&again);
        if (again.result.verdict != VERDICT_TLE ||
            (!was_stopped(&again) && again.run.cpu < best->run.cpu)) {
            struct attempt worse = *best;
            *best = again;
            again = worse;
        }
        test_result_free(&again.result);
        if (!ran || !repeat_if_disturbed(tries))
            return false;
    }
    return true;
}

static bool check_machine(const struct tries *tries)
{
    const struct attempt *best = tries->best;
    int signal = best->run.signal;
    struct needs needs = tries->retry->needs;
    if (signal != SIGSEGV && signal != SIGBUS && !best->may_have_overflown)
        needs.stack = 0;
    needs.time = was_killed_by_another(&best->run) || signal == SIGXCPU ? best->limits.time : 0;
    return !best->failed || machine_check(tries->worker->boxes[0], &needs, tries->error);
}

/* An extra run that is not judged, and only tells us more about the best one. */
static struct attempt new_probe(const struct tries *tries)
{
    return (struct attempt){.limits = tries->retry->limits,
                            .without_stdin = tries->best->without_stdin,
                            .relayed = tries->best->relayed,
                            .is_probe = true};
}

/* A stack overflow is a SIGSEGV like any other, except that a larger stack cures or delays it. */
static bool probe_stack(const struct tries *tries)
{
    const struct retry *retry = tries->retry;
    struct attempt *best = tries->best;
    if (best->result.verdict != VERDICT_RTE || best->run.signal != SIGSEGV)
        return true;
    struct attempt roomy = new_probe(tries);
    roomy.limits.stack = box_fit_stack(retry->limits.stack + (int64_t)GIB);
    roomy.limits.memory += 16 * MIB;
    if (roomy.limits.stack <= retry->limits.stack)
        return true;
    bool ran = retry->try_once(tries->worker, retry->context, &roomy, tries->error);
    test_result_free(&roomy.result);
    if (ran && roomy.run.signal != SIGSEGV)
        test_result_set(
            &best->result, VERDICT_RTE,
            xformat("the program passed the stack limit of %s (SIGSEGV): it recurses too deeply, "
                    "has a large local array, or indexes far outside one",
                    size_words(retry->limits.stack).text));
    return ran;
}

static void note_time_share(struct test_result *result, const struct attempt *attempt,
                            int64_t limit)
{
    result->time_share = (double)attempt->run.cpu / (double)limit;
    result->unfinished = was_stopped(attempt);
}

/* A stopped run does not show how near it was to its end, so it runs again with more time. Once one
 * such run of a submission has not ended either, its others get only a small margin. */
static bool run_on(const struct tries *tries, bool wants_time)
{
    const struct retry *retry = tries->retry;
    struct attempt *best = tries->best;
    bool goes_far = wants_time && !atomic_exchange(&retry->history->ran_far, true);
    double factor = goes_far ? LONGEST_OVERRUN : CLEAR_OVERRUN;
    struct attempt longer = new_probe(tries);
    longer.limits.time = (int64_t)ceil((double)retry->limits.time * factor);
    longer.limits.wall = (int64_t)ceil((double)retry->limits.wall * factor);
    bool ran = retry->try_once(tries->worker, retry->context, &longer, tries->error);
    test_result_free(&longer.result);
    if (goes_far && !was_stopped(&longer))
        retry->history->ran_far = false;
    if (!longer.disturbance && longer.run.cpu > best->run.cpu)
        note_time_share(&best->result, &longer, retry->limits.time);
    best->repeatable = best->result.time_share >= CLEAR_OVERRUN;
    return ran;
}

static bool find_distance_from_limit(const struct tries *tries, int runs)
{
    const struct retry *retry = tries->retry;
    struct attempt *best = tries->best;
    bool has_room = best->run.cpu < retry->limits.time / 3 * 2;
    bool wants_time = retry->history && retry->history->runs_on;
    note_time_share(&best->result, best, retry->limits.time);
    if (best->result.verdict != VERDICT_TLE || has_room) {
        best->repeatable = has_room && !was_killed_by_another(&best->run) &&
                           (best->result.verdict == VERDICT_TLE
                                ? retry->is_submission && was_stopped(best)
                                : runs == 1 && best->run.wall < retry->limits.wall / 3 * 2);
        return true;
    }
    return !retry->is_submission || !was_stopped(best) || !(retry->to_be_reused || wants_time) ||
           run_on(tries, wants_time);
}

static void note_measures(struct attempt *best, int runs, bool is_submission)
{
    struct test_result *result = &best->result;
    result->runs = runs;
    result->cpu = best->run.cpu;
    result->wall = best->run.wall;
    result->memory = best->run.memory;
    result->close = !was_stopped(best) && (runs > 1 || result->cpu >= best->limits.time * 9 / 10);
    if (!result->close || !is_submission)
        return;
    AUTO_FREE char *of_runs = runs > 1 ? xformat(", the best of %d runs", runs) : xstrdup("");
    test_result_remark(result, "close: %s of %s%s", time_words(result->cpu).text,
                       time_words(best->limits.time).text, of_runs);
}

bool retry_run(struct worker *worker, const struct retry *retry, struct attempt *best,
               struct error *error)
{
    struct tries tries = {.worker = worker, .retry = retry, .best = best, .error = error};
    int runs = 1;
    *best = (struct attempt){0};
    if (!worker_box(worker, 0, error))
        return false;
    pthread_rwlock_rdlock(&worker->pool->turns);
    bool ran = try_once(&tries, best) && repeat_if_crowded(&tries) && repeat_if_disturbed(&tries) &&
               repeat_if_slow(&tries, &runs) && check_machine(&tries) &&
               (!retry->is_submission || probe_stack(&tries)) &&
               find_distance_from_limit(&tries, runs);
    pthread_rwlock_unlock(&worker->pool->turns);
    if (ran)
        note_measures(best, runs, retry->is_submission);
    else
        test_result_set(&best->result, VERDICT_NONE, NULL);
    return ran;
}
