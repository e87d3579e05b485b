#include "judge/feedback/feedback.h"

#include "core/clock.h"
#include "core/path.h"
#include "judge/contest/plan.h"
#include "judge/eval/evaluate.h"
#include "judge/feedback/store.h"
#include "judge/run/run.h"
#include "judge/sandbox/interrupt.h"

#include <stdlib.h>

#define STORE_FOLDER "explanations"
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
    const char *path; /* in the store */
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

static void adopt(const struct explaining *all, const struct inquiry *inquiry,
                  const struct failing_input *failure)
{
    if (failure->verdict == VERDICT_NONE)
        return;
    struct failing_input *copy = arena_keep(&all->contest->arena, xcalloc(1, sizeof *copy));
    *copy = *failure;
    all->feedback->shown += !inquiry->job.judgement->failing_input;
    inquiry->job.judgement->failing_input = copy;
}

static bool find_path(const struct explaining *all, struct inquiry *inquiry, struct error *error)
{
    struct job *job = &inquiry->job;
    AUTO_JOB_FILE struct job_file file;
    if (!job_file_open(&file, job, error) ||
        !build_key(all->pool, &file.request, &job->key, &job->language, error))
        return false;
    struct digest parts[] = {
        inquiry->maker->key,
        evaluation_key(&job->problem->toolset, inquiry->test, &job->key, job->language)};
    inquiry->path = arena_format(&all->contest->arena, "%s/%s.json", all->store,
                                 digest_of(parts, sizeof parts).hex);
    return true;
}

/* A search that ran out of time is made again only with a larger allowance. */
static void recall_or_queue(struct explaining *all, struct inquiry *inquiry)
{
    struct explanation kept;
    struct error error;
    all->feedback->wanted++;
    if (!find_path(all, inquiry, &error)) {
        note_trouble(all, inquiry, &error);
        return;
    }
    bool is_kept = explanation_read(inquiry->path, &all->contest->arena, &kept);
    if (is_kept)
        adopt(all, inquiry, &kept.failure);
    if (!is_kept || (kept.failure.unfinished && kept.allowance < all->feedback->allowance))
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
                .test = test_to_explain(&problem->task, &entry->judgement->result.score),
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
                        struct error *error)
{
    const struct task *task = &inquiry->job.problem->task;
    const struct score *score = &inquiry->job.judgement->result.score;
    struct smallest smallest = {.test = inquiry->test,
                                .verdict = score->tests[inquiry->test - task->tests].verdict,
                                .duration = share};
    bool searched = search(all, inquiry, &smallest, error);
    struct explanation found =
        explanation_of(task, &smallest, all->feedback->allowance, &all->contest->arena);
    trial_free(&smallest.found);
    if (!interrupt_check(error))
        return false;
    all->feedback->searched++;
    if (!searched) {
        note_trouble(all, inquiry, error);
        return true;
    }
    adopt(all, inquiry, &found.failure);
    return explanation_write(inquiry->path, &found, error);
}

static bool explain_due(const struct explaining *all, struct error *error)
{
    struct feedback *feedback = all->feedback;
    int64_t deadline = clock_now() + feedback->allowance;
    for (size_t i = 0; i < all->due_count; i++) {
        int64_t time = deadline - clock_now();
        int64_t share = time / (int64_t)(all->due_count - i);
        if (time <= 0) {
            feedback->left = all->due_count - i;
            break;
        }
        feedback->progress(feedback->context, i, all->due_count);
        int64_t least = feedback->allowance < LEAST_SHARE ? feedback->allowance : LEAST_SHARE;
        if (!explain_one(all, &all->due[i], share > least ? share : least, error))
            return false;
    }
    return true;
}

bool contest_explain(struct contest *contest, struct pool *pool, struct feedback *feedback,
                     struct error *error)
{
    AUTO_FREE char *store = path_join(feedback->results, STORE_FOLDER);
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
