#include "judge/eval/exchange.h"

#include "core/clock.h"
#include "core/path.h"
#include "judge/eval/channel.h"
#include "judge/run/ending.h"
#include "judge/sandbox/interrupt.h"
#include "judge/sandbox/team.h"

#include <stdio.h>

/* One look may catch a program in a short wait of another kind. */
enum { LOOKS_TO_STANDSTILL = 2 };
enum { UP, DOWN, WAYS };

struct process {
    struct team_member run;
    struct channel ways[WAYS]; /* to the manager, and from it */
    char marks[WAYS][16];
    /* CMS once gave the two FIFOs in the other order, and programs that agree on that order still
     * work there. So the first word shows which way each FIFO carries. */
    bool oriented;
    bool cancelled, failed;
};

struct relay {
    const struct exchange_request *request;
    struct exchange *exchange;
    struct team team;
    struct team_member manager;
    struct process processes[TASK_MOST_PROCESSES], *end;
    struct limits limits; /* of each process */
    struct turn_clock clock;
    int still_looks; /* in a row, at which nothing could move */
    bool over;
};

char *exchange_fifo_name(int process, bool to_manager)
{
    return to_manager ? xformat("u%d_to_m", process) : xformat("m_to_u%d", process);
}

static bool open_way(struct relay *relay, int index, int way, struct error *error)
{
    const struct exchange_request *request = relay->request;
    struct process *process = &relay->processes[index];
    AUTO_FREE char *name = exchange_fifo_name(index, way == UP);
    AUTO_FREE char *managers = path_join(request->manager.box->folder, name);
    AUTO_FREE char *own = request->fifos ? path_join(process->run.box->folder, name) : NULL;
    char *mark = process->marks[way];
    if (request->count > 1)
        snprintf(mark, sizeof process->marks[way], "%d%c ", index, "><"[way]);
    else
        snprintf(mark, sizeof process->marks[way], "%c ", "><"[way]);
    return channel_open_named(&process->ways[way], way == UP ? own : managers,
                              way == UP ? managers : own, mark, request->transcript, error);
}

static bool start(struct relay *relay, struct error *error)
{
    const struct exchange_request *request = relay->request;
    for (int i = 0; i < request->count; i++)
        if (!open_way(relay, i, UP, error) || !open_way(relay, i, DOWN, error))
            return false;
    if (!team_start(&relay->team, &relay->manager, launch_request(request->manager.launch), error))
        return false;
    for (struct process *process = relay->processes; process < relay->end; process++) {
        struct launch *launch = request->processes[process - relay->processes].launch;
        if (!request->fifos) {
            launch->request.input = process->ways[DOWN].listeners_end;
            launch->request.output = process->ways[UP].speakers_end;
            launch->request.piped = true;
        }
        if (!team_start(&relay->team, &process->run, launch_request(launch), error))
            return false;
        if (!request->fifos)
            channel_handed_over(&process->ways[UP]);
    }
    return true;
}

static void orient(struct process *process)
{
    if (process->oriented)
        return;
    struct channel *ways = process->ways;
    if (channel_unread(&ways[UP]) > 0 || channel_unread(&ways[DOWN]) > 0) {
        struct channel up = ways[UP];
        ways[UP] = ways[DOWN];
        ways[DOWN] = up;
        for (int way = 0; way < WAYS; way++) {
            channel_turn_round(&ways[way]);
            ways[way].mark = process->marks[way];
        }
        process->oriented = true;
    }
    process->oriented |= channel_has_work(&ways[UP]) || channel_has_work(&ways[DOWN]);
}

/* We keep the writing end open until the speaker has written or exited, or a speaker that has yet
 * to open its FIFO would look as if it had closed it. */
static void pass_on_end(struct channel *channel, bool speaker_runs, bool listener_runs,
                        bool may_deliver)
{
    if (channel->total > 0 || !speaker_runs)
        channel_handed_over(channel);
    if (!listener_runs)
        channel_stop_delivering(channel);
    if (may_deliver && channel_owes_end(channel))
        channel_deliver_end(channel);
}

/* A process that has closed its output may be about to crash, unless all is at a standstill. */
static void pass_on_ends(struct relay *relay)
{
    bool standstill = relay->still_looks >= LOOKS_TO_STANDSTILL;
    for (struct process *process = relay->processes; process < relay->end; process++) {
        bool runs = process->run.running;
        process->oriented |= standstill && (!runs || !relay->manager.running);
        if (!process->oriented)
            continue;
        pass_on_end(&process->ways[UP], runs, relay->manager.running,
                    !process->failed && (!runs || standstill));
        pass_on_end(&process->ways[DOWN], relay->manager.running, runs, true);
    }
}

static bool reap_process(struct relay *relay, struct process *process, struct error *error)
{
    if (!member_reap(&process->run, error))
        return false;
    relay->clock.move_used = relay->still_looks = 0;
    process->failed |= ending_of(process->run.result, &relay->limits).verdict != VERDICT_AC;
    return true;
}

static bool reap_manager(struct relay *relay, struct error *error)
{
    if (!member_reap(&relay->manager, error))
        return false;
    relay->clock.move_used = relay->still_looks = 0;
    relay->over = relay->exchange->ended_by_manager =
        relay->request->is_over(relay->manager.result, relay->request->context);
    return true;
}

