/* The controller that every front end shares. A session is one game on one screen.
 *
 * A front end passes it commands and the time. Each call returns the effects to carry out, and says how
 * soon to call session_tick. So nothing here waits, reads a clock or draws.
 *
 * session.c begins and ends a session, timing.c lets time pass, and commands.c has the help, the pause,
 * hints and odds. Whatever differs between a local game, a table and a replay goes to the mode: see
 * state.h. */
#pragma once

#include "play/session/local_game.h"
#include "play/session/online_game.h"
#include "play/session/replay.h"

/* A session starts as zeros, and is large: allocate it. These start on the game that is in session->match.
 * End the last session before you put another game there. */
void session_begin(Session *session, Preferences preferences, Millis now);
void session_begin_replay(Session *session, Preferences preferences, Millis now);
void session_begin_review(Session *session, Preferences preferences, Millis now);

/* Starts the next local game between the same players, and keeps the score. */
void session_begin_rematch(Session *session, uint64_t seed, Millis now);

/* Starts on the client's table. When the client has gone to another table, the effects lead to
 * LEAVE_TO_REMATCH: call this again. */
void session_begin_at_table(Session *session, TableClient *client, Preferences preferences, Millis now);

/* Frees all but the match, the score and the preferences. It does nothing to a session that has ended. */
void session_end(Session *session);

/* During a replay this is the whole game. At a table it is NULL until the end, when the seed is told. */
const Match *session_match_to_save(const Session *session);

/* Makes at most one move, so that a front end sees each. */
Effects session_tick(Session *session, Millis now);
Effects session_command(Session *session, Command command, Millis now);
Effects session_hide(Session *session, bool hidden, Millis now);

/* The player is looking elsewhere, so a local game's clock waits for their next key or tap. */
Effects session_lose_focus(Session *session, Millis now);

/* Shows the latest move as done, with its sounds. Unlike a stray key, it does not start the clock. */
Effects session_skip_animation(Session *session, Millis now);

/* A hint that is showing is given again in the new words. */
void session_prefer(Session *session, Preferences preferences);

bool session_allows(const Session *session, Verb verb);
void session_frame(const Session *session, Frame *frame);
