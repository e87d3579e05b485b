#include "judge/eval/judge_loop.h"

#include "judge/eval/evaluate.h"
#include "judge/eval/scorer.h"
#include "judge/run/schedule.h"

struct job_state {
    struct runnable runnable;
    struct retry_history history;
    struct skipping skipping;
    bool has_work, goes_first;
    size_t runs_left;
};

struct loop_state {
    const struct judge_loop *loop;
    struct job_state *jobs;
    size_t *order;        /* the jobs' numbers, as they are to start */
    pthread_mutex_t lock; /* for the counts of runs */
    size_t done, total;
};

static bool lacks(const struct loop_job *job, size_t test)
{
    return job->result->tests[test].verdict == VERDICT_NONE &&
           (!job->same_as || job->same_as[test] == test);
}

static void note_progress(struct loop_state *state, size_t number, size_t runs)
{
    pthread_mutex_lock(&state->lock);
    state->jobs[number].runs_left -= runs;
    state->done += runs;
    if (state->loop->progress)
        state->loop->progress(state->loop->progress_context, state->done, state->total);
    pthread_mutex_unlock(&state->lock);
}

static struct evaluation evaluation_of(const struct loop_state *state, size_t number, size_t test)
{
    const struct toolset *toolset = state->loop->jobs[number].toolset;
    return (struct evaluation){.toolset = toolset,
                               .test = &toolset->task->tests[test],
                               .program = &state->jobs[number].runnable,
                               .history = &state->jobs[number].history};
}

static void open_skipping(const struct loop_state *state, size_t number, skipping_rule *rule)
{
    const struct loop_job *job = &state->loop->jobs[number];
    struct skipping *skipping = &state->jobs[number].skipping;
    *skipping = (struct skipping){.task = job->toolset->task,
                                  .results = job->result->tests,
                                  .counted = state->loop->counted,
                                  .same_as = job->same_as,
                                  .rule = rule,
                                  .job = number,
                                  .context = state->loop->rule_context};
    skipping_open(skipping);
}

/* Shows the rule the results that the job came with, and once it is built those in the cache, up to
 * the first run that must be made. So no worker runs ahead into a test that they make needless. */
static bool needs_a_run(const struct loop_state *state, size_t number)
{
    const struct loop_job *job = &state->loop->jobs[number];
    struct skipping *skipping = &state->jobs[number].skipping;
    for (size_t i = 0; i < job->result->test_count; i++) {
        struct evaluation evaluation = evaluation_of(state, number, i);
        if (lacks(job, i) && skipping_wants(skipping, i) &&
            !evaluate_from_cache(job->toolset->pool, &evaluation, &job->result->tests[i]))
            return true;
        skipping_pass(skipping, i);
    }
    return false;
}

static void plan_job(struct loop_state *state, size_t number)
{
    const struct loop_job *job = &state->loop->jobs[number];
    struct job_state *own = &state->jobs[number];
    own->history.runs_on = state->loop->runs_on;
    for (size_t i = 0; i < job->result->test_count; i++)
        own->runs_left += lacks(job, i);
    state->total += own->runs_left;
    if (!job->must_build && own->runs_left)
        open_skipping(state, number, job->rule);
    own->has_work = job->must_build || (own->runs_left && needs_a_run(state, number));
    skipping_free(&own->skipping);
    own->goes_first = own->has_work && state->loop->expect(number, state->loop->context);
}

static void order_jobs(struct loop_state *state)
{
    size_t count = 0;
    for (size_t i = 0; i < state->loop->job_count; i++)
        if (state->jobs[i].goes_first)
            state->order[count++] = i;
    for (size_t i = 0; i < state->loop->job_count; i++)
        if (!state->jobs[i].goes_first)
            state->order[count++] = i;
}

static bool start_job(struct worker *worker, size_t place, size_t *step_count, void *context,
                      struct error *error)
{
    struct loop_state *state = context;
    size_t number = state->order[place];
    const struct judge_loop *loop = state->loop;
    struct job_state *own = &state->jobs[number];
    if (own->has_work && !loop->build(worker, number, &own->runnable, loop->context, error))
        return false;
    /* What does not compile is CE on every test. */
    skipping_rule *rule = own->has_work && !own->runnable.ready ? NULL : loop->jobs[number].rule;
    open_skipping(state, number, rule);
    if (!rule || needs_a_run(state, number))
        *step_count = own->has_work ? loop->jobs[number].result->test_count : 0;
    if (own->has_work)
        note_progress(state, number, 0);
    return true;
}

static enum step take_step(struct worker *worker, size_t place, size_t test, void *context,
                           struct error *error)
{
    struct loop_state *state = context;
    size_t number = state->order[place];
    struct skipping *skipping = &state->jobs[number].skipping;
    if (lacks(&state->loop->jobs[number], test)) {
        struct evaluation evaluation = evaluation_of(state, number, test);
        if (skipping_wants(skipping, test) &&
            !state->loop->run(worker, number, test, &evaluation, state->loop->context, error))
            return STEP_FAILED;
        note_progress(state, number, 1);
    }
    skipping_pass(skipping, test);
    return STEP_DONE;
}

static void finish_job(size_t place, size_t end, void *context)
{
    struct loop_state *state = context;
    size_t number = state->order[place];
    const struct loop_job *job = &state->loop->jobs[number];
    struct job_state *own = &state->jobs[number];
    (void)end;
    runnable_free(&own->runnable);
    for (size_t i = 0; job->same_as && i < job->result->test_count; i++)
        if (job->same_as[i] != i)
            test_result_copy(&job->result->tests[i], &job->result->tests[job->same_as[i]]);
    skipping_close(&own->skipping);
    if (own->runs_left)
        note_progress(state, number, own->runs_left);
}

static bool score_job(const struct loop_job *job, const bool *counted, struct error *error)
{
    return score_results(job->toolset, job->result->tests, counted, &job->result->score, error);
}

bool judge_loop_run(struct pool *pool, const struct judge_loop *loop, struct error *error)
{
    AUTO_FREE struct job_state *jobs = xcalloc(loop->job_count, sizeof *jobs);
    AUTO_FREE size_t *order = xcalloc(loop->job_count, sizeof *order);
    struct loop_state state = {
        .loop = loop, .jobs = jobs, .order = order, .lock = PTHREAD_MUTEX_INITIALIZER};
    struct schedule schedule = {.job_count = loop->job_count,
                                .start = start_job,
                                .step = take_step,
                                .finish = finish_job,
                                .context = &state};
    for (size_t i = 0; i < loop->job_count; i++)
        plan_job(&state, i);
    order_jobs(&state);
    bool judged = schedule_run(pool, &schedule, error);
    for (size_t i = 0; judged && i < loop->job_count; i++)
        judged = score_job(&loop->jobs[i], loop->counted, error);
    return judged;
}
