/* One session, on a clock that the test winds by hand. */
#pragma once

#include "play/session/panel.h"

extern Session session;
extern const Match *const match;
extern Millis now;

/* In English, by keys. */
void begin_setup(Setup setup, Speed speed);
void begin(const char *game, const char *rules, Seat second, Speed speed);

Effects press(Key key);
Effects pass(Millis time);

/* Wakes the session when it asks to be, until it takes a person's answer or has ended. */
void settle(void);

/* Each lasts until the next call of either. */
const Panel *panel_of(const Session *shown);
const Panel *panel(void);
