/* Keeps a thread on one of the cores that it may use: one that no other thread of ours has claimed,
 * if there is one. This is only for speed, so nothing here fails. */
#ifndef JUDGE_SANDBOX_CORE_H
#define JUDGE_SANDBOX_CORE_H

#include <sched.h>
#include <stdbool.h>
#include <stdint.h>

struct core_claim {
    cpu_set_t allowed; /* to the thread before */
    cpu_set_t chosen;
    int number;    /* -1 if the thread could not be kept anywhere */
    int64_t *idle; /* each core's idle time at the last review */
    int64_t reviewed_at, used;
};

void core_claim(struct core_claim *claim);
/* Gives the thread its cores back. */
void core_release(struct core_claim *claim);

bool core_is_due_for_review(const struct core_claim *claim);
/* Moves the claim and the thread, and returns true, if others have been using its core while
 * another stood idle. `used` is the CPU time so far of the work that the claim is for. */
bool core_review(struct core_claim *claim, int64_t used);

#endif
