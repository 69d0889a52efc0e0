/* The games in a window. Each screen is laid out as a scene, whose targets say what a click means. The
 * loop sleeps until there is input, or until the session asks to be woken. */
#include "os/wait.h"
#include "ui/front_end.h"
#include "ui/picture/lettering.h"
#include "ui/window/display.h"
#include "ui/window/input.h"
#include "ui/window/speaker.h"

static WindowView *view;

static bool open_window(Text *error) {
    if (!display_open(error)) return false;
    lettering_warn_of_boxes("Recreo ¿ñ? ↑↗★†♥◆", error->lang);
    input_open();
    view = allocate(1, sizeof *view);
    return true;
}

static void close_window(void) {
    match_release(&view->preview);
    free(view);
    input_close();
    speaker_close();
    display_close();
}

static int action_under_pointer(void) {
    const Target *target = scene_target_at(&view->scene, display_pointer());
    return target ? target->action : CLICK_NOTHING;
}

/* What the pointer is over is known only once things are laid out. Returns whether that has changed. */
static bool follow_pointer(void) {
    int hovered = view->hovered;
    view->hovered = action_under_pointer();
    display_point(view->hovered != CLICK_NOTHING);
    return view->hovered != hovered;
}

static void draw_menu(const Menu *menu) {
    lay_out_menu(view, display_size(), menu);
    if (follow_pointer()) lay_out_menu(view, display_size(), menu);
    display_show(&view->scene, view->theme, view->title);
}

static Leave click_in_menu(Menu *menu, int action) {
    if (action >= CLICK_LESS) return menu_activate(menu, action - CLICK_LESS, -1);
    return action >= CLICK_ITEM ? menu_activate(menu, action - CLICK_ITEM, +1) : LEAVE_NOT;
}

static Leave run_menu(Menu *menu) {
    Leave leave = LEAVE_NOT;
    while (leave == LEAVE_NOT) {
        draw_menu(menu);
        Gesture gesture = input_wait(FOREVER);
        if (gesture.kind == GESTURE_CLOSE) return LEAVE_TO_QUIT;
        if (gesture.kind == GESTURE_CLICK) leave = click_in_menu(menu, action_under_pointer());
        Key key = menu->items[menu->selected].kind == ITEM_FIELD ? gesture.key : gesture.command;
        if (gesture.kind == GESTURE_KEY && (!gesture.repeated || menu_takes_run_of(menu, gesture.key)))
            leave = menu_key(menu, key);
    }
    return leave;
}

static void draw_game(const Session *session) {
    lay_out_game(view, display_size(), session);
    if (follow_pointer()) lay_out_game(view, display_size(), session);
    display_show(&view->scene, view->theme, view->title);
}

static Command close_card(void) {
    if (view->panel.card.kind == CARD_REPORT && !view->panel.debouncing) view->report_closed = true;
    return (Command){view->panel.card.kind == CARD_PAUSE ? DO_PAUSE : DO_NOTHING, NO_ACTION};
}

static Command command_for_click(int action) {
    if (action == CLICK_NOTHING) return (Command){DO_NOTHING, NO_ACTION};
    if (action == CLICK_CLOSE) return close_card();
    if (action >= CLICK_MISTAKE) return (Command){DO_MISTAKE, action - CLICK_MISTAKE};
    return action >= CLICK_ITEM ? view->panel.buttons[action - CLICK_ITEM].command
                                : (Command){DO_ACT, action};
}

/* Returns whether the gesture scrolled the list. The session is not told of those. */
static bool scroll_list(Gesture gesture) {
    enum { ROWS_A_NOTCH = 2 };
    Scroll *list = view_list(view);
    int clicked = gesture.kind == GESTURE_CLICK ? action_under_pointer() : CLICK_NOTHING;
    if (gesture.kind == GESTURE_WHEEL)
        list->first += ROWS_A_NOTCH * gesture.notches;
    else if (clicked == CLICK_PAGE_UP || clicked == CLICK_PAGE_DOWN)
        list->first += clicked == CLICK_PAGE_UP ? -list->rows : list->rows;
    else
        return false;
    return true;
}

static Effects answer(Session *session, Gesture gesture) {
    Millis now = time_now();
    bool scrolled = scroll_list(gesture);
    if (gesture.kind == GESTURE_CLICK && !scrolled)
        return session_command(session, command_for_click(action_under_pointer()), now);
    if (gesture.kind == GESTURE_WINDOW) return session_hide(session, display_is_hidden(), now);
    if (gesture.kind == GESTURE_UNFOCUS) return session_lose_focus(session, now);
    if (gesture.kind == GESTURE_KEY) {
        bool closes_report =
            gesture.key == PRESS_ESCAPE && view->panel.card.kind == CARD_REPORT && !view->report_closed;
        Command command = closes_report ? close_card() : command_for_key(session, gesture.command);
        if (!gesture.repeated || command_may_repeat(command)) return session_command(session, command, now);
    }
    Effects effects = session_tick(session, now);
    effects.redraw |= scrolled || action_under_pointer() != view->hovered;
    return effects;
}

/* Drawing and saving have used up part of the wait. */
static Millis rest_of(Millis wait, const Session *session) {
    if (wait == FOREVER) return FOREVER;
    Millis left = session->now + wait - time_now();
    return left > 0 ? left : 0;
}

static void sound(const Session *session, unsigned cues) {
    if (session->preferences.muted) {
        speaker_hush();
        return;
    }
    speaker_open();
    speaker_play(cues);
}

static Leave run_game(Session *session, Autosave *autosave) {
    view->report_closed = false;
    view->moves = view->mistakes = (Scroll){0};
    for (int player = 0; player < session->match.setup.variant.players; player++)
        lettering_warn_of_boxes(session->match.setup.names[player], session->preferences.lang);
    Effects effects =
        front_end_apply(session, autosave, session_hide(session, display_is_hidden(), time_now()));
    while (effects.leave == LEAVE_NOT) {
        sound(session, effects.cues);
        if (effects.redraw) draw_game(session);
        Gesture gesture = input_wait(rest_of(effects.wait, session));
        if (gesture.kind == GESTURE_CLOSE) return LEAVE_TO_QUIT;
        effects = front_end_apply(session, autosave, answer(session, gesture));
        if (!match_is_over(&session->match)) view->report_closed = false;
    }
    return effects.leave;
}

const FrontEnd window_front_end = {INPUT_KEYS,   open_window, run_menu,         run_game,
                                   close_window, draw_menu,   .graphical = true};
