#include "game/session.h"

#include "gen/walls/deal.h"

int session_pairs(const struct session *session)
{
    int fewest = opening_fewest_pairs(session->size);
    int most = opening_most_pairs(session->size);
    int wanted = session->wanted_pairs;
    if (wanted == 0)
        return 0;
    return wanted < fewest ? fewest : wanted > most ? most : wanted;
}

void session_begin(struct session *session)
{
    struct opening opening;
    deal_opening(&opening, session->size, session_pairs(session), session->seed);
    int middle = (session->size + 1) / 2;
    session->phase = PHASE_PLAY;
    session->board = opening.board;
    session->score = (struct game_score){.perfect = board_safe_left(&opening.board)};
    session->cursor = (struct cursor){.row = middle, .column = middle, .right = 1, .shown = true};
    session->move_time_left = MOVE_TIME;
    session->cut_off = (struct region){0};
}

void session_again(struct session *session)
{
    session->phase = PHASE_START;
    session->seed++;
}

static void end_game(struct session *session, enum ending ending)
{
    session->phase = PHASE_END;
    session->score.ending = ending;
    session->cursor.shown = false;
}

void session_pass_time(struct session *session, int64_t elapsed)
{
    if (session->phase != PHASE_PLAY)
        return;
    int64_t counted = elapsed < session->move_time_left ? elapsed : session->move_time_left;
    session->score.time += counted;
    session->move_time_left -= counted;
    if (session->move_time_left == 0)
        end_game(session, ENDING_TIME);
}

void session_draw_wall(struct session *session, struct wall wall)
{
    if (session->phase != PHASE_PLAY)
        return;
    enum move_result result = board_play(&session->board, wall, OWNER_PLAYER);
    if (result == MOVE_SPLITS) {
        session->fatal_wall = wall;
        session->cut_off = board_cut_off(&session->board, wall);
        end_game(session, ENDING_SPLIT);
    } else if (result == MOVE_SAFE) {
        session->score.drawn++;
        session->move_time_left = MOVE_TIME;
        if (board_safe_left(&session->board) == 0)
            end_game(session, ENDING_PERFECT);
    }
}

struct wall cursor_wall(struct cursor cursor)
{
    return (struct wall){
        .vertical = cursor.right != 0,
        .row = cursor.row - (cursor.down < 0),
        .column = cursor.column - (cursor.right < 0),
    };
}

void session_steer(struct session *session, int down, int right)
{
    if (session->phase != PHASE_PLAY)
        return;
    struct cursor moved = session->cursor;
    if (moved.down == down && moved.right == right) {
        moved.row += down;
        moved.column += right;
    }
    moved.down = down;
    moved.right = right;
    /* The border is no place for a wall, so face back from it: the last square is then in reach. */
    if (!board_has_slot(&session->board, cursor_wall(moved))) {
        moved.down = -down;
        moved.right = -right;
    }
    moved.shown = true;
    session->cursor = moved;
}

const char *ending_reason(enum ending ending)
{
    static const char *const reasons[] = {
        [ENDING_PERFECT] = "Perfect! No safe wall left.",
        [ENDING_SPLIT] = "That wall split the board.",
        [ENDING_TIME] = "Time is up: no move in 5 s.",
    };
    return reasons[ending];
}
