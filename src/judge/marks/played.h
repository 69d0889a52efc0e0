/* The games that a student's program has played. */
#pragma once

#include "engine/rubric.h"
#include "judge/log/log.h"

typedef struct {
    LogRow read;
    char junk[16]; /* how it spelt its first cell that is no value */
    int key;       /* the choice that the key pressed for it stands for, or NO_ACTION */
    bool fumbled;  /* the program was given an answer that it did not take, which may have cost a turn */
} PlayedRow;

/* Where the pieces stood, in a program that moves turtles. */
typedef struct {
    Point of[MAX_PLAYERS];
} Places;

/* Nobody was named in the program's last words. */
enum { NOT_ANNOUNCED = -2 };

typedef struct {
    int number, players, first_player;
    bool exited;   /* by itself and with no error; otherwise it was stopped, or crashed */
    int announced; /* the winner that its own words name, NOBODY for a tie, or NOT_ANNOUNCED */
    int count, moves;
    PlayedRow *rows;
    Places *places; /* before the first row and after each; NULL if it printed its rows */
} PlayedGame;

typedef struct {
    int count;
    PlayedGame *games;
} PlayedGames;

static inline void played_game_free(PlayedGame *game) {
    free(game->rows);
    free(game->places);
}
