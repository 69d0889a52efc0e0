/* Reading a race by a die from what a program prints, and from the calls of its functions.
 *
 * A move begins at each roll: a return from the die's function, or else a line with the die's label. Each
 * number that looks like a die is tried as that label, and the one by which most moves follow on is kept. */
#pragma once

#include "grader/observe/positions.h"
#include "grader/observe/record.h"
#include "grader/observe/turn_label.h"

typedef struct {
    bool rolls_by_function;
    uint32_t die_label;
    TurnLabel turns;
    PositionLabels positions;
    bool stands_still; /* it prints no position, and nothing on its canvas moves */
} RaceReading;

/* Returns false if the records show no race. */
bool race_learn(RaceReading *reading, const Game *game, Record *const records[], int count);

/* A rare line may turn up only in later games. Returns whether the reading has changed. */
bool race_learn_positions(RaceReading *reading, const Game *game, Record *const records[], int count);

/* How many moves begin in the record from this byte and this note on. */
int race_count_rolls(const RaceReading *reading, const Game *game, const Record *record, size_t from,
                     int from_note);

/* Fills in the players, dice and positions of a game that has no moves yet. A move's `moment` is the index of
 * its first note. */
void race_read(const RaceReading *reading, const Game *game, const Record *record, PlayedGame *played);

enum { FEWEST_MOVES_TO_READ_ON = 3 };

/* Reads the last move again, and adds those that have come since. Unlike race_read, it looks neither for
 * rolls to see who begins, nor for another game. */
void race_read_on(const RaceReading *reading, const Game *game, const Record *record, PlayedGame *played);
