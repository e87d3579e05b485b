#include "judge/eval/dialogue.h"

#include "core/clock.h"
#include "judge/eval/relay.h"
#include "judge/sandbox/interrupt.h"

#include <poll.h>

/* How often we look at whose turn it is. */
#define TICK (20 * MILLISECOND)
#define INTERACTOR_PATIENCE (10 * SECOND)
/* A tick this late means that we were stopped, which a program with its own clock would notice. */
#define PAUSE SECOND

struct side {
    struct box *box;
    struct run_result *result;
    struct relay speech; /* from this side to the other */
    bool running;
    int64_t queued; /* its wait for processors, at the last look */
};

struct talk {
    const struct dialogue_request *request;
    struct dialogue *dialogue;
    struct side submission, interactor;
    struct limits limits; /* the submission's */
    int64_t looked_at;
    bool quiet;                /* nothing was said since then */
    int64_t wall_used;         /* by the submission's turns */
    int64_t move_used;         /* by its present one */
    int64_t interactor_streak; /* for how long it has been the interactor's */
    bool cancelled, late;
};

static bool start(struct side *side, struct launch *launch, struct relay *heard,
                  struct error *error)
{
    launch->request.input = heard->listeners_end;
    launch->request.output = side->speech.speakers_end;
    launch->request.piped = true;
    side->running = box_start(side->box, launch_request(launch), error);
    relay_handed_over(&side->speech);
    return side->running;
}

static bool reap(struct talk *talk, struct side *side, struct error *error)
{
    struct side *other = side == &talk->submission ? &talk->interactor : &talk->submission;
    side->running = false;
    relay_stop_delivering(&other->speech);
    if (!box_wait(side->box, side->result, error))
        return false;
    talk->move_used = 0;
    if (side == &talk->interactor && talk->request->is_over(side->result, talk->request->context) &&
        !talk->dialogue->interactor_saw_end && other->running)
        box_cancel(other->box);
    return true;
}

static bool is_starved(const struct side *side, const struct side *other)
{
    /* In this order: one that has taken everything and then sleeps has also dealt with it. */
    return relay_is_drained(&other->speech) && box_is_blocked(side->box) &&
           relay_is_idle(&side->speech);
}

static void pass_on_ends(struct talk *talk)
{
    if (relay_owes_end(&talk->interactor.speech))
        relay_deliver_end(&talk->interactor.speech);
    if (relay_owes_end(&talk->submission.speech) && talk->interactor.running &&
        is_starved(&talk->interactor, &talk->submission)) {
        talk->dialogue->interactor_saw_end = true;
        relay_deliver_end(&talk->submission.speech);
    }
}

/* The part of a tick in which a side was not waiting for a processor. */
static int64_t own_time(struct side *side, int64_t tick)
{
    int64_t before = side->queued;
    side->queued = side->running ? box_time_queued(side->box) : before;
    int64_t queued = side->queued > before ? side->queued - before : 0;
    return queued < tick ? tick - queued : 0;
}

static void look_at_turns(struct talk *talk, int64_t tick)
{
    struct side *submission = &talk->submission, *interactor = &talk->interactor;
    int64_t submissions_time = own_time(submission, tick);
    int64_t interactors_time = own_time(interactor, tick);
    /* In this order: whatever either does after we have looked at it ends up as work for us. */
    bool sleeps = submission->running && box_is_asleep(submission->box);
    bool interactors_turn =
        interactor->running && (!submission->running || !box_is_blocked(interactor->box));
    bool our_turn = relay_has_work(&submission->speech) || relay_has_work(&interactor->speech);

    /* It stands until the next word, since a run that is being killed no longer looks starved. */
    if (submission->running && is_starved(submission, interactor))
        talk->dialogue->deadlocked = !interactors_turn && !our_turn && interactor->running;
    if (interactors_turn && talk->quiet) {
        talk->interactor_streak += interactors_time;
    } else if (!interactors_turn && !our_turn && (sleeps || talk->quiet)) {
        talk->wall_used += submissions_time;
        talk->move_used += talk->quiet ? submissions_time : 0;
    }
    talk->quiet = true;
}

