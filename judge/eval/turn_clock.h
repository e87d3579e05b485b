/* Times the turns of a submission that talks to a setter's program: an interactor or a manager.
 *
 * The wall deadline and the move limit count only the submission's own turns. Many times a second
 * the caller looks at whose turn it is, and the clock charges the time since the last look. */
#ifndef JUDGE_EVAL_TURN_CLOCK_H
#define JUDGE_EVAL_TURN_CLOCK_H

#include "judge/run/retry.h"

/* What the turns showed. */
struct turn_findings {
    bool late;       /* the submission passed the wall deadline or the move limit */
    bool silent;     /* it was the move limit */
    bool deadlocked; /* each side was last seen waiting for the other */
    bool stalled;    /* the setter's program kept the submission waiting, or never ended */
    bool held_up;    /* by a pause, or for far longer than the submission's turns took */
};

struct turn_clock {
    struct turn_findings *findings;
    int64_t looked_at, interval;
    bool quiet;           /* nothing was said since the last look */
    int64_t wall_used;    /* by all the submission's turns */
    int64_t move_used;    /* by its present one */
    int64_t setters_turn; /* the length of the present turn of the setter's program */
};

/* Call it once the programs have started. */
struct turn_clock turn_clock_start(struct turn_findings *findings);
/* Milliseconds until the next look, for poll. */
int turn_clock_wait(const struct turn_clock *clock);
/* Whether it is time to look. If so, *elapsed is the most that this look may charge. */
bool turn_clock_is_due(struct turn_clock *clock, int64_t *elapsed);
/* Either side said something other than white space. */
void turn_clock_note_words(struct turn_clock *clock);

enum turn {
    TURN_SETTER,
    TURN_SUBMISSION,
    TURN_SUBMISSION_ASLEEP, /* it counts even if something was said since the last look */
    TURN_RELAY,             /* bytes wait for us to pass them on, which nobody pays for */
};

/* Ends a look. The two times leave out each side's wait for a processor. */
void turn_clock_charge(struct turn_clock *clock, enum turn turn, int64_t setters_time,
                       int64_t submissions_time);
/* Each sets its finding, and returns it. */
bool turn_clock_finds_late(struct turn_clock *clock, const struct limits *limits);
bool turn_clock_finds_stalled(struct turn_clock *clock);

/* Rules TLE for a late submission. `setter` is "interactor" or "manager". */
void rule_on_lateness(const struct turn_findings *findings, const char *setter,
                      struct attempt *attempt);

#endif
