/* Turns what a program says during one game into moves. It takes them from the program's @recreo rows, or if
 * there are none, from its turtles. It knows no rule, and nothing of points. */
#pragma once

#include "grader/observe/turtles.h"
#include "os/file_list.h"

typedef struct {
    const Game *game;
    int most_moves;
    Text output; /* all of it, with no escape codes */
    Text unread; /* what has not been cleaned and searched for rows yet */
    size_t prompt_start, question_line;
    PlayedGame from_rows, from_turtles;
    Turtles turtles;
    bool has_turtles, turtles_have_news, has_rolled;
    unsigned pieces_found;    /* the players whose turtles are known */
    const Files *sources;     /* if a row that is spelt out in them is an example, and no move; or NULL */
    const char *last_example; /* in the sources */
    bool has_used_chance;
    int signs_of_progress; /* rows; or before any, a turtle that moves after a random number */
} Observer;

/* `blank` has the game's number and players. */
Observer observer_start(const Game *game, const PlayedGame *blank, int most_moves);

/* Returns whether enough has gathered that it should catch up. */
bool observer_take_output(Observer *observer, const char *bytes, size_t size);
void observer_take_turtle(Observer *observer, const char *message);
void observer_take_number(Observer *observer, const char *message);
void observer_note_answer(Observer *observer);

/* The game so far. A last line with no end is read only if the program has stopped there, to ask or for good.
 */
PlayedGame *observer_catch_up(Observer *observer, bool has_stopped);

/* What was printed since the last answer or row. */
const char *observer_prompt(const Observer *observer);

/* It frees neither game that `kept` is. */
void observer_free(Observer *observer, const PlayedGame *kept);