static void look_at_turns(struct relay *relay, int64_t elapsed)
{
    int64_t managers_time = member_own_time(&relay->manager, elapsed);
    bool any_runs = false, all_blocked = true, any_sleeps = false, our_turn = false;
    /* In this order: only we can wake one that is blocked, and whatever one does after we have
     * looked at it ends up as work for us. */
    for (struct process *process = relay->processes; process < relay->end; process++) {
        for (int way = 0; way < WAYS; way++)
            channel_repeat_end(&process->ways[way]);
        elapsed = member_own_time(&process->run, elapsed);
        if (!process->run.running)
            continue;
        bool blocked = box_is_blocked(process->run.box);
        any_runs = true;
        all_blocked &= blocked;
        any_sleeps |= !blocked && box_is_asleep(process->run.box);
    }
    bool manager_waits = !relay->manager.running || box_is_blocked(relay->manager.box);
    for (struct process *process = relay->processes; process < relay->end; process++) {
        orient(process);
        our_turn |= channel_has_work(&process->ways[UP]) || channel_has_work(&process->ways[DOWN]);
    }
    bool is_still = all_blocked && manager_waits && !our_turn && relay->clock.quiet;
    relay->still_looks = is_still ? relay->still_looks + 1 : 0;
    relay->exchange->turns.deadlocked = is_still && relay->manager.running;
    enum turn turn = !manager_waits || !any_runs ? TURN_SETTER
                     : our_turn                  ? TURN_RELAY
                     : any_sleeps                ? TURN_SUBMISSION_ASLEEP
                                                 : TURN_SUBMISSION;
    turn_clock_charge(&relay->clock, turn, managers_time, elapsed);
}

static void enforce_limits(struct relay *relay)
{
    bool any_runs = false, any_failed = false;
    for (struct process *process = relay->processes; process < relay->end; process++) {
        if (process->ways[UP].total > relay->limits.output && !process->cancelled) {
            process->cancelled = process->failed = true;
            member_cancel(&process->run);
        }
        any_runs |= process->run.running;
        any_failed |= process->failed;
    }
    if (relay->over)
        return;
    relay->over = (relay->manager.running && turn_clock_finds_stalled(&relay->clock)) ||
                  turn_clock_finds_late(&relay->clock, &relay->limits) ||
                  (any_failed && relay->still_looks >= LOOKS_TO_STANDSTILL) ||
                  (!any_runs && !relay->manager.running);
}

static bool attend(struct relay *relay, struct process *process, const struct pollfd *events,
                   struct error *error)
{
    bool was_oriented = process->oriented;
    orient(process);
    for (int way = 0; was_oriented && way < WAYS; way++) {
        if (!events[way].revents)
            continue;
        relay->still_looks = 0;
        /* Blanks alone are no move. */
        if (channel_move(&process->ways[way]))
            turn_clock_note_words(&relay->clock);
    }
    return !events[WAYS].revents || reap_process(relay, process, error);
}

static bool step(struct relay *relay, struct error *error)
{
    enum { OURS = 2, EACH = WAYS + 1 };
    struct pollfd events[OURS + EACH * TASK_MOST_PROCESSES];
    struct pollfd *next = events;
    *next++ = (struct pollfd){.fd = interrupt_fd(), .events = POLLIN};
    *next++ = member_event(&relay->manager);
    for (struct process *process = relay->processes; process < relay->end; process++) {
        *next++ = channel_event(&process->ways[UP]);
        *next++ = channel_event(&process->ways[DOWN]);
        *next++ = member_event(&process->run);
    }
    poll(events, (nfds_t)(next - events), turn_clock_wait(&relay->clock));
    for (struct process *process = relay->processes; process < relay->end; process++)
        if (!attend(relay, process, &events[OURS + EACH * (process - relay->processes)], error))
            return false;
    if (events[1].revents && !reap_manager(relay, error))
        return false;
    int64_t elapsed = 0;
    if (turn_clock_is_due(&relay->clock, &elapsed)) {
        look_at_turns(relay, elapsed);
        team_review_core(&relay->team);
    }
    enforce_limits(relay);
    pass_on_ends(relay);
    return interrupt_check(error);
}

/* What a process wrote last counts towards its limit, whether or not we had read it. */
static void sum_up(struct relay *relay)
{
    struct exchange *exchange = relay->exchange;
    exchange->turns.held_up |= exchange->manager.stop == STOP_WALL;
    for (struct process *process = relay->processes; process < relay->end; process++) {
        struct run_result *run = process->run.result;
        run->written += channel_spoken(&process->ways[UP]);
        exchange->turns.held_up |= run->stop == STOP_WALL;
        if (exchange->failed < 0 && (process->failed || run->written > relay->limits.output))
            exchange->failed = (int)(process - relay->processes);
    }
}

bool exchange_run(const struct exchange_request *request, struct exchange *exchange,
                  struct error *error)
{
    struct limits *managers = &request->manager.launch->request.limits;
    struct relay relay = {.request = request,
                          .exchange = exchange,
                          .manager = {.box = request->manager.box, .result = &exchange->manager},
                          .limits = request->processes[0].launch->request.limits};
    *exchange = (struct exchange){.failed = -1};
    relay.end = relay.processes + request->count;
    /* The boxes' own deadlines are only backstops. */
    managers->time += request->count * (SECOND + 2 * relay.limits.time);
    managers->wall += managers->time + 10 * relay.limits.wall;
    for (int i = 0; i < request->count; i++) {
        request->processes[i].launch->request.limits.wall = managers->wall;
        relay.processes[i] = (struct process){
            .run = {.box = request->processes[i].box, .result = &exchange->processes[i]},
            .oriented = !request->fifos};
    }

    team_open(&relay.team);
    bool finished = start(&relay, error);
    relay.clock = turn_clock_start(&exchange->turns);
    while (finished && !relay.over)
        finished = step(&relay, error);
    team_close(&relay.team);
    if (finished)
        sum_up(&relay);
    for (struct process *process = relay.processes; process < relay.end; process++)
        for (int way = 0; way < WAYS; way++)
            channel_close(&process->ways[way]);
    return finished;
}
