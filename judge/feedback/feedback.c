#include "judge/feedback/feedback.h"

#include "core/clock.h"
#include "core/path.h"
#include "judge/contest/plan.h"
#include "judge/eval/evaluate.h"
#include "judge/feedback/store.h"
#include "judge/run/run.h"
#include "judge/sandbox/interrupt.h"

#include <stdlib.h>

/* The least time for one program. With less, none would finish; the rest wait for the next
 * command. */
#define LEAST_SHARE (5 * SECOND)

/* One problem's means of making inputs. */
struct input_maker {
    struct stress stress;
    struct inputs inputs;
    enum { MAKER_CLOSED, MAKER_OPEN, MAKER_UNUSABLE } state;
    struct digest key;
};

/* One distinct program that failed. */
struct inquiry {
    struct job job;
    const struct contestant *contestant; /* any who handed it in */
    const struct test *test;
    struct input_maker *maker;
    const char *stem; /* of its files in the store */
};

struct explaining {
    struct contest *contest;
    struct pool *pool;
    struct feedback *feedback;
    const char *store;
    struct input_maker *makers;
    struct inquiry *due; /* those that need a search */
    size_t due_count;
};

static void show_nothing(void *context, size_t tried, size_t best_size)
{
    (void)context, (void)tried, (void)best_size;
}

/* Covers all that decides which inputs are tried, and their answers. */
static struct digest maker_key(const struct stress *stress)
{
    const struct task *task = stress->task;
    AUTO_RUN struct run run = run_new(stress->pool, "explain", task_limits(task, NULL));
    AUTO_FREE char *seed = xformat("%llu", (unsigned long long)task->making.seed);
    run_set(&run, "seed", seed);
    for (size_t i = 0; i < stress->toolset.count; i++)
        run_set(&run, "tool", stress->toolset.tools[i].runnable.key.hex);
    for (int role = 0; role < ROLE_COUNT; role++) {
        run_set(&run, role_names[role], task_program(task, role)->args);
        run_set(&run, "strict", task_program(task, role)->strict);
    }
    for (size_t i = 0; i < task->making.stress.count; i++)
        run_set(&run, "stress", task->making.stress.items[i]);
    for (size_t i = 0; i < task->test_count; i++)
        run_set(&run, "generate", task->tests[i].generate);
    for (size_t i = 0; i < task->scoring.group_count; i++)
        run_set(&run, "validate", task->scoring.groups[i].validate);
    return run_key(&run);
}

static bool open_maker(const struct explaining *all, struct input_maker *maker,
                       const struct task *task)
{
    struct error error;
    if (maker->state != MAKER_CLOSED)
        return maker->state == MAKER_OPEN;
    maker->state = MAKER_UNUSABLE;
    if (!can_make_inputs(task)) {
        add_notice(&all->feedback->troubles, "%s: %s", task->name,
                   !traits_of(task)->takes_program
                       ? "it is output-only"
                       : "making inputs takes a solver, and a generator or a validator");
    } else if (!stress_open(&maker->stress, all->pool, task, NULL,
                            (struct stress_progress){show_nothing, NULL}, &error)) {
        add_notice(&all->feedback->troubles, "%s: %s", task->name, error.text);
    } else {
        maker->key = maker_key(&maker->stress);
        maker->state = MAKER_OPEN;
    }
    return maker->state == MAKER_OPEN;
}

static void note_trouble(const struct explaining *all, const struct inquiry *inquiry,
                         const struct error *error)
{
    add_notice(&all->feedback->troubles, "%s, %s: %s", inquiry->contestant->name,
               inquiry->job.problem->task.name, error->text);
}

/* Gives the judgement what the store has. True if that is final: a search that ran out of time is
 * made again, but only with a larger allowance. */
static bool recall(const struct explaining *all, const struct inquiry *inquiry)
{
    struct arena *arena = &all->contest->arena;
    struct explanation *kept = arena_keep(arena, xcalloc(1, sizeof *kept));
    if (!explanation_read(inquiry->stem, arena, kept))
        return false;
    struct judgement *judgement = inquiry->job.judgement;
    all->feedback->shown -= judgement->failing_input != NULL;
    judgement->failing_input = kept->failure.verdict == VERDICT_NONE ? NULL : &kept->failure;
    all->feedback->shown += judgement->failing_input != NULL;
    return !kept->failure.unfinished || kept->allowance >= all->feedback->allowance;
}

static bool find_stem(const struct explaining *all, struct inquiry *inquiry, struct error *error)
{
    struct job *job = &inquiry->job;
    AUTO_JOB_FILE struct job_file file;
    if (!job_file_open(&file, job, error) ||
        !build_key(all->pool, &file.request, &job->key, &job->language, error))
        return false;
    struct digest parts[] = {
        inquiry->maker->key,
        evaluation_key(&job->problem->toolset, inquiry->test, &job->key, job->language)};
    inquiry->stem =
        arena_format(&all->contest->arena, "%s/%s", all->store, digest_of(parts, sizeof parts).hex);
    return true;
}

