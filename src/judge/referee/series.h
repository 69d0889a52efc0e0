/* A whole log under one reading of the rules. It may hold several games, since a program may offer a rematch,
 * or be started again. Nothing marks where one begins. So a row that is wrong in one game is tried as part of
 * a new one, which is believed only if it goes on long enough. */
#pragma once

#include "judge/referee/books.h"

typedef struct {
    Books *books;
    const Log *log;
    Variant variant;
    bool players_given; /* if not, each game has whichever number keeps it legal longest */
    Lang lang;

    /* To test another numbering: this is added to the cells' numbers, in the rows of these players. */
    int shift;
    unsigned shifted_players;
} Reading;

/* One game's legal rows, from `first` up to `end`. If it has a fault, `end` is the wrong row. */
typedef struct {
    int first, end;
    int players, moves;
    Fault fault;
    bool finished;
} GameRows;

typedef struct {
    int games, broken_off; /* the last one is among the games */
    int moves;             /* the legal ones, in all of them */
    GameRows last;         /* the one with the fault, or else the log's last */
    bool cut;              /* the text ends in the middle of its next row */
} Series;

/* `trial` is left as it stood after the last game. */
Series series_read(const Reading *reading, Trial *trial);

/* Only the game that starts at this row. */
GameRows series_read_game(const Reading *reading, int first, Trial *trial);

static inline bool series_is_ok(const Series *series) {
    return series->last.fault == FAULT_NONE && series->last.finished;
}

/* Adds `shift` to every cell that numbers a place on the board. */
void row_shift(Row *row, const LogFormat *format, int shift);
