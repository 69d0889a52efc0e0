/* What passes between a front end and a session. The front end gives commands and the player's
 * preferences. It gets back the effects that it must carry out. */
#pragma once

#include "engine/view/frame.h"
#include "play/deal/pace.h"

typedef enum {
    DO_NOTHING, /* a stray key, which still ends an animation and closes the help */
    DO_ACT,
    DO_FORWARD,
    DO_BACK,
    DO_FIRST,
    DO_LAST,
    DO_AUTOPLAY,
    DO_MISTAKE, /* goes to the position in which it was made */
    DO_AGAIN,
    DO_REPLAY,
    DO_REVIEW, /* opens it, or closes it */
    DO_RESULT, /* leaves a replay for the end of the game that it was entered from */
    DO_MENU,
    DO_UNDO,
    DO_REDO,
    DO_HAND_OVER, /* at a table, lets the computer play for someone who is away */
    DO_SIT,       /* at a table, takes a free seat, or one's own back from the computer */
    DO_RESIGN,
    DO_END, /* ends a game whose result can no longer change */
    DO_HINT,
    DO_ODDS,
    DO_PAUSE,
    DO_FASTER,
    DO_SLOWER,
    DO_MUTE,
    DO_HELP,
    DO_QUIT,
    VERB_COUNT
} Verb;

typedef struct {
    Verb verb;
    /* For DO_ACT: a choice, or NO_ACTION to roll. For DO_MISTAKE: its index, or NO_ACTION for the next. */
    int action;
} Command;

/* Which screen comes after this one, or LEAVE_NOT to stay. */
typedef enum {
    LEAVE_NOT,
    LEAVE_TO_QUIT,
    LEAVE_TO_PLAY,
    LEAVE_TO_REMATCH,
    LEAVE_TO_CONTINUE,
    LEAVE_TO_REPLAY,
    LEAVE_TO_REVIEW,
    LEAVE_TO_MENU,
    LEAVE_TO_SEAT,   /* a watcher wants one */
    LEAVE_TO_ONLINE, /* the menu's pages for that, in a program that has online play */
    LEAVE_TO_TABLE   /* the one that the menu names */
} Leave;

typedef struct {
    bool redraw, save;
    bool remember; /* a preference has changed, or a game has ended: see settings_store_session */
    unsigned cues; /* the set of sounds to play now */
    Millis wait;   /* until the next session_tick, or FOREVER */
    Leave leave;
} Effects;

typedef struct {
    Lang lang;
    Speed speed;
    Input input;
    bool upright;        /* the board is turned to suit a tall screen */
    bool quit_goes_home; /* as in a page, which cannot close itself */
    bool graphical;      /* it has sound and a theme */
    bool muted;
    Theme theme;
    bool shows_odds; /* a game or a replay begins with them on, except at a table */
    bool remembers;  /* false for a script, whose output must not depend on what was played before */
} Preferences;
