/* A native way to play: the dialogue, the terminal or the window. Each turns input into commands for a
 * menu or a session, and draws what they say. It holds no rule, and must pass every Effects through
 * front_end_apply. */
#pragma once

#include "play/menu/menu.h"
#include "store/autosave.h"

typedef struct {
    Input input;
    bool (*open)(Text *error);
    /* Each runs until its screen is left. A signal, or the end of input or output, leaves to quit. */
    Leave (*menu)(Menu *menu);
    Leave (*play)(Session *session, Autosave *autosave);
    void (*close)(void);
    void (*show_menu)(const Menu *menu); /* only shows its message, before a wait */
    bool graphical;                      /* it has sound and a theme */
} FrontEnd;

/* The window is linked only into recreo-graphics: see cli/graphics.h. */
extern const FrontEnd plain_front_end, terminal_front_end, window_front_end;

/* Whether the terminal front end can run here. */
bool terminal_is_usable(void);

/* Saves the game and the settings if the effects ask for it, and sends a table's requests. A failure
 * becomes the session's notice, and the game goes on. */
Effects front_end_apply(Session *session, Autosave *autosave, Effects effects);
