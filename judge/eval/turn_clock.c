#include "judge/eval/turn_clock.h"

#include "core/clock.h"
#include "judge/task/units.h"

/* The time between two looks. The first looks come sooner, and double up to it. */
#define INTERVAL (20 * MILLISECOND)
#define FIRST_INTERVAL (INTERVAL / 8)
/* How long the setter's program may keep the submission waiting. */
#define PATIENCE (10 * SECOND)
/* A look this late means that we were stopped, which a program with its own clock would notice. */
#define PAUSE SECOND

struct turn_clock turn_clock_start(struct turn_findings *findings)
{
    return (struct turn_clock){
        .findings = findings, .looked_at = clock_now(), .interval = FIRST_INTERVAL};
}

int turn_clock_wait(const struct turn_clock *clock)
{
    int64_t wait = clock->looked_at + clock->interval - clock_now();
    return wait > 0 ? (int)(wait / MILLISECOND) + 1 : 0;
}

bool turn_clock_is_due(struct turn_clock *clock, int64_t *elapsed)
{
    int64_t since = clock_now() - clock->looked_at;
    if (since < clock->interval)
        return false;
    clock->findings->held_up |= since > PAUSE;
    clock->looked_at += since;
    clock->interval = clock->interval < INTERVAL ? 2 * clock->interval : INTERVAL;
    *elapsed = since < 2 * INTERVAL ? since : 2 * INTERVAL;
    return true;
}

void turn_clock_note_words(struct turn_clock *clock)
{
    clock->move_used = clock->setters_turn = 0;
    clock->quiet = false;
}

void turn_clock_charge(struct turn_clock *clock, enum turn turn, int64_t setters_time,
                       int64_t submissions_time)
{
    if (turn == TURN_SETTER && clock->quiet) {
        clock->setters_turn += setters_time;
    } else if (turn == TURN_SUBMISSION_ASLEEP || (turn == TURN_SUBMISSION && clock->quiet)) {
        clock->wall_used += submissions_time;
        clock->move_used += clock->quiet ? submissions_time : 0;
    }
    clock->quiet = true;
}

bool turn_clock_finds_late(struct turn_clock *clock, const struct limits *limits)
{
    clock->findings->silent = limits->move && clock->move_used > limits->move;
    clock->findings->late = clock->findings->silent || clock->wall_used > limits->wall;
    return clock->findings->late;
}

bool turn_clock_finds_stalled(struct turn_clock *clock)
{
    clock->findings->stalled = clock->setters_turn > PATIENCE;
    return clock->findings->stalled;
}

void rule_on_lateness(const struct turn_findings *findings, const char *setter,
                      struct attempt *attempt)
{
    struct buffer text = {0};
    if (findings->silent)
        buffer_format(&text, "the program was silent past the move limit of %s",
                      time_words(attempt->limits.move).text);
    else
        buffer_format(&text, "the program was stopped at the wall-clock deadline of %s",
                      time_words(attempt->limits.wall).text);
    if (findings->deadlocked)
        buffer_format(&text,
                      ": it and the %s were each waiting for the other; flush the output after "
                      "each line",
                      setter);
    attempt->run.stop = STOP_WALL;
    test_result_set(&attempt->result, VERDICT_TLE, buffer_take(&text));
}
