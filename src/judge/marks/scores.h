/* Whether a game's last words give each player's score. `scores` has the true ones, of a game for two. */
#pragma once

#include "engine/rubric.h"

enum { SCORED_PLAYERS = 2 };

/* Each score takes a number of its own, wherever that stands. Returns how far the worst is from its number.
 */
double scores_error(const Closing *closing, const double scores[SCORED_PLAYERS]);

/* Both scores may be there by chance, as when the balls that one player has not pocketed are the other's. So
 * this looks at whose each number is said to be. */
ReportFault scores_check_owners(const Closing *closing, const double scores[SCORED_PLAYERS],
                                bool wants_failures);

/* Whether the same words give each player their own score. */
bool scores_are_paired(const Closing *closing, const double scores[SCORED_PLAYERS]);

/* False unless each player has just one count of what they did not do. */
bool scores_find_failures(const Closing *closing, double failures[SCORED_PLAYERS]);
