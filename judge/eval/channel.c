#include "judge/eval/channel.h"

#include "core/text.h"

#include "core/file.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    BLOCK_SIZE = 64 * KIB,
    /* No less than two pipes and a block, so what a relay lets a speaker get ahead by fits. */
    DIRECT_PIPE_SIZE = 4 * BLOCK_SIZE,
    LONGEST_TRANSCRIPT = MIB,
};

static bool open_pipe(int *read_end, int *write_end)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return false;
    *read_end = ends[0];
    *write_end = ends[1];
    return true;
}

static const struct channel no_pipes = {
    .speakers_end = -1, .listeners_end = -1, .source = -1, .sink = -1};

/* A FIFO of that name, or else a pipe. */
static bool open_ends(const char *fifo, int *read_end, int *write_end)
{
    if (!fifo)
        return open_pipe(read_end, write_end);
    return mkfifo(fifo, 0600) == 0 &&
           (*read_end = open(fifo, O_RDONLY | O_NONBLOCK | O_CLOEXEC)) >= 0 &&
           (*write_end = open(fifo, O_WRONLY | O_NONBLOCK | O_CLOEXEC)) >= 0;
}

bool channel_open_named(struct channel *channel, const char *speakers, const char *listeners,
                        const char *mark, struct buffer *transcript, struct error *error)
{
    *channel = no_pipes;
    channel->kind = CHANNEL_RELAYED;
    channel->mark = mark;
    channel->transcript = transcript;
    return (open_ends(speakers, &channel->source, &channel->speakers_end) &&
            open_ends(listeners, &channel->listeners_end, &channel->sink) &&
            fcntl(channel->source, F_SETFL, O_NONBLOCK) == 0 &&
            fcntl(channel->sink, F_SETFL, O_NONBLOCK) == 0) ||
           fail_errno(error, STATUS_FAULT, "cannot make a %s",
                      speakers || listeners ? "FIFO in TMPDIR" : "pipe");
}

bool channel_open_relayed(struct channel *channel, const char *mark, struct buffer *transcript,
                          struct error *error)
{
    return channel_open_named(channel, NULL, NULL, mark, transcript, error);
}

void channel_turn_round(struct channel *channel)
{
    struct channel before = *channel;
    channel->source = before.listeners_end;
    channel->speakers_end = before.sink;
    channel->listeners_end = before.source;
    channel->sink = before.speakers_end;
}

/* Unlike a duplicate, it has its own flags and locks. */
static bool open_anew(int fd, int mode, int *other)
{
    AUTO_FREE char *path = xformat("/proc/self/fd/%d", fd);
    *other = open(path, mode | O_NONBLOCK | O_CLOEXEC);
    return *other >= 0;
}

bool channel_open_direct(struct channel *channel, struct error *error)
{
    *channel = no_pipes;
    channel->kind = CHANNEL_DIRECT;
    /* The lock lasts until the last copy of the speaker's end is closed. */
    if (!open_pipe(&channel->listeners_end, &channel->speakers_end) ||
        !open_anew(channel->listeners_end, O_RDONLY, &channel->source) ||
        !open_anew(channel->speakers_end, O_WRONLY, &channel->sink) ||
        flock(channel->speakers_end, LOCK_EX) != 0)
        return fail_errno(error, STATUS_FAULT, "cannot make a pipe");
    /* A user who has used up the allowance for pipes gets small ones, here as in a relay. */
    fcntl(channel->sink, F_SETPIPE_SZ, DIRECT_PIPE_SIZE);
    return true;
}

void channel_close(struct channel *channel)
{
    if (channel->kind == CHANNEL_UNOPENED)
        return;
    fd_close(&channel->speakers_end);
    fd_close(&channel->source);
    fd_close(&channel->sink);
    fd_close(&channel->listeners_end);
    buffer_free(&channel->held);
}

void channel_handed_over(struct channel *channel)
{
    fd_close(&channel->speakers_end);
}

static bool is_left_to_listener(const struct channel *channel)
{
    return channel->kind == CHANNEL_DIRECT && !channel->unheard;
}

static bool is_holding(const struct channel *channel)
{
    return channel->sink >= 0 && channel->delivered < channel->held.size;
}

struct pollfd channel_event(const struct channel *channel)
{
    if (is_holding(channel))
        return (struct pollfd){.fd = channel->sink, .events = POLLOUT};
    bool reads = !channel->ended && !is_left_to_listener(channel);
    return (struct pollfd){.fd = reads ? channel->source : -1, .events = POLLIN};
}

