/* Games that end badly: whether the program or the grader's own answers are to blame, and when to give up. */
#pragma once

#include "grader/exam/context.h"

/* Start it as {0}. */
typedef struct {
    int hangs;              /* before a game was over */
    int long_waits;         /* games that cost a whole time limit */
    int moveless;           /* games in a row, apart from those that taught the driver something */
    bool has_opening_crash; /* before any move, and with no answer refused */
    char opening_error[TEXT_PARAGRAPH];
} Setbacks;

/* Call it after every game. One that the grader spoilt becomes GAME_OUT_OF_SIGHT. */
void setbacks_note_ending(Setbacks *setbacks, ExamContext *context, Outcome *outcome, bool had_full_time);

bool setbacks_are_too_many(const Setbacks *setbacks, bool has_played);
