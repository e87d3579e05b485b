/* The one walk that scores every task: from the tests up, each group marks itself by its rule. It
 * is pure, but for the scorer that the caller gives it. */
#ifndef JUDGE_TASK_WALK_H
#define JUDGE_TASK_WALK_H

#include "judge/task/credit.h"

struct part_mark {
    enum verdict verdict; /* AC if accepted, else WA, TLE or RTE; NONE if it has no counted test */
    double score, most;
    double worst, best; /* shares, among the tests in it */
};

/* A package's own program for the marks of groups, such as that in ICPC's graders/. */
struct scorer {
    /* Sets the mark's verdict and score, or keeps its own record of why it cannot. */
    void (*run)(struct scorer *scorer, const char *args, const struct part_mark *parts,
                size_t count, struct part_mark *mark);
};

struct walk {
    const struct task *task;
    const struct test_result *results; /* NULL if every test is AC */
    const bool *counted;               /* NULL for all tests */
    struct scorer *scorer;             /* if NULL, a group that needs one earns all its points */
    struct group_state {
        struct part_mark mark;
        double parts_score, parts_most; /* added up, whatever the rule */
        size_t reached;                 /* how many parts were marked before it stopped */
        bool barred;                    /* a group that it depends on is not passed */
        bool failed;                    /* it holds a test that is not accepted, or is barred */
        bool partial;                   /* some of its own tests are not counted */
    } * states;
};

#define AUTO_WALK __attribute__((cleanup(walk_free)))
/* Marks a group, or the root for NO_GROUP, and all inside it. */
struct part_mark walk_from(struct walk *walk, int group);
void walk_free(struct walk *walk);

/* After the walk: what a group's part adds to it. */
struct part_mark walk_part(const struct walk *walk, int group, size_t part);

static inline struct group_state *walk_state(const struct walk *walk, int group)
{
    return &walk->states[group - NO_GROUP];
}

#endif
