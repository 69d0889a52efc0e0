/* Reading a game's shots from its screens. A shot is a piece that sets off, turns up elsewhere or vanishes,
 * between one question and the next. It has dropped if it is never seen to move again, and is gone or lies in
 * a hole. So a later screen may change how an earlier one is read. */
#pragma once

#include "grader/observe/screens.h"
#include "grader/observe/turn_label.h"
#include "judge/marks/played.h"

typedef struct {
    TurnLabel turns;
    int version;            /* of that label */
    bool takes_misses_away; /* so a piece that vanishes may not have dropped */
    bool counts_every_key;  /* as a shot, in a program whose pieces never move */
} ShotReading;

/* Fills in a game that has no moves yet. A move's `text_end` is a place in the fresh words. */
void shots_read(const ShotReading *reading, const Game *game, Screens *screens, PlayedGame *played);

/* From games and the screens that they were read from. Returns whether the reading has changed. */
bool shots_learn(ShotReading *reading, const Game *game, const PlayedGame games[], Screens *const screens[],
                 int count);
