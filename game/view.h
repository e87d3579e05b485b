/* Draws whole screens. */
#ifndef GAME_VIEW_H
#define GAME_VIEW_H

#include "game/layout.h"
#include "game/theme.h"

void view_draw(const struct session *session, const struct layout *layout,
               const struct theme *theme);

#endif
