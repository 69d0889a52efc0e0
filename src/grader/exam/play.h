/* Playing one game with a student's program. */
#pragma once

#include "grader/exam/driver.h"
#include "grader/run/runner.h"
#include "judge/marks/played.h"

typedef struct {
    int number, players;
    uint64_t seed;
    int wrong_count; /* or NO_WRONG_COUNT */
    int most_moves;
    /* Each is written to if it is not NULL: all that was printed and typed; the screen before the first move,
     * as it was printed; and the turtles' drawing then, as SVG. */
    Text *transcript, *screen, *drawing;
} Plan;

typedef enum {
    ENDING_EXITED,
    ENDING_STOPPED,       /* by us, since it was over or long enough */
    ENDING_COUNT_REFUSED, /* it kept asking how many play */
    ENDING_STALLED,       /* no answer brought a move */
    ENDING_BAD_ANSWER,    /* it crashed in a way that our answer may have caused */
    ENDING_CRASHED,
    ENDING_HUNG,
    ENDING_FLOODED,
    ENDING_UNSUPPORTED, /* it needs something that is not there */
    ENDING_PYTHON_2,
    ENDING_SILENT, /* it waits for something other than the keyboard */
    ENDING_LOST    /* its helper has ended */
} Ending;

typedef struct {
    PlayedGame game;
    Ending ending;
    char error[TEXT_PARAGRAPH]; /* the program's own */
    size_t output_size;
    bool has_turtles;
    unsigned pieces_found;
} Outcome;

/* The caller frees the outcome's game. */
void play_game(Runner *runner, Driver *driver, const Plan *plan, Lang lang, Outcome *outcome);

/* Takes in a SAID_ERROR. */
void outcome_note_error(Outcome *outcome, const char *message);
