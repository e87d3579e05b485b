/* Carries bytes from one program's stdout to another's stdin, without ever blocking us.
 *
 * A relayed channel is two pipes, and we copy from one to the other. A direct one is a single pipe,
 * whose bytes we do not see. Either way we keep a reading end, so the speaker never gets SIGPIPE,
 * and a writing end, so the listener sees the end only when we deliver it. */
#ifndef JUDGE_EVAL_CHANNEL_H
#define JUDGE_EVAL_CHANNEL_H

#include "core/buffer.h"
#include "core/error.h"

#include <poll.h>
#include <stdint.h>

struct channel {
    enum { CHANNEL_UNOPENED, CHANNEL_RELAYED, CHANNEL_DIRECT } kind;
    int speakers_end, listeners_end;
    int source, sink;   /* our reading and writing ends */
    struct buffer held; /* read, and not yet delivered from `delivered` on */
    size_t delivered;
    int64_t total; /* bytes that we have read */
    bool ended;    /* the speaker has closed its end */
    bool unheard;  /* the listener is gone */
    const char *mark;
    struct buffer *transcript;
};

/* Lines go to the transcript, which may be NULL, after the mark. */
bool channel_open_relayed(struct channel *channel, const char *mark, struct buffer *transcript,
                          struct error *error);
/* A relayed one, with a new FIFO in place of the pipe on each side whose path is not NULL. Opening
 * that never blocks while we hold both of its ends. */
bool channel_open_named(struct channel *channel, const char *speakers, const char *listeners,
                        const char *mark, struct buffer *transcript, struct error *error);
/* Makes a channel of two FIFOs, which has carried nothing yet, carry the other way. */
void channel_turn_round(struct channel *channel);
bool channel_open_direct(struct channel *channel, struct error *error);
/* Does nothing to a zeroed channel. */
void channel_close(struct channel *channel);
/* Call once the speaker has its own copy of its end. */
void channel_handed_over(struct channel *channel);

/* What to wait for before channel_move. */
struct pollfd channel_event(const struct channel *channel);
/* Whether that has come. */
bool channel_has_work(const struct channel *channel);
/* Reads or delivers what it can. True if it read anything but white space. */
bool channel_move(struct channel *channel);
/* The listener is gone: from now on what is said is dropped. */
void channel_stop_delivering(struct channel *channel);

/* No event tells that the speaker has closed a direct channel, so this looks. It is misled by a
 * speaker that has opened /dev/stdout anew, whose listener still gets all that is said. */
void channel_look_for_end(struct channel *channel);
/* The speaker is gone. */
void channel_stop_speaking(struct channel *channel);
/* Whether all has been delivered but the end itself. */
bool channel_owes_end(const struct channel *channel);
/* Early on a direct channel, it lets the end through whenever that comes. */
void channel_deliver_end(struct channel *channel);
/* Frees a listener that opened its FIFO only after the end, and so waits for a writer. */
void channel_repeat_end(const struct channel *channel);

/* All that was said into a relayed channel, whether or not we have read it. */
int64_t channel_spoken(const struct channel *channel);
/* Bytes that wait for the listener to read them. */
int channel_unread(const struct channel *channel);
/* Whether the listener has read all that was said. */
bool channel_is_drained(const struct channel *channel);
/* Whether the speaker is not held up by the channel. */
bool channel_is_idle(const struct channel *channel);

#endif
