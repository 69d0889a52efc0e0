/* What is printed when Recreo ends, since the terminal's game and the window both vanish: the result, or the
 * command that goes on with the game. */
#pragma once

#include "play/session/session.h"
#include "store/autosave.h"

/* `server` is the table's, if the session is at one. */
void farewell_write(const Session *session, const Autosave *autosave, const char *server, Text *farewell);
