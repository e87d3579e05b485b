/* What keys and clicks mean on each screen. */
#ifndef GAME_CONTROLS_H
#define GAME_CONTROLS_H

#include "game/layout.h"
#include "game/terminal.h"

/* Applies an event to the screen that the layout was planned for. False if the player quits. */
bool controls_apply(struct session *session, const struct layout *layout, struct event event);

#endif
