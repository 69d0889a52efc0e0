/* What the two halves of the controller share: session.c lets time pass, and commands.c obeys the player. */
#pragma once

#include "play/session/session.h"

/* True while the help or the pause is open, or the player cannot see the game. */
bool flow_is_covered(const Session *session);

/* Call after the match has gone on by a step or more, with how much of the latest move has been seen. */
void flow_moved(Session *session, double shown);

/* Jumps to another point of the history. */
void flow_seek(Session *session, int length, double shown);
void flow_seek_move(Session *session, int moves, double shown);

/* Turns the session into a replay of its match, which stays where it is. */
void flow_look_back(Session *session);

/* Every call that returns effects begins with the first of these, and ends with the second. */
Effects flow_pass_time(Session *session, Millis now);
Effects flow_conclude(Session *session, Effects effects);
