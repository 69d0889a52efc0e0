/* What the files of Acumula-Tesoros' rubric share. rubric.c has the criteria and what a move shows,
 * rubric_faults.c blames a wrong row and follows it, rubric_readings.c knows what the assignment leaves open,
 * and rubric_feedback.c puts the fault in words. */
#pragma once

#include "engine/rubric.h"
#include "games/tesoros/columns.h"
#include "games/tesoros/tesoros.h"

enum {
    LAYOUT = CRITERION_RUNS + 1,
    CHANCE,
    POSITIONS,
    MOVEMENT,
    PICKUP,
    END,
    WINNER,
    FUNCTIONS,
    STRUCTURE,
    CRITERIA
};

enum {
    ADVANCES,
    TURN_RETURNS,
    OWN_CELL,
    RETREATS,
    RETREATS_TO_START,
    PAYS,
    TAKES,
    LEAVES,
    FINDS_VISITED,
    FINDS_EMPTIED,
    OVERSHOOTS,
    ARRIVES,
    OTHER_WINS,
    ARRIVER_WINS,
    TIES,
    SITUATIONS
};

/* The kinds of Blame. */
enum { WRONG_CELL, LEFT_THE_CORRIDOR, WRONG_ITEM, WRONG_PICKUP, WRONG_WEALTH, WRONG_PAYMENT, WRONG_BAG };

static inline bool tesoros_happens(const Case *heard, int event) {
    return events_find(heard->move.events, event) != NULL;
}

static inline int tesoros_cell_before(const Case *heard) {
    return ((const TesorosState *)heard->move.before)->cell[heard->move.player];
}

static inline int tesoros_face_rolled(const Case *heard) {
    return heard->move.events->list[0].value;
}

static inline bool tesoros_row_picks(const Row *row) {
    return row->cell[PICKED] == CELL_NOT_ZERO || cell_is_between(row->cell[PICKED], ITEM_WEAPON, ITEM_KINDS);
}

static inline bool tesoros_tells_pickups(const Case *heard) {
    return (heard->columns_seen & (BIT(PICKED) | BIT(WEALTH))) != 0;
}

unsigned tesoros_shows(const Case *heard);
Blame tesoros_blame(const Case *wrong);
Following tesoros_follow(const Case *wrong, const Blame *blame, void *state, Row *row);
void tesoros_tell(const Case *wrong, const Blame *blame, Text *text);