bool channel_has_work(const struct channel *channel)
{
    struct pollfd event = channel_event(channel);
    return poll(&event, 1, 0) > 0;
}

/* A long transcript loses its middle, since a dialogue goes wrong at its end. */
static void transcribe(const struct channel *channel)
{
    static const char gap[] = "\n...\n";
    struct buffer *into = channel->transcript;
    const char *at = channel->held.data, *end = at + channel->held.size;
    /* The other side may have left its line open. */
    if (into && into->size > 0 && at < end) {
        const char *newline = memrchr(into->data, '\n', into->size);
        const char *line = newline ? newline + 1 : into->data;
        if (*line && !text_starts_with(line, channel->mark))
            buffer_add_char(into, '\n');
    }
    for (size_t size = 0; into && at < end; at += size) {
        size = (size_t)((const char *)(memchr(at, '\n', (size_t)(end - at)) ?: end - 1) + 1 - at);
        if (into->size == 0 || into->data[into->size - 1] == '\n')
            buffer_add_text(into, channel->mark);
        buffer_add(into, at, size);
        if (into->size > LONGEST_TRANSCRIPT) {
            const char *tail = into->data + into->size - LONGEST_TRANSCRIPT / 8;
            buffer_resize(into, LONGEST_TRANSCRIPT / 2);
            buffer_add_text(into, gap);
            buffer_add(into, tail, LONGEST_TRANSCRIPT / 8);
        }
    }
}

static bool take(struct channel *channel)
{
    channel->held.size = channel->delivered = 0;
    ssize_t size = read(channel->source, buffer_reserve(&channel->held, BLOCK_SIZE), BLOCK_SIZE);
    channel->ended = size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR);
    buffer_resize(&channel->held, size > 0 ? (size_t)size : 0);
    channel->total += (int64_t)channel->held.size;
    transcribe(channel);
    for (size_t i = 0; i < channel->held.size; i++)
        if (!isspace((unsigned char)channel->held.data[i]))
            return true;
    return false;
}

bool channel_move(struct channel *channel)
{
    bool said_something = !is_holding(channel) && take(channel);
    if (is_holding(channel)) {
        ssize_t size = write(channel->sink, channel->held.data + channel->delivered,
                             channel->held.size - channel->delivered);
        channel->delivered += size > 0 ? (size_t)size : 0;
    }
    return said_something;
}

void channel_stop_delivering(struct channel *channel)
{
    channel->unheard = true;
    /* Reading will show for certain. */
    channel->ended &= channel->kind != CHANNEL_DIRECT;
    fd_close(&channel->sink);
}

void channel_look_for_end(struct channel *channel)
{
    if (is_left_to_listener(channel) && channel->sink >= 0 && !channel->ended)
        channel->ended = flock(channel->sink, LOCK_EX | LOCK_NB) == 0;
}

void channel_stop_speaking(struct channel *channel)
{
    channel->ended |= is_left_to_listener(channel);
}

bool channel_owes_end(const struct channel *channel)
{
    return channel->ended && channel->sink >= 0 && !is_holding(channel);
}

void channel_deliver_end(struct channel *channel)
{
    fd_close(&channel->sink);
}

void channel_repeat_end(const struct channel *channel)
{
    AUTO_CLOSE int writer = -1;
    if (channel->sink < 0 && !channel->unheard)
        open_anew(channel->listeners_end, O_WRONLY, &writer);
}

static int bytes_in_pipe(int fd)
{
    int waiting = 0;
    ioctl(fd, FIONREAD, &waiting);
    return waiting;
}

int channel_unread(const struct channel *channel)
{
    return bytes_in_pipe(channel->listeners_end);
}

int64_t channel_spoken(const struct channel *channel)
{
    return channel->total + bytes_in_pipe(channel->source);
}

bool channel_is_drained(const struct channel *channel)
{
    return !is_holding(channel) && bytes_in_pipe(channel->source) == 0 &&
           channel_unread(channel) == 0;
}

bool channel_is_idle(const struct channel *channel)
{
    /* A pipe can be full with its pages half used. */
    return is_left_to_listener(channel)
               ? channel_unread(channel) < fcntl(channel->source, F_GETPIPE_SZ) / 4
               : bytes_in_pipe(channel->source) == 0;
}
