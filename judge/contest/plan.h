/* What there is to judge: each distinct program of each problem, and what is known of it. */
#ifndef JUDGE_CONTEST_PLAN_H
#define JUDGE_CONTEST_PLAN_H

#include "judge/contest/contest.h"
#include "judge/contest/journal.h"

struct keyed_test {
    struct digest key;
    size_t test;
};

/* The work behind one judgement. */
struct job {
    struct digest key;
    const struct problem *problem;
    const struct entry *entry; /* any of those that share the judgement */
    const struct language *language;
    const struct keyed_test *tests; /* all of the task's, sorted by key */
    struct judgement *judgement;
    bool build_known;
    bool settled; /* by CE or by a fault, on every test that has no result */
};

struct plan {
    struct arena arena;
    struct contest *contest;
    struct job *jobs; /* sorted by key */
    size_t job_count;
};

#define AUTO_PLAN __attribute__((cleanup(plan_free)))
void plan_free(struct plan *plan);

/* Reads every entry of the shard, and gives it a judgement and a job. */
bool plan_make(struct plan *plan, struct pool *pool, struct shard shard, struct error *error);
/* Fills in what a record tells. The first record of a run stands. `context` is the plan. */
void plan_recall(void *context, const struct record *record);
/* Does the runs that the plan still lacks, with all workers. */
bool plan_run(struct plan *plan, struct pool *pool, struct journal_writer *journal,
              struct grading *grading, struct error *error);

/* Where a worker puts a job's file, under a name that tells nothing of who wrote it. The caller
 * frees it. */
char *job_path(const struct worker *worker, const struct job *job);
/* Whether job->tests[index] has to be run: it has no result, and repeats no earlier test. */
bool job_lacks(const struct job *job, size_t index);
/* Gives every test that has no result this one. The message may be NULL. */
void job_settle(struct job *job, enum verdict verdict, const char *message);
struct test_result unrun_result(enum verdict verdict, const char *message);

#endif
