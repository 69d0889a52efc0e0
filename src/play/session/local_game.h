/* The mode of a game that is played at this screen alone. Its state is a dealer, which rolls the dice, plays
 * the computer's seats and counts the time. Only in this mode can moves be undone. */
#pragma once

#include "play/session/state.h"

extern const Mode local_game_mode;

void local_game_begin(Session *session);

/* Counts time against the person who is being asked, and moves for them if it runs out. */
void local_game_run_clock(Session *session, Millis elapsed);

/* True while a person is asked in a local game, and yet their time is not counted. */
bool local_game_clock_waits(const Session *session);
