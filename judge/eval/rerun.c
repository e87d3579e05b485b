#include "judge/eval/rerun.h"

#include "judge/run/ending.h"
#include "judge/task/units.h"

#include <stdlib.h>

enum {
    MOST_RUNS = 3,
    /* A stopped run does not show how much more it needed, and most never end. So a submission
     * may waste only a few reruns on them: more if another of its runs came near the limit. */
    FUTILE_RERUNS = 1,
    FUTILE_RERUNS_NEAR_LIMIT = 6,
};

static bool was_stopped(const struct attempt *attempt)
{
    return attempt->run.stop != STOP_NONE;
}

static bool deserves_rerun(const struct entrant *entrant, const struct attempt *attempt)
{
    int allowed = entrant->seen_near_limit ? FUTILE_RERUNS_NEAR_LIMIT : FUTILE_RERUNS;
    return attempt->result.verdict == VERDICT_TLE &&
           (!was_stopped(attempt) || entrant->futile_reruns < allowed);
}

static void note_nearness(struct entrant *entrant, const struct attempt *attempt,
                          const struct limits *limits)
{
    if (!was_stopped(attempt) && attempt->run.cpu >= limits->time / 2)
        entrant->seen_near_limit = true;
}

static bool rerun(struct worker *worker, const struct attempt_request *request,
                  struct entrant *entrant, struct attempt *best, struct error *error)
{
    AUTO_ATTEMPT struct attempt again = {0};
    if (!attempt_run_in_turn(worker, request, &again, error))
        return false;
    entrant->futile_reruns += was_stopped(best) && was_stopped(&again);
    note_nearness(entrant, &again, &request->limits);
    if (again.result.verdict != VERDICT_TLE ||
        (!was_stopped(&again) && again.run.cpu < best->run.cpu)) {
        struct attempt worse = *best;
        *best = again;
        again = worse;
    }
    return true;
}

static bool run_first(struct worker *worker, struct attempt_request request,
                      struct attempt *attempt, struct error *error)
{
    if (!attempt_run(worker, &request, attempt, error))
        return false;
    if (attempt->result.verdict != VERDICT_RTE || !was_killed_by_another(&attempt->run))
        return true;
    attempt_free(attempt);
    request.alone = true;
    return attempt_run(worker, &request, attempt, error);
}

bool run_steadily(struct worker *worker, const struct attempt_request *request,
                  struct entrant *entrant, struct attempt *best, int *runs, struct error *error)
{
    *runs = 1;
    bool ran = run_first(worker, *request, best, error);
    if (ran)
        note_nearness(entrant, best, &request->limits);
    if (!ran || !deserves_rerun(entrant, best))
        return ran;
    /* Asked again within the turn: one burst of load fails the runs of all workers at once, and
     * each must learn how the reruns before its own came out. */
    worker_begin_turn(worker, true);
    for (; ran && *runs < MOST_RUNS && deserves_rerun(entrant, best); ++*runs)
        ran = rerun(worker, request, entrant, best, error);
    worker_end_turn(worker);
    return ran;
}

void note_closeness(const struct attempt *attempt, const struct limits *limits,
                    struct test_result *result)
{
    result->close =
        !was_stopped(attempt) && (result->runs > 1 || result->cpu >= limits->time * 9 / 10);
    if (!result->close)
        return;
    struct buffer text = {0};
    if (result->message)
        buffer_format(&text, "%s\n", result->message);
    buffer_format(&text, "close: %s of %s", time_words(result->cpu).text,
                  time_words(limits->time).text);
    if (result->runs > 1)
        buffer_format(&text, ", the best of %d runs", result->runs);
    free(result->message);
    result->message = buffer_take(&text);
}
