/* Which game a log is of. The text is read as each game's log in turn. The best fit is the one whose header
 * names the most columns; then the one whose values suit its columns best; and then the one with the most
 * legal moves. */
#pragma once

#include "judge/referee/books.h"

/* How well a text passes for one game's log. */
typedef struct {
    const Game *game; /* NULL if it cannot be read as one */
    int named;        /* the columns that its header names */
    int shape;        /* how well its first rows' values suit the columns, in tenths of a value a row */
    int moves;        /* that are legal at its start */
} Fit;

Fit guess_fit(Books *books, const Game *game, const char *text);

/* The best fit. Its game is NULL if none suits, or two suit alike; `has_rows` then tells those from no log at
 * all. */
Fit guess_game(Books *books, const char *text, bool *has_rows);

/* For a text that has no rows of any game: says what is wrong with it as a sheet of the game whose columns
 * its header comes nearest to. False if it has no such header. */
bool guess_why_unreadable(const char *text, Text *message);
