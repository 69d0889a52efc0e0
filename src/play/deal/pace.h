/* How long things take to be seen. Times within a move are milliseconds at normal speed. */
#pragma once

#include "engine/appearance.h"
#include "engine/match.h"

typedef enum { SPEED_SLOW, SPEED_NORMAL, SPEED_FAST, SPEED_INSTANT, SPEED_COUNT } Speed;

extern const char *const speed_ids[SPEED_COUNT + 1];
const char *speed_label(Speed speed, Lang lang);

/* How many times as fast as normal; INFINITY for instant. */
double speed_factor(Speed speed);

/* Before a computer's move; and before its first, so that the opening lines can be read. */
enum { REST_MS = 550, OPENING_REST_MS = 3000 };

/* A new question or result takes no answer for a moment, nor until hurried taps have stopped for a while. */
enum { DEBOUNCE_MS = 600, QUIET_MS = 350 };

/* Of the latest move, as far as it has gone. */
int pace_duration(const Match *match);

/* How much of the latest move has been seen once the next step is taken: none of a new move, and otherwise
 * all that has happened in it so far. */
int pace_seen_at_next_step(const Match *match);

/* Gives each event of the frame its progress, when so much of the move has been shown. */
void pace_progress(const Match *match, double shown, Frame *frame);

/* The set of cues that fall at or after `from`, and before `to`. */
unsigned pace_cues(const Match *match, double from, double to);
