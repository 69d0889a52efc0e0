/* What the files of Bola 9's rubric share. rubric.c has the criteria and what a shot shows,
 * rubric_faults.c blames a wrong row and follows it, and rubric_feedback.c puts the fault in words.
 * rubric_given.c does the same for a ball's path on a student's own table. */
#pragma once

#include "engine/rubric.h"
#include "games/bola9/bola9.h"
#include "games/bola9/columns.h"

enum {
    RACK = CRITERION_RUNS + 1,
    ORDER,
    TURNS,
    DIRECTIONS,
    BOUNCES,
    POCKETS,
    WINNER,
    TABLE,
    CLOCK,
    CRITERIA
};

enum { TOP_CUSHION, RIGHT_CUSHION, BOTTOM_CUSHION, LEFT_CUSHION, CUSHIONS, POCKET_COUNT = 6 };

/* The last four kinds have a situation for each cushion, direction and pocket. */
enum {
    FIRST_BALL,
    LATER_BALL,
    AFTER_MISS,
    AFTER_POCKET,
    PASSES_AFTER_MISS,
    PASSES_AFTER_POCKET,
    TURN_RETURNS,
    STOPS,
    INTO_CUSHION,
    LAST_SHOOTER_WINS,
    OTHER_WINS,
    PLAYS_ON_TO_THE_END,
    REACHES,
    SHOOTS = REACHES + CUSHIONS,
    SHOOTS_FROM_THE_OPEN = SHOOTS + BOLA_DIRECTIONS,
    ENTERS = SHOOTS_FROM_THE_OPEN + BOLA_DIRECTIONS,
    SITUATIONS = ENTERS + POCKET_COUNT
};

/* The kinds of Blame. */
enum {
    WRONG_BALL,
    WRONG_START,
    LEFT_THE_TABLE,
    WRONG_DIAGONAL,
    WRONG_STOP,
    POCKET_MISSED,
    POCKET_UNDUE,
    DOES_NOT_MOVE,
    GOES_BACK,
    NEVER_STOPS
};

/* The open readings. */
enum { ANYONE_BEGINS, ROLLS_ON, SETTLES_TIES, READINGS };

static inline const BolaGivenTable *bola_given(const Case *heard) {
    return ((const BolaRules *)heard->move.rules)->given;
}

/* From there, two keys give one path, with a bounce between them. */
static inline bool bola_is_on_cushion(int cell) {
    return bola_layout_action(bola_x(cell), bola_y(cell)) == NO_ACTION;
}

unsigned bola_shows(const Case *heard);
Blame bola_blame(const Case *wrong);
Following bola_follow(const Case *wrong, const Blame *blame, void *state, Row *row);
void bola_tell(const Case *wrong, const Blame *blame, Text *text);
