#include "judge/eval/relay.h"

#include "core/file.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { BLOCK_SIZE = 64 * KIB, LONGEST_TRANSCRIPT = MIB };

static bool open_pipe(int *read_end, int *write_end)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return false;
    *read_end = ends[0];
    *write_end = ends[1];
    return true;
}

bool relay_open(struct relay *relay, const char *mark, struct buffer *transcript,
                struct error *error)
{
    *relay = (struct relay){.speakers_end = -1,
                            .source = -1,
                            .sink = -1,
                            .listeners_end = -1,
                            .mark = mark,
                            .transcript = transcript};
    return (open_pipe(&relay->source, &relay->speakers_end) &&
            open_pipe(&relay->listeners_end, &relay->sink) &&
            fcntl(relay->source, F_SETFL, O_NONBLOCK) == 0 &&
            fcntl(relay->sink, F_SETFL, O_NONBLOCK) == 0) ||
           fail_errno(error, STATUS_FAULT, "cannot make a pipe");
}

void relay_close(struct relay *relay)
{
    if (!relay->mark)
        return;
    fd_close(&relay->speakers_end);
    fd_close(&relay->source);
    fd_close(&relay->sink);
    fd_close(&relay->listeners_end);
    buffer_free(&relay->held);
}

void relay_handed_over(struct relay *relay)
{
    fd_close(&relay->speakers_end);
}

static bool is_holding(const struct relay *relay)
{
    return relay->sink >= 0 && relay->delivered < relay->held.size;
}

struct pollfd relay_event(const struct relay *relay)
{
    if (is_holding(relay))
        return (struct pollfd){.fd = relay->sink, .events = POLLOUT};
    return (struct pollfd){.fd = relay->ended ? -1 : relay->source, .events = POLLIN};
}

bool relay_has_work(const struct relay *relay)
{
    struct pollfd event = relay_event(relay);
    return poll(&event, 1, 0) > 0;
}

static void transcribe(const struct relay *relay)
{
    struct buffer *into = relay->transcript;
    for (size_t i = 0; into && into->size < LONGEST_TRANSCRIPT && i < relay->held.size; i++) {
        if (into->size == 0 || into->data[into->size - 1] == '\n')
            buffer_add_text(into, relay->mark);
        buffer_add_char(into, relay->held.data[i]);
    }
}

static bool take(struct relay *relay)
{
    relay->held.size = relay->delivered = 0;
    ssize_t size = read(relay->source, buffer_reserve(&relay->held, BLOCK_SIZE), BLOCK_SIZE);
    relay->ended = size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR);
    buffer_resize(&relay->held, size > 0 ? (size_t)size : 0);
    relay->total += (int64_t)relay->held.size;
    transcribe(relay);
    for (size_t i = 0; i < relay->held.size; i++)
        if (!isspace((unsigned char)relay->held.data[i]))
            return true;
    return false;
}

bool relay_move(struct relay *relay)
{
    bool said_something = !is_holding(relay) && take(relay);
    if (is_holding(relay)) {
        ssize_t size = write(relay->sink, relay->held.data + relay->delivered,
                             relay->held.size - relay->delivered);
        relay->delivered += size > 0 ? (size_t)size : 0;
    }
    return said_something;
}

void relay_stop_delivering(struct relay *relay)
{
    fd_close(&relay->sink);
}

bool relay_owes_end(const struct relay *relay)
{
    return relay->ended && relay->sink >= 0 && !is_holding(relay);
}

void relay_deliver_end(struct relay *relay)
{
    fd_close(&relay->sink);
}

static bool is_empty_pipe(int fd)
{
    int waiting = 0;
    return ioctl(fd, FIONREAD, &waiting) == 0 && waiting == 0;
}

bool relay_is_drained(const struct relay *relay)
{
    return !is_holding(relay) && is_empty_pipe(relay->source) &&
           is_empty_pipe(relay->listeners_end);
}

bool relay_is_idle(const struct relay *relay)
{
    return is_empty_pipe(relay->source);
}
