#include "judge/sandbox/team.h"

void team_open(struct team *team)
{
    team->members = NULL;
    core_claim(&team->core);
}

void team_close(struct team *team)
{
    struct error ignored;
    for (struct team_member *member = team->members; member; member = member->next) {
        member_cancel(member);
        if (member->running)
            member_reap(member, &ignored);
        if (team->core.number >= 0)
            box_set_cores(member->box, &team->core.allowed);
    }
    core_release(&team->core);
}

bool team_start(struct team *team, struct team_member *member, const struct run_request *request,
                struct error *error)
{
    struct run_request on_core = *request;
    on_core.cores = team->core.number >= 0 ? &team->core.chosen : NULL;
    member->next = team->members;
    team->members = member;
    member->running = box_start(member->box, &on_core, error);
    return member->running;
}

void team_review_core(struct team *team)
{
    if (!core_is_due_for_review(&team->core))
        return;
    int64_t used = 0;
    for (const struct team_member *member = team->members; member; member = member->next)
        used += member->running ? box_time_used(member->box) : member->result->cpu;
    if (!core_review(&team->core, used))
        return;
    for (const struct team_member *member = team->members; member; member = member->next)
        box_set_cores(member->box, &team->core.chosen);
}

struct pollfd member_event(const struct team_member *member)
{
    return (struct pollfd){.fd = member->running ? box_ended_fd(member->box) : -1,
                           .events = POLLIN};
}

bool member_reap(struct team_member *member, struct error *error)
{
    member->running = false;
    return box_wait(member->box, member->result, error);
}

int64_t member_own_time(struct team_member *member, int64_t elapsed)
{
    int64_t before = member->queued;
    member->queued = member->running ? box_time_queued(member->box) : before;
    int64_t queued = member->queued > before ? member->queued - before : 0;
    return queued < elapsed ? elapsed - queued : 0;
}

void member_cancel(struct team_member *member)
{
    if (member->running)
        box_cancel(member->box);
}
