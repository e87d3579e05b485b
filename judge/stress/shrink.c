#include "judge/stress/shrink.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/path.h"
#include "judge/sandbox/interrupt.h"
#include "judge/stress/race.h"
#include "judge/stress/reducer.h"

#include <limits.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SLOW_RUNS = 8, LEAST_PATIENCE = 300, SMALL_INPUT = 1024 };

struct shrinker {
    struct lab *lab;
    struct jury jury;
    struct shrinkage *shrinkage;
    enum verdict verdict;
    int64_t slow; /* a run that takes this long is near the limit */

    const struct trial *best;
    const struct runnable *own_reducer;
    char *best_path;        /* for the problem's own reducer */
    struct reducer general; /* otherwise */

    atomic_size_t tried;
    atomic_int slow_runs; /* since the last real gain */
    pthread_mutex_t lock;
    void *known; /* a tree of the digests of inputs that were taken or refused: so, no cycles */
};

static int compare_digests(const void *left, const void *right)
{
    return strcmp(left, right);
}

static bool is_known(struct shrinker *shrinker, const struct digest *digest)
{
    pthread_mutex_lock(&shrinker->lock);
    bool known = tfind(digest->hex, &shrinker->known, compare_digests) != NULL;
    pthread_mutex_unlock(&shrinker->lock);
    return known;
}

static void remember(struct shrinker *shrinker, const struct digest *digest)
{
    pthread_mutex_lock(&shrinker->lock);
    if (!tfind(digest->hex, &shrinker->known, compare_digests))
        tsearch(xstrdup(digest->hex), &shrinker->known, compare_digests);
    pthread_mutex_unlock(&shrinker->lock);
}

static void note_skip(struct shrinker *shrinker, const struct error *error)
{
    pthread_mutex_lock(&shrinker->lock);
    if (!shrinker->shrinkage->skipped)
        shrinker->shrinkage->first_skip = *error;
    shrinker->shrinkage->skipped = true;
    pthread_mutex_unlock(&shrinker->lock);
}

static bool run_own_reducer(struct worker *worker, const struct shrinker *shrinker, size_t number,
                            const char *output, struct error *error)
{
    const struct program *program = &shrinker->lab->task->programs[ROLE_REDUCER];
    AUTO_FREE char *args = xformat("%s %zu", program->args ? program->args : "", number);
    struct tool_call call = {.tool = shrinker->own_reducer,
                             .args = args,
                             .input = shrinker->best_path,
                             .output = output};
    struct tool_outcome outcome;
    return tool_run(worker, &call, &outcome, error) &&
           (outcome.succeeded ||
            fail(error, STATUS_USAGE, "the reducer %s %s on candidate %zu%s%s", program->source,
                 outcome.ending, number, outcome.messages[0] ? ":\n" : "", outcome.messages));
}

/* Puts a candidate in `text` and at `path`. LAP_FOUND if there is one. */
static enum lap propose(struct worker *worker, const struct shrinker *shrinker, size_t number,
                        const char *path, struct buffer *text, struct error *error)
{
    if (!shrinker->own_reducer) {
        if (!reducer_propose(&shrinker->general, number, text))
            return LAP_ENDED;
        return file_write(path, text->data, text->size, error) ? LAP_FOUND : LAP_ERROR;
    }
    if (!run_own_reducer(worker, shrinker, number, path, error) ||
        !file_read(path, 2 * GIB, text, error))
        return LAP_ERROR;
    return text->size > 0 ? LAP_FOUND : LAP_ENDED;
}

static enum lap try_candidate(struct worker *worker, size_t number, void *context,
                              struct trial *trial, struct error *error)
{
    struct shrinker *shrinker = context;
    struct lab *lab = shrinker->lab;
    AUTO_FREE char *path = trial_input_path(worker);
    AUTO_BUFFER struct buffer text = {0};
    if (shrinker->slow_runs >= MOST_SLOW_RUNS)
        return LAP_ENDED;
    enum lap lap = propose(worker, shrinker, number, path, &text, error);
    struct digest digest = digest_of(buffer_text(&text), text.size);
    if (lap != LAP_FOUND || text.size == 0 || is_known(shrinker, &digest))
        return lap == LAP_FOUND ? LAP_PASSED : lap;

    struct legality legality;
    lab->progress.show(lab->progress.context, shrinker->tried++, shrinker->best->input.size);
    if (!workshop_validate(worker, &lab->workshop, path, true, NO_GROUP, &legality, error) ||
        (legality.legal && !trial_run(worker, lab, &shrinker->jury, trial, error))) {
        if (interrupt_signal())
            return LAP_ERROR;
        note_skip(shrinker, error);
    } else if (trial->result.verdict == shrinker->verdict) {
        return LAP_FOUND;
    }
    if (shrinker->verdict == VERDICT_TLE && trial->result.cpu >= shrinker->slow)
        shrinker->slow_runs++;
    remember(shrinker, &digest);
    return LAP_PASSED;
}