static void enforce_limits(struct talk *talk)
{
    struct dialogue *dialogue = talk->dialogue;
    if (talk->interactor.running && talk->interactor_streak > INTERACTOR_PATIENCE &&
        !dialogue->stalled) {
        dialogue->stalled = true;
        box_cancel(talk->interactor.box);
    }
    if (!talk->submission.running || talk->cancelled)
        return;
    bool flooded = talk->submission.speech.total > talk->limits.output;
    dialogue->silent = !flooded && talk->limits.move && talk->move_used > talk->limits.move;
    talk->late = dialogue->silent || (!flooded && talk->wall_used > talk->limits.wall);
    talk->cancelled = flooded || talk->late;
    if (talk->cancelled)
        box_cancel(talk->submission.box);
}

static bool step(struct talk *talk, struct error *error)
{
    struct side *sides[] = {&talk->interactor, &talk->submission};
    struct pollfd events[5] = {[4] = {.fd = interrupt_fd(), .events = POLLIN}};
    for (int i = 0; i < 2; i++) {
        events[i] = relay_event(&sides[i]->speech);
        events[2 + i] = (struct pollfd){.fd = sides[i]->running ? box_ended_fd(sides[i]->box) : -1,
                                        .events = POLLIN};
    }
    int64_t wait = talk->looked_at + TICK - clock_now();
    poll(events, COUNT_OF(events),
         relay_owes_end(&talk->submission.speech) ? 1
         : wait > 0                               ? (int)(wait / MILLISECOND) + 1
                                                  : 0);
    for (int i = 0; i < 2; i++) {
        /* Blanks alone are no move. */
        if (events[i].revents && relay_move(&sides[i]->speech)) {
            talk->move_used = talk->interactor_streak = 0;
            talk->quiet = talk->dialogue->deadlocked = false;
        }
        if (events[2 + i].revents && !reap(talk, sides[i], error))
            return false;
    }
    pass_on_ends(talk);
    int64_t tick = clock_now() - talk->looked_at;
    if (tick >= TICK) {
        talk->dialogue->held_up |= tick > PAUSE;
        talk->looked_at += tick;
        look_at_turns(talk, tick < 2 * TICK ? tick : 2 * TICK);
    }
    enforce_limits(talk);
    return interrupt_check(error);
}

static bool converse(struct talk *talk, struct error *error)
{
    const struct dialogue_request *request = talk->request;
    if (!relay_open(&talk->submission.speech, "> ", request->transcript, error) ||
        !relay_open(&talk->interactor.speech, "< ", request->transcript, error) ||
        !start(&talk->interactor, request->interactor.launch, &talk->submission.speech, error) ||
        !start(&talk->submission, request->submission.launch, &talk->interactor.speech, error))
        return false;
    talk->looked_at = clock_now();
    while (talk->submission.running || talk->interactor.running || !talk->submission.speech.ended)
        if (!step(talk, error))
            return false;
    return true;
}

static void abandon(struct side *side)
{
    struct error ignored;
    if (side->running) {
        box_cancel(side->box);
        box_wait(side->box, side->result, &ignored);
    }
    relay_close(&side->speech);
}

bool dialogue_run(const struct dialogue_request *request, struct dialogue *dialogue,
                  struct error *error)
{
    struct limits *submissions = &request->submission.launch->request.limits;
    struct limits *interactors = &request->interactor.launch->request.limits;
    struct talk talk = {
        .request = request,
        .dialogue = dialogue,
        .limits = *submissions,
        .submission = {.box = request->submission.box, .result = &dialogue->submission},
        .interactor = {.box = request->interactor.box, .result = &dialogue->interactor}};
    *dialogue = (struct dialogue){0};
    /* The boxes' own deadlines are only backstops. */
    interactors->time += SECOND + 2 * submissions->time;
    submissions->wall = interactors->wall += 10 * submissions->wall;

    bool finished = converse(&talk, error);
    abandon(&talk.submission);
    abandon(&talk.interactor);
    dialogue->submission.written += talk.submission.speech.total;
    dialogue->held_up |=
        dialogue->submission.stop == STOP_WALL || dialogue->interactor.stop == STOP_WALL;
    if (talk.late && dialogue->submission.stop == STOP_CANCELLED)
        dialogue->submission.stop = STOP_WALL;
    return finished;
}
