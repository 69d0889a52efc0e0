/* How long a move takes to be seen. Its events are shown one after another, each for as long as the game
 * says. Sessions use this to animate, and servers to know when a person's clock may start. Times are
 * milliseconds at normal speed. */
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

/* A new question or result ignores answers for DEBOUNCE_MS, and until taps have stopped for QUIET_MS. */
enum { DEBOUNCE_MS = 600, QUIET_MS = 350 };

/* The length of the latest move's animation, as far as that move has gone. */
int pace_duration(const Match *match);

/* Where the animation should start after the next step: at 0 if that step begins a move, and otherwise
 * after what the move has shown already. */
int pace_seen_at_next_step(const Match *match);

/* Gives each event of the frame its progress, when so much of the move has been shown. */
void pace_progress(const Match *match, double shown, Frame *frame);

/* The set of cues that fall at or after `from`, and before `to`. */
unsigned pace_cues(const Match *match, double from, double to);
