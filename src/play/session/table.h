/* The controller at a table, where a server decides and the session only shows. */
#pragma once

#include "play/session/session.h"

/* True while there is no game to show, because seats are still empty or the guest has had to part. */
bool table_is_idle(const Session *session);

/* True when the position on the screen is the server's, and it can take this screen's move. */
bool table_takes_move(const Session *session);

/* Takes in what the guest has heard. */
Effects table_hear(Session *session);

/* Shows the next move, or as much of it as is known. */
void table_go_on(Session *session);

/* The first seat that this screen may hand to the computer; or NOBODY. */
int table_find_replaceable(const Session *session);

bool table_allows_rematch(const Session *session);
