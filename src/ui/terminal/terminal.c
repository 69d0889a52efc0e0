/* The games in a terminal. The whole screen is drawn again whenever the session asks, and the device sends
 * only what has changed. The game is frozen while the terminal is too small or is suspended. */
#include "ui/front_end.h"
#include "ui/terminal/layout.h"
#include "ui/terminal/screen.h"

static void draw_menu(const Menu *menu) {
    if (screen_clear(menu->lang)) layout_menu(menu);
    device_show();
}

static Leave run_menu(Menu *menu) {
    Leave leave = LEAVE_NOT;
    while (leave == LEAVE_NOT) {
        draw_menu(menu);
        Key key = 0;
        WakeReason waking = screen_wait(FOREVER, &key);
        if (waking == WOKE_TO_END) return LEAVE_TO_QUIT;
        if (waking == WOKE_TO_SUSPEND) device_suspend();
        if (waking != WOKE_TO_INPUT || (screen_key_is_in_run(key) && !menu_takes_run_of(menu, key))) continue;
        if (screen_fits() || key == 'q') leave = menu_key(menu, key);
    }
    return leave;
}

static void draw_game(const Session *session, int *scroll) {
    if (screen_clear(session->preferences.lang)) layout_game(session, scroll);
    device_show();
}

static Effects press(Session *session, Key key, int *scroll) {
    enum { SCROLL_LINES = 3 };
    bool in_run = screen_key_is_in_run(key);
    bool up = key == PRESS_UP || key == PRESS_WHEEL_UP;
    bool down = key == PRESS_DOWN || key == PRESS_WHEEL_DOWN;
    if (session->ui.helping && (up || down)) {
        *scroll += up ? -SCROLL_LINES : SCROLL_LINES;
        return (Effects){.redraw = true};
    }
    Command command = command_for_key(session, key);
    if (in_run && !command_may_repeat(command)) return session_tick(session, time_now());
    *scroll = 0;
    return session_command(session, command, time_now());
}

static Leave run_game(Session *session, Autosave *autosave) {
    int scroll = 0;
    Effects effects = front_end_apply(session, autosave, session_hide(session, !screen_fits(), time_now()));
    while (effects.leave == LEAVE_NOT) {
        if (effects.redraw) draw_game(session, &scroll);
        Key key = 0;
        WakeReason waking = screen_wait(effects.wait, &key);
        if (waking == WOKE_TO_END) return LEAVE_TO_QUIT;
        if (waking == WOKE_TO_SUSPEND) {
            front_end_apply(session, autosave, session_hide(session, true, time_now()));
            device_suspend();
        }
        if (waking == WOKE_TO_INPUT)
            effects = press(session, key, &scroll);
        else if (waking == WOKE_ON_TIME)
            effects = session_tick(session, time_now());
        else
            effects = session_hide(session, !screen_fits(), time_now());
        effects = front_end_apply(session, autosave, effects);
    }
    return effects.leave;
}

const FrontEnd terminal_front_end = {INPUT_KEYS, screen_open, run_menu, run_game, device_close, draw_menu};
