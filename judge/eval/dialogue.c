#include "judge/eval/dialogue.h"

#include "core/clock.h"
#include "judge/eval/channel.h"
#include "judge/sandbox/interrupt.h"
#include "judge/sandbox/team.h"

#include <poll.h>

struct side {
    struct team_member run;
    struct channel speech; /* from this side to the other */
    /* At the last look: */
    struct proc_traffic traffic;
    int unread; /* of its speech */
};

struct talk {
    const struct dialogue_request *request;
    struct dialogue *dialogue;
    struct team team;
    struct side submission, interactor;
    bool direct;
    struct limits limits; /* the submission's */
    struct turn_clock clock;
    bool end_in_doubt; /* the interactor may not really have been shown the end */
    bool cancelled;
};

static struct side *other_side(struct talk *talk, const struct side *side)
{
    return side == &talk->submission ? &talk->interactor : &talk->submission;
}

static bool start(struct talk *talk, struct side *side, struct launch *launch, struct error *error)
{
    launch->request.input = other_side(talk, side)->speech.listeners_end;
    launch->request.output = side->speech.speakers_end;
    launch->request.piped = true;
    bool started = team_start(&talk->team, &side->run, launch_request(launch), error);
    channel_handed_over(&side->speech);
    return started;
}

static bool reap(struct talk *talk, struct side *side, struct error *error)
{
    struct dialogue *dialogue = talk->dialogue;
    channel_stop_speaking(&side->speech);
    channel_stop_delivering(&other_side(talk, side)->speech);
    if (!member_reap(&side->run, error))
        return false;
    talk->clock.move_used = 0;
    if (side != &talk->interactor ||
        !talk->request->is_over(&dialogue->interactor, talk->request->context))
        return true;
    dialogue->needs_relay |= talk->end_in_doubt;
    if (!dialogue->interactor_saw_end)
        member_cancel(&talk->submission.run);
    return true;
}

static bool is_starved(const struct side *side, const struct side *other)
{
    /* The order matters: a side that blocks after reading all its input has dealt with it. */
    return channel_is_drained(&other->speech) && box_is_blocked(side->run.box) &&
           channel_is_idle(&side->speech);
}

static void pass_on_ends(struct talk *talk)
{
    if (channel_owes_end(&talk->interactor.speech))
        channel_deliver_end(&talk->interactor.speech);
    if (channel_owes_end(&talk->submission.speech) && talk->interactor.run.running &&
        is_starved(&talk->interactor, &talk->submission)) {
        talk->dialogue->interactor_saw_end = true;
        talk->end_in_doubt = talk->direct && talk->submission.run.running;
        channel_deliver_end(&talk->submission.speech);
    }
}

static void note_words(struct talk *talk)
{
    turn_clock_note_words(&talk->clock);
    talk->dialogue->turns.deadlocked = false;
}

static struct proc_traffic traffic_of(const struct side *side)
{
    return side->run.running ? box_traffic(side->run.box) : side->traffic;
}

/* The kernel counts writes to any file, so a write is a word only if it reached the other side. */
static void look_for_words(struct talk *talk)
{
    struct side *sides[] = {&talk->interactor, &talk->submission};
    struct proc_traffic now[] = {traffic_of(sides[0]), traffic_of(sides[1])};
    for (int i = 0; i < 2; i++) {
        int unread = channel_unread(&sides[i]->speech);
        if (now[i].written != sides[i]->traffic.written &&
            (now[1 - i].read != sides[1 - i]->traffic.read || unread != sides[i]->unread))
            note_words(talk);
        sides[i]->unread = unread;
        channel_look_for_end(&sides[i]->speech);
    }
    for (int i = 0; i < 2; i++)
        sides[i]->traffic = now[i];
}

/* Whether it read or wrote since look_for_words. If so, we may have seen each side waiting, but at
 * different moments. */
static bool has_interactor_moved(const struct talk *talk)
{
    struct proc_traffic before = talk->interactor.traffic, now = traffic_of(&talk->interactor);
    return now.read != before.read || now.written != before.written;
}

/* The count is only an upper bound on what went down the pipe. */
static int64_t count_output(struct talk *talk)
{
    int64_t written = box_bytes_written(talk->submission.run.box);
    talk->dialogue->needs_relay |=
        written < 0 || written + talk->dialogue->submission.written > talk->limits.output;
    return written;
}

static void look_at_turns(struct talk *talk, int64_t elapsed)
{
    struct side *submission = &talk->submission, *interactor = &talk->interactor;
    int64_t submissions_time = member_own_time(&submission->run, elapsed);
    int64_t interactors_time = member_own_time(&interactor->run, elapsed);
    /* In this order: whatever either does after we have looked at it ends up as work for us, or in
     * the interactor's counts. */
    bool sleeps = submission->run.running && box_is_asleep(submission->run.box);
    bool interactors_turn = interactor->run.running &&
                            (!submission->run.running || !box_is_blocked(interactor->run.box));
    bool our_turn = channel_has_work(&submission->speech) ||
                    channel_has_work(&interactor->speech) ||
                    (talk->direct && has_interactor_moved(talk));

    /* It stands until the next word, since a run that is being killed no longer looks starved. */
    if (submission->run.running && is_starved(submission, interactor))
        talk->dialogue->turns.deadlocked =
            !interactors_turn && !our_turn && interactor->run.running;
    enum turn turn = interactors_turn ? TURN_SETTER
                     : our_turn       ? TURN_RELAY
                     : sleeps         ? TURN_SUBMISSION_ASLEEP
                                      : TURN_SUBMISSION;
    turn_clock_charge(&talk->clock, turn, interactors_time, submissions_time);
}

