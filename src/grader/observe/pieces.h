/* Following a game by its turtles, in a program that prints no rows. A piece is a turtle that has stood on a
 * player's start, and a move is what happens between one random number and the next. */
#pragma once

#include "judge/marks/played.h"

typedef struct {
    int turtle; /* or NO_TURTLE for a random number */
    Point place;
    double number;
    bool after_question;
} Sighting;

enum { NO_TURTLE = -1 };

typedef struct {
    const Rubric *rubric;
    int count, capacity, numbers;
    Sighting *sightings;
    bool asked; /* since the last random number */
} Pieces;

void pieces_note_turtle(Pieces *pieces, const char *message);
void pieces_note_chance(Pieces *pieces, const char *message);

/* Gives the game its rows and places. Returns the players whose pieces were found, as a set. */
unsigned pieces_write_game(const Pieces *pieces, const Game *game, PlayedGame *played);

void pieces_free(Pieces *pieces);
