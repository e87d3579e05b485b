/* Carries bytes from one program's stdout to another's stdin, without ever blocking. */
#ifndef JUDGE_EVAL_RELAY_H
#define JUDGE_EVAL_RELAY_H

#include "core/buffer.h"
#include "core/error.h"

#include <poll.h>
#include <stdint.h>

struct relay {
    int speakers_end, source; /* the first pipe */
    int sink, listeners_end;  /* the second */
    struct buffer held;       /* read, and not yet delivered from `delivered` on */
    size_t delivered;
    int64_t total;
    bool ended; /* the speaker has closed its end */
    const char *mark;
    struct buffer *transcript;
};

/* Lines go to the transcript, which may be NULL, after the mark. */
bool relay_open(struct relay *relay, const char *mark, struct buffer *transcript,
                struct error *error);
/* Does nothing to a zeroed relay. */
void relay_close(struct relay *relay);
/* Call once the speaker has its own copy of its end. */
void relay_handed_over(struct relay *relay);

/* What to wait for before relay_move. */
struct pollfd relay_event(const struct relay *relay);
/* Whether that has come. */
bool relay_has_work(const struct relay *relay);
/* Reads or delivers what it can. True if it read anything but white space. */
bool relay_move(struct relay *relay);
/* The listener is gone: from now on what is read is dropped. */
void relay_stop_delivering(struct relay *relay);

/* Whether all has been delivered but the end itself. */
bool relay_owes_end(const struct relay *relay);
void relay_deliver_end(struct relay *relay);
/* Whether the listener has read all that was said. */
bool relay_is_drained(const struct relay *relay);
/* Whether the speaker is not held up by us. */
bool relay_is_idle(const struct relay *relay);

#endif
