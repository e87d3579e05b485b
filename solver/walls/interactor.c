/* Referees one game of walls, in the ICPC protocol. The harness keeps the time. */
#include "core/file.h"
#include "core/path.h"
#include "solver/walls/opening.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum {
    EXIT_ACCEPTED = 42,
    EXIT_REJECTED = 43,
    /* A whole game takes under 500 bytes. */
    MOST_PLAYER_BYTES = 65536,
};

struct match {
    struct board board;
    int perfect;
    int drawn;
    int bytes_read;
    bool foul;
    char ending[160]; /* empty while the game goes on */
};

/* Errors are ignored, so that the verdict depends on what the player wrote and not on how soon it
 * closed its input. */
static void tell_player(const char *text)
{
    fputs(text, stdout);
    fflush(stdout);
}

/* Reads the next line that is not blank, without its outer blanks. Leaves it empty if the player's
 * output has ended, and returns false if there is too much. */
static bool hear_player(struct match *match, struct buffer *line)
{
    for (int byte = getchar(); byte != EOF; byte = getchar()) {
        if (++match->bytes_read > MOST_PLAYER_BYTES)
            return false;
        if (byte == '\n' && line->size > 0)
            break;
        if (byte != '\n' && (line->size > 0 || !text_is_blank((char)byte)))
            buffer_add_char(line, (char)byte);
    }
    while (line->size > 0 && text_is_blank(line->data[line->size - 1]))
        buffer_resize(line, line->size - 1);
    return true;
}

static void end_at_move(struct match *match, struct span move, const char *cause, bool foul)
{
    match->foul = foul;
    snprintf(match->ending, sizeof match->ending, "move %d, '%s', %s", match->drawn + 1,
             excerpt(move).text, cause);
}

static void referee_move(struct match *match, struct span move)
{
    struct wall wall;
    if (!wall_parse(move, &wall)) {
        end_at_move(match, move, "is not 'H r c', 'V r c' or 'STOP'", true);
        return;
    }
    enum move_result result = board_play(&match->board, wall, OWNER_PLAYER);
    if (result == MOVE_SAFE) {
        match->drawn++;
        tell_player("OK\n");
        return;
    }
    end_at_move(match, move, wall_refusal(result), result != MOVE_SPLITS);
    if (result == MOVE_SPLITS)
        tell_player("END\n");
}

/* A turn follows the last safe wall too: leaving sooner would break the pipe under a STOP. */
static void referee_turn(struct match *match)
{
    AUTO_BUFFER struct buffer line = {NULL, 0, 0};
    bool heard = hear_player(match, &line);
    struct span move = {buffer_text(&line), line.size};
    if (!heard)
        end_at_move(match, move, "takes the output past 64 KiB", true);
    else if (move.size == 0)
        snprintf(match->ending, sizeof match->ending, "the output ended without STOP");
    else if (span_is(move, "STOP"))
        snprintf(match->ending, sizeof match->ending, "stopped");
    else
        referee_move(match, move);
}

static bool leave_feedback(const char *folder, const char *name, const char *text,
                           struct error *error)
{
    AUTO_FREE char *path = path_join(folder, name);
    return file_write(path, text, span_of(text).size, error);
}

static bool report_match(const struct match *match, const char *folder, struct error *error)
{
    AUTO_FREE char *share = xformat("%.15f\n", (double)match->drawn / match->perfect);
    AUTO_FREE char *message = match->foul ? xformat("%s\n", match->ending)
                                          : xformat("%d of %d safe walls; %s\n", match->drawn,
                                                    match->perfect, match->ending);
    bool partial = !match->foul && match->drawn > 0 && match->drawn < match->perfect;
    return leave_feedback(folder, "judgemessage.txt", message, error) &&
           (!partial || leave_feedback(folder, "score_multiplier.txt", share, error));
}

static bool load_test(const char *path, struct opening *opening, struct error *error)
{
    AUTO_CLOSE int fd = open(path, O_RDONLY);
    if (fd < 0)
        return fail_errno(error, STATUS_USAGE, "cannot read %s", path);
    return opening_read(fd, false, opening, error) || fail_within(error, "%s", path);
}

static struct match referee_match(const struct opening *opening)
{
    struct match match = {opening->board, board_safe_left(&opening->board), 0, 0, false, ""};
    AUTO_BUFFER struct buffer text = {NULL, 0, 0};
    opening_write(opening, &text);
    tell_player(text.data);
    while (!match.ending[0])
        referee_turn(&match);
    return match;
}

int main(int argc, char **argv)
{
    if (argc < 4) {
        fputs("usage: interactor INPUT ANSWER FEEDBACK_DIR\n", stderr);
        return STATUS_USAGE;
    }
    signal(SIGPIPE, SIG_IGN);
    struct opening opening;
    struct error error;
    if (load_test(argv[1], &opening, &error)) {
        struct match match = referee_match(&opening);
        if (report_match(&match, argv[3], &error))
            return match.foul || match.drawn == 0 ? EXIT_REJECTED : EXIT_ACCEPTED;
    }
    fprintf(stderr, "%s\n", error.text);
    return STATUS_FAULT;
}