static void enforce_limits(struct talk *talk)
{
    if (talk->interactor.run.running && !talk->dialogue->turns.stalled &&
        turn_clock_finds_stalled(&talk->clock))
        member_cancel(&talk->interactor.run);
    if (!talk->submission.run.running || talk->cancelled)
        return;
    talk->cancelled = talk->submission.speech.total > talk->limits.output ||
                      turn_clock_finds_late(&talk->clock, &talk->limits);
    if (talk->cancelled)
        member_cancel(&talk->submission.run);
}

static void look(struct talk *talk, int64_t elapsed)
{
    if (talk->direct) {
        count_output(talk);
        look_for_words(talk);
    }
    look_at_turns(talk, elapsed);
    team_review_core(&talk->team);
}

static bool step(struct talk *talk, struct error *error)
{
    struct side *sides[] = {&talk->interactor, &talk->submission};
    struct pollfd events[5] = {[4] = {.fd = interrupt_fd(), .events = POLLIN}};
    for (int i = 0; i < 2; i++) {
        events[i] = channel_event(&sides[i]->speech);
        events[2 + i] = member_event(&sides[i]->run);
    }
    poll(events, COUNT_OF(events),
         channel_owes_end(&talk->submission.speech) ? 1 : turn_clock_wait(&talk->clock));
    for (int i = 0; i < 2; i++) {
        /* Blanks alone are no move. */
        if (events[i].revents && channel_move(&sides[i]->speech))
            note_words(talk);
        if (events[2 + i].revents && !reap(talk, sides[i], error))
            return false;
    }
    int64_t elapsed = 0;
    if (turn_clock_is_due(&talk->clock, &elapsed))
        look(talk, elapsed);
    pass_on_ends(talk);
    enforce_limits(talk);
    return interrupt_check(error);
}

static bool open_speech(struct talk *talk, struct side *side, const char *mark, struct error *error)
{
    return talk->direct
               ? channel_open_direct(&side->speech, error)
               : channel_open_relayed(&side->speech, mark, talk->request->transcript, error);
}

static bool goes_on(const struct talk *talk)
{
    return !talk->dialogue->needs_relay &&
           (talk->submission.run.running || talk->interactor.run.running ||
            !talk->submission.speech.ended);
}

static bool converse(struct talk *talk, struct error *error)
{
    if (!open_speech(talk, &talk->submission, "> ", error) ||
        !open_speech(talk, &talk->interactor, "< ", error) ||
        !start(talk, &talk->interactor, talk->request->interactor.launch, error) ||
        !start(talk, &talk->submission, talk->request->submission.launch, error))
        return false;
    /* The submission learns of the interactor's end as it happens. */
    if (talk->direct)
        channel_deliver_end(&talk->interactor.speech);
    talk->clock = turn_clock_start(&talk->dialogue->turns);
    while (goes_on(talk))
        if (!step(talk, error))
            return false;
    return true;
}

static void sum_up(struct talk *talk)
{
    struct dialogue *dialogue = talk->dialogue;
    struct run_result *submission = &dialogue->submission;
    bool hit_backstop = submission->stop == STOP_WALL || dialogue->interactor.stop == STOP_WALL;
    int64_t written =
        talk->direct ? count_output(talk) : submission->written + talk->submission.speech.total;
    submission->written = written > submission->written ? written : submission->written;
    dialogue->turns.held_up |= hit_backstop;
    /* The counts may have mistaken white space, or writes to other files, for words. */
    dialogue->needs_relay |=
        talk->direct && (hit_backstop || talk->submission.speech.total > talk->limits.output);
    if (dialogue->turns.late && submission->stop == STOP_CANCELLED)
        submission->stop = STOP_WALL;
}

bool dialogue_run(const struct dialogue_request *request, struct dialogue *dialogue,
                  struct error *error)
{
    struct limits *submissions = &request->submission.launch->request.limits;
    struct limits *interactors = &request->interactor.launch->request.limits;
    struct talk talk = {
        .request = request,
        .dialogue = dialogue,
        .direct = !request->relayed && !request->transcript && !submissions->move,
        .limits = *submissions,
        .submission.run = {.box = request->submission.box, .result = &dialogue->submission},
        .interactor.run = {.box = request->interactor.box, .result = &dialogue->interactor}};
    *dialogue = (struct dialogue){0};
    /* The boxes' own deadlines are only backstops. */
    interactors->time += SECOND + 2 * submissions->time;
    submissions->wall = interactors->wall += 10 * submissions->wall;

    team_open(&talk.team);
    bool finished = converse(&talk, error);
    team_close(&talk.team);
    channel_close(&talk.submission.speech);
    channel_close(&talk.interactor.speech);
    if (finished)
        sum_up(&talk);
    return finished;
}
