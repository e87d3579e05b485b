/* A test of walls: the board's size and the walls that stand before play, and their text. */
#ifndef SOLVER_WALLS_OPENING_H
#define SOLVER_WALLS_OPENING_H

#include "core/error.h"
#include "core/text.h"
#include "solver/walls/board.h"

struct opening {
    struct board board;
    struct wall walls[BOARD_MAX_SLOTS]; /* the first board.wall_count, in the order drawn */
};

/* The bounds of k, the number of walls in each direction. */
static inline int opening_fewest_pairs(int size)
{
    return size + 1;
}

static inline int opening_most_pairs(int size)
{
    return 2 * size - 1;
}

/* Draws one of the program's walls, if it is safe. */
enum move_result opening_add(struct opening *opening, struct wall wall);
/* Appends the canonical text. */
void opening_write(const struct opening *opening, struct buffer *into);
/* Reads a legal input. `strict` also demands the canonical text. An illegal input is a
 * STATUS_FINDING whose text starts with "line N: ". */
bool opening_read(int fd, bool strict, struct opening *opening, struct error *error);

/* Whether a line is "H r c" or "V r c", with any blanks. The wall may lie outside the board. */
bool wall_parse(struct span line, struct wall *wall);
/* Why a wall was not drawn, in words that follow its name. */
const char *wall_refusal(enum move_result result);

#endif
