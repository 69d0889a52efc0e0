/* A way to play: it turns input into commands, and frames into output. */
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
    bool graphical; /* it has sound and a theme */
} FrontEnd;

extern const FrontEnd plain_front_end, terminal_front_end;

/* Whether the terminal front end can run here. */
bool terminal_is_usable(void);

/* Saves and remembers, if the effects ask for it, and carries a guest's requests. A failure becomes the
 * session's notice, and the game goes on. */
Effects front_end_apply(Session *session, Autosave *autosave, Effects effects);
