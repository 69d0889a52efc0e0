/* The points that Acumula-Tesoros' assignment leaves open, and that no option of the game settles: which
 * cells count as visited, where a retreat ends, what is paid, and so on. In lenient marking a program may
 * take any of these readings. */
#pragma once

#include "games/tesoros/rubric_parts.h"

enum {
    RETREAT_LEAVES_NO_MARK,
    PAYMENT_LEAVES_NO_MARK,
    TARGET_IS_MARKED,
    ONLY_FIRST_VISITOR,
    ONLY_LAST_VISITOR,
    PASSED_CELLS_ARE_MARKED,
    ANYONE_BEGINS,
    ROLLS_AGAIN,
    LOST_MOVE_ARRIVES,
    BOUNCE_IS_SAFE,
    RETREATS_AGAIN,
    RETREATS_TO_ZERO,
    START_IF_BELOW_SETBACK,
    PAYS_TO_STAY_PUT,
    PAYS_WITH_ANY_ITEM,
    PICKS_UP_ON_VISITED,
    PICKS_UP_ONLY_FORWARD,
    LIMITS_MOVES,
    SETTLES_TIES,
    READINGS
};

extern const OpenReading tesoros_readings[READINGS];

void tesoros_amend(unsigned readings, const Played *move, void *position);

/* Marks the blame as allowed, if a reading gives just what the program did. */
void tesoros_allow(const Case *wrong, Blame *blame);
