/* The two ways to end a game before its rules do. Resigning loses it, so a screen asks first, in the pause.
 * A game whose result can no longer change is ended by one key, and the player is told so once. The mode
 * carries both out. */
#pragma once

#include "play/session/state.h"

/* The action for DO_RESIGN or DO_END; or NO_ACTION, if there is none now. Where several people share the
 * screen, the one whose turn it is resigns. */
int early_end_action(const Session *session, Verb verb);

/* Call it for each DO_RESIGN that is allowed. Returns whether that is meant; otherwise it has opened the
 * question. That takes no answer while `ui.resign_debounce` lasts, so a double tap resigns nothing. */
bool early_end_confirm(Session *session);

/* That question, as a line. */
const char *early_end_add_question(Text *text, const Session *session);

/* Call it once the latest move has been seen. */
void early_end_announce(Session *session);
