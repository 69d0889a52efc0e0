/* How time passes in a session: the animation, the debounce, the pause before a move, and the clock. Every
 * call that returns effects begins with session_pass_time, and ends with session_finish_call. */
#pragma once

#include "play/session/session.h"

void session_pass_time(Session *session, Millis now);

/* Returns the effects that have been gathered in session->due, and clears them. */
Effects session_finish_call(Session *session);

/* True while the help or the pause is open, or the player cannot see the game. */
bool session_is_covered(const Session *session);
