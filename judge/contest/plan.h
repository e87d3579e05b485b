/* What there is to judge: each distinct program of each problem, and what is known of it. */
#ifndef JUDGE_CONTEST_PLAN_H
#define JUDGE_CONTEST_PLAN_H

#include "judge/contest/contest.h"

/* The work behind one judgement. */
struct job {
    struct digest key;        /* of its build */
    struct digest record_key; /* the same, until it is timed afresh */
    const struct problem *problem;
    const struct entry *entry; /* any of those that share the judgement */
    const struct language *language;
    struct judgement *judgement;
    size_t *same_as; /* for each test, the first that is the same run: usually itself */
    bool build_known;
    bool settled; /* by CE or by a fault, on every test that has no result */
};

struct grading_plan {
    struct arena arena;
    struct contest *contest;
    struct pool *pool;
    struct job *jobs;
    size_t job_count;
};

#define AUTO_GRADING_PLAN __attribute__((cleanup(grading_plan_free)))
void grading_plan_free(struct grading_plan *plan);
/* Reads every entry of the shard, and gives it a judgement and a job. */
bool grading_plan_make(struct grading_plan *plan, struct shard shard, struct error *error);

/* A job's file, held open so that no link can be swapped in for it. */
struct job_file {
    int fd;
    char path[32], name[64];
    struct build_request request; /* under a name that tells nothing of who wrote it */
};

#define AUTO_JOB_FILE __attribute__((cleanup(job_file_close)))
/* Close the file even after a failure. */
bool job_file_open(struct job_file *file, const struct job *job, struct error *error);
void job_file_close(struct job_file *file);

struct digest job_run_key(const struct job *job, size_t test);
/* Gives every test that has no result this one. The message may be NULL. */
void job_settle(struct job *job, enum verdict verdict, const char *message);

#endif
