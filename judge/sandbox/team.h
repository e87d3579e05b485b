/* Several boxes whose runs go on together and talk to each other.
 *
 * They share one core with the calling thread. A message to a program on another core has to wake
 * that core, which costs several times as much as the message itself. */
#ifndef JUDGE_SANDBOX_TEAM_H
#define JUDGE_SANDBOX_TEAM_H

#include "judge/sandbox/box.h"
#include "judge/sandbox/core.h"

#include <poll.h>

struct team_member {
    struct box *box;
    struct run_result *result;
    bool running;
    int64_t queued; /* its wait for processors, at the last member_own_time */
    struct team_member *next;
};

struct team {
    struct team_member *members; /* those that were started; the caller owns them */
    struct core_claim core;
};

void team_open(struct team *team);
/* Ends the runs that are left, and frees the boxes and the thread from the core. */
void team_close(struct team *team);

bool team_start(struct team *team, struct team_member *member, const struct run_request *request,
                struct error *error);
/* Call it many times a second. It leaves a core that something else is using for an idle one. */
void team_review_core(struct team *team);

/* What to wait for before member_reap. */
struct pollfd member_event(const struct team_member *member);
bool member_reap(struct team_member *member, struct error *error);
/* The part of the time since the last call in which it was not waiting for a processor. */
int64_t member_own_time(struct team_member *member, int64_t elapsed);
/* Kills its run, if that has not been reaped. */
void member_cancel(struct team_member *member);

#endif
