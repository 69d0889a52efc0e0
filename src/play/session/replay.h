/* The mode of stepping through a game that has been played, and of reviewing it. The session's match moves
 * back and forth in its history, and no action is ever added. The review screen keeps the whole game. */
#pragma once

#include "play/session/review_screen.h"
#include "play/session/state.h"

typedef enum { REPLAY_STEPPING, REPLAY_AUTOPLAYING, REPLAY_REVIEWING } ReplayView;

typedef struct Replay {
    ReplayView view;
    bool at_mistake;        /* the position is the one in which the selected mistake was made */
    const Mode *returns_to; /* the game whose result this was opened from; NULL if opened from a save */
    ReviewScreen screen;
} Replay;

/* Goes to the start of the session's match. A game that was being played waits under the replay. */
void replay_begin(Session *session);

/* Frees the replay, and puts the match back where it was. */
void replay_end(Session *session);

/* Shows the position of the selected mistake, and points out the better choice. */
void replay_show_mistake(Session *session);
