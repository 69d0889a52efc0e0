/* Tracking a game by its turtles, in a program that prints no rows. A piece is a turtle that has stood on a
 * player's start, and a move is what happens between one random number and the next. */
#pragma once

#include "judge/marks/played.h"

typedef struct {
    int turtle; /* or NO_TURTLE for a random number */
    Point place;
    double number;
    bool after_question;
    size_t text_start; /* where the output of the move that a number begins starts */
} Sighting;

enum { NO_TURTLE = -1 };

typedef struct {
    const Rubric *rubric;
    int count, capacity, numbers;
    Sighting *sightings;
    bool asked; /* since the last random number */
} Turtles;

void turtles_note_place(Turtles *turtles, const char *message);
void turtles_note_number(Turtles *turtles, const char *message, size_t text_start);

/* Replaces the game's moves and places. `printed` is the length of all the output so far. Returns the players
 * whose pieces were found, as a set. */
unsigned turtles_write_game(const Turtles *turtles, const Game *game, size_t printed, PlayedGame *played);

void turtles_free(Turtles *turtles);
