/* The state of play, from the start screen to the end screen. It knows no terminal, and is told
 * how much time has passed. */
#ifndef GAME_SESSION_H
#define GAME_SESSION_H

#include "core/clock.h"
#include "solver/walls/board.h"

#define MOVE_TIME (5 * SECOND)

enum phase { PHASE_START, PHASE_PLAY, PHASE_END };
enum ending { ENDING_PERFECT, ENDING_SPLIT, ENDING_TIME };

/* One side of one square: the side that a step of (down, right) would cross. */
struct cursor {
    int row;
    int column;
    int down;
    int right;
    bool shown;
};

/* How one game went, or has gone so far. */
struct game_score {
    enum ending ending;
    int drawn;
    int perfect;
    int64_t time;
};

struct session {
    enum phase phase;
    int size;
    int wanted_pairs; /* 0 leaves it to the seed */
    uint64_t seed;
    struct board board;
    struct game_score score;
    struct cursor cursor;
    int64_t move_time_left;
    struct wall fatal_wall; /* after ENDING_SPLIT */
    struct region cut_off;  /* likewise; otherwise empty */
};

/* The walls in each direction that a game of the chosen size will have, or 0 if left to chance. */
int session_pairs(const struct session *session);
/* Deals a board and starts the clock. */
void session_begin(struct session *session);
/* Returns to the start screen, with the next seed. */
void session_again(struct session *session);

/* Each of these does nothing unless a game is in progress. */
void session_pass_time(struct session *session, int64_t elapsed);
/* A wall that is already there, or outside the board, is no move. */
void session_draw_wall(struct session *session, struct wall wall);
/* Turns the cursor to that side of its square or, if it is there already, steps one square on. */
void session_steer(struct session *session, int down, int right);

struct wall cursor_wall(struct cursor cursor);
const char *ending_reason(enum ending ending);

#endif
