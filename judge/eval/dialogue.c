#include "judge/eval/dialogue.h"

#include "core/clock.h"
#include "judge/eval/relay.h"
#include "judge/sandbox/interrupt.h"

#include <poll.h>

/* After this much quiet we look at who is waiting for whom. */
#define IDLE_TICK (20 * MILLISECOND)
#define INTERACTOR_PATIENCE (10 * SECOND)

struct side {
    struct box *box;
    struct run_result *result;
    struct relay speech; /* from this side to the other */
    bool running;
};

struct talk {
    const struct dialogue_request *request;
    struct dialogue *dialogue;
    struct side submission, interactor;
    int64_t move_started;
    int64_t looked_at;
    int64_t interactor_streak; /* for how long it has been its turn */
    bool submission_waits;     /* for the interactor's work, when last seen */
    bool flooded;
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
    talk->move_started = clock_now();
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

static void look_at_turns(struct talk *talk, int64_t now)
{
    struct dialogue *dialogue = talk->dialogue;
    int64_t quiet = now - talk->looked_at;
    bool interactors_turn = talk->interactor.running &&
                            (!talk->submission.running || !box_is_blocked(talk->interactor.box));
    talk->looked_at = now;
    /* Both stand until the next word, since a run that is being killed no longer looks starved. */
    if (talk->submission.running && is_starved(&talk->submission, &talk->interactor)) {
        talk->submission_waits = interactors_turn;
        dialogue->deadlocked = !interactors_turn && talk->interactor.running;
    }
    if (!interactors_turn)
        return;
    talk->move_started += quiet;
    talk->interactor_streak += quiet;
    if (talk->interactor_streak > INTERACTOR_PATIENCE) {
        dialogue->stalled = true;
        box_cancel(talk->interactor.box);
    }
}

static void enforce_limits(struct talk *talk, int64_t now)
{
    const struct limits *limits = &talk->request->submission->request.limits;
    if (!talk->submission.running || talk->flooded || talk->dialogue->silent)
        return;
    talk->flooded = talk->submission.speech.total > limits->output;
    talk->dialogue->silent =
        !talk->flooded && limits->move && now - talk->move_started > limits->move;
    if (talk->flooded || talk->dialogue->silent)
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
    poll(events, COUNT_OF(events),
         relay_owes_end(&talk->submission.speech) ? 1 : IDLE_TICK / MILLISECOND);
    int64_t now = clock_now();
    for (int i = 0; i < 2; i++) {
        /* Blanks alone are no move. */
        if (events[i].revents && relay_move(&sides[i]->speech)) {
            talk->move_started = talk->looked_at = now;
            talk->interactor_streak = 0;
            talk->submission_waits = talk->dialogue->deadlocked = false;
        }
        if (events[2 + i].revents && !reap(talk, sides[i], error))
            return false;
    }
    pass_on_ends(talk);
    if (now - talk->looked_at >= IDLE_TICK)
        look_at_turns(talk, now);
    enforce_limits(talk, now);
    return interrupt_check(error);
}

static bool converse(struct talk *talk, struct error *error)
{
    const struct dialogue_request *request = talk->request;
    if (!relay_open(&talk->submission.speech, "> ", request->transcript, error) ||
        !relay_open(&talk->interactor.speech, "< ", request->transcript, error) ||
        !start(&talk->interactor, request->interactor, &talk->submission.speech, error) ||
        !start(&talk->submission, request->submission, &talk->interactor.speech, error))
        return false;
    talk->move_started = talk->looked_at = clock_now();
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

bool dialogue_run(struct worker *worker, const struct dialogue_request *request,
                  struct dialogue *dialogue, struct error *error)
{
    const struct limits *limits = &request->submission->request.limits;
    struct limits *interactors = &request->interactor->request.limits;
    /* It must outlast the submission, whose deadline stretches on a busy machine. */
    interactors->time += limits->time;
    interactors->wall += 10 * limits->wall;
    *dialogue = (struct dialogue){0};
    struct talk talk = {.request = request,
                        .dialogue = dialogue,
                        .submission = {.box = &worker->box, .result = &dialogue->submission},
                        .interactor = {.box = &worker->jury, .result = &dialogue->interactor}};
    bool finished = converse(&talk, error);
    abandon(&talk.submission);
    abandon(&talk.interactor);
    dialogue->submission.written += talk.submission.speech.total;
    /* By its CPU time, since on a busy machine it may only have been waiting for a processor. */
    dialogue->stalled |= dialogue->submission.stop == STOP_WALL && talk.submission_waits &&
                         dialogue->interactor.cpu > limits->wall / 2;
    return finished;
}
