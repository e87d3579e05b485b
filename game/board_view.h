/* Draws the board: its walls, the cursor, and the part that was cut off. */
#ifndef GAME_BOARD_VIEW_H
#define GAME_BOARD_VIEW_H

#include "game/layout.h"
#include "game/theme.h"

void board_view_draw(const struct session *session, const struct layout *layout,
                     const struct theme *theme);

#endif
