/* The mode of a game at a table. The server decides everything, and the session only shows it.
 *
 * The client has the server's latest match. The session's match has the same history, but may stand further
 * back while moves are still being animated. A person's move is only sent, and is shown when the server
 * reports it. Nothing can be undone, and the help and the pause do not stop the game. */
#pragma once

#include "online/protocol/client.h"
#include "play/session/state.h"

typedef struct OnlineGame {
    TableClient *client;
    unsigned changes_seen;  /* of the client's `changes` */
    unsigned absences_seen; /* the seats that the computer was playing at this player's latest move */
    bool was_idle;          /* this player, in the latest state */
    char code[CODE_SIZE];   /* of the table that is shown. The client may have gone on to a rematch */
} OnlineGame;

extern const Mode online_game_mode;

/* The client must have its table by now. */
void online_game_begin(Session *session, TableClient *client);

/* These three also apply while a finished online game is being replayed. */

/* True when the client has heard something that online_game_update has yet to take in. */
bool online_game_has_update(const Session *session);
void online_game_update(Session *session);

/* Tells the server, if this verb leaves the table. Returns the screen that comes next. */
Leave online_game_leave(Session *session, Verb verb);

/* Sets the match's clock to what the server's must show by now. */
void online_game_copy_clock(Session *session);

/* The people's seats that the computer plays, as a set. */
unsigned online_game_stand_ins(const Session *session);

/* The first seat that this player may hand to the computer; or NOBODY. */
int online_game_find_replaceable(const Session *session);
