#include "judge/stress/shrink.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/path.h"
#include "judge/eval/tool.h"
#include "judge/sandbox/interrupt.h"
#include "judge/stress/guide.h"
#include "judge/stress/reducer.h"
#include "judge/stress/search.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SLOW_RUNS = 8, LEAST_PATIENCE = 300, SMALL_INPUT = 1024 };

struct shrinker {
    struct stress *stress;
    struct shrinkage *shrinkage;
    enum verdict verdict;
    int64_t slow; /* a run that takes this long is near the limit */

    const struct trial *best;
    const struct runnable *own_reducer;
    char *best_path;    /* for the problem's own reducer */
    struct guide guide; /* otherwise */
    struct reducer general;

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
    const struct program *program = &shrinker->stress->task->making.reducer;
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

/* Puts a candidate in `text` and at `path`. FOUND_FAILURE if there is one. */
static enum finding propose(struct worker *worker, const struct shrinker *shrinker, size_t number,
                            const char *path, struct buffer *text, struct error *error)
{
    if (!shrinker->own_reducer) {
        if (!reducer_propose(&shrinker->general, number, text))
            return FOUND_END;
        return file_write(path, text->data, text->size, error) ? FOUND_FAILURE : FOUND_ERROR;
    }
    if (!run_own_reducer(worker, shrinker, number, path, error) ||
        !file_read(path, 2 * GIB, text, error))
        return FOUND_ERROR;
    return text->size > 0 ? FOUND_FAILURE : FOUND_END;
}

static enum finding try_candidate(struct worker *worker, size_t number, void *context,
                                  struct trial *trial, struct error *error)
{
    struct shrinker *shrinker = context;
    struct stress *stress = shrinker->stress;
    AUTO_FREE char *path = trial_input_path(worker);
    AUTO_BUFFER struct buffer text = {0};
    if (shrinker->slow_runs >= MOST_SLOW_RUNS)
        return FOUND_END;
    enum finding finding = propose(worker, shrinker, number, path, &text, error);
    struct digest digest = digest_of(buffer_text(&text), text.size);
    if (finding != FOUND_FAILURE || text.size == 0 || is_known(shrinker, &digest))
        return finding == FOUND_FAILURE ? FOUND_NOTHING : finding;

    struct legality legality;
    struct test test = test_like(stress->like, path, NULL);
    stress->progress.show(stress->progress.context, shrinker->tried++, shrinker->best->input.size);
    if (!validate_input(worker, &stress->toolset, &test, true, &legality, error) ||
        (legality.legal &&
         !trial_run(worker, stress, shrinker->verdict == VERDICT_TLE, trial, error))) {
        if (interrupt_signal())
            return FOUND_ERROR;
        note_skip(shrinker, error);
    } else if (trial->verdict == shrinker->verdict) {
        return FOUND_FAILURE;
    }
    if (shrinker->verdict == VERDICT_TLE && trial->result.cpu >= shrinker->slow)
        shrinker->slow_runs++;
    remember(shrinker, &digest);
    return FOUND_NOTHING;
}

static bool start_from_best(struct shrinker *shrinker, struct error *error)
{
    struct span input = {buffer_text(&shrinker->best->input), shrinker->best->input.size};
    struct digest digest = digest_of(input.start, input.size);
    remember(shrinker, &digest);
    if (shrinker->own_reducer)
        return file_write(shrinker->best_path, input.start, input.size, error);
    reducer_close(&shrinker->general);
    reducer_open(&shrinker->general, shrinker->guide.model.spec ? &shrinker->guide.model : NULL,
                 input);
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
        struct input_search range = {at.first, end, deadline, try_candidate, shrinker};
        size_t stop = 0;
        enum finding finding = search_inputs(shrinker->stress->pool, &range, &stop, best, error);
        at.patience -= stop - at.first;
        if (finding == FOUND_ERROR ||
            (finding == FOUND_FAILURE && !start_from_best(shrinker, error)))
            return SHRINK_BROKEN;
        if (finding == FOUND_FAILURE) {
            shrinker->shrinkage->steps++;
            advance(shrinker, &at, stop);
        } else if (shrinker->slow_runs >= MOST_SLOW_RUNS) {
            return SHRINK_NEAR_LIMIT;
        } else if (finding == FOUND_END || stop == at.end) {
            if (at.first == 0)
                return SHRINK_MINIMAL;
            at.end = at.first;
            at.first = 0;
        }
    }
    return at.patience > 0 ? SHRINK_OUT_OF_TIME : SHRINK_STALLED;
}

void shrink(struct stress *stress, struct trial *best, int64_t duration,
            struct shrinkage *shrinkage)
{
    struct limits limits = task_limits(stress->task, NULL);
    struct shrinker shrinker = {.stress = stress,
                                .shrinkage = shrinkage,
                                .verdict = best->verdict,
                                .slow = limits.time / 4,
                                .best = best,
                                .own_reducer = toolset_built(&stress->toolset, ROLE_REDUCER),
                                .best_path = path_join(stress->pool->workers[0].folder, "best.in"),
                                .lock = PTHREAD_MUTEX_INITIALIZER};
    /* Shrinking would end just over the limit, where the verdict is a matter of luck. So
     * candidates get more time, and the message that names the true limit is kept. */
    AUTO_FREE char *message = NULL;
    if (shrinker.verdict == VERDICT_TLE) {
        message = best->result.message;
        best->result.message = NULL;
    }

    *shrinkage = (struct shrinkage){0};
    guide_start(&shrinker.guide, stress, stress->like);
    shrinkage->ending = search(&shrinker, best, clock_now() + duration, &shrinkage->breakage);
    stress->shrinks_cut_short += shrinkage->ending == SHRINK_OUT_OF_TIME;
    if (message) {
        free(best->result.message);
        best->result.message = xstrdup(message);
    }
    tdestroy(shrinker.known, free);
    reducer_close(&shrinker.general);
    guide_free(&shrinker.guide);
    free(shrinker.best_path);
}

bool confirm(struct stress *stress, struct trial *best, enum verdict *again, struct error *error)
{
    struct worker *worker = &stress->pool->workers[0];
    AUTO_FREE char *path = trial_input_path(worker);
    AUTO_TRIAL struct trial trial = {0};
    if (!file_write(path, best->input.data, best->input.size, error) ||
        !trial_run(worker, stress, false, &trial, error))
        return false;
    *again = trial.verdict;
    if (*again == best->verdict)
        trial_move(best, &trial);
    return true;
}