static void recall_or_queue(struct explaining *all, struct inquiry *inquiry)
{
    struct error error;
    all->feedback->wanted++;
    if (!find_stem(all, inquiry, &error))
        note_trouble(all, inquiry, &error);
    else if (!recall(all, inquiry))
        all->due[all->due_count++] = *inquiry;
}

static void list_inquiries(struct explaining *all)
{
    const struct contest *contest = all->contest;
    AUTO_FREE bool *seen = xcalloc(contest->judgement_count, sizeof *seen);
    for (size_t i = 0; i < contest->contestant_count; i++) {
        for (size_t j = 0; j < contest->problem_count; j++) {
            const struct entry *entry = &contest->contestants[i].entries[j];
            const struct problem *problem = &contest->problems[j];
            if (!entry->judgement || seen[entry->judgement - contest->judgements])
                continue;
            seen[entry->judgement - contest->judgements] = true;
            struct inquiry inquiry = {
                .job = {.problem = problem, .entry = entry, .judgement = entry->judgement},
                .contestant = &contest->contestants[i],
                .test = test_to_explain(&problem->task, &entry->judgement->result),
                .maker = &all->makers[j]};
            if (inquiry.test && open_maker(all, inquiry.maker, &problem->task))
                recall_or_queue(all, &inquiry);
        }
    }
}

static bool search(const struct explaining *all, const struct inquiry *inquiry,
                   struct smallest *smallest, struct error *error)
{
    struct stress *stress = &inquiry->maker->stress;
    AUTO_JOB_FILE struct job_file file;
    runnable_free(&stress->submission);
    stress->history = (struct retry_history){0};
    return job_file_open(&file, &inquiry->job, error) &&
           build(&all->pool->workers[0], &file.request, &stress->submission, error) &&
           (digest_equals(&stress->submission.key, &inquiry->job.key) ||
            fail(error, STATUS_FAULT, "the submission changed while it was being graded")) &&
           find_smallest(stress, &inquiry->maker->inputs, smallest, error);
}

static bool explain_one(const struct explaining *all, const struct inquiry *inquiry, int64_t share,
                        bool *is_cut_short, struct error *error)
{
    const struct task *task = &inquiry->job.problem->task;
    const struct score *score = &inquiry->job.judgement->result.score;
    struct smallest smallest = {.test = inquiry->test,
                                .verdict = score->tests[inquiry->test - task->tests].verdict,
                                .duration = share,
                                .earlier = inquiry->job.judgement->failing_input};
    bool searched = search(all, inquiry, &smallest, error);
    bool goes_on =
        interrupt_check(error) && (!searched || explanation_write(inquiry->stem, task, &smallest,
                                                                  all->feedback->allowance, error));
    trial_free(&smallest.found);
    *is_cut_short = searched && smallest.out_of_time;
    if (searched)
        recall(all, inquiry);
    else
        note_trouble(all, inquiry, error);
    return goes_on;
}

/* Gives each search an equal share of the time that is left, and keeps those that it cut short. */
static bool explain_round(struct explaining *all, int64_t deadline, size_t *reached,
                          struct error *error)
{
    struct feedback *feedback = all->feedback;
    int64_t least = feedback->allowance < LEAST_SHARE ? feedback->allowance : LEAST_SHARE;
    size_t count = all->due_count;
    all->due_count = 0;
    for (*reached = 0; *reached < count && clock_now() < deadline; ++*reached) {
        const struct inquiry *inquiry = &all->due[*reached];
        int64_t share = (deadline - clock_now()) / (int64_t)(count - *reached);
        bool is_cut_short = false;
        feedback->progress(feedback->context, *reached, count);
        if (!explain_one(all, inquiry, share > least ? share : least, &is_cut_short, error))
            return false;
        if (is_cut_short)
            all->due[all->due_count++] = *inquiry;
    }
    return true;
}

/* Most searches end early, so the long ones go on with what those have left. */
static bool explain_due(struct explaining *all, struct error *error)
{
    struct feedback *feedback = all->feedback;
    int64_t deadline = clock_now() + feedback->allowance;
    size_t count = all->due_count, again = 0;
    bool done = explain_round(all, deadline, &feedback->searched, error);
    feedback->left = count - feedback->searched;
    return done && explain_round(all, deadline, &again, error);
}

bool contest_explain(struct contest *contest, struct pool *pool, struct feedback *feedback,
                     struct error *error)
{
    AUTO_FREE char *store = path_join(feedback->results, EXPLANATIONS_FOLDER);
    AUTO_FREE struct input_maker *makers = xcalloc(contest->problem_count, sizeof *makers);
    AUTO_FREE struct inquiry *due = xcalloc(contest->judgement_count, sizeof *due);
    struct explaining all = {contest, pool, feedback, store, makers, due, 0};
    list_inquiries(&all);
    bool done = interrupt_check(error) && folder_make(store, error) && explain_due(&all, error);
    for (size_t i = 0; i < contest->problem_count; i++) {
        inputs_free(&makers[i].inputs);
        stress_close(&makers[i].stress);
    }
    return done;
}
