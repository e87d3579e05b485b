#include "game/controls.h"

static bool is_key(struct event event, int key)
{
    return event.kind == EVENT_KEY && event.key == key;
}

static bool is_click_on(struct event event, struct rectangle box)
{
    return event.kind == EVENT_CLICK && box_holds(box, event.y, event.x);
}

static bool is_go(const struct layout *layout, struct event event)
{
    return is_key(event, '\n') || is_key(event, KEY_ENTER) || is_click_on(event, layout->go_button);
}

static void control_start(struct session *session, const struct layout *layout, struct event event)
{
    int size = session->size + is_key(event, KEY_RIGHT) + is_key(event, KEY_UP) -
               is_key(event, KEY_LEFT) - is_key(event, KEY_DOWN);
    for (int offered = BOARD_MIN_SIZE; offered <= BOARD_MAX_SIZE; offered++)
        if (is_click_on(event, layout->size_buttons[offered]) || is_key(event, '0' + offered % 10))
            size = offered;
    if (size >= BOARD_MIN_SIZE && size <= BOARD_MAX_SIZE)
        session->size = size;
    if (is_go(layout, event) || is_key(event, ' '))
        session_begin(session);
}

static void control_play(struct session *session, const struct layout *layout, struct event event)
{
    int down = is_key(event, KEY_DOWN) - is_key(event, KEY_UP);
    int right = is_key(event, KEY_RIGHT) - is_key(event, KEY_LEFT);
    struct wall wall;
    if (down || right) {
        session_steer(session, down, right);
    } else if (is_key(event, ' ')) {
        /* A cursor that the mouse has hidden must be seen before it draws. */
        if (session->cursor.shown)
            session_draw_wall(session, cursor_wall(session->cursor));
        else
            session->cursor.shown = true;
    } else if (event.kind == EVENT_CLICK && layout_wall_at(layout, event.y, event.x, &wall)) {
        session->cursor.shown = false;
        session_draw_wall(session, wall);
    }
}

bool controls_apply(struct session *session, const struct layout *layout, struct event event)
{
    if (event.kind == EVENT_LEAVE || is_key(event, 'q') || is_key(event, 'Q'))
        return false;
    if (!layout->fits)
        return true;
    if (session->phase == PHASE_PLAY) {
        control_play(session, layout, event);
        return true;
    }
    /* Space does not leave the end screen: it may have been meant for one more wall. */
    if (session->phase == PHASE_START)
        control_start(session, layout, event);
    else if (is_go(layout, event))
        session_again(session);
    return !is_click_on(event, layout->quit_button);
}