static bool start_from_best(struct shrinker *shrinker, struct error *error)
{
    struct span input = {buffer_text(&shrinker->best->input), shrinker->best->input.size};
    struct digest digest = digest_of(input.start, input.size);
    remember(shrinker, &digest);
    if (shrinker->own_reducer)
        return file_write(shrinker->best_path, input.start, input.size, error);
    reducer_close(&shrinker->general);
    reducer_open(&shrinker->general, input);
    return true;
}

/* How many candidates may gain less than a tenth. Unlike a deadline, it is the same on any machine
 * and for any number of jobs. */
static size_t patience_for(size_t size)
{
    size_t patience = 32 * MIB / (size + 4 * KIB);
    return patience > LEAST_PATIENCE ? patience : LEAST_PATIENCE;
}

/* Where the search stands among the candidates of the best input. */
struct position {
    size_t first, end;
    size_t patience;
    size_t gain_size;    /* of the input after the last real gain */
    size_t restart_size; /* and when the search last went back to the boldest */
};

/* Goes on from the candidate that worked, since those before it have just failed. Going back each
 * time a quarter has gone costs only a logarithmic number of passes. */
static void advance(struct shrinker *shrinker, struct position *at, size_t taken)
{
    size_t size = shrinker->best->input.size;
    at->first = taken;
    at->end = SIZE_MAX;
    at->patience--;
    if (10 * size <= 9 * at->gain_size) {
        at->gain_size = size;
        at->patience = patience_for(size);
        shrinker->slow_runs = 0;
    } else if (shrinker->verdict == VERDICT_TLE && size > SMALL_INPUT) {
        shrinker->slow_runs++;
    }
    if (4 * size <= 3 * at->restart_size) {
        at->restart_size = size;
        at->first = 0;
    }
}

static enum shrink_ending search(struct shrinker *shrinker, struct trial *best, int64_t deadline,
                                 struct error *error)
{
    size_t size = best->input.size;
    struct position at = {0, SIZE_MAX, patience_for(size), size, size};
    if (!start_from_best(shrinker, error))
        return SHRINK_BROKEN;
    while (at.patience > 0 && clock_now() < deadline) {
        size_t end = at.end - at.first > at.patience ? at.first + at.patience : at.end;
        struct race race = {at.first, end, deadline, try_candidate, shrinker};
        size_t stop = 0;
        enum lap lap = race_run(shrinker->lab->pool, &race, &stop, best, error);
        at.patience -= stop - at.first;
        if (lap == LAP_ERROR || (lap == LAP_FOUND && !start_from_best(shrinker, error)))
            return SHRINK_BROKEN;
        if (lap == LAP_FOUND) {
            shrinker->shrinkage->steps++;
            advance(shrinker, &at, stop);
        } else if (shrinker->slow_runs >= MOST_SLOW_RUNS) {
            return SHRINK_NEAR_LIMIT;
        } else if (lap == LAP_ENDED || stop == at.end) {
            if (at.first == 0)
                return SHRINK_MINIMAL;
            at.end = at.first;
            at.first = 0;
        }
    }
    return at.patience > 0 ? SHRINK_OUT_OF_TIME : SHRINK_STALLED;
}

void shrink(struct lab *lab, struct trial *best, int64_t duration, struct shrinkage *shrinkage)
{
    struct limits limits = task_limits(lab->task, NULL);
    struct shrinker shrinker = {
        .lab = lab,
        .jury = lab->jury,
        .shrinkage = shrinkage,
        .verdict = best->result.verdict,
        .slow = limits.time / 4,
        .best = best,
        .own_reducer = workshop_program(&lab->workshop, lab->task->programs[ROLE_REDUCER].source),
        .best_path = path_join(lab->pool->workers[0].folder, "best.in"),
        .lock = PTHREAD_MUTEX_INITIALIZER};
    /* Shrinking would end just over the limit, where the verdict is a matter of luck. */
    struct task lenient = *lab->task;
    lenient.limits.time = limits.time + limits.time / 2;
    lenient.limits.wall = limits.wall + limits.time;
    AUTO_FREE char *message = NULL;
    if (shrinker.verdict == VERDICT_TLE) {
        shrinker.jury.task = &lenient;
        /* With that margin, running a stopped program again would only waste the time. */
        lab->entrant.futile_reruns = INT_MAX / 2;
        message = best->result.message;
        best->result.message = NULL;
    }

    *shrinkage = (struct shrinkage){0};
    shrinkage->ending = search(&shrinker, best, clock_now() + duration, &shrinkage->breakage);
    if (message) { /* It names the true limit. */
        free(best->result.message);
        best->result.message = xstrdup(message);
    }
    tdestroy(shrinker.known, free);
    reducer_close(&shrinker.general);
    free(shrinker.best_path);
}

bool confirm(struct lab *lab, struct trial *best, enum verdict *again, struct error *error)
{
    struct worker *worker = &lab->pool->workers[0];
    AUTO_FREE char *path = trial_input_path(worker);
    AUTO_TRIAL struct trial trial = {0};
    if (!file_write(path, best->input.data, best->input.size, error) ||
        !trial_run(worker, lab, &lab->jury, &trial, error))
        return false;
    *again = trial.result.verdict;
    if (*again == best->result.verdict)
        trial_move(best, &trial);
    return true;
}
