/* assize-walls: the one-player wall game. */
#include "core/options.h"
#include "game/controls.h"
#include "game/view.h"
#include "gen/walls/deal.h"

#include <limits.h>
#include <unistd.h>

enum { PLAY_FRAME_MILLISECONDS = 50, IDLE_FRAME_MILLISECONDS = 500, RANDOM_SEEDS = 1000000 };

static const char help[] =
    "assize-walls: add walls to a board, and keep it in one piece\n"
    "\n"
    "Examples:\n"
    "  assize-walls                       choose a size and play\n"
    "  assize-walls --size 10 --seed 42   play the same board as a friend\n"
    "\n"
    "Usage: assize-walls [--size N] [--walls K] [--seed N]\n"
    "  --size N     a board of N by N squares, from 7 to 10\n"
    "  --walls K    the program draws K walls each way, N < K < 2N (default: at random)\n"
    "  --seed N     which board to deal (default: at random)\n"
    "  -h, --help   show this help\n"
    "  --version    show the version\n"
    "\n"
    "Click a side of a square to draw a wall, or use the arrow keys and Space. Q quits.\n"
    "The game ends when a wall splits the board, when 5 seconds pass with no new wall,\n"
    "or when no safe wall is left.\n";

struct game_options {
    long long size;
    long long pairs;
    long long seed;
    bool help;
    bool version;
};

static bool read_request(int argc, char **argv, struct game_options *request, struct error *error)
{
    *request =
        (struct game_options){.seed = (clock_read(CLOCK_REALTIME) ^ getpid()) % RANDOM_SEEDS};
    const struct option_spec specs[] = {
        {"--size", OPTION_NUMBER, &request->size, BOARD_MIN_SIZE, BOARD_MAX_SIZE, NULL},
        {"--walls", OPTION_NUMBER, &request->pairs, opening_fewest_pairs(BOARD_MIN_SIZE),
         opening_most_pairs(BOARD_MAX_SIZE), NULL},
        {"--seed", OPTION_NUMBER, &request->seed, 0, LLONG_MAX - 1, NULL},
        {"-h --help", OPTION_FLAG, &request->help, 0, 0, NULL},
        {"--version", OPTION_FLAG, &request->version, 0, 0, NULL},
    };
    return options_parse(argc, argv, specs, COUNT_OF(specs), NULL, error) &&
           deal_settle_size(&request->size, request->pairs, error);
}

/* Runs until the player leaves. The clock stands still while the board cannot be shown. */
static void run_session(struct session *session, const struct terminal *terminal)
{
    struct theme theme = theme_choose(terminal->unicode);
    int64_t before = clock_now();
    for (;;) {
        struct layout layout = layout_plan(session, LINES, COLS);
        view_draw(session, &layout, &theme);
        struct event event =
            terminal_wait(terminal, session->phase == PHASE_PLAY ? PLAY_FRAME_MILLISECONDS
                                                                 : IDLE_FRAME_MILLISECONDS);
        int64_t now = clock_now();
        if (layout.fits)
            session_pass_time(session, now - before);
        before = now;
        if (!controls_apply(session, &layout, event))
            return;
    }
}

static bool play(const struct game_options *request, struct error *error)
{
    struct session session = {
        .size = (int)request->size,
        .wanted_pairs = (int)request->pairs,
        .seed = (uint64_t)request->seed,
    };
    struct terminal terminal;
    if (!terminal_open(&terminal, error))
        return false;
    run_session(&session, &terminal);
    terminal_close(&terminal);
    /* The end screen goes with the game, so leave its figures behind. */
    if (session.phase == PHASE_END)
        printf("%s Walls drawn: %d of %d. Total time: %.1f s.\n",
               ending_reason(session.score.ending), session.score.drawn, session.score.perfect,
               (double)session.score.time / SECOND);
    return true;
}

int main(int argc, char **argv)
{
    struct game_options request;
    struct error error;
    if (!read_request(argc, argv, &request, &error)) {
        fprintf(stderr, "assize-walls: %s\nTry 'assize-walls --help'.\n", error.text);
        return error.status;
    }
    if (request.help || request.version) {
        fputs(request.help ? help : "assize-walls " PACKAGE_VERSION "\n", stdout);
    } else if (!play(&request, &error)) {
        fprintf(stderr, "assize-walls: %s\n", error.text);
        return error.status;
    }
    return STATUS_OK;
}
